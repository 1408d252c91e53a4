//! Accepts connections. `axum::serve` has no limit on slow headers or slow readers, and leaves Nagle's delay on.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use defilade_protocol::{Error, ErrorCode};
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{self, AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

use super::status_of;
use crate::app::App;
use crate::limits::Peer;
use crate::meters;

const HEADER_BYTES: usize = 64 * 1024;
/// Closing on unread bytes resets the connection, which could cost the client the reason.
pub(super) const LINGER: Duration = Duration::from_millis(500);

pub(crate) async fn accept(listener: TcpListener, app: Arc<App>) {
    let router = super::router(Arc::clone(&app));
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                app.matches.tasks.running.spawn(converse(stream, Peer(from.ip()), router.clone(), Arc::clone(&app)));
            }
            Err(why) => {
                // Most often the process is out of files, which only time mends.
                tracing::warn!(%why, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: Peer, router: Router, app: Arc<App>) {
    // A proxy's connections are everyone's.
    let _held = match (!app.proxies.include(peer)).then(|| app.connections.take(&peer.key())).transpose() {
        Ok(held) => held,
        Err(why) => return refuse(stream, why).await,
    };
    let _ = stream.set_nodelay(true);
    let (mut stream, patience) = (TimeoutWriter::new(stream), app.matches.quotas.patience);
    stream.set_timeout(Some(patience));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_header_size(HEADER_BYTES);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<_>| {
        let client = app.proxies.client(peer, request.headers());
        request.extensions_mut().insert(client);
        router.call(request)
    });
    let mut connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();
    match app.matches.tasks.stopping.run_until_cancelled(&mut connection).await {
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            let _ = timeout(crate::tasks::TIME_TO_FINISH, connection).await;
        }
        Some(Err(why)) if why.is_timeout() => {
            // One that is only idle has asked for nothing.
            if let Some(parts) = connection.into_parts().filter(|parts| !parts.read_buf.is_empty()) {
                let why = Error::new(ErrorCode::TooSlow, "The request's headers took too long to arrive.");
                refuse(parts.io.into_inner(), why).await;
            }
        }
        Some(_) => {}
    }
}

async fn refuse(mut stream: impl AsyncRead + AsyncWrite + Unpin, why: Error) {
    meters::refused(why.code);
    let (status, body) = (status_of(&why), crate::to_json(&why));
    let headers = format!("content-type: application/json\r\ncontent-length: {}\r\nconnection: close", body.len());
    let say = async {
        stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;
        stream.shutdown().await?;
        io::copy(&mut stream, &mut io::sink()).await
    };
    let _ = timeout(LINGER, say).await;
}
