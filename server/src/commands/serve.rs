//! `defilade-server serve`.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::builder::FalseyValueParser;
use ipnet::IpNet;
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use super::telemetry::{self, LogFormat};
use crate::catalogue::Catalogue;
use crate::delivery::{Mailer, WebhookOrigins};
use crate::lan::{self, Announcement};
use crate::limits::{Proxies, Quotas};
use crate::public_url::PublicUrl;
use crate::server::Server;
use crate::store::Store;

/// Connections that may wait to be accepted. The usual 128 is too few for a hall that reconnects at once.
const BACKLOG: u32 = 4096;

#[derive(clap::Args)]
pub struct Serve {
    /// Where to listen. 0.0.0.0:7700 lets other computers in
    #[arg(long, value_name = "ADDR", env = "DEFILADE_LISTEN", value_parser = address)]
    #[arg(default_value = "127.0.0.1:7700", default_value_if("lan", "true", "0.0.0.0:7700"))]
    listen: SocketAddr,
    /// Serve this network: listen on it, announce the server there, and print its address and a QR code
    #[arg(long, env = "DEFILADE_LAN", value_parser = FalseyValueParser::new())]
    lan: bool,
    #[command(flatten)]
    database: Database,
    /// A folder of scenario files to offer beside the built-in ones
    #[arg(long, value_name = "DIR", env = "DEFILADE_SCENARIOS")]
    scenarios: Option<PathBuf>,
    /// The address at which players reach this server. Invitations are built on it
    #[arg(long, value_name = "URL", env = "DEFILADE_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// The mail server for turn notices, such as smtps://USER:PASSWORD@HOST
    #[arg(long, value_name = "URL", env = "DEFILADE_SMTP", hide_env_values = true, requires = "public_url")]
    smtp: Option<String>,
    /// Whom mail comes from. By default, defilade@ and the host of the public URL
    #[arg(long, value_name = "ADDRESS", env = "DEFILADE_MAIL_FROM")]
    mail_from: Option<String>,
    /// Lets webhooks go to this origin too, though it is not public or not HTTPS
    #[arg(long, value_name = "URL", env = "DEFILADE_ALLOW_WEBHOOK", value_delimiter = ',')]
    allow_webhook: Vec<Url>,
    /// Lets no one make an account. `add-account` still does
    #[arg(long, env = "DEFILADE_CLOSE_REGISTRATION", value_parser = FalseyValueParser::new())]
    close_registration: bool,
    /// Takes any number of logins, accounts, mails, matches, connections and orders from one address
    #[arg(long, env = "DEFILADE_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,
    /// Takes a client's address from X-Forwarded-For when the request comes from here: an address, or such as 10.0.0.0/8
    #[arg(long, value_name = "NETWORK", env = "DEFILADE_TRUST_PROXY", value_delimiter = ',', value_parser = network)]
    trust_proxy: Vec<IpNet>,
    /// Serves Prometheus metrics on an address of their own, such as 127.0.0.1:7701. Keep players from it
    #[arg(long, value_name = "ADDR", env = "DEFILADE_METRICS", value_parser = address)]
    metrics: Option<SocketAddr>,
    /// How the log is written, to standard error
    #[arg(long, value_name = "FORMAT", env = "DEFILADE_LOG_FORMAT", default_value = "text", ignore_case = true)]
    log_format: LogFormat,
}

#[derive(clap::Args)]
pub struct Database {
    /// sqlite://PATH or postgres://USER@HOST/NAME
    #[arg(long = "database", value_name = "URL", env = "DEFILADE_DATABASE", hide_env_values = true)]
    #[arg(default_value = "sqlite://defilade.db")]
    pub url: String,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.trim().to_socket_addrs().map_err(|why| why.to_string());
    let first = found.and_then(|all| all.min_by_key(SocketAddr::is_ipv6).ok_or("no address".into()));
    first.map_err(|why| format!("{why}. Give a host and a port, such as 127.0.0.1:7700"))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(self.serve());
        // To drop it would wait for any thread that is still at work on a huge match.
        runtime.shutdown_background();
        served
    }

    async fn serve(self) -> Result<()> {
        telemetry::start_logging(self.log_format);
        // Each socket is a file, and the usual allowance is 1,024.
        let _ = rlimit::increase_nofile_limit(u64::MAX);

        let mut catalogue = Catalogue::built_in();
        if let Some(folder) = &self.scenarios {
            let bad_files = catalogue.add_folder(folder);
            for bad in bad_files.with_context(|| format!("cannot read the scenario folder {}", folder.display()))? {
                tracing::warn!("a scenario was left out:\n{bad}");
            }
        }
        let listener = listen(self.listen, "--listen")?;
        if let Some(address) = self.metrics {
            telemetry::serve_metrics(listen(address, "--metrics")?)?;
        }
        let address = listener.local_addr()?;
        let on_the_lan = if self.lan { lan::addresses(address)? } else { Vec::new() };
        let (store, stop) = (Store::open(&self.database.url).await?, stop_signal()?);
        let public_url =
            self.public_url.unwrap_or_else(|| PublicUrl::of_listener(*on_the_lan.first().unwrap_or(&address)));
        let from = self.mail_from.unwrap_or_else(|| format!("Defilade <defilade@{}>", public_url.domain()));
        let mailer = self.smtp.map(|url| Mailer::new(&url, &from)).transpose().map_err(|why| anyhow!(why))?;

        tracing::info!("matches are kept in {}", Store::name(&self.database.url));
        tracing::info!("listening on http://{address}");
        let _announcement = self.lan.then(|| {
            // With its QR code, a hall can do without this.
            Announcement::of(&on_the_lan).inspect_err(|why| tracing::warn!(%why, "the server could not be announced"))
        });
        if io::stderr().is_terminal() && !self.lan {
            let host = if address.ip().is_unspecified() {
                format!("localhost:{}", address.port())
            } else {
                address.to_string()
            };
            eprintln!("\nTo play, open http://{host} in a browser.\n");
        }
        if let Some(warning) = public_url.warning() {
            tracing::info!("{warning}");
        }
        if mailer.is_none() {
            tracing::info!("no mail will be sent, since there is no --smtp");
        }
        if self.lan {
            let _ = writeln!(anstream::stdout(), "{}", lan::welcome(&public_url, &on_the_lan));
        }
        let server = Server {
            catalogue,
            mailer,
            webhook_origins: WebhookOrigins(self.allow_webhook),
            registration_is_open: !self.close_registration,
            limits_rates: !self.no_rate_limits,
            quotas: if self.no_rate_limits { Quotas::WITH_NO_RATE_LIMITS } else { Quotas::USUAL },
            proxies: Proxies(self.trust_proxy),
            ..Server::new(store, public_url)
        };
        server.run(listener, stop).await;
        tracing::info!("stopped");
        Ok(())
    }
}

fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let open = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // This lets a restart take its port back at once. On Windows it would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    open().map_err(|why| match why.kind() {
        io::ErrorKind::AddrInUse => {
            anyhow!("cannot listen on {address}: the port is in use. Is a server running already? Choose another with {flag}")
        }
        _ => anyhow!("cannot listen on {address}: {why}"),
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
