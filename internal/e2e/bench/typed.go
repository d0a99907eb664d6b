package main

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

const deployments = `terraform {
  required_providers {
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "registry.terraform.io/hashicorp/kubernetes" }
  }
}
provider "kubernetes" {
  config_path = %q
}
resource "kubernetes_deployment_v1" "web" {
  count = 100
  metadata { name = "web-${count.index}" }
  spec {
    selector { match_labels = { app = "web-${count.index}" } }
    template {
      metadata { labels = { app = "web-${count.index}" } }
      spec {
        container {
          name  = "app"
          image = "example.invalid/app:1"
          port { container_port = 8080 }
        }
      }
    }
  }
}
output "result" {
  value = %s ? length(kubernetes_deployment_v1.web) : 0
}
`

// printTypedRow compares CPU time, that of the CLI and its providers together: the plan keeps every core busy, and the call one.
func printTypedRow(cli string, runs int, wanted *regexp.Regexp) {
	const name = "CPU of a plan of 100 typed Deployments, with one call against none"
	if !wanted.MatchString(cli + "/" + name) {
		return
	}
	sides, err := typedPlans(cli, runs, "provider::k8sname::manifest_assert(kubernetes_deployment_v1.web)", "true")
	if err != nil {
		log.Fatalf("%s: %v", name, err)
	}
	fmt.Printf("| %s | %s | %s | %.3g |\n", name, sides[0], sides[1], sides[0].median.Seconds()/sides[1].median.Seconds())
}

func typedPlans(cli string, runs int, conditions ...string) (sides []figures, err error) {
	dir, err := os.MkdirTemp("", "k8sname-bench")
	if err != nil {
		return nil, err
	}
	cluster, err := harness.StartCluster("1.34.3", nil)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	defer func() { err = errors.Join(err, cluster.Stop(), os.RemoveAll(dir)) }()

	w := harness.NewWorkspace(cli, dir)
	write := func(condition string) error {
		return w.Write("main.tf", fmt.Sprintf(deployments, cluster.Kubeconfig, condition))
	}
	if err := cmp.Or(write("true"), w.Init(harness.Tool("terraform-provider-kubernetes"))); err != nil {
		return nil, err
	}

	times := make([][]time.Duration, len(conditions))
	for range runs {
		for i, condition := range conditions {
			if err := write(condition); err != nil {
				return nil, err
			}
			plan := w.Command("plan")
			if output, err := harness.Output(plan); err != nil || !strings.Contains(output, "result = 100") {
				return nil, cmp.Or(err, errors.New("the plan did not print its result"))
			}
			times[i] = append(times[i], plan.ProcessState.UserTime()+plan.ProcessState.SystemTime())
		}
	}
	for _, side := range times {
		slices.Sort(side)
		sides = append(sides, figures{median: side[runs/2]})
	}
	return sides, nil
}
