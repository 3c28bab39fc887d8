{{- if .Values.networkPolicy.enabled }}
{{- $callers := dict
  "gateway" list
  "matchmaking" (list "gateway")
  "engine" (list "gateway" "matchmaking")
  "ledger" (list "gateway" "matchmaking" "engine") }}
{{- if .Values.postgres.bundled }}
{{- $_ := set $callers "postgres" (list "gateway" "matchmaking" "engine" "ledger" "migrate") }}
{{- end }}
{{- if .Values.redis.bundled }}
{{- $_ := set $callers "redis" (list "gateway") }}
{{- end }}
{{- $stores := dict "postgres" 5432 "redis" 6379 }}
{{- range $part, $from := $callers }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "mansfield.metadata" (list $ $part) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "mansfield.selector" (list $ $part) | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: {{ get $stores $part | default 8080 }} }]
      {{- if $from }}
      from:
        - podSelector:
            {{- include "mansfield.anyOf" (prepend $from $) | nindent 12 }}
      {{- else if $.Values.networkPolicy.gatewayFrom }}
      from: {{ toJson $.Values.networkPolicy.gatewayFrom }}
      {{- end }}
    {{- if and $.Values.networkPolicy.monitorFrom (not (hasKey $stores $part)) }}
    - ports: [{ port: 9464 }]
      from: {{ toJson $.Values.networkPolicy.monitorFrom }}
    {{- end }}
{{- end }}
{{- end }}
