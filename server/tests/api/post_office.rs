//! A real SMTP listener on loopback, and a reader for what it is sent.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use defilade_server::delivery::Mailer;
use defilade_server::time::Time;
use mail_parser::MessageParser;
use mailin::{Action, Handler, Response, SessionBuilder, response};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;

use crate::client::{Api, Seat};
use crate::harness::{Database, Node};

#[derive(Debug)]
pub struct Mail {
    /// By the envelope.
    pub to: Vec<String>,
    pub subject: String,
    pub plain: String,
    pub html: String,
    pub picture: Vec<u8>,
    pub raw: String,
}

impl Mail {
    /// Its first line, such as "Your move".
    pub fn heading(&self) -> &str {
        self.plain.lines().next().unwrap()
    }

    pub fn titles(&self) -> [&str; 2] {
        [self.heading(), &self.subject]
    }

    #[track_caller]
    pub fn link(&self, page: &str) -> &str {
        self.plain.lines().find(|line| line.starts_with("http") && line.contains(&format!("/{page}#"))).unwrap()
    }
}

#[derive(Clone)]
struct Clerk {
    to: Vec<String>,
    data: Vec<u8>,
    tray: mpsc::UnboundedSender<Mail>,
}

impl Handler for Clerk {
    fn rcpt(&mut self, to: &str) -> Response {
        if to.starts_with("nobody@") {
            return response::NO_MAILBOX;
        }
        self.to.push(to.into());
        response::OK
    }

    fn data(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        self.data.extend(bytes);
        Ok(())
    }

    fn data_end(&mut self) -> Response {
        let message = MessageParser::default().parse(&self.data).unwrap();
        let _ = self.tray.send(Mail {
            to: std::mem::take(&mut self.to),
            subject: message.subject().unwrap().into(),
            plain: message.body_text(0).unwrap().into(),
            html: message.body_html(0).unwrap().into(),
            picture: message.attachments().flat_map(|part| part.contents()).copied().collect(),
            raw: String::from_utf8_lossy(&self.data).into(),
        });
        self.data.clear();
        response::OK
    }
}

async fn converse(stream: TcpStream, clerk: Clerk, outage: Arc<AtomicUsize>) -> std::io::Result<()> {
    let mut session = SessionBuilder::new("post.test").build(stream.peer_addr()?.ip(), clerk);
    let (mut stream, mut reply) = (BufReader::new(stream), session.greeting());
    loop {
        stream.write_all(&reply.buffer()?).await?;
        let mut line = Vec::new();
        if reply.action == Action::Close || stream.read_until(b'\n', &mut line).await? == 0 {
            return Ok(());
        }
        let is_down = || outage.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |left| left.checked_sub(1)).is_ok();
        if line.starts_with(b"MAIL FROM") && is_down() {
            return Ok(());
        }
        reply = session.process(&line);
    }
}

pub struct PostOffice {
    mailer: Mailer,
    time: Arc<Time>,
    tray: mpsc::UnboundedReceiver<Mail>,
    /// It hangs up on this many mails, as in an outage.
    pub to_turn_away: Arc<AtomicUsize>,
    pub connections: Arc<AtomicUsize>,
}

impl PostOffice {
    pub async fn beside(database: &Database) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let ((sender, tray), to_turn_away) = (mpsc::unbounded_channel(), Arc::new(AtomicUsize::new(0)));
        let (address, outage) = (listener.local_addr().unwrap(), Arc::clone(&to_turn_away));
        let connections = Arc::new(AtomicUsize::new(0));
        let counted = Arc::clone(&connections);
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                counted.fetch_add(1, Ordering::SeqCst);
                let clerk = Clerk { to: Vec::new(), data: Vec::new(), tray: sender.clone() };
                tokio::spawn(converse(stream, clerk, Arc::clone(&outage)));
            }
        });
        let mailer = Mailer::new(&format!("smtp://{address}"), "Club <club@club.example>").unwrap();
        Self { mailer, time: Arc::clone(&database.time), tray, to_turn_away, connections }
    }

    /// Its dice are all 5.
    pub async fn node(&self, database: &Database) -> Node {
        Node::with(database, |server| {
            (server.mailer, server.loaded_dice) = (Some(self.mailer.clone()), Some(Arc::new(|_: &_| 5_u8) as _))
        })
        .await
    }

    /// The next mail, with this much time let pass again and again until it comes. None passes while a mail is being
    /// made, or a slow processor would run the match's clocks out.
    pub async fn next(&mut self, step: u64) -> Mail {
        for _ in 0..3_000 {
            self.time.pass(if self.mailer.is_idle() { step } else { 0 });
            if let Ok(mail) = tokio::time::timeout(Duration::from_millis(20), self.tray.recv()).await {
                return mail.unwrap();
            }
        }
        panic!("no mail came");
    }

    /// All that is due by now. The outbox leaves in batches, so two mails sent one after the other mark its end.
    pub async fn drain(&mut self, api: &Api) -> Vec<Mail> {
        let (marker, mut mails) = (api.create(json!({"scenario": "the-farm"})).await, Vec::new());
        for _ in 0..2 {
            let address = format!("{}@marker.example", uuid::Uuid::new_v4());
            marker.post("notices", json!({"address": address})).await.ok();
            while let Some(mail) = Some(self.next(0).await).filter(|mail| mail.to != [address.clone()]) {
                mails.push(mail);
            }
        }
        mails
    }

    /// Gives a seat an address, and confirms it.
    pub async fn subscribe(&mut self, seat: &Seat, address: &str) {
        seat.post("notices", json!({"address": address})).await.ok();
        seat.api.post("/api/v1/redeem", json!({"link": self.next(0).await.link("confirm")})).await.ok();
    }
}
