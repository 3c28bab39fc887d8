//! Between what clients write and read, and what the services and the store say.

use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::error::{Code, Error, Result};

/// Protobuf's way to say "none" is an empty string.
pub fn present(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}

/// JSON that another service wrote, passed on as it is.
pub fn raw(json: impl AsRef<[u8]>) -> Box<RawValue> {
    serde_json::from_slice(json.as_ref()).unwrap_or_default()
}

/// None of our types can fail to serialise into memory.
pub fn to_json(value: &impl Serialize) -> Bytes {
    serde_json::to_vec(value).unwrap_or_default().into()
}

/// Only the kind of a fault is logged, since its message may quote a hand.
pub fn from_json<Value: DeserializeOwned>(json: &[u8]) -> Result<Value> {
    serde_json::from_slice(json).map_err(|error| Error::internal(format_args!("{:?}", error.classify())))
}

/// Words that someone has typed into the member `name`, trimmed.
pub fn one_line<'a>(name: &str, text: &'a str, longest: usize) -> Result<&'a str> {
    let text = text.trim();
    if !(1..=longest).contains(&text.chars().count()) || text.contains(char::is_control) {
        let detail = format!("Make `{name}` one line of 1 to {longest} characters.");
        return Err(Error::new(Code::InvalidMember, detail));
    }
    Ok(text)
}
