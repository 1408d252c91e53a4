//! Being found in a hall with no internet: this computer's address there, and its announcement by mDNS.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use defilade_protocol::tournaments::MDNS_SERVICE;
use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};

use crate::public_url::PublicUrl;

/// How the names begin of interfaces that lead to containers, virtual machines and tunnels, and so not to the room.
const NOT_THE_ROOM: [&str; 10] =
    ["docker", "br-", "virbr", "vethernet", "vmnet", "vmware", "vbox", "virtualbox", "tailscale", "bridge"];

/// The likeliest to be the room's comes first.
fn ranked(mut interfaces: Vec<(String, Ipv4Addr, bool)>) -> Vec<Ipv4Addr> {
    interfaces.sort_by_key(|(name, ip, is_a_tunnel)| {
        let is_elsewhere = *is_a_tunnel || NOT_THE_ROOM.iter().any(|start| name.to_lowercase().starts_with(start));
        (is_elsewhere, ip.is_link_local(), !ip.is_private(), ip.octets()[0] != 192)
    });
    interfaces.into_iter().map(|(_, ip, _)| ip).collect()
}

/// Where other computers may reach a listener, the likeliest first. There is at least one.
pub fn addresses(listener: SocketAddr) -> Result<Vec<SocketAddr>> {
    ensure!(
        !listener.ip().is_loopback(),
        "--lan lets other computers in, and none can reach {listener}. Leave --listen out"
    );
    if !listener.ip().is_unspecified() {
        return Ok(vec![listener]);
    }
    let interfaces = if_addrs::get_if_addrs().context("cannot list this computer's networks")?;
    let usable = interfaces.into_iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| {
        match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() => Some((interface.name.clone(), ip, interface.is_p2p())),
            _ => None,
        }
    });
    let addresses =
        Vec::from_iter(ranked(usable.collect()).into_iter().map(|ip| SocketAddr::from((ip, listener.port()))));
    ensure!(
        !addresses.is_empty(),
        "this computer is on no network. Join the hall's Wi-Fi or start a hotspot, and try again"
    );
    Ok(addresses)
}

/// What the organiser reads when the server starts.
pub fn welcome(url: &PublicUrl, addresses: &[SocketAddr]) -> String {
    let mut text = format!(
        "\n{}\nPlayers scan this, or open {url}\nTo run a tournament, open {url}/#organise\n",
        url.poster("").for_a_terminal()
    );
    let others = Vec::from_iter(
        addresses.iter().map(|address| format!("http://{address}")).filter(|other| *other != url.to_string()),
    );
    text.extend((!others.is_empty()).then(|| {
        format!("If the players are on another network, give --public-url as one of {}\n", others.join(", "))
    }));
    text
}

/// The server's mDNS record, which is withdrawn when this is dropped.
pub struct Announcement {
    daemon: ServiceDaemon,
    name: String,
}

impl Announcement {
    /// Announces the server. Each network is told only the address that is on it.
    pub fn of(addresses: &[SocketAddr]) -> Result<Self> {
        let host = gethostname::gethostname().to_string_lossy().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let (ips, port) = (Vec::from_iter(addresses.iter().map(SocketAddr::ip)), addresses[0].port());
        let (name, host) = (format!("Defilade on {host:.40} port {port}"), format!("defilade-{host:.40}.local."));
        let service = ServiceInfo::new(
            MDNS_SERVICE,
            &name,
            &host,
            &ips[..],
            port,
            &[("version", env!("CARGO_PKG_VERSION"))][..],
        )?;
        let (daemon, name) = (ServiceDaemon::new()?, service.get_fullname().to_owned());
        daemon.disable_interface(IfKind::All)?;
        daemon.enable_interface(Vec::from_iter(ips.into_iter().map(IfKind::Addr)))?;
        daemon.register(service)?;
        Ok(Self { daemon, name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        let _ = self.daemon.unregister(&self.name).map(|done| done.recv_timeout(Duration::from_millis(500)));
        let _ = self.daemon.shutdown();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_halls_network_comes_before_containers_and_tunnels() {
        let interfaces = [
            ("docker0", [172, 17, 0, 1], false),
            ("VirtualBox Host-Only Network", [192, 168, 56, 1], false),
            ("utun3", [192, 168, 9, 2], true),
            ("eth0", [169, 254, 3, 4], false),
            ("wlan0", [10, 0, 0, 7], false),
        ];
        let ranked =
            super::ranked(interfaces.map(|(name, ip, is_a_tunnel)| (name.into(), ip.into(), is_a_tunnel)).into());
        assert_eq!(Vec::from_iter(ranked[..2].iter().map(|ip| ip.octets())), [[10, 0, 0, 7], [169, 254, 3, 4]]);
    }
}
