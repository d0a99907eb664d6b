package load

import (
	"errors"
	"fmt"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load/typed"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Object is a Kubernetes object, or something that stands where one should.
type Object struct {
	// Root is absent where there is nothing to check, as for a document that does not parse.
	Root tree.Node
	// Converts means that the sender turns numbers and booleans into text and back, as the field needs.
	Converts bool
	// Purpose sets apart a patch and a Helm release, which are no whole objects.
	Purpose Purpose

	Origin *report.Origin
	// Position tells users where to look when the object has no name to go by.
	Position string
	// Input is the position in the manifest of the string or value that holds the object, such as ["prod"][0].
	Input string
	// DefaultNamespace applies if the object names no namespace.
	DefaultNamespace Namespace
	// Release is the Helm release that installs the object, or nil.
	Release *Release
	// Updates says what happens if the object is already in the cluster.
	Updates Updates
	// InCRDFolder is for an object from a chart's crds/, which Helm installs only if it is not there yet.
	InCRDFolder bool

	// Problems were found in reading it, and Pending means that more may be at apply.
	Problems report.Report
	Pending  bool
	// Unchecked lists what the input leaves out of the checks.
	Unchecked report.Report
	// SourcePath, if set, turns a path into the one that the user wrote.
	SourcePath func(*report.Path) *report.Path

	// The object is at this path in this piece of text.
	piece *piece
	path  *report.Path
}

// Purpose tells a whole object from the two inputs that only look like one.
type Purpose = typed.Purpose

// The purposes.
const (
	WholeObject = typed.Whole
	Patch       = typed.Patch
	HelmRelease = typed.Release
)

// Objects decodes the document. Its errors are bad calls.
func (d *Document) Objects() (objects []*Object, err error) {
	if note, isRemark := d.value.(remark); isRemark {
		o := d.newObject(d.describe(0))
		o.Problems, o.Pending = note.problems, note.pending
		return []*Object{o}, nil
	}
	if resource, isResource := d.value.(Resource); isResource {
		return []*Object{d.convert(resource)}, nil
	}
	if !d.isText() {
		return d.unpack(nil, nil, tree.Node{Value: asSent(d.value)}, d.describe(0)), nil
	}

	pieces, err := d.decode()
	for _, p := range pieces {
		if p.value != nil {
			first := len(objects)
			objects = d.unpack(objects, p, tree.Node{Value: p.value}, d.describe(p.line))
			p.findRepeatedKeys(objects[first:])
			p.value = nil // A piece outlives the objects that no link reads.
		}
	}
	if failure, ok := errors.AsType[*syntaxError](err); ok {
		o := d.newObject(d.describe(failure.line))
		o.Problems = report.One(report.Rejected, report.SyntaxError, "The document is neither YAML nor JSON: %s.", failure.reason).
			Advise("Correct it there, or shortly before.")
		if o.Origin.Source == report.InText {
			o.Problems[0].Line = failure.line
		}
		return append(objects, o), nil
	}
	return objects, err
}

func (d *Document) newObject(position string) *Object {
	origin := &report.Origin{Source: report.InHCL, Input: d.position}
	switch {
	case d.source != "" || d.isChart:
		origin.Source, origin.File = report.InChart, d.source
	case d.isText():
		origin.Source, origin.File, origin.Input = report.InText, d.key, d.others
	}
	// kubernetes_manifest converts scalars, as Terraform does anywhere.
	return &Object{
		Origin: origin, Position: position, Input: d.position, Converts: !d.isText(),
		DefaultNamespace: d.namespace, Release: d.release, Updates: d.updates,
	}
}

func (d *Document) describe(line int) string {
	var parts []string
	if !d.isText() || d.position != "" {
		parts = append(parts, "manifest"+d.position)
	}
	if d.isText() {
		parts = append(parts, fmt.Sprint("document ", d.number))
	}
	if line > 0 {
		parts = append(parts, fmt.Sprint("line ", line))
	}
	return strings.Join(parts, ", ")
}

// asSent leaves out the null entries of a value written in HCL, as kubernetes_manifest does.
func asSent(value any) any {
	switch value := value.(type) {
	case Resource:
		return asSent(value.Attributes)
	case map[string]any:
		sent := make(map[string]any, len(value))
		for key, entry := range value {
			if entry != nil {
				sent[key] = asSent(entry)
			}
		}
		return sent
	case []any:
		sent := make([]any, len(value))
		for i, item := range value {
			sent[i] = asSent(item)
		}
		return sent
	}
	return value
}
