//! The screens. Some have a world; the others are menus that lie over the nearest one that has.

mod comic;
mod contracts;
mod daily;
mod ending;
mod game_over;
mod gear;
mod goals;
mod name;
mod news;
mod pause;
mod plot;
mod replay;
mod retell;
mod round;
mod shop;
mod tale;
mod title;
mod trophies;
mod ware;
pub mod widgets;

use shared::screens::{SettingsRequest, SettingsScreen};
use shared::ui::Align2;
use wolf_rules::ContractState;

use crate::app::App;
use crate::online::Choice;
use daily::Daily;
use ending::Ending;
use game_over::GameOver;
#[cfg(test)]
pub use goals::achievement_text;
pub use goals::{contract_icon, contract_text};
use name::Name;
pub use replay::Replay;
use retell::Retell;
pub use round::{Plan, Round};
pub use title::Title;
use trophies::Trophies;

pub enum Screen {
    Title(Box<Title>),
    Round(Box<Round>),
    Replay(Box<Replay>),
    /// With how far the flight has come with its contracts.
    Pause(Vec<ContractState>),
    GameOver(Box<GameOver>),
    Ending(Ending),
    Shop,
    Trophies(Trophies),
    Gear,
    Tale,
    Retell(Retell),
    Daily(Daily),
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

    /// Where notices cover no title, no button and none of the action.
    pub fn notice_corner(&self) -> Align2 {
        match self {
            Self::Round(_) => Align2::RIGHT_BOTTOM,
            Self::Title(_) | Self::GameOver(_) | Self::Replay(_) | Self::Pause(_) | Self::Name(_) => {
                Align2::LEFT_BOTTOM
            }
            _ => Align2::LEFT_TOP,
        }
    }

    /// Runs one frame of the screen in front.
    pub fn show(&mut self, app: &mut App) -> Next {
        match self {
            Self::Round(round) => round.show(app),
            Self::GameOver(game_over) => game_over.show(app),
            _ if app.locked => Next::Stay,
            Self::Title(_) => title::show(app),
            Self::Replay(replay) => replay.show(app),
            Self::Pause(contracts) => pause::show(app, contracts),
            Self::Ending(ending) => ending.show(app),
            Self::Shop => shop::show(app),
            Self::Trophies(trophies) => trophies.show(app),
            Self::Board => show_board(app),
            Self::Gear => gear::show(app),
            Self::Tale => tale::show(app),
            Self::Retell(retell) => retell.show(app),
            Self::Daily(daily) => daily.show_page(app),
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
