package load

import (
	"regexp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Cause explains the problems of an input that is not a finished manifest.
type Cause struct {
	// Reason belongs with each problem. Advice needs to be given only once.
	Reason, Advice string
}

var (
	helmOutput = &Cause{
		"This is Helm's header or notes, not a manifest.",
		`Remove the lines such as "Pulled:", "NAME:" or "NOTES:", or pass the data source helm_template instead of a command's output.`,
	}
	helmOutputLine = regexp.MustCompile(`(?m)^(Pulled: |NAME: |NOTES:$)`)

	releaseManifest = &Cause{"This is the JSON in a helm_release's manifest attribute.", "Pass the whole helm_release instead."}
	// The keys are as in "deployment.apps/apps/v1/web".
	releaseManifestStart = regexp.MustCompile(`^\{("//":null,)?"[^"/]+(/[^"/]+){2,4}":\{"`)

	sopsFile = &Cause{"This file is encrypted with SOPS.", "Pass the decrypted file, or leave it out."}

	gitCryptFile = &Cause{"This file is encrypted with git-crypt.", "Run git-crypt unlock before Terraform, or leave the file out."}
)

const gitCryptHeader = "\x00GITCRYPT"

// findCause searches the text only for an object with no kind, so valid input costs next to nothing.
func (d *Document) findCause(o *Object) {
	hasKind := o.Root.Get("kind").Value != nil
	text := d.text
	if o.path != nil {
		text = "" // Searching the text again for each item of a list would take quadratic time.
	}
	switch {
	case isEncrypted(o.Root):
		// Every check would fail, and the object's label would be ciphertext.
		o.Root.Value = nil
		o.Problems = report.One(report.Rejected, report.NotAnObject, "%s Its kind or name cannot be read.", sopsFile.Reason).WithFix(&report.Fix{Advice: sopsFile.Advice})
	case d.text == gitCryptHeader:
		o.Cause = gitCryptFile
	case !hasKind && o.Root.Get("sops").Map() != nil:
		o.Cause = sopsFile
	case !hasKind && helmOutputLine.MatchString(text):
		o.Cause = helmOutput
	case !hasKind && releaseManifestStart.MatchString(text):
		o.Cause = releaseManifest
	}
}

func isEncrypted(root tree.Node) bool {
	for _, path := range []string{"apiVersion", "kind", "metadata.name", "metadata.generateName", "metadata.namespace"} {
		if strings.HasPrefix(root.Get(path).Text(), "ENC[AES256_GCM,") {
			return true
		}
	}
	return false
}
