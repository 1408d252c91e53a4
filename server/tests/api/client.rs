//! A client that speaks plain JSON, as an outside script would, so that these tests pin the wire itself.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use uuid::Uuid;

/// Only so that a test which would hang fails instead.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Api {
    pub address: SocketAddr,
    pub http: reqwest::Client,
}

#[derive(Debug, PartialEq)]
pub struct Reply(pub u16, pub Value);

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.0, 200, "{}", self.1);
        self.1
    }

    #[track_caller]
    pub fn refused(self, status: u16, code: &str, cause: &str) {
        assert_eq!((self.0, self.1["code"].as_str()), (status, Some(code)), "{}", self.1);
        assert!(text(&self.1["message"]).contains(cause), "{}", self.1);
    }
}

#[track_caller]
pub fn text(json: &Value) -> &str {
    json.as_str().unwrap()
}

impl Api {
    pub fn new(address: SocketAddr) -> Self {
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(PATIENCE).build().unwrap();
        Self { address, http }
    }

    pub async fn try_call(
        &self,
        method: Method,
        path: &str,
        token: Option<&str>,
        body: String,
    ) -> reqwest::Result<Reply> {
        let request = self.http.request(method, format!("http://{}{path}", self.address)).body(body);
        let response = token.into_iter().fold(request, |request, token| request.bearer_auth(token)).send().await?;
        let (status, body) = (response.status().as_u16(), response.text().await?);
        Ok(Reply(status, serde_json::from_str(&body).unwrap_or(body.into())))
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.try_call(Method::GET, path, None, String::new()).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.try_call(Method::POST, path, None, body.to_string()).await.unwrap()
    }

    pub fn seat(&self, seating: Value) -> Seat {
        Seat {
            api: self.clone(),
            id: text(&seating["id"]).into(),
            token: Some(text(&seating["token"]).into()),
            seating,
        }
    }

    pub async fn create(&self, request: Value) -> Seat {
        self.seat(self.post("/api/v1/matches", request).await.ok())
    }

    pub async fn try_join(&self, invite: &Value) -> Reply {
        self.post("/api/v1/join", json!({"invite": invite, "nonce": "the joiner's"})).await
    }

    pub async fn join(&self, invite: &Value) -> Seat {
        self.seat(self.try_join(invite).await.ok())
    }

    /// The attacker and the defender of a new match.
    pub async fn seat_both(&self, scenario: &str) -> [Seat; 2] {
        let attacker = self.create(json!({"scenario": scenario, "nonce": "the creator's"})).await;
        let defender = self.join(&attacker.seating["invite"]).await;
        [attacker, defender]
    }

    /// The Saar as the example sets it up, at the Americans' first activation.
    pub async fn saar(&self) -> [Seat; 2] {
        self.saar_with(json!({})).await
    }

    pub async fn saar_with(&self, mut terms: Value) -> [Seat; 2] {
        terms["scenario"] = "saar-bridges".into();
        terms["nonce"] = "the creator's".into();
        let americans = self.create(terms).await;
        let germans = self.join(&americans.seating["invite"]).await;
        americans.order("done").await.ok();
        germans.order("place p4 h8; place p3 h1; done").await.ok();
        [americans, germans]
    }
}

pub const PASSWORD: &str = "correct horse";

/// Someone who is logged in.
#[derive(Clone)]
pub struct Member {
    pub api: Api,
    pub token: String,
}

impl Api {
    pub async fn try_log_in(&self, name: &str, password: &str) -> Reply {
        self.post("/api/v1/login", json!({"name": name, "password": password})).await
    }

    pub async fn register(&self, name: &str) -> Member {
        self.member(&self.post("/api/v1/accounts", json!({"name": name, "password": PASSWORD})).await.ok())
    }

    pub fn member(&self, session: &Value) -> Member {
        Member { api: self.clone(), token: text(&session["token"]).into() }
    }
}

