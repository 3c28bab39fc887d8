apiVersion: v1
kind: Service
metadata:
  {{- include "mansfield.metadata" (list $ "gateway") | nindent 2 }}
  annotations: {{ toJson .Values.gateway.service.annotations }}
spec:
  type: {{ .Values.gateway.service.type }}
  selector:
    {{- include "mansfield.selector" (list $ "gateway") | nindent 4 }}
  ports:
    - { name: http, port: {{ .Values.gateway.service.port }}, targetPort: http }
{{- range $role := list "engine" "ledger" "matchmaking" }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "mansfield.metadata" (list $ $role) | nindent 2 }}
spec:
  # Callers balance over the addresses. Behind a single one, each would stay with one pod.
  clusterIP: None
  selector:
    {{- include "mansfield.selector" (list $ $role) | nindent 4 }}
  ports:
    - { name: grpc, port: 8080, targetPort: grpc }
{{- end }}
