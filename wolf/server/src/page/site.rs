//! What every page has in common: its tabs, its language switch, and its way of writing links.

use shared::options::Language;
use shared::words::Words;
use wolf_protocol::metres;
use wolf_rules::Board;

use super::address::{Place, Tab, View, Visitor};

pub struct Site<'a> {
    pub words: &'a Words,
    pub visitor: &'a Visitor,
    /// Whether the server has the browser game.
    pub playable: bool,
    /// Where the language switch leads.
    pub view: &'a View,
}

impl Site<'_> {
    pub fn flight(&self, id: &i64) -> String {
        self.visitor.link(&View::Flight(*id))
    }

    pub fn board(&self, tab: Tab) -> String {
        self.visitor.link(&View::Board(tab, Place::TOP))
    }

    pub fn player(&self, tab: Tab, name: &str) -> String {
        format!("{}#found", self.visitor.link(&View::Board(tab, Place::Name(name.to_owned()))))
    }

    /// The icon, message and link of each tab, and whether it is the one shown.
    pub fn tabs(&self) -> [(&str, &str, String, bool); 3] {
        let shows = |tab| matches!(self.view, View::Board(shown, _) if *shown == tab);
        [
            ("trophy", "board-all-time", self.board(Tab::AllTime), shows(Tab::AllTime)),
            ("calendar", "page-today", self.board(Tab::Today), shows(Tab::Today)),
            ("book", "page-days", self.visitor.link(&View::Days(None)), matches!(self.view, View::Days(_))),
        ]
    }

    pub fn languages(&self) -> [(Language, String); 3] {
        Language::ALL.map(|language| (language, self.view.link(Some(language))))
    }

    pub fn title(&self, board: Board) -> String {
        match board {
            Board::AllTime => self.words.get("board-all-time"),
            Board::Daily(date) => format!("{} (UTC)", self.words.date(date)),
        }
    }

    pub fn distance(&self, decimetres: i64) -> String {
        self.words.distance(metres(decimetres))
    }
}
