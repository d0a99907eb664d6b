package providerid

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
)

const someEC2 = "i-0123456789abcdef0"

func inSubscription(subscription, id string) string {
	return strings.Replace(id, "/s/", "/"+subscription+"/", 1)
}

func TestStrictTakesWhatCloudsWrite(t *testing.T) {
	for _, c := range testkit.Cases[formCase](t, "testdata/provider_id_forms.jsonl") {
		assert.Equal(t, Parse(c.ProviderID, Cloud(c.Cloud)), ParseStrictly(c.ProviderID, Cloud(c.Cloud)))
		assert.Equal(t, c.Inferable, ParseStrictly(c.ProviderID, "").Problems.Valid(), c.ProviderID)
	}
	for _, zone := range []string{"us-east-1a", "us-gov-west-1a", "eusc-de-east-1a", "us-west-2-lax-1a", "us-east-1-wl1-bos-wlz-1"} {
		assert.Empty(t, ParseStrictly("aws:///"+zone+"/i-0123abcd", "").Problems, zone)
	}
}

func TestStrictRefusesMalformedIDsWithoutBeingToldTheCloud(t *testing.T) {
	for _, c := range testkit.Cases[formCase](t, "testdata/provider_id_malformed.jsonl") {
		assert.False(t, ParseStrictly(c.ProviderID, "").Problems.Valid(), c.ProviderID)
	}
}

func TestStrictCatchesWhatIsValidByDefault(t *testing.T) {
	const scheme, form, part = "broken unknown_scheme", "broken unknown_form", "broken malformed_part"
	for _, c := range []struct{ id, verdict, says string }{
		{"hello", scheme, "without one. The page of provider_id_parse lists the forms"},
		{"newcloud://a", scheme, "no known cloud. The page of"},
		{"asw:///us-east-1a/" + someEC2, scheme, `Did you mean "aws://"`},
		{"gcp://p/z/a", scheme, `Did you mean "gce://"`},
		{"aks:///a", scheme, `Did you mean "azure://"`},
		{"hetzner://1", scheme, `Did you mean "hcloud://"`},
		{"alibaba://cn-beijing.i-1", scheme, `Did you mean "alicloud://"`},
		{"aws:/us-east-1a/" + someEC2, scheme, `wrong number of slashes where "aws:///" belongs`},
		{"aws///us-east-1a/" + someEC2, scheme, `Did you mean "aws://"`},
		{"hcloud://abc", form, "must be a decimal number"},
		{"aws:///us-east-1/i-XYZ", part + ", " + part, "8 or 17 lower-case hex digits"},
		{"aws:///us-east-1/" + someEC2, part, "not its region"},
		{"aws:///us-east-1-a/" + someEC2, part, "zone must be"},
		{"aws:///use1-az1/" + someEC2, part, "zone must be"},
		{"aws:///us-east-1/x/fargate-192.0.2.1", part, "zone must be"},
		{"aws:////" + someEC2 + "0", part, "8 or 17"},
		{"i-0123ABCD", part, "8 or 17"},
		{"gce://p/us-central1-a/1234567890", part, "not its numeric instance_id"},
		{azure("rg", "virtualMachines/vm"), part, "subscription must be a UUID"},
		{inSubscription(strings.ToUpper(someUUID), azure("rg", "virtualMachines/vm")), part, "in lower case"},
		{inSubscription(someUUID, azure("RG", "virtualMachines/vm")), "broken written_differently", "has upper-case letters"},
	} {
		assert.True(t, Parse(c.id, "").Problems.Valid(), c.id)
		found := ParseStrictly(c.id, "").Problems
		assert.Equal(t, c.verdict, testkit.Verdict(found), c.id)
		assert.Contains(t, found.Message(), c.says, c.id)
	}
}

func FuzzStrict(f *testing.F) {
	for _, c := range testkit.Cases[formCase](f, "testdata/provider_id_malformed.jsonl") {
		f.Add(c.ProviderID)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lenient, strict := Parse(text, ""), ParseStrictly(text, "")
		require.False(t, strict.Problems.Has(report.Warning))
		require.True(t, !strict.Problems.Valid() || lenient.Recognized && len(lenient.Problems) == 0)
		for _, problem := range append(lenient.Problems, strict.Problems...) {
			require.NotNil(t, problem.Fix, problem.Finding)
		}
		lenient.Problems, strict.Problems = nil, nil
		require.Equal(t, lenient, strict)
	})
}
