{{/* Short enough that any part's name fits after it. */}}
{{- define "mansfield.name" -}}
{{- ternary .Release.Name (printf "%s-mansfield" .Release.Name) (contains "mansfield" .Release.Name) | trunc 40 | trimSuffix "-" -}}
{{- end -}}

{{- define "mansfield.secretName" -}}
{{- .Values.existingSecret | default (include "mansfield.name" .) -}}
{{- end -}}

{{/* These three take (list $ PART). */}}
{{- define "mansfield.partName" -}}
{{- include "mansfield.name" (first .) }}-{{ last . -}}
{{- end -}}

{{- define "mansfield.selector" -}}
app.kubernetes.io/name: mansfield
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end -}}

{{- define "mansfield.metadata" -}}
name: {{ include "mansfield.partName" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "mansfield.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
{{- end -}}

{{/* Takes (list $ PART...), and selects the pods of any of those parts. */}}
{{- define "mansfield.anyOf" -}}
matchLabels:
  app.kubernetes.io/name: mansfield
  app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
matchExpressions:
  - { key: app.kubernetes.io/component, operator: In, values: {{ rest . | toJson }} }
{{- end -}}

{{- define "mansfield.publicUrl" -}}
{{- if .Values.publicUrl -}}
{{ .Values.publicUrl }}
{{- else if .Values.ingress.enabled -}}
http{{ if .Values.ingress.tlsSecretName }}s{{ end }}://{{ .Values.ingress.host }}
{{- end -}}
{{- end -}}
