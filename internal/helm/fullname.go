package helm

import (
	"cmp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Overrides are a chart's values nameOverride and fullnameOverride. As in the chart, an empty one is unset.
type Overrides struct {
	Name, Fullname string
}

// Fullname is the name that a chart from "helm create" gives its objects.
func Fullname(release, chart string, overrides Overrides) (string, error) {
	if release == "" {
		return "", report.Reject("release", "is empty: give the release's name")
	}
	if chart == "" {
		return "", report.Reject("chart", "is empty: give the name in the chart's Chart.yaml")
	}

	full := release
	if name := cmp.Or(overrides.Name, chart); !strings.Contains(release, name) {
		full += "-" + name
	}
	full = cmp.Or(overrides.Fullname, full)
	// The chart cuts bytes, and Terraform cannot hold half a character.
	cut := strings.ToValidUTF8(full[:min(len(full), 63)], "")
	return strings.TrimSuffix(cut, "-"), nil
}
