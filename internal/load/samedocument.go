package load

// SameDocument reports whether [Lines] parses one document for both objects, as it does for the items of a List.
func (o *Object) SameDocument(other *Object) bool { return o.piece == other.piece }
