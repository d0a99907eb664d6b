package report

// Code names a kind of problem. Configurations match on codes, so none is ever renamed or removed.
type Code string

// Codes for any name, key or label.
const (
	Empty            Code = "empty"
	TooLong          Code = "too_long"
	InvalidCharacter Code = "invalid_character"
	InvalidStart     Code = "invalid_start"
	InvalidEnd       Code = "invalid_end"
	InvalidFormat    Code = "invalid_format"
	ReservedName     Code = "reserved_name"
	DerivedTooLong   Code = "derived_name_too_long"
	DerivedInvalid   Code = "derived_name_invalid"
	DotInName        Code = "dot_in_name"
	RiskyRelease     Code = "risky_release_name"
)

// Codes for manifests.
const (
	SyntaxError         Code = "syntax_error"
	NotAnObject         Code = "not_an_object"
	MissingField        Code = "missing_field"
	UnknownKind         Code = "unknown_kind"
	NotText             Code = "not_text"
	WrongType           Code = "wrong_type"
	AnnotationsTooLarge Code = "annotations_too_large"
	DuplicateName       Code = "duplicate_name"
	DuplicateObject     Code = "duplicate_object"
	SelectorMismatch    Code = "selector_mismatch"
	NameMismatch        Code = "name_mismatch"
	UndeclaredName      Code = "undeclared_name"
	ImpossibleReference Code = "impossible_reference"
)

// Codes for providerIDs.
const (
	Whitespace          Code = "whitespace"
	NothingAfterScheme  Code = "nothing_after_scheme"
	TrailingSlash       Code = "trailing_slash"
	UnrenderedTemplate  Code = "unrendered_template"
	UnknownForm         Code = "unknown_form"
	WrittenDifferently  Code = "written_differently"
	UnexpectedCloud     Code = "unexpected_cloud"
	MachineWithoutNode  Code = "machine_without_node"
	DuplicateProviderID Code = "duplicate_provider_id"
)
