#!/usr/bin/env bash
# Generates the same names as the k8sname Terraform provider, for ASCII input.
#
#   k8sname.sh label_value INPUT
#   k8sname.sh object_name KIND INPUT [PREFIX]    KIND is Namespace, dns_label or helm_release
#
# You can also source this file, and call label_value and object_name as functions.
# It needs bash 3.2 or later, and sha256sum or shasum.

# Each public function runs in a subshell, so that its locale and an error do not affect the caller.
label_value() (
  [[ $# -eq 1 ]] || _k8sname_fail "usage: label_value INPUT"
  local input=$1 valid='^([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?$'
  _k8sname_begin "$input"

  if [[ ${#input} -le 63 && $input =~ $valid ]] && ! _k8sname_has_hash "$input"; then
    printf '%s\n' "$input"
  else
    _k8sname_generate "$input" "" 63
  fi
)

object_name() (
  [[ $# -eq 2 || $# -eq 3 ]] || _k8sname_fail "usage: object_name KIND INPUT [PREFIX]"
  local kind=$1 input=$2 prefix=${3-} limit=63 reserved='y|n|yes|no|on|off|true|false|null'
  local valid='^[a-z]([-a-z0-9]*[a-z0-9])?$' valid_prefix='^([a-z][-a-z0-9]*-)?$'
  _k8sname_begin "$input"

  case $(printf '%s' "$kind" | tr '[:upper:]' '[:lower:]') in
    namespace) reserved="$reserved|default|kube-system|kube-public|kube-node-lease" ;;
    dns_label) ;;
    helm_release) limit=53 ;;
    *) _k8sname_fail "KIND must be Namespace, dns_label or helm_release." ;;
  esac
  [[ -n $input ]] || _k8sname_fail "INPUT is empty, so there is nothing to generate a name from."
  [[ $prefix =~ $valid_prefix ]] ||
    _k8sname_fail "PREFIX must start with a letter, end with a hyphen, and contain only lowercase letters, digits and hyphens."
  [[ ${#prefix} -le $((limit - 12)) ]] ||
    _k8sname_fail "PREFIX leaves no room for the hash. For this kind it can have at most $((limit - 12)) characters."

  local name=$prefix$input
  reserved="^($reserved)\$"
  if [[ ${#name} -le $limit && $name =~ $valid && ! $name =~ $reserved ]] && ! _k8sname_has_hash "$input"; then
    printf '%s\n' "$name"
  else
    _k8sname_generate "$input" "$prefix" "$limit"
  fi
)

_k8sname_fail() {
  printf 'k8sname: %s\n' "$1" >&2
  exit 1
}

# Usage: _k8sname_begin INPUT. Resets the shell settings that could change a result, and rejects input that is not ASCII.
_k8sname_begin() {
  export LC_ALL=C
  unset IFS
  shopt -u nocasematch
  [[ $1 != *[^[:print:][:cntrl:]]* ]] ||
    _k8sname_fail "INPUT contains a character that is not ASCII. Only the provider can transliterate it, so read the name from a Terraform output."
}

# An input that contains something shaped like a hash is never kept, so nobody can choose another input's generated name.
_k8sname_has_hash() {
  local pattern='(^|[-.])[ghjklmnpqrstvwxz][bcdfghjklmnpqrstvwxz2456789]{11}([-.]|$)'
  [[ $1 =~ $pattern ]]
}

# Usage: _k8sname_generate INPUT PREFIX LIMIT. Prints the prefix, a readable form of the input, and its hash.
_k8sname_generate() {
  local input=$1 prefix=$2 limit=$3 readable hash
  hash=$(_k8sname_hash "$input") || exit
  readable=$(printf '%s' "$input" | tr '[:upper:]' '[:lower:]' | tr -cs 'a-z0-9' '[-*]')
  readable=${readable#-}
  if [[ $prefix$readable == [0-9]* ]]; then
    readable=x-$readable
  fi

  local room=$((limit - ${#prefix} - 13))
  readable=${readable:0:$((room > 0 ? room : 0))}
  readable=${readable%-}
  printf '%s\n' "$prefix${readable:+$readable-}$hash"
}

_k8sname_hash() {
  local digest first=ghjklmnpqrstvwxz alphabet=bcdfghjklmnpqrstvwxz2456789
  if command -v sha256sum >/dev/null; then
    digest=$(printf '%s' "$1" | sha256sum)
  else
    digest=$(printf '%s' "$1" | shasum -a 256)
  fi || _k8sname_fail "Could not compute a SHA-256 hash. Install sha256sum or shasum."

  # The hash encodes the digest's first 64 bits. Bash integers are signed, so the lowest 4 bits are read separately.
  local hash=${first:$((16#${digest:15:1})):1} number=$((16#${digest:0:15}))
  while [[ ${#hash} -lt 12 ]]; do
    hash=$hash${alphabet:$((number % 27)):1}
    number=$((number / 27))
  done
  printf '%s\n' "$hash"
}

if [[ ${BASH_SOURCE[0]-} == "$0" ]]; then
  case ${1-} in
    label_value | object_name) "$@" ;;
    *) _k8sname_fail "usage: k8sname.sh label_value INPUT, or k8sname.sh object_name KIND INPUT [PREFIX]" ;;
  esac
fi
