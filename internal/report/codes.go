package report

// Code names a kind of problem. Configurations match on codes, so none is ever renamed or removed.
type Code string

// Topic is a group of codes, and what each means, in Markdown.
type Topic struct {
	Title    string
	Codes    []Code
	Meanings map[Code]string
}

var (
	names       = &Topic{Title: "Names, keys and labels", Meanings: map[Code]string{}}
	manifests   = &Topic{Title: "Manifests", Meanings: map[Code]string{}}
	links       = &Topic{Title: "Links between objects", Meanings: map[Code]string{}}
	upgrades    = &Topic{Title: "Upgrades", Meanings: map[Code]string{}}
	unchecked   = &Topic{Title: "What was not checked", Meanings: map[Code]string{}}
	providerIDs = &Topic{Title: "providerIDs", Meanings: map[Code]string{}}

	// Topics hold every code.
	Topics = []*Topic{names, manifests, links, upgrades, unchecked, providerIDs}
)

func (t *Topic) code(code Code, meaning string) Code {
	t.Codes, t.Meanings[code] = append(t.Codes, code), meaning
	return code
}

// Codes for any name, key or label.
var (
	Empty            = names.code("empty", "The text is empty, and must not be")
	TooLong          = names.code("too_long", "It is over its limit")
	InvalidCharacter = names.code("invalid_character", "It holds a character that its format does not allow")
	InvalidStart     = names.code("invalid_start", "Its first character is allowed only further in")
	InvalidEnd       = names.code("invalid_end", "Its last character is allowed only further in")
	InvalidFormat    = names.code("invalid_format", "It breaks another rule of its format, such as two dots in a row")
	ReservedName     = names.code("reserved_name", "Kubernetes keeps the name for itself")
	DerivedTooLong   = names.code("derived_name_too_long", "A name or label made from it would be too long, as for a StatefulSet over 52 or a DaemonSet over 242")
	DerivedInvalid   = names.code("derived_name_invalid", "A name made from it would be invalid, as for an indexed Job with a dot")
	DotInName        = names.code("dot_in_name", "A workload's name has a dot, which ends up in host names")
	RiskyRelease     = names.code("risky_release_name", "Helm takes the name, and a stock chart may not install under it")
)

// Codes for one object of a manifest.
var (
	SyntaxError         = manifests.code("syntax_error", "A document is neither YAML nor JSON")
	NotAnObject         = manifests.code("not_an_object", "A document or element is no Kubernetes object, or a resource of no known type")
	MissingField        = manifests.code("missing_field", "`apiVersion`, `kind`, a name or a required reference is missing")
	UnknownKind         = manifests.code("unknown_kind", "A built-in kind is in the wrong letter case or, as a warning, is mistyped or under the wrong `apiVersion`")
	NotText             = manifests.code("not_text", "A number or boolean stands where text is needed")
	WrongType           = manifests.code("wrong_type", "A checked field is a map, list or scalar where another is needed")
	AnnotationsTooLarge = manifests.code("annotations_too_large", "The annotations hold over 262,144 bytes, keys included")
	DuplicateName       = manifests.code("duplicate_name", "A name that must be unique in its list is not")
	DuplicateKey        = manifests.code("duplicate_key", "A text gives a label, annotation or selector key twice, or lacks a `---` between two objects")
	SelectorMismatch    = manifests.code("selector_mismatch", "A workload's selector misses its own template")
	NameMismatch        = manifests.code("name_mismatch", "A name must equal other fields, as a CRD's must, and does not")
	UndeclaredName      = manifests.code("undeclared_name", "A mount, probe or other reference names something that the object does not declare")
	IgnoredDocument     = manifests.code("ignored_document", "A `kubectl_manifest` has more than one document, and applies only the first")
	ImpossibleReference = manifests.code("impossible_reference", "A reference has a name that no object can have")
)

// Codes for links between objects.
var (
	DuplicateObject    = links.code("duplicate_object", "Two objects have one kind, namespace and name")
	MissingObject      = links.code("missing_object", "A reference names an object that the input lacks")
	MissingKey         = links.code("missing_key", "A pod reads a key that its Secret or ConfigMap lacks")
	MissingPort        = links.code("missing_port", "A reference names a port that the Service lacks, or a Service one that its pods lack")
	SelectsNothing     = links.code("selects_nothing", "A Service selects no pod")
	SelectsTwoReleases = links.code("selects_two_releases", "A Service selects the pods of two releases")
	VersionInSelector  = links.code("version_in_selector", "A selector or claim template, which cannot change, holds a version")
	UnscalableTarget   = links.code("unscalable_target", "An autoscaler targets a DaemonSet")
	NotHeadless        = links.code("not_headless", "A StatefulSet's `serviceName` names an ordinary Service, and not its headless one")
	HookOrder          = links.code("hook_order", "A `pre-install` hook needs an object that Helm creates only later")
)

// Codes for the comparison with the option "existing".
var (
	ImmutableField = upgrades.code("immutable_field", "The input changes a selector, name or label that the API server does not let you change")
	AlreadyExists  = upgrades.code("already_exists", "An object of the chart is already in the cluster, and does not belong to this release")
	VolumeLost     = upgrades.code("volume_lost", "The upgrade deletes a PersistentVolumeClaim, or leaves the volumes of a StatefulSet behind")
)

// Codes for the list "unchecked".
var (
	ChartNotRendered    = unchecked.code("chart_not_rendered", "The input has a `helm_release` without its rendered objects. At `links = \"strict\"` this is a problem")
	TemplateDiffers     = unchecked.code("template_differs", "A `helm_template` has a different chart, version or values than its `helm_release`")
	UnknownValue        = unchecked.code("unknown_value", "With `known_only`: an input or a checked field is unknown until apply")
	UnresolvedReference = unchecked.code("unresolved_reference", "The target of a reference is not in the input, and this level of `links` does not report it")
	SkippedFile         = unchecked.code("skipped_file", "A kustomization was skipped, so its patches were not applied")
)

// Codes for providerIDs.
var (
	Whitespace          = providerIDs.code("whitespace", "The ID holds white space, or a control or invisible character")
	NothingAfterScheme  = providerIDs.code("nothing_after_scheme", "It is only a scheme")
	TrailingSlash       = providerIDs.code("trailing_slash", "It ends with a slash")
	UnrenderedTemplate  = providerIDs.code("unrendered_template", "It holds `${…}`, `$NAME` or `{{…}}`")
	UnknownForm         = providerIDs.code("unknown_form", "Its scheme is known, and its form is not")
	UnknownScheme       = providerIDs.code("unknown_scheme", "With `strict`: its scheme is missing or unknown")
	MalformedPart       = providerIDs.code("malformed_part", "With `strict`: a part is not as the cloud gives it out, such as a region where the zone belongs")
	WrittenDifferently  = providerIDs.code("written_differently", "The cloud's controller reads it, and would write it otherwise")
	UnexpectedCloud     = providerIDs.code("unexpected_cloud", "It is in no form of `expected_cloud`")
	MachineWithoutNode  = providerIDs.code("machine_without_node", "No Node has the Machine's ID")
	DuplicateProviderID = providerIDs.code("duplicate_provider_id", "Two Machines, or two Nodes, have one ID")
)
