# The defaults suit production. trial.yaml and production.yaml, beside this chart, show both uses.

image:
  # Required: build deploy/Dockerfile, and push it where your cluster can pull it.
  repository: ""
  # The chart's appVersion when empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# A Secret of yours, with these keys:
#   service-secret   at least 16 characters
#   database-url     postgres://...; with the bundled Postgres, postgres-password instead
#   redis-url        redis://... or rediss://...; with the bundled Redis, redis-password instead
#   admin-token      optional: without it the admin API is shut
#   webhook-url, webhook-secret   optional
#   smtp-url                      optional: see docs/mail.md. It needs mailFrom, and publicUrl or an ingress
#   oidc-client-secrets           optional: NAME=SECRET for each provider, with commas; see docs/site.md
#   other-service-secret          optional: accepted too, while service-secret is changed
# With both stores bundled it may be left empty, and the chart makes one. Not under Argo CD or
# `helm template`, though: they cannot see the last one, and would draw new passwords each time.
existingSecret: ""

# Where players reach the platform. Taken from the ingress when empty.
publicUrl: ""

site:
  # What the pages and mail call the site; Mansfield when empty.
  name: ""
  # A ConfigMap with any of logo.svg or logo.png, style.css, terms.md and privacy.md: see docs/site.md.
  # It is read at the start, so restart the gateways after changing it.
  configMap: ""
  # The sites that may show the card room in a frame, such as [https://club.example.org].
  frameAncestors: []

# Whom mail is from, such as "The Card Room <cards@example.org>".
mailFrom: ""

# Roles that have a database of their own, such as [engine, ledger]. Each reads its URL from the
# Secret's ROLE-database-url. Any URL may be a PgBouncer's, in transaction mode; see docs/postgres.md.
ownDatabases: []

# The pool of each replica.
databaseConnections: 8

# Variables for every role, such as OTEL_EXPORTER_OTLP_ENDPOINT. A value is a string, or a
# `valueFrom` source such as {secretKeyRef: {name: ..., key: ...}}. Each role has an `env` too.
env: {}

# A Secret whose ca.crt is the authority of your Postgres and Redis, mounted at /authority.
storesAuthoritySecret: ""

tls:
  # A Secret with tls.crt, tls.key and ca.crt turns on TLS between the services.
  secretName: ""
  # The DNS name in that certificate. Engines are dialled by address, so all roles share one name.
  name: mansfield.internal

# Whether pods' addresses are IPv6.
ipv6: false

# How long your cluster's DNS may give a stale answer. A rollout keeps each old engine, ledger and
# matchmaker until every caller can have learnt its successor's address.
dnsCacheSeconds: 30

gateway:
  replicas: 2
  # Long enough for even a slow ingress controller to stop sending to a gateway that is going.
  lameDuckSeconds: 15
  # The addresses of your ingress controller. Without them, all players share its rate limits.
  trustedProxies: []
  service:
    type: ClusterIP
    port: 80
    annotations: {}
  resources:
    requests: { cpu: 500m, memory: 256Mi }
    limits: { memory: 2Gi }
  autoscaling: { enabled: true, maxReplicas: 8, cpuPercent: 70, metrics: [] }
  env: {}

engine:
  replicas: 2
  resources:
    requests: { cpu: 500m, memory: 256Mi }
    limits: { memory: 2Gi }
  autoscaling: { enabled: true, maxReplicas: 8, cpuPercent: 70, metrics: [] }
  env:
    # An engine sees the node's cores, and not its own share of them.
    MANSFIELD_BOT_THREADS: "1"
    # So that new rooms are refused before the memory limit is met.
    MANSFIELD_ROOMS_PER_ENGINE: "40000"

ledger:
  replicas: 2
  resources:
    requests: { cpu: 100m, memory: 64Mi }
    limits: { memory: 512Mi }
  autoscaling: { enabled: false, maxReplicas: 4, cpuPercent: 70, metrics: [] }
  env: {}

matchmaking:
  replicas: 2
  resources:
    requests: { cpu: 100m, memory: 64Mi }
    limits: { memory: 512Mi }
  autoscaling: { enabled: false, maxReplicas: 4, cpuPercent: 70, metrics: [] }
  env: {}

# For the pods of all four roles, and of the migration.
pods:
  annotations: {}
  nodeSelector: {}
  tolerations: []
  priorityClassName: ""

ingress:
  enabled: false
  className: ""
  host: ""
  # The certificate for `host`. Without one the ingress serves plain HTTP.
  tlsSecretName: ""
  annotations: {}

networkPolicy:
  enabled: true
  # Who may reach the gateway, as NetworkPolicy peers. Empty means anyone.
  gatewayFrom: []
  # Who may reach /metrics, which needs no token.
  monitorFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: monitoring }

monitoring:
  # A PodMonitor and a PrometheusRule, for the Prometheus Operator.
  operator: false
  # What your Prometheus selects those by.
  labels: {}
  # A ConfigMap for Grafana's dashboard sidecar.
  dashboard: false

# For a trial: one replica, with no backups and no TLS.
postgres:
  bundled: false
  image: postgres:17
  storage: 8Gi
  storageClassName: ""
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 1Gi }

redis:
  bundled: false
  image: redis:7
  resources:
    requests: { cpu: 50m, memory: 64Mi }
    limits: { memory: 384Mi }
