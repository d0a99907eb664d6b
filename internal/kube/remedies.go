package kube

import (
	"fmt"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	rename = advice("Choose another.")
	fillIn = advice("Fill it in.")
)

func advice(text string) *report.Fix { return &report.Fix{Advice: text} }

// inHCL is advice that names a function. Nobody can call one inside a file or a chart.
func inHCL(text string) *report.Fix {
	return &report.Fix{
		Advice:   "Change it in the file, or in the variable that a template fills it from.",
		ForHCL:   "provider::k8sname::" + text,
		ForChart: "Change the value that the chart makes it from, or else the template.",
	}
}

// use names the call that makes a good value.
func use(call string, args ...any) *report.Fix {
	return inHCL(fmt.Sprintf(call, args...) + " makes one that works.")
}

func useObjectName(kind string) *report.Fix { return use("object_name(%q, …)", kind) }

// useObjectNameUpTo is for a kind whose names object_name makes as DNS labels, which may be too long.
func useObjectNameUpTo(kind string, limit int) *report.Fix {
	if limit >= dnsLabel.limit {
		return useObjectName(kind)
	}
	return use("object_name(%q, …, { max_length = %d })", kind, limit)
}
