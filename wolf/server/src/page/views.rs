//! What each view reads from the database and hands to its template.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use askama::Template;
use axum::http::StatusCode;
use jiff::civil::Date;
use rusqlite::Connection;
use shared::platform::today;
use shared::username;
use wolf_protocol::TOP;
use wolf_rules::{Board, Recording};

use super::address::{Address, Place, Tab, View, Visitor};
use super::plot::Plot;
use super::row::Row;
use super::scale::Scale;
use super::site::Site;
use super::text;
use crate::database::boards::{self, NAMELESS, Score};
use crate::database::flights;
use crate::error::Error;

const ROWS_A_PAGE: u64 = TOP as u64;
const DAYS_A_PAGE: u16 = 31;
const MOST_SUGGESTIONS: usize = 20;
/// Each takes about 10 KB.
const MOST_PLOTS: usize = 1000;

struct Link {
    text: String,
    address: String,
}

#[derive(Template)]
#[template(path = "board.html")]
struct BoardPage<'a> {
    site: &'a Site<'a>,
    title: String,
    tab: Tab,
    note: String,
    other_days: Vec<(&'static str, Link)>,
    /// The name in the search box.
    wanted: &'a str,
    /// If nobody has exactly that name, those who begin with it.
    suggestions: Option<Vec<(Link, String)>>,
    rows: Vec<Row<'a>>,
    page: u64,
    pages: u64,
}

impl BoardPage<'_> {
    /// The sign, message and link of each step; no link where it would lead nowhere new.
    fn steps(&self) -> [(&str, &str, Option<String>); 4] {
        let to = |page: u64| {
            let number = NonZeroU32::new(page.try_into().ok()?).filter(|_| page != self.page && page <= self.pages)?;
            Some(format!("{}#board", self.site.visitor.link(&View::Board(self.tab, Place::Page(number)))))
        };
        [
            ("«", "page-first", to(1)),
            ("‹", "page-previous", to(self.page - 1)),
            ("›", "page-next", to(self.page + 1)),
            ("»", "page-last", to(self.pages)),
        ]
    }

    fn position(&self) -> String {
        let words = self.site.words;
        words.with(
            "page-position",
            &[("page", words.number(self.page).into()), ("pages", words.number(self.pages).into())],
        )
    }
}

struct Day {
    link: Link,
    players: String,
    winner: String,
    distance: String,
}

#[derive(Template)]
#[template(path = "days.html")]
struct DaysPage<'a> {
    site: &'a Site<'a>,
    title: String,
    days: Vec<Day>,
    earlier: Option<String>,
}

#[derive(Template)]
#[template(path = "flight.html")]
struct FlightPage<'a> {
    site: &'a Site<'a>,
    title: String,
    board: Link,
    row: Row<'a>,
    /// The player's best, if this is not it.
    better: Option<Link>,
}

#[derive(Template)]
#[template(path = "failure.html")]
struct FailurePage<'a> {
    site: &'a Site<'a>,
    title: String,
    detail: String,
}

pub fn failure(visitor: &Visitor, playable: bool, status: StatusCode) -> askama::Result<String> {
    let message = if status.is_server_error() { "page-out-of-order" } else { "page-missing" };
    text::speak(visitor.language, |words| {
        let site = &Site { words, visitor, playable, view: &View::FRONT };
        FailurePage { site, title: words.get(message), detail: words.get(&format!("{message}-detail")) }.render()
    })
}

pub struct Pages {
    connection: Connection,
    playable: bool,
    /// By id. A flight's recording never changes.
    plots: HashMap<i64, Option<Arc<Plot>>>,
}

impl Pages {
    pub fn new(connection: Connection, playable: bool) -> Self {
        Self { connection, playable, plots: HashMap::new() }
    }

    pub fn render(&mut self, Address { view, visitor }: &Address) -> Result<Vec<u8>, Error> {
        if self.plots.len() > MOST_PLOTS {
            self.plots.clear();
        }
        let snapshot = self.connection.transaction()?;
        text::speak(visitor.language, |words| {
            let site = &Site { words, visitor, playable: self.playable, view };
            let mut reader = Reader { site, connection: &snapshot, plots: &mut self.plots };
            let page = match view {
                View::Board(tab, place) => reader.board(*tab, place)?.render(),
                View::Days(before) => reader.days(before.unwrap_or_else(today))?.render(),
                View::Flight(id) => reader.flight(*id)?.render(),
            };
            Ok(page.map_err(Error::internal)?.into_bytes())
        })
    }
}

/// Reads one page, from the database as it is at one moment.
struct Reader<'a> {
    site: &'a Site<'a>,
    connection: &'a Connection,
    plots: &'a mut HashMap<i64, Option<Arc<Plot>>>,
}

