//! What each mail says, as plain text and as HTML.

use std::fmt::Write;

use defilade_protocol::Challenge;
use uuid::Uuid;

use crate::matches::TurnMail;
use crate::seat_id::SeatId;
use crate::text::escaped;

/// How the HTML refers to the picture.
pub const MAP_ID: &str = "map@defilade";

/// Tells a player that one of his matches wants him.
pub struct Summons {
    /// The match and the opponent.
    pub subject: String,
    pub occasion: String,
    pub deadline: Option<String>,
    pub link: String,
}

impl Summons {
    pub fn in_brief(&self) -> String {
        format!("{}.{}", self.occasion, String::from_iter(self.deadline.iter().flat_map(|deadline| [" ", deadline])))
    }
}

#[derive(Default)]
pub struct Mail {
    pub to: String,
    pub subject: String,
    /// What it shares with the other mails of its thread.
    pub thread: Option<String>,
    /// It comes first, where a list of mails shows it beside the subject.
    heading: Option<String>,
    paragraphs: Vec<String>,
    /// The words of each, and where it leads.
    links: Vec<(String, String)>,
    /// As PNG.
    pub picture: Option<Vec<u8>>,
    news: Vec<String>,
    pub unsubscribe: Option<String>,
}

fn one_link(words: &str, link: String) -> Vec<(String, String)> {
    vec![(words.into(), link)]
}

impl Mail {
    pub fn turn(
        to: String,
        summons: Summons,
        turn_mail: TurnMail,
        picture: Option<Vec<u8>>,
        unsubscribe: String,
    ) -> Self {
        let (Summons { subject, occasion, deadline, link }, TurnMail { lead, news, .. }) = (summons, turn_mail);
        let (paragraphs, links) = (lead.into_iter().chain(deadline).collect(), one_link("Go to your seat", link));
        let (heading, unsubscribe) = (Some(occasion), Some(unsubscribe));
        Self { to, subject, thread: None, heading, paragraphs, links, picture, news, unsubscribe }
    }

    pub fn digest(to: String, all: Vec<Summons>, unsubscribe: String) -> Self {
        let subject = if all.len() == 1 {
            "One of your matches has news".into()
        } else {
            format!("{} of your matches have news", all.len())
        };
        let paragraphs = all.iter().map(|summons| format!("{}: {}", summons.subject, summons.in_brief())).collect();
        let links = all.into_iter().map(|summons| (summons.subject, summons.link)).collect();
        Self { to, subject, paragraphs, links, unsubscribe: Some(unsubscribe), ..Self::default() }
    }

    pub fn in_the_thread_of(self, id: Uuid, seat: SeatId) -> Self {
        Self { thread: Some(format!("{id}.{seat}")), ..self }
    }

    /// Anyone can have this sent anywhere, so it holds no word of his.
    pub fn confirmation(to: String, link: String) -> Self {
        let text =
            "Someone has given Defilade this address. If it was not you, do nothing, and no more mail will come.";
        let (subject, links) = ("Confirm your address".into(), one_link("Confirm this address", link));
        Self { to, subject, paragraphs: vec![text.into()], links, ..Self::default() }
    }

    pub fn new_link(to: String, subject: String, link: String) -> Self {
        let text = "Someone has asked for a new link to your seat. It works once, so do not forward this. If it was not you, do nothing.";
        let (heading, links) = (Some("A new link".into()), one_link("Go to your seat", link));
        Self { to, subject, heading, paragraphs: vec![text.into()], links, ..Self::default() }
    }

    pub fn reset(to: String, name: &str, link: String) -> Self {
        let text = format!(
            "Someone has asked for a new password for {name}. This link works once, for an hour. If it was not you, do nothing."
        );
        Self {
            to,
            subject: "Set a new password".into(),
            paragraphs: vec![text],
            links: one_link("Set a new password", link),
            ..Self::default()
        }
    }

