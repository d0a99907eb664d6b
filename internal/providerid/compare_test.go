package providerid

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
)

type mismatch struct {
	A, B, Cause string
	SameMachine *bool `json:"same_machine"`
}

func mismatches(t testing.TB) []mismatch {
	return append(testkit.Cases[mismatch](t, "testdata/provider_id_mismatches.jsonl"), []mismatch{
		{"", "", "empty", nil},
		{"AWS:///z/i-1\r\n", "aws:///z/i-1", "letter_case", new(true)},
		{"gce://p/z/a/", "gce://p/z/a", "slash_count", new(true)},
		{"gce://p/a", "gce://p/z/a", "missing_zone", new(true)},
		{"i-1", "aws:///z/i-1", "missing_zone", new(true)},
		{"scaleway://" + someUUID, "scaleway://instance/fr-par-1/" + someUUID, "missing_zone", new(true)},
		{"alicloud://i-1", "alicloud://cn-beijing.i-1", "missing_region", new(true)},
		{"packet://" + someUUID, "equinixmetal://" + someUUID, "scheme_alias", new(true)},
		{"cloudstack://a", "external-cloudstack://a", "scheme_alias", new(true)},
		{"hcloud://bm-321", "hcloud://321", "same_id_other_scope", new(false)},
		{"k3s://i-1", "aws:///z/i-1", "different_writer", nil},
		{"metal3://" + someUUID, "metal3://ns/host/machine", "different_writer", nil},
		{"newcloud://a", "newcloud://b", "different_id", new(false)},
	}...)
}

func TestCompareFindsTheCause(t *testing.T) {
	for _, c := range mismatches(t) {
		got := Compare(c.A, c.B)
		assert.Equal(t, c, mismatch{c.A, c.B, got.Cause, got.SameMachine})
		assert.False(t, got.Equal)
	}
}

func FuzzCompare(f *testing.F) {
	for _, c := range mismatches(f) {
		f.Add(c.A, c.B)
		f.Add(c.B, c.B)
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		got := Compare(a, b)
		require.Equal(t, got, Compare(b, a))
		require.Equal(t, a == b && a != "", got.Equal)
		require.Equal(t, got.Equal, got.Cause == "")
	})
}
