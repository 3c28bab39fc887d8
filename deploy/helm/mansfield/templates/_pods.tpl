{{/* Takes a user's id. With the next, it meets the "restricted" Pod Security Standard. */}}
{{- define "mansfield.podSecurity" -}}
automountServiceAccountToken: false
# A Service's variables would begin with MANSFIELD_, as settings do.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ . }}
  runAsGroup: {{ . }}
  fsGroup: {{ . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- end -}}

{{- define "mansfield.containerSecurity" -}}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end -}}

{{- define "mansfield.pod" -}}
{{ include "mansfield.podSecurity" 65532 }}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- range $key := list "nodeSelector" "tolerations" "priorityClassName" }}
{{- with get $.Values.pods $key }}
{{ $key }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "mansfield.container" -}}
{{- $repository := required "set image.repository to the image that you built from deploy/Dockerfile" .Values.image.repository -}}
image: {{ printf "%s:%s" $repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
terminationMessagePolicy: FallbackToLogsOnError
{{ include "mansfield.containerSecurity" . }}
{{- end -}}

{{/* Takes {FOLDER: SECRET}, and mounts each secret that is named at /FOLDER. */}}
{{- define "mansfield.volumes" -}}
{{- range $folder, $secret := . }}{{ if $secret }}
- name: {{ $folder }}
  secret: { secretName: {{ $secret | quote }}, defaultMode: 288 }
{{- end }}{{ end }}
{{- end -}}

{{- define "mansfield.mounts" -}}
{{- range $folder, $secret := . }}{{ if $secret }}
- { name: {{ $folder }}, mountPath: /{{ $folder }}, readOnly: true }
{{- end }}{{ end }}
{{- end -}}
