package load

import "github.com/k8sname/terraform-provider-k8sname/internal/report"

var (
	errTooLarge      = report.Reject("manifest", "is over the limit of %d MiB: split it into several calls", report.MaxManifestBytes>>20)
	errExpandsTooFar = report.Reject("manifest", "has YAML aliases that expand too far, beyond the limit of %d MiB or beyond what "+
		"kubectl accepts: use fewer aliases", report.MaxManifestBytes>>20)
	errTooMany = report.Reject("manifest", "has a list or map over the limit of %d items: split it into several calls", report.MaxItems)
	errTooDeep = report.Reject("manifest", "is nested deeper than the limit of %d levels: use fewer levels", report.MaxDepth)
)

func checkCollection(items, depth int) error {
	switch {
	case depth >= report.MaxDepth:
		return errTooDeep
	case items > report.MaxItems:
		return errTooMany
	}
	return nil
}

// size counts the bytes of the strings and keys in a tree, and the number of keys.
type size struct {
	bytes, keys int
}

// measure returns an error for a tree that is too deep, or has a list or map with too many items.
func measure(value any, depth int) (total size, err error) {
	add := func(child any) {
		if err == nil {
			var found size
			found, err = measure(child, depth+1)
			total.bytes, total.keys = total.bytes+found.bytes, total.keys+found.keys
		}
	}
	switch value := value.(type) {
	case Resource:
		return measure(value.Attributes, depth)
	case string:
		total.bytes = len(value)
	case []any:
		err = checkCollection(len(value), depth)
		for _, item := range value {
			add(item)
		}
	case map[string]any:
		err = checkCollection(len(value), depth)
		for key, entry := range value {
			total.bytes, total.keys = total.bytes+len(key), total.keys+1
			add(entry)
		}
	}
	return total, err
}
