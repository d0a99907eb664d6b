apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Values.settingsName }}
data:
  LOG_LEVEL: info
