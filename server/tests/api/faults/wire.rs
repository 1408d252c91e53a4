//! A line on loopback that takes each connection to any one of its ends, and cuts it at a random moment.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fastrand::Rng;
use tokio::net::{TcpListener, TcpStream};

use super::Count;

pub struct Wire {
    pub address: SocketAddr,
    pub cuts: Arc<Count>,
    ends: Arc<Mutex<Vec<SocketAddr>>>,
}

impl Wire {
    pub async fn cut_within(longest: Duration, mut rng: Rng) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let wire = Self { address: listener.local_addr().unwrap(), cuts: Arc::default(), ends: Arc::default() };
        let (ends, cuts) = (Arc::clone(&wire.ends), Arc::clone(&wire.cuts));
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (end, life) = (*rng.choice(ends.lock().unwrap().iter()).unwrap(), longest.mul_f64(rng.f64()));
                let cuts = Arc::clone(&cuts);
                tokio::spawn(async move {
                    let mut far = TcpStream::connect(end).await?;
                    near.set_nodelay(true).and(far.set_nodelay(true))?;
                    let carry = tokio::io::copy_bidirectional(&mut near, &mut far);
                    tokio::time::timeout(life, carry).await.inspect_err(|_| cuts.add())?
                });
            }
        });
        wire
    }

    pub fn lead_to(&self, ends: impl IntoIterator<Item = SocketAddr>) {
        *self.ends.lock().unwrap() = Vec::from_iter(ends);
    }
}
