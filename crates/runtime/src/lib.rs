//! What every service shares: settings, telemetry, gRPC set-up, pools and shutdown.
