//! Where a request comes from.

use std::{
    convert::Infallible,
    fmt,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
};

use axum::extract::FromRequestParts;
use http::request::Parts;

use crate::app::App;

/// The other end of the connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

/// The client, as far as trusted proxies vouch for it.
#[derive(Clone, Copy)]
pub struct Address(IpAddr);

impl Address {
    pub fn of(parts: &Parts, app: &App) -> Self {
        let mut client = parts.extensions.get().map_or(Ipv4Addr::UNSPECIFIED.into(), |Peer(peer)| *peer);
        // Each proxy appends whom it heard from, so whatever is left of the first stranger is the stranger's word.
        let lines = parts.headers.get_all("x-forwarded-for").into_iter().rev();
        for hop in lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b',')) {
            let trusted = app.settings.trusted_proxies.iter().any(|network| network.contains(client));
            match parse_hop(hop) {
                Some(hop) if trusted => client = hop.to_canonical(),
                _ => break,
            }
        }
        Self(client)
    }
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// One household has a whole IPv6 /64, so that is what counts as an address.
impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            IpAddr::V4(address) => address.fmt(formatter),
            IpAddr::V6(address) => {
                write!(formatter, "{}/64", std::net::Ipv6Addr::from(address.to_bits() >> 64 << 64))
            }
        }
    }
}

impl FromRequestParts<App> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::of(parts, app))
    }
}

/// A CIDR range.
#[derive(Clone, Copy, Debug)]
pub struct Network {
    first: IpAddr,
    free_bits: u32,
}

impl Network {
    pub fn contains(&self, address: IpAddr) -> bool {
        let differences = match (self.first, address) {
            (IpAddr::V4(first), IpAddr::V4(address)) => u128::from(first.to_bits() ^ address.to_bits()),
            (IpAddr::V6(first), IpAddr::V6(address)) => first.to_bits() ^ address.to_bits(),
            _ => return false,
        };
        differences.checked_shr(self.free_bits).unwrap_or(0) == 0
    }
}

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let mut halves = text.trim().splitn(2, '/');
            let first: IpAddr = halves.next()?.parse().ok()?;
            let width: u32 = if first.is_ipv4() { 32 } else { 128 };
            let prefix = halves.next().map_or(Ok(width), str::parse).ok()?;
            Some(Self { first, free_bits: width.checked_sub(prefix)? })
        };
        parse().ok_or("write an address, or a range such as 10.0.0.0/8")
    }
}
