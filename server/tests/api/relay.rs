//! A TCP relay on loopback that loses answers, or falls silent, when it is told to.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub struct Relay {
    pub address: SocketAddr,
    /// So many more answers are thrown away, each with its connection, once the far end has given them.
    pub to_lose: Arc<AtomicUsize>,
    silences: watch::Sender<()>,
}

async fn carry(near: &mut TcpStream, far: &mut TcpStream, to_lose: &AtomicUsize) -> io::Result<()> {
    let ((mut from_near, mut to_near), (mut from_far, mut to_far)) = (near.split(), far.split());
    let answers = async {
        let mut bytes = [0; 16 * 1024];
        loop {
            let length = from_far.read(&mut bytes).await?;
            if length == 0 || to_lose.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1)).is_ok() {
                return Ok(());
            }
            to_near.write_all(&bytes[..length]).await?;
        }
    };
    tokio::select! {
        asked = io::copy(&mut from_near, &mut to_far) => asked.map(drop),
        answered = answers => answered,
    }
}

impl Relay {
    pub async fn to(end: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let relay =
            Self { address: listener.local_addr().unwrap(), to_lose: Arc::default(), silences: Default::default() };
        let (to_lose, silences) = (Arc::clone(&relay.to_lose), relay.silences.clone());
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (to_lose, mut silence) = (Arc::clone(&to_lose), silences.subscribe());
                tokio::spawn(async move {
                    let mut far = TcpStream::connect(end).await?;
                    near.set_nodelay(true).and(far.set_nodelay(true))?;
                    tokio::select! {
                        carried = carry(&mut near, &mut far, &to_lose) => carried,
                        _ = silence.changed() => std::future::pending().await,
                    }
                });
            }
        });
        relay
    }

    /// The connections that are open stay open, and carry nothing more. New ones work.
    pub fn fall_silent(&self) {
        self.silences.send_replace(());
    }
}
