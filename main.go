// The k8sname provider makes and checks Kubernetes names, offline and at plan time.
package main

import (
	"context"
	"flag"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"

	"github.com/k8sname/terraform-provider-k8sname/internal/provider"
)

const address = "registry.terraform.io/k8sname/k8sname"

// version is set by the linker.
var version = "dev"

func main() {
	debug := flag.Bool("debug", false, "wait for Terraform to attach, so that a debugger can run the provider")
	flag.Parse()

	err := providerserver.Serve(context.Background(), provider.New(version), providerserver.ServeOpts{Address: address, Debug: *debug})
	if err != nil {
		log.Fatal(err)
	}
}
