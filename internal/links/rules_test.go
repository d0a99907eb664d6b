package links_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/k8sname/terraform-provider-k8sname/internal/links"
)

var levels = []links.Level{links.Certain, links.Likely, links.Complete}

// A ruleCase is an input with one problem, and the change that fixes it.
type ruleCase struct {
	// level is the first that reports the problem.
	level         links.Level
	verdict, says string
	input         string
	from, to      string
}

func (c ruleCase) fixed() string { return strings.ReplaceAll(c.input, c.from, c.to) }

const (
	missingObject  = "warning missing_object"
	missingKey     = "warning missing_key"
	missingPort    = "warning missing_port"
	selectsNothing = "warning selects_nothing"
)

var (
	labelled = core("Service", "name: s, namespace: shop, labels: {tier: front}", "spec: {"+httpPort+"}")
	toHTTP   = service("s", "selector: {app: web}, ports: [{port: 80, targetPort: http}]")
)

// monitorOf names a port that the Service "labelled" lacks, so it has a problem only if it selects that Service.
func monitorOf(selection string) string {
	return labelled + monitor(selection+", endpoints: [{port: metrics}]")
}

var ruleCases = map[string]ruleCase{
	"a key":               {links.Certain, missingKey, "user", web(readsKey("db", "pass")) + secret("name: db"), "key: pass", "key: user"},
	"a key of binaryData": {links.Certain, missingKey, "logo", web(mounts("configMap: {name: conf, items: [{key: icon}]}")) + core("ConfigMap", "name: conf", "binaryData: {logo: YQ==}"), "key: icon", "key: logo"},
	"a CronJob's pod": {
		links.Certain, missingKey, "jobTemplate",
		custom("CronJob.batch", "j", "jobTemplate: {spec: {template: {spec: {"+readsKey("db", "pass")+"}}}}") + secret("name: db"), "key: pass", "key: user",
	},
	"a CronJob's labels": {
		links.Complete, selectsNothing, "",
		custom("CronJob.batch", "j", "jobTemplate: {spec: {template: {metadata: {labels: {job: backup}}}}}") + service("s", "selector: {job: report}"), "report", "backup",
	},

	"an Ingress's port":    {links.Certain, missingPort, "http (80)", ingress("web", "name: admin") + service("web", httpPort), "admin", "http"},
	"a route's port":       {links.Certain, missingPort, "no port 81", route("name: web, port: 81") + service("web", httpPort), "81", "80"},
	"another kind's port":  {links.Certain, missingPort, "", route("kind: Service, name: web, port: 81") + service("web", httpPort), "kind: Service,", "kind: Backend,"},
	"another group's port": {links.Certain, missingPort, "", route("group: '', name: web, port: 81") + service("web", httpPort), "''", "example.com"},
	"an APIService's default port": {
		links.Certain, missingPort, "no port 443",
		custom("APIService.apiregistration.k8s.io", "v1.a.b", "group: a.b, version: v1, service: {name: web, namespace: shop}") + service("web", httpPort), "80", "443",
	},
	"a target port":    {links.Certain, missingPort, "www", toHTTP + web(container("ports: [{name: www}]")), "www", "http"},
	"a sidecar's port": {links.Certain, missingPort, "", toHTTP + web("initContainers: [{name: i, restartPolicy: Always, ports: [{name: www}]}]"), "www", "http"},

	"a monitor's In":           {links.Certain, missingPort, "", monitorOf("selector: {matchExpressions: [{key: tier, operator: In, values: [front]}]}"), "metrics", "http"},
	"a monitor's NotIn":        {links.Certain, missingPort, "", monitorOf("selector: {matchExpressions: [{key: tier, operator: NotIn, values: [back]}]}"), "metrics", "http"},
	"a monitor's Exists":       {links.Certain, missingPort, "", monitorOf("selector: {matchExpressions: [{key: tier, operator: Exists}]}"), "metrics", "http"},
	"a monitor's DoesNotExist": {links.Certain, missingPort, "", monitorOf("selector: {matchExpressions: [{key: zone, operator: DoesNotExist}]}"), "metrics", "http"},
	"a Service that a monitor leaves out": {
		links.Certain, missingPort, "",
		monitorOf("selector: {matchExpressions: [{key: tier, operator: NotIn, values: [back]}]}") +
			core("Service", "name: other, labels: {tier: back}", "spec: {ports: [{name: metrics, port: 80}]}"), "[back]", "[edge]",
	},
	"a monitor's matchNames": {
		links.Certain, missingPort, "", strings.Replace(monitorOf("namespaceSelector: {matchNames: [default]}"), "shop", "default", 1), "metrics", "http",
	},
	"a monitor of any namespace": {
		links.Certain, missingPort, "", strings.Replace(monitorOf("namespaceSelector: {any: true}"), "shop", "default", 1), "metrics", "http",
	},

	"two releases": {
		links.Certain, "warning selects_two_releases", "label release",
		service("s", "selector: {app: web}") + workload("Deployment", "a", "app: web, release: a", "", "") + workload("Deployment", "b", "app: web, release: b", "", ""),
		"selector: {app: web}", "selector: {app: web, release: a}",
	},
	"a version in a selector": {links.Certain, "warning version_in_selector", "", workload("Deployment", "web", "chart: web-1.2.3", "", ""), "-1.2.3", ""},
	"an autoscaled DaemonSet": {
		links.Certain, "broken unscalable_target", "", autoscaler("a", "kind: DaemonSet, name: web") + workload("DaemonSet", "web", "a: b", "", ""), "DaemonSet", "Deployment",
	},
	"two objects of one name": {links.Certain, "broken duplicate_object", "", secret("name: db") + secret("name: db, namespace: shop"), "namespace: shop", "namespace: default"},

	"a similar name":       {links.Likely, missingObject, "Secret/shop-db-auth", web(readsKey("db", "user")) + secret("name: shop-db-auth"), "shop-db-auth", "db"},
	"a shorter name":       {links.Likely, missingObject, "Secret/db", web(readsKey("shop-db-auth", "user")) + secret("name: db"), "shop-db-auth", "db"},
	"another number":       {links.Likely, missingObject, "Secret/db1", web(readsKey("db2", "user")) + secret("name: db1"), "db2", "db1"},
	"another namespace":    {links.Likely, missingObject, "Secret/default/db", web(readsKey("db", "user")) + secret("name: db, namespace: default"), "default", "shop"},
	"a related kind":       {links.Likely, missingObject, "ConfigMap/db", web(readsKey("db", "user")) + core("ConfigMap", "name: db", "data: {user: a}"), "kind: ConfigMap", "kind: Secret"},
	"a longer backend":     {links.Likely, missingObject, "Service/web-http", ingress("web", "number: 80") + service("web-http", httpPort), "web-http", "web"},
	"a Role of that name":  {links.Likely, missingObject, "Role/reader", binding("reader", "") + rbac("Role", "name: reader", ""), "kind: Role\n", "kind: ClusterRole\n"},
	"an account's labels":  {links.Likely, missingObject, "ServiceAccount/b", web("serviceAccountName: shop") + account("b, labels: {app: web}"), "Name: shop", "Name: b"},
	"an account's name":    {links.Likely, missingObject, "ServiceAccount/web", web("serviceAccountName: shop") + account("web"), "Name: shop", "Name: web"},
	"an unbound account":   {links.Likely, missingObject, "ServiceAccount/a", binding("view", "{kind: ServiceAccount, name: robot}") + account("a") + web("serviceAccountName: a"), "robot", "a"},
	"an autoscaler's name": {links.Likely, missingObject, "Deployment/web", autoscaler("web", "kind: Deployment, name: front") + web(""), "front", "web"},
	"KEDA's target":        {links.Likely, missingObject, "Deployment/web", custom("ScaledObject.keda.sh", "web", "scaleTargetRef: {name: front}") + web(""), "front", "web"},
	"a Service's name":     {links.Likely, selectsNothing, "Deployment/web", service("web", "selector: {app: www}") + web(""), "www", "web"},
	"one label too many":   {links.Likely, selectsNothing, "tier", service("s", "selector: {app: web, tier: front}") + web(""), ", tier: front", ""},

	"an absent Secret": {links.Complete, missingObject, "", web(readsKey("payments", "user")) + secret("name: db"), "payments", "db"},
	"a ClusterRole in any namespace": {
		links.Complete, missingObject, "", binding("writer", "") + rbac("ClusterRole", "name: reader, namespace: other", ""), "writer", "reader",
	},
	"a ClusterRole's rules": {
		links.Complete, missingObject, "", web(readsKey("db", "user")) + strings.Replace(role("get", "secrets"), "Role", "ClusterRole", 1), "[get]", "[create]",
	},
	"an absent serviceName": {
		links.Complete, missingObject, "Service/peers",
		service("peers", "clusterIP: None, selector: {app: web}") + workload("StatefulSet", "web", "app: web", "serviceName: other", ""), "other", "peers",
	},
	"an ordinary serviceName": {
		links.Complete, "warning not_headless", "Service/peers",
		service("peers", "clusterIP: None, selector: {app: web}") + service("other", "") + workload("StatefulSet", "web", "app: web", "serviceName: other", ""),
		"serviceName: other", "serviceName: peers",
	},
}

