package links

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
)

var unboundAccounts = key{of: "unbound accounts"}

// spareShelf files the objects that may be near misses, by what they would share with the absent target.
func (x *index) spareShelf() shelf {
	if x.spares != nil {
		return x.spares
	}
	x.spares = shelf{}
	for _, o := range x.objects {
		switch o.kind {
		case "Secret", "ConfigMap", "PersistentVolumeClaim", "Service":
			if !o.usedAs[manifest.AsContent] && !o.usedAs[manifest.AsBackend] {
				for _, k := range fragments(o.kind, o.name.Text()) {
					x.spares.put(o, k)
				}
			}
		case "ServiceAccount":
			x.spares.put(o, signature(identityOf(o)))
			if o.lendsToken && !o.usedAs[manifest.AsSubject] {
				x.spares.put(o, unboundAccounts)
			}
		}
	}
	return x.spares
}

func (x *index) similarSpare(l *link, fits func(*object) bool) *object {
	name := l.Name.Text()
	for _, k := range fragments(l.Kind, name) {
		isIt := func(o *object) bool { return similar(name, o.name.Text()) && fits(o) }
		if near := first(x.spareShelf().in(l.namespace, k), l.namespace, isIt); near != nil {
			return near
		}
	}
	return nil
}

// longestName is that of any object that a link may miss.
const longestName = 253

// fragments are what two similar names have in common: what is left without one character, or a word.
func fragments(kind, name string) (keys []key) {
	if name == "" || len(name) > longestName {
		return nil
	}
	keys = append(keys, key{of: kind, text: name})
	// The words of a long name tell it from others well enough.
	for i := 0; i < len(name) && len(name) <= 63; i++ {
		keys = append(keys, key{of: kind, text: name[:i] + name[i+1:]})
	}
	for _, word := range slices.Backward(words(name)) {
		keys = append(keys, key{of: kind, text: word})
	}
	return keys
}

func words(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '.' || r == ':' })
}

// similar names are one edit apart, or the words of one all occur in order in the other.
func similar(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	rest := words(a)
	for _, word := range words(b) {
		if len(rest) > 0 && rest[0] == word {
			rest = rest[1:]
		}
	}
	return len(rest) == 0 || len(b)-len(a) <= 1 && levenshtein.Distance(a, b, oneEdit) <= 1
}

var oneEdit = levenshtein.NewParams().MaxCost(1)

// identityOf reads the labels that say which part of which application an object is.
func identityOf(o *object) (values [3]string) {
	for i, label := range []string{"app", "app.kubernetes.io/name", "app.kubernetes.io/component"} {
		values[i] = cmp.Or(o.Root.Get("metadata.labels").Entry(label).Text(), o.podLabels().Entry(label).Text())
	}
	values[2] = cmp.Or(values[2], o.Root.Get("metadata.labels").Entry("component").Text(), o.podLabels().Entry("component").Text())
	return values
}

func signature(values [3]string) key {
	return key{of: "accounts", text: strconv.Quote(values[0]) + strconv.Quote(values[1]) + strconv.Quote(values[2])}
}

// signaturesAgreeingWith lists the workload's own, and those that leave some of its labels out.
func signaturesAgreeingWith(workload *object) (keys []key) {
	own := identityOf(workload)
	for _, app := range slices.Compact([]string{own[0], ""}) {
		for _, name := range slices.Compact([]string{own[1], ""}) {
			for _, component := range slices.Compact([]string{own[2], ""}) {
				keys = append(keys, signature([3]string{app, name, component}))
			}
		}
	}
	return keys
}
