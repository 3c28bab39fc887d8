{{- if .Values.monitoring.operator }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "mansfield.metadata" (list $ "metrics") | nindent 2 }}
    {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    {{- include "mansfield.anyOf" (list $ "gateway" "engine" "ledger" "matchmaking") | nindent 4 }}
  podMetricsEndpoints:
    - { port: monitor, interval: 15s }
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "mansfield.metadata" (list $ "alerts") | nindent 2 }}
    {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "mansfield.metadata" (list $ "dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  mansfield.json: {{ .Files.Get "files/dashboard.json" | toJson }}
{{- end }}
