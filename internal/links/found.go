package links

import (
	"iter"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// found is the result of a lookup. Its questions have three answers, because unknown values may add items.
type found[T any] struct {
	// The items of sure match now, and those of unsure may match at apply.
	sure, unsure []*bucket[T]
	// open means that an object which is wholly unknown may match too.
	open bool
}

// A bucket holds the items of one slot. Many references may lead to it, so it caches the answers about its items. That
// keeps time linear however many items share a name.
type bucket[T any] struct {
	items   []T
	matches map[string]match[T]
	sets    map[string]*nameSet
}

type match[T any] struct {
	item   T
	answer tree.Truth
}

// A property is a set of names that each item adds to, such as its keys. The id tells it from others in the cache.
type property[T any] struct {
	id  string
	add func(T, *nameSet)
}

func cached[K comparable, V any](cache *map[K]V, key K, compute func() V) V {
	value, isCached := (*cache)[key]
	if !isCached {
		if value = compute(); *cache == nil {
			*cache = map[K]V{}
		}
		(*cache)[key] = value
	}
	return value
}

func (b *bucket[T]) best(id string, passes func(T) tree.Truth) match[T] {
	return cached(&b.matches, id, func() (best match[T]) {
		for i := 0; i < len(b.items) && best.answer != tree.Yes; i++ {
			if answer := passes(b.items[i]); answer > best.answer {
				best = match[T]{b.items[i], answer}
			}
		}
		return best
	})
}

func (b *bucket[T]) set(p property[T]) *nameSet {
	return cached(&b.sets, p.id, func() *nameSet {
		names := new(nameSet)
		for _, item := range b.items {
			p.add(item, names)
		}
		return names
	})
}

func count[T any](buckets []*bucket[T]) (total int) {
	for _, b := range buckets {
		total += len(b.items)
	}
	return total
}

func itemsOf[T any](buckets []*bucket[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, b := range buckets {
			for _, item := range b.items {
				if !yield(item) {
					return
				}
			}
		}
	}
}

func (f found[T]) plus(more found[T]) found[T] {
	return found[T]{slices.Concat(f.sure, more.sure), slices.Concat(f.unsure, more.unsure), f.open || more.open}
}

func (f found[T]) uncertain() found[T] {
	return found[T]{unsure: slices.Concat(f.sure, f.unsure), open: f.open}
}

func (f found[T]) size() int { return count(f.sure) + count(f.unsure) }

func (f found[T]) ask(question func(*bucket[T]) tree.Truth) tree.Truth {
	return tree.Or(tree.Any(f.sure, question), maybe(tree.Or(tree.Any(f.unsure, question), tree.TruthOf(f.open))))
}

func (f found[T]) exists() tree.Truth {
	return f.ask(func(*bucket[T]) tree.Truth { return tree.Yes })
}

// any asks whether some item passes a test. The id tells the test from others in the cache.
func (f found[T]) any(id string, passes func(T) tree.Truth) tree.Truth {
	return f.ask(func(b *bucket[T]) tree.Truth { return b.best(id, passes).answer })
}

// first is like any, and also returns the item if the answer is Yes.
func (f found[T]) first(id string, passes func(T) tree.Truth) (item T, answer tree.Truth) {
	for _, b := range f.sure {
		if m := b.best(id, passes); m.answer == tree.Yes {
			return m.item, tree.Yes
		}
	}
	return item, f.any(id, passes)
}

// one returns an item that certainly matches. The caller knows that there is one.
func (f found[T]) one() T { return f.sure[0].items[0] }

// has asks whether some item has the name in a property.
func (f found[T]) has(p property[T], name tree.Node) tree.Truth {
	return f.ask(func(b *bucket[T]) tree.Truth { return b.set(p).has(name) })
}

// search runs a search of a [nameSet] over a property of the items that certainly match.
func (f found[T]) search(p property[T], search func(*nameSet, string) []string, name string) (names []string) {
	for _, b := range f.sure {
		names = append(names, search(b.set(p), name)...)
	}
	return names
}

// typoOf returns a name in the property of which the given name is a typo, or "".
func (f found[T]) typoOf(p property[T], name tree.Node) string {
	if typos := f.search(p, (*nameSet).typos, name.Text()); len(typos) > 0 {
		return slices.Min(typos)
	}
	return ""
}
