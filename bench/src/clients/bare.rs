use std::time::Instant;

use anyhow::Result;
use uuid::Uuid;

use super::{Action, Players};
use crate::bare::{DONE, NEWS};
use crate::wire::{Endpoint, Socket};

/// Two players of the game that does nothing, who take turns.
pub struct Bare([Socket; 2]);

impl Players for Bare {
    type Shared = ();

    async fn create(endpoint: &Endpoint, (): &(), _: u32) -> Result<Self> {
        let (id, mut sockets) = (Uuid::new_v4(), [endpoint.socket("/").await?, endpoint.socket("/").await?]);
        for socket in &mut sockets {
            socket.send(id.to_string()).await?;
        }
        for socket in &mut sockets {
            socket.expect(NEWS).await?;
        }
        Ok(Self(sockets))
    }

    async fn act(&mut self) -> Result<Option<Action>> {
        self.0.reverse();
        let ([mover, opponent], sent) = (&mut self.0, Instant::now());
        mover.send(format!(r#"{{"id":1,"type":"orders","key":"{}","prompt":1,"order":"pass"}}"#, Uuid::nil())).await?;
        let told = async { opponent.expect(NEWS).await.map(|()| sent.elapsed()) };
        let answered = async {
            mover.expect(NEWS).await?;
            mover.expect(DONE).await
        };
        let (delay, ()) = tokio::try_join!(told, answered)?;
        Ok(Some(Action { is_pass: true, ..Action::new(sent, delay, &mut self.0) }))
    }
}
