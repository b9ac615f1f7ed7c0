//! The stack of screens, and the fade between rounds. It needs no window.

use shared::ui::{Activity, Drawing};

use crate::app::App;
use crate::screens::{Next, Plan, Round, Screen, Title};
use crate::theme::{DIMMED, PLUM};

/// Out and back in.
const FADE_SECONDS: f32 = 1.0;
/// The world behind Game Over moves for this long, and then leaves the processor alone.
const LINGER_SECONDS: f32 = 15.0;

struct Fade {
    seconds: f32,
    /// The round that starts at the darkest moment.
    plan: Option<Plan>,
}

pub struct Game {
    pub app: App,
    /// From the back, each with the widget that had the focus when another screen covered it.
    stack: Vec<(Screen, usize)>,
    fade: Option<Fade>,
}

impl Game {
    pub fn new(app: App, first: Screen) -> Self {
        Self { app, stack: vec![(first, 0)], fade: None }
    }

    /// None once the player has quit.
    pub fn front(&self) -> Option<&Screen> {
        self.stack.last().map(|(screen, _)| screen)
    }

    /// The round under the menus, if one has been started.
    #[cfg(test)]
    pub fn round(&self) -> Option<&Round> {
        let (Screen::Round(round), _) = self.stack.first()? else { return None };
        Some(round)
    }

    pub fn activity(&self) -> Activity {
        match self.front() {
            _ if self.fade.is_some() => Activity::Play,
            Some(Screen::Round(_)) => Activity::Play,
            Some(Screen::Replay(replay)) if replay.is_running() => Activity::Play,
            Some(Screen::Title(_) | Screen::Ending(_)) => Activity::Backdrop,
            Some(Screen::GameOver(_)) if self.app.ui.screen_seconds() < LINGER_SECONDS => Activity::Backdrop,
            _ => Activity::Still,
        }
    }

    /// Runs one frame, `seconds` after the last, in a window of this many pixels.
    pub fn frame(&mut self, window: [u32; 2], seconds: f32) -> Drawing {
        self.app.ui.begin_frame(window, seconds);
        self.app.poll();
        self.advance_fade(seconds);
        // Behind a still menu the world stands still too.
        let world_seconds = if self.activity() == Activity::Still { 0.0 } else { seconds };
        let (app, count) = (&mut self.app, self.stack.len());
        let mut from_front = self.stack.iter_mut().rev();
        from_front.any(|(screen, _)| screen.show_world(app, world_seconds));
        if let Some((screen, _)) = self.stack.last_mut() {
            if count > 1 && screen.dims_world() {
                app.picture().tint_screen(DIMMED);
            }
            let next = screen.show(app);
            self.go(next);
        }
        if let Some(fade) = &self.fade {
            let darkness = 1.0 - (2.0 * fade.seconds / FADE_SECONDS - 1.0).abs();
            self.app.picture().tint_screen(PLUM.gamma_multiply((darkness * 1.15).clamp(0.0, 1.0)));
        }
        self.app.ui.end_frame()
    }

    /// Banks a flight that is under way, and waits until everything is saved.
    pub fn close(&mut self) {
        self.end_round();
        self.stack.clear();
        self.app.profile.close(&mut self.app.ui);
    }

    fn advance_fade(&mut self, seconds: f32) {
        let Some(fade) = &mut self.fade else { return };
        fade.seconds += seconds;
        let (over, darkest) = (fade.seconds >= FADE_SECONDS, fade.seconds >= FADE_SECONDS / 2.0);
        if let Some(plan) = fade.plan.take_if(|_| darkest) {
            self.start(|app| Screen::Round(Round::new(app, plan)));
        }
        if over {
            (self.fade, self.app.locked) = (None, false);
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            _ if self.app.locked => {}
            Next::Stay => {}
            Next::Open(screen) => {
                if let Some((_, focus)) = self.stack.last_mut() {
                    *focus = self.app.ui.focus();
                }
                self.stack.push((screen, 0));
                self.app.ui.enter_screen();
            }
            Next::Swap(screen) => {
                self.stack.pop();
                self.stack.push((screen, 0));
                self.app.ui.enter_screen();
            }
            Next::Back => {
                self.stack.pop();
                self.app.ui.enter_screen();
                self.app.ui.restore_focus(self.stack.last().map_or(0, |(_, focus)| *focus));
            }
            Next::Play(plan) => self.start(|app| Screen::Round(Round::new(app, plan))),
            Next::Reset | Next::Title if self.stop_for_ending() => {}
            Next::Reset => {
                self.fade = self.end_round().map(|plan| Fade { seconds: 0.0, plan: Some(plan) });
                self.app.locked = self.fade.is_some();
            }
            Next::Title => self.start(|app| Screen::Title(Title::new(app))),
            Next::Quit => self.close(),
        }
    }

    /// A player who leaves the winning flight early goes to the ending. Says whether he has.
    fn stop_for_ending(&mut self) -> bool {
        let Some((Screen::Round(round), _)) = self.stack.first_mut() else { return false };
        let earned = round.has_earned_ending(&self.app);
        if earned {
            round.scene.flight.stop();
            self.stack.truncate(1);
        }
        earned
    }

    /// Makes a screen the only one, once the last round has been banked.
    fn start(&mut self, screen: impl FnOnce(&mut App) -> Screen) {
        self.end_round();
        self.stack = vec![(screen(&mut self.app), 0)];
        self.app.ui.enter_screen();
    }

    /// Ends the round, if there is one, and gives its plan.
    fn end_round(&mut self) -> Option<Plan> {
        let (Screen::Round(round), _) = self.stack.first_mut()? else { return None };
        round.abandon(&mut self.app);
        Some(round.plan.clone())
    }
}
