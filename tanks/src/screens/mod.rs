//! The screens. Some have a scene; the others are menus that lie over the nearest one that has.

mod campaign;
mod garage;
mod guide;
mod logo;
pub mod offer;
mod party;
mod pause;
mod replay;
mod results;
mod round;
mod scores;
mod stage;
mod title;

use std::path::PathBuf;

use shared::screens::{SettingsRequest, SettingsScreen};
use shared::ui::{Color32, Emphasis, Rect};
use shared::window::Activity;
use shared::words::Words;
use tanks_net::Match;
use tanks_rules::{Battle, Outcome, Vec2};

use crate::app::App;
use crate::render::Frame;
use crate::theme::{AMBER, CREAM, RED};
pub use campaign::{Briefing, Ending, Map};
use campaign::{Debrief, Extras};
use garage::Garage;
use guide::Guide;
pub use party::{Network, Standings};
pub use replay::Replay;
use results::Results;
pub use round::Round;
use scores::Scores;
pub use title::Title;

pub enum Screen {
    Title(Box<Title>),
    Round(Box<Round>),
    Replay(Box<Replay>),
    Pause,
    Lobby,
    Network(Box<Network>),
    Standings(Box<Standings>),
    Results(Box<Results>),
    Scores(Scores),
    Guide(Box<Guide>),
    Garage(Box<Garage>),
    Settings(SettingsScreen),
    Map(Box<Map>),
    Extras(Extras),
    Briefing(Box<Briefing>),
    Debrief(Box<Debrief>),
    Ending(Box<Ending>),
}

/// What the screen in front asks for.
pub enum Next {
    Stay,
    Open(Screen),
    Back,
    Watch(PathBuf),
    Play,
    /// The expert plays, and nothing is kept.
    Bench,
    /// Of a match that the host has started.
    Join(Box<Match>),
    /// Back to the screen under them all.
    CloseMenus,
    Lobby,
    /// Leaves a network game, for the lobby of this computer.
    Disconnect,
    /// A party goes to its lobby, in place of either of these two.
    Title,
    /// Its map.
    Campaign,
    /// Of the mission that is played next.
    Briefing,
    Ending,
    /// To the title, with the save put aside.
    StartAfresh,
    Quit,
}

/// What announces the end of a match, or of a recording that stops before it.
fn headline(words: &Words, battle: &Battle) -> (String, Color32) {
    let (message, colour) = match battle.outcome() {
        None => ("replay-end", CREAM),
        Some(_) if battle.versus().is_some() => return party::verdict(words, battle),
        Some(Outcome::Time) => ("time-up", AMBER),
        Some(Outcome::Won) => ("mission-won", AMBER),
        Some(_) if battle.mission().is_some() => ("mission-lost", RED),
        Some(_) => ("destroyed", RED),
    };
    (results::fall(words, battle).unwrap_or_else(|| words.get(message)), colour)
}

/// A button that opens a match's recording, and is disabled if it could not be written.
fn watch_button(app: &mut App, place: Rect, message: &str, recording: Option<&PathBuf>) -> Next {
    let emphasis = if recording.is_some() { Emphasis::Plain } else { Emphasis::Disabled };
    let is_pressed = app.ui.button_with(place, &app.words.get(message), emphasis);
    recording.filter(|_| is_pressed).cloned().map_or(Next::Stay, Next::Watch)
}

/// Whether the player left the screen, by this button or by the key.
fn back_button(app: &mut App, place: Rect) -> bool {
    app.ui.button_with(place, &app.words.get("back"), Emphasis::Primary) || app.ui.back()
}

impl Screen {
    pub fn activity(&self) -> Activity {
        match self {
            Self::Title(_) | Self::Garage(_) | Self::Ending(_) | Self::Lobby | Self::Network(_) => Activity::Backdrop,
            Self::Round(round) => round.activity(),
            Self::Replay(replay) => replay.activity(),
            _ => Activity::Still,
        }
    }

    /// Runs one frame of the screen in front.
    pub fn show(&mut self, app: &mut App, mouse: Vec2, seconds: f32) -> Next {
        match self {
            Self::Title(title) => title.show(app, seconds),
            Self::Round(round) => round.show(app, mouse, seconds),
            Self::Replay(replay) => replay.show(app, seconds),
            Self::Pause => pause::show(app),
            Self::Lobby => party::show_lobby(app),
            Self::Network(network) => network.show(app),
            Self::Standings(standings) => standings.show(app),
            Self::Results(results) => results.show(app),
            Self::Scores(scores) => scores.show(app),
            Self::Guide(guide) => guide.show(app),
            Self::Garage(garage) => garage.show(app, seconds),
            Self::Map(map) => map.show(app, seconds),
            Self::Extras(extras) => extras.show(app),
            Self::Briefing(briefing) => briefing.show(app),
            Self::Debrief(debrief) => debrief.show(app, seconds),
            Self::Ending(ending) => ending.show(app, seconds),
            Self::Settings(settings) => match settings.show(app.parts()) {
                None => Next::Stay,
                Some(SettingsRequest::Back) => Next::Back,
                Some(SettingsRequest::StartAfresh) => Next::StartAfresh,
            },
        }
    }

    /// Its scene, if it has one.
    pub fn draw(&mut self, app: &App) -> Option<Frame<'_>> {
        match self {
            Self::Title(title) => Some(title.scene.draw(app.viewport())),
            Self::Round(round) => Some(round.scene.draw(app.viewport())),
            Self::Replay(replay) => Some(replay.scene.draw(app.viewport())),
            Self::Guide(guide) => Some(guide.draw(app)),
            Self::Garage(garage) => Some(garage.draw(app)),
            Self::Map(map) => Some(map.draw(app)),
            Self::Briefing(briefing) => Some(briefing.draw(app)),
            Self::Ending(ending) => Some(ending.draw(app)),
            _ => None,
        }
    }
}
