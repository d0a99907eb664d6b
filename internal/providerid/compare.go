package providerid

import "github.com/k8sname/terraform-provider-k8sname/internal/report"

// Comparison says whether Cluster API would match two IDs, and if not, why.
type Comparison struct {
	Equal bool
	// SameMachine is nil where the two texts cannot tell.
	SameMachine *bool
	// Cause is empty for equal IDs.
	Cause        string
	Finding, Fix string
}

// Message says how the IDs differ and what to do about it.
func (c Comparison) Message() string {
	return report.Problem{Finding: c.Finding, Fix: &report.Fix{Advice: c.Fix}}.Message()
}

// nearMiss is a cause that holds when one key of either ID equals the other key of the other. Keys, unlike
// predicates, can be looked up in an index.
type nearMiss struct {
	Comparison
	keys func(*reading) (one, other string)
}

func sameMachine(cause, finding string) Comparison {
	return Comparison{SameMachine: new(true), Cause: cause, Finding: finding,
		Fix: "A Node's providerID cannot change, so give the Machine exactly the Node's."}
}

var (
	empty = Comparison{Cause: "empty", Finding: "An ID is empty.",
		Fix: "Wait for it to be set, and check that a cloud controller manager is running."}
	differentWriter = Comparison{Cause: "different_writer", Finding: "The IDs come from different writers.",
		Fix: "Turn off the one that sets the Node's ID first, often a distribution's built-in cloud controller, and register the Node again."}
	differentID = Comparison{SameMachine: new(false), Cause: "different_id", Finding: "The IDs name different machines.",
		Fix: "Check that the Node has joined, and that these two belong together."}
	otherScope = Comparison{SameMachine: new(false), Cause: "same_id_other_scope",
		Finding: "The IDs have one instance id in different zones, scale sets or number spaces, so they name different machines.",
		Fix:     "Check the Machine's other parts."}
)

// twoForms is for IDs of one cloud whose forms give a machine unrelated ids.
func twoForms(a, b *reading) Comparison {
	// An ID in no known form leaves open which form was meant.
	forms := formsWhere(func(f *Form) bool {
		return f == a.form || f == b.form || f.Cloud == a.cloud && (a.form == nil || b.form == nil)
	})
	return Comparison{Cause: differentWriter.Cause,
		Finding: "The IDs are in two forms of one cloud, which name a machine in different ways: " + listForms(forms, (*Form).Template) + ".",
		Fix:     "If they are one machine, give the Machine the Node's form, or register the Node again in the Machine's."}
}

// nearMisses are tried in order.
var nearMisses = []nearMiss{
	{sameMachine("whitespace", "The IDs differ in white space or an invisible character."),
		func(r *reading) (string, string) { return r.visible, r.visible }},
	{sameMachine("letter_case", "The IDs differ in letter case."),
		func(r *reading) (string, string) { return r.lower, r.lower }},
	{sameMachine("slash_count", "The IDs differ in their number of slashes."),
		func(r *reading) (string, string) { return r.unslashed, r.unslashed }},
	{sameMachine("missing_scheme", "One ID lacks the scheme."),
		func(r *reading) (string, string) { return r.afterScheme, r.schemeless }},
	{sameMachine("scheme_alias", "The IDs spell one cloud's scheme in two ways."),
		func(r *reading) (string, string) { return r.unaliased, r.unaliased }},
	{sameMachine("scheme_alias", "The IDs spell one machine's number in two ways."),
		func(r *reading) (string, string) { return r.renumbered, r.renumbered }},
	{sameMachine("scheme_alias", "One ID is a short form of the other, without its scale set or Fargate id."),
		func(r *reading) (string, string) { return r.shortened, r.path }},
	{sameMachine("missing_zone", "One ID lacks the zone."),
		func(r *reading) (string, string) { return r.withoutZone, r.path }},
	{sameMachine("missing_region", "One ID lacks the region."),
		func(r *reading) (string, string) { return r.withoutRegion, r.path }},
	{sameMachine("uuid_byte_order", "The IDs hold one UUID in two byte orders."),
		func(r *reading) (string, string) { return r.byteSwapped, r.path }},
	{sameMachine(otherScope.Cause, "The IDs differ in a zone, region or other part, but share an instance id that only one machine has."),
		func(r *reading) (string, string) { return r.unique, r.scopeless }},
	{otherScope, func(r *reading) (string, string) { return r.scopeless, r.scopeless }},
	{differentWriter, func(r *reading) (string, string) { return r.instance, r.instance }},
}

// Compare compares two IDs as Cluster API does, and explains a difference.
func Compare(a, b string) Comparison {
	if a == b && a != "" {
		return Comparison{Equal: true, SameMachine: new(true), Finding: "The IDs are equal."}
	}
	return explain(read(a), read(b))
}

func explain(a, b *reading) Comparison {
	why := firstCause(a, b)
	if why.Cause == differentWriter.Cause && a.cloud != "" && a.cloud == b.cloud {
		return twoForms(a, b)
	}
	return why
}

func firstCause(a, b *reading) Comparison {
	if a.visible == "" || b.visible == "" {
		return empty
	}
	for _, miss := range nearMisses {
		oneA, otherA := miss.keys(a)
		oneB, otherB := miss.keys(b)
		if oneA != "" && oneA == otherB || oneB != "" && oneB == otherA {
			return miss.Comparison
		}
	}
	if a.writer != b.writer {
		return differentWriter
	}
	return differentID
}