impl Member {
    pub async fn call(&self, method: Method, route: &str, body: Value) -> Reply {
        self.api.try_call(method, &format!("/api/v1/{route}"), Some(&self.token), body.to_string()).await.unwrap()
    }

    pub async fn get(&self, route: &str) -> Reply {
        self.call(Method::GET, route, Value::Null).await
    }

    pub async fn post(&self, route: &str, body: Value) -> Reply {
        self.call(Method::POST, route, body).await
    }

    /// By any route that gives a seat.
    pub async fn sit(&self, route: &str, body: Value) -> Seat {
        self.api.seat(self.post(route, body).await.ok())
    }
}

#[derive(Clone)]
pub struct Seat {
    pub api: Api,
    pub id: String,
    pub token: Option<String>,
    pub seating: Value,
}

impl Seat {
    pub fn with_token(&self, token: Option<&str>) -> Self {
        Self { token: token.map(String::from), ..self.clone() }
    }

    pub fn through(&self, api: &Api) -> Self {
        Self { api: api.clone(), ..self.clone() }
    }

    pub async fn try_call(&self, method: Method, route: &str, body: impl ToString) -> reqwest::Result<Reply> {
        let path = format!("/api/v1/matches/{}/{route}", self.id);
        self.api.try_call(method, &path, self.token.as_deref(), body.to_string()).await
    }

    pub async fn get(&self, route: &str) -> Reply {
        self.try_call(Method::GET, route, "").await.unwrap()
    }

    pub async fn post(&self, route: &str, body: impl ToString) -> Reply {
        self.try_call(Method::POST, route, body).await.unwrap()
    }

    pub async fn view(&self) -> Value {
        self.get("view").await.ok()
    }

    pub async fn submission(&self, order: impl Into<Value>) -> Value {
        json!({"key": Uuid::new_v4(), "prompt": self.view().await["prompt"]["id"], "order": order.into()})
    }

    pub async fn order(&self, order: impl Into<Value>) -> Reply {
        self.post("orders", self.submission(order).await).await
    }

    pub async fn propose(&self, matter: &str, agree: bool) -> Reply {
        self.post("propose", json!({"matter": matter, "agree": agree})).await
    }

    pub async fn stand(&self, mut change: Value) -> Reply {
        change["key"] = json!(Uuid::new_v4());
        self.post("standing", change).await
    }

    /// Every line that the seat has been told.
    pub async fn log(&self) -> String {
        let record = self.get("record").await.ok();
        let reports = record["feed"].as_array().unwrap().iter().flat_map(|entry| entry["reports"].as_array().unwrap());
        reports.filter_map(|report| Some(format!("{}\n", report["text"].as_str()?))).collect()
    }

    pub async fn assert_verifies(&self) {
        defilade_rules::verify::verify(&serde_json::from_value(self.get("record").await.ok()).unwrap()).unwrap();
    }

    /// A socket that has said nothing yet.
    pub async fn dial(&self) -> Socket {
        self.try_dial().await.unwrap()
    }

    pub async fn try_dial(&self) -> Option<Socket> {
        let url = format!("ws://{}/api/v1/matches/{}/ws", self.api.address, self.id);
        let (stream, _) = tokio_tungstenite::connect_async_with_config(url, None, true).await.ok()?;
        Some(Socket { stream, heard: Vec::new(), deflated: 0, entries: Vec::new(), view: Value::Null, requests: 0 })
    }

    pub async fn connect(&self, seq: u64) -> Socket {
        let mut socket = self.dial().await;
        let greeting = socket.ask(json!({"type": "hello", "token": self.token, "seq": seq})).await;
        assert_eq!(greeting["type"], "update", "{greeting}");
        socket
    }
}

/// Each side sets up and then hands over once, with no orders, in a scenario where every unit has a place.
pub async fn play_a_move_each(seats: [&Seat; 2]) {
    let mut hand_overs = [0; 2];
    while hand_overs.iter().any(|&count| count < 2) {
        let nth = usize::from(seats[0].view().await["prompt"].is_null());
        seats[nth].order("done").await.ok();
        hand_overs[nth] += 1;
    }
}

