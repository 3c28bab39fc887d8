# An example: copy it, and put in your own names.
existingSecret: mansfield
storesAuthoritySecret: mansfield-stores-authority

tls:
  secretName: mansfield-internal-tls

ingress:
  enabled: true
  className: traefik
  host: cards.example.com
  tlsSecretName: mansfield-public-tls

gateway:
  # The range of your pods. The policy below keeps all of them out but the ingress controller.
  trustedProxies: [10.244.0.0/16]

networkPolicy:
  gatewayFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: traefik }

monitoring:
  operator: true
  dashboard: true

env:
  OTEL_EXPORTER_OTLP_ENDPOINT: http://collector.monitoring:4318
  OTEL_METRICS_EXPORTER: none
  OTEL_TRACES_SAMPLER: parentbased_traceidratio
  OTEL_TRACES_SAMPLER_ARG: "0.01"
