// Package helm names Helm releases, and predicts what a chart names its objects.
//
// A release's name is computed from its owner's name and UID alone. It needs no stored state, and an owner that is
// deleted and made again, or another of the same name, gets a release of its own. No result may ever change.
package helm

import (
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/slug"
)

// Style is a form of release name.
type Style string

const (
	// Auto is the UID form where that works for every UID, and otherwise the short form.
	Auto Style = "auto"
	// UID is the name, a hyphen and the whole UID in base 36, as the Helm operator of operator-sdk v0.3 to v0.10 wrote.
	UID Style = "uid"
	// Short is a stem from the name, and a hash of the name and the UID.
	Short Style = "short"
)

// ReleaseOptions shape a release name. The zero value is Auto, within Helm's limit.
type ReleaseOptions struct {
	Style     Style
	MaxLength int
}

// ReleaseName names the release of one owner.
func ReleaseName(name, uid string, options ReleaseOptions) (string, error) {
	namer, err := slug.NewNamer(slug.HelmRelease, slug.Options{MaxLength: options.MaxLength, KeepValid: true})
	id, isUUID := parseUUID(uid)
	switch {
	case err != nil:
		return "", err
	case name == "":
		return "", report.Reject("name", "is empty: give the name of the release's owner")
	case strings.Trim(uid, blanks) == "":
		return "", report.Reject("uid", "is blank: give the UID of the release's owner")
	case !isUUID && options.Style == Short:
		return namer.Derive(name, name, uid), nil
	case !isUUID && strings.Contains(uid, "\ufeff"):
		return "", report.Reject("uid", "has a byte-order mark, so it is no UUID: save its file without one")
	case !isUUID:
		return "", report.Reject("uid", `must be a UUID, such as an object's metadata.uid; for any other id, set style = "short"`)
	}

	long := name + "-" + id.base36()
	fitsEveryUID := len(name)+len("-")+maxBase36 <= namer.Limit()
	switch {
	case options.Style == UID:
		return checked(long, namer)
	case options.Style != Short && fitsEveryUID && namer.Takes(long):
		return long, nil
	}
	return namer.Derive(name, name, id.String()), nil
}

func checked(release string, namer slug.Namer) (string, error) {
	const fix = `change it, or set style = "auto"`
	if limit := namer.Limit(); len(release) > limit {
		return "", report.Reject("name", "and the UID make %d characters, and the limit is %d: %s", len(release), limit, fix)
	}
	if !namer.Keeps(release) {
		return "", report.Reject("name", "would be refused by Helm, which takes only lower-case letters, digits, "+
			"hyphens, and dots between letters or digits, and no hyphen first: %s", fix)
	}
	return release, nil
}

// ParseReleaseName returns the owner's name and UID from a release name in the UID form, and otherwise empty texts.
func ParseReleaseName(release string) (name, uid string) {
	hyphen := strings.LastIndex(release, "-")
	if id, ok := parseBase36(release[hyphen+1:]); ok && hyphen > 0 {
		return release[:hyphen], id.String()
	}
	return "", ""
}
