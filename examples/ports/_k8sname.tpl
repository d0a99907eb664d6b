{{/*
Generates the same names as the k8sname Terraform provider, for ASCII input. Copy this file into a chart's templates folder.

  {{ include "k8sname.labelValue" .Values.branch | quote }}
  {{ include "k8sname.objectName" (dict "kind" "Namespace" "input" .Values.branch "prefix" "preview-") }}

The kind is Namespace, dns_label or helm_release. The prefix is optional.
*/}}

{{- define "k8sname.labelValue" -}}
  {{- include "k8sname.checkInput" . -}}
  {{- $valid := and (le (len .) 63) (regexMatch "^([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?$" .) -}}
  {{- if and $valid (not (include "k8sname.hasHash" .)) -}}
    {{- . -}}
  {{- else -}}
    {{- include "k8sname.generate" (dict "input" . "prefix" "" "limit" 63) -}}
  {{- end -}}
{{- end -}}

{{- define "k8sname.objectName" -}}
  {{- if or (not (kindIs "map" .)) (omit . "kind" "input" "prefix") -}}
    {{- fail "k8sname: objectName takes a dict with only the keys kind, input and prefix." -}}
  {{- end -}}
  {{- include "k8sname.checkInput" .input -}}
  {{- $kind := .kind | toString | lower -}}
  {{- $prefix := .prefix | default "" | toString -}}
  {{- $limit := get (dict "namespace" 63 "dns_label" 63 "helm_release" 53) $kind -}}
  {{- if not $limit -}}
    {{- fail "k8sname: kind must be Namespace, dns_label or helm_release." -}}
  {{- else if not .input -}}
    {{- fail "k8sname: input is empty, so there is nothing to generate a name from." -}}
  {{- else if not (regexMatch "^([a-z][-a-z0-9]*-)?$" $prefix) -}}
    {{- fail "k8sname: prefix must start with a letter, end with a hyphen, and contain only lowercase letters, digits and hyphens." -}}
  {{- else if gt (len $prefix) (sub $limit 12) -}}
    {{- fail (printf "k8sname: prefix leaves no room for the hash. For this kind it can have at most %d characters." (sub $limit 12)) -}}
  {{- end -}}

  {{- $reserved := list "y" "n" "yes" "no" "on" "off" "true" "false" "null" -}}
  {{- if eq $kind "namespace" -}}
    {{- $reserved = concat $reserved (list "default" "kube-system" "kube-public" "kube-node-lease") -}}
  {{- end -}}
  {{- $name := print $prefix .input -}}
  {{- $valid := and (le (len $name) $limit) (regexMatch "^[a-z]([-a-z0-9]*[a-z0-9])?$" $name) (not (has $name $reserved)) -}}
  {{- if and $valid (not (include "k8sname.hasHash" .input)) -}}
    {{- $name -}}
  {{- else -}}
    {{- include "k8sname.generate" (dict "input" .input "prefix" $prefix "limit" $limit) -}}
  {{- end -}}
{{- end -}}

{{/* Helm reads a number in a values file as a float, which does not always print as it was written. */}}
{{- define "k8sname.checkInput" -}}
  {{- if not (kindIs "string" .) -}}
    {{- fail "k8sname: input must be a string. Check that the value is set, and quote it or use --set-string." -}}
  {{- else if regexMatch "[^[:ascii:]]" . -}}
    {{- fail "k8sname: input contains a character that is not ASCII. Only the provider can transliterate it, so pass the name in from Terraform." -}}
  {{- end -}}
{{- end -}}

{{/* An input that contains something shaped like a hash is never kept, so nobody can choose another input's generated name. */}}
{{- define "k8sname.hasHash" -}}
  {{- regexFind "(^|[-.])[ghjklmnpqrstvwxz][bcdfghjklmnpqrstvwxz2456789]{11}([-.]|$)" . -}}
{{- end -}}

{{/* Prints the prefix, a readable form of the input, and its hash. */}}
{{- define "k8sname.generate" -}}
  {{- $readable := regexReplaceAll "[^a-z0-9]+" (lower .input) "-" | trimPrefix "-" -}}
  {{- if regexMatch "^[0-9]" (print .prefix $readable) -}}
    {{- $readable = print "x-" $readable -}}
  {{- end -}}
  {{- $room := sub .limit (add (len .prefix) 13) | max 0 | int -}}
  {{- .prefix -}}
  {{- with trunc $room $readable | trimSuffix "-" }}{{ . }}-{{ end -}}
  {{- include "k8sname.hash" .input -}}
{{- end -}}

{{/* The hash encodes the digest's first 64 bits. Template integers are signed, so the lowest 4 bits are read separately. */}}
{{- define "k8sname.hash" -}}
  {{- $digest := sha256sum . -}}
  {{- index (splitList "" "ghjklmnpqrstvwxz") (print "0x" (substr 15 16 $digest) | int) -}}
  {{- $number := print "0x" (trunc 15 $digest) | int64 -}}
  {{- range until 11 -}}
    {{- index (splitList "" "bcdfghjklmnpqrstvwxz2456789") (mod $number 27) -}}
    {{- $number = div $number 27 -}}
  {{- end -}}
{{- end -}}
