package gate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

var levels = []links.Level{links.Certain, links.Likely, links.Complete}

type linkCase struct {
	Fault, Broken, Repaired string
	Links                   links.Level
	Code                    report.Code
}

func TestReportedFaultsShowFromTheirLevel(t *testing.T) {
	for _, c := range testkit.Cases[linkCase](t, "testdata/links.jsonl") {
		for i, level := range levels {
			found := mustCheck(t, c.Broken, Options{Links: level}).Problems
			assert.Equal(t, i >= slices.Index(levels, c.Links), len(found) > 0, "%s at %s", c.Fault, level)
			for _, problem := range found {
				assert.Equal(t, c.Code, problem.Code, c.Fault)
			}
			assert.Empty(t, mustCheck(t, c.Repaired, Options{Links: level}).Problems.Message(), c.Fault)
		}
	}
}

// These write small objects, each of which starts a document.

func doc(apiVersion, kind, metadata, rest string) string {
	return "---\n" + yamlObject(apiVersion, kind, metadata, rest)
}

func core(kind, metadata, rest string) string { return doc("v1", kind, metadata, rest) }

func rbac(kind, metadata, rest string) string {
	return doc("rbac.authorization.k8s.io/v1", kind, metadata, rest)
}

func workload(kind, name, labels, spec, pod string) string {
	return doc("apps/v1", kind, "name: "+name, fmt.Sprintf(
		"spec: {selector: {matchLabels: {%s}}, template: {metadata: {labels: {%[1]s}}, spec: {%s}}, %s}", labels, pod, spec))
}

func web(pod string) string { return workload("Deployment", "web", "app: web", "", pod) }

func container(fields string) string { return "containers: [{name: c, " + fields + "}]" }

func readsKey(secret, key string) string {
	return container("env: [{name: A, valueFrom: {secretKeyRef: {name: " + secret + ", key: " + key + "}}}]")
}

func secret(metadata string) string { return core("Secret", metadata, "stringData: {user: s3cr3t}") }

func service(name, spec string) string { return core("Service", "name: "+name, "spec: {"+spec+"}") }

func ingress(service, port string) string {
	return doc("networking.k8s.io/v1", "Ingress", "name: in", "spec: {defaultBackend: {service: {name: "+service+", port: {"+port+"}}}}")
}

func monitor(spec string) string {
	return doc("monitoring.coreos.com/v1", "ServiceMonitor", "name: m", "spec: {"+spec+"}")
}

func binding(role, subjects string) string {
	return rbac("RoleBinding", "name: b", "roleRef: {kind: ClusterRole, name: '"+role+"'}\nsubjects: ["+subjects+"]")
}

func autoscaler(name, target string) string {
	return doc("autoscaling/v2", "HorizontalPodAutoscaler", "name: "+name, "spec: {scaleTargetRef: {"+target+"}}")
}

func inShop(level links.Level) Options {
	return Options{Links: level, Namespace: load.Namespace{Name: "shop"}}
}

const httpPort = "ports: [{name: http, port: 80}]"

func TestLinkMessagesNameBothEnds(t *testing.T) {
	route := doc("gateway.networking.k8s.io/v1", "HTTPRoute", "name: r", "spec: {rules: [{backendRefs: [{name: web, port: 81}]}]}")
	apiService := doc("apiregistration.k8s.io/v1", "APIService", "name: v1.a.b", "spec: {group: a.b, version: v1, service: {name: web, namespace: shop}}")
	for _, c := range []struct{ a, b, code, says string }{
		{web(readsKey("db", "pass")), secret("name: db"), "missing_key", "It has user. See Secret/db, in b.yaml:2."},
		{web(readsKey("dbs", "user")), secret("name: db"), "missing_object", "Secret/db has a similar name"},
		{web(readsKey("db", "user")), secret("name: shop-db-auth"), "missing_object", "Secret/shop-db-auth has a similar name"},
		{web(readsKey("db", "user")), secret("name: db, namespace: other"), "missing_object", "Secret/other/db has that name in another namespace"},
		{web(readsKey("db", "user")), core("ConfigMap", "name: db", ""), "missing_object", "ConfigMap/db has that name"},
		{ingress("web", "name: https"), service("web", httpPort), "missing_port", "no port https. It has http (80)."},
		{route, service("web", httpPort), "missing_port", "no port 81."},
		{apiService, service("web", httpPort), "missing_port", "no port 443."},
		{binding("reader", ""), rbac("Role", "name: reader", ""), "missing_object", "Role/reader has that name"},
		{
			binding("view", "{kind: ServiceAccount, name: robot}"), core("ServiceAccount", "name: a", "") + web("serviceAccountName: a"),
			"missing_object", "ServiceAccount/a gives a pod its token",
		},
		{autoscaler("web", "kind: Deployment, name: www"), web(""), "missing_object", "Deployment/web has this autoscaler's name"},
		{service("web", "selector: {app: www}"), web(""), "selects_nothing", "miss only on app (theirs is web)"},
		{service("s", "selector: {app: web}, ports: [{port: 80, targetPort: http}]"), web(container("ports: [{name: www}]")), "missing_port", "are www."},
	} {
		found := mustCheck(t, hcl{"a.yaml": c.a, "b.yaml": c.b}, inShop(links.Likely)).Problems
		require.Equal(t, "warning "+c.code, testkit.Verdict(found), "%+v", c)
		assert.Regexp(t, `(?s)in a\.yaml:\d.*in b\.yaml:\d`, found.Message())
		assert.Contains(t, found.Message(), c.says)
		assert.NotContains(t, found.Message(), "s3cr3t")
	}
}

