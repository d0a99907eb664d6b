package provider

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/stretchr/testify/assert"
)

const (
	alice    = `"alice-example-com-zckdmqrcdc7b"`
	someUID  = `uid = "442ca519-d867-11e8-ab5b-88c3b95d461f"`
	badLabel = `{ apiVersion = "v1", kind = "ConfigMap", metadata = { name = "a", labels = { owner = "a@b" } } }`
	verdict  = `[R.valid, R.problems[*].code]`
)

// results is the one table for both surfaces. In pick, R is the result, and want is the pick as JSON.
var results = []struct {
	call
	pick, want string
}{
	{call{"label_value", args(`input = "alice@example.com"`), nil}, "R", alice},
	{call{"label_value", args(`input = "jose\u0301"`), nil}, "R", `"jose-mvfjj5f88plk"`},
	{call{"label_value", args(`input = 12345`), args(`yaml_safe = true`, `max_length = null`)}, "R", `"x-12345-sv57pfj6gtpt"`},
	{call{"label_value", args(`input = "alice@example.com"`), args(`max_length = 18`)}, "R", `"alice-zckdmqrcdc7b"`},
	{call{"label_value", args(`input = "alice@example.com"`), args(`max_length = 1e30`)}, "R", alice},
	{call{"label_values", args(`inputs = ["alice@example.com", 1.5, true, "true"]`), nil}, "R", `{"1.5":"1.5","alice@example.com":` + alice + `,"true":"true"}`},
	{call{"label_values", args(`inputs = toset(["b", "a"])`), nil}, "R", `{"a":"a","b":"b"}`},
	{call{"label_values", args(`inputs = []`), nil}, "R", `{}`},
	{call{"labels", args(`input = { "Cost Center" = 1234, Note = null }`), nil}, "R", `{"cost-center":"1234"}`},
	{call{"labels", args(`input = tomap({ no = "v" })`), args(`yaml_safe = true`)}, "R", `{"no-hz4kl427mk2s":"v"}`},
	{call{"object_name", args(`kind = "ns"`, `input = "alice.smith"`), nil}, "R", `"alice-smith-g7fdhpd26pgp"`},
	{call{"object_name", args(`kind = "Pod"`, `input = ["alice"]`), args(`prefix = "u-"`, `suffix = "-0"`)}, "R", `"u-alice-0"`},
	{call{"object_name", args(`kind = "Pod"`, `input = tolist(["a", "b"])`), nil}, "[substr(R, 0, 4), length(R)]", `["a-b-",16]`},
	{call{"object_names", args(`kind = "sts"`, `inputs = tolist(["alice@example.com"])`), nil}, "values(R)", `[` + alice + `]`},
	{call{"release_name", args(`name = "app1"`, someUID), nil}, "R", `"app1-41arrw2nar998e3vumtsue9lr"`},
	{call{"release_name", args(`name = "app1"`, someUID), args(`style = "short"`)}, "R", `"app1-q7mlcq6zd2rp"`},
	{call{"release_name_parse", args(`release = "app1-41arrw2nar998e3vumtsue9lr"`), nil}, "R", `{"name":"app1","uid":"442ca519-d867-11e8-ab5b-88c3b95d461f"}`},
	{call{"release_name_parse", args(`release = "app1"`), nil}, "R", `{"name":null,"uid":null}`},
	{call{"helm_fullname", args(`release = "prod"`, `chart = "web"`), args(`name_override = "api"`)}, "R", `"prod-api"`},
	{call{"helm_fullname", args(`release = "prod"`, `chart = "web"`), args(`fullname_override = "x"`)}, "R", `"x"`},
	{
		call{"jupyterhub_names", args(`username = "a@b"`), args(`scheme = "escape"`, `server_name = "x.y"`)},
		"[R.valid, R.pod_name, R.pvc_name, R.username_slug, R.server_slug, substr(R.username_label, 0, 6), R.server_label]",
		`[true,"jupyter-a-40b--x-2ey","claim-a-40b--x-2ey","a-40b","x-2ey","a-b---","x.y"]`,
	},
	{call{"jupyterhub_names", args(`username = "Alice"`), args(`scheme = "v6"`)}, verdict, `[false,["invalid_start"]]`},
	{call{"name_check", args(`kind = "RoleBinding"`, `name = "team:viewer"`), nil}, "R", `{"message":"","problems":[],"valid":true}`},
	{call{"name_check", args(`kind = "svc"`, `name = "1a"`), nil}, verdict, `[false,["invalid_start"]]`},
	{call{"name_check", args(`kind = "svc"`, `name = "1a"`), args(`kubernetes_version = "v1.36.0"`)}, verdict, `[true,[]]`},
	{
		call{"manifest_check", args(`manifest = ` + badLabel), nil},
		"[R.valid, R.object_count, [for p in R.problems : [p.severity, p.code, p.object, p.path]]]",
		`[false,1,[["rejected","invalid_character","ConfigMap/a","metadata.labels[owner]"]]]`,
	},
	{
		call{"manifest_check", args(`manifest = { one = yamlencode(` + badLabel + `), more = [jsonencode(` + badLabel + `)] }`), args(`namespace = "shop"`)},
		"[R.object_count, R.problems[*].code]", `[2,["invalid_character","duplicate_object"]]`,
	},
	{
		call{"provider_id_parse", args(`provider_id = "aws:///z/i-1"`), args(`expected_cloud = "aws"`)},
		"[R.valid, R.recognized, R.conventional, R.scheme, R.cloud, R.kind, R.instance_id, R.parts]",
		`[true,true,true,"aws","aws","ec2","i-1",{"zone":"z"}]`,
	},
	{
		call{"provider_id_parse", args(`provider_id = "own-id"`), nil},
		"[R.valid, R.recognized, R.conventional, R.scheme, R.cloud, R.kind, R.instance_id, R.parts]",
		`[true,false,false,null,null,null,null,{}]`,
	},
	{call{"provider_id_parse", args(`provider_id = "k3s://a\n"`), nil}, verdict, `[false,["whitespace"]]`},
	{call{"provider_id_build", args(`cloud = "hetzner"`, `parts = { instance_id = 321 }`), args(`kind = "robot"`)}, "R", `"hrobot://321"`},
	{call{"provider_id_compare", args(`a = "k3s://a"`, `b = "k3s://a"`), nil}, "[R.equal, R.same_machine, R.cause]", `[true,true,null]`},
	{call{"provider_id_compare", args(`a = "k3s://a"`, `b = ""`), nil}, "[R.equal, R.same_machine, R.cause]", `[false,null,"empty"]`},
	{
		call{"provider_id_match", args(`machines = { m = "k3s://a", new = null }`, `nodes = { n = "k3s://a", spare = "k3s://b" }`), nil},
		"[R.valid, R.matches, R.unmatched_machines, R.unmatched_nodes]", `[false,{"m":"n"},["new"],["spare"]]`,
	},
}

