//! The comic panels that play beside the launcher. They take no input.

use shared::input::Device;
use shared::ui::{Rect, Stroke, TSTransform, columns, pos2, vec2};

use crate::app::App;
use crate::motion::{overshoot, ramp};
use crate::theme::{CREAM, PLUM, THEME};

pub const INTRO: [&str; 3] = ["intro-1", "intro-2", "intro-3"];
const MOST_AT_ONCE: usize = 3;
/// Seconds before the first panel, from one to the next, and in view until one counts as read.
const FIRST: f32 = 0.4;
const PITCH: f32 = 0.9;
const READ: f32 = 1.5;
const POP: f32 = 0.3;
/// The strip lies to the right of the launcher, under the record flag.
const WIDTH: f32 = 620.0;
const WIDEST_PANEL: f32 = 290.0;
const GAP: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 58.0;

/// The panels of this telling that have not been read yet.
#[derive(Default)]
pub struct Comic {
    panels: Vec<String>,
    seconds: f32,
    /// From 0 to 1 as it makes way for the flight.
    gone: f32,
}

fn seen_key(app: &App, panel: &str) -> String {
    format!("comic-{}-{panel}", app.profile.progress().telling())
}

impl Comic {
    pub fn unread(app: &App) -> Self {
        let fallen =
            app.content.houses.iter().filter(|house| !house.moon && app.profile.progress().damage(house).has_fallen());
        let told = INTRO.into_iter().chain(fallen.map(|house| house.id.as_str()));
        let is_due = |id: &&str| app.art.sprite(&format!("comics/{id}")).is_some() && !app.has_seen(&seen_key(app, id));
        Self { panels: told.filter(is_due).take(MOST_AT_ONCE).map(str::to_owned).collect(), ..Self::default() }
    }

    pub fn advance(&mut self, app: &mut App, seconds: f32, loaded: bool) {
        if !loaded {
            self.gone += seconds / POP;
            return;
        }
        for (place, id) in self.panels.iter().enumerate() {
            let passes = |moment: f32| (self.seconds..self.seconds + seconds).contains(&(start(place) + moment));
            if passes(0.0) {
                app.mixer.play("page");
            }
            if passes(READ) {
                app.mark_seen(seen_key(app, id));
            }
        }
        self.seconds += seconds;
    }

    pub fn draw(&self, app: &mut App) {
        let count = self.panels.len();
        let width = WIDTH.min(count as f32 * (WIDEST_PANEL + GAP) - GAP);
        let area = app.ui.menu_area();
        // On a touch screen the corner is the launch button's.
        let lift = if app.input.device() == Device::Touch { 216.0 } else { 146.0 };
        let foot = pos2(area.max.x - 12.0 - (WIDTH + width) / 2.0, area.max.y - lift);
        let strip = Rect::from_min_size(foot, vec2(width, 0.0));
        for (place, (id, column)) in self.panels.iter().zip(columns(strip, count, GAP)).enumerate() {
            let panel = column.with_min_y(foot.y - column.width() * 0.75 - CAPTION_HEIGHT);
            let scale = overshoot(ramp(self.seconds - start(place), 0.0, POP)) * (1.0 - self.gone);
            if scale > 0.0 {
                app.ui.canvas.transform = TSTransform::new(panel.center().to_vec2() * (1.0 - scale), scale);
                draw_panel(app, panel, id);
                app.ui.canvas.transform = TSTransform::IDENTITY;
            }
        }
    }
}

fn start(place: usize) -> f32 {
    FIRST + PITCH * place as f32
}

/// A drawing as wide as `rect`, with its caption in the room that is left.
pub fn draw_panel(app: &mut App, rect: Rect, id: &str) {
    let (picture, caption) = rect.split_top_bottom_at_y(rect.min.y + rect.width() * 0.75);
    THEME.plate(&mut app.ui.canvas, rect.shrink(3.0), CREAM, Stroke::new(3.0, PLUM));
    let text = app.words.find(&format!("comic-{id}")).unwrap_or_default();
    app.ui.canvas.text(
        caption.shrink2(vec2(9.0, 0.0)).with_max_y(caption.max.y - 5.0),
        &text,
        THEME.body(15.0).wrapped(),
    );
    app.icon(&format!("comics/{id}"), picture);
}
