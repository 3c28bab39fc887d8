# Every role in a container of its own, on one machine. docs/operations.md says how to make .env.
# It needs Compose 2.24 or later, for an env_file that is optional.
name: mansfield

x-role: &role
  image: ${MANSFIELD_IMAGE:-mansfield}
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    migrate: { condition: service_completed_successfully }

x-database: &database
  MANSFIELD_DATABASE_URL: postgres://mansfield@postgres/mansfield
  # Not in the URL, where a / or a # would need an escape.
  PGPASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}

x-environment: &environment
  <<: *database
  MANSFIELD_SERVICE_SECRET: ${MANSFIELD_SERVICE_SECRET:?put it in deploy/.env}
  MANSFIELD_OTHER_SERVICE_SECRET: ${MANSFIELD_OTHER_SERVICE_SECRET:-}
  MANSFIELD_LEDGER_URL: http://ledger:8080
  MANSFIELD_ENGINE_URL: http://engine:8080
  MANSFIELD_MATCHMAKING_URL: http://matchmaking:8080
  MANSFIELD_MONITOR_LISTEN: 0.0.0.0:9464
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

services:
  gateway:
    <<: *role
    command: [serve, gateway]
    ports: ["${MANSFIELD_PUBLISH:-127.0.0.1:8080}:8080"]
    environment:
      <<: *environment
      MANSFIELD_REDIS_URL: redis://redis
      MANSFIELD_ADMIN_TOKEN: ${MANSFIELD_ADMIN_TOKEN:?put it in deploy/.env}
      MANSFIELD_PUBLIC_URL: ${MANSFIELD_PUBLIC_URL:-http://localhost:8080}
      MANSFIELD_SITE_FOLDER: /site
    # Any other setting of the gateway's can go there too, such as MANSFIELD_SMTP_URL and MANSFIELD_MAIL_FROM.
    env_file: [{ path: gateway.env, required: false }]
    # The operator's logo, style sheet and terms: docs/site.md.
    volumes: ["./site:/site:ro"]

  # An engine advertises its own name, so a second one is a second service, and not a replica.
  engine:
    <<: *role
    command: [serve, engine, --advertise-url, "http://engine:8080"]
    environment: *environment

  ledger:
    <<: *role
    command: [serve, ledger]
    environment: *environment

  matchmaking:
    <<: *role
    command: [serve, matchmaking]
    environment: *environment

  migrate:
    <<: *role
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [migrate]
    environment: *database
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    command:
      - postgres
      - --autovacuum_naptime=10s
      # The detail of an error can quote a row, and a row can hold a secret.
      - --log_error_verbosity=terse
      # Parallel plans need more shared memory than a container has by default.
      - --max_parallel_workers_per_gather=0
    restart: unless-stopped
    environment:
      POSTGRES_USER: mansfield
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # By TCP, which the server that first makes the database does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mansfield]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
    restart: unless-stopped

volumes:
  postgres:
