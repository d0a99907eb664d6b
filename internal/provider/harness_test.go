package provider

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/stretchr/testify/require"
)

// These tests run the real CLI at TF_ACC_TERRAFORM_PATH. Those that need functions have "function" in their name,
// so that -skip can leave them out on a version of Terraform that has none.

func TestMain(m *testing.M) {
	if os.Getenv("TF_ACC_TERRAFORM_PATH") == "" {
		// Without this, the test library would download the latest Terraform for every test.
		path, err := exec.LookPath("terraform")
		if err != nil {
			log.Fatal(`terraform is not on the PATH: run "make test", which installs it`)
		}
		_ = os.Setenv("TF_ACC_TERRAFORM_PATH", path)
	}
	if strings.HasPrefix(filepath.Base(os.Getenv("TF_ACC_TERRAFORM_PATH")), "tofu") {
		_ = os.Setenv("TF_ACC_PROVIDER_HOST", "registry.opentofu.org")
	}
	m.Run()
}

// call is one use of an operation. Arguments and options are each "name = HCL".
type call struct {
	function           string
	arguments, options []string
}

func args(assignments ...string) []string { return assignments }

// dataSources pins which functions have a data source, its name, and where it keeps the function's result.
var dataSources = map[string]struct{ name, result string }{
	"label_value":       {"k8sname_label_value", ".result"},
	"label_values":      {"k8sname_label_values", ".results"},
	"labels":            {"k8sname_labels", ".result"},
	"object_name":       {"k8sname_object_name", ".result"},
	"object_names":      {"k8sname_object_names", ".results"},
	"release_name":      {"k8sname_release_name", ".result"},
	"jupyterhub_names":  {"k8sname_jupyterhub_names", ""},
	"manifest_check":    {"k8sname_manifest_check", ""},
	"provider_id_parse": {"k8sname_provider_id", ""},
	"provider_id_match": {"k8sname_provider_id_match", ""},
}

// A surface is a way to call an operation: as a function or as a data source. It returns HCL that puts the result in
// local.<name>, or "" if the operation is not available that way.
type surface func(name string, c call) string

var surfaces = map[string]surface{"function": viaFunction, "data_source": viaDataSource}

func viaFunction(name string, c call) string {
	var arguments []string
	for _, argument := range c.arguments {
		_, value, _ := strings.Cut(argument, " = ")
		arguments = append(arguments, value)
	}
	if len(c.options) > 0 {
		arguments = append(arguments, "{ "+strings.Join(c.options, ", ")+" }")
	}
	return fmt.Sprintf("locals {\n%s = provider::k8sname::%s(%s)\n}\n", name, c.function, strings.Join(arguments, ", "))
}

func viaDataSource(name string, c call) string {
	source, exists := dataSources[c.function]
	if !exists {
		return ""
	}
	attributes := slices.Concat(c.arguments, c.options)
	if source.result == "" {
		attributes = append(attributes, `fail_on = "never"`)
	}
	return fmt.Sprintf("data %q %q {\n%s\n}\nlocals {\n%[2]s = data.%[1]s.%[2]s%[4]s\n}\n",
		source.name, name, strings.Join(attributes, "\n"), source.result)
}

// requiredProviders names the namespace under which the test library serves a provider.
const requiredProviders = `
terraform {
  required_providers {
    k8sname = { source = "hashicorp/k8sname" }
  }
}
`

func testCase(steps ...resource.TestStep) resource.TestCase {
	for i := range steps {
		steps[i].Config = requiredProviders + steps[i].Config
	}
	return resource.TestCase{
		ProtoV6ProviderFactories: map[string]func() (tfprotov6.ProviderServer, error){
			"k8sname": func() (tfprotov6.ProviderServer, error) { return NewServer("test"), nil }, //nolint:unparam // The library sets the signature.
		},
		Steps: steps,
	}
}

// planError returns what a plan fails with, on one line.
func planError(t *testing.T, config string) (message string) {
	t.Helper()
	test := testCase(resource.TestStep{Config: config, PlanOnly: true, ExpectNonEmptyPlan: true})
	test.ErrorCheck = func(err error) error {
		message = strings.Join(strings.Fields(err.Error()), " ")
		return nil
	}
	resource.UnitTest(t, test)
	require.NotEmpty(t, message, "the plan must fail")
	return message
}
