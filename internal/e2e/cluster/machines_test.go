package cluster

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

// machineDefinition has only the fields of Cluster API's Machine that the guide reads.
const machineDefinition = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: machines.cluster.x-k8s.io}
spec:
  group: cluster.x-k8s.io
  scope: Namespaced
  names: {plural: machines, kind: Machine}
  versions:
    - name: v1beta2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec: {type: object, properties: {clusterName: {type: string}, providerID: {type: string}}}
`

func TestTheGuideExplainsAMachineWithoutANode(t *testing.T) {
	id := func(group string, index int) string {
		return fmt.Sprintf("providerID: azure:///subscriptions/s/resourceGroups/%s/providers/Microsoft.Compute/virtualMachines/vm-%d", group, index)
	}
	machine := func(name, clusterName, providerID string) object {
		return parse(t, fmt.Sprintf(`
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: %s, namespace: default, labels: {cluster.x-k8s.io/cluster-name: %s}}
spec: {clusterName: %[2]s, %s}`, name, clusterName, providerID))
	}

	// One server acts as both clusters.
	cluster := start(t, defaultServer, nil)
	create(t, cluster, parse(t, machineDefinition))
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		_, err := cluster.DryRun(t.Context(), machine("a", "demo", ""))
		assert.NoError(c, err)
	}, time.Minute, 200*time.Millisecond)

	workspaces := map[string]*harness.Workspace{}
	for _, cli := range harness.CLIs {
		w := example(t, cli, "guides/provider-ids", cluster)
		w.Env, workspaces[cli] = append(w.Env, "TF_VAR_management_kubeconfig="+cluster.Kubeconfig), w
	}
	plan := func(cli string) string { return harness.OneLine(workspaces[cli].Must(t, "plan")) }
	const failed = "Check block assertion failed"
	create(t, cluster, machine("foreign", "other", id("other", 0)))
	for _, cli := range harness.CLIs {
		assert.Contains(t, plan(cli), "No Machines were found", cli)
	}

	for i := range 2 {
		create(t, cluster, parse(t, fmt.Sprintf("{apiVersion: v1, kind: Node, metadata: {name: node-%d}, spec: {%s}}", i, id("rg", i))))
	}
	create(t, cluster, machine("joined", "demo", id("rg", 0)))
	for _, cli := range harness.CLIs {
		assert.NotContains(t, plan(cli), failed, cli)
	}

	create(t, cluster, machine("unset", "demo", ""))
	create(t, cluster, machine("stuck", "demo", id("RG", 1)))
	for _, cli := range harness.CLIs {
		output := plan(cli)
		assert.Contains(t, output, failed, cli)
		assert.Contains(t, output, `Machine/stuck at spec.providerID (broken, machine_without_node): `+
			`No Node has this providerID. The closest match is Node "node-1" (letter_case)`, cli)
		assert.Contains(t, output, "The Machine's ID is wrong", cli)
		assert.Contains(t, output, "Machine/unset at spec.providerID (broken, machine_without_node): The Machine has no providerID", cli)
		assert.Equal(t, 2, strings.Count(output, "Machine/"), cli)
	}
}
