#!/usr/bin/env bash
# The Helm chart, the alert rules and the Compose file, without running any of them.
set -euo pipefail
source scripts/tools.sh

need helm "" helm kubernetes-helm
need promtool prometheus prometheus ""
need docker-compose "" docker-compose docker-compose

chart=deploy/helm/mansfield
for values in deploy/helm/*.yaml; do
  helm lint --quiet --strict $chart --values "$values" --set image.repository=mansfield
  helm template $chart --values "$values" --set image.repository=mansfield >/dev/null
done

# refused CAUSE SETTING: the production values must not render with it, and must say why.
refused() {
  local said
  said=$(helm template $chart --values deploy/helm/production.yaml --set "image.repository=mansfield,$2" 2>&1) &&
    fail "the chart took $2"
  [[ $said == *"$1"* ]] || fail "the chart refused $2 without naming $1: $said"
}
refused image.repository image.repository=
refused existingSecret existingSecret=
refused replica engine.replica=3
refused maxReplicas engine.replicas=9
refused ownDatabases 'ownDatabases={ledgers}'

# The ledger's own database is known to the ledger and the migration, and the shared one to all but the ledger.
apart=$(helm template $chart --values deploy/helm/production.yaml --set 'image.repository=mansfield,ownDatabases={ledger}')
[[ $(grep -c 'key: ledger-database-url' <<<"$apart") == 2 && $(grep -c 'key: database-url' <<<"$apart") == 4 ]] ||
  fail "ownDatabases does not give each role its own URL"

# The gateway, and no other role, has the operator's site.
for values in deploy/helm/*.yaml; do
  site=$(helm template $chart --values "$values" --set image.repository=mansfield \
    --set 'site.name=The Pump Room,site.configMap=pump,site.frameAncestors={https://a.example,https://b.example}')
  for line in '"The Pump Room"' 'value: "/site"' 'mountPath: /site' '{ name: "pump" }' 'a.example,https://b'; do
    [[ $(grep -cF "$line" <<<"$site") == 1 ]] || fail "with $values, the chart does not have $line once"
  done
done

# Rendered with no history, as by Argo CD, each image must still get a migration of its own.
migration() {
  helm template $chart --values deploy/helm/trial.yaml --set "image.repository=mansfield,image.tag=$1" \
    --show-only templates/migration.yaml | grep '^  name:'
}
[[ $(migration a) == "$(migration a)" && $(migration a) != "$(migration b)" ]] ||
  fail "the migration's name does not follow the image"

promtool check rules $chart/files/alerts.yaml >/dev/null
promtool test rules tests/deploy/alerts.yaml
while read -r alert; do
  grep -qF "\`$alert\`" docs/operations.md || fail "docs/operations.md does not explain $alert"
  grep -qF "$alert" tests/deploy/alerts.yaml || fail "tests/deploy/alerts.yaml does not raise $alert"
done < <(sed -n 's/.*- alert: //p' $chart/files/alerts.yaml)

POSTGRES_PASSWORD=x MANSFIELD_SERVICE_SECRET=x MANSFIELD_ADMIN_TOKEN=x \
  docker-compose --file deploy/compose.yaml config --quiet
