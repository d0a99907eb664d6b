apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ .Values.fullnameOverride }}
  labels:
    example.com/branch: {{ .Values.branchLabel | quote }}
spec:
  defaultBackend:
    service: { name: {{ .Values.fullnameOverride }}, port: { name: http } }
  rules:
    - host: {{ .Values.host | quote }}
