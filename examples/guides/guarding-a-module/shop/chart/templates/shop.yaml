apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  labels: {team: {{ .Values.team | quote }}}
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      containers:
        - name: shop
          image: nginx
          envFrom: [configMapRef: {name: shop-settings}]
---
apiVersion: v1
kind: Service
metadata:
  name: shop
  labels: {team: {{ .Values.team | quote }}}
spec:
  selector: {app: shop}
  ports: [{name: http, port: 80}]
