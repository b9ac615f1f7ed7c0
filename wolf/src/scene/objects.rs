//! The things to hit, and the pigs' houses.

use glam::Affine2;
use shared::TICKS_PER_SECOND;

use wolf_rules::{Effect, Flight, Mount, Nature, Object, Vector, WolfState};

use super::Scene;
use super::camera::View;
use super::ground::{footing, surface};
use crate::motion::{Joint, ramp, scatter, settle, twang};
use crate::render::{Art, Picture};

/// How much larger things are drawn at the widest zoom, so that they still read.
const ENLARGEMENT: f32 = 0.1;
/// How long what he has hit stays near him, and the world pixels a second at which it falls behind.
const SECONDS_ALONG: f32 = 1.2;
const FALLING_BEHIND: f64 = 1700.0;
const POSES_PER_SECOND: f32 = 6.0;
pub const HOUSE_WIDTH: f64 = 500.0;
const BASE_HEIGHT: f64 = 500.0;
pub const STOREY_HEIGHT: f64 = 400.0;
/// A pig takes fright when the wolf is this near.
const FRIGHT_DISTANCE: f64 = 4000.0;

pub fn draw_objects(picture: &mut Picture, scene: &Scene, view: View) {
    let (flight, wolf) = (&scene.flight, scene.wolf());
    let tick = flight.tick() as f32 + scene.ticker.blend() - 1.0 + scene.since_end * TICKS_PER_SECOND as f32;
    for mut object in flight.chunks().flat_map(|chunk| &chunk.objects).copied() {
        let since_hit = object.triggered.map(|hit| (tick - hit as f32).max(0.0) / TICKS_PER_SECOND as f32);
        let kind = &flight.content().objects[object.kind];
        let rooted = object.grounded && kind.nature != Nature::Living && !picture.art.hit_effect(&kind.id).drives_on;
        if let Some(since) = since_hit.filter(|since| *since < SECONDS_ALONG && !rooted) {
            // It is swept along for a moment, or at speed its answer to the hit would never be seen.
            let furthest = object.radius + flight.pickup_reach() + FALLING_BEHIND * f64::from(since);
            object.position = wolf + (object.position - wolf).cap_magnitude(furthest);
        }
        if view.shows(object.position, object.radius as f32 * 4.0 + 400.0) {
            draw_object(picture, scene, view, &object, since_hit);
        }
    }
}

fn draw_object(picture: &mut Picture, scene: &Scene, view: View, object: &Object, since_hit: Option<f32>) {
    let (flight, seconds) = (&scene.flight, scene.seconds);
    let kind = &flight.content().objects[object.kind];
    let own_time = seconds + scatter(object.id as i64, 0) * 10.0;
    let joint = if object.grounded {
        let breath = 0.025 * (own_time * 4.0).sin();
        footing(flight, view, object.position.x).stretch(1.0 - breath, 1.0 + breath)
    } else if kind.trail > 1 {
        let spin = (seconds * 5.0 - (object.position.x % 1e4) as f32 * 0.004).cos();
        view.place(object.position).stretch(0.25 + 0.75 * spin.abs(), 1.0).grow(1.0 + 0.3 * view.wideness)
    } else {
        view.place(object.position).shift(0.0, 12.0 * (own_time * 2.6).sin()).turn(0.07 * (own_time * 1.9).sin())
    };
    let joint = joint.grow(1.0 + ENLARGEMENT * view.wideness);
    if kind.effects.iter().any(|effect| matches!(effect, Effect::Abduct { .. })) {
        let glow = since_hit.map_or(0.55 + 0.2 * (own_time * 7.0).sin(), |since| ramp(since, 0.6, 0.3));
        picture.faded(&format!("objects/{}-beam", kind.id), joint, glow);
    }
    let Some(since) = since_hit else {
        let pose = if (own_time * POSES_PER_SECOND) as u32 % 2 == 1 { "-2" } else { "" };
        return picture.sprite(&picture.art.object(&kind.id, pose), joint);
    };

    let sprite = picture.art.object(&kind.id, "-hit");
    let jolt = 0.3 * twang(since);
    let (joint, opacity) = match kind.nature {
        Nature::Pickup => {
            let pulled = view.to_screen(scene.wolf()) - joint.translation;
            let joint = Affine2::from_translation(pulled * settle(since * 4.0) * f32::from(kind.trail > 1)) * joint;
            (joint.grow(1.0 + jolt), ramp(since, 0.3, 0.15))
        }
        // The arrow carries it now.
        Nature::Living if flight.wolf().mount == Mount::Arrow => return,
        Nature::Living => {
            (joint.shift(since * 500.0, since * (since * 2600.0 - 1800.0)).turn(since * 9.0), ramp(since, 0.7, 0.5))
        }
        _ if picture.art.hit_effect(&kind.id).drives_on => {
            (joint.shift(settle(since) * 300.0, 0.0).turn(-jolt * 0.5), 1.0)
        }
        _ if object.grounded => (joint.stretch(1.0 + jolt, 1.0 - jolt), 1.0),
        Nature::Boost => {
            (joint.shift(0.0, -since * since * 500.0).stretch(1.0 + jolt, 1.0 - jolt), ramp(since, 1.2, 0.8))
        }
        Nature::Hazard => (joint.turn(jolt).shift(0.0, since * since * 700.0), ramp(since, 1.2, 0.8)),
    };
    picture.faded(&sprite, joint, opacity);
}

