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

func TestTheGuideFindsATypoBetweenASecretAndAChart(t *testing.T) {
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			const password = "correct-horse"
			cluster := start(t, defaultServer, nil)
			w := example(t, cli, "guides/links", cluster)
			w.Env = append(w.Env, "TF_VAR_password="+password)
			failure := func() string {
				_, err := w.Run("plan")
				require.Error(t, err, "the very first plan must find the fault")
				assert.NotContains(t, err.Error(), password)
				return harness.OneLine(err.Error())
			}

			assert.Contains(t, failure(), harness.OneLine(fileOf(t, w, "error.txt")))

			repaired := strings.ReplaceAll(fileOf(t, w, "main.tf"), "shop-databse", "shop-database")
			require.NoError(t, w.Write("main.tf", strings.ReplaceAll(repaired, "{ password =", "{ passwd =")))
			assert.Regexp(t, `missing_key.*It has passwd`, failure())

			require.NoError(t, w.Write("main.tf", repaired))
			w.Must(t, "apply", "-auto-approve")
			w.Must(t, "plan", "-detailed-exitcode")

			var deployment appsv1.Deployment
			require.NoError(t, cluster.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: "shop"}, &deployment))
			reference := deployment.Spec.Template.Spec.Containers[0].Env[0].ValueFrom.SecretKeyRef
			var secret corev1.Secret
			require.NoError(t, cluster.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: reference.Name}, &secret))
			assert.Equal(t, password, string(secret.Data[reference.Key]))
		})
	}
}
