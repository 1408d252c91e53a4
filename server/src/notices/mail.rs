//! Sends mail by SMTP.

use std::time::Duration;

use defilade_protocol::{Error, ErrorCode};
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use super::compose::{MAP_ID, Mail};
use super::outbox::Setback;

const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_ADDRESS: usize = 254;

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

/// As it is typed, or pasted with a name or `mailto:` before it.
pub(super) fn address(typed: &str) -> Result<String, Error> {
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
        let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.trim()).map_err(
            |_| "give --smtp as smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required or smtp://HOST:PORT",
        )?;
        let from = from.parse().map_err(|_| "give --mail-from as an address, or as \"Name <ADDRESS>\"")?;
        Ok(Self { transport: builder.timeout(Some(PATIENCE)).build(), from })
    }

    pub(super) async fn send(&self, mail: Mail) -> Result<(), Setback> {
        let message = self.message(mail).ok_or_else(|| Setback::Refused("it makes no valid mail".into()))?;
        let sent = tokio::time::timeout(PATIENCE, self.transport.send(message)).await;
        let Err(why) = sent.map_err(|_| Setback::Failed("the mail server does not answer".into()))? else {
            return Ok(());
        };
        // Even a lasting refusal is most often of the sender, which the operator can mend. Its words may name a player.
        Err(Setback::Failed(
            why.status().map_or_else(|| why.to_string(), |code| format!("the mail server said {code}")),
        ))
    }

    fn message(&self, mail: Mail) -> Option<Message> {
        let header = |name, value: String| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut builder = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, mail.to.parse().ok()?))
            .subject(mail.subject.replace(char::is_control, " "))
            .message_id(Some(format!("<{}@{}>", uuid::Uuid::new_v4(), self.from.email.domain())))
            .raw_header(header("Auto-Submitted", "auto-generated".into()));
        if let Some(link) = &mail.unsubscribe {
            builder = builder.raw_header(header("List-Unsubscribe", format!("<{link}>")));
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
