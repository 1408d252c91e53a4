//! Accepts connections. `axum::serve` has no limit on slow headers, and leaves Nagle's delay on.

use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::Tasks;
use crate::limits::Peer;

const HEADERS_WITHIN: Duration = Duration::from_secs(30);
/// How long a request under way may take once the server is stopping.
const LAST_ORDERS: Duration = Duration::from_secs(5);

pub(crate) async fn accept(listener: TcpListener, router: Router, tasks: &Tasks) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                drop(tasks.running.spawn(converse(stream, Peer(from.ip()), router.clone(), tasks.stopping.clone())));
            }
            Err(why) => {
                // Most often the process is out of files, which only time mends.
                tracing::warn!(%why, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: Peer, router: Router, stopping: CancellationToken) {
    let _ = stream.set_nodelay(true);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LAST_ORDERS, connection).await;
    }
}
