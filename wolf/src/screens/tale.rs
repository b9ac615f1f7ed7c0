//! The tale so far, as a page of comic panels, and the way to begin it again.

use shared::ui::{Color32, Emphasis, Rect, TextStyle, Vec2, vec2};
use wolf_rules::House;

use super::comic::INTRO;
use super::widgets::{self, SILHOUETTE, SKY, UNKNOWN, back, button, caption, card, grid, page, side_by_side};
use super::{Ending, Next, Retell, Screen};
use crate::app::App;
use crate::scene::house_icon;
use crate::theme::{THEME, square, within};

const GAP: f32 = 14.0;
const PANEL: Vec2 = vec2(4.0, 3.0);
const NIGHT: Color32 = Color32::from_rgb(0x33, 0x2c, 0x6b);

pub fn show(app: &mut App) -> Next {
    let (body, footer) = page(app, "tale", 1200.0, 640.0);
    let (content, progress) = (app.content.clone(), app.profile.progress());
    let (can_retell, fewest) = (progress.can_begin_again(&content), progress.fewest_flights);
    let figures = [("telling", progress.telling().into()), ("flights", progress.flights_this_telling().into())];
    let record = match fewest {
        Some(flights) => app.words.with("tale-fewest", &[("flights", flights.into())]),
        None => app.words.get("tale-unfinished"),
    };
    let (status, buttons) = footer.split_left_right_at_x(footer.max.x - 480.0);
    caption(app, status.with_max_x(status.max.x - 20.0), &app.words.with("tale-so-far", &figures), &record);
    let [leave, again] = side_by_side(buttons);
    let leaving = back(app, leave);
    let retelling = button(app, again, "begin-again", if can_retell { Emphasis::Primary } else { Emphasis::Disabled });
    let mut next = if retelling { Next::Open(Screen::Retell(Retell::default())) } else { Next::back_if(leaving) };

    let (cells, strip) = body.split_top_bottom_at_y(body.max.y - 112.0);
    app.ui.canvas.fill(strip.with_min_y(strip.min.y + 14.0), THEME.corner, THEME.well);
    let strip = within(strip, [18.0, 18.0, strip.width() - 36.0, 88.0]);
    let count = INTRO.len() + content.houses.len() + 1;
    let cells = grid(cells.translate(vec2(0.0, -4.0)), count, if count > 12 { 3 } else { 2 }, GAP);
    let mut places = cells.map(|cell| Rect::from_center_size(cell.center(), PANEL * (cell.size() / PANEL).min_elem()));
    let mut told = (String::new(), app.words.get("tale-hint"));
    for (id, rect) in INTRO.into_iter().zip(&mut places) {
        if card(app, rect, THEME.well).focused {
            told = (app.words.get(&format!("comic-{id}")), app.words.get("tale-intro"));
        }
        app.icon(&format!("comics/{id}"), rect.expand(3.0));
    }
    let mut is_reached = true;
    for ((index, house), rect) in content.houses.iter().enumerate().zip(&mut places) {
        let has_fallen = app.profile.progress().damage(house).has_fallen();
        let response = card(app, rect, if is_reached { SKY } else { THEME.well });
        draw_house(app, rect, house, is_reached);
        if response.focused {
            told = tell_of_house(app, house, is_reached);
        }
        if response.pressed && house.ending && has_fallen {
            next = Next::Open(Ending::enter(app, index, None));
        }
        is_reached = app.profile.progress().houses.contains(&house.id);
    }
    for rect in places {
        if card(app, rect, NIGHT).focused {
            let (name, about) = (app.words.get("comic-moon"), app.words.get("comic-ending"));
            told = if fewest.is_some() { (name, about) } else { (UNKNOWN.to_owned(), app.words.get("tale-unreached")) };
        }
        match fewest {
            Some(_) => app.icon("comics/moon", rect.expand(3.0)),
            None => app.icon("sky/moon", rect.shrink(12.0)),
        }
    }
    if told.0.is_empty() {
        app.ui.canvas.text(strip, &told.1, TextStyle::new(19.0, THEME.faint_text).wrapped());
    } else {
        caption(app, strip, &told.0, &told.1);
    }
    next
}

/// Its panel once it has fallen; until then the house, how far off it stands, and its strength.
fn draw_house(app: &mut App, rect: Rect, house: &House, is_reached: bool) {
    let (damage, panel) = (app.profile.progress().damage(house), format!("comics/{}", house.id));
    if damage.has_fallen() && app.art.sprite(&panel).is_some() {
        return app.icon(&panel, rect.expand(3.0));
    }
    let (picture, label) = rect.shrink(8.0).split_top_bottom_at_fraction(0.62);
    let sprite = house_icon(&app.art, &house.id);
    app.picture().icon(&sprite, picture, if is_reached { Color32::WHITE } else { SILHOUETTE });
    let (upper, lower) = label.split_top_bottom_at_fraction(0.55);
    app.ui.canvas.text(upper, &app.words.distance(house.distance_m), THEME.body(20.0));
    if damage.has_fallen() {
        app.icon("ui/tick", square(rect.max.x - 24.0, rect.min.y + 24.0, 36.0));
    } else if is_reached {
        widgets::strength(app, lower.shrink2(vec2(16.0, 0.0)), damage.strength());
    }
}

fn tell_of_house(app: &App, house: &House, is_reached: bool) -> (String, String) {
    let words = &app.words;
    if !is_reached {
        return (UNKNOWN.to_owned(), words.get("tale-unreached"));
    }
    let land =
        house.biome.iter().map(|id| format!("{}: {} ", words.name("biome", id), widgets::about(words, "biome", id)));
    let about = land.chain([widgets::about(words, "house", &house.id)]).collect();
    let caption =
        words.find(&format!("comic-{}", house.id)).filter(|_| app.profile.progress().damage(house).has_fallen());
    (caption.unwrap_or_else(|| words.name("house", &house.id)), about)
}
