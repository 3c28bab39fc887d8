{{- if .Values.postgres.bundled }}
{{- $part := list $ "postgres" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "mansfield.metadata" $part | nindent 2 }}
spec:
  selector:
    {{- include "mansfield.selector" $part | nindent 4 }}
  ports: [{ name: postgres, port: 5432 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "mansfield.metadata" $part | nindent 2 }}
spec:
  serviceName: {{ include "mansfield.partName" $part }}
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
        - name: postgres
          image: {{ .Values.postgres.image | quote }}
          {{- include "mansfield.containerSecurity" . | nindent 10 }}
          command:
            - sh
            - -ec
            - |
              # Made aside and then moved, so that a crash leaves no half of a database.
              if [ ! -d "$PGDATA" ]; then
                rm -rf "$PGDATA.new"
                printf %s "$PGPASSWORD" >/tmp/password
                initdb --pgdata "$PGDATA.new" --username mansfield --pwfile /tmp/password \
                  --auth scram-sha-256 --encoding UTF8 --locale C.UTF-8
                echo 'host all all all scram-sha-256' >>"$PGDATA.new/pg_hba.conf"
                mv "$PGDATA.new" "$PGDATA"
              fi
              chmod 700 "$PGDATA"
              exec postgres -c listen_addresses='*' -c unix_socket_directories= -c max_connections=300 \
                -c autovacuum_naptime=10s -c max_parallel_workers_per_gather=0 -c log_error_verbosity=terse
          env:
            - { name: PGDATA, value: /data/postgres }
            - { name: PGHOST, value: localhost }
            - { name: PGUSER, value: mansfield }
            - { name: PGDATABASE, value: postgres }
            {{- include "mansfield.fromSecret" (list $ "PGPASSWORD" "postgres-password") | nindent 12 }}
          ports: [{ name: postgres, containerPort: 5432 }]
          readinessProbe:
            exec: { command: [pg_isready] }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # On SIGTERM alone, Postgres would wait for every pool to leave.
            preStop:
              exec: { command: [sh, -c, kill -INT 1] }
          resources: {{ toJson .Values.postgres.resources }}
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: { medium: Memory } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.postgres.storageClassName }}
        storageClassName: {{ . | quote }}
        {{- end }}
        resources:
          requests: { storage: {{ .Values.postgres.storage | quote }} }
{{- end }}
