//! The way into the leaderboard's screen, and the ways out of it.

use super::{Name, Next, Plan, Replay, Screen};
use crate::app::App;
use crate::online::{Choice, Online};

pub fn open(app: &mut App) -> Next {
    app.online.iter_mut().for_each(Online::open);
    Next::Open(Screen::Board)
}

pub fn show(app: &mut App) -> Next {
    let (mut parts, art, profile, Some(online)) = app.split() else { return Next::Back };
    match online.screen(&mut parts, art, profile.save()) {
        None => Next::Stay,
        Some(Choice::Back) => Next::Back,
        Some(Choice::Rename) => Next::Open(Screen::Name(Name::new(app))),
        Some(Choice::Watch(recording)) => Replay::open(app, &recording),
        Some(Choice::Race { recording, rival }) => Next::Play(Plan::Race { recording: recording.into(), rival }),
    }
}