func TestEachRuleStartsAtItsLevel(t *testing.T) {
	for name, c := range ruleCases {
		t.Run(name, func(t *testing.T) {
			for i, level := range levels {
				problems := check(t, c.input, inShop(level)).Problems
				if i < slices.Index(levels, c.level) {
					assert.Empty(t, problems.Message(), level)
					continue
				}
				assert.Equal(t, c.verdict, verdict(t, c.input, level), level)
				assert.Contains(t, problems.Message(), c.says, level)
				assert.NotContains(t, problems.Message(), "s3cr3t", level)
			}
			assert.Empty(t, check(t, c.fixed(), inShop(links.Complete)).Problems.Message())
		})
	}
}

func TestEveryNearMissIsFoundAmongMany(t *testing.T) {
	const count = 500
	var text strings.Builder
	for i := range count {
		text.WriteString(secret(fmt.Sprint("name: secret", i)) + service(fmt.Sprint("web-", i), fmt.Sprintf("selector: {tier: a, id: n%d, part: a}", i)) +
			workload("Deployment", fmt.Sprint("app-", i), fmt.Sprint("tier: a, id: n", i), "", readsKey(fmt.Sprint("secrt", i), "user")))
	}
	assert.Len(t, check(t, text.String(), inShop(links.Likely)).Problems, 2*count)
}

func TestAServiceIsCheckedAgainstManyWorkloads(t *testing.T) {
	text := toHTTP
	for i := range 50 {
		text += workload("Deployment", fmt.Sprint("web-", i), "app: web", "", "")
	}
	assert.Equal(t, missingPort, verdict(t, text, links.Certain))
}
