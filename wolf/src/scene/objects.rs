//! The things to hit.

use glam::Affine2;
use shared::TICKS_PER_SECOND;

use wolf_rules::{Effect, Mount, Nature, Object};

use super::Scene;
use super::camera::View;
use super::ground::footing;
use crate::motion::{Joint, ramp, scatter, settle, twang};
use crate::render::Picture;
use crate::theme::GOLD;

/// How much larger things are drawn at the widest zoom, so that they still read.
const ENLARGEMENT: f32 = 0.1;
/// How long what he has hit stays near him, and the world pixels a second at which it falls behind.
const SECONDS_ALONG: f32 = 1.2;
const FALLING_BEHIND: f64 = 1700.0;
const POSES_PER_SECOND: f32 = 6.0;
/// World pixels that a ride's token hovers above its place.
const TOKEN_HOVER: f32 = 70.0;

/// Draws those that `wanted` picks.
pub fn draw(picture: &mut Picture, scene: &Scene, view: View, wanted: impl Fn(&Object) -> bool) {
    let (flight, wolf, since_tick) = (&scene.flight, scene.wolf(), scene.ticker.blend() - 1.0);
    let tick = flight.tick() as f32 + since_tick + scene.since_end * TICKS_PER_SECOND as f32;
    // What was smashed flies off as debris.
    let whole = |object: &&Object| object.triggered.is_none_or(|tick| !scene.smashed.contains(&(tick, object.kind)));
    for mut object in flight.objects().filter(|object| wanted(object)).filter(whole).copied() {
        object.position += object.velocity * f64::from(since_tick / TICKS_PER_SECOND as f32);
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
    let joint = if kind.ride.is_some() {
        let hover = view.place(object.position).shift(0.0, 14.0 * (own_time * 4.0).sin() - TOKEN_HOVER);
        let glow = since_hit.map_or(0.9, |since| ramp(since, 0.3, 0.0));
        picture.tinted("fx/glow", hover.grow(4.2 + 0.4 * (own_time * 7.0).sin()), GOLD.gamma_multiply(glow));
        hover.turn(0.1 * (own_time * 3.0).sin())
    } else if object.velocity.x != 0.0 {
        view.place(object.position).turn(0.35 * (own_time * 14.0).sin()).grow(1.0 + 0.25 * view.wideness)
    } else if object.grounded {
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
        _ if kind.ride.is_some() => (joint.grow(1.0 + since * 3.0), ramp(since, 0.3, 0.05)),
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
