package examples

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

func TestTheSpreadsheetRecipeKeepsUsernamesExact(t *testing.T) {
	const want = `{"007": "Alice@Example.com", "2": "CN=Bob,OU=Web", "3": "a;b\u200cc"}`
	exports := map[string]string{
		"commas":     "id,username\n007,Alice@Example.com\n2,\"CN=Bob,OU=Web\"\n3,a;b\u200cc\n",
		"semicolons": "\ufeff\"ID\";Username \r\n007; Alice@Example.com\u00a0\r\n;\r\n\r\n2;CN=Bob,OU=Web\u200b\r\n3;\"a;b\u200cc\"\r\n",
		"tabs":       "Username\tID\rAlice@Example.com\t007\r  \rCN=Bob,OU=Web\t2\ra;b\u200cc\t3",
	}
	for _, cli := range harness.CLIs {
		w := harness.Example(t, cli, "guides/users-csv")
		require.NoError(t, w.Init())
		for name, export := range exports {
			require.NoError(t, w.Write("users.csv", export))
			w.Must(t, "apply", "-auto-approve")
			assert.JSONEq(t, want, w.Must(t, "output", "-json", "users"), "%s with %s", cli, name)
		}

		for export, message := range map[string]string{"id;username\n1;alice\n1;bob\n": "Duplicate object key", "id;username\n": "has no users"} {
			require.NoError(t, w.Write("users.csv", export))
			_, err := w.Run("plan")
			assert.ErrorContains(t, err, message, cli)
		}
	}
}
