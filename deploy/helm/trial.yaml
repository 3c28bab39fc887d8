# A small installation that needs nothing but an image and a volume.
postgres: { bundled: true }
redis: { bundled: true }

gateway: &small
  replicas: 1
  autoscaling: { enabled: false }
  resources:
    requests: { cpu: 50m, memory: 64Mi }
engine: *small
ledger: *small
matchmaking: *small
