route:
  receiver: operator
  group_by: [alertname]
receivers:
  - name: operator
    email_configs:
      - to: you@example.org
        from: cards@example.org
        smarthost: smtp.example.org:587
        auth_username: USER
        auth_password: PASSWORD
        send_resolved: true
