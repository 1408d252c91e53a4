//! `discover`: the servers that announce themselves on this network.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use defilade_protocol::tournaments::MDNS_SERVICE;
use mdns_sd::{ServiceDaemon, ServiceEvent};
use serde_json::{Value, json};

use super::Context;
use crate::terminal::{FAINT, STRONG, paint, wrap};

const NONE_FOUND: &str = "No server answered. It has to be started with --lan, on this same network. A firewall, or \
                          Wi-Fi that keeps its guests apart, can hide it: try the address that it printed.";

fn listen(time: Duration) -> mdns_sd::Result<Vec<Value>> {
    let (daemon, deadline, mut found) = (ServiceDaemon::new()?, Instant::now() + time, BTreeMap::new());
    let events = daemon.browse(MDNS_SERVICE)?;
    while let Ok(event) = events.recv_deadline(deadline) {
        let ServiceEvent::ServiceResolved(service) = event else { continue };
        let name = service.fullname.trim_end_matches(MDNS_SERVICE).trim_end_matches('.').to_owned();
        // On the server's own computer, the loopback address would work for no one that it is passed on to.
        let ip = service.get_addresses_v4().into_iter().min_by_key(|&ip| (ip.is_loopback(), ip.is_link_local(), ip));
        found
            .extend(ip.map(|ip| (name.clone(), json!({"name": name, "url": format!("http://{ip}:{}", service.port)}))));
    }
    let _ = daemon.shutdown();
    Ok(found.into_values().collect())
}

impl Context {
    pub(super) fn discover(&self, seconds: u64) -> Result<()> {
        let found = listen(Duration::from_secs(seconds)).context("This network cannot be searched")?;
        self.print(found.into(), |found: Vec<BTreeMap<String, String>>| {
            let Some(first) = found.first() else { return wrap("", NONE_FOUND) };
            let lines = found.iter().map(|server| format!("{}  {}\n", paint(STRONG, &server["url"]), server["name"]));
            let next = format!("To enter its tournament: defilade --server {} tournament join YOUR-NAME", first["url"]);
            format!("{}{}", String::from_iter(lines), paint(FAINT, next))
        })
    }
}
