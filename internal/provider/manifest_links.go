package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/links"

// linkOptions documents the level that m already has as the default.
func (m *manifestInputs) linkOptions() []input {
	o := &m.options
	return []input{
		choice(&o.Links, "links", "What it takes to report a link between objects: `certain` needs both ends in the input, `likely` "+
			"a near miss, and `complete` only that the target is absent. The default is `"+string(o.Links)+"`.",
			links.Certain, links.Likely, links.Complete).
			ifUnknown(func() { o.Links, m.pending = links.Certain, true }),
	}
}
