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
		summary: "Returns the names that JupyterHub gives a user's pod, PersistentVolumeClaim (PVC) and labels.",
		details: "The results are exactly those of KubeSpawner, so you can create a PVC or service account before the user's first " +
			"login. If Kubernetes would reject a result, it is still returned, and `problems` says why. An upgraded hub keeps its " +
			"old PVC names: see the guide \"JupyterHub\".",
		arguments: []input{stringInput(&username, "username", "The username as the hub stores it. By default the hub converts logins to "+
			"lowercase, so pass `lower(…)`.")},
		options: []input{
			stringInput(&server, "server_name", "The name of a named server. Empty by default."),
			choice(&scheme, "scheme", "`safe` (the default) for KubeSpawner 7, `escape` for KubeSpawner 7 with `slug_scheme = "+
				"\"escape\"`, `v6` for KubeSpawner 6, or `chart3` for Zero to JupyterHub chart 3.",
				jupyterhub.Safe, jupyterhub.Escape, jupyterhub.V6, jupyterhub.Chart3),
		},
		problems: &problems,
		outputs: []output{
			asString.output(&names.Pod, "pod_name", "The name of the server's pod."),
			asString.output(&names.Claim, "pvc_name", "The name of the server's PVC."),
			asString.output(&names.UsernameSlug, "username_slug", "The value of `{username}` in the hub's templates."),
			asString.output(&names.ServerSlug, "server_slug", "The value of `{servername}`. Empty for the default server."),
			asString.output(&names.UsernameLabel, "username_label", "The value of the label `hub.jupyter.org/username`."),
			asString.output(&names.ServerLabel, "server_label", "The value of the label `hub.jupyter.org/servername`."),
		},
		run: func() error {
			names = jupyterhub.NamesFor(username, server, scheme)
			problems = names.Check()
			return nil
		},
	}
}
