//! The stack of screens. Only the front one runs, over the nearest scene beneath it. None of them needs a window.

mod guide;
mod logo;
mod pause;
mod replay;
mod results;
mod round;
mod scores;
#[cfg(test)]
mod tests;
mod title;
mod tutor;

use std::path::{Path, PathBuf};

use shared::ui::{Activity, SettingsScreen, Ui};
use tanks_rules::{Playback, SetupError, Vec2};

use crate::render::Frame;
use crate::session::Session;
use guide::Guide;
use replay::Replay;
use results::Results;
use round::Round;
use scores::Scores;
use title::Title;

enum Screen {
    Title(Box<Title>),
    Round(Box<Round>),
    Pause,
    Results(Results),
    Scores(Scores),
    Guide(Guide),
    Settings(SettingsScreen),
    Replay(Box<Replay>),
}

/// Where a screen sends the player.
enum Go {
    /// To another screen, from which [`Go::Back`] returns.
    Open(Screen),
    Back,
    Watch(PathBuf),
    Play,
    Title,
    Quit,
}

pub struct Screens {
    session: Session,
    /// Each with the widget that had the focus when another was opened over it.
    stack: Vec<(Screen, usize)>,
    /// The expert plays, round after round, and nothing is kept.
    bench: bool,
}

impl Screens {
    pub fn title(session: Session) -> Result<Self, SetupError> {
        // Flags that cannot make a match are refused now, and not when Play is pressed.
        if session.practice {
            session.new_battle()?;
        }
        Ok(Self { stack: vec![(Screen::Title(Box::new(Title::new(&session)?)), 0)], session, bench: false })
    }

    pub fn bench(session: Session) -> Result<Self, SetupError> {
        Ok(Self { stack: vec![(Screen::Round(Box::new(Round::new(&session, true)?)), 0)], session, bench: true })
    }

    pub fn replay(session: Session, playback: Playback, tick: u32, paused: bool) -> Self {
        Self { stack: vec![(Screen::Replay(Box::new(Replay::new(playback, tick, paused))), 0)], session, bench: false }
    }

    pub fn data_dir(&self) -> &Path {
        &self.session.data_dir
    }

    fn front(&self) -> Option<&Screen> {
        self.stack.last().map(|(screen, _)| screen)
    }

    pub fn activity(&self) -> Activity {
        match self.front() {
            Some(Screen::Title(_)) => Activity::Backdrop,
            Some(Screen::Round(round)) => round.activity(),
            Some(Screen::Replay(replay)) => replay.activity(),
            _ => Activity::Still,
        }
    }

    pub fn wants_mouse(&self) -> bool {
        matches!(self.front(), Some(Screen::Round(round)) if round.wants_mouse())
    }

    /// Runs one frame, in which the captured mouse moved this many pixels. It says whether the game goes on.
    pub fn frame(&mut self, ui: &mut Ui, mouse: Vec2, seconds: f32) -> bool {
        if let Some(trouble) = self.session.trouble.take() {
            ui.warn_unreadable(&trouble);
        }
        let session = &mut self.session;
        let Some((front, _)) = self.stack.last_mut() else { return false };
        let go = match front {
            Screen::Title(title) => title.show(ui, session, seconds),
            Screen::Round(round) => round.show(ui, session, mouse, seconds),
            Screen::Pause => pause::show(ui),
            Screen::Results(results) => results.show(ui, session),
            Screen::Scores(scores) => scores.show(ui, session),
            Screen::Guide(guide) => guide.show(ui),
            Screen::Settings(settings) => settings.show(ui).then_some(Go::Back),
            Screen::Replay(replay) => replay.show(ui, seconds),
        };
        if let Some(go) = go
            && let Err(error) = self.go(ui, go)
        {
            ui.warn(ui.words.get("cannot-start"), error);
        }
        !self.stack.is_empty()
    }

    fn go(&mut self, ui: &mut Ui, go: Go) -> Result<(), SetupError> {
        let next = match go {
            Go::Open(screen) => Some(screen),
            Go::Watch(path) => {
                let Some(playback) = self.session.open_recording(ui, &path) else { return Ok(()) };
                Some(Screen::Replay(Box::new(Replay::new(playback, 0, false))))
            }
            Go::Back => self.stack.pop().and(None),
            Go::Play => {
                // First, so that the new arena takes the memory of the old.
                self.close(ui);
                Some(Screen::Round(Box::new(Round::new(&self.session, self.bench)?)))
            }
            Go::Title => {
                self.close(ui);
                let mut title = Title::new(&self.session)?;
                title.last_match = self.session.recordings.latest();
                Some(Screen::Title(Box::new(title)))
            }
            Go::Quit => {
                self.close(ui);
                None
            }
        };
        let focus = ui.focus();
        ui.enter_screen();
        match (next, self.stack.last_mut()) {
            (Some(next), front) => {
                front.into_iter().for_each(|front| front.1 = focus);
                self.stack.push((next, 0));
            }
            (None, Some(front)) => ui.restore_focus(front.1),
            (None, None) => {}
        }
        Ok(())
    }

    /// Leaves every screen, keeping the recording of a match that is under way.
    pub fn close(&mut self, ui: &mut Ui) {
        for (screen, _) in self.stack.drain(..) {
            if let Screen::Round(mut round) = screen {
                round.keep(ui, &mut self.session);
            }
        }
        self.session.store.flush().unwrap_or_else(|error| ui.warn_unsaved(error));
    }

    pub fn draw(&mut self, ui: &Ui) -> Option<Frame<'_>> {
        self.stack.iter_mut().rev().find_map(|(screen, _)| match screen {
            Screen::Title(title) => Some(title.scene.draw(ui)),
            Screen::Round(round) => Some(round.scene.draw(ui)),
            Screen::Replay(replay) => Some(replay.scene.draw(ui)),
            Screen::Guide(guide) => Some(guide.draw(ui)),
            _ => None,
        })
    }
}
