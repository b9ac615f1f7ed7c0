//! The ending: the brick house has fallen.

use glam::vec2;
use shared::ui::{Color32, Emphasis};

use super::widgets::{button, page};
use super::{GameOver, Next, Screen};
use crate::app::App;
use crate::motion::{Joint, at, scatter};
use crate::theme::{DANGER, GOLD, MINT, THEME, prose, within};

const CONFETTI: i64 = 60;
/// Points a second.
const FALL: f32 = 130.0;
/// A button that was being hammered in flight does not skip an hour's reward.
const UNSKIPPABLE_SECONDS: f32 = 1.0;
/// Its name among the prompts that have been seen.
const SEEN: &str = "ending";

pub struct Ending {
    /// It follows, unless the winning flight was in an earlier run.
    game_over: Option<Box<GameOver>>,
}

impl Ending {
    pub fn enter(app: &mut App, game_over: Option<Box<GameOver>>) -> Screen {
        app.profile.change(|save, _| save.progress.prompts_seen.insert(SEEN.to_owned()));
        app.mixer.play("ending");
        app.mixer.music("menu");
        Screen::Ending(Self { game_over })
    }

    /// It is, if the window was closed during the winning flight.
    pub fn is_owed(app: &App) -> bool {
        app.has_won() && !app.practice && !app.profile.progress().prompts_seen.contains(SEEN)
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let (body, footer) = page(app, "the-end", 920.0, 640.0);
        app.picture().icon("ui/ending", within(body, [0.0, -8.0, body.width(), 390.0]), Color32::WHITE);
        let story = app.words.with("ending-story", &[("flights", app.profile.progress().flights().into())]);
        app.ui.canvas.text(body.with_min_y(body.min.y + 390.0), &story, prose(21.0));
        let onward = button(app, footer.shrink2([270.0, 0.0].into()), "fly-on", Emphasis::Primary) || app.ui.back();

        let (screen, seconds) = (app.ui.screen(), app.ui.screen_seconds());
        for piece in 0..CONFETTI {
            let roll = |salt| scatter(piece, salt);
            let fallen = seconds * FALL * (0.7 + roll(0)) - roll(1) * screen.height();
            let place =
                vec2(roll(2) * screen.width() + 24.0 * (fallen / 50.0).sin(), fallen % (screen.height() + 40.0) - 20.0);
            let joint = at(place, 0.6).turn(fallen / 40.0).stretch(1.0, (fallen / 17.0).cos());
            app.picture().tinted("fx/confetti", joint, [GOLD, DANGER, MINT, THEME.button][piece as usize % 4]);
        }
        if !onward || seconds <= UNSKIPPABLE_SECONDS {
            return Next::Stay;
        }
        self.game_over.take().map_or(Next::Back, |game_over| Next::Swap(game_over.enter(app)))
    }
}
