package provider

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/stretchr/testify/assert"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

const tooLong = `format("s3cr3t%65531s", "")`

var badCalls = []struct {
	call
	culprit, want string
}{
	{call{"label_value", args(`input = ` + tooLong), nil}, "input", "input is over the limit of 64 KiB"},
	{call{"label_value", args(`input = ""`), args(`yaml_safe = true`)}, "input", "input is empty"},
	{call{"label_value", args(`input = "s3cr3t"`), args(`max_length = 11`)}, "max_length", "at least 12"},
	{call{"label_value", args(`input = "s3cr3t"`), args(`max_length = 0`)}, "max_length", "at least 12"},
	{call{"label_value", args(`input = "s3cr3t"`), args(`max_length = 20.5`)}, "max_length", "a whole number"},
	{call{"label_values", args(`inputs = ["s3cr3t", null]`), nil}, "inputs", "inputs[1] is null"},
	{call{"label_values", args(`inputs = ["a", "b", ["s3cr3t"]]`), nil}, "inputs", "inputs[2] must be text"},
	{call{"label_values", args(`inputs = [` + tooLong + `]`), nil}, "inputs", "inputs[0] is over the limit"},
	{call{"label_values", args(`inputs = "s3cr3t"`), nil}, "inputs", "must be a list or set"},
	{call{"labels", args(`input = { "A b" = "s3cr3t", a-b = "x" }`), nil}, "input", `the keys "A b" and "a-b"`},
	{call{"labels", args(`input = { a = ["s3cr3t"] }`), nil}, "input", `input["a"] must be text`},
	{call{"labels", args(`input = ["s3cr3t"]`), nil}, "input", "must be a map"},
	{call{"object_name", args(`kind = "StatefulSets3cr3t"`, `input = "a"`), nil}, "kind", `did you mean "StatefulSet"?`},
	{call{"object_name", args(`kind = "Pod"`, `input = toset(["s3cr3t"])`), nil}, "input", "has no order"},
	{call{"object_name", args(`kind = "Pod"`, `input = []`), nil}, "input", "input is empty"},
	{call{"object_name", args(`kind = "Pod"`, `input = "a"`), args(`prefix = "s3cr3t"`)}, "prefix", "must end with a hyphen"},
	{call{"object_names", args(`kind = "Pod"`, `inputs = ["s3cr3t", ""]`), nil}, "inputs", "inputs[1] is empty"},
	{call{"release_name", args(`name = "a"`, `uid = "s3cr3t"`), nil}, "uid", "uid must be a UUID"},
	{call{"release_name", args(`name = ""`, someUID), nil}, "name", "name is empty"},
	{call{"release_name", args(`name = "s3cr3t_"`, someUID), args(`style = "uid"`)}, "name", "refused by Helm"},
	{call{"release_name", args(`name = "a"`, someUID), args(`style = "shorts3cr3t"`)}, "style", `did you mean "short"?`},
	{call{"helm_fullname", args(`release = "s3cr3t"`, `chart = ""`), nil}, "chart", "chart is empty"},
	{call{"jupyterhub_names", args(`username = "s3cr3t"`), args(`scheme = "escaped"`)}, "scheme", `did you mean "escape"?`},
	{call{"manifest_check", args(`manifest = "s3cr3t"`), args(`kubernetes_version = 1.30`)}, "kubernetes_version", `quote it, as in "1.30"`},
	{call{"manifest_check", args(`manifest = ""`), args(`namespace = "s3cr3t_"`)}, "namespace", "must be a namespace's name"},
	{call{"manifest_check", args(`manifest = ["s3cr3t", null]`), nil}, "manifest", "manifest[1] is null"},
	{call{"provider_id_parse", args(`provider_id = "s3cr3t"`), args(`expected_cloud = "AWS"`)}, "expected_cloud", `did you mean "aws"?`},
	{call{"provider_id_build", args(`cloud = "aws"`, `parts = { instance_id = "s3cr3t" }`), nil}, "parts", `starts with "i-"`},
	{call{"provider_id_build", args(`cloud = "k3s"`, `parts = { instance_id = null }`), nil}, "parts", `parts["instance_id"] is null`},
	{call{"provider_id_match", args(`machines = {}`, `nodes = ["s3cr3t"]`), nil}, "nodes", "nodes must be a map"},
}

func TestBadCalls(t *testing.T) {
	for name, via := range surfaces {
		for _, c := range badCalls {
			// Terraform prints the line at fault, so the values go on other lines.
			var locals strings.Builder
			hide := func(assignments []string) (references []string) {
				for _, assignment := range assignments {
					key, value, _ := strings.Cut(assignment, " = ")
					fmt.Fprintf(&locals, "locals {\n%s = sensitive(%s)\n}\n", key, value)
					references = append(references, key+" = local."+key)
				}
				return references
			}
			hidden := call{c.function, hide(c.arguments), hide(c.options)}
			if via("result", hidden) == "" {
				continue
			}

			t.Run(name+"/"+c.function+"/"+c.want, func(t *testing.T) {
				t.Parallel()
				message := planError(t, locals.String()+via("result", hidden))
				assert.Contains(t, message, c.want)
				assert.NotContains(t, message, "s3cr3t")
				switch reference := c.culprit + " = local." + c.culprit; {
				case name == "data_source":
					assert.Contains(t, message, reference)
				case slices.Contains(hidden.options, reference):
					assert.Contains(t, message, `Invalid value for "options" parameter: `+c.culprit)
				default:
					assert.Contains(t, message, fmt.Sprintf("Invalid value for %q parameter", c.culprit))
				}
			})
		}
	}
}

func TestNullArguments(t *testing.T) {
	for name, via := range surfaces {
		for _, c := range []call{{"label_value", args("input = null"), nil}, {"manifest_check", args("manifest = null"), nil}} {
			t.Run(name+"/"+c.function, func(t *testing.T) {
				t.Parallel()
				assert.Regexp(t, `must not be null|Missing Configuration for Required Attribute`, planError(t, via("result", c)))
			})
		}
	}
}

func TestBadOptions_function(t *testing.T) {
	for options, want := range map[string]string{
		`{ max_len = 20 }`:      `options["max_len"] is unknown (did you mean "max_length"?)`,
		`{ yaml_safe = "yes" }`: "yaml_safe must be true or false",
		`{}, {}`:                "options can be given only once",
		`null`:                  "must not be null",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			assert.Contains(t, planError(t, `locals { a = provider::k8sname::label_value("a", `+options+`) }`), want)
		})
	}
}

// Terraform needs many seconds to build a collection this large, so the decoder is called without it.
func TestTheItemLimit(t *testing.T) {
	list := func(length int) tftypes.Value {
		return asTextList.encode(make([]string, length))
	}
	_, err := decodeTexts("inputs", list(report.MaxItems))
	assert.NoError(t, err)
	_, err = decodeTexts("inputs", list(report.MaxItems+1))
	assert.ErrorIs(t, err, errTooMany)
}
