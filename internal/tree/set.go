package tree

// Set is a set of strings that may have more members at apply. The zero value is empty.
type Set struct {
	// Texts holds the members that are known now.
	Texts      map[string]bool
	hasUnknown bool
}

// Texts collects the strings that match the patterns.
func (n Node) Texts(patterns ...string) (set Set) {
	for _, found := range n.All(patterns...) {
		set.Add(found)
	}
	return set
}

// Add adds a node's value.
func (s *Set) Add(n Node) {
	if !n.Known() {
		s.hasUnknown = true
		return
	}
	if s.Texts == nil {
		s.Texts = map[string]bool{}
	}
	s.Texts[n.Text()] = true
}

// Has asks whether the set contains one of the values.
func (s Set) Has(values ...string) Truth {
	for _, value := range values {
		if s.Texts[value] {
			return Yes
		}
	}
	return And(Maybe, TruthOf(s.hasUnknown))
}

// Holds asks whether the set contains a node's value.
func (s Set) Holds(n Node) Truth {
	if !n.Known() {
		return And(Maybe, TruthOf(s.hasUnknown || len(s.Texts) > 0))
	}
	return s.Has(n.Text())
}
