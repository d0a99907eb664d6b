version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
    - depguard
  settings:
    depguard:
      rules:
        logic:
          files: ["**/internal/**", "!**/internal/provider/**"]
          deny:
            - pkg: github.com/hashicorp/terraform-plugin
              desc: only package provider knows Terraform
        offline:
          files: ["**/internal/**", "!**/internal/e2e/**", "!**/internal/testkit/**", "!$test"]
          deny:
            - pkg: net/http
              desc: the provider touches no network
            - pkg: os/exec
              desc: the provider runs no program

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/k8sname]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
