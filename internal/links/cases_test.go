package links_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/k8sname/terraform-provider-k8sname/internal/gate"
	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
)

type linkCase struct {
	Fault, Broken, Repaired string
	Links                   links.Level
	Code                    report.Code
}

func TestReportedBugsShowFromTheirLevel(t *testing.T) {
	for _, c := range testkit.Cases[linkCase](t, "testdata/links.jsonl") {
		for i, level := range levels[:3] {
			found := check(t, c.Broken, gate.Options{Links: level}).Problems
			assert.Equal(t, i >= slices.Index(levels, c.Links), len(found) > 0, "%s at %s", c.Fault, level)
			for _, problem := range found {
				assert.Equal(t, c.Code, problem.Code, c.Fault)
			}
			assert.Empty(t, check(t, c.Repaired, gate.Options{Links: level}).Problems.Message(), c.Fault)
		}
	}
}
