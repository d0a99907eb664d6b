package provider

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/jupyterhub"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func jupyterhubNames() operation {
	var (
		username, server string
		scheme           jupyterhub.Scheme
		names            jupyterhub.Names
		problems         report.Report
	)
	return operation{
		name: "jupyterhub_names", dataSource: "jupyterhub_names",
		summary: "Computes the names that JupyterHub gives a user's pod, claim and labels.",
		details: "The results are KubeSpawner's to the byte, so a claim or ServiceAccount can be made before the first login. " +
			"They are never corrected: the report says which of them Kubernetes would refuse. A hub that was upgraded keeps " +
			"the claims that its users had, under their old names: see the guide \"JupyterHub\".",
		errors:    "The scheme must be one of the four.",
		arguments: []input{text(&username, "username", "The username as the hub knows it. A default hub lower-cases logins, so pass `lower(…)`.")},
		options: []input{
			text(&server, "server_name", "The name of a named server. Empty by default."),
			choice(&scheme, "scheme", "`safe` (the default) for KubeSpawner 7, `escape` for it with `slug_scheme = \"escape\"`, "+
				"`v6` for KubeSpawner 6, or `chart3` for Zero to JupyterHub chart 3.",
				jupyterhub.Safe, jupyterhub.Escape, jupyterhub.V6, jupyterhub.Chart3),
		},
		problems: &problems,
		outputs: []output{
			asText.output(&names.Pod, "pod_name", "The name of the server's pod."),
			asText.output(&names.Claim, "pvc_name", "The name of its PersistentVolumeClaim."),
			asText.output(&names.UsernameSlug, "username_slug", "What `{username}` becomes in the hub's templates."),
			asText.output(&names.ServerSlug, "server_slug", "What `{servername}` becomes. Empty for the default server."),
			asText.output(&names.UsernameLabel, "username_label", "The value of the label `hub.jupyter.org/username`."),
			asText.output(&names.ServerLabel, "server_label", "The value of the label `hub.jupyter.org/servername`."),
		},
		run: func() error {
			names = jupyterhub.NamesFor(username, server, scheme)
			problems = names.Check()
			return nil
		},
	}
}
