//! The leaderboard screen.

use jiff::civil::Date;
use shared::ui::{Color32, Emphasis, Rect, TextStyle, Ui, columns, vec2};
use shared::words::Words;
use wolf_online::Standings;
use wolf_online::leaderboard::{Kept, ServerError};
use wolf_online::newgrounds::{Save, Status};
use wolf_online::protocol::{Row, TOP, decimetres, fold_case, today};
use wolf_rules::{Board, Recording};

use super::Online;
use super::table::{self, Line, Purpose, Tape};
use crate::look::{self, THEME, square};
use crate::render::{Art, Picture};

const PANEL: [f32; 4] = [70.0, 44.0, 1140.0, 660.0];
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Source {
    #[default]
    Own,
    World,
    Newgrounds,
}

#[derive(Default)]
pub struct View {
    /// The board and the seed of the last flight.
    pub latest: Option<(Board, u64)>,
    source: Source,
    daily: bool,
    kept: Vec<Kept>,
    /// What the recording on its way is for, and whose it is.
    awaited: Option<(Purpose, Option<String>)>,
    /// When the rows came into view, by [`Ui::screen_seconds`].
    rows_since: Option<f32>,
    /// Where the focus was when the player left for a flight or a new name.
    focus: Option<usize>,
}

/// What stands in the middle of the screen.
enum Contents {
    Lines(Vec<Line>),
    Blank { sprite: &'static str, headline: &'static str, detail: String },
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
    pub fn screen(&mut self, ui: &mut Ui, art: &Art, save: &Save) -> Option<Choice> {
        if let Some(focus) = self.view.focus.take() {
            ui.restore_focus(focus);
        }
        let inside = ui.titled_panel(look::within(ui.stage(), PANEL), &ui.words.get("board-title"));
        let tabs = look::within(inside, [0.0, -6.0, inside.width(), TAB_HEIGHT]);
        let area = look::within(inside, [0.0, TAB_HEIGHT + 10.0, inside.width(), table::HEIGHT]);
        let footer = look::within(inside, [0.0, inside.height() - BUTTON_HEIGHT + 8.0, inside.width(), BUTTON_HEIGHT]);

        // The rows come last in the order of focus, because their number changes.
        self.show_tabs(ui, art, tabs);
        let mut choice = self.show_footer(ui, footer, &save.username);
        match self.contents(&ui.words, save) {
            Contents::Blank { sprite, headline, detail } => {
                self.view.rows_since = None;
                table::show_blank(ui, art, area, sprite, headline, &detail);
            }
            Contents::Lines(lines) => {
                let now = ui.screen_seconds();
                let since = self.view.rows_since.filter(|&since| since <= now).unwrap_or(now);
                self.view.rows_since = Some(since);
                if let Some((line, purpose)) = table::show(ui, art, area, &lines, now - since) {
                    choice = self.fetch(ui, line, purpose);
                }
            }
        }
        if self.leaderboard.is_busy() || self.newgrounds.as_ref().is_some_and(|newgrounds| newgrounds.is_busy()) {
            ui.keep_awake();
        }
        if let Some(recording) = self.leaderboard.downloaded() {
            choice = choice.or_else(|| self.arrive(ui, recording.map_err(|error| error.to_string())));
        }
        let choice = choice.or_else(|| ui.back().then_some(Choice::Back))?;
        (self.view.focus, self.view.awaited) = (Some(ui.focus()), None);
        Some(choice)
    }

    fn refresh(&mut self) {
        (self.view.awaited, self.view.rows_since) = (None, None);
        self.leaderboard.refresh();
        self.newgrounds.iter_mut().for_each(|newgrounds| newgrounds.refresh());
    }

