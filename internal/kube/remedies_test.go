package kube

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/slug"
)

var remedyCall = regexp.MustCompile(`::(\w+)\((?:"(.+)", )?…(?:, \{ max_length = (\d+) \})?\)`)

// follow does to a text what a fix says, if it names a function.
func follow(t *testing.T, fix *report.Fix, text string) (made string, followed bool) {
	t.Helper()
	if fix == nil || fix.ForHCL == "" {
		return "", false
	}
	call := remedyCall.FindStringSubmatch(fix.ForHCL)
	require.NotNil(t, call, fix.ForHCL)
	switch {
	case fix == makeParts:
		parts := strings.Split(text, ".")
		for i, part := range parts {
			if part != "*" {
				parts[i] = objectName(t, call[2], "", part)
			}
		}
		return strings.Join(parts, "."), true
	case call[1] == "object_name":
		return objectName(t, call[2], call[3], text), true
	case call[1] == "label_value":
		return madeLabel(t, "key", text)["key"], true
	}
	require.Equal(t, "labels", call[1])
	for key := range madeLabel(t, text, "") {
		made = key
	}
	return made, true
}

func objectName(t *testing.T, kind, maxLength, text string) string {
	t.Helper()
	rule, err := slug.RuleFor(kind)
	require.NoError(t, err, kind)
	limit, _ := strconv.Atoi(maxLength) // 0 is no limit.
	namer, err := slug.NewNamer(rule, slug.Options{MaxLength: limit})
	require.NoError(t, err, kind)
	name, err := namer.Name(text)
	require.NoError(t, err, kind)
	return name
}

func madeLabel(t *testing.T, key, value string) map[string]string {
	t.Helper()
	labeler, err := slug.NewLabeler(slug.LabelOptions{})
	require.NoError(t, err)
	made, err := labeler.Labels(map[string]string{key: value})
	require.NoError(t, err)
	return made
}

func TestFollowingARemedyMendsTheName(t *testing.T) {
	rules := map[string]Rule{
		"DNS-1035 label": DNS1035Label, "path segment": PathSegment, "namespace": NamespaceName, "driver": DriverName,
		"host": Hostname, "pod's host": PodHostname, "Ingress host": IngressHost, "Flux release": FluxReleaseName,
		"indexed Job": Job{Indexes: 1000}.JobName("Job"), "indexed CronJob": Job{Indexes: 1000}.CronJobName("CronJob"),
		"manual Job": Job{ManualSelector: true}.JobName("Job"), "generated name": statefulSet("StatefulSet").OnGeneratedName,
		"shards": PrometheusName(11), "agent's shards": PrometheusAgentName(2, false), "agent's DaemonSet": PrometheusAgentName(0, true),
		"Helm Application": ApplicationName(true), "plain Application": ApplicationName(false), "named autoscaler": ScaledObjectName(true),
		// An Ingress names a Service's port by the rule of a container's.
		"port of an Ingress's Service": func(name string, version Version) report.Report {
			return append(ServicePort(name, version), ContainerPort(name, version)...)
		},
	}
	for _, kind := range slices.Concat(BuiltInKinds, FieldKinds, []Kind{KindOf("example.com", "Widget")}) {
		rules[kind.ID()] = kind.Rule
	}
	for _, kind := range operatorKinds {
		rules[kind.id] = kind.check
	}
	texts := []string{
		"", "1a", "a.b", "Ab", "a-", "..", "no", "system-a", "a/b/", "A.b/c", "pat@example.com", "Иван Петров", "a_b.example.com", "a:b",
		long(70) + ".example.com", "*." + long(70) + ".com", "@" + long(70), long(241) + "." + long(5), strings.Repeat("a.", 130) + "a",
	}
	for _, length := range []int{16, 34, 37, 41, 46, 48, 51, 53, 55, 61, 63, 64, 243, 254} {
		texts = append(texts, long(length))
	}

	followed := 0
	for name, rule := range rules {
		for _, text := range texts {
			for _, version := range []Version{OldestVersion, NewestVersion} {
				for _, problem := range rule(text, version) {
					if made, ok := follow(t, problem.Fix, text); ok {
						followed++
						assert.Empty(t, rule(made, version).Message(), "%s: %q became %q", name, text, made)
					}
				}
			}
		}
	}
	assert.Greater(t, followed, 20*len(rules))
}
