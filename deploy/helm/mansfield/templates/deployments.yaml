{{- $secrets := dict "tls" .Values.tls.secretName "authority" .Values.storesAuthoritySecret }}
{{- range $role := list "gateway" "engine" "ledger" "matchmaking" }}
{{- $own := get $.Values $role }}
{{- $part := list $ $role }}
{{- $site := and (eq $role "gateway") ($.Values.site).configMap }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "mansfield.metadata" $part | nindent 2 }}
spec:
  {{- if not $own.autoscaling.enabled }}
  replicas: {{ $own.replicas }}
  {{- end }}
  {{- if ne $role "gateway" }}
  # Callers resolve names again every five seconds.
  minReadySeconds: {{ add $.Values.dnsCacheSeconds 5 }}
  {{- end }}
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- include "mansfield.selector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "mansfield.selector" $part | nindent 8 }}
      annotations: {{ toJson $.Values.pods.annotations }}
    spec:
      {{- include "mansfield.pod" $ | nindent 6 }}
      terminationGracePeriodSeconds: {{ add 20 (ternary $.Values.gateway.lameDuckSeconds 0 (eq $role "gateway")) }}
      topologySpreadConstraints:
        {{- range $key := list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ $key }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "mansfield.selector" $part | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ $role }}
          {{- include "mansfield.container" $ | nindent 10 }}
          args: [serve, {{ $role }}]
          env:
            {{- include "mansfield.environment" $part | nindent 12 }}
          ports:
            - { name: {{ ternary "http" "grpc" (eq $role "gateway") }}, containerPort: 8080 }
            - { name: monitor, containerPort: 9464 }
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 1
            timeoutSeconds: 3
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: monitor }
            periodSeconds: 2
            timeoutSeconds: 2
          resources: {{ toJson $own.resources }}
          {{- with include "mansfield.mounts" (merge (dict "site" $site) $secrets) }}
          volumeMounts: {{- trim . | nindent 12 }}
          {{- end }}
      {{- $volumes := include "mansfield.volumes" $secrets }}
      {{- with $site }}{{ $volumes = printf "%s\n- { name: site, configMap: { name: %q } }" $volumes . }}{{ end }}
      {{- with $volumes }}
      volumes: {{- trim . | nindent 8 }}
      {{- end }}
{{- end }}
