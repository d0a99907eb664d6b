package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Path leads to a field of an object. It holds its last step and points at the path before that, so the paths of one
// object share their beginnings. The nil path is the object itself.
type Path struct {
	Parent *Path
	// Name is a field's or a key's.
	Name string
	// Position is a list's index, or a hidden key's rank.
	Position int32
	Step     Step

	depth int16
}

// Step is a way from a value to one inside it.
type Step uint8

// The steps, as in .name, [key], [0] and [#1].
const (
	ToField Step = iota
	ToKey
	ToIndex
	ToHiddenKey
)

// PathOf reads a path of fields, such as "spec.providerID".
func PathOf(fields string) (path *Path) {
	for name := range strings.SplitSeq(fields, ".") {
		path = path.Field(name)
	}
	return path
}

// Field leads on to a field that the object's kind defines.
func (p *Path) Field(name string) *Path { return p.then(ToField, name, 0) }

// Key leads on to an entry whose key the user chose.
func (p *Path) Key(key string) *Path { return p.then(ToKey, key, 0) }

// Index leads on to an item of a list.
func (p *Path) Index(index int) *Path { return p.then(ToIndex, "", index) }

// HiddenKey is like Key, for a key that may be a secret. It prints as the key's rank among its sorted neighbours.
func (p *Path) HiddenKey(key string, rank int) *Path { return p.then(ToHiddenKey, key, rank) }

func (p *Path) then(step Step, name string, position int) *Path {
	return &Path{Parent: p, Name: name, Position: int32(position), Step: step, depth: p.length() + 1}
}

func (p *Path) length() int16 {
	if p == nil {
		return 0
	}
	return p.depth
}

// Steps lists the path and those before it, the shortest first.
func (p *Path) Steps() (steps []*Path) {
	for ; p != nil; p = p.Parent {
		steps = append(steps, p)
	}
	slices.Reverse(steps)
	return steps
}

// Compare orders paths step by step, so that [2] comes before [10].
func (p *Path) Compare(other *Path) int {
	switch {
	case p == other:
		return 0
	case p.length() > other.length():
		return cmp.Or(p.Parent.Compare(other), 1)
	case p.length() < other.length():
		return cmp.Or(p.Compare(other.Parent), -1)
	}
	return cmp.Or(p.Parent.Compare(other.Parent), cmp.Compare(p.Position, other.Position), strings.Compare(p.Name, other.Name))
}

func (p *Path) String() string {
	if p == nil {
		return ""
	}
	switch before := p.Parent.String(); {
	case p.Step == ToKey:
		return before + "[" + Clip(p.Name) + "]"
	case p.Step == ToIndex:
		return fmt.Sprintf("%s[%d]", before, p.Position)
	case p.Step == ToHiddenKey:
		return fmt.Sprintf("%s[#%d]", before, p.Position)
	case before != "":
		return before + "." + p.Name
	}
	return p.Name
}
