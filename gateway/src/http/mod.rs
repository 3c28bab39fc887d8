//! HTTP itself: the listener, what wraps every request, and the ways in and out of a handler.

use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use http::{HeaderValue, header};

pub use self::{
    address::{Address, Network},
    extract::{Body, Path, Query},
    idempotency::{RequestId, RequestSecret, Unrecorded},
    prefer::Minimal,
};

mod address;
pub mod cors;
mod extract;
pub mod idempotency;
pub mod listener;
pub mod observe;
pub mod pages;
mod prefer;
mod relay;

/// An answer that is JSON already.
pub struct RawJson(pub Bytes);

impl IntoResponse for RawJson {
    fn into_response(self) -> Response {
        let mut response = Response::new(self.0.into());
        response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        response
    }
}
