package cluster

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
)

func TestUnknownKindAgreesWithWhatEachServerServes(t *testing.T) {
	everything := map[string]string{"runtime-config": "api/all=true", "feature-gates": "AllAlpha=true,AllBeta=true"}
	servedEarlier := map[string]bool{}
	for _, binary := range []string{"1.30.3", "1.31.4", "1.32.3", "1.33.4", defaultServer} {
		t.Run(binary, func(t *testing.T) {
			version, err := kube.ParseVersion(binary)
			require.NoError(t, err)
			config, err := clientcmd.BuildConfigFromFlags("", start(t, binary, everything).Kubeconfig)
			require.NoError(t, err)
			_, lists, err := discovery.NewDiscoveryClientForConfigOrDie(config).ServerGroupsAndResources()
			require.NoError(t, err)

			served := map[string]bool{}
			for _, list := range lists {
				group := list.GroupVersion[:max(strings.Index(list.GroupVersion, "/"), 0)]
				for _, resource := range list.APIResources {
					if slices.Contains(resource.Verbs, "create") && !strings.Contains(resource.Name, "/") && resource.Kind != "Binding" {
						served[list.GroupVersion+" "+resource.Kind] = true
						found := kube.KindOf(group, resource.Kind).CheckType(list.GroupVersion, resource.Kind, version)
						assert.Empty(t, found.Message(), "%s %s", list.GroupVersion, resource.Kind)
					}
				}
			}
			for typeMeta := range servedEarlier {
				apiVersion, kind, _ := strings.Cut(typeMeta, " ")
				found := kube.KindOf(kube.GroupOf(apiVersion), kind).CheckType(apiVersion, kind, version)
				assert.Equal(t, served[typeMeta], len(found) == 0, "%s must be reported once it is removed", typeMeta)
			}
			maps.Copy(servedEarlier, served)
			for _, kind := range kube.BuiltInKinds {
				assert.Equal(t, version >= kind.Since, served[kind.APIVersion()+" "+kind.Name], kind.ID())
			}
		})
	}
}
