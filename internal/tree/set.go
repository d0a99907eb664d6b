package tree

// Set is a set of texts that may have more at apply. The zero value is empty.
type Set struct {
	// Texts are the known ones.
	Texts map[string]bool
	open  bool
}

// Texts collects the texts of some patterns.
func (n Node) Texts(patterns ...string) (texts Set) {
	for _, found := range n.All(patterns...) {
		texts.Add(found)
	}
	return texts
}

// Add takes in a node's text.
func (s *Set) Add(n Node) {
	if !n.Known() {
		s.open = true
		return
	}
	if s.Texts == nil {
		s.Texts = map[string]bool{}
	}
	s.Texts[n.Text()] = true
}

// Has asks whether the set holds one of the texts.
func (s Set) Has(texts ...string) Truth {
	for _, text := range texts {
		if s.Texts[text] {
			return Yes
		}
	}
	return And(Maybe, TruthOf(s.open))
}

// Holds asks whether the set holds a node's text.
func (s Set) Holds(n Node) Truth {
	if !n.Known() {
		return And(Maybe, TruthOf(s.open || len(s.Texts) > 0))
	}
	return s.Has(n.Text())
}
