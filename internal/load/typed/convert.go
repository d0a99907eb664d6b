package typed

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func convertBlock(attributes map[string]any, name string, origin *report.Path) *place {
	block := &place{origin: origin, fields: make(map[string]*place, len(attributes))}
	for child, value := range attributes {
		a := attribute{name, child}
		switch converted := convert(value, a, origin.Field(child)); {
		case !a.isIn(wrappers):
			block.fields[a.field()] = converted
		case converted.isUnknown():
			return converted // It may give this block any field.
		default:
			maps.Copy(block.fields, converted.fields)
		}
	}
	if reshape := reshapes[name]; reshape != nil {
		reshape(block)
	}
	return block
}

// convert leaves a place empty for all that stands for "left out": null before creation, and a zero value after it.
func convert(value any, a attribute, origin *report.Path) *place {
	switch value := value.(type) {
	case []any:
		return convertList(value, a, origin)
	case map[string]any:
		if a.isIn(objects) {
			return convertBlock(value, a.name, origin)
		}
		entries := maps.Clone(value)
		if maps.DeleteFunc(entries, func(_ string, entry any) bool { return entry == nil }); len(entries) > 0 {
			return &place{origin: origin, value: entries}
		}
	case string:
		if number, err := strconv.ParseInt(value, 10, 32); err == nil && a.isIn(numbersOrNames) {
			return convert(json.Number(strconv.FormatInt(number, 10)), a, origin)
		}
		if value != "" {
			return &place{origin: origin, value: value}
		}
	default:
		if value != json.Number("0") {
			return &place{origin: origin, value: value}
		}
	}
	return &place{origin: origin}
}

func convertList(list []any, a attribute, origin *report.Path) *place {
	if len(list) == 0 {
		return &place{origin: origin}
	}
	item := func(i int) *place {
		if attributes, isBlock := list[i].(map[string]any); isBlock {
			return convertBlock(attributes, a.name, origin.Index(i))
		}
		return &place{origin: origin.Index(i), value: list[i]}
	}
	if !a.isList() && !slices.ContainsFunc(list, isText) {
		return item(0) // Where the schema allows more, the provider sends the first.
	}
	items := make([]*place, len(list))
	for i := range list {
		items[i] = item(i)
	}
	return &place{origin: origin, items: items}
}

func isText(value any) bool {
	_, isText := value.(string)
	return isText
}
