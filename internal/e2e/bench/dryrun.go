package main

import (
	"context"
	"os/exec"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

// dryRun has a real API server check a manifest.
func dryRun(manifest func() string, send func(*harness.Cluster, string) error) contender {
	return func(setup) (trial, error) {
		text := manifest()
		cluster, err := harness.StartCluster("1.34.3", map[string]string{"service-cluster-ip-range": "10.0.0.0/16"})
		return trial{
			run:   func(bool) (int, error) { return 0, send(cluster, text) },
			close: func() { _ = cluster.Stop() },
		}, err
	}
}

func withKubectl(cluster *harness.Cluster, manifest string) error {
	command := exec.Command(harness.Tool("kubectl"), "apply", "--dry-run=server", "--filename=-",
		"--kubeconfig="+cluster.Kubeconfig, "--cache-dir="+cluster.Kubeconfig+".cache")
	command.Stdin = strings.NewReader(manifest)
	_, err := harness.Output(command)
	return err
}

// withBareRequests is the least that a client could do: one request an object, with no rate limit.
func withBareRequests(cluster *harness.Cluster, manifest string) error {
	for document := range strings.SplitSeq(manifest, "---\n") {
		var object map[string]any
		if err := yaml.Unmarshal([]byte(document), &object); err != nil {
			return err
		}
		if _, err := cluster.DryRun(context.Background(), object); err != nil {
			return err
		}
	}
	return nil
}
