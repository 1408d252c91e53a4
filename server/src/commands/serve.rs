//! `defilade-server serve`.

use std::io::{self, IsTerminal, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::builder::FalseyValueParser;
use tokio::net::{TcpListener, TcpSocket};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;
use url::Url;

use crate::Server;
use crate::catalogue::Catalogue;
use crate::lan::{self, Announcement};
use crate::notices::{Mailer, WebhookOrigins};
use crate::public_url::PublicUrl;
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
    /// Takes any number of logins, accounts, mails and matches from one address
    #[arg(long, env = "DEFILADE_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,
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

impl Serve {
    #[tokio::main]
    pub async fn run(self) -> Result<()> {
        // Libraries stay at warnings, and no setting raises them: below that they log frames, and so tokens.
        let levels = Targets::new().with_default(LevelFilter::WARN).with_target("defilade_server", LevelFilter::INFO);
        let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_ansi(io::stderr().is_terminal());
        tracing_subscriber::registry().with(log.with_target(false)).with(levels).init();

        let mut catalogue = Catalogue::built_in();
        if let Some(folder) = &self.scenarios {
            let bad_files = catalogue.add_folder(folder);
            for bad in bad_files.with_context(|| format!("cannot read the scenario folder {}", folder.display()))? {
                tracing::warn!("a scenario was left out:\n{bad}");
            }
        }
        let listener = listen(self.listen).map_err(|why| match why.kind() {
            io::ErrorKind::AddrInUse => anyhow!(
                "cannot listen on {}: the port is in use. Is a server running already? Choose another with --listen",
                self.listen
            ),
            _ => anyhow!("cannot listen on {}: {why}", self.listen),
        })?;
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
            ..Server::new(store, public_url)
        };
        server.run(listener, stop).await;
        tracing::info!("stopped");
        Ok(())
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // This lets a restart take its port back at once. On Windows it would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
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
