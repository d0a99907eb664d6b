package slug

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
)

const (
	// HashLength is also the lowest limit that a name can be made for.
	HashLength = 12

	// Kubernetes' own suffixes use this alphabet. It has no vowels, so it spells no words.
	hashAlphabet = "bcdfghjklmnpqrstvwxz2456789"
	// No digit comes first, so YAML never reads a number. No hex letter does, so no commit id looks like a hash.
	hashFirst = "ghjklmnpqrstvwxz"
)

// hash gives 56.3 bits of the parts' SHA-256. UTF-8 never holds 0xFF, so no two lists of parts run together.
func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\xff")))
	n := binary.BigEndian.Uint64(sum[:])

	var digits [HashLength]byte
	alphabet := hashFirst
	for i := range digits {
		base := uint64(len(alphabet))
		digits[i], n = alphabet[n%base], n/base
		alphabet = hashAlphabet
	}
	return string(digits[:])
}

// looksDerived reports whether a piece of the text has the shape of a hash. Keeping such a text would let one
// user choose another's derived name as a username.
func looksDerived(text string) bool {
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '-' || r == '.' }) {
		if len(piece) == HashLength && strings.Contains(hashFirst, piece[:1]) && strings.Trim(piece, hashAlphabet) == "" {
			return true
		}
	}
	return false
}
