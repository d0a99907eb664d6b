package main

import (
	"fmt"
	"strings"
)

// upgradeComparison has a target ratio of at most 2.5.
func upgradeComparison() comparison {
	const count = 5000
	check := func(options, want string) contender {
		return plan{
			input: manifestText(count),
			files: func() map[string]string { return map[string]string{"existing": joined(count, "---\n", storedObject)} },
			output: `[for r in [provider::k8sname::manifest_check({ manifest = ` + text + `, name = "app", namespace = "shop", chart = "app" }` +
				options + `)] : "${r.object_count} objects, ${r.problem_count} problems"][0]`,
			want: fmt.Sprint(count, " objects, ", want, " problems"),
		}.prepare
	}
	name := fmt.Sprintf("manifest_check, %d with %[1]d existing, against none", count)
	return comparison{name, check(`, { existing = file("existing") }`, "1"), check("", "0")}
}

// storedObject is an ordinary object with what Helm and the API server add to its metadata.
// The first Deployment has another selector, so that the plan proves that the comparison ran.
func storedObject(i int) string {
	object := strings.Replace(ordinaryObject(i), "metadata:\n", fmt.Sprintf(`metadata:
  namespace: shop
  uid: 00000000-0000-4000-8000-%012d
  annotations:
    meta.helm.sh/release-name: app
    meta.helm.sh/release-namespace: shop
`, i), 1)
	return strings.Replace(object, "matchLabels:\n      app.kubernetes.io/name: app-0\n", "matchLabels:\n      app: old\n", 1)
}