    pub fn challenge(to: String, challenge: &Challenge, link: String, unsubscribe: String) -> Self {
        // A stranger's own scenario could be called anything.
        let title = if challenge.offered_by_server { &challenge.title } else { "a scenario of their own" };
        let paragraphs =
            vec![format!("{} challenges you to {title}.", challenge.challenger), challenge.pace.text.clone()];
        let (subject, links) =
            (format!("A challenge from {}", challenge.challenger), one_link("See it in the lobby", link));
        Self { to, subject, paragraphs, links, unsubscribe: Some(unsubscribe), ..Self::default() }
    }

    pub fn pairing(to: String, tournament: &str, text: String, link: String, unsubscribe: String) -> Self {
        let (subject, links) = (format!("Your next game in {tournament}"), one_link("Go to the tournament", link));
        Self { to, subject, paragraphs: vec![text], links, unsubscribe: Some(unsubscribe), ..Self::default() }
    }

    fn caution(&self) -> &'static str {
        if self.links.iter().any(|(_, link)| link.contains("/seat#")) {
            "The link to your seat is for you alone, so do not forward this. "
        } else {
            ""
        }
    }

    pub fn plain(&self) -> String {
        let mut parts = Vec::from_iter(self.heading.iter().chain(&self.paragraphs).cloned());
        parts.extend(self.links.iter().map(|(words, link)| format!("{words}:\n{link}")));
        // Indented, so that no line of chat can pass for a signature or a quotation.
        parts.extend(
            (!self.news.is_empty()).then(|| format!("Since you last handed over:\n  {}", self.news.join("\n  "))),
        );
        parts.extend(self.unsubscribe.iter().map(|link| format!("{}To get no more:\n{link}", self.caution())));
        parts.join("\n\n") + "\n"
    }

    /// Mail programs drop style sheets, so every style is inline.
    pub fn html(&self) -> String {
        let mut html = String::new();
        self.write_html(&mut html).expect("a string takes any text");
        html
    }

    fn write_html(&self, html: &mut String) -> std::fmt::Result {
        html.push_str(
            "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\
             <body style=\"margin:0;background:#f6f1e1\">\
             <div style=\"max-width:620px;margin:auto;padding:16px;font:15px/1.45 sans-serif;color:#23251b\">",
        );
        writeln!(
            html,
            "<h1 style=\"font:bold 21px Georgia,serif;color:#3e4d27\">{}</h1>",
            escaped(self.heading.as_ref().unwrap_or(&self.subject))
        )?;
        self.paragraphs.iter().try_for_each(|paragraph| writeln!(html, "<p>{}</p>", escaped(paragraph)))?;
        let button = "display:inline-block;padding:10px 18px;border-radius:5px;background:#3e4d27;color:#fff;font-weight:bold;text-decoration:none";
        for (words, link) in &self.links {
            writeln!(html, "<p><a href=\"{}\" style=\"{button}\">{}</a></p>", escaped(link), escaped(words))?;
        }
        if self.picture.is_some() {
            writeln!(
                html,
                "<p><img src=\"cid:{MAP_ID}\" alt=\"The map, as your side knows it\" width=588 style=\"max-width:100%\"></p>"
            )?;
        }
        if !self.news.is_empty() {
            html.push_str("<h2 style=\"font:bold 17px Georgia,serif\">Since you last handed over</h2><ul style=\"padding-left:20px\">");
            self.news.iter().try_for_each(|line| writeln!(html, "<li>{}</li>", escaped(line)))?;
            html.push_str("</ul>");
        }
        if let Some(link) = self.unsubscribe.as_deref().map(escaped) {
            let (small, caution) = ("font-size:13px;color:#585a48", self.caution());
            writeln!(html, "<p style=\"{small}\">{caution}<a href=\"{link}\">Unsubscribe</a></p>")?;
        }
        html.write_str("</div></body></html>")
    }
}
