//! Where a request came from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use hyper::HeaderMap;
use ipnet::IpNet;

#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Peer {
    /// One subscriber has a whole IPv6 network to choose addresses from.
    pub fn key(self) -> String {
        match self.0.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).to_string(),
            ip => ip.to_string(),
        }
    }
}

/// Those whose word is taken for a client's address.
#[derive(Clone, Default)]
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    pub(crate) fn include(&self, Peer(ip): Peer) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Each proxy adds its own caller at the end. Whatever stands before the first stranger is his to make up.
    pub(crate) fn client(&self, mut peer: Peer, headers: &HeaderMap) -> Peer {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        });
        while self.include(peer)
            && let Some(Some(ip)) = hops.next()
        {
            peer = Peer(ip);
        }
        peer
    }
}
