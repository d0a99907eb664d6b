package kube

import (
	"unicode"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

const (
	lowerCase = "abcdefghijklmnopqrstuvwxyz"
	letters   = lowerCase + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits    = "0123456789"
)

var (
	letterOrDigit   = oneOf("a letter or digit", letters+digits)
	labelCharacters = oneOf(`letters, digits, "-", "_" and "."`, letters+digits+"-_.")
	dnsCharacters   = oneOf(`lower-case letters, digits and "-"`, lowerCase+digits+"-")

	dnsLabel = format{
		refusals:   content.IsDNS1123Label,
		limit:      content.DNS1123LabelMaxLength,
		characters: dnsCharacters, first: letterOrDigit, last: letterOrDigit,
	}
	dns1035Label = format{
		refusals:   validation.IsDNS1035Label,
		limit:      validation.DNS1035LabelMaxLength,
		characters: dnsCharacters, first: oneOf("a letter", letters), last: letterOrDigit,
	}
	dnsSubdomain = format{
		refusals:   content.IsDNS1123Subdomain,
		limit:      content.DNS1123SubdomainMaxLength,
		characters: oneOf(`lower-case letters, digits, "-" and "."`, lowerCase+digits+"-."),
		first:      letterOrDigit, last: letterOrDigit,
		shape: "needs a letter or digit on both sides of every dot",
	}
	pathSegment = format{
		refusals:   nonEmpty(content.IsPathSegmentName),
		characters: class{`characters other than "/" and "%"`, func(r rune) bool { return r != '/' && r != '%' }},
		shape:      "cannot be just one dot or two",
	}
	labelValue = format{
		refusals:   content.IsLabelValue,
		limit:      content.LabelValueMaxLength,
		characters: labelCharacters, first: letterOrDigit, last: letterOrDigit,
	}
	keyName = format{
		refusals:   nonEmpty(content.IsLabelValue),
		limit:      content.LabelValueMaxLength,
		characters: labelCharacters, first: letterOrDigit, last: letterOrDigit,
	}
	fullyQualified = format{
		refusals:   func(text string) []string { return refusalsOf(validation.IsFullyQualifiedName(nil, text)) },
		limit:      dnsSubdomain.limit,
		characters: dnsSubdomain.characters, first: letterOrDigit, last: letterOrDigit,
		shape: "must be a domain of three or more parts, such as check.example.com",
	}
	identifier = format{
		refusals:   content.IsCIdentifier,
		characters: oneOf(`letters, digits and "_"`, letters+digits+"_"), first: oneOf(`a letter or "_"`, letters+"_"),
	}
	portName = format{
		refusals:   validation.IsValidPortName,
		limit:      15,
		characters: dnsCharacters, first: letterOrDigit, last: letterOrDigit,
		shape: "must hold a letter, and no two hyphens in a row (write a port's number without quotes)",
	}
	configKey = format{
		refusals:   validation.IsConfigMapKey,
		limit:      content.DNS1123SubdomainMaxLength,
		characters: labelCharacters,
		shape:      "cannot be a lone dot, or start with two",
	}
	relaxedEnvVar = format{
		refusals: validation.IsRelaxedEnvVarName,
		characters: class{`printable ASCII other than "="`, func(r rune) bool {
			return r != '=' && r <= unicode.MaxASCII && unicode.IsPrint(r)
		}},
	}
	strictEnvVar = format{
		refusals:   validation.IsEnvVarName,
		characters: labelCharacters, first: oneOf(`a letter, "-", "_" or "."`, letters+"-_."),
		shape: configKey.shape,
	}
	headerName = format{
		refusals:   validation.IsHTTPHeaderName,
		characters: oneOf(`letters, digits and "-"`, letters+digits+"-"),
	}
)

func anything(string) []string { return nil }

func nonEmpty(refusals func(string) []string) func(string) []string {
	return func(text string) []string {
		if text == "" {
			return []string{content.EmptyError()}
		}
		return refusals(text)
	}
}

func refusalsOf(errs field.ErrorList) (refusals []string) {
	for _, err := range errs {
		refusals = append(refusals, err.Detail)
	}
	return refusals
}
