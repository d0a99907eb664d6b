package providerid

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// instanceID is the name of the part that every form ends with.
const instanceID = "instance_id"

// Form is one way in which a cloud writes its providerIDs.
type Form struct {
	Cloud, Kind string
	// Instance says what the instance id is, in Markdown.
	Instance string

	parts []part
	// The patterns compile on first use, as most runs of the provider parse no ID.
	pattern, outline func() *regexp.Regexp

	original                                          string
	uniqueIDs, named, ownIDs, readBare, needsExpected bool
}

type part struct {
	before, name string
	shape
	takes func(value string) bool
}

var placeholder = regexp.MustCompile(`([^<]*)<(\w+):?(\w*)>`)

func form(cloud, kind, template, instance string) Form {
	f := Form{Cloud: cloud, Kind: kind, Instance: instance, original: kind}
	var whole strings.Builder
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		p := part{before: match[1], name: match[2], shape: shapes[match[3]]}
		if p.name == "id" {
			p.name = instanceID
		}
		alone := anchored(p.pattern)
		p.takes = func(value string) bool { return alone().MatchString(value) && (p.fits == nil || p.fits(value)) }
		f.parts = append(f.parts, p)
		fmt.Fprintf(&whole, "%s(%s)", regexp.QuoteMeta(p.before), p.pattern)
	}
	f.pattern, f.outline = anchored(whole.String()), outlineOf(f.parts)
	return f
}

func anchored(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") })
}

// aliasOf marks another spelling of a kind of the same cloud.
func (f Form) aliasOf(kind string) Form { f.original = kind; return f }

// withUniqueIDs marks a form whose id alone tells the machine, whatever the zone. Any UUID does so unmarked.
func (f Form) withUniqueIDs() Form { f.uniqueIDs = true; return f }

// byName marks a form whose id users choose, so that it may repeat even if it looks like a UUID.
func (f Form) byName() Form { f.named = true; return f }

// withOwnIDs marks a form that gives a machine another id than the cloud's other forms do.
func (f Form) withOwnIDs() Form { f.ownIDs = true; return f }

// alsoReadBare marks a form whose controller also reads a UUID with no scheme, though it never writes one.
func (f Form) alsoReadBare() Form { f.readBare = true; return f }

// onlyWhenExpected marks a form that says nothing of its cloud.
func (f Form) onlyWhenExpected() Form { f.needsExpected = true; return f }

// read returns the value of each part, or nil if the text is not in this form.
func (f *Form) read(text string) []string {
	if !strings.HasPrefix(text, f.parts[0].before) {
		return nil
	}
	match := f.pattern().FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	for i, p := range f.parts {
		if p.fits != nil && !p.fits(match[i+1]) {
			return nil
		}
	}
	return match[1:]
}

// write spells the values as the cloud's controller does.
func (f *Form) write(values []string) string {
	var id strings.Builder
	for i, p := range f.parts {
		id.WriteString(p.before + p.spell(values[i]))
	}
	return id.String()
}

func (p part) spell(value string) string {
	if p.quirk == nil {
		return value
	}
	return p.quirk.spell(value)
}

func (f *Form) partNames() []string {
	names := make([]string, len(f.parts))
	for i, p := range f.parts {
		names[i] = p.name
	}
	return names
}

// scheme is empty for a bare form.
func (f *Form) scheme() string {
	scheme, _ := cutScheme(f.parts[0].before)
	return scheme
}

func formsWhere(keep func(*Form) bool) []*Form {
	var kept []*Form
	for i := range Forms {
		if keep(&Forms[i]) {
			kept = append(kept, &Forms[i])
		}
	}
	return kept
}

func formsWithScheme(scheme string) []*Form {
	return formsWhere(func(f *Form) bool { return scheme != "" && strings.EqualFold(f.scheme(), scheme) })
}
