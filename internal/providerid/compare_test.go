package providerid

import (
	"strings"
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
		{"aws://z/i-1", "aws:////i-1", "missing_zone", new(true)},

		// An id that is unique across scopes, and one that is not.
		{"aws:///us-east-1/" + someEC2, "aws:///us-east-1a/" + someEC2, "same_id_other_scope", new(true)},
		{"aws://us-east-1/x/" + someEC2, "aws:///us-east-1a/" + someEC2, "same_id_other_scope", new(true)},
		{"openstack://one/" + someUUID, "openstack://two/" + someUUID, "same_id_other_scope", new(true)},
		{"scaleway://instance/a/" + someUUID, "scaleway://instance/b/" + someUUID, "same_id_other_scope", new(true)},
		{"newcloud://a/" + someUUID, "newcloud://b/" + someUUID, "same_id_other_scope", new(true)},
		{"alicloud://cn-beijing/i-1", "cn-beijing.i-1", "same_id_other_scope", new(true)},
		{"qcloud:///100003/ins-1", "tencentcloud:///ap-guangzhou-3/ins-1", "same_id_other_scope", new(true)},
		{"maas:///a/4y3h7n", "maas:///b/4y3h7n", "same_id_other_scope", new(true)},
		{"gce://p/a/" + someEC2, "gce://p/b/" + someEC2, "same_id_other_scope", new(false)},
		{azure("a", "virtualMachines/"+someUUID), azure("b", "virtualMachines/"+someUUID), "same_id_other_scope", new(false)},
		{"proxmox://a/100", "proxmox://b/100", "same_id_other_scope", new(false)},
		{"aws:///z/a/fargate-192.0.2.1", "aws:///z/b/fargate-192.0.2.1", "same_id_other_scope", new(false)},

		// Two spellings of a number.
		{inSet("ss", "ss_3"), inSet("ss", "3"), "scheme_alias", new(true)},
		{strings.ToLower(inSet("ss", "ss_0")), inSet("SS", "0"), "scheme_alias", new(true)},
		{"hcloud://007", "hcloud://7", "scheme_alias", new(true)},
		{inSet("ss", "other_3"), inSet("ss", "3"), "different_id", new(false)},
		{inSet("a", "a_3"), inSet("b", "3"), "different_id", new(false)},
		{"k3s://007", "k3s://7", "different_id", new(false)},

		// A long form and its short one.
		{inSet("ss", "ss_1a2b3c4d"), azure("rg", "virtualMachines/ss_1a2b3c4d"), "scheme_alias", new(true)},
		{inSet("ss", "ss_12345678"), azure("RG", "virtualMachines/ss_12345678"), "scheme_alias", new(true)},
		{inSet("ss", "worker"), azure("rg", "virtualMachines/worker"), "scheme_alias", new(true)},
		{"aws:///z/a/fargate-192.0.2.1", "aws:///z/fargate-192.0.2.1", "scheme_alias", new(true)},
		{inSet("ss", "ss_1a2b3c4d"), azure("other", "virtualMachines/ss_1a2b3c4d"), "same_id_other_scope", new(false)},
		{inSet("ss", "3"), azure("rg", "virtualMachines/3"), "same_id_other_scope", new(false)},
	}...)
}

func inSet(set, vm string) string {
	return azure("rg", "virtualMachineScaleSets/"+set+"/virtualMachines/"+vm)
}

func TestTwoFormsOfOneCloudBlameNoOtherController(t *testing.T) {
	for a, b := range map[string]string{
		"metal3://ns/host/machine": "metal3://" + someUUID,
		"metal3://ns/host":         "metal3://" + someUUID,
		"proxmox://cluster/100":    "proxmox://" + someUUID,
		"tinkerbell://ns/a":        "tinkerbell://a",
		"ibmpowervs://r/z/w/a":     "ibmpowervs://cluster/b",
	} {
		got := Compare(a, b)
		assert.Nil(t, got.SameMachine, a)
		assert.Equal(t, got, Compare(b, a))
		for _, message := range []string{got.Message(), Match(fleet{"m": a}, fleet{"n": b}).Problems.Message()} {
			assert.Contains(t, message, "two forms of one cloud")
			assert.Contains(t, message, read(b).form.Template())
			assert.NotContains(t, message, "controller")
		}
	}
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
