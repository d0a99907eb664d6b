package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/stretchr/testify/assert"
)

func existingIs(value string) call {
	return call{"manifest_check", args(`manifest = ""`), args("existing = " + value)}
}

var upgradeBadCalls = []badCallCase{
	{existingIs(`"s3cr3t.yaml"`), "existing", "existing cannot be read at document 1, line 1: This is not an object"},
	{existingIs(`{ old = "a: [s3cr3t" }`), "existing", `existing cannot be read at existing["old"], document 1`},
	{existingIs(`[{ apiVersion = "v1", kind = "Secret", data = { a = "s3cr3t" } }]`), "existing", "existing[0]: The object has no metadata.name"},
	{existingIs(`"${join("", [for i in range(501) : "["])}${join("", [for i in range(501) : "]"])}"`), "existing", "existing is nested"},
}

func bindingTo(role string) string {
	return `{ apiVersion = "rbac.authorization.k8s.io/v1", kind = "RoleBinding", metadata = { name = "a" }, roleRef = { kind = "ClusterRole", name = ` + role + ` } }`
}

// The old role is unknown until apply, and the second old object has an invalid label, which must not be reported.
func TestAnUnknownInExistingDefersTheResult(t *testing.T) {
	for name, via := range surfaces {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := call{"manifest_check", args("manifest = " + bindingTo(`"edit"`)), args("existing = [" + bindingTo("terraform_data.role.output") + ", " + badLabel + "]")}
			resource.UnitTest(t, testCase(resource.TestStep{
				Config: via("result", c) + `
resource "terraform_data" "role" { input = "view" }
output "codes" { value = jsonencode(local.result.problems[*].code) }`,
				ConfigPlanChecks: resource.ConfigPlanChecks{
					PreApply:             []plancheck.PlanCheck{unknown("codes", "")},
					PostApplyPostRefresh: []plancheck.PlanCheck{known("codes", `["immutable_field"]`)},
				},
			}))
		})
	}
}

func TestAnUnknownInExistingHidesNoOtherProblem_function(t *testing.T) {
	assert.Contains(t, planError(t, `resource "terraform_data" "more" { input = "" }
locals { a = provider::k8sname::manifest_assert(`+bindingTo(`"edit"`)+`, { existing = [terraform_data.more.output, `+bindingTo(`"view"`)+`] }) }`),
		"RoleBinding/a at roleRef (rejected, immutable_field)")
}
