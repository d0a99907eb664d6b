package typed

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// place is a part of the converted object that remembers where it stood in the resource. It is a block with fields, a
// list of blocks, or a value. One that was left out holds nothing, and is kept so that it can be pointed at.
type place struct {
	origin *report.Path

	fields map[string]*place
	items  []*place
	value  any
}

func (p *place) follow(step *report.Path) *place {
	switch {
	case step.Step == report.ToField:
		return p.fields[step.Name]
	case step.Step == report.ToIndex && int(step.Position) < len(p.items):
		return p.items[step.Position]
	}
	return nil
}

// field returns an empty place for a field that the block lacks.
func (p *place) field(name string) *place {
	if field := p.fields[name]; field != nil {
		return field
	}
	return &place{origin: p.origin}
}

// take removes a field, and returns it.
func (p *place) take(name string) *place {
	defer delete(p.fields, name)
	return p.field(name)
}

func (p *place) isUnknown() bool { return !tree.Node{Value: p.value}.Known() }

func (p *place) plain() any {
	switch {
	case p.fields != nil:
		fields := map[string]any{}
		for name, field := range p.fields {
			if value := field.plain(); value != nil {
				fields[name] = value
			}
		}
		return fields
	case p.items != nil:
		items := make([]any, len(p.items))
		for i, item := range p.items {
			items[i] = item.plain()
		}
		return items
	}
	return p.value
}
