package gate

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Options say where the objects are going, and what to report. The zero value is manifest_check's default.
type Options struct {
	Version kube.Version
	// AnyVersion is for a version that is not yet known. A problem is then reported only if both the oldest and the newest version have it.
	AnyVersion bool
	Namespace  load.Namespace
	Links      links.Level
	// Outside holds the options "external" and "required".
	Outside links.Outside
	// Existing is what the cluster holds now, in any form that [load.Gather] accepts, or nil.
	Existing any
	Ignore   []report.Pattern
}
