//! The game's pictures.

use axum::http::{Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use crate::error::Error;

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/wolf/art");

/// Whether the game has a picture, such as `objects/pig`. A flight under earlier rules may name one that is gone.
pub fn exists(name: &str) -> bool {
    ART.contains(format!("{name}.svg"))
}

pub async fn serve(uri: Uri) -> Result<impl IntoResponse, Error> {
    let path = uri.path().trim_start_matches("/art/");
    let picture = ART.get_file(path).filter(|_| path.ends_with(".svg")).ok_or_else(|| Error::not_found("picture"))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "max-age=86400")], picture.contents()))
}
