//! Addresses, as people type them and as this computer has them.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use if_addrs::{IfAddr, Ifv4Addr};

use crate::Error;

/// The port of an address that names none, and the one on which games are looked for.
pub const PORT: u16 = 47_820;

/// A name or an address, with or without a port. A name may take seconds.
pub(crate) fn resolve(text: &str) -> Result<SocketAddr, Error> {
    let text = text.trim();
    let found = match text.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => return Ok((address, PORT).into()),
        Err(_) if text.contains(':') => text.to_socket_addrs().ok(),
        // Windows takes an empty name for its own.
        Err(_) if text.is_empty() => None,
        Err(_) => (text, PORT).to_socket_addrs().ok(),
    };
    // A host listens on IPv4 unless it is told otherwise.
    found.and_then(|all| all.min_by_key(SocketAddr::is_ipv6)).ok_or_else(|| Error::WrongAddress(text.into()))
}

pub(crate) fn networks() -> impl Iterator<Item = Ifv4Addr> {
    if_addrs::get_if_addrs().into_iter().flatten().filter_map(|interface| match interface.addr {
        IfAddr::V4(network) if !network.is_loopback() => Some(network),
        _ => None,
    })
}

/// What friends on the same network can type to reach this computer.
pub(crate) fn for_friends(listening: SocketAddr) -> SocketAddr {
    let own = networks().next().map_or(Ipv4Addr::LOCALHOST, |network| network.ip);
    if listening.ip().is_unspecified() { (own, listening.port()).into() } else { listening }
}
