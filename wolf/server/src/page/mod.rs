//! The web pages: the boards, past days and single flights, in the game's languages and with no script.
//!
//! A request names an `address`, `views` reads what it shows, and `templates/` lays that out.

mod address;
mod art;
mod plot;
mod row;
mod scale;
mod site;
mod text;
mod views;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::error::Error;
use crate::routes::App;
pub use address::Address;
use address::Visitor;
pub use views::Pages;

/// No script runs and nothing loads from elsewhere, whatever a name might hold.
const POLICY: &str =
    "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; base-uri 'self'; form-action 'self'";

pub fn router() -> Router<Arc<App>> {
    let paths = ["/", "/daily", "/daily/", "/daily/{date}", "/days", "/flights/{id}"];
    let pages = paths.into_iter().fold(Router::new(), |router, path| router.route(path, get(page)));
    pages.route("/art/{*path}", get(art::serve)).layer(CompressionLayer::new())
}

async fn page(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Result<Response, Error> {
    let address = Address::read(&uri, &headers)?;
    let body = app.pages.get(address.clone(), app.writer.commits(), move |pages| pages.render(&address)).await?;
    Ok(html(body))
}

/// Gives a browser a page with a way back, where a program gets the failure as JSON.
pub async fn explain_failure(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT).and_then(|types| types.to_str().ok());
    let visitor = accepted.is_some_and(|types| types.contains("text/html"));
    let visitor = visitor.then(|| Visitor::read(request.uri(), request.headers()));
    let response = next.run(request).await;
    let status = response.status();
    if !matches!(status, StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND | StatusCode::SERVICE_UNAVAILABLE) {
        return response;
    }
    let page = visitor.and_then(|visitor| views::failure(&visitor, app.options.web.is_some(), status).ok());
    let response = page.map_or(response, |page| (status, html(page)).into_response());
    (axum::response::AppendHeaders([(header::VARY, "accept")]), response).into_response()
}

fn html(body: impl IntoResponse) -> Response {
    ([(header::CONTENT_SECURITY_POLICY, POLICY), (header::VARY, "accept-language")], Html(body)).into_response()
}
