//! Someone at a tournament on a server, with a pass or without.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::{Api, Reply, Seat, text};

#[derive(Clone)]
pub struct Attendee {
    pub api: Api,
    pub id: String,
    pub token: Option<String>,
}

impl Api {
    pub fn attendee(&self, pass: &Value) -> Attendee {
        Attendee { api: self.clone(), id: text(&pass["id"]).into(), token: Some(text(&pass["token"]).into()) }
    }

    pub async fn desk(&self, mut terms: Value) -> Attendee {
        terms["name"] = "Spring Open".into();
        self.attendee(&self.post("/api/v1/tournaments", terms).await.ok())
    }

    /// Its first round has started, and in it Ann attacks Bob.
    pub async fn duel(&self, terms: Value) -> [Attendee; 3] {
        let desk = self.desk(terms).await;
        let (ann, bob) = (desk.admit("Ann").await, desk.admit("Bob").await);
        desk.order(json!({"type": "start"})).await.ok();
        [desk, ann, bob]
    }
}

impl Attendee {
    pub fn outsider(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    pub async fn try_call(&self, method: Method, route: &str, body: impl ToString) -> reqwest::Result<Reply> {
        self.api
            .try_call(
                method,
                &format!("/api/v1/tournaments/{}{route}", self.id),
                self.token.as_deref(),
                body.to_string(),
            )
            .await
    }

    pub async fn get(&self, route: &str) -> Reply {
        self.try_call(Method::GET, route, "").await.unwrap()
    }

    pub async fn post(&self, route: &str, body: impl ToString) -> Reply {
        self.try_call(Method::POST, route, body).await.unwrap()
    }

    pub async fn try_enter(&self, name: &str) -> Reply {
        self.outsider().post("/enter", json!({"name": name})).await
    }

    pub async fn admit(&self, name: &str) -> Self {
        self.api.attendee(&self.try_enter(name).await.ok())
    }

    pub async fn order(&self, order: Value) -> Reply {
        self.post("/orders", json!({"key": Uuid::new_v4(), "order": order})).await
    }

    pub async fn sit(&self) -> Seat {
        self.api.seat(self.post("/seat", json!({"nonce": "a player's"})).await.ok())
    }

    /// The view, once what is at a pointer into it is so.
    pub async fn until(&self, pointer: &str, is: impl Into<Value>) -> Value {
        let is = is.into();
        for _ in 0..1_200 {
            let view = self.get("").await.ok();
            if view.pointer(pointer) == Some(&is) {
                return view;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("{pointer} never became {is}: {}", self.get("").await.1);
    }
}
