package report

import (
	"cmp"
	"strings"
)

// Severity says what becomes of a value that has a problem. The worst sorts first.
type Severity uint8

const (
	// Rejected means that the API server, Helm or Cluster API refuses the value.
	Rejected Severity = iota
	// Broken means that the value is accepted and then does not work.
	Broken
	// Warning means that the value works, and is risky.
	Warning
)

func (s Severity) String() string {
	return [...]string{"rejected", "broken", "warning"}[s]
}

// Problem is one fault. It stays data until it is printed.
type Problem struct {
	Severity Severity
	// Excess is by how many characters a name is too long, if it is.
	Excess int32
	Code   Code
	Place
	// Finding says what is wrong, in whole sentences.
	Finding string
	Fix     *Fix
	// Related is the other end of a fault that has two, such as the first use of a repeated name.
	Related *Place
}

// Place is where a problem is. It is zero where a single text was checked.
type Place struct {
	// Object is as in Deployment/shop/web.
	Object string
	Path   *Path
	Origin *Origin
	// Line is in the text that the object came in, or 0.
	Line int
}

// Origin is where one object of a manifest came from. No two objects share one.
type Origin struct {
	Source Source
	// File is the chart's file, or the map key that the object came under.
	File string
	// CitedFile is the text of a "# Source:" comment that is not shown as File. An "ignore" entry still matches it.
	CitedFile string
	// Input is the rest of the way to it through the manifest's collections, such as ["prod"].
	Input string
	// Order is the object's position among all the objects of the manifest.
	Order int
	// Ambiguous means that another object has the same name and file, so a message must show the list indexes in Input.
	Ambiguous bool
}

// Source is how an object was written, which decides what its user can do about a fault.
type Source uint8

// The sources.
const (
	InHCL Source = iota
	InText
	InChart
)

// Fix says what to do about a finding, in whole sentences.
type Fix struct {
	Advice string
	// ForHCL and ForChart take the advice's place for an object of that source, since only HCL can call a function, and
	// a chart is changed through its values.
	ForHCL, ForChart string
}

func (p Place) origin() Origin {
	if p.Origin == nil {
		return Origin{}
	}
	return *p.Origin
}

// File is the origin's, if there is one.
func (p Place) File() string { return p.origin().File }

// Compare orders places by object, and then as the input has them.
func (p Place) Compare(other Place) int {
	if p.Object != other.Object || p.Origin != other.Origin {
		return cmp.Or(strings.Compare(p.Object, other.Object), cmp.Compare(p.origin().Order, other.origin().Order))
	}
	return p.Path.Compare(other.Path)
}

// Compare orders problems, the worst first.
func (p Problem) Compare(other Problem) int {
	if p.Severity != other.Severity {
		return cmp.Compare(p.Severity, other.Severity)
	}
	return cmp.Or(p.Place.Compare(other.Place), cmp.Compare(p.Code, other.Code), strings.Compare(p.Finding, other.Finding))
}
