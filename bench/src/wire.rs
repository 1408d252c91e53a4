//! HTTP and WebSockets, the same for every server.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use reqwest::RequestBuilder;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Where a server listens.
#[derive(Clone)]
pub struct Endpoint {
    address: SocketAddr,
    http: reqwest::Client,
}

impl Endpoint {
    pub fn at(address: SocketAddr) -> Result<Self> {
        ensure!(address.ip().is_loopback(), "a server listens on {address}, which is not loopback");
        Ok(Self { address, http: reqwest::Client::builder().no_proxy().pool_max_idle_per_host(16).build()? })
    }

    pub async fn get(&self, path: &str, token: Option<&str>) -> Result<Value> {
        answer(self.http.get(format!("http://{}{path}", self.address)), token).await
    }

    pub async fn post(&self, path: &str, token: Option<&str>, body: Value) -> Result<Value> {
        answer(self.http.post(format!("http://{}{path}", self.address)).json(&body), token).await
    }

    pub async fn socket(&self, path: &str) -> Result<Socket> {
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(16 * 1024).write_buffer_size(0);
        let (stream, _) =
            client_async_with_config(format!("ws://{}{path}", self.address), stream, Some(config)).await?;
        Ok(Socket { stream, received: 0 })
    }
}

async fn answer(request: RequestBuilder, token: Option<&str>) -> Result<Value> {
    let response = token.into_iter().fold(request, RequestBuilder::bearer_auth).send().await?;
    let (status, body) = (response.status(), response.text().await?);
    ensure!(status.is_success(), "{status}: {body}");
    Ok(serde_json::from_str(&body).unwrap_or(Value::String(body)))
}

pub fn text<'a>(answer: &'a Value, field: &str) -> Result<&'a str> {
    answer[field].as_str().with_context(|| format!("there is no `{field}` in {answer}"))
}

pub struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// The bytes received since this count was last reset.
    pub received: usize,
}

impl Socket {
    pub async fn send(&mut self, message: impl Into<Message>) -> Result<()> {
        Ok(self.stream.send(message.into()).await?)
    }

    pub async fn receive(&mut self) -> Result<Bytes> {
        loop {
            let message = self.stream.next().await.context("the server closed a socket")??;
            if !message.is_ping() {
                self.received += message.len();
                return Ok(message.into_data());
            }
        }
    }

    /// Checks how the next frame starts. No client decodes more than that, so all cost equally little.
    pub async fn expect(&mut self, start: impl AsRef<[u8]>) -> Result<()> {
        check(&self.receive().await?, start.as_ref())
    }
}

pub fn check(frame: &[u8], start: &[u8]) -> Result<()> {
    let shown = |bytes: &[u8]| bytes[..bytes.len().min(300)].escape_ascii().to_string();
    ensure!(frame.starts_with(start), "expected {}, and got {}", shown(start), shown(frame));
    Ok(())
}
