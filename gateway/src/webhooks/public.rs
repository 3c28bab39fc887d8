//! Keeps webhooks off the operator's own network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};

pub const ADVICE: &str =
    "is a private address, which the operator allows only by setting MANSFIELD_WEBHOOK_PRIVATE_ADDRESSES=on";

/// From IANA's registries of special-purpose addresses.
const NOT_PUBLIC: [&str; 17] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "3fff::/20",
];

pub fn is_public(address: IpAddr) -> bool {
    let within = |range: &str| range.parse().is_ok_and(|range: IpNet| range.contains(&address));
    match address {
        // Mapped and NAT64 addresses end with the IPv4 address that they reach.
        IpAddr::V6(long) if within("::ffff:0:0/96") || within("64:ff9b::/96") => {
            is_public(Ipv4Addr::from_bits(long.to_bits() as u32).into())
        }
        IpAddr::V6(_) if !within("2000::/3") => false,
        _ => !NOT_PUBLIC.into_iter().any(within),
    }
}

/// Checks the very addresses that are connected to, so a name cannot change its mind in between.
pub struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let addresses: Vec<SocketAddr> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            match addresses.iter().find(|address| !is_public(address.ip())) {
                Some(private) => Err(format!("{} {ADVICE}", private.ip()).into()),
                None => Ok(Box::new(addresses.into_iter()) as Addrs),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_on_the_open_internet_are_public() {
        let private = "0.0.0.0 10.9.8.7 100.127.0.1 127.0.0.2 169.254.1.1 172.31.255.255 192.168.0.1 224.0.0.1 \
            255.255.255.255 :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::";
        for address in private.split_whitespace() {
            assert!(!is_public(address.parse().unwrap()), "{address}");
        }
        for address in "11.0.0.1 100.128.0.1 172.32.0.1 223.1.1.1 2a00::1 ::ffff:11.0.0.1".split(' ') {
            assert!(is_public(address.parse().unwrap()), "{address}");
        }
    }

    #[test]
    fn every_range_can_be_read() {
        assert!(NOT_PUBLIC.iter().all(|range| range.parse::<IpNet>().is_ok()));
    }
}
