package kube

import (
	"fmt"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var rename = advice("Choose another.")

func advice(text string) *report.Remedy { return &report.Remedy{Advice: text} }

// use names the call that makes a good value. Nobody can make that call inside a file or a chart.
func use(call string, args ...any) *report.Remedy {
	return &report.Remedy{
		Advice:   "Correct it in the text.",
		ForHCL:   "provider::k8sname::" + fmt.Sprintf(call, args...) + " makes one that works.",
		ForChart: "Change the value that the chart makes it from, or else the template.",
	}
}

func useObjectName(kind string) *report.Remedy { return use("object_name(%q, …)", kind) }
