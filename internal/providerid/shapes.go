package providerid

import (
	"regexp"
	"strconv"
	"strings"
)

// shape is what one part of an ID may be.
type shape struct {
	words   string
	pattern string
	// fits refines the pattern, where a pattern cannot say it all.
	fits func(part string) bool
	// written gives the controller's own spelling, where it reads more than it writes.
	written func(part string) string
}

const (
	segment     = `[^/]+`
	uuidPattern = `(?i:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})`
)

var shapes = map[string]shape{
	"":                   {words: "text with no slash", pattern: segment},
	"address":            {words: "an IP address", pattern: `[0-9a-fA-F]*[.:][0-9a-fA-F.:]+`},
	"alibaba_instance":   {words: `"i-" and lower-case letters or digits`, pattern: `i-[a-z0-9]+`},
	"alibaba_region":     {words: "a region such as cn-hangzhou", pattern: `[a-z]{2,}(?:-[a-z0-9]+)+`},
	"anything":           {words: "any text", pattern: `.+`},
	"ec2":                {words: `an id that starts with "i-"`, pattern: `i-` + segment},
	"fargate":            {words: `an id that starts with "fargate-"`, pattern: `fargate-` + segment},
	"hyperpod":           {words: `"hyperpod-", the cluster, "-i-" and hex digits`, pattern: `hyperpod-` + segment + `-i-[0-9a-f]+`},
	"lower":              {words: "text with no slash, written in lower case", pattern: segment, written: strings.ToLower},
	"lower_uuid":         {words: "a UUID, written in lower case", pattern: uuidPattern, written: strings.ToLower},
	"lower_word":         {words: "lower-case letters, digits and hyphens", pattern: `[a-z0-9-]+`},
	"number":             {words: "a decimal number", pattern: `[0-9]+`, fits: isInt64},
	"ocid_instance":      {words: `an id that starts with "ocid1.instance."`, pattern: `ocid1\.instance\.` + segment},
	"ocid_virtual_node":  {words: `an id that starts with "ocid1.virtualnode."`, pattern: `ocid1\.virtualnode\.` + segment},
	"runtime":            {words: "docker, podman or nerdctl", pattern: `docker|podman|nerdctl`},
	"scale_set_index":    {words: "a decimal number, written without the scale set's name", pattern: `(?:[^/]+_)?[0-9]+`, written: afterUnderscore},
	"text_or_lower_uuid": {words: "text with no slash, and a UUID is written in lower case", pattern: segment, written: lowerIfUUID},
	"undotted":           {words: "text with no slash or dot", pattern: `[^/.]+`},
	"uuid":               {words: "a UUID", pattern: uuidPattern},
	"word":               {words: `letters, digits, "_" and "-"`, pattern: `[A-Za-z0-9_-]+`},
}

var isUUID = regexp.MustCompile(`^` + uuidPattern + `$`).MatchString

func isInt64(part string) bool {
	_, err := strconv.ParseInt(part, 10, 64)
	return err == nil
}

func afterUnderscore(part string) string {
	return part[strings.LastIndex(part, "_")+1:]
}

func lowerIfUUID(part string) string {
	if isUUID(part) {
		return strings.ToLower(part)
	}
	return part
}
