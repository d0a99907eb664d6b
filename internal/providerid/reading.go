package providerid

import (
	"cmp"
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

	// writer is who gives a machine this id: a cloud, a distribution or an unknown scheme.
	writer   string
	instance string

	// These start with the writer, so they meet only within a cloud.
	path, unaliased, withoutZone, withoutRegion, byteSwapped, scopeless string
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

	f, values := recognize(r.visible, "")
	if f == nil {
		f, values = recognize(r.lower, "")
	}
	if f != nil {
		r.readParts(f, values)
	} else if known := formsWithScheme(r.writer); len(known) > 0 {
		r.writer = known[0].writer()
	}

	r.path, r.scopeless = r.own(path), r.own(r.instance)
	if isUUID(r.instance) {
		r.byteSwapped = r.own(strings.TrimSuffix(path, r.instance) + swapBytes(r.instance))
	}
	return r
}

func (r *reading) readParts(f *Form, values []string) {
	r.writer, r.instance = f.writer(), strings.ToLower(values[len(values)-1])
	without := func(name string) string {
		at := slices.Index(f.partNames(), name)
		if at < 0 {
			return ""
		}
		return r.own(slices.Concat(values[:at], values[at+1:])...)
	}
	r.withoutZone, r.withoutRegion = cmp.Or(without("zone"), without("zone_id")), without("region")
	r.unaliased = r.own(append([]string{f.original}, values...)...)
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
