//! The browser game, served from a folder at `/play/`.

use std::path::Path;

use anyhow::ensure;
use axum::extract::RawQuery;
use axum::http::{HeaderValue, header};
use axum::response::Redirect;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::error::Error;

pub fn check(folder: &Path) -> anyhow::Result<()> {
    ensure!(
        folder.join("index.html").is_file(),
        "--web needs the browser game, and {} has no index.html",
        folder.display()
    );
    Ok(())
}

pub fn router<State: Clone + Send + Sync + 'static>(folder: &Path) -> Router<State> {
    let files = ServeDir::new(folder)
        .precompressed_gzip()
        // Its redirect would lose a proxy's prefix.
        .redirect_to_trailing_slash(false)
        .fallback(get(async || Error::not_found("file")));
    let worth_compressing = DefaultPredicate::new().and(NotForContentType::const_new("audio/"));
    Router::new()
        .route("/play", get(to_folder))
        .route("/play/server.json", get(Json(json!({ "server": "../" }))))
        .nest_service("/play/", files)
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(worth_compressing))
        // The browser keeps each file and asks whether it has changed, so it never mixes two versions of the game.
        .layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, HeaderValue::from_static("no-cache")))
}

async fn to_folder(RawQuery(query): RawQuery) -> Redirect {
    Redirect::temporary(&format!("play/{}", query.map(|query| format!("?{query}")).unwrap_or_default()))
}
