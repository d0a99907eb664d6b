package load

import "github.com/k8sname/terraform-provider-k8sname/internal/report"

var (
	errTooLarge      = report.Reject("manifest", "is over the limit of %d MiB: check it in parts", report.MaxManifestBytes>>20)
	errExpandsTooFar = report.Reject("manifest", "has YAML aliases that expand too far, past the limit of %d MiB or past what "+
		"kubectl reads: write fewer of them", report.MaxManifestBytes>>20)
	errTooMany = report.Reject("manifest", "holds a collection over the limit of %d items: check it in parts", report.MaxItems)
	errTooDeep = report.Reject("manifest", "is nested over the limit of %d levels: flatten it", report.MaxDepth)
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

// bulk is how many bytes of text, and how many keys, a tree holds.
type bulk struct {
	bytes, keys int
}

// measure refuses a tree that is too deep or too wide.
func measure(value any, depth int) (total bulk, err error) {
	add := func(child any) {
		if err == nil {
			var found bulk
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
