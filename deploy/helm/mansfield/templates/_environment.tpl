{{/* Takes (list $ VARIABLE KEY), and "optional" after those if it is. */}}
{{- define "mansfield.fromSecret" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef:
      name: {{ include "mansfield.secretName" (first .) | quote }}
      key: {{ index . 2 }}
      optional: {{ eq (last .) "optional" }}
{{- end -}}

{{/* Takes (list $ ROLE...), and gives the databases of only those roles. */}}
{{- define "mansfield.databaseEnvironment" -}}
{{- $ := first . }}{{ $shares := false }}
{{- range $role := rest . }}
{{- if has $role $.Values.ownDatabases }}
{{ include "mansfield.fromSecret" (list $ (printf "MANSFIELD_%s_DATABASE_URL" (upper $role)) (print $role "-database-url")) }}
{{- else }}{{ $shares = true }}{{ end }}
{{- end }}
{{- if and $shares $.Values.postgres.bundled }}
{{ include "mansfield.fromSecret" (list $ "PGPASSWORD" "postgres-password") }}
- name: MANSFIELD_DATABASE_URL
  value: postgres://mansfield@{{ include "mansfield.partName" (list $ "postgres") }}/postgres
{{- else if $shares }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_DATABASE_URL" "database-url") }}
{{- end }}
{{- if $.Values.storesAuthoritySecret }}
# Trusted beside the system's authorities, which webhooks and OpenID Connect still need.
- { name: SSL_CERT_DIR, value: "/etc/ssl/certs:/authority" }
{{- end }}
{{- end -}}

{{/* Takes (list $ ROLE). The operator's variables replace the chart's own. */}}
{{- define "mansfield.environment" -}}
{{- $ := first . }}{{ $role := last . }}
{{- $scheme := ternary "http" "https" (empty $.Values.tls.secretName) }}
{{- $any := ternary "[::]" "0.0.0.0" $.Values.ipv6 }}
{{- $settings := dict
  "MANSFIELD_LISTEN" (print $any ":8080")
  "MANSFIELD_MONITOR_LISTEN" (print $any ":9464")
  "MANSFIELD_DATABASE_CONNECTIONS" $.Values.databaseConnections
  "OTEL_RESOURCE_ATTRIBUTES" (print "service.instance.id=$(POD_NAME),k8s.namespace.name=" $.Release.Namespace) }}
{{- range $called := list "engine" "ledger" "matchmaking" }}
{{- $_ := set $settings (printf "MANSFIELD_%s_URL" (upper $called)) (printf "%s://%s:8080" $scheme (include "mansfield.partName" (list $ $called))) }}
{{- end }}
{{- if $.Values.tls.secretName }}
{{- $_ := merge $settings (dict
  "MANSFIELD_TLS_CERTIFICATE" "/tls/tls.crt"
  "MANSFIELD_TLS_KEY" "/tls/tls.key"
  "MANSFIELD_TLS_AUTHORITY" "/tls/ca.crt"
  "MANSFIELD_TLS_NAME" $.Values.tls.name) }}
{{- end -}}
- name: POD_NAME
  valueFrom: { fieldRef: { fieldPath: metadata.name } }
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_SERVICE_SECRET" "service-secret") }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_OTHER_SERVICE_SECRET" "other-service-secret" "optional") }}
{{ include "mansfield.databaseEnvironment" . | trim }}
{{- if eq $role "engine" }}
- name: POD_IP
  valueFrom: { fieldRef: { fieldPath: status.podIP } }
{{- $_ := set $settings "MANSFIELD_ADVERTISE_URL" (printf "%s://%s:8080" $scheme (ternary "[$(POD_IP)]" "$(POD_IP)" $.Values.ipv6)) }}
{{- end }}
{{- if eq $role "gateway" }}
{{- $_ := set $settings "MANSFIELD_LAME_DUCK_MS" (mul 1000 $.Values.gateway.lameDuckSeconds) }}
{{- with include "mansfield.publicUrl" $ }}{{ $_ := set $settings "MANSFIELD_PUBLIC_URL" . }}{{ end }}
{{- with $.Values.gateway.trustedProxies }}{{ $_ := set $settings "MANSFIELD_TRUSTED_PROXIES" (join "," .) }}{{ end }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_ADMIN_TOKEN" "admin-token" "optional") }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_WEBHOOK_URL" "webhook-url" "optional") }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_WEBHOOK_SECRET" "webhook-secret" "optional") }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_SMTP_URL" "smtp-url" "optional") }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_OIDC_CLIENT_SECRETS" "oidc-client-secrets" "optional") }}
{{- $site := $.Values.site | default dict }}
{{- with $site.name }}{{ $_ := set $settings "MANSFIELD_SITE_NAME" . }}{{ end }}
{{- if $site.configMap }}{{ $_ := set $settings "MANSFIELD_SITE_FOLDER" "/site" }}{{ end }}
{{- with $site.frameAncestors }}{{ $_ := set $settings "MANSFIELD_FRAME_ANCESTORS" (join "," .) }}{{ end }}
{{- with $.Values.mailFrom }}{{ $_ := set $settings "MANSFIELD_MAIL_FROM" . }}{{ end }}
{{- if $.Values.redis.bundled }}
{{ include "mansfield.fromSecret" (list $ "REDIS_PASSWORD" "redis-password") }}
{{- $_ := set $settings "MANSFIELD_REDIS_URL" (printf "redis://:$(REDIS_PASSWORD)@%s" (include "mansfield.partName" (list $ "redis"))) }}
{{- else }}
{{ include "mansfield.fromSecret" (list $ "MANSFIELD_REDIS_URL" "redis-url") }}
{{- end }}
{{- end }}
{{- range $given := list $.Values.env (get $.Values $role).env }}
{{- range $name, $value := $given }}{{ $_ := set $settings $name $value }}{{ end }}
{{- end }}
{{- range $name, $value := $settings }}
- name: {{ $name | quote }}
  {{- if kindIs "map" $value }}
  valueFrom: {{ toJson $value }}
  {{- else }}
  value: {{ $value | quote }}
  {{- end }}
{{- end }}
{{- end -}}
