package providerid

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// instanceID is the name of the part that every form ends with.
const instanceID = "instance_id"

// Form is one way in which a cloud writes its providerIDs.
type Form struct {
	Cloud, Kind string

	parts []part
	// pattern compiles on first use, as most runs of the provider parse no ID.
	pattern func() *regexp.Regexp

	original                        string
	ownIDs, readBare, needsExpected bool
}

type part struct {
	before, name string
	shape
	takes func(value string) bool
}

var placeholder = regexp.MustCompile(`([^<]*)<(\w+):?(\w*)>`)

func form(cloud, kind, template string) Form {
	f := Form{Cloud: cloud, Kind: kind, original: kind}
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
	f.pattern = anchored(whole.String())
	return f
}

func anchored(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") })
}

// aliasOf marks another spelling of a kind of the same cloud.
func (f Form) aliasOf(kind string) Form { f.original = kind; return f }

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
	if p.written == nil {
		return value
	}
	return p.written(value)
}

func (f *Form) partNames() []string {
	names := make([]string, len(f.parts))
	for i, p := range f.parts {
		names[i] = p.name
	}
	return names
}

// Template shows the form to users, as in aws:///<zone>/<instance_id>.
func (f *Form) Template() string {
	var template strings.Builder
	for _, p := range f.parts {
		fmt.Fprintf(&template, "%s<%s>", p.before, p.name)
	}
	return template.String()
}

// Notes says what the template does not.
func (f *Form) Notes() string {
	var notes []string
	for _, p := range f.parts {
		if p.words != shapes[""].words {
			notes = append(notes, fmt.Sprintf("`%s` is %s.", p.name, p.words))
		}
	}
	if f.needsExpected {
		notes = append(notes, "Recognised only with `expected_cloud`.")
	}
	if f.readBare {
		notes = append(notes, "With `expected_cloud`, a bare UUID is recognised too.")
	}
	return strings.Join(notes, " ")
}

// Cloud is the name of a cloud or distribution in the table of forms.
type Cloud string

// ParseCloud refuses a name that is not in the table.
func ParseCloud(name string) (Cloud, error) {
	var clouds []Cloud
	for _, f := range Forms {
		clouds = append(clouds, Cloud(f.Cloud))
	}
	return report.Choose(name, slices.Compact(clouds)...)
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

func (c Cloud) forms() []*Form {
	return formsWhere(func(f *Form) bool { return f.Cloud == string(c) })
}

func listForms(forms []*Form, show func(*Form) string) string {
	shown := make([]string, len(forms))
	for i, f := range forms {
		shown[i] = show(f)
	}
	return strings.Join(shown, " or ")
}
