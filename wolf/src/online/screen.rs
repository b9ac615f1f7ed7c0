//! The leaderboard screen.

use shared::parts::Parts;
use shared::ui::{Rect, TextStyle, band, columns, vec2};
use shared::words::Words;
use wolf_online::leaderboard::{Kept, ServerError};
use wolf_online::newgrounds::Status;
use wolf_rules::{Board, Recording, Save};

use super::contents::{Contents, Source};
use super::table::{self, Line, Purpose, RecordingSource};
use super::{Online, explain};
use crate::render::Art;
use crate::screens::widgets::{emphasis, icon_button_on, pointer};
use crate::theme::{self, THEME};

const PANEL: [f32; 4] = [70.0, 44.0, 1140.0, 652.0];
const TAB_WIDTH: f32 = 190.0;
const TAB_HEIGHT: f32 = 44.0;
const BUTTON_WIDTH: f32 = 180.0;
const BUTTON_HEIGHT: f32 = 50.0;
const GAP: f32 = 16.0;

/// How the player left the screen.
pub enum Choice {
    Back,
    Rename,
    Watch(Recording),
    /// `rival` is none for one of the player's own flights.
    Race {
        recording: Recording,
        rival: Option<String>,
    },
}

#[derive(Default)]
pub struct View {
    /// The board and the seed of the last flight.
    pub latest: Option<(Board, u64)>,
    pub source: Source,
    pub daily: bool,
    pub kept: Vec<Kept>,
    /// Which of a row's buttons has the focus.
    purpose: Purpose,
    /// What the recording on its way is for, and whose it is.
    awaited: Option<(Purpose, Option<String>)>,
    /// When the rows came into view, by `Ui::screen_seconds`.
    rows_since: Option<f32>,
}

impl Online {
    /// Call on entering the screen. It opens on the board of the last flight.
    pub fn open(&mut self) {
        let latest = self.view.latest;
        let source = if self.leaderboard.server().is_some() { Source::World } else { Source::Own };
        let daily = matches!(latest, Some((Board::Daily(_), _)));
        self.view = View { latest, source, daily, kept: self.leaderboard.flights.list(), ..View::default() };
        self.refresh();
    }

    /// Runs one frame of the screen.
    pub fn screen(&mut self, parts: &mut Parts, art: &Art, save: &Save) -> Option<Choice> {
        let inside = parts.ui.titled_panel(theme::within(parts.ui.menu_area(), PANEL), &parts.words.get("board-title"));
        let tabs = band(inside, -6.0, TAB_HEIGHT);
        let footer = band(inside, inside.height() - BUTTON_HEIGHT + 8.0, BUTTON_HEIGHT);
        let area = inside.with_min_y(tabs.max.y + GAP).with_max_y(footer.min.y - GAP);

        // The rows come last in the order of focus, because their number changes.
        self.show_tabs(parts, art, tabs);
        let mut choice = self.show_footer(parts, footer, &save.username);
        match self.contents(parts.words, save) {
            Contents::Blank { expression, headline, detail } => {
                self.view.rows_since = None;
                table::show_blank(parts, art, area, expression, headline, &detail);
            }
            Contents::Lines(lines) => {
                let now = parts.ui.screen_seconds();
                let since = self.view.rows_since.filter(|&since| since <= now).unwrap_or(now);
                self.view.rows_since = Some(since);
                if let Some(line) = table::show(parts, art, area, &lines, now - since, &mut self.view.purpose) {
                    choice = self.fetch(parts, line);
                }
            }
        }
        if self.leaderboard.is_busy() || self.newgrounds.as_ref().is_some_and(|newgrounds| newgrounds.is_busy()) {
            parts.ui.keep_awake();
        }
        if let Some(recording) = self.leaderboard.downloaded() {
            choice = choice.or_else(|| self.arrive(parts, recording.map_err(|error| error.to_string())));
        }
        let choice = choice.or_else(|| parts.ui.back().then_some(Choice::Back))?;
        self.view.awaited = None;
        Some(choice)
    }

    fn refresh(&mut self) {
        (self.view.awaited, self.view.rows_since) = (None, None);
        self.leaderboard.refresh();
        self.newgrounds.iter_mut().for_each(|newgrounds| newgrounds.refresh());
    }

    fn show_tabs(&mut self, parts: &mut Parts, art: &Art, row: Rect) {
        let before = (self.view.daily, self.view.source);
        let boards = [(false, "ui/trophy", "board-all-time"), (true, "ui/calendar", "board-daily")];
        tabs(parts, art, row.with_max_x(row.min.x + tabs_width(boards.len())), &boards, &mut self.view.daily);

        let mut sources = vec![(Source::Own, "ui/medal", "board-own")];
        sources.extend(self.leaderboard.server().map(|_| (Source::World, "ui/globe", "board-world")));
        sources.extend(self.newgrounds.as_ref().map(|_| (Source::Newgrounds, "objects/tank", "board-newgrounds")));
        if sources.len() > 1 {
            tabs(parts, art, row.with_min_x(row.max.x - tabs_width(sources.len())), &sources, &mut self.view.source);
        }
        if before != (self.view.daily, self.view.source) {
            (self.view.awaited, self.view.rows_since) = (None, None);
        }
    }

