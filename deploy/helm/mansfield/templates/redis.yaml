{{- if .Values.redis.bundled }}
{{- $part := list $ "redis" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "mansfield.metadata" $part | nindent 2 }}
spec:
  selector:
    {{- include "mansfield.selector" $part | nindent 4 }}
  ports: [{ name: redis, port: 6379 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "mansfield.metadata" $part | nindent 2 }}
spec:
  # Gateways can do without Redis, but should not be split between two.
  strategy: { type: Recreate }
  selector:
    matchLabels:
      {{- include "mansfield.selector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "mansfield.selector" $part | nindent 8 }}
    spec:
      {{- include "mansfield.podSecurity" 999 | nindent 6 }}
      containers:
        - name: redis
          image: {{ .Values.redis.image | quote }}
          {{- include "mansfield.containerSecurity" . | nindent 10 }}
          command: [redis-server, --requirepass, $(REDIS_PASSWORD), --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
          env:
            {{- include "mansfield.fromSecret" (list $ "REDIS_PASSWORD" "redis-password") | nindent 12 }}
          ports: [{ name: redis, containerPort: 6379 }]
          readinessProbe:
            tcpSocket: { port: redis }
            periodSeconds: 5
          resources: {{ toJson .Values.redis.resources }}
{{- end }}
