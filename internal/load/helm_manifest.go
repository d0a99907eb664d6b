package load

import (
	"crypto/sha3"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// With experiments = { manifest = true }, the helm provider puts a release's objects in the attribute "manifest", as a
// JSON map. It leaves out hooks and crds/, and hashes the values of a Secret's data, which no check reads.

// manifest is unknown if any argument is. Version 3.1 of the provider misses an unknown item of "values", and plans a
// manifest that it rendered without that item.
func (r *helmRelease) manifest() tree.Node {
	manifest := r.attributes.Get("manifest")
	isUnknown := func(name string) bool {
		// The version is unknown on every first plan that does not set one.
		return name != "version" && !isFullyKnown(r.attributes.Get(name).Value)
	}
	if manifest.Text() != "" && (!r.document.release.isKnown() || slices.ContainsFunc(chartArguments, isUnknown)) {
		manifest.Value = tree.Unknown{}
	}
	return manifest
}

// readManifest adds the objects of the release's manifest to its document.
func (g *gatherer) readManifest(r *helmRelease) (readable bool, err error) {
	masked := r.attributes.Get("manifest").Text()
	text, ok := unmask(masked, r.attributes.Get("set_sensitive"), report.MaxManifestBytes-g.size)
	if g.size += len(text) - len(masked); hasTooManyItems(text) {
		return false, errTooMany
	}
	var entries map[string]json.RawMessage
	if readable = ok && json.Unmarshal([]byte(text), &entries) == nil; !readable {
		return false, nil
	}

	s := r.document.scope
	s.holder, s.release.HooksHidden = inHelmRelease, !r.template.showsHooks()
	// A chart that renders no object is still in the input.
	r.document.objects = append(r.document.objects, (&Document{scope: s}).newObject(r.object().Position))
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		objects, err := (&Document{scope: s, text: string(entries[key]), number: 1, line: 1}).Objects()
		if err != nil {
			return false, err
		}
		for _, o := range objects {
			o.Position = fmt.Sprintf("%s, manifest[%q]", r.object().Position, report.Clip(key))
		}
		r.document.objects = append(r.document.objects, objects...)
	}
	return true, nil
}

var mask = regexp.MustCompile(`\(sensitive value [0-9a-f]{16}\)`)

// unmask restores what the provider replaced with a hash. For each entry of set_sensitive, version 2 replaces the value
// and version 3 replaces the name. Both replace it anywhere in the JSON, even inside a key or an object's name.
func unmask(manifest string, sensitive tree.Node, maxGrowth int) (text string, ok bool) {
	originals := map[string]string{}
	for _, entry := range sensitive.List() {
		for _, field := range (tree.Node{Value: entry}).All("name|value") {
			originals[fmt.Sprintf("(sensitive value %x)", sha3.SumSHAKE256([]byte(field.Text()), 8))] = field.Text()
		}
	}
	text = mask.ReplaceAllStringFunc(manifest, func(masked string) string {
		original, found := originals[masked]
		if !found || len(original)-len(masked) > maxGrowth {
			return masked
		}
		maxGrowth -= len(original) - len(masked)
		return original
	})
	return text, !mask.MatchString(text)
}