impl<'a> Reader<'a> {
    fn board(&mut self, tab: Tab, place: &'a Place) -> Result<BoardPage<'a>, Error> {
        let Self { site, connection, .. } = *self;
        let (board, about) = match tab {
            Tab::AllTime => (Board::AllTime, "page-all-time-about"),
            Tab::Today => (Board::Daily(today()), "page-today-about"),
            Tab::Day(date) if date <= today() => (Board::Daily(date), "page-day-about"),
            Tab::Day(_) => return Err(Error::not_found("day")),
        };
        let players = boards::size(connection, board)?;
        let pages = players.div_ceil(ROWS_A_PAGE).max(1);
        let (page, wanted, found) = match place {
            Place::Page(page) if u64::from(page.get()) > pages => return Err(Error::not_found("page")),
            Place::Page(page) => (page.get().into(), "", None),
            Place::Name(name) => {
                let rank = boards::of_name(connection, board, name)?.map(|score| score.rank);
                (rank.unwrap_or(1).div_ceil(ROWS_A_PAGE), name.as_str(), rank)
            }
        };
        let (mut rows, mut suggestions) = (Vec::new(), None);
        if wanted.is_empty() || found.is_some() {
            rows = self.rows(boards::rows(connection, board, (page - 1) * ROWS_A_PAGE, ROWS_A_PAGE as u16)?)?;
            rows.iter_mut().for_each(|row| row.found = row.rank == found);
        } else {
            let suggest = |(name, decimetres): (String, i64)| {
                (Link { text: username::display(&name), address: site.player(tab, &name) }, site.distance(decimetres))
            };
            suggestions = Some(
                boards::names_from(connection, board, wanted, MOST_SUGGESTIONS)?.into_iter().map(suggest).collect(),
            );
        }
        let note = format!("{} · {}", site.words.get(about), text::players(site.words, players));
        let (title, other_days) = (site.title(board), self.other_days(board)?);
        Ok(BoardPage { site, title, tab, note, other_days, wanted, suggestions, rows, page, pages })
    }

    /// The days on either side of a daily board, each with its `rel`.
    fn other_days(&self, board: Board) -> rusqlite::Result<Vec<(&'static str, Link)>> {
        let Board::Daily(date) = board else { return Ok(Vec::new()) };
        let earlier = boards::days(self.connection, date, 1)?.pop().map(|(date, _)| date);
        let later = date.tomorrow().ok().filter(|later| *later <= today());
        let days = [("prev", earlier), ("next", later)].into_iter();
        Ok(days.filter_map(|(relation, date)| Some((relation, self.day(date?)))).collect())
    }

    fn day(&self, date: Date) -> Link {
        Link { text: self.site.words.date(date), address: self.site.board(Tab::Day(date)) }
    }

    fn days(&self, before: Date) -> Result<DaysPage<'a>, Error> {
        let site = self.site;
        let mut dates = boards::days(self.connection, before, DAYS_A_PAGE + 1)?;
        let more = dates.len() > DAYS_A_PAGE.into();
        dates.truncate(DAYS_A_PAGE.into());
        let earlier = dates.last().filter(|_| more).map(|&(date, _)| site.visitor.link(&View::Days(Some(date))));
        let mut days = Vec::new();
        for (date, players) in dates {
            days.extend(boards::rows(self.connection, Board::Daily(date), 0, 1)?.pop().map(|winner| Day {
                link: self.day(date),
                players: text::players(site.words, players),
                winner: username::display(&winner.name),
                distance: site.distance(winner.decimetres),
            }));
        }
        Ok(DaysPage { site, title: site.words.get("page-days"), days, earlier })
    }

    fn flight(&mut self, id: i64) -> Result<FlightPage<'a>, Error> {
        let Self { site, connection, .. } = *self;
        let flights::Flight { board, name, decimetres, best_id } =
            flights::find(connection, id)?.ok_or_else(|| Error::not_found("flight"))?;
        let tab = if let Board::Daily(date) = board { Tab::Day(date) } else { Tab::AllTime };
        let address = name.as_ref().map_or_else(|| site.board(tab), |name| site.player(tab, name));
        let best = name.as_ref().map(|name| boards::of_name(connection, board, name)).transpose()?.flatten();
        let better =
            (best_id != id).then(|| Link { text: site.words.get("page-beaten"), address: site.flight(&best_id) });

        let score = Score { id, rank: 0, name: name.unwrap_or_else(|| NAMELESS.to_owned()), decimetres };
        let row = Row {
            rank: best.filter(|best| best.id == id).map(|best| best.rank),
            has_recording: flights::has_recording(connection, id)?,
            ..self.rows(vec![score])?.remove(0)
        };
        let (title, board) = (format!("{}, {}", row.name, row.distance), Link { text: site.title(board), address });
        Ok(FlightPage { site, title, board, row, better })
    }

    fn rows(&mut self, scores: Vec<Score>) -> rusqlite::Result<Vec<Row<'a>>> {
        let plots = scores.iter().map(|score| self.plot(score.id)).collect::<Result<Vec<_>, _>>()?;
        let (site, scale) = (self.site, Scale::holding(plots.iter().flatten().map(|plot| (plot.length, plot.height))));
        let row = |(Score { id, rank, name, decimetres }, plot)| Row {
            site,
            id,
            rank: Some(rank),
            name: username::display(&name),
            distance: site.distance(decimetres),
            found: false,
            has_recording: true,
            plot,
            scale,
        };
        Ok(scores.into_iter().zip(plots).map(row).collect())
    }

    fn plot(&mut self, id: i64) -> rusqlite::Result<Option<Arc<Plot>>> {
        if let Some(known) = self.plots.get(&id) {
            return Ok(known.clone());
        }
        let recording = flights::recording(self.connection, id)?.and_then(|bytes| Recording::from_bytes(&bytes).ok());
        let plot = recording.as_ref().and_then(Plot::of).map(Arc::new);
        self.plots.insert(id, plot.clone());
        Ok(plot)
    }
}