    fn show_tabs(&mut self, ui: &mut Ui, art: &Art, row: Rect) {
        let before = (self.view.daily, self.view.source);
        let boards = [(false, "ui/trophy", "board-all-time"), (true, "ui/calendar", "board-daily")];
        tabs(ui, art, row.with_max_x(row.min.x + tabs_width(boards.len())), &boards, &mut self.view.daily);

        let mut sources = vec![(Source::Own, "wolf/head-smug", "board-own")];
        sources.extend(self.leaderboard.server().map(|_| (Source::World, "ui/globe", "board-world")));
        sources.extend(self.newgrounds.as_ref().map(|_| (Source::Newgrounds, "objects/tank", "board-newgrounds")));
        if sources.len() > 1 {
            tabs(ui, art, row.with_min_x(row.max.x - tabs_width(sources.len())), &sources, &mut self.view.source);
        }
        if before != (self.view.daily, self.view.source) {
            (self.view.awaited, self.view.rows_since) = (None, None);
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, row: Rect, username: &str) -> Option<Choice> {
        let from_right = |place: f32| {
            look::within(
                row,
                [row.width() - BUTTON_WIDTH - place * (BUTTON_WIDTH + GAP), 0.0, BUTTON_WIDTH, row.height()],
            )
        };
        let is_remote = self.view.source != Source::Own;
        let (message, is_trouble) = self.status(&ui.words, username);
        let style = TextStyle { colour: if is_trouble { THEME.warning } else { THEME.faint_text }, ..THEME.body(18.0) };
        let room = row.with_max_x(from_right(if is_remote { 2.0 } else { 1.0 }).min.x - GAP).expand2(vec2(0.0, 6.0));
        ui.canvas.text(room, &message, style.left().wrapped());

        if is_remote && ui.button(from_right(2.0), &ui.words.get("board-refresh")) {
            self.refresh();
            self.leaderboard.try_again();
        }
        let mut choice = None;
        match self.newgrounds.as_mut().filter(|_| self.view.source == Source::Newgrounds) {
            Some(newgrounds) => {
                let label = match newgrounds.status() {
                    Status::SignedOut => "ng-sign-in",
                    Status::Connecting | Status::InBrowser => "ng-cancel",
                    Status::SignedIn(_) => "ng-sign-out",
                };
                if ui.button(from_right(1.0), &ui.words.get(label)) {
                    if newgrounds.status() == Status::SignedOut { newgrounds.sign_in() } else { newgrounds.sign_out() }
                }
            }
            None => choice = ui.button(from_right(1.0), &ui.words.get("board-rename")).then_some(Choice::Rename),
        }
        ui.button_with(from_right(0.0), &ui.words.get("back"), Emphasis::Primary).then_some(Choice::Back).or(choice)
    }

    /// The footer's sentence, and whether it tells of trouble.
    fn status(&self, words: &Words, username: &str) -> (String, bool) {
        let named = |id, name: &str| words.with(id, &[("name", name.into())]);
        if let Some(newgrounds) = self.newgrounds.as_ref().filter(|_| self.view.source == Source::Newgrounds) {
            return match newgrounds.status() {
                Status::SignedOut => (words.get("ng-invitation"), false),
                _ if newgrounds.is_offline() => (words.get("ng-offline"), true),
                Status::Connecting => (words.get("ng-connecting"), false),
                Status::InBrowser => (words.get("ng-in-browser"), false),
                Status::SignedIn(name) => (named("ng-signed-in", name), false),
            };
        }
        match self.leaderboard.trouble() {
            _ if self.view.awaited.is_some() => (words.get("board-fetching"), false),
            _ if self.leaderboard.server().is_none() => (named("board-no-server", username), false),
            Some(ServerError::Offline(_)) => (words.get("board-record-waits"), true),
            Some(ServerError::Refused(refusal)) if refusal.is_name_taken() => {
                (format!("{}. {}", named("board-name-taken", username), words.get("board-pick-another")), true)
            }
            Some(ServerError::Refused(refusal)) => (format!("{}: {refusal}", words.get("board-refused")), true),
            None => (named("board-flying-as", username), false),
        }
    }

    fn contents(&mut self, words: &Words, save: &Save) -> Contents {
        let board = if self.view.daily { Board::Daily(today()) } else { Board::AllTime };
        let (standings, own_name) = match (self.view.source, &mut self.newgrounds) {
            (Source::Own, _) => return or_blank(self.own_lines(words, save), words),
            (Source::Newgrounds, Some(newgrounds)) => {
                let name = if let Status::SignedIn(name) = newgrounds.status() { Some(fold_case(name)) } else { None };
                (newgrounds.standings(board), name)
            }
            _ => {
                // A row under a name that is taken is somebody else's.
                let taken =
                    matches!(self.leaderboard.trouble(), Some(ServerError::Refused(why)) if why.is_name_taken());
                (self.leaderboard.standings(board), (!taken).then(|| fold_case(&save.username)))
            }
        };
        let line = |row: &Row| {
            let marked = own_name == Some(fold_case(&row.username));
            let (label, tape) = (row.username.clone(), row.replay.clone().map(Tape::Remote));
            Line {
                rank: Some(row.rank),
                icon: None,
                rival: (!marked).then(|| label.clone()),
                label,
                metres: row.score,
                marked,
                tape,
            }
        };
        let (sprite, headline, detail) = match standings {
            Some(Standings::Rows(rows)) => return or_blank(rows.iter().map(line).collect(), words),
            Some(Standings::Loading) => ("ui/globe", "board-loading", String::new()),
            Some(Standings::Unavailable(cause)) => ("wolf/head-dazed", "board-offline", cause.clone()),
            None => ("wolf/head-dazed", "ng-no-scoreboard", String::new()),
        };
        Contents::Blank { sprite, headline, detail }
    }

    /// The ten best flights, or the records of the last ten daily challenges. The latest flight is marked.
    fn own_lines(&self, words: &Words, save: &Save) -> Vec<Line> {
        let line = |board: Board, date: Date, metres: f64, seed: Option<u64>| {
            let is_it = |kept: &&Kept| {
                (kept.board, kept.decimetres) == (board, decimetres(metres))
                    && seed.is_none_or(|seed| seed == kept.seed)
            };
            let kept = self.view.kept.iter().find(is_it);
            let marked = kept.is_some_and(|kept| self.view.latest == Some((kept.board, kept.seed)));
            let parts =
                [("day", date.day().into()), ("month", date.month().into()), ("year", date.year().to_string().into())];
            let (label, icon) = (words.with("board-date", &parts), Some("ui/calendar".to_owned()));
            Line { rank: None, icon, label, metres, marked, rival: None, tape: kept.copied().map(Tape::Kept) }
        };
        if self.view.daily {
            let days = save.progress.daily.iter().rev().take(TOP);
            return days.map(|(&date, &metres)| line(Board::Daily(date), date, metres, None)).collect();
        }
        let flights = save.progress.best_flights.iter().take(TOP).zip(1..).map(|(flight, rank)| Line {
            rank: Some(rank),
            icon: Some(format!("ui/launcher-{}", flight.launcher)),
            ..line(Board::AllTime, flight.date, flight.distance_m, Some(flight.seed))
        });
        flights.collect()
    }

    fn fetch(&mut self, ui: &mut Ui, line: &Line, purpose: Purpose) -> Option<Choice> {
        self.view.awaited = Some((purpose, line.rival.clone()));
        match line.tape.clone()? {
            Tape::Kept(kept) => {
                self.arrive(ui, self.leaderboard.flights.read(&kept).map_err(|error| error.to_string()))
            }
            Tape::Remote(path) => {
                self.leaderboard.download(path);
                None
            }
        }
    }

    fn arrive(&mut self, ui: &mut Ui, recording: Result<Recording, String>) -> Option<Choice> {
        let (purpose, rival) = self.view.awaited.take()?;
        let recording = recording.inspect_err(|cause| ui.warn(ui.words.get("board-no-recording"), cause)).ok()?;
        Some(if purpose == Purpose::Watch { Choice::Watch(recording) } else { Choice::Race { recording, rival } })
    }
}

fn or_blank(lines: Vec<Line>, words: &Words) -> Contents {
    if lines.is_empty() {
        Contents::Blank { sprite: "wolf/head-smug", headline: "board-empty", detail: words.get("board-empty-detail") }
    } else {
        Contents::Lines(lines)
    }
}

fn tabs_width(count: usize) -> f32 {
    count as f32 * (TAB_WIDTH + GAP) - GAP
}

/// A row of tabs, each with its value, icon and message. The chosen one has a pointer under it, besides its colour.
fn tabs<T: Copy + PartialEq>(ui: &mut Ui, art: &Art, row: Rect, tabs: &[(T, &str, &str)], chosen: &mut T) {
    for (&(value, icon, label), rect) in tabs.iter().zip(columns(row, tabs.len(), GAP)) {
        let (response, face) =
            ui.blank_button(rect, if value == *chosen { Emphasis::Primary } else { Emphasis::Plain });
        if value == *chosen {
            let tip = [vec2(-11.0, 2.0), vec2(11.0, 2.0), vec2(0.0, 13.0)].map(|corner| rect.center_bottom() + corner);
            ui.canvas.add(shared::ui::Shape::convex_polygon(tip.into(), THEME.outline, shared::ui::Stroke::NONE));
        }
        Picture { canvas: &mut ui.canvas, art }.icon(
            icon,
            square(face.min.x + 27.0, face.center().y, 34.0),
            Color32::WHITE,
        );
        ui.canvas.text(
            face.with_min_x(face.min.x + 44.0).shrink2(vec2(6.0, 0.0)),
            &ui.words.get(label),
            THEME.heading(20.0),
        );
        if response.pressed {
            *chosen = value;
        }
    }
}
