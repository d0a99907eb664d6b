package providerid

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFindingsSayWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		id       string
		expected Cloud
		want     string
	}{
		{azure("S3CR3T", "virtualMachines/vm"), "", "resource_group has upper-case letters, and the cloud's controller writes it in lower case"},
		{"vsphere://" + strings.ToUpper(someUUID), "", "instance_id has upper-case letters"},
		{azure("rg", "virtualMachineScaleSets/s3cr3t/virtualMachines/s3cr3t_3"), "", "has a name before its number"},
		{someUUID, "exoscale", "has no scheme, and the cloud's controller writes exoscale://<instance_id>"},
		{"hcloud://s3cr3t", "", "Its instance_id must be a decimal number."},
		{"hcloud://s3cr3t", "hetzner", "Its instance_id must be a decimal number."},
		{"kind://s3cr3t/a/b", "", "Its runtime must be docker, podman or nerdctl."},
		{"aws://s3cr3t/i-1", "", `wrong number of slashes where "aws:///" belongs`},
		{"AWS:///s3cr3t/i-1", "", `wrong letter case where "aws:///" belongs`},
		{strings.ToLower(azure("s3cr3t", "virtualMachines/vm")), "", `wrong letter case where "/resourceGroups/" belongs`},
		{"gcp://s3cr3t/z/a", "gce", `Did you mean "gce://"`},
	} {
		found := Parse(c.id, c.expected).Problems
		require.Len(t, found, 1, c.id)
		assert.Contains(t, found[0].Finding, c.want)
		assert.NotNil(t, found[0].Fix, c.id)
		assert.NotContains(t, strings.ToLower(found.Message()), "s3cr3t")
	}
}

func TestTrimspaceIsAdvisedOnlyWhereItHelps(t *testing.T) {
	for id, helps := range map[string]bool{" k3s://a\r\n": true, "\ufeffk3s://a": false, "k3s://a b\n": false} {
		assert.Equal(t, helps, strings.Contains(Parse(id, "").Problems.Message(), "trimspace"), "%q", id)
	}
}

func TestAnUnknownCloudPointsToTheOneThatWasMeant(t *testing.T) {
	meant := map[string]string{"AWS": "aws", "asw": "aws", "gcp": "gce", "hcloud://": "hetzner", "hetzer": "hetzner", "": "", "mainframe": ""}
	for _, f := range Forms {
		if f.scheme() != "" && f.scheme() != f.Cloud {
			meant[f.scheme()] = f.Cloud
		}
	}
	for name, want := range meant {
		_, err := ParseCloud(name)
		require.ErrorContains(t, err, "must be one of alibaba, aws, azure, ")
		_, suggestion, _ := strings.Cut(err.Error(), "did you mean ")
		assert.Equal(t, want, strings.Trim(suggestion, `"?)`), name)
	}
}
