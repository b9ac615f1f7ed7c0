//! The HTTP interface.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{Method, StatusCode, Uri, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use rusqlite::Connection;
use serde::Deserialize;
use tokio::sync::Mutex;
use tower_http::cors::{Any, CorsLayer};
use wolf_protocol::{Row, TOP, board_name, parse_board};
use wolf_rules::Board;

use crate::cache::{Cache, blocking};
use crate::database::{self, boards, flights};
use crate::error::Error;
use crate::intake::{self, Intake};
use crate::page::{self, Address, Pages};
use crate::writer::Writer;
use crate::{Options, play};

/// So many rows stay well within the megabyte that the game reads.
const MOST_ROWS: u16 = 1000;
/// How long a browser may go without asking again whether it can post.
const PREFLIGHT_LASTS: Duration = Duration::from_secs(24 * 60 * 60);

pub struct App {
    pub options: Options,
    pub intake: Intake,
    pub writer: Writer,
    tops: Cache<(String, u16), Connection>,
    pub pages: Cache<Address, Pages>,
    /// For what is not worth caching.
    lookups: Arc<Mutex<Connection>>,
}

impl App {
    pub fn open(options: Options) -> anyhow::Result<Self> {
        let open = || database::open(&options.db);
        Ok(Self {
            writer: Writer::start(open()?),
            tops: Cache::new(open()?),
            pages: Cache::new(Pages::new(open()?, options.web.is_some())),
            lookups: Arc::new(Mutex::new(open()?)),
            intake: Intake::new(&options),
            options,
        })
    }

    async fn look_up<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        Ok(blocking(Arc::clone(&self.lookups).lock_owned().await, read).await?.0)
    }
}

pub fn router(app: Arc<App>) -> Router {
    // Any site may read and post. A post is believed for the key in its body, which no browser adds by itself.
    let any_origin = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(Any)
        .expose_headers([header::RETRY_AFTER])
        .max_age(PREFLIGHT_LASTS);
    page::router()
        .merge(app.options.web.as_deref().map(play::router).unwrap_or_default())
        .route("/replays/{id}", get(replay))
        .fallback(async || Error::not_found("page"))
        .layer(from_fn_with_state(Arc::clone(&app), page::explain_failure))
        .route("/health", get("ok\n"))
        .route("/scores", get(scores).post(intake::post_score))
        .method_not_allowed_fallback(async || {
            Error::new(StatusCode::METHOD_NOT_ALLOWED, "this address takes no such method")
        })
        .layer(any_origin)
        .with_state(app)
}

#[derive(Deserialize)]
struct Selection {
    board: Option<String>,
    limit: Option<u16>,
    /// Adds this player's row, if it is below the limit.
    player: Option<String>,
}

async fn scores(
    State(app): State<Arc<App>>,
    selection: Result<Query<Selection>, QueryRejection>,
) -> Result<Response, Error> {
    let Query(Selection { board, limit, player }) = selection.map_err(Error::bad_request)?;
    let board = board.as_deref().map_or(Ok(Board::AllTime), parse_board).map_err(Error::bad_request)?;
    let limit = limit.unwrap_or(TOP as u16);
    if !(1..=MOST_ROWS).contains(&limit) {
        return Err(Error::bad_request(format!("the limit must be from 1 to {MOST_ROWS}")));
    }
    let rows = move |connection: &mut Connection, player: Option<String>| -> Result<Vec<Row>, Error> {
        let snapshot = connection.transaction()?;
        let own = player.map(|name| boards::of_name(&snapshot, board, &name)).transpose()?.flatten();
        let below = own.filter(|own| own.rank > limit.into());
        Ok(boards::rows(&snapshot, board, 0, limit)?.into_iter().chain(below).map(Row::from).collect())
    };
    if player.is_some() {
        return Ok(Json(app.look_up(move |connection| rows(connection, player)).await?).into_response());
    }
    let make = move |connection: &mut Connection| serde_json::to_vec(&rows(connection, None)?).map_err(Error::internal);
    let body = app.tops.get((board_name(board), limit), app.writer.commits(), make).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
}

async fn replay(State(app): State<Arc<App>>, uri: Uri) -> Result<Response, Error> {
    let id: i64 = uri.path().trim_start_matches("/replays/").parse().map_err(|_| Error::not_found("recording"))?;
    let recording = app.look_up(move |connection| Ok(flights::recording(connection, id)?)).await?;
    let save_as = [(header::CONTENT_DISPOSITION, format!("attachment; filename=flight-{id}.rec"))];
    Ok((save_as, recording.ok_or_else(|| Error::not_found("recording"))?).into_response())
}
