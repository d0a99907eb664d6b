package providerid

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// reading is an ID with ever more differences taken out, for comparing. It is more lenient than Parse, since one
// side of a mismatch is often in no form at all. A text that does not apply to an ID is empty.
type reading struct {
	visible   string // without white space
	lower     string // and in lower case
	unslashed string // and with single slashes

	// The text after the scheme, for an ID that has one and for one that has none.
	afterScheme, schemeless string

	form  *Form
	cloud string
	// writer is who gives a machine this id: a cloud, a distribution or an unknown scheme.
	writer   string
	instance string

	// These start with the writer, so they meet only within a cloud.
	path, unaliased, renumbered, shortened, withoutZone, withoutRegion, byteSwapped string
	// scopeless is the instance id alone. unique is the same, for an id that no other zone or scope repeats.
	scopeless, unique string
}

func read(text string) *reading {
	r := &reading{visible: strings.Join(strings.FieldsFunc(text, isBlank), "")}
	r.lower = strings.ToLower(r.visible)
	segments := strings.FieldsFunc(r.lower, func(c rune) bool { return c == '/' })
	if len(segments) == 0 {
		return r
	}
	r.unslashed, r.instance = strings.Join(segments, "/"), segments[len(segments)-1]

	scheme, path, hasScheme := strings.Cut(r.unslashed, ":/")
	if hasScheme {
		r.afterScheme, r.writer = path, scheme
	} else {
		path, r.schemeless = r.unslashed, r.unslashed
	}

	if f, values := recognizeLoosely(r); f != nil {
		r.readParts(f, values)
	} else if known := formsWithScheme(r.writer); len(known) > 0 {
		r.cloud, r.writer = known[0].Cloud, known[0].writer()
	}

	r.path, r.scopeless = r.own(path), r.own(r.instance)
	if isUUID(r.instance) {
		r.byteSwapped = r.own(strings.TrimSuffix(path, r.instance) + swapBytes(r.instance))
	}
	if r.form != nil && r.form.uniqueIDs || isUUID(r.instance) && (r.form == nil || !r.form.named) {
		r.unique = r.scopeless
	}
	// A uniform scale set numbers its VMs. A flexible one's have names, which are unique without the set.
	if r.cloud == "azure" && r.renumbered == "" {
		r.shortened = scaleSet.ReplaceAllString(r.path, "")
	}
	return r
}

var scaleSet = regexp.MustCompile(`/virtualmachinescalesets/[^/]+`)

func recognizeLoosely(r *reading) (*Form, []string) {
	for _, text := range []string{r.visible, r.lower} {
		if f, values := recognize(text, ""); f != nil {
			return f, values
		}
	}
	for _, f := range formsWithScheme(r.writer) {
		if _, values := f.trace(r.lower); values != nil && f.refused(values) == nil {
			return f, values
		}
	}
	return nil, nil
}

func (r *reading) readParts(f *Form, values []string) {
	last := len(values) - 1
	r.form, r.cloud, r.writer, r.instance = f, f.Cloud, f.writer(), strings.ToLower(values[last])
	without := func(name string) string {
		at := slices.Index(f.partNames(), name)
		if at < 0 {
			return ""
		}
		return r.own(slices.Concat(values[:at], values[at+1:])...)
	}
	r.withoutZone, r.withoutRegion, r.shortened = cmp.Or(without("zone"), without("zone_id")), without("region"), without("fargate_id")

	scope := append([]string{f.original}, values[:last]...)
	r.unaliased = r.own(scope...) + "/" + r.instance
	if f.parts[last].numeric {
		// Azure also takes an index after its scale set's name.
		number := strings.TrimPrefix(r.instance, strings.ToLower(scope[last])+"_")
		r.renumbered = r.own(scope...) + "/" + strings.TrimLeft(number, "0")
	}
}

func (r *reading) own(segments ...string) string {
	return r.writer + " " + strings.ToLower(strings.Join(segments, "/"))
}

func (f *Form) writer() string {
	if f.ownIDs {
		return f.Cloud + "/" + f.Kind
	}
	return f.Cloud
}

// swapBytes reverses the bytes of a UUID's first three groups, as a guest's firmware may.
func swapBytes(uuid string) string {
	groups := strings.Split(uuid, "-")
	for i, group := range groups[:3] {
		pairs := slices.Collect(slices.Chunk([]byte(group), 2))
		slices.Reverse(pairs)
		groups[i] = string(slices.Concat(pairs...))
	}
	return strings.Join(groups, "-")
}