/// Picks from the options at random until the match ends.
pub async fn play_out(seats: &[Seat], seed: u64) {
    play_for(usize::MAX, seats, seed).await;
}

/// Or until each seat has been looked at so often.
pub async fn play_for(rounds: usize, seats: &[Seat], seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    for _ in 0..rounds {
        if !seats[0].view().await["result"].is_null() {
            return;
        }
        for seat in seats {
            let options = seat.get("options").await.ok();
            let view = seat.view().await;
            // A call may be wholly for a teammate's units.
            let is_anothers = view["team"]["members"][0]["awaited"] == false && seat.seating["seat"].is_null();
            assert!(is_anothers || view["prompt"].is_null() == (options == json!([])), "{}", view["prompt"]);
            if let Some(choice) = rng.choice(options.as_array().unwrap()) {
                seat.order(choice["order"].clone()).await.ok();
            }
        }
    }
}

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Every frame, as it came.
    pub heard: Vec<String>,
    /// How many of those were binary.
    pub deflated: usize,
    pub entries: Vec<Value>,
    pub view: Value,
    requests: u64,
}

impl Socket {
    pub async fn send(&mut self, message: impl Into<Message>) {
        // The server may hang up on a frame before it has all been sent. What is heard next shows that.
        let _ = self.stream.send(message.into()).await;
    }

    /// The next frame, or null once the server has closed the socket.
    pub async fn hear(&mut self) -> Value {
        loop {
            let raw = match tokio::time::timeout(PATIENCE, self.stream.next()).await.unwrap() {
                Some(Ok(Message::Text(raw))) => raw.to_string(),
                Some(Ok(Message::Binary(deflated))) => {
                    self.deflated += 1;
                    std::io::read_to_string(flate2::read::DeflateDecoder::new(&deflated[..])).unwrap()
                }
                Some(Ok(Message::Ping(_))) => continue,
                _ => return Value::Null,
            };
            let frame: Value = serde_json::from_str(&raw).unwrap();
            if frame["type"] == "update" {
                self.entries.extend(frame["entries"].as_array().unwrap().clone());
                self.view = frame["view"].clone();
            } else if frame["type"] == "patch" {
                self.entries.extend(frame["entries"].as_array().unwrap().clone());
                let patch: json_patch::Patch = serde_json::from_value(frame["patch"].clone()).unwrap();
                json_patch::patch(&mut self.view, &patch).unwrap();
            }
            self.heard.push(raw);
            return frame;
        }
    }

    pub async fn ask(&mut self, request: Value) -> Value {
        self.try_ask(request.clone()).await.unwrap_or_else(|| panic!("the socket closed on {request}"))
    }

    pub async fn try_ask(&mut self, mut request: Value) -> Option<Value> {
        self.requests += 1;
        request["id"] = self.requests.into();
        self.send(request.to_string()).await;
        loop {
            let frame = Some(self.hear().await).filter(|frame| !frame.is_null())?;
            if frame["id"] == request["id"] {
                return Some(frame);
            }
        }
    }

    /// Reads every update that has been committed so far, since they all come before an answer.
    pub async fn sync(&mut self) -> &mut Self {
        self.ask(json!({"type": "view"})).await;
        self
    }

    pub async fn try_order(&mut self, order: &str) -> Value {
        let prompt = self.sync().await.view["prompt"]["id"].clone();
        self.ask(json!({"type": "orders", "key": Uuid::new_v4(), "prompt": prompt, "order": order})).await
    }

    pub async fn order(&mut self, order: &str) {
        let answer = self.try_order(order).await;
        assert_eq!(answer["type"], "view", "{order}: {answer}");
    }

    pub fn reports(&self) -> impl Iterator<Item = &Value> {
        self.entries.iter().flat_map(|entry| entry["reports"].as_array().unwrap())
    }

    pub fn seqs(&self) -> Vec<u64> {
        self.entries.iter().map(|entry| entry["seq"].as_u64().unwrap()).collect()
    }
}
