// The k8sname provider makes and checks Kubernetes names, offline and at plan time.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"
	"runtime/debug"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"

	"github.com/k8sname/terraform-provider-k8sname/internal/provider"
)

const address = "registry.terraform.io/k8sname/k8sname"

// version is set by the linker.
var version = "dev"

func main() {
	attach := flag.Bool("debug", false, "wait for Terraform to attach, so that a debugger can run the provider")
	showVersion := flag.Bool("version", false, "print the version and exit")
	flag.Parse()

	var options []tf6server.ServeOpt
	switch {
	case *showVersion:
		fmt.Println(version)
		return
	case *attach:
		options = append(options, tf6server.WithManagedDebug())
	default:
		provider.QuietUnreadLogs()
	}

	// Collect early, as the SDK leaves several copies of a large argument behind. Ballast, which is never touched and so
	// takes no memory, keeps that from meaning a collection every few megabytes.
	debug.SetGCPercent(50)
	ballast := make([]byte, 48<<20)
	err := tf6server.Serve(address, func() tfprotov6.ProviderServer { return provider.NewServer(version) }, options...)
	runtime.KeepAlive(ballast)
	if err != nil {
		log.Fatal(err)
	}
}
