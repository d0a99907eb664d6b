package gate

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
)

// upgradeCase is a made-up chart that was run with Helm 3.19.0 and 4.2.0 on kube-apiserver 1.34.3.
// Existing is what the cluster held before the run.
type upgradeCase struct {
	Why, Release, Namespace, Code string
	Manifest, Existing            json.RawMessage
}

func TestUpgradesAgreeWithHelm(t *testing.T) {
	verdicts := map[string]string{
		"immutable_field": "rejected immutable_field", "already_exists": "rejected already_exists", "volume_lost": "warning volume_lost",
	}
	for _, c := range testkit.Cases[upgradeCase](t, "testdata/upgrades.jsonl") {
		chart := map[string]any{"manifest": string(c.Manifest), "name": c.Release, "namespace": c.Namespace, "chart": "ledger"}
		for _, existing := range []any{string(c.Existing), asHCL(t, string(c.Existing))} {
			problems := mustCheck(t, chart, Options{Links: links.Likely, Existing: existing}).Problems
			assert.Equal(t, verdicts[c.Code], testkit.Verdict(problems), "%s\n%s", c.Why, problems.Message())
		}
		assert.Empty(t, mustCheck(t, chart, Options{}).Problems, c.Why)
	}
}
