//! What a request asks to see, and links to other views. Links are relative, so a proxy may add any prefix.

use std::num::NonZeroU32;

use axum::extract::Query;
use axum::http::{HeaderMap, Uri, header};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shared::options::Language;
use shared::username;
use wolf_protocol::printable;

use crate::error::Error;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub view: View,
    pub visitor: Visitor,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum View {
    Board(Tab, Place),
    /// The daily challenges before a date, or else before today.
    Days(Option<Date>),
    Flight(i64),
}

/// A board as its address names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    AllTime,
    Today,
    Day(Date),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Page(NonZeroU32),
    /// Whichever page this player is on.
    Name(String),
}

/// What every page takes from a request, even a wrong one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Visitor {
    pub language: Language,
    /// Whether the switch chose the language. If so, every link carries it.
    pub switched: bool,
    /// How many folders down the page is.
    depth: usize,
}

#[derive(Default, Serialize, Deserialize)]
struct Parameters {
    page: Option<NonZeroU32>,
    name: Option<String>,
    before: Option<Date>,
    /// [`Visitor`] reads it, so that an unknown language spoils no address.
    #[serde(skip_deserializing)]
    lang: Option<Language>,
}

impl Address {
    pub fn read(uri: &Uri, headers: &HeaderMap) -> Result<Self, Error> {
        let Query(Parameters { page, name, before, .. }) = Query::try_from_uri(uri).map_err(Error::bad_request)?;
        let place = match name.map(|name| printable(&username::tidy(&name), username::MAX_CHARS)) {
            Some(name) if !name.is_empty() => Place::Name(name),
            _ => page.map_or(Place::TOP, Place::Page),
        };
        let view = match uri.path().split('/').skip(1).collect::<Vec<_>>()[..] {
            [""] => Some(View::Board(Tab::AllTime, place)),
            ["daily"] | ["daily", ""] => Some(View::Board(Tab::Today, place)),
            ["daily", date] => date.parse().ok().map(|date| View::Board(Tab::Day(date), place)),
            ["days"] => Some(View::Days(before)),
            ["flights", id] => id.parse().ok().map(View::Flight),
            _ => None,
        };
        Ok(Self { view: view.ok_or_else(|| Error::not_found("page"))?, visitor: Visitor::read(uri, headers) })
    }
}

impl View {
    pub const FRONT: Self = Self::Board(Tab::AllTime, Place::TOP);

    /// Its address from the site's root.
    pub fn link(&self, lang: Option<Language>) -> String {
        let mut parameters = Parameters { lang, ..Parameters::default() };
        let path = match self {
            Self::Board(tab, place) => {
                match place {
                    Place::Page(page) => parameters.page = (*place != Place::TOP).then_some(*page),
                    Place::Name(name) => parameters.name = Some(name.clone()),
                }
                tab.path()
            }
            Self::Days(before) => {
                parameters.before = *before;
                "days".to_owned()
            }
            Self::Flight(id) => format!("flights/{id}"),
        };
        let query = serde_urlencoded::to_string(parameters).expect("each parameter is a word or a number");
        if query.is_empty() { path } else { format!("{path}?{query}") }
    }
}

impl Tab {
    pub fn path(self) -> String {
        match self {
            Self::AllTime => "./".to_owned(),
            Self::Today => "daily".to_owned(),
            Self::Day(date) => format!("daily/{date}"),
        }
    }
}

impl Place {
    pub const TOP: Self = Self::Page(NonZeroU32::MIN);
}

impl Visitor {
    pub fn read(uri: &Uri, headers: &HeaderMap) -> Self {
        #[derive(Deserialize)]
        struct Switch {
            lang: Language,
        }
        let chosen = Query::<Switch>::try_from_uri(uri).ok().map(|switch| switch.lang);
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok()).unwrap_or_default();
        Self {
            language: chosen.unwrap_or_else(|| preferred(accepted)),
            switched: chosen.is_some(),
            depth: uri.path().split('/').skip(2).count(),
        }
    }

    /// The way from the page up to the site's root.
    pub fn root(&self) -> String {
        format!("./{}", "../".repeat(self.depth))
    }

    pub fn link(&self, view: &View) -> String {
        view.link(self.switched.then_some(self.language))
    }
}

/// Reads an `Accept-Language` header, such as `de, pl;q=0.8, en;q=0.5`.
fn preferred(accepted: &str) -> Language {
    let weighed = accepted.split(',').filter_map(|entry| {
        let (locale, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then(|| (locale.trim().to_lowercase(), weight))
    });
    let mut locales: Vec<_> = weighed.collect();
    locales.sort_by(|one, other| other.1.total_cmp(&one.1));
    shared::words::preferred(locales.into_iter().map(|(locale, _)| locale))
}
