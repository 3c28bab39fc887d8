{{- range $role := list "gateway" "engine" "ledger" "matchmaking" }}
{{- $own := get $.Values $role }}
{{- $part := list $ $role }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "mansfield.metadata" $part | nindent 2 }}
spec:
  maxUnavailable: 1
  # While Postgres is away no pod is ready, and that should not stop a node from draining.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "mansfield.selector" $part | nindent 6 }}
{{- if $own.autoscaling.enabled }}
{{- if lt (int $own.autoscaling.maxReplicas) (int $own.replicas) }}
{{- fail (printf "%s.autoscaling.maxReplicas is less than %s.replicas" $role $role) }}
{{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "mansfield.metadata" $part | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "mansfield.partName" $part }}
  minReplicas: {{ $own.replicas }}
  maxReplicas: {{ $own.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ $own.autoscaling.cpuPercent }} }
    {{- range $own.autoscaling.metrics }}
    - {{ toJson . }}
    {{- end }}
  behavior:
    # Each pod that goes moves its rooms or its streams, so they go one at a time.
    scaleDown:
      stabilizationWindowSeconds: 300
      policies: [{ type: Pods, value: 1, periodSeconds: 60 }]
{{- end }}
{{- end }}
