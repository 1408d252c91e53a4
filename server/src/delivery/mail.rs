//! Sends mail by SMTP.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use defilade_protocol::{Error, ErrorCode};
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};
use lettre::transport::smtp::SMTP_PORT;
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use tokio::sync::{Semaphore, SemaphorePermit};
use url::Url;

use super::DeliveryError;
use super::compose::{MAP_ID, Mail};

const CONNECT_WITHIN: Duration = Duration::from_secs(30);
/// The sum of what RFC 5321, 4.5.3.2, allows a server for the steps of one mail.
const PATIENCE: Duration = Duration::from_secs(30 * 60);
const CONNECTIONS: usize = 4;
/// RFC 4954's refusals of our login. They say nothing of the mail, and the operator can mend them.
const LOGIN_REFUSALS: [&str; 4] = ["530", "534", "535", "538"];
const LONGEST_ADDRESS: usize = 254;

/// Clones share their connections.
#[derive(Clone)]
pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    connections: Arc<Semaphore>,
}

/// The same server, with STARTTLS required if a password would otherwise cross a network in clear.
fn secured(mut url: Url) -> Url {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let is_loopback = host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    if url.scheme() == "smtp" && url.password().is_some() && !is_loopback {
        if url.port().is_none() && url.query().is_none() {
            // To ask for TLS would also move it to another port.
            let _ = url.set_port(Some(SMTP_PORT));
        }
        url.set_query(Some("tls=required"));
    }
    url
}

/// Reads a mail address as it is typed, or pasted with a name or `mailto:` before it.
pub(crate) fn address(typed: &str) -> Result<String, Error> {
    let typed = Some(typed.trim().trim_start_matches("mailto:")).filter(|typed| !typed.contains(char::is_control));
    let address =
        typed.and_then(|typed| typed.parse::<Address>().ok().or_else(|| Some(typed.parse::<Mailbox>().ok()?.email)));
    let is_fit = |address: &Address| !address.domain().starts_with('[') && address.to_string().len() <= LONGEST_ADDRESS;
    let address =
        address.filter(is_fit).ok_or_else(|| Error::new(ErrorCode::Malformed, "That is not a mail address."))?;
    Ok(address.to_string())
}

impl Mailer {
    /// The URL may hold a password, so no message repeats it.
    pub fn new(url: &str, from: &str) -> Result<Self, String> {
        let url = Url::parse(url.trim()).ok().map(secured);
        let builder = url.and_then(|url| AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str()).ok()).ok_or(
            "give --smtp as smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required or smtp://HOST:PORT",
        )?;
        let from = from.parse().map_err(|_| "give --mail-from as an address, or as \"Name <ADDRESS>\"")?;
        Ok(Self {
            transport: builder.timeout(Some(CONNECT_WITHIN)).build(),
            from,
            connections: Arc::new(Semaphore::new(CONNECTIONS)),
        })
    }

    /// Whether no mail is being written or sent.
    pub fn is_idle(&self) -> bool {
        self.connections.available_permits() == CONNECTIONS
    }

    /// The pool keeps connections for the next mail, but would open any number at once.
    pub(crate) async fn wait_for_a_connection(&self) -> Option<SemaphorePermit<'_>> {
        self.connections.acquire().await.ok()
    }

    pub(crate) async fn send(&self, mail: Mail) -> Result<(), DeliveryError> {
        let message = self.message(mail).ok_or_else(|| DeliveryError::Refused("it makes no valid mail".into()))?;
        let sent = tokio::time::timeout(PATIENCE, self.transport.send(message)).await;
        let Err(why) = sent.map_err(|_| DeliveryError::Failed("the mail server does not answer".into()))? else {
            return Ok(());
        };
        // The server's own words may name a player.
        let Some(code) = why.status().map(|code| code.to_string()) else {
            return Err(DeliveryError::Failed(why.to_string()));
        };
        let (is_final, said) =
            (why.is_permanent() && !LOGIN_REFUSALS.contains(&code.as_str()), format!("the mail server said {code}"));
        Err(if is_final { DeliveryError::Refused(said) } else { DeliveryError::Failed(said) })
    }

    fn message(&self, mail: Mail) -> Option<Message> {
        let header = |name, value: String| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut builder = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, mail.to.parse().ok()?))
            .subject(mail.subject.replace(char::is_control, " "))
            .message_id(Some(format!("<{}@{}>", uuid::Uuid::new_v4(), self.from.email.domain())))
            .raw_header(header("Auto-Submitted", "auto-generated".into()));
        if let Some(thread) = &mail.thread {
            // Each answers the same mail, which was never sent, so that none depends on another having arrived.
            let root = format!("<{thread}@{}>", self.from.email.domain());
            builder = builder.in_reply_to(root.clone()).references(root);
        }
        if let Some(link) = &mail.unsubscribe {
            // RFC 8058: the mail program posts to this, and would send no fragment.
            builder = builder
                .raw_header(header("List-Unsubscribe", format!("<{}>", link.replace('#', "?code="))))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
        }
        let (plain, mut rich) =
            (SinglePart::plain(mail.plain()), MultiPart::related().singlepart(SinglePart::html(mail.html())));
        if let Some(png) = mail.picture {
            rich = rich.singlepart(
                Attachment::new_inline_with_name(MAP_ID.into(), "map.png".into())
                    .body(png, ContentType::parse("image/png").ok()?),
            );
        }
        builder.multipart(MultiPart::alternative().singlepart(plain).multipart(rich)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_leaves_this_computer_only_over_tls() {
        let secured = |url: &str| secured(url.parse().unwrap()).to_string();
        assert_eq!(secured("smtp://u:p@mail.example"), "smtp://u:p@mail.example:25?tls=required");
        assert_eq!(secured("smtp://u:p@192.0.2.1:587"), "smtp://u:p@192.0.2.1:587?tls=required");
        assert_eq!(secured("smtp://u:p@mail.example?tls=opportunistic"), "smtp://u:p@mail.example?tls=required");
        for url in ["smtps://u:p@mail.example", "smtp://mail:1025", "smtp://u:p@127.0.0.1", "smtp://u:p@[::1]:25"] {
            assert_eq!(secured(url), url);
        }
    }
}
