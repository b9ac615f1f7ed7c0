//! The stack of screens, and the fade between rounds. It needs no window.

use shared::screens::Stack;
use shared::ui::Drawing;
use shared::window::Activity;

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
    stack: Stack<Screen>,
    fade: Option<Fade>,
}

impl Game {
    pub fn new(app: App, first: Screen) -> Self {
        Self { app, stack: Stack::new(first), fade: None }
    }

    /// None once the player has quit.
    pub fn front(&self) -> Option<&Screen> {
        self.stack.iter().next()
    }

    /// The round under the menus, if one has been started.
    #[cfg(test)]
    pub fn round(&self) -> Option<&Round> {
        let Screen::Round(round) = self.stack.iter().last()? else { return None };
        Some(round)
    }

    /// None once the player has quit.
    pub fn activity(&self) -> Option<Activity> {
        Some(match self.front()? {
            _ if self.fade.is_some() => Activity::Play,
            Screen::Round(_) => Activity::Play,
            Screen::Replay(replay) if replay.is_running() => Activity::Play,
            Screen::Title(_) | Screen::Ending(_) => Activity::Backdrop,
            Screen::GameOver(_) if self.app.ui.screen_seconds() < LINGER_SECONDS => Activity::Backdrop,
            _ => Activity::Still,
        })
    }

    /// Runs one frame, `seconds` after the last, in a window of this many pixels.
    pub fn frame(&mut self, window: [u32; 2], seconds: f32) -> Drawing {
        self.app.parts().begin_frame(window, seconds);
        self.app.poll();
        self.advance_fade(seconds);
        // Behind a still menu the world stands still too.
        let world_seconds = if self.activity() == Some(Activity::Still) { 0.0 } else { seconds };
        let (app, is_covering) = (&mut self.app, self.stack.iter().count() > 1);
        self.stack.iter_mut().any(|screen| screen.show_world(app, world_seconds));
        let front = self.stack.iter_mut().next();
        if let Some(screen) = front {
            if is_covering && screen.dims_world() {
                app.picture().tint_screen(DIMMED);
            }
            app.notices.corner = screen.notice_corner();
            app.notices.hushed = matches!(screen, Screen::Round(round) if !round.scene.loaded() && !app.locked);
            let next = screen.show(app);
            self.go(next);
        }
        if let Some(fade) = &self.fade {
            let darkness = 1.0 - (2.0 * fade.seconds / FADE_SECONDS - 1.0).abs();
            self.app.picture().tint_screen(PLUM.gamma_multiply((darkness * 1.15).clamp(0.0, 1.0)));
        }
        self.app.parts().end_frame()
    }

    /// Banks a flight that is under way, and waits until everything is saved.
    pub fn close(&mut self) {
        self.end_round();
        self.stack.truncate(0);
        self.app.profile.close(&self.app.words, &mut self.app.notices);
    }

    fn advance_fade(&mut self, seconds: f32) {
        let Some(fade) = &mut self.fade else { return };
        fade.seconds += seconds;
        let (over, darkest) = (fade.seconds >= FADE_SECONDS, fade.seconds >= FADE_SECONDS / 2.0);
        if let Some(plan) = fade.plan.take_if(|_| darkest) {
            self.start(|app| Round::enter(app, plan));
        }
        if over {
            (self.fade, self.app.locked) = (None, false);
        }
    }

    pub fn go(&mut self, next: Next) {
        match next {
            _ if self.app.locked => {}
            Next::Stay => {}
            Next::Open(screen) => self.stack.open(screen, &mut self.app.ui),
            Next::Swap(screen) => {
                self.stack.back(&mut self.app.ui);
                self.stack.open(screen, &mut self.app.ui);
            }
            Next::Back => self.stack.back(&mut self.app.ui),
            Next::Play(plan) => self.start(|app| Round::enter(app, plan)),
            Next::Reset | Next::Title if self.stop_for_ending() => {}
            Next::Reset => {
                self.fade = self.end_round().map(|plan| Fade { seconds: 0.0, plan: Some(plan) });
                self.app.locked = self.fade.is_some();
            }
            Next::Title => self.start(|app| Title::enter(app)),
            Next::StartAfresh => self.start(|app| {
                app.start_afresh();
                Title::enter(app)
            }),
            Next::Quit => self.close(),
        }
    }

    /// A player who leaves the winning flight early goes to the ending. Says whether he has.
    fn stop_for_ending(&mut self) -> bool {
        let Some(Screen::Round(round)) = self.stack.iter_mut().last() else { return false };
        let earned = round.ending(&self.app).is_some();
        if earned {
            round.scene.flight.stop();
            self.stack.truncate(1);
        }
        earned
    }

    /// Makes a screen the only one, once the last round has been banked.
    fn start(&mut self, screen: impl FnOnce(&mut App) -> Screen) {
        self.end_round();
        self.stack = Stack::new(screen(&mut self.app));
        self.app.ui.enter_screen();
    }

    /// Ends the round, if there is one, and gives its plan.
    fn end_round(&mut self) -> Option<Plan> {
        let Screen::Round(round) = self.stack.iter_mut().last()? else { return None };
        round.abandon(&mut self.app);
        Some(round.plan.clone())
    }
}
