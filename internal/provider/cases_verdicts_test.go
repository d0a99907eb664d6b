package provider

var verdictResults = []resultCase{
	{call{"name_check", args(`kind = "RoleBinding"`, `name = "team:viewer"`), nil}, "R", `{"message":"","problems":[],"valid":true}`},
	{call{"name_check", args(`kind = "svc"`, `name = "1a"`), nil}, verdict, `[false,["invalid_start"]]`},
	{call{"name_check", args(`kind = "svc"`, `name = "1a"`), args(`kubernetes_version = "v1.36.0"`)}, verdict, `[true,[]]`},
}

var verdictBadCalls = []badCallCase{
	{call{"name_check", args(`kind = "s3cr3t"`, `name = "a"`), nil}, "kind", "kind is not a known kind. "},
}
