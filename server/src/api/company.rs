//! Routes for an umpire and for teams.

use defilade_protocol::socket::Ask;
use defilade_protocol::{TeamChange, Umpiring, View};

use super::extract::{Body, Caller};
use super::routes::{Routes, routes};
use super::{Bare, Failure};

pub(super) fn routes() -> Routes {
    routes![umpire, team]
}

/// Pauses play, gives time, seats a substitute or the computer, makes a ruling or declares a result. An invitation is
/// answered with a `Link`.
#[utoipa::path(post, path = "/api/v1/matches/{id}/umpire", params(Caller), security(("seat" = [])),
    request_body = Umpiring, responses((status = OK, body = View), Failure))]
async fn umpire(caller: Caller, Body(umpiring): Body<Umpiring>) -> Result<Bare, Failure> {
    caller.ask(Ask::Umpire(umpiring)).await
}

/// Invites a teammate, which is answered with a `Link`, or changes what one commands, or says that the caller is ready.
#[utoipa::path(post, path = "/api/v1/matches/{id}/team", params(Caller), security(("seat" = [])),
    request_body = TeamChange, responses((status = OK, body = View), Failure))]
async fn team(caller: Caller, Body(change): Body<TeamChange>) -> Result<Bare, Failure> {
    caller.ask(Ask::Team(change)).await
}
