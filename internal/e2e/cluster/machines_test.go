package cluster

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

func TestACheckBlockReportsTheMachineThatDiffersInCase(t *testing.T) {
	id := func(group string, index int) string {
		return fmt.Sprintf("azure:///subscriptions/s/resourceGroups/%s/providers/Microsoft.Compute/virtualMachines/vm-%d", group, index)
	}
	cluster := start(t, defaultServer, nil)
	for i := range 3 {
		create(t, cluster, parse(t, fmt.Sprintf("{apiVersion: v1, kind: Node, metadata: {name: node-%d}, spec: {providerID: %q}}", i, id("rg", i))))
	}

	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			w := example(t, cli, "guides/provider-ids", cluster)
			plan := func(group string) string {
				return harness.OneLine(w.Must(t, "plan", fmt.Sprintf("-var=machines={m0=%q,m1=%q,m2=%q}", id("rg", 0), id(group, 1), id("rg", 2))))
			}
			assert.NotContains(t, plan("rg"), "Check block assertion failed")

			output := plan("RG")
			assert.Contains(t, output, "Check block assertion failed")
			assert.Contains(t, output, `Machine/m1 at spec.providerID (broken, machine_without_node): No Node has this providerID. The near miss is Node "node-1" (letter_case)`)
			assert.Equal(t, 1, strings.Count(output, "Machine/"))
		})
	}
}
