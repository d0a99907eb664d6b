package tree

// Truth is the answer to a question about values that may be unknown. The order makes min an "and", and max an "or".
type Truth uint8

// The answers.
const (
	No Truth = iota
	NotYet
	Yes
)

// TruthOf is for a question that has an answer now.
func TruthOf(holds bool) Truth {
	if holds {
		return Yes
	}
	return No
}

// Not swaps Yes and No.
func (t Truth) Not() Truth { return Yes - t }

// Any asks a question of each item, until one says yes.
func Any[T any](items []T, question func(T) Truth) (answer Truth) {
	for i := 0; i < len(items) && answer != Yes; i++ {
		answer = max(answer, question(items[i]))
	}
	return answer
}

// Doubt records whether a decision had to wait for an unknown value.
type Doubt struct {
	Pending bool
}

// Certainly reports whether the answer is yes already, and notes one that may still become so.
func (d *Doubt) Certainly(answer Truth) bool {
	d.Pending = d.Pending || answer == NotYet
	return answer == Yes
}
