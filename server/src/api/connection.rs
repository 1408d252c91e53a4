//! A WebSocket that holds no memory between frames. The library's own writer keeps room for the longest that it ever sent.

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use defilade_protocol::{Error, limits};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Bytes, Message};

use super::extract::{malformed, too_large};
use crate::matches::Payload;

/// A frame over the limit and under this is read and refused, and the socket goes on. A longer one closes it unread.
const LONGEST_FRAME: usize = 1024 * 1024;
/// Most requests fit. It grows for those that do not.
const READ_BUFFER: usize = 1024;
const LONGEST_HEADER: usize = 10;

pub(super) struct Connection {
    socket: WebSocketStream<TokioIo<Upgraded>>,
    /// Whole frames, so that a write that is given up leaves none half sent before the next.
    unsent: Vec<u8>,
}

/// The other end has gone, or is not to be reached.
pub(super) struct Gone;

impl Connection {
    /// Gives the answer to a handshake, and the connection that follows once that has been sent.
    pub fn accept(mut request: Request) -> Result<(Response, impl Future<Output = Option<Self>>), Error> {
        let response = create_response_with_body(&request, Body::empty)
            .map_err(|why| malformed(format_args!("this route is a WebSocket ({why})")))?;
        let upgrade = hyper::upgrade::on(&mut request);
        let connection = async {
            let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
            let config = config.max_frame_size(Some(LONGEST_FRAME)).max_message_size(Some(LONGEST_FRAME));
            let stream = TokioIo::new(upgrade.await.ok()?);
            Some(Self {
                socket: WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await,
                unsent: Vec::new(),
            })
        };
        Ok((response, connection))
    }

    /// The next frame, or what is wrong with it. After that no more can be read.
    pub async fn receive(&mut self) -> Result<Result<Bytes, Error>, Gone> {
        loop {
            return match self.socket.next().await {
                Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => Ok(Ok(message.into_data())),
                Some(Ok(Message::Close(_))) => {
                    // The library has an answer to it waiting.
                    let _ = self.socket.flush().await;
                    Err(Gone)
                }
                Some(Ok(_)) => continue,
                Some(Err(tungstenite::Error::Capacity(_))) => Ok(Err(too_large(limits::REQUEST_BYTES))),
                Some(Err(tungstenite::Error::Utf8(_))) => Ok(Err(malformed("a text frame is UTF-8"))),
                Some(Err(_)) | None => Err(Gone),
            };
        }
    }

    pub fn queue(&mut self, payload: &Payload) {
        match payload {
            Payload::Text(json) => self.queue_as(OpCode::Data(Data::Text), json),
            Payload::Deflated(bytes) => self.queue_as(OpCode::Data(Data::Binary), bytes),
        }
    }

    pub fn queue_ping(&mut self) {
        self.queue_as(OpCode::Control(Control::Ping), &[]);
    }

    fn queue_as(&mut self, opcode: OpCode, payload: &[u8]) {
        self.unsent.reserve(LONGEST_HEADER + payload.len());
        let header = FrameHeader { opcode, ..FrameHeader::default() };
        header.format(payload.len() as u64, &mut self.unsent).expect("a vector takes any bytes");
        self.unsent.extend_from_slice(payload);
    }

    /// Sends all that is queued, in one write if it can.
    pub async fn flush(&mut self) -> Result<(), Gone> {
        // The library may be part of the way through a pong.
        self.socket.flush().await.map_err(|_| Gone)?;
        while !self.unsent.is_empty() {
            let written =
                self.socket.get_mut().write(&self.unsent).await.ok().filter(|&bytes| bytes > 0).ok_or(Gone)?;
            self.unsent.drain(..written);
        }
        self.unsent = Vec::new();
        Ok(())
    }

    pub async fn close(&mut self, code: CloseCode) -> Result<(), Gone> {
        self.flush().await?;
        self.socket.close(Some(CloseFrame { code, reason: Default::default() })).await.map_err(|_| Gone)
    }
}
