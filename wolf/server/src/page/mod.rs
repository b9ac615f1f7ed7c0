//! The web page: both boards, with a plot of each flight.

mod plot;

use std::collections::HashMap;
use std::sync::Arc;

use askama::Template;
use include_dir::{Dir, include_dir};
use rusqlite::Connection;
use shared::platform::today;
use wolf_protocol::{TOP, metres};
use wolf_rules::{Board, Recording};

use crate::database::boards::{self, Score};
use crate::error::Error;
use plot::{Mark, Plot};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/wolf/art");

/// Per cent of a row's width. A short flight keeps enough of it to be read.
const SHORTEST_PLOT: f32 = 12.0;
/// Per cent of a row's width between two things hit. A phone shows every other one.
const MARK_GAP: f32 = 6.5;

/// One of the game's SVG files.
pub fn picture(path: &str) -> Option<&'static [u8]> {
    ART.get_file(path).filter(|_| path.ends_with(".svg")).map(|file| file.contents())
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    sections: [Section; 2],
}

struct Section {
    id: &'static str,
    title: &'static str,
    icon: &'static str,
    /// What sets the board apart.
    note: String,
    players: u64,
    lines: Vec<Line>,
}

struct Line {
    score: Score,
    distance: String,
    plot: Option<Arc<Plot>>,
    /// In per cent, of the board's longest flight.
    length: f32,
    marks: Vec<Mark>,
}

pub struct Pages {
    connection: Connection,
    /// Those of the last page, by score. A score's recording never changes.
    plots: HashMap<i64, Option<Arc<Plot>>>,
}

impl Pages {
    pub fn new(connection: Connection) -> Self {
        Self { connection, plots: HashMap::new() }
    }

    pub fn render(&mut self) -> Result<Vec<u8>, Error> {
        let today = today();
        let daily_note = format!("{}: one world and one loadout for all", today.strftime("%-d %B %Y"));
        let sections = [
            self.section(Board::AllTime, "Any world, any launcher".to_owned())?,
            self.section(Board::Daily(today), daily_note)?,
        ];
        let lines = sections.iter().flat_map(|section| &section.lines);
        self.plots = lines.map(|line| (line.score.id, line.plot.clone())).collect();
        Ok(Page { sections }.render().map_err(Error::internal)?.into_bytes())
    }

    fn section(&self, board: Board, note: String) -> rusqlite::Result<Section> {
        let (id, title, icon) = match board {
            Board::AllTime => ("all-time", "All time", "trophy"),
            Board::Daily(_) => ("daily", "Today's challenge", "calendar"),
        };
        let scores = boards::top(&self.connection, board, TOP as u16)?;
        let longest = scores.first().map_or(1, |score| score.decimetres.max(1));
        let lines = scores.into_iter().map(|score| self.line(score, longest)).collect::<Result<_, _>>()?;
        Ok(Section { id, title, icon, note, players: boards::size(&self.connection, board)?, lines })
    }

    fn line(&self, score: Score, longest: i64) -> rusqlite::Result<Line> {
        let plot = match self.plots.get(&score.id) {
            Some(known) => known.clone(),
            None => boards::recording(&self.connection, score.id)?
                .and_then(|bytes| Plot::of(&Recording::from_bytes(&bytes).ok()?))
                .map(Arc::new),
        };
        let length = (100.0 * score.decimetres as f32 / longest as f32).max(SHORTEST_PLOT);
        let marks = plot.as_ref().map(|plot| plot.marks(MARK_GAP * 100.0 / length)).unwrap_or_default();
        Ok(Line { distance: shared::format::distance(metres(score.decimetres)), score, plot, length, marks })
    }
}
