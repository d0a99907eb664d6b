package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/helm"

func helmFullname() operation {
	var (
		release, chart, fullname string
		overrides                helm.Overrides
	)
	return operation{
		name:    "helm_fullname",
		summary: "Predicts the name that a `helm create` chart gives its objects.",
		details: "That is the release's name if it holds the chart's, and otherwise both, joined by a hyphen and cut to 63 " +
			"characters. Use it to name a chart's ServiceAccount in an IAM trust policy. A chart with a helper of its own may differ.",
		errors: "The release and the chart must not be empty.",
		arguments: []input{
			text(&release, "release", "The release's name."),
			text(&chart, "chart", "The `name` in the chart's `Chart.yaml`."),
		},
		options: []input{
			text(&overrides.Name, "name_override", "The chart's value `nameOverride`."),
			text(&overrides.Fullname, "fullname_override", "The chart's value `fullnameOverride`."),
		},
		result: asText.result(&fullname, "result", "The full name."),
		run: func() (err error) {
			fullname, err = helm.Fullname(release, chart, overrides)
			return err
		},
	}
}
