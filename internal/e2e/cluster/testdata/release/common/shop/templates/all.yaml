# The helm provider 3.1 fails at apply if an object lacks the label app.kubernetes.io/managed-by.
apiVersion: v1
kind: Secret
metadata:
  name: login
  labels: {app.kubernetes.io/managed-by: Helm, owner: {{ .Values.password | quote }} }
data:
  password: {{ .Values.password | b64enc }}
---
# Only a comment.
---
apiVersion: v1
kind: Secret
metadata:
  name: token
  annotations: {helm.sh/hook: pre-install}
stringData: {token: a}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ .Values.name }}
  labels: {app.kubernetes.io/managed-by: Helm}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: example.com/web:1
          env:
            - {name: PASSWORD, valueFrom: {secretKeyRef: {name: login, key: password}}}
            - {name: TOKEN, valueFrom: {secretKeyRef: {name: token, key: {{ .Values.key }} }}}
