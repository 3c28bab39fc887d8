//! The one place where gRPC servers and channels get their timeouts, secret, TLS, health and drain.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Context as _, ensure};
use axum::{extract::State, middleware::Next, response::Response};
use subtle::ConstantTimeEq;
use tokio::net::TcpListener;
use tonic::{
    Request, Status,
    metadata::{Ascii, MetadataValue},
    service::{Interceptor, Routes, interceptor::InterceptedService},
    transport::{
        Certificate, Channel, ClientTlsConfig, Endpoint, Identity, Server, ServerTlsConfig,
        server::TcpIncoming,
    },
};
use tonic_health::ServingStatus;
use tracing::Instrument;

use crate::{Context, Settings, telemetry};

/// Lists of purses for the audit are the largest messages: this holds over a million.
pub const LARGEST_MESSAGE_BYTES: usize = 64 << 20;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// Together these find a silent peer in about the time that its lease lasts.
const PING_INTERVAL: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(3);
const WINDOW_BYTES: u32 = 4 << 20;
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

/// Several crates use rustls, which wants one provider chosen for the process before any of them does.
pub fn choose_tls_provider() {
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds with only a C compiler")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// What a generated client is made from.
pub type Wire = InterceptedService<Channel, Security>;

#[derive(Clone)]
pub struct Security(Arc<Keys>);

struct Keys {
    authorization: MetadataValue<Ascii>,
    identity: Option<Identity>,
    authority: Option<Certificate>,
    name: Option<String>,
}

impl Security {
    pub(crate) fn new(secret: &str, settings: &Settings) -> anyhow::Result<Self> {
        choose_tls_provider();
        let read =
            |path: &Path| std::fs::read(path).with_context(|| format!("could not read {}", path.display()));
        ensure!(
            secret.bytes().all(|byte| byte.is_ascii_graphic()),
            "MANSFIELD_SERVICE_SECRET must be ASCII with no spaces"
        );
        let mut authorization: MetadataValue<Ascii> = format!("Bearer {secret}").parse()?;
        authorization.set_sensitive(true);
        let identity = match (&settings.tls_certificate, &settings.tls_key) {
            (Some(certificate), Some(key)) => Some(Identity::from_pem(read(certificate)?, read(key)?)),
            _ => None,
        };
        let authority = settings.tls_authority.as_deref().map(read).transpose()?.map(Certificate::from_pem);
        Ok(Self(Arc::new(Keys { authorization, identity, authority, name: settings.tls_name.clone() })))
    }

    pub fn serves_tls(&self) -> bool {
        self.0.identity.is_some()
    }

    /// A channel that connects when first used. `host` is the name that `url`'s address was found under.
    pub fn wire(&self, url: &str, host: Option<&str>) -> anyhow::Result<Wire> {
        let mut endpoint = Endpoint::from_shared(url.to_owned())?
            .connect_timeout(CONNECT_TIMEOUT)
            .tcp_nodelay(true)
            .http2_keep_alive_interval(PING_INTERVAL)
            .keep_alive_timeout(PING_TIMEOUT)
            .initial_stream_window_size(WINDOW_BYTES)
            .initial_connection_window_size(2 * WINDOW_BYTES);
        if url.starts_with("https://") {
            let mut tls = match &self.0.authority {
                Some(authority) => ClientTlsConfig::new().ca_certificate(authority.clone()),
                None => ClientTlsConfig::new().with_native_roots(),
            };
            if let Some(name) = self.0.name.as_deref().or(host) {
                tls = tls.domain_name(name);
            }
            endpoint = endpoint.tls_config(tls)?;
        }
        Ok(InterceptedService::new(endpoint.connect_lazy(), self.clone()))
    }
}

impl Interceptor for Security {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        request.metadata_mut().insert("authorization", self.0.authorization.clone());
        let traceparent = telemetry::traceparent();
        if let Some(value) = traceparent.parse().ok().filter(|_| !traceparent.is_empty()) {
            request.metadata_mut().insert("traceparent", value);
        }
        Ok(request)
    }
}

/// Serves `routes`, with health and reflection, until `stop`; calls under way then get a few seconds.
/// Health needs no secret, so that a probe can ask.
pub async fn serve(
    context: &Context,
    listener: TcpListener,
    routes: Routes,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(mansfield_proto::DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let (reporter, health) = tonic_health::server::health_reporter();
    let guarded = routes
        .add_service(reflection().build_v1()?)
        .add_service(reflection().build_v1alpha()?)
        .into_axum_router()
        .layer(axum::middleware::from_fn_with_state(context.clone(), admit));
    let mut server = Server::builder()
        .http2_keepalive_interval(Some(5 * PING_INTERVAL))
        .http2_keepalive_timeout(Some(2 * PING_TIMEOUT))
        .initial_stream_window_size(WINDOW_BYTES)
        .initial_connection_window_size(2 * WINDOW_BYTES)
        .max_concurrent_streams(1024);
    if let Some(identity) = &context.security.0.identity {
        let tls = ServerTlsConfig::new().identity(identity.clone());
        server = server
            .tls_config(tls)
            .context("MANSFIELD_TLS_CERTIFICATE and MANSFIELD_TLS_KEY do not make an identity")?;
    }
    let stopped = tokio_util::sync::CancellationToken::new();
    let serving = server.add_routes(Routes::from(guarded).add_service(health)).serve_with_incoming_shutdown(
        TcpIncoming::from(listener).with_nodelay(Some(true)),
        stopped.cancelled(),
    );
    let draining = async {
        stop.await;
        stopped.cancel();
        tokio::time::sleep(DRAIN_TIMEOUT).await;
    };
    let reporting = async {
        loop {
            let status =
                if context.readiness.is_ready() { ServingStatus::Serving } else { ServingStatus::NotServing };
            reporter.set_service_status("", status).await;
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    };
    tokio::select! {
        outcome = serving => outcome.context("the gRPC server failed"),
        () = draining => Ok(()),
        () = reporting => Ok(()),
    }
}

async fn admit(State(context): State<Context>, request: axum::extract::Request, next: Next) -> Response {
    let headers = request.headers();
    let header = |name| headers.get(name).map_or(&[][..], http::HeaderValue::as_bytes);
    if !bool::from(header("authorization").ct_eq(context.security.0.authorization.as_bytes())) {
        return Status::unauthenticated("the service secret is missing or wrong").into_http();
    }
    let parent = std::str::from_utf8(header("traceparent")).unwrap_or_default();
    let span = telemetry::child_span(request.uri().path().trim_start_matches('/'), parent);
    next.run(request).instrument(span).await
}
