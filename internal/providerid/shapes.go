package providerid

import (
	"regexp"
	"strconv"
	"strings"
)

// shape is what one part of an ID may be.
type shape struct {
	words   string
	pattern string
	// fits refines the pattern, where a pattern cannot say it all.
	fits func(part string) bool
	// numeric says that the controller reads the part as a number.
	numeric bool
	// quirk is set where the controller reads more than it writes.
	quirk *quirk
	// tight is set where the cloud gives out less than its controller reads.
	tight *tight
}

// quirk is the controller's own spelling of a part. Its words complete "The part has …" and "The controller writes it …".
type quirk struct {
	has, writes string
	spell       func(part string) string
}

// tight is what ParseStrictly demands of a part.
type tight struct {
	words, fix string
	pattern    func() *regexp.Regexp
}

const (
	anySegment  = "text with no slash"
	segment     = `[^/]+`
	lowerUUID   = `[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`
	uuidPattern = `(?i:` + lowerUUID + `)`
)

var (
	lowerCase     = &quirk{"upper-case letters", "in lower case", strings.ToLower}
	lowerCaseUUID = &quirk{"upper-case letters", "in lower case if it is a UUID", lowerIfUUID}
	bareIndex     = &quirk{"a name before its number", "as the number alone", afterUnderscore}
)

var (
	ec2ID = &tight{`"i-" and 8 or 17 lower-case hex digits`, "Use the id of the aws_instance.",
		anchored(`i-(?:[0-9a-f]{8}|[0-9a-f]{17})`)}
	awsZone = &tight{"the name of a zone, such as us-east-1a", "Use the instance's availability_zone, and not its region or zone ID.",
		anchored(`[a-z]{2,}(?:-[a-z]+)+-[0-9]+(?:[a-z]|(?:-[a-z][a-z0-9]*)+-[0-9]+[a-z]?)`)}
	gceName = &tight{"a name of up to 63 lower-case letters, digits and hyphens that starts with a letter",
		"Use the name of the google_compute_instance, and not its numeric instance_id.", anchored(`[a-z](?:[a-z0-9-]{0,61}[a-z0-9])?`)}
	azureSubscription = &tight{"a UUID in lower case", "Use the subscription's ID in lower case, and not its name.", anchored(lowerUUID)}
)

var shapes = map[string]shape{
	"":                   {words: anySegment, pattern: segment},
	"address":            {words: "an IP address", pattern: `[0-9a-fA-F]*[.:][0-9a-fA-F.:]+`},
	"alibaba_instance":   {words: `"i-" and lower-case letters or digits`, pattern: `i-[a-z0-9]+`},
	"alibaba_region":     {words: "a region such as cn-hangzhou", pattern: `[a-z]{2,}(?:-[a-z0-9]+)+`},
	"anything":           {words: "any text", pattern: `.+`},
	"aws_zone":           {words: anySegment, pattern: segment, tight: awsZone},
	"ec2":                {words: `an id that starts with "i-"`, pattern: `i-` + segment, tight: ec2ID},
	"fargate":            {words: `an id that starts with "fargate-"`, pattern: `fargate-` + segment},
	"flexible_member":    {words: `a name, "_" and 8 hex digits`, pattern: segment + `_[0-9a-f]{8}`},
	"gce_name":           {words: anySegment, pattern: segment, tight: gceName},
	"hyperpod":           {words: `"hyperpod-", the cluster, "-i-" and hex digits`, pattern: `hyperpod-` + segment + `-i-[0-9a-f]+`},
	"lower":              {words: anySegment, pattern: segment, quirk: lowerCase},
	"lower_uuid":         {words: "a UUID", pattern: uuidPattern, quirk: lowerCase},
	"lower_word":         {words: "lower-case letters, digits and hyphens", pattern: `[a-z0-9-]+`},
	"number":             {words: "a decimal number", pattern: `[0-9]+`, fits: isInt64, numeric: true},
	"ocid_instance":      {words: `an id that starts with "ocid1.instance."`, pattern: `ocid1\.instance\.` + segment},
	"ocid_virtual_node":  {words: `an id that starts with "ocid1.virtualnode."`, pattern: `ocid1\.virtualnode\.` + segment},
	"runtime":            {words: "docker, podman or nerdctl", pattern: `docker|podman|nerdctl`},
	"scale_set_index":    {words: "a decimal number", pattern: `(?:[^/]+_)?[0-9]+`, fits: isIndex, numeric: true, quirk: bareIndex},
	"subscription":       {words: anySegment, pattern: segment, tight: azureSubscription},
	"text_or_lower_uuid": {words: anySegment, pattern: segment, quirk: lowerCaseUUID},
	"undotted":           {words: "text with no slash or dot", pattern: `[^/.]+`},
	"uuid":               {words: "a UUID", pattern: uuidPattern},
	"word":               {words: `letters, digits, "_" and "-"`, pattern: `[A-Za-z0-9_-]+`},
}

var isUUID = regexp.MustCompile(`^` + uuidPattern + `$`).MatchString

func isInt64(part string) bool {
	_, err := strconv.ParseInt(part, 10, 64)
	return err == nil
}

// isIndex leaves out a flexible scale set's VM whose hex digits happen to be all decimal.
func isIndex(part string) bool {
	return !strings.Contains(part, "_") || len(afterUnderscore(part)) != 8
}

func afterUnderscore(part string) string {
	return part[strings.LastIndex(part, "_")+1:]
}

func lowerIfUUID(part string) string {
	if isUUID(part) {
		return strings.ToLower(part)
	}
	return part
}
