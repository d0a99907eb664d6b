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

// results is run through both functions and data sources. pick is an expression in which R is the result, and want is
// its value as JSON.
var results = slices.Concat(nameResults, verdictResults, manifestResults, providerIDResults)

type resultCase struct {
	call
	pick, want string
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
	covered := map[string]bool{"manifest_assert": true} // Its result is never unknown, so it has tests of its own.
	for _, c := range results {
		covered[c.function] = true
	}
	for _, declare := range operations {
		op := declare()
		assert.True(t, covered[op.name], op.name)
		assert.Equal(t, strings.TrimPrefix(dataSources[op.name].name, "k8sname_"), op.dataSource)
	}
}
