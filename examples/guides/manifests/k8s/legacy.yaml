apiVersion: v1
kind: Pod
metadata:
  name: backup.old
spec:
  containers: [{name: backup, image: "busybox:1"}]
