//! A server's address, and its HTTP routes.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, anyhow};
use defilade_protocol::{Error, ErrorCode};
use reqwest::{Client, Method, RequestBuilder, Response};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;
use uuid::Uuid;

use crate::keyring::Seat;
use crate::terminal;

/// The shared HTTP client. It follows no redirects, which could leak a token.
static CLIENT: LazyLock<reqwest::Result<Client>> = LazyLock::new(|| {
    let builder = || Client::builder().timeout(Duration::from_secs(30)).redirect(reqwest::redirect::Policy::none());
    // A machine with no root certificates can still reach a server over plain HTTP.
    builder().build().or_else(|_| builder().tls_certs_only([]).build())
});

/// Milliseconds to wait before each retry of a request whose answer was lost.
const PAUSES: [u64; 7] = [200, 1_000, 2_000, 4_000, 8_000, 15_000, 30_000];

/// Where the links in invitations and mails lead.
const PAGES: [&str; 6] = ["/join", "/seat", "/pass", "/confirm", "/unsubscribe", "/reset"];

/// The address under which a server's routes lie, with no slash at its end.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Server(String);

impl Default for Server {
    fn default() -> Self {
        Self("http://127.0.0.1:7700".into())
    }
}

impl FromStr for Server {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let url = if text.contains("://") { Url::parse(text) } else { Url::parse(&format!("http://{text}")) };
        let url = url.ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.fragment().is_none());
        url.map(|url| Self(url.as_str().trim_end_matches('/').into())).ok_or("give it as http://HOST:PORT")
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Server {
    /// The server that an invitation's link leads to, whatever was pasted around it. A bare code names none.
    pub fn of_link(link: &str) -> Result<Option<Self>> {
        let page = match link.rsplit_once('#') {
            Some((page, _code)) if !page.trim().is_empty() => page,
            None if link.contains("://") => "",
            _ => return Ok(None),
        };
        let address = page.rsplit([' ', '\'', '"', '<', '(']).next();
        let address = address.and_then(|page| PAGES.into_iter().find_map(|name| page.strip_suffix(name)));
        let server = address.and_then(|address| address.parse().ok());
        server.map(Some).ok_or_else(|| anyhow!("That is not an invitation. One looks like http://HOST:PORT/join#CODE."))
    }

    pub fn socket_url(&self, id: Uuid) -> String {
        format!("{}/api/v1/matches/{id}/ws", self.0.replacen("http", "ws", 1))
    }

    pub fn request(&self, method: Method, route: &str) -> Result<RequestBuilder> {
        let client = CLIENT.as_ref().map_err(|why| anyhow!("HTTP could not be set up: {why}."))?;
        Ok(client.request(method, format!("{self}/api/v1/{route}")))
    }

    pub async fn get(&self, route: &str) -> Result<Value> {
        self.send(self.request(Method::GET, route)?).await
    }

    pub async fn post(&self, route: &str, body: &impl Serialize) -> Result<Value> {
        self.send(self.request(Method::POST, route)?.json(body)).await
    }

    /// Sends a request. Returns the answer's JSON, or the server's refusal as an [`Error`].
    pub async fn send(&self, request: RequestBuilder) -> Result<Value> {
        let response = self.fetch(request).await?;
        let bad_response = self.bad_response(&response);
        response.json().await.map_err(|_| bad_response)
    }

    /// Like [`Self::send`], but retries until there is an answer. The request must have a `key`.
    pub async fn send_until_answered(&self, request: RequestBuilder) -> Result<Value> {
        for (tries, pause) in PAUSES.into_iter().enumerate() {
            let Some(attempt) = request.try_clone() else { break };
            match attempt.send().await {
                // Nothing has been sent, so nothing can have been lost.
                Err(why) if why.is_connect() && tries == 0 => return Err(self.unreachable(&why)),
                Ok(response) if response.status().is_success() => match response.json().await {
                    Ok(answer) => return Ok(answer),
                    Err(_cut_short) => {}
                },
                Ok(response) if !matches!(response.status().as_u16(), 408 | 502..=504) => {
                    return Err(self.refusal(response).await);
                }
                _ => {}
            }
            if tries == 1 {
                eprintln!("The server has not answered. Trying again, which is safe.");
            }
            tokio::time::sleep(Duration::from_millis(pause)).await;
        }
        self.send(request).await
    }

    /// Sends a request whose answer need not be JSON.
    pub async fn fetch(&self, request: RequestBuilder) -> Result<Response> {
        let response = request.send().await.map_err(|why| self.unreachable(&why))?;
        if response.status().is_success() { Ok(response) } else { Err(self.refusal(response).await) }
    }

    async fn refusal(&self, response: Response) -> anyhow::Error {
        let bad_response = self.bad_response(&response);
        response.json().await.ok().and_then(|json| terminal::read::<Error>(json).ok()).map_or(bad_response, Into::into)
    }

    fn bad_response(&self, response: &Response) -> anyhow::Error {
        anyhow!("{self} does not answer as a Defilade server does (status {}).", response.status())
    }

    pub fn unreachable(&self, why: &(dyn std::error::Error + 'static)) -> anyhow::Error {
        let root = std::iter::successors(Some(why), |why| why.source()).last().unwrap_or(why);
        anyhow!("The server at {self} cannot be reached: {root}. Is it running?")
    }
}

pub fn is_refused_as(code: ErrorCode, why: &anyhow::Error) -> bool {
    why.downcast_ref::<Error>().is_some_and(|refusal| refusal.code == code)
}

pub fn is_wrong_token(why: &anyhow::Error) -> bool {
    is_refused_as(ErrorCode::WrongToken, why)
}

impl Seat {
    pub fn request(&self, method: Method, route: &str) -> Result<RequestBuilder> {
        Ok(self
            .server
            .request(method, format!("matches/{}/{route}", self.id).trim_end_matches('/'))?
            .bearer_auth(&self.token))
    }

    pub async fn call(&self, method: Method, route: &str) -> Result<Value> {
        self.server.send(self.request(method, route)?).await
    }

    pub async fn get(&self, route: &str) -> Result<Value> {
        self.call(Method::GET, route).await
    }

    pub async fn is_revoked(&self) -> bool {
        self.get("devices").await.is_err_and(|why| is_wrong_token(&why))
    }

    pub async fn post(&self, route: &str, body: &impl Serialize) -> Result<Value> {
        self.server.send(self.request(Method::POST, route)?.json(body)).await
    }

    pub async fn post_keyed(&self, route: &str, body: &impl Serialize) -> Result<Value> {
        self.server.send_until_answered(self.request(Method::POST, route)?.json(body)).await
    }
}

#[cfg(test)]
mod tests {
    use super::Server;

    #[test]
    fn a_link_names_its_server_or_is_refused_but_never_falls_back_on_another() {
        let server = |link| Server::of_link(link).map(|server| server.map(|server| server.0)).ok();
        for link in [
            "https://club.example/w/join#C",
            "defilade join 'https://club.example/w/join#C'",
            "<https://club.example/w/join#C>",
        ] {
            assert_eq!(server(link), Some(Some("https://club.example/w".into())));
        }
        assert_eq!(
            [server("CODE"), server("#CODE"), server("https://club.example/#C")],
            [Some(None), Some(None), None]
        );
    }
}
