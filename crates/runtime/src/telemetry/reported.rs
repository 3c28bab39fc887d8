//! An exporter that says when its collector goes and comes back. The SDK alone drops data in silence.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use opentelemetry_sdk::{
    Resource,
    error::OTelSdkResult,
    metrics::{Temporality, data::ResourceMetrics, exporter::PushMetricExporter},
    trace::{SpanData, SpanExporter},
};

#[derive(Debug)]
pub struct Reported<Exporter> {
    signal: &'static str,
    exporter: Exporter,
    failing: AtomicBool,
}

impl<Exporter> Reported<Exporter> {
    pub fn new(signal: &'static str, exporter: Exporter) -> Self {
        Self { signal, exporter, failing: AtomicBool::new(false) }
    }

    fn note(&self, outcome: OTelSdkResult) -> OTelSdkResult {
        let signal = self.signal;
        match (&outcome, self.failing.swap(outcome.is_err(), Ordering::Relaxed)) {
            (Err(error), false) => tracing::warn!(signal, %error, "the OTLP collector takes nothing"),
            (Ok(()), true) => tracing::info!(signal, "the OTLP collector answers"),
            _ => {}
        }
        outcome
    }
}

impl<Exporter: SpanExporter> SpanExporter for Reported<Exporter> {
    async fn export(&self, batch: Vec<SpanData>) -> OTelSdkResult {
        self.note(self.exporter.export(batch).await)
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.exporter.set_resource(resource);
    }
}

impl<Exporter: PushMetricExporter> PushMetricExporter for Reported<Exporter> {
    async fn export(&self, metrics: &ResourceMetrics) -> OTelSdkResult {
        self.note(self.exporter.export(metrics).await)
    }

    fn force_flush(&self) -> OTelSdkResult {
        self.exporter.force_flush()
    }

    fn shutdown_with_timeout(&self, timeout: Duration) -> OTelSdkResult {
        self.exporter.shutdown_with_timeout(timeout)
    }

    fn temporality(&self) -> Temporality {
        self.exporter.temporality()
    }
}
