//! The figures in the top corners: distance, speed and coins; ammunition, the dive and his gear's tricks.

use shared::ui::{Color32, Rect, TextStyle, pos2, vec2};
use wolf_rules::Slot;

use super::{COLUMN_WIDTH, MARGIN, dial, speed_text};
use crate::app::App;
use crate::motion::{ramp, twang};
use crate::scene::{Moment, Scene};
use crate::theme::{self, CREAM, DANGER, GOLD, SMOKED, square};

const SPENT: Color32 = Color32::from_rgba_premultiplied(30, 24, 34, 110);
const DIVE_RADIUS: f32 = 33.0;
const TRICK_RADIUS: f32 = 22.0;
/// More rounds than fit at full pitch are drawn closer together.
const WIDEST_BELT: f32 = 150.0;
const ROUND_PITCH: f32 = 22.0;

pub fn draw_figures(app: &mut App, scene: &Scene) {
    let distance = app.words.distance(scene.flight.distance_m());
    let style = theme::headline(46.0, if scene.is_past_record() { GOLD } else { CREAM }).left();
    app.ui.canvas.text_at(pos2(MARGIN + 2.0, 42.0), &distance, style);

    let speed = speed_text(app, scene.flight.speed());
    let coins = app.words.number(scene.flight.coins().into());
    let plate = Rect::from_min_size(pos2(MARGIN, 78.0), vec2(COLUMN_WIDTH, 34.0));
    let (canvas, since) = (&mut app.ui.canvas, scene.since(Moment::Coins));
    canvas.fill(plate, 17.0, SMOKED);
    canvas.text(theme::within(plate, [14.0, 0.0, 96.0, 34.0]), &speed, TextStyle::new(20.0, CREAM).left());
    canvas.text(theme::within(plate, [148.0, 0.0, 68.0, 34.0]), &coins, TextStyle::new(20.0, GOLD).left());
    // It fills as the flight comes to be paid in full.
    let share = scene.flight.pay_share() as f32;
    if share > 0.0 && share < 1.0 {
        canvas.fill(theme::within(plate, [148.0, 28.0, 58.0, 3.0]), 1.5, CREAM.gamma_multiply(0.3));
        canvas.fill(theme::within(plate, [148.0, 28.0, 58.0 * share, 3.0]), 1.5, GOLD);
    }
    canvas.opacity = ramp(since, 1.0, 0.7);
    let gain = format!("+{}", app.words.number(scene.coins_in_a_row.into()));
    canvas.text_at(plate.right_center() + vec2(8.0, 0.0), &gain, theme::headline(24.0, GOLD).left());
    canvas.opacity = 1.0;
    let coin = square(plate.min.x + 128.0, plate.center().y, 26.0 + 10.0 * twang(since));
    app.icon("ui/coin", coin);
}

pub fn draw_moves(app: &mut App, scene: &Scene) {
    let flight = &scene.flight;
    let usable = |ready: bool| if ready { Color32::WHITE } else { SPENT };
    let charged = |app: &mut App, icon: &str, x: f32, radius: f32, charge: f64| {
        let charge = if flight.is_worn_out() { 0.0 } else { charge as f32 };
        dial(app, pos2(x, MARGIN + DIVE_RADIUS), radius, charge, if charge < 1.0 { CREAM } else { GOLD });
        app.picture().icon(icon, square(x, MARGIN + DIVE_RADIUS, radius * 1.35), usable(charge >= 1.0));
        x - radius - 12.0
    };
    // They are laid out from the right.
    let mut right = app.ui.screen().max.x - MARGIN;
    let dive = if flight.is_dizzy() { "ui/face-dazed" } else { "ui/dive" };
    right = charged(app, dive, right - DIVE_RADIUS, DIVE_RADIUS, flight.dive_charge());
    if flight.max_ammo() > 0 {
        let (pitch, line) = (ROUND_PITCH.min(WIDEST_BELT / flight.max_ammo() as f32), MARGIN + DIVE_RADIUS);
        let left = right - 48.0 - pitch * (flight.max_ammo() as f32 - 1.0);
        let belt = Rect::from_x_y_ranges(left..=right, line - 27.0..=line + 27.0);
        app.ui.canvas.fill(belt, 20.0, SMOKED);
        // The red drains away as the gun cools.
        let heat = flight.gun_heat() as f32;
        app.ui.canvas.fill(
            belt.with_min_x(right - belt.width() * heat),
            20.0,
            DANGER.gamma_multiply(ramp(heat, 0.0, 0.3)),
        );
        for round in 0..flight.max_ammo() {
            let place = square(right - 24.0 - pitch * round as f32, line, 40.0);
            app.picture().icon("ui/bullet", place, usable(round < flight.ammo()));
        }
        if flight.wolf().paralysis > 0 {
            let size = 66.0 + 6.0 * (scene.seconds() * 40.0).sin();
            app.icon("ui/paralysed", square(belt.center().x, line, size));
        }
        right = left - 10.0;
    }
    for (item, charge) in Slot::ALL.into_iter().filter_map(|slot| flight.gear(slot).zip(flight.trick_charge(slot))) {
        let icon = app.art.either(format!("ui/gear-{}", item.id), "ui/wardrobe");
        right = charged(app, &icon, right - TRICK_RADIUS, TRICK_RADIUS, charge);
    }
}
