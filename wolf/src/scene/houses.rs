//! The houses, their cracks, and the owners who defend them.

use glam::vec2;
use wolf_rules::{Damage, Flight, House, PIXELS_PER_METRE, Vector, WolfState};

use super::camera::View;
use super::ground::{footing, surface};
use super::{Moment, Scene};
use crate::motion::{Joint, at, ramp, settle};
use crate::render::{Art, Picture};

pub const HOUSE_WIDTH: f64 = 500.0;
const BASE_HEIGHT: f64 = 500.0;
pub const STOREY_HEIGHT: f64 = 400.0;
/// From a crack's pivot up to where it starts.
const CRACK_HEIGHT: f32 = 196.0;
/// An owner takes fright when the wolf is this near.
const FRIGHT_DISTANCE: f64 = 4000.0;
/// Points: the height of a thrower, and of his balcony from the top of the screen.
const THROWER_HEIGHT: f32 = 150.0;
const BALCONY_LINE: f32 = 365.0;
/// World pixels of his approach over which the balcony slides in, and out again.
const BALCONY_SLIDE: f32 = 2000.0;

/// The name of part of a house, such as `base`. A mod's house with no art is of brick.
pub fn house_part(art: &Art, house: &str, part: &str) -> String {
    art.either(format!("houses/{house}-{part}"), &format!("houses/brick-{part}"))
}

/// The name of a house's icon.
pub fn house_icon(art: &Art, house: &str) -> String {
    art.either(format!("ui/house-{house}"), &house_part(art, house, "base"))
}

/// What has been done to a house, with this flight's hit.
pub fn damage(flight: &Flight, house: usize) -> Damage {
    let cracked = (flight.wolf().state == WolfState::Stuck).then(|| flight.summary().cracked);
    cracked.flatten().unwrap_or_else(|| flight.damage(house))
}

/// The px/s that he needs to break a house, now that this flight's hit has been counted.
pub fn speed_needed(flight: &Flight, house: usize) -> f64 {
    flight.speed_needed(house) * damage(flight, house).strength() / flight.damage(house).strength()
}

pub fn draw(picture: &mut Picture, scene: &Scene, view: View) {
    let flight = &scene.flight;
    let houses = flight.content().houses.iter().enumerate().filter(|_| flight.setup().has_houses());
    for (index, house) in houses.filter(|(_, house)| view.across(3.0 * HOUSE_WIDTH).contains(&house.x())) {
        let art = picture.art;
        let part = |part| house_part(art, &house.id, part);
        let mut foot = surface(flight, house.x() + HOUSE_WIDTH / 2.0);
        foot.y = foot.y.min(flight.ground_height(house.x())).min(flight.ground_height(house.x() + HOUSE_WIDTH));
        let broken = flight.next_house().is_none_or(|next| index < next);
        let stuck = flight.wolf().state == WolfState::Stuck;
        if broken {
            picture.sprite(&part("stump"), view.place(foot));
        } else {
            let crack = format!("houses/crack-{}", damage(flight, index).cracks());
            let storey_at = |y: f32| (view.to_world(view.size * y).y - foot.y - BASE_HEIGHT) / STOREY_HEIGHT;
            for storey in storey_at(1.0).max(0.0) as u32..storey_at(0.0).ceil() as u32 {
                let joint = view.place(foot + Vector::y() * (BASE_HEIGHT + f64::from(storey) * STOREY_HEIGHT));
                let variant = if storey % 4 == 2 { "-2" } else { "" };
                let sprite = art.either(format!("houses/{}-storey{variant}", house.id), &part("storey"));
                picture.sprite(&sprite, joint.stretch(1.0, 1.01));
                if storey % 2 == 1 {
                    picture.sprite(&crack, joint);
                }
            }
            picture.sprite(&part("base"), view.place(foot));
            picture.sprite(&crack, view.place(foot));
            if stuck {
                let blow = view.place(Vector::new(foot.x, scene.wolf().y)).stretch(1.0, 1.6).shift(0.0, CRACK_HEIGHT);
                picture.sprite("houses/crack-3", blow);
            }
        }

        let scared = broken || (!stuck && house.x() - view.anchor < FRIGHT_DISTANCE);
        let hop = (scene.seconds * if scared { 22.0 } else { 6.0 }).sin().abs() * if scared { 6.0 } else { 18.0 };
        let pig = footing(flight, view, house.x() + HOUSE_WIDTH * 1.3).shift(0.0, -hop);
        picture.sprite(&part(if scared { "pig-scared" } else { "pig" }), pig);
    }
    if let Some(next) = flight.next_house() {
        draw_thrower(picture, scene, view, &flight.content().houses[next]);
    }
}

/// The house is far out of sight while its owner throws, so his balcony leans in from the edge of the screen.
fn draw_thrower(picture: &mut Picture, scene: &Scene, view: View, house: &House) {
    let Some(defence) = &house.defence else { return };
    let in_range = scene.wolf().x - house.x() + defence.range_m * PIXELS_PER_METRE;
    let out_of_sight = house.x() - view.across(0.0).end;
    let shown = ramp(in_range as f32, -BALCONY_SLIDE, 0.0).min(ramp(out_of_sight as f32, 0.0, BALCONY_SLIDE));
    let shown = settle(shown * ramp(scene.since_end, 0.4, 0.0));
    if shown > 0.0 {
        let (sprite, since) = (house_part(picture.art, &house.id, "pig-throw"), scene.since(Moment::Throw));
        let balcony = at(vec2(view.size.x + 280.0 * (1.0 - shown), BALCONY_LINE), 0.62);
        let lunge = settle(since * 12.0) * ramp(since, 0.6, 0.2);
        let thrower = balcony.shift(-290.0 - 20.0 * lunge, 0.0).turn(0.05 * (scene.seconds * 9.0).sin() - 0.5 * lunge);
        // Long enough that he stands clear of the markers.
        picture.sprite("houses/balcony", balcony.stretch(1.5, 1.0));
        picture.sprite(&sprite, thrower.grow(THROWER_HEIGHT / 0.62 / picture.art.extent(&sprite)));
    }
}
