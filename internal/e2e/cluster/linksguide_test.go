package cluster

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

func TestTheLinksGuideStopsATypoAndPassesAtStrict(t *testing.T) {
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			const password = "correct-horse"
			cluster := start(t, defaultServer, nil)
			w := example(t, cli, "guides/links", cluster)
			w.Env = append(w.Env, "TF_VAR_password="+password)
			original := fileOf(t, w, "main.tf")
			failure := func(replacements ...string) string {
				require.NoError(t, w.Write("main.tf", strings.NewReplacer(replacements...).Replace(original)))
				_, err := w.Run("plan")
				require.Error(t, err, "the very first plan must find the problem")
				assert.NotContains(t, err.Error(), password)
				return harness.OneLine(err.Error())
			}

			assert.Contains(t, failure(`worker = "shop-db"`, `worker = "shop-bd"`, `links    = "strict"`, ""), harness.OneLine(fileOf(t, w, "error.txt")))
			assert.Contains(t, failure(`"Secret/registry-login"`, ""), `add "Secret/default/registry-login" to the option external`)
			assert.Regexp(t, `missing_key.*Its keys are: passwd`, failure("{ password =", "{ passwd ="))

			require.NoError(t, w.Write("main.tf", original))
			w.Must(t, "apply", "-auto-approve")
			w.Must(t, "plan", "-detailed-exitcode")

			var deployment appsv1.Deployment
			require.NoError(t, cluster.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: "worker"}, &deployment))
			reference := deployment.Spec.Template.Spec.Containers[0].Env[0].ValueFrom.SecretKeyRef
			var secret corev1.Secret
			require.NoError(t, cluster.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: reference.Name}, &secret))
			assert.Equal(t, password, string(secret.Data[reference.Key]))
		})
	}
}