/// The name of part of a house, such as `base`. A mod's house with no art is of brick.
pub fn house_part(art: &Art, house: &str, part: &str) -> String {
    art.either(format!("houses/{house}-{part}"), &format!("houses/brick-{part}"))
}

/// The name of a house's icon.
pub fn house_icon(art: &Art, house: &str) -> String {
    art.either(format!("ui/house-{house}"), &house_part(art, house, "base"))
}

pub fn draw_houses(picture: &mut Picture, view: View, flight: &Flight, seconds: f32) {
    let houses = flight.content().houses.iter().enumerate().filter(|_| !flight.setup().bare);
    for (index, house) in houses.filter(|(_, house)| view.across(3.0 * HOUSE_WIDTH).contains(&house.x())) {
        let art = picture.art;
        let part = |part| house_part(art, &house.id, part);
        let mut foot = surface(flight, house.x() + HOUSE_WIDTH / 2.0);
        foot.y = foot.y.min(flight.ground_height(house.x())).min(flight.ground_height(house.x() + HOUSE_WIDTH));
        let broken = flight.next_house().is_none_or(|next| index < next);
        if broken {
            picture.sprite(&part("stump"), view.place(foot));
        } else {
            let storey_at = |y: f32| (view.to_world(view.size * y).y - foot.y - BASE_HEIGHT) / STOREY_HEIGHT;
            for storey in storey_at(1.0).max(0.0) as u32..storey_at(0.0).ceil() as u32 {
                let up = Vector::y() * (BASE_HEIGHT + f64::from(storey) * STOREY_HEIGHT);
                let variant = if storey % 4 == 2 { "-2" } else { "" };
                let sprite = art.either(format!("houses/{}-storey{variant}", house.id), &part("storey"));
                picture.sprite(&sprite, view.place(foot + up).stretch(1.0, 1.01));
            }
            picture.sprite(&part("base"), view.place(foot));
        }

        let stuck = flight.wolf().state == WolfState::Stuck;
        let scared = broken || (!stuck && house.x() - view.anchor < FRIGHT_DISTANCE);
        let hop = (seconds * if scared { 22.0 } else { 6.0 }).sin().abs() * if scared { 6.0 } else { 18.0 };
        let pig = footing(flight, view, house.x() + HOUSE_WIDTH * 1.3).shift(0.0, -hop);
        picture.sprite(&part(if scared { "pig-scared" } else { "pig" }), pig);
    }
}
