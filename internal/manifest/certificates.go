package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
)

var (
	signed = with(fields{"signerName": required(kube.SignerName)})

	podCertificateRequestSpec = all(signed, with(fields{"podName|serviceAccountName|nodeName": required(kube.DNSSubdomain)}))

	certificateProjections = gatedBefore(kube.CertificateProjections, with(fields{
		"clusterTrustBundle.name":          ifSet(kube.AnyTrustBundleName),
		"clusterTrustBundle.signerName":    ifSet(kube.SignerName),
		"clusterTrustBundle.labelSelector": labelSelector,
		"podCertificate":                   signed,
	}))
)

// trustBundleName is the rule that the bundle's signer sets. An unknown signer may be the one that the name tells.
func trustBundleName(signer field) kube.Rule {
	if !signer.isKnown() {
		return kube.AnyTrustBundleName
	}
	return kube.TrustBundleName(signer.Text())
}
