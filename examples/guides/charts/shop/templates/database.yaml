apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ .Release.Name }}-shop-database
spec:
  selector:
    matchLabels: {app: database}
  template:
    metadata:
      labels: {app: database}
    spec:
      containers: [{name: postgres, image: "postgres:17"}]
