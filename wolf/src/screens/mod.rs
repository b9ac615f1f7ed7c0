//! The screens. Some have a world; the others are menus that lie over the nearest one that has.

mod daily;
mod ending;
mod game_over;
mod name;
mod pause;
mod plot;
mod replay;
mod round;
mod shop;
mod title;
mod trophies;
pub mod widgets;

use shared::screens::{SettingsRequest, SettingsScreen};

use crate::app::App;
use crate::online::Choice;
use ending::Ending;
use game_over::GameOver;
use name::Name;
pub use replay::Replay;
pub use round::{Plan, Round};
pub use title::Title;
use trophies::Trophies;
#[cfg(test)]
pub use trophies::describe;

pub enum Screen {
    Title(Box<Title>),
    Round(Box<Round>),
    Replay(Box<Replay>),
    Pause,
    GameOver(Box<GameOver>),
    Ending(Ending),
    Shop,
    Trophies(Trophies),
    Daily,
    Board,
    Name(Name),
    Settings(SettingsScreen),
}

/// What the screen in front asks for.
pub enum Next {
    Stay,
    Open(Screen),
    /// In place of the screen in front.
    Swap(Screen),
    Back,
    Play(Plan),
    /// The same kind of round again, after a fade.
    Reset,
    Title,
    /// To the title, with the save put aside.
    StartAfresh,
    Quit,
}

impl Next {
    fn back_if(leaving: bool) -> Self {
        if leaving { Self::Back } else { Self::Stay }
    }
}

impl Screen {
    /// Lets `seconds` pass in the screen's world and draws it. Says whether it has one.
    pub fn show_world(&mut self, app: &mut App, seconds: f32) -> bool {
        match self {
            Self::Title(title) => title.show_world(app, seconds),
            Self::Round(round) => round.show_world(app, seconds),
            Self::Replay(replay) => replay.show_world(app, seconds),
            _ => return false,
        }
        true
    }

    pub fn dims_world(&self) -> bool {
        !matches!(self, Self::Replay(_) | Self::GameOver(_))
    }

    /// Runs one frame of the screen in front.
    pub fn show(&mut self, app: &mut App) -> Next {
        match self {
            Self::Round(round) => round.show(app),
            Self::GameOver(game_over) => game_over.show(app),
            _ if app.locked => Next::Stay,
            Self::Title(_) => title::show(app),
            Self::Replay(replay) => replay.show(app),
            Self::Pause => pause::show(app),
            Self::Ending(ending) => ending.show(app),
            Self::Shop => shop::show(app),
            Self::Trophies(trophies) => trophies.show(app),
            Self::Board => show_board(app),
            Self::Daily => daily::show(app),
            Self::Name(name) => name.show(app),
            Self::Settings(settings) => match settings.show(app.parts()) {
                None => Next::Stay,
                Some(SettingsRequest::Back) => Next::Back,
                Some(SettingsRequest::StartAfresh) => Next::StartAfresh,
            },
        }
    }
}

fn show_board(app: &mut App) -> Next {
    let (mut parts, art, profile, Some(online)) = app.split() else { return Next::Back };
    match online.screen(&mut parts, art, profile.save()) {
        None => Next::Stay,
        Some(Choice::Back) => Next::Back,
        Some(Choice::Rename) => Name::open(app),
        Some(Choice::Watch(recording)) => Replay::open(app, &recording),
        Some(Choice::Race { recording, rival }) => Next::Play(Plan::Race { recording: recording.into(), rival }),
    }
}
