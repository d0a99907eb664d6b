package provider

var manifestResults = []resultCase{
	{
		call{"manifest_check", args(`manifest = ` + badLabel), nil},
		"[R.valid, R.object_count, [for p in R.problems : [p.severity, p.code, p.object, p.path]]]",
		`[false,1,[["rejected","invalid_character","ConfigMap/a","metadata.labels[owner]"]]]`,
	},
	{
		call{"manifest_check", args(`manifest = { one = yamlencode(` + badLabel + `), more = [jsonencode(` + badLabel + `)] }`), args(`namespace = "shop"`)},
		"[R.object_count, R.problems[*].code]", `[2,["invalid_character","duplicate_object"]]`,
	},
}

var manifestBadCalls = []badCallCase{
	{call{"manifest_check", args(`manifest = "s3cr3t"`), args(`kubernetes_version = 1.30`)}, "kubernetes_version", `quote it, as in "1.30"`},
	{call{"manifest_check", args(`manifest = ""`), args(`namespace = "s3cr3t_"`)}, "namespace", "must be a namespace's name"},
	{call{"manifest_check", args(`manifest = ["s3cr3t", null]`), nil}, "manifest", "manifest[1] is null"},
}
