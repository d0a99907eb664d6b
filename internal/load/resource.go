package load

// Resource is a Terraform object that has an id and metadata, as every typed resource does.
type Resource struct {
	Attributes map[string]any
	// Shape holds the attribute names of the first two levels of its type, as in "spec" and "spec.selector".
	Shape []string
}

func (r Resource) isTyped() bool { return false }
