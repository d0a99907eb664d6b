apiVersion: apps/v1
kind: Deployment
metadata: {name: patched, namespace: default}
spec:
  selector: {matchLabels: {app: patched}}
  template:
    metadata: {labels: {app: patched}}
    spec: {containers: [{name: app, image: "example.invalid/app:1"}]}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: patched, namespace: default}}
---
{apiVersion: v1, kind: Secret, metadata: {name: patched, namespace: default}}
---
{apiVersion: v1, kind: Node, metadata: {name: patched}}
