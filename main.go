// The k8sname provider generates and checks Kubernetes names, offline and at plan time.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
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

	// The SDK makes several copies of a large argument, so collect garbage a little sooner than by default.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(75)
	}
	// Between calls the heap is nearly empty, so Go would collect garbage every few megabytes. Go has no setting for a
	// minimum heap, but an unused slice has that effect. It takes no real memory, because nothing writes to it.
	minimumHeap := make([]byte, 32<<20)
	err := tf6server.Serve(address, func() tfprotov6.ProviderServer { return provider.NewServer(version) }, options...)
	runtime.KeepAlive(minimumHeap)
	if err != nil {
		log.Fatal(err)
	}
}