func TestWhatIsWrongInOneObject(t *testing.T) {
	probe := func(name string) string { return podWith(container(name + ": {httpGet: {port: http}}")) }
	for text, want := range map[string]string{
		probe("readinessProbe"): "broken undeclared_name",
		probe("startupProbe"):   "broken undeclared_name",
		probe("livenessProbe"):  "warning undeclared_name",

		autoscaler("a", "kind: DaemonSet, name: a"): "broken unscalable_target",
		app + app:                              "warning duplicate_key",
		app + "  annotations: {a: b, a: c}":    "warning duplicate_key",
		app + "data: {a: b, a: c}":             "",
		app + "  labels: {<<: {a: b}, a: c}":   "",
		service("a", "selector: {a: b, a: b}"): "warning duplicate_key",

		`{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "labels": {"a": "b", "a": "c"}}}`:      "warning duplicate_key",
		statefulSetWith("name: a", "volumeClaimTemplates: [{metadata: {name: d, labels: {chart: a-1.2.3}}}]"): "warning version_in_selector",
	} {
		assert.Equal(t, want, testkit.Verdict(mustCheck(t, text, Options{}).Problems), text)
	}
}

func documentsAsHCL(t require.TestingT, text string) (objects []any) {
	for document := range strings.SplitSeq(strings.TrimPrefix(text, "---\n"), "---\n") {
		objects = append(objects, asHCL(t, document))
	}
	return objects
}

func TestAnUnknownKeepsOnlyItsOwnLinkQuiet(t *testing.T) {
	typo := web(readsKey("dbs", "user")) + secret("name: db")
	missed := service("web", "selector: {app: www}") + web("")
	route := doc("gateway.networking.k8s.io/v1", "HTTPRoute", "name: r", "spec: <unknown>")
	for _, c := range []struct {
		level      links.Level
		text, want string
		pending    bool
	}{
		{links.Likely, typo + secret("name: <unknown>"), "", true},
		{links.Likely, typo + secret("name: dbs, namespace: <unknown>"), "", true},
		{links.Likely, typo + "---\n<unknown>", "", true},
		{links.Likely, typo + secret("name: <unknown>, namespace: other") + core("ConfigMap", "name: <unknown>", ""), "warning missing_object", true},
		{links.Likely, typo + core("Pod", "name: p", "spec: {"+container("args: [<unknown>]")+"}"), "warning missing_object", true},
		{links.Likely, missed + core("Pod", "name: p, labels: {app: <unknown>}", ""), "", true},
		{links.Likely, missed + core("Pod", "name: p, labels: {version: <unknown>}", ""), "warning selects_nothing", true},
		{links.Certain, web(readsKey("db", "<unknown>")) + secret("name: db"), "", true},
		{links.Certain, web(readsKey("db", "pass")) + core("Secret", "name: db", "data: {user: <unknown>}"), "warning missing_key", false},
		{links.Certain, web(readsKey("db", "user")) + core("Secret", "name: db", "type: <unknown>\ndata: {user: <unknown>}"), "", false},
		{links.Certain, web(readsKey("db", "pass")) + core("Secret", "name: db", "type: <unknown>\ndata: {user: a}"), "", true},
		{links.Certain, service("web", "ports: [{port: <unknown>}]"), "", false},
		{links.Certain, service("web", "ports: [{port: <unknown>}]") + ingress("web", "number: 80"), "", true},
		{links.Certain, route, "", true},
		{links.Certain, strings.Replace(route, "<unknown>", "{rules: <unknown>}", 1), "", false},
		{links.Certain, strings.Replace(route, "<unknown>", "{rules: <unknown>}", 1) + service("web", httpPort), "", true},
	} {
		result := mustCheck(t, documentsAsHCL(t, c.text), inShop(c.level))
		assert.Equal(t, c.want, testkit.Verdict(result.Problems), c.text)
		assert.Equal(t, c.pending, result.Pending, c.text)
	}
}

func TestAnUnknownRaisesNoAlarmAndChangesNoKnownResult(t *testing.T) {
	cases := testkit.Cases[linkCase](t, "testdata/links.jsonl")
	testkit.Property(t, func(t *rapid.T) {
		c := rapid.SampledFrom(cases).Draw(t, "case")
		var applied any = documentsAsHCL(t, rapid.SampledFrom([]string{c.Broken, c.Repaired}).Draw(t, "side"))
		options := inShop(rapid.SampledFrom(levels).Draw(t, "level"))
		unknown := rapid.SampledFrom(sites(applied, nil)).Draw(t, "unknown")

		atPlan, atApply := mustCheck(t, unknown.set(applied, tree.Unknown{}), options), mustCheck(t, applied, options)
		require.Subset(t, faults(atApply), faults(atPlan))
		if !atPlan.Pending {
			require.Equal(t, atApply.Problems.Message(), atPlan.Problems.Message())
		}
	})
}

func TestEveryNearMissIsFoundAmongMany(t *testing.T) {
	const count = 500
	var text strings.Builder
	for i := range count {
		text.WriteString(secret(fmt.Sprint("name: secret", i)) + service(fmt.Sprint("web-", i), fmt.Sprintf("selector: {tier: a, id: n%d, part: a}", i)) +
			workload("Deployment", fmt.Sprint("app-", i), fmt.Sprint("tier: a, id: n", i), "", readsKey(fmt.Sprint("secrt", i), "user")))
	}
	assert.Len(t, mustCheck(t, text.String(), inShop(links.Likely)).Problems, 2*count)
}
