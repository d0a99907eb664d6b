package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

const noPods = "refuses every pod made from it"

var (
	workloadSpec = with(fields{"selector": labelSelector, "template": podTemplate}, selectsTemplate)

	replicationControllerSpec = with(fields{"selector": neverMatches(labelMap), "template": podTemplate},
		func(spec node) { matchLabels(spec.get("selector"), templateLabels(spec)) })

	jobSpec = with(fields{
		"template":  podTemplate,
		"managedBy": ifSet(kube.JobManager),
		"podFailurePolicy.rules[].onExitCodes.containerName": ifSet(kube.ContainerName),
		"podFailurePolicy.rules[].onPodConditions[].type":    required(kube.QualifiedName),
	},
		declared("container", "podFailurePolicy.rules[].onExitCodes.containerName", "template.spec.containers|initContainers[].name"),
		when("manualSelector", is("true"), with(fields{"selector": labelSelector}, selectsTemplate)),
	)

	job = with(fields{"spec": jobSpec}, when("spec.manualSelector", is("", "false"), jobNameLabels))

	cronJobSpec = with(fields{
		"jobTemplate.metadata": accepted(report.Broken, "refuses every Job made from it", labelsAndAnnotations),
		"jobTemplate.spec":     jobSpec,
	})

	metricSource = with(fields{
		"metric.name":          required(kube.PathSegment),
		"metric.selector":      neverMatches(labelSelector),
		"describedObject.name": required(kube.PathSegment),
	})

	autoscalerSpec = with(fields{
		"scaleTargetRef.name":                   required(kube.PathSegment.Then(impossible(report.Warning, kube.DNSSubdomain))),
		"metrics[].object|pods|external":        metricSource,
		"metrics[].resource.name":               required(anyText),
		"metrics[].containerResource.name":      required(kube.ContainerResource),
		"metrics[].containerResource.container": required(kube.ContainerName),
	})
)

func jobOf(spec node) kube.Job {
	job := kube.Job{ManualSelector: spec.get("manualSelector").isTrue()}
	if spec.get("completionMode").scalar() == "Indexed" {
		job.Indexes = spec.get("completions").number()
	}
	return job
}

// jobNameLabels checks the labels that the server would otherwise fill in with the Job's name.
func jobNameLabels(job node) {
	for key, label := range job.get("spec.template.metadata.labels").entries() {
		if (key == "job-name" || key == "batch.kubernetes.io/job-name") && label.string() != job.get("metadata.name").string() {
			label.reject(report.NameMismatch, "This label must equal the Job's name. Remove it, and the server sets it.")
		}
	}
}