// checkResults runs the table with every argument passed through wrap, and checks the first plan.
// The test library then applies, and demands an empty second plan.
func checkResults(t *testing.T, via surface, wrap func(name, value string) (setup, wrapped string), expect func(output, want string) plancheck.PlanCheck) {
	t.Helper()
	var config strings.Builder
	var before, after []plancheck.PlanCheck
	for i, c := range results {
		name, setups := fmt.Sprintf("%s_%d", c.function, i), ""
		c.arguments = slices.Clone(c.arguments)
		for j, argument := range c.arguments {
			key, value, _ := strings.Cut(argument, " = ")
			setup, wrapped := wrap(name+"_"+key, value)
			setups, c.arguments[j] = setups+setup, key+" = "+wrapped
		}
		if hcl := via(name, c.call); hcl != "" {
			pick := strings.ReplaceAll(c.pick, "R", "local."+name)
			fmt.Fprintf(&config, "%s%soutput %q {\nvalue = jsonencode(%s)\nsensitive = true\n}\n", setups, hcl, name, pick)
			before, after = append(before, expect(name, c.want)), append(after, known(name, c.want))
		}
	}
	resource.UnitTest(t, testCase(resource.TestStep{
		Config:           config.String(),
		ConfigPlanChecks: resource.ConfigPlanChecks{PreApply: before, PostApplyPostRefresh: after},
	}))
}

func known(output, want string) plancheck.PlanCheck {
	return plancheck.ExpectKnownOutputValue(output, knownvalue.StringExact(want))
}

func unknown(output, _ string) plancheck.PlanCheck {
	return plancheck.ExpectUnknownOutputValue(output)
}

// computed passes a value through a resource, which hides it until apply.
func computed(name, value string) (setup, reference string) {
	return fmt.Sprintf("resource \"terraform_data\" %q {\ninput = %s\n}\n", name, value), "terraform_data." + name + ".output"
}

func TestResults(t *testing.T) {
	for name, via := range surfaces {
		t.Run(name+"/known", func(t *testing.T) {
			checkResults(t, via, func(_, value string) (string, string) { return "", value }, known)
		})
		t.Run(name+"/sensitive", func(t *testing.T) {
			checkResults(t, via, func(_, value string) (string, string) { return "", "sensitive(" + value + ")" }, known)
		})
		t.Run(name+"/unknown", func(t *testing.T) { checkResults(t, via, computed, unknown) })
	}
}

func TestTheTableCoversEveryOperation(t *testing.T) {
	covered := map[string]bool{}
	for _, c := range results {
		covered[c.function] = true
	}
	for _, declare := range operations {
		op := declare()
		assert.True(t, covered[op.name], op.name)
		assert.Equal(t, strings.TrimPrefix(dataSources[op.name].name, "k8sname_"), op.dataSource)
	}
}
