package cluster

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
)

// edit is one change to an object.
type edit struct {
	verb verb
	path string
	// sites are the strings that the edit changes.
	sites []site
	// attempts are ways to make the edit. The first that is a valid object is used.
	attempts []object
}

func (e edit) String() string { return fmt.Sprintf("%s %s", e.path, e.verb) }

type verb string

const (
	unchanged verb = "unchanged"
	replaced  verb = "replaced"
	added     verb = "added"
	removed   verb = "removed"
)

var opposites = map[verb]verb{added: removed, removed: added}

// edits replaces each string, removes each field and list item that holds a string, and adds an entry to each map of labels.
// The object keeps its name and namespace.
func edits(original object) []edit {
	found := slices.DeleteFunc(sites(original, site{path: original["kind"].(string)}), func(s site) bool {
		_, field, _ := strings.Cut(s.path, ".")
		return field == "metadata.name" || field == "metadata.namespace"
	})
	return slices.Concat(replacements(original, found), removals(original, found), additions(original, found))
}

func replacements(original object, found []site) (all []edit) {
	for _, s := range found {
		// Some strings can only change together, such as a selector and the labels that it selects.
		equal := slices.DeleteFunc(slices.Clone(found), func(other site) bool { return other.text != s.text })
		e := edit{verb: replaced, path: s.path, sites: []site{s}}
		for _, together := range [][]site{{s}, equal} {
			for _, text := range []string{s.text + "x", "x" + s.text, "example.com/other", "Cluster" + s.text} {
				edited := original
				for _, each := range slices.Backward(together) {
					edited = each.with(edited, text)
				}
				e.attempts = append(e.attempts, edited)
			}
		}
		all = append(all, e)
	}
	return all
}

func removals(original object, found []site) (all []edit) {
	// The spec stays, because "existing" reads an object with only metadata as one whose fields the user left out.
	seen := map[string]bool{fmt.Sprint(original["kind"], []any{"spec"}): true}
	for _, s := range found {
		for depth := range s.steps {
			field := site{steps: s.steps[:depth+1]}
			path := fmt.Sprint(original["kind"], field.steps)
			// Removing the only entry of a map or list is the same as removing the map or list.
			if seen[path] || reflect.ValueOf(field.parent(original)).Len() == 1 {
				continue
			}
			seen[path] = true
			below := slices.DeleteFunc(slices.Clone(found), func(other site) bool {
				return len(other.steps) <= depth || !slices.Equal(other.steps[:depth+1], field.steps)
			})
			all = append(all, edit{removed, path, below, []object{without(original, field.steps).(object)}})
		}
	}
	return all
}

// without shares with the value whatever it does not change.
func without(value any, steps []any) any {
	if list, isList := value.([]any); isList {
		list, i := slices.Clone(list), steps[0].(int)
		if len(steps) == 1 {
			return slices.Delete(list, i, i+1)
		}
		list[i] = without(list[i], steps[1:])
		return list
	}
	entries, key := maps.Clone(value.(object)), steps[0].(string)
	if len(steps) == 1 {
		delete(entries, key)
	} else {
		entries[key] = without(entries[key], steps[1:])
	}
	return entries
}

func additions(original object, found []site) (all []edit) {
	keys := slices.DeleteFunc(slices.Clone(found), func(s site) bool { return !s.isKey })
	keys = slices.CompactFunc(keys, func(a, b site) bool { return slices.Equal(a.steps[:len(a.steps)-1], b.steps[:len(b.steps)-1]) })
	for _, s := range keys {
		// A workload's selector can only gain a label that its pods gain too.
		withPods := slices.DeleteFunc(slices.Clone(keys), func(other site) bool {
			return other.path != s.path && !strings.HasSuffix(other.path, ".template.metadata.labels.{key}")
		})
		e := edit{verb: added, path: s.path, sites: []site{s}}
		for _, together := range [][]site{{s}, withPods} {
			edited := runtime.DeepCopyJSON(original)
			for _, each := range together {
				entries := each.parent(edited).(object)
				entries["example.com/added"] = entries[each.text]
			}
			e.attempts = append(e.attempts, edited)
		}
		all = append(all, e)
	}
	return all
}
