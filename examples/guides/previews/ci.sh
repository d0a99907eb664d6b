namespace=$(./k8sname.sh object_name Namespace "$BRANCH" preview-)
label=$(./k8sname.sh label_value "$BRANCH")

kubectl get ingress --namespace "$namespace" --selector "example.com/branch=$label"
