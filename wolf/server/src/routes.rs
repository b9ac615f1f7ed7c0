//! The HTTP interface.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use rusqlite::Connection;
use serde::Deserialize;
use tokio::sync::Mutex;
use wolf_protocol::{Row, TOP, board_name, parse_board};
use wolf_rules::Board;

use crate::Options;
use crate::cache::{Cache, blocking};
use crate::database::{self, boards};
use crate::error::Error;
use crate::intake::{self, Intake};
use crate::page::{self, Pages};
use crate::writer::Writer;

/// So many rows stay well within the megabyte that the game reads.
const MOST_ROWS: u16 = 1000;
/// No script runs and nothing loads from elsewhere, whatever a name might hold.
const POLICY: &str = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'";

pub struct App {
    pub options: Options,
    pub intake: Intake,
    pub writer: Writer,
    tops: Cache<(String, u16), Connection>,
    page: Cache<(), Pages>,
    /// For what is not worth caching.
    lookups: Arc<Mutex<Connection>>,
}

impl App {
    pub fn open(options: Options) -> anyhow::Result<Self> {
        let open = || database::open(&options.db);
        Ok(Self {
            writer: Writer::start(open()?),
            tops: Cache::new(open()?),
            page: Cache::new(Pages::new(open()?)),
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
    Router::new()
        .route("/", get(front_page))
        .route("/art/{*path}", get(art))
        .route("/health", get("ok\n"))
        .route("/replays/{id}", get(replay))
        .route("/scores", get(scores).post(intake::post_score))
        .method_not_allowed_fallback(async || {
            Error::new(StatusCode::METHOD_NOT_ALLOWED, "this address takes no such method")
        })
        .fallback(async || not_found("page"))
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
        Ok(boards::top(&snapshot, board, limit)?.into_iter().chain(below).map(Row::from).collect())
    };
    if player.is_some() {
        return Ok(Json(app.look_up(move |connection| rows(connection, player)).await?).into_response());
    }
    let make = move |connection: &mut Connection| serde_json::to_vec(&rows(connection, None)?).map_err(Error::internal);
    let body = app.tops.get((board_name(board), limit), app.writer.commits(), make).await?;
    Ok(([content_type("application/json")], body).into_response())
}

async fn replay(State(app): State<Arc<App>>, uri: Uri) -> Result<Response, Error> {
    let id: i64 = uri.path().trim_start_matches("/replays/").parse().map_err(|_| not_found("recording"))?;
    let recording = app.look_up(move |connection| Ok(boards::recording(connection, id)?)).await?;
    let save_as = [(header::CONTENT_DISPOSITION, format!("attachment; filename=flight-{id}.rec"))];
    Ok((save_as, recording.ok_or_else(|| not_found("recording"))?).into_response())
}

async fn front_page(State(app): State<Arc<App>>) -> Result<Response, Error> {
    let body = app.page.get((), app.writer.commits(), Pages::render).await?;
    let policy = (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    Ok(([content_type("text/html; charset=utf-8"), policy], body).into_response())
}

async fn art(uri: Uri) -> Result<Response, Error> {
    let picture = page::picture(uri.path().trim_start_matches("/art/")).ok_or_else(|| not_found("picture"))?;
    let lasting = (header::CACHE_CONTROL, HeaderValue::from_static("max-age=86400"));
    Ok(([content_type("image/svg+xml"), lasting], picture).into_response())
}

fn content_type(name: &'static str) -> (HeaderName, HeaderValue) {
    (header::CONTENT_TYPE, HeaderValue::from_static(name))
}

fn not_found(what: &str) -> Error {
    Error::new(StatusCode::NOT_FOUND, format!("there is no such {what}"))
}
