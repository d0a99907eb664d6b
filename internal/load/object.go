package load

import (
	"errors"
	"fmt"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load/typed"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Object is a Kubernetes object, or whatever the input has where an object should be.
type Object struct {
	// Root has no value if there is nothing to check, as for a document that does not parse.
	Root tree.Node
	// Converts means that the resource converts between strings, numbers and booleans as each field needs.
	Converts bool
	// Purpose tells a whole object from a patch or a Helm release.
	Purpose Purpose

	Origin *report.Origin
	// Position tells users where to look when the object has no name.
	Position string
	// Input is the position in the manifest of the string or value that holds the object, such as ["prod"][0].
	Input string
	// DefaultNamespace applies if the object names no namespace.
	DefaultNamespace Namespace
	// Release is the Helm release that installs the object, or nil.
	Release *Release
	// Updates says what happens if the object is already in the cluster.
	Updates Updates
	// InCRDFolder is true for an object from a chart's crds/, which Helm installs only if it does not exist yet.
	InCRDFolder bool

	// Problems were found while reading the object.
	Problems report.Report
	// Cause, if set, is the likely reason for any problem of the object.
	Cause *Cause
	// Pending means that reading the object at apply may find more problems.
	Pending bool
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
func (d *Document) Objects() ([]*Object, error) {
	if d.decoded {
		return d.objects, nil
	}
	switch value := d.value.(type) {
	case nil:
		return d.parse()
	case note:
		o := d.newObject(d.describe(0))
		o.Problems, o.Pending = value.problems, value.pending
		return []*Object{o}, nil
	case tree.Unknown:
		return []*Object{d.unknownInput()}, nil
	case Resource:
		return []*Object{d.convert(value)}, nil
	}
	return d.unpack(nil, nil, tree.Node{Value: withoutNulls(d.value)}, d.describe(0)), nil
}

// decodeNow is for [Gather]. Later changes to d.objects are what [Document.Objects] returns.
func (d *Document) decodeNow() (err error) {
	d.objects, err = d.Objects()
	d.decoded = true
	return err
}

func (d *Document) parse() (objects []*Object, err error) {
	pieces, err := d.decode()
	for _, p := range pieces {
		if p.value != nil {
			first := len(objects)
			objects = d.unpack(objects, p, tree.Node{Value: p.value}, d.describe(p.line))
			p.findRepeatedKeys(objects[first:])
			p.findWrongSpaces(objects[first:])
			p.value = nil // Line lookups keep the piece, and must not keep its whole tree in memory.
		}
	}
	if failure, ok := errors.AsType[*syntaxError](err); ok {
		objects, err = append(objects, d.unparsed(failure)), nil
	}
	if d.holder == inKubectlManifest && d.number > 1 {
		for _, o := range objects {
			o.Problems = append(o.Problems, report.One(report.Warning, report.IgnoredDocument,
				"kubectl_manifest applies only the first document of yaml_body, so this object is never created.").
				Advise("Split the YAML with the data source kubectl_file_documents, and use for_each.")...)
		}
	}
	return objects, err
}

func (d *Document) unparsed(failure *syntaxError) *Object {
	o := d.newObject(d.describe(failure.line))
	o.Problems = report.One(report.Rejected, report.SyntaxError, "The document is not valid YAML or JSON: %s.", failure.reason).
		Advise("Look for the mistake on that line, or shortly before it.")
	if o.Origin.Source == report.InText {
		o.Problems[0].Line = failure.line
	}
	d.findCause(o)
	return o
}

// unknownInput stands for any number of objects.
func (d *Document) unknownInput() *Object {
	o := d.newObject(d.describe(0))
	o.Root.Value = tree.Unknown{}
	if d.holder == inHelmTemplate {
		o.Unchecked = deferredTemplate()
	} else {
		o.Unchecked = unchecked(report.UnknownValue, "This input is unknown until apply, so its objects have not been checked yet.").
			Advise("A string is unknown if any part of it is. If you can, pass an object instead: its known fields are checked at plan time.")
	}
	return o
}

func unchecked(code report.Code, format string, args ...any) report.Report {
	return report.One(report.Warning, code, format, args...)
}

func (d *Document) newObject(position string) *Object {
	origin := &report.Origin{Source: report.InHCL, Input: d.position, CitedFile: d.source}
	switch {
	case d.chartFile != "" || d.holder == inHelmTemplate || d.holder == inHelmRelease:
		origin.Source, origin.File = report.InChart, d.chartFile
	case d.isText():
		origin.Source, origin.File, origin.Input = report.InText, d.key, d.otherSteps
	}
	// kubernetes_manifest converts between strings, numbers and booleans, as Terraform does everywhere.
	return &Object{
		Origin: origin, Position: position, Input: d.position, Converts: !d.isText(),
		DefaultNamespace: d.namespace, Release: d.release, Updates: d.updates, Cause: d.cause,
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
