package report

// IgnoredDocument is for a document that its resource never applies.
var IgnoredDocument = manifests.code("ignored_document", "A `kubectl_manifest` has more than one document, and applies only the first")