    fn show_footer(&mut self, parts: &mut Parts, row: Rect, username: &str) -> Option<Choice> {
        let last = row.with_min_x(row.max.x - BUTTON_WIDTH);
        let from_right = |place: f32| last.translate(vec2(-place * (BUTTON_WIDTH + GAP), 0.0));
        let is_remote = self.view.source != Source::Own;
        let (message, is_trouble) = self.status(parts.words, username);
        let style = TextStyle::new(18.0, if is_trouble { THEME.warning } else { THEME.faint_text });
        let room = row.with_max_x(from_right(if is_remote { 2.0 } else { 1.0 }).min.x - GAP).expand2(vec2(0.0, 6.0));
        parts.ui.canvas.text(room, &message, style.left().wrapped());

        if is_remote && parts.ui.button(from_right(2.0), &parts.words.get("board-refresh")) {
            self.refresh();
            self.leaderboard.try_again();
        }
        let name_is_taken = self.name_is_taken();
        let mut press =
            |id, stands_out| parts.ui.button_with(from_right(1.0), &parts.words.get(id), emphasis(stands_out));
        let mut choice = None;
        match self.newgrounds.as_mut().filter(|_| self.view.source == Source::Newgrounds) {
            Some(newgrounds) => match newgrounds.status() {
                Status::SignedOut if press("ng-sign-in", true) => newgrounds.sign_in(),
                Status::Connecting | Status::InBrowser if press("ng-cancel", false) => newgrounds.sign_out(),
                Status::SignedIn(_) if press("ng-sign-out", false) => newgrounds.sign_out(),
                _ => {}
            },
            None => choice = press("board-rename", name_is_taken).then_some(Choice::Rename),
        }
        parts.ui.button(from_right(0.0), &parts.words.get("back")).then_some(Choice::Back).or(choice)
    }

    pub(super) fn name_is_taken(&self) -> bool {
        matches!(self.leaderboard.trouble(), Some(ServerError::Refused(refusal)) if refusal.is_name_taken())
    }

    /// The footer's sentence, and whether it tells of trouble.
    fn status(&self, words: &Words, username: &str) -> (String, bool) {
        let named = |id, name: &str| words.with(id, &[("name", name.into())]);
        if let Some(newgrounds) = self.newgrounds.as_ref().filter(|_| self.view.source == Source::Newgrounds) {
            return match newgrounds.status() {
                Status::SignedOut => (words.get("ng-invitation"), false),
                _ if let Some(failure) = newgrounds.failure() => {
                    (words.get(explain(words, failure, "ng-offline", "ng-certificate").0), true)
                }
                Status::Connecting => (words.get("ng-connecting"), false),
                Status::InBrowser => (words.get("ng-in-browser"), false),
                Status::SignedIn(name) => (named("ng-signed-in", name), false),
            };
        }
        match self.leaderboard.trouble() {
            _ if self.view.awaited.is_some() => (words.get("board-fetching"), false),
            _ if self.leaderboard.server().is_none() => (named("board-no-server", username), false),
            Some(ServerError::Failed(failure)) => {
                (words.get(explain(words, failure, "board-record-waits", "board-record-waits-certificate").0), true)
            }
            _ if self.name_is_taken() => {
                (format!("{}. {}", named("board-name-taken", username), words.get("board-pick-another")), true)
            }
            Some(ServerError::Refused(refusal)) => (format!("{}: {refusal}", words.get("board-refused")), true),
            None => (named("board-flying-as", username), false),
        }
    }

    fn fetch(&mut self, parts: &mut Parts, line: &Line) -> Option<Choice> {
        self.view.awaited = Some((self.view.purpose, line.rival.clone()));
        match line.recording.clone()? {
            RecordingSource::Kept(kept) => {
                self.arrive(parts, self.leaderboard.flights.read(&kept).map_err(|error| error.to_string()))
            }
            RecordingSource::Remote(path) => {
                self.leaderboard.download(path);
                None
            }
        }
    }

    fn arrive(&mut self, parts: &mut Parts, recording: Result<Recording, String>) -> Option<Choice> {
        let (purpose, rival) = self.view.awaited.take()?;
        let recording =
            recording.inspect_err(|cause| parts.notices.warn(parts.words.get("board-no-recording"), cause)).ok()?;
        Some(if purpose == Purpose::Watch { Choice::Watch(recording) } else { Choice::Race { recording, rival } })
    }
}

fn tabs_width(count: usize) -> f32 {
    count as f32 * (TAB_WIDTH + GAP) - GAP
}

/// A row of tabs, each with its value, icon and message. The chosen one has a pointer under it, besides its colour.
fn tabs<T: Copy + PartialEq>(parts: &mut Parts, art: &Art, row: Rect, tabs: &[(T, &str, &str)], chosen: &mut T) {
    for (&(value, icon, label), rect) in tabs.iter().zip(columns(row, tabs.len(), GAP)) {
        let pressed = icon_button_on(parts.ui, art, rect, icon, &parts.words.get(label), emphasis(value == *chosen));
        if value == *chosen {
            pointer(parts.ui, rect.center_bottom(), 1.0);
        }
        if pressed {
            *chosen = value;
        }
    }
}
