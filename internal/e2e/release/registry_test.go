package release

import (
	"bytes"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

// withRegistry serves a release over the provider registry protocol. It returns the demo, configured to use this registry
// instead of the two public ones.
func withRegistry(t *testing.T, cli string, r release) *harness.Workspace {
	type object = map[string]any
	encode := func(value object) []byte {
		encoded, err := json.Marshal(value)
		require.NoError(t, err)
		return encoded
	}
	firstField, _, _ := bytes.Cut(r.sums, []byte(" "))

	const provider = "/providers/k8sname/k8sname/"
	mux := http.NewServeMux()
	for path, content := range map[string][]byte{
		"/" + archive: r.archive, "/" + sums: r.sums, "/" + sums + ".sig": r.signature,
		provider + "versions": encode(object{"versions": []object{{
			"version": version, "protocols": []string{"6.0"}, "platforms": []object{{"os": runtime.GOOS, "arch": runtime.GOARCH}},
		}}}),
		provider + version + "/download/" + runtime.GOOS + "/" + runtime.GOARCH: encode(object{
			"protocols": []string{"6.0"}, "os": runtime.GOOS, "arch": runtime.GOARCH,
			"filename": archive, "download_url": "/" + archive, "shasum": string(firstField),
			"shasums_url": "/" + sums, "shasums_signature_url": "/" + sums + ".sig",
			"signing_keys": object{"gpg_public_keys": []object{{"key_id": r.keyID, "ascii_armor": r.publicKey}}},
		}),
	} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) })
	}
	server := httptest.NewTLSServer(mux)
	t.Cleanup(server.Close)

	w := harness.Example(t, cli, "demo")
	const host = "host %q {\n  services = { \"providers.v1\" = \"%s/providers/\" }\n}\n"
	require.NoError(t, w.Write("hosts.tfrc", fmt.Sprintf(host+host, "registry.terraform.io", server.URL, "registry.opentofu.org", server.URL)))
	require.NoError(t, w.Write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))))
	w.Env = append(w.Env, "TF_CLI_CONFIG_FILE="+filepath.Join(w.Dir, "hosts.tfrc"), "SSL_CERT_FILE="+filepath.Join(w.Dir, "ca.pem"))
	return w
}
