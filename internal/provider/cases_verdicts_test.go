package provider

var verdictResults = []resultCase{
	{call{"name_check", args(`kind = "RoleBinding"`, `name = "team:viewer"`), nil}, "R", `{"message":"","problems":[],"valid":true}`},
	{call{"name_check", args(`kind = "svc"`, `name = "1a"`), nil}, verdict, `[false,["invalid_start"]]`},
	{call{"name_check", args(`kind = "svc"`, `name = "1a"`), args(`kubernetes_version = "v1.36.0"`)}, verdict, `[true,[]]`},
	{call{"name_check", args(`kind = "Kafka.kafka.strimzi.io"`, `name = "a.b"`), nil}, verdict, `[false,["derived_name_invalid"]]`},
	{call{"name_check", args(`kind = "hostname"`, `name = "*.example.com"`), nil}, verdict, `[true,[]]`},
	{call{"name_check", args(`kind = "hostname"`, `name = format("%064d.example.com", 0)`), nil}, verdict, `[false,["too_long"]]`},
}

var verdictBadCalls = []badCallCase{
	{call{"name_check", args(`kind = "s3cr3t"`, `name = "a"`), nil}, "kind", "kind is not recognized. "},
	{call{"name_check", args(`kind = "Kafka"`, `name = "a"`), nil}, "kind", `did you mean "Kafka.kafka.strimzi.io"?`},
}
