//! Writes JSON objects whose members come partly as values and partly as the game's ready-made bytes.

use mansfield_runtime::clock;
use serde::{Serialize, Serializer, ser::Error};

pub struct Object(Vec<u8>);

impl Object {
    pub fn with_capacity(bytes: usize) -> Self {
        let mut out = Vec::with_capacity(bytes);
        out.push(b'{');
        Self(out)
    }

    pub fn member(&mut self, name: &'static str, value: impl Serialize) -> &mut Self {
        self.written(name, |out| write(&value, out))
    }

    /// `write` appends exactly one JSON value.
    pub fn written(&mut self, name: &'static str, write: impl FnOnce(&mut Vec<u8>)) -> &mut Self {
        self.0.extend_from_slice(if self.0.len() > 1 { b",\"" } else { b"\"" });
        self.0.extend_from_slice(name.as_bytes());
        self.0.extend_from_slice(b"\":");
        write(&mut self.0);
        self
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.0.push(b'}');
        self.0
    }
}

pub fn write(value: &impl Serialize, out: &mut Vec<u8>) {
    let start = out.len();
    if serde_json::to_writer(&mut *out, value).is_err() {
        out.truncate(start);
        out.extend_from_slice(b"null");
    }
}

/// Milliseconds since 1970, shown as RFC 3339.
#[derive(Clone, Copy)]
pub struct Time(pub i64);

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let time = clock::from_ms(self.0);
        let (year, month, day) = time.to_calendar_date();
        let (hour, minute, second, milli) = time.to_hms_milli();
        // Always three decimals, so that times sort as text.
        let mut text = *b"0000-00-00T00:00:00.000Z";
        let fields: [(usize, u32); 7] = [
            (4, year.unsigned_abs()),
            (7, u8::from(month).into()),
            (10, day.into()),
            (13, hour.into()),
            (16, minute.into()),
            (19, second.into()),
            (23, milli.into()),
        ];
        for (end, mut number) in fields {
            for digit in text[..end].iter_mut().rev().take_while(|sign| sign.is_ascii_digit()) {
                *digit = b'0' + (number % 10) as u8;
                number /= 10;
            }
        }
        serializer.serialize_str(std::str::from_utf8(&text).map_err(S::Error::custom)?)
    }
}
