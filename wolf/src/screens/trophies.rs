//! The achievements, and the collection of things met.

use shared::ui::{Color32, Emphasis, Rect, TextStyle, vec2};
use wolf_rules::{Achievement, Nature, ObjectKind};

use super::Next;
use super::goals::{achievement_icon, achievement_text};
use super::widgets::{self, SILHOUETTE, SKY, UNKNOWN, WON, back, caption, card, grid, icon_button, key, page};
use crate::app::App;
use crate::theme::{PLUM, THEME, square, within};

const GAP: f32 = 10.0;
const HARMFUL: Color32 = Color32::from_rgb(0xf6, 0xc9, 0xd2);

#[derive(Default)]
pub struct Trophies {
    pub on_collection: bool,
    /// The cell that the caption tells of: the last to have had the focus.
    cell: usize,
}

impl Trophies {
    pub fn show(&mut self, app: &mut App) -> Next {
        let (body, footer) = page(app, "trophies", 1200.0, 640.0);
        let tabs = [(false, "ui/trophy", "achievements"), (true, "ui/book", "collection")];
        for ((on_collection, sprite, id), left) in tabs.into_iter().zip([0.0, 292.0]) {
            let rect = within(footer, [left, 0.0, 270.0, footer.height()]);
            let is_open = on_collection == self.on_collection;
            if icon_button(app, rect, sprite, id, if is_open { Emphasis::Primary } else { Emphasis::Plain }) {
                *self = Self { on_collection, cell: 0 };
            }
            if is_open {
                widgets::pointer(&mut app.ui, rect.center_top(), -1.0);
            }
        }
        let leaving = back(app, footer.with_min_x(footer.max.x - 200.0));

        let content = app.content.clone();
        let (cells, strip) = body.split_top_bottom_at_y(body.max.y - 80.0);
        let strip = strip.with_min_y(strip.min.y + 12.0);
        let progress = app.profile.progress();
        if self.on_collection {
            let mut objects: Vec<_> = content.objects.iter().collect();
            objects.sort_by_key(|object| (object.nature == Nature::Hazard, object.nature as u8));
            let tile = |object: &&ObjectKind| {
                let colour = if object.nature == Nature::Hazard { HARMFUL } else { SKY };
                (app.art.object(&object.id, ""), (progress.times_met(&object.id) > 0).then_some(colour))
            };
            let tiles = objects.iter().map(tile).collect();
            self.show_tiles(app, cells, tiles);
            objects.get(self.cell).inspect(|object| tell_of_object(app, strip, object));
        } else {
            let tile = |it: &Achievement| {
                (achievement_icon(&app.art, &it.goal), progress.achievements.contains(&it.id).then_some(WON))
            };
            let tiles = content.achievements.iter().map(tile).collect();
            self.show_tiles(app, cells, tiles);
            content.achievements.get(self.cell).inspect(|achievement| tell_of_achievement(app, strip, achievement));
        }
        Next::back_if(leaving)
    }

    /// Each is an icon, with a colour once he has it.
    fn show_tiles(&mut self, app: &mut App, area: Rect, tiles: Vec<(String, Option<Color32>)>) {
        let count = tiles.len();
        let row_count = (count as f32 * area.height() / area.width()).sqrt().round().max(1.0) as usize;
        for (index, ((sprite, colour), rect)) in tiles.iter().zip(grid(area, count, row_count, GAP)).enumerate() {
            let response = card(app, rect, colour.unwrap_or(THEME.well));
            self.cell = if response.focused { index } else { self.cell };
            let side = rect.size().min_elem();
            let place = square(rect.center().x, rect.center().y, side * (0.8 + 0.1 * response.glow));
            app.picture().icon(sprite, place, if colour.is_some() { Color32::WHITE } else { SILHOUETTE });
            if colour.is_some() && !self.on_collection {
                app.icon("ui/medal", square(rect.max.x - 14.0, rect.max.y - 16.0, side * 0.36));
            }
        }
        let (tally, won) = (widgets::tally_plate(app, area), tiles.iter().filter(|(_, colour)| colour.is_some()));
        app.ui.canvas.text(tally, &format!("{} / {count}", won.count()), THEME.body(26.0));
    }
}

fn tell_of_achievement(app: &mut App, strip: Rect, achievement: &Achievement) {
    let (words, rest) = strip.split_left_right_at_x(strip.max.x - 400.0);
    let (name, about) =
        (app.words.name("achievement", &achievement.id), achievement_text(&app.words, &achievement.goal));
    caption(app, words, &name, &about);
    let (bar, reward) = rest.split_left_right_at_x(rest.max.x - 130.0);
    widgets::coins(app, reward, achievement.reward.into(), 24.0, PLUM);
    let progress = app.profile.progress();
    let (share, text) = match progress.towards(&app.content, &achievement.goal) {
        _ if progress.achievements.contains(&achievement.id) => (1.0, app.words.get("unlocked")),
        Some((done, needed)) => (done as f32 / needed.max(1) as f32, format!("{done} / {needed}")),
        None => (0.0, app.words.get("in-one-flight")),
    };
    widgets::bar(app, Rect::from_center_size(bar.center(), vec2(bar.width() - 20.0, 32.0)), share, &text);
}

fn tell_of_object(app: &mut App, strip: Rect, object: &ObjectKind) {
    let (left, right) = strip.split_left_right_at_x(strip.max.x - 220.0);
    let times = app.profile.progress().times_met(&object.id);
    if times == 0 {
        return caption(app, left, UNKNOWN, &app.words.get("not-met"));
    }
    caption(app, left, &app.words.name("object", &object.id), &widgets::about(&app.words, "object", &object.id));
    let (upper, lower) = right.split_top_bottom_at_fraction(0.5);
    app.ui.canvas.text(upper, &app.words.get(&format!("nature-{}", key(&object.nature))), THEME.body(20.0).right());
    let count = app.words.with("times-met", &[("count", times.into())]);
    app.ui.canvas.text(lower, &count, TextStyle::new(19.0, THEME.faint_text).right());
}
