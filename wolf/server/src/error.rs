//! The reply to a request that is not granted.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use wolf_protocol::{MAX_MESSAGE_CHARS, Refusal, printable};

use crate::database::entries::Denial;

#[derive(Clone, Debug)]
pub struct Error {
    pub status: StatusCode,
    pub refusal: Refusal,
}

impl Error {
    pub fn new(status: StatusCode, cause: impl Display) -> Self {
        Self { status, refusal: Refusal { error: printable(&cause.to_string(), MAX_MESSAGE_CHARS), code: None } }
    }

    pub fn bad_request(cause: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }

    pub fn busy() -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "the server is busy; try again later")
    }

    /// The server's own failure, such as a full disk. Only the log gets the cause.
    pub fn internal(cause: impl Display) -> Self {
        crate::log(format_args!("failure: {cause}"));
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "the server is out of order; try again later")
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::internal(error)
    }
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Self {
        let mut error = match denial {
            Denial::PlayerBanned => Self::new(StatusCode::FORBIDDEN, "this player is banned"),
            Denial::NameBanned => Self::new(StatusCode::FORBIDDEN, "this name is banned; pick another"),
            Denial::NameTaken => Self::new(StatusCode::CONFLICT, "this name is taken; pick another"),
            Denial::AnothersFlight => {
                Self::new(StatusCode::CONFLICT, "this flight was already posted under another key")
            }
            Denial::FlightRemoved => Self::new(StatusCode::FORBIDDEN, "the operator has removed this flight"),
        };
        if matches!(denial, Denial::NameBanned | Denial::NameTaken) {
            error.refusal.code = Some(Refusal::NAME_TAKEN.to_owned());
        }
        error
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status, Json(self.refusal)).into_response()
    }
}
