//! The lobby's cards, one for each seat: who has it, and what they drive.

use shared::ui::{Color32, Font, Rect, Stroke, TextStyle, columns, vec2};
use tanks_rules::{Gadget, Mode, Seat, Setup};

use crate::app::App;
use crate::hud::party::name;
use crate::hud::{band, icons};
use crate::scene::party::seat_paint;
use crate::screens::scores;
use crate::theme::{CREAM, FAINT, THEME, colour_of};

const HEAD_HEIGHT: f32 = 48.0;

/// Paints the card of a seat in `setup`, with `note` beside the name. Gives the room that is left under them.
pub fn card(app: &mut App, place: Rect, setup: &Setup, index: usize, (note, ink): (&str, Color32)) -> Rect {
    let (canvas, team) = (&mut app.ui.canvas, setup.teams().get(index).copied());
    let colour = team.map_or(THEME.button, |team| colour_of(seat_paint(setup.mode, index, team)));
    let is_taken = index < setup.people();
    let line = Stroke::new(2.0, if is_taken { colour } else { THEME.button });
    THEME.plate(canvas, place, if is_taken { THEME.button.lerp_to_gamma(THEME.panel, 0.6) } else { THEME.well }, line);
    let inside = place.shrink2(vec2(14.0, 4.0));
    let (left, right) = band(inside, 0.0, HEAD_HEIGHT).split_left_right_at_fraction(0.6);
    icons::tank(canvas, left.left_center() + vec2(20.0, 0.0), 18.0, colour);
    let label = if team.is_some() { name(&app.words, setup, index) } else { app.words.get("free-seat") };
    canvas.text(
        left.with_min_x(left.min.x + 52.0),
        &label,
        TextStyle::new(22.0, if is_taken { CREAM } else { FAINT }).left(),
    );
    canvas.text(right, note, TextStyle::new(17.0, ink).right());
    band(inside, HEAD_HEIGHT, 40.0)
}

pub fn remark(app: &mut App, place: Rect, text: &str) {
    let style = TextStyle::new(18.0, FAINT.lerp_to_gamma(CREAM, 0.5)).font(Font::Regular).left();
    app.ui.canvas.text(place.with_min_x(place.min.x + 52.0), text, style);
}

/// Lets a seat's player choose among what this computer has unlocked, and a team where there are teams.
pub fn choose(app: &mut App, place: Rect, setup: &Setup, index: usize, mut seat: Seat) -> Seat {
    let has_teams = setup.is_versus() && setup.mode == Mode::Flag;
    let places: Vec<_> = columns(place, 2 + usize::from(has_teams), 6.0).collect();
    let (content, words, stars) = (&app.content, &app.words, app.store.get().records.stars());
    let is_unlocked = |needed| app.practice || needed <= stars;

    let models = content.player_models();
    let tanks: Vec<_> = models.iter().filter(|model| is_unlocked(model.stars())).map(|model| &model.id).collect();
    scores::choose(&mut app.ui, words, places[0], ["", "model"], &tanks, &mut seat.tank);

    let mut gadgets = Gadget::ALL.to_vec();
    gadgets.retain(|&gadget| gadget == seat.gadget || is_unlocked(content.gadget_stars(gadget)));
    let (name, at) = (words.name("gadget", seat.gadget.id()), gadgets.iter().position(|&gadget| gadget == seat.gadget));
    if let Some(chosen) = app.ui.choice(places[1], "", &name, at.unwrap_or(0), gadgets.len()) {
        seat.gadget = gadgets[chosen];
    }
    if has_teams {
        let team = setup.teams()[index].0;
        seat.team = app.ui.choice(places[2], "", &words.get(&format!("team-{team}")), team, 2).or(seat.team);
    }
    seat
}
