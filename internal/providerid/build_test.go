package providerid

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
)

func TestEveryFormRoundTrips(t *testing.T) {
	for _, f := range Forms {
		t.Run(f.Cloud+"/"+f.Kind, func(t *testing.T) {
			testkit.Property(t, func(t *rapid.T) {
				parts, want := map[string]string{}, map[string]string{}
				for _, p := range f.parts {
					require.NotEmpty(t, p.pattern, "the template names an unknown shape")
					printable := strings.NewReplacer(`[^/]+`, `[\w.-]{1,20}`, `[^/.]+`, `[\w-]{1,20}`, `.+`, `[\w/.]{0,20}\w`).Replace(p.pattern)
					parts[p.name] = rapid.StringMatching(printable).Filter(p.takes).Draw(t, p.name)
					want[p.name] = p.spell(parts[p.name])
				}
				built, err := Build(Cloud(f.Cloud), f.Kind, parts)
				require.NoError(t, err)

				id := Parse(built, Cloud(f.Cloud))
				id.Parts[instanceID] = id.InstanceID
				require.Empty(t, id.Problems)
				require.Equal(t, f.Kind, id.Kind)
				require.Equal(t, want, id.Parts)
			})
		})
	}
}

type parts = map[string]string

func TestBuildChoosesTheFirstFormWithTheParts(t *testing.T) {
	for _, c := range []struct {
		cloud Cloud
		parts parts
		want  string
	}{
		{"aws", parts{"zone": "z", instanceID: "i-1"}, "aws:///z/i-1"},
		{"aws", parts{instanceID: "i-1"}, "aws:////i-1"},
		{"alibaba", parts{"region": "cn-beijing", instanceID: "i-1"}, "cn-beijing.i-1"},
		{"azure", parts{"subscription": "s", "resource_group": "My-RG", instanceID: "VM"}, azure("my-rg", "virtualMachines/VM")},
		{"vsphere", parts{instanceID: strings.ToUpper(someUUID)}, "vsphere://" + someUUID},
	} {
		got, err := Build(c.cloud, "", c.parts)
		testkit.Expect(t, &c.want, got, err, c)
	}
}

func TestBuildErrorsListTheParts(t *testing.T) {
	for _, c := range []struct {
		cloud Cloud
		kind  string
		parts parts
		want  string
	}{
		{"gce", "", parts{"zone": "z", instanceID: "i"}, `parts["project"] is missing: the parts are project, zone, instance_id`},
		{"aws", "ec2", parts{"zome": "z", instanceID: "i-1"}, `parts["zome"] is unknown (did you mean "zone"?): the parts are zone, instance_id`},
		{"aws", "", parts{"zone": "z", instanceID: "vol-1"}, `parts["instance_id"] must be an id that starts with "i-": the parts are zone`},
		{"aws", "", parts{"zone": "a/b", instanceID: "i-1"}, `parts["zone"] must be text with no slash`},
		{"aws", "", parts{"zone": "z", instanceID: "i-1\n"}, `parts["instance_id"] holds white space`},
		{"aws", "", parts{"zone": "z"}, `give exactly zone, instance_id (kind "ec2") or instance_id (kind "ec2_no_zone")`},
		{"aws", "fargat", nil, `(did you mean "fargate"?)`},
		{"k3s", "", parts{instanceID: strings.Repeat("a", 507)}, "513 characters"},
	} {
		_, err := Build(c.cloud, c.kind, c.parts)
		assert.ErrorContains(t, err, c.want)
	}
}
