//! Where a request came from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Once;

use hyper::HeaderMap;
use ipnet::IpNet;

#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Peer {
    /// What limits count this caller as. One subscriber has a whole IPv6 network to choose addresses from.
    pub fn key(self) -> String {
        match self.0.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).to_string(),
            ip => ip.to_string(),
        }
    }
}

/// The proxies whose word is taken for a client's address.
#[derive(Clone, Default)]
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    pub(crate) fn include(&self, Peer(ip): Peer) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// The client's address. Each proxy adds its own caller at the end. Whatever stands before the first stranger is
    /// his to make up.
    pub(crate) fn client(&self, mut peer: Peer, headers: &HeaderMap) -> Peer {
        if !self.include(peer) && headers.contains_key("x-forwarded-for") {
            // Anyone can send that header, so he must not be able to fill the log with this.
            static WARNED: Once = Once::new();
            WARNED.call_once(|| {
                let ip = peer.0.to_canonical();
                tracing::warn!(
                    "{ip} forwards requests for others, and all of them share its limits. If it is your proxy, start \
                     the server with --trust-proxy {ip}"
                );
            });
        }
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
