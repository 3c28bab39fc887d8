//! What `mansfield up` says once it is ready.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
};

use nix::{ifaddrs::getifaddrs, net::if_::InterfaceFlags};

/// Interfaces that lead to containers, virtual machines and tunnels, and not to the Wi-Fi.
const VIRTUAL: [&str; 9] = ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "cni", "tun", "utun"];

/// Programs read the address from the end of the first line.
pub fn text(
    address: SocketAddr,
    public_url: Option<&str>,
    data: &Path,
    admin_token: Option<PathBuf>,
) -> String {
    let port = address.port();
    let own = if address.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, port).into() } else { address };
    let friends = match public_url {
        Some(url) => format!("can join at {url}"),
        None if address.ip().is_loopback() => {
            format!("on your Wi-Fi can join if you add --listen 0.0.0.0:{port}")
        }
        None => "can join once this machine is on a network".to_owned(),
    };
    let admin_token =
        admin_token.map_or("the one that you gave".to_owned(), |file| format!("in {}", file.display()));
    format!(
        "Mansfield is ready at http://{own}\n\n  Friends {friends}\n  The data is in {}\n  \
         The admin token is {admin_token}\n  Ctrl-C stops it, and matches carry on when it starts again\n",
        data.display()
    )
}

/// Where other machines can reach `address`, if they can.
pub fn network_url(address: SocketAddr) -> Option<String> {
    let host = match address.ip() {
        host if host.is_loopback() => return None,
        host if host.is_unspecified() => IpAddr::V4(own_address()?),
        host => host,
    };
    Some(format!("http://{}", SocketAddr::new(host, address.port())))
}

fn own_address() -> Option<Ipv4Addr> {
    let candidates = getifaddrs().ok()?.filter_map(|interface| {
        let host = interface.address?.as_sockaddr_in()?.ip();
        let is_usable = interface.flags.contains(InterfaceFlags::IFF_RUNNING)
            && !host.is_loopback()
            && !host.is_link_local();
        let is_virtual = VIRTUAL.iter().any(|prefix| interface.interface_name.starts_with(prefix));
        is_usable.then_some((is_virtual, host))
    });
    candidates.min_by_key(|(is_virtual, host)| (*is_virtual, !host.is_private())).map(|(_, host)| host)
}
