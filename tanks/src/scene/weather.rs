//! What falls and blows. It has no state: each speck's place follows from its number and the time, in a box that
//! repeats round the camera.

use tanks_rules::{Arena, Vec2, Vec3, Weather, flat, lift, smoothstep};

use super::Snapshot;
use super::marks::{on_ground, ring};
use crate::landscape::air::Air;
use crate::models::Paint;
use crate::models::mesh::scatter;
use crate::models::paint::WHITE;
use crate::render::frame::{CLEAR, DrawList, Sprite, blended};

/// The box, which lies before the camera.
const BOX: Vec3 = Vec3::new(36.0, 18.0, 36.0);
/// Nothing nearer is drawn: it would be a blot on the picture.
const NEAREST: f32 = 2.5;
const SPLASH_SECONDS: f32 = 0.4;

pub fn draw(list: &mut DrawList, snapshot: &Snapshot) {
    let arena = snapshot.battle.arena();
    let air = Air::of(&arena.look);
    // What is near the camera catches the lamps.
    let white = air.daylight().mix(WHITE, 0.45);
    // The sight magnifies, and so needs fewer.
    let plenty = [1.0, 1.6, 3.0][list.view.quality as usize] * if snapshot.in_sight { 0.2 } else { 1.0 };
    let count = |at_low: f32| (at_low * plenty) as u32;
    match arena.look.weather {
        Weather::Clear => {}
        Weather::Snow => draw_flakes(list, count(560.0), white),
        Weather::Rain => {
            let paint = Paint::hex(0xd0e0f8).lit_by(white);
            draw_streaks(list, count(650.0), Vec3::new(3.5, -24.0, 1.5), paint);
            draw_splashes(list, arena, count(14.0), paint);
        }
        Weather::Fog => draw_banks(list, arena, count(7.0), Vec2::new(0.8, 0.3), air.horizon),
        Weather::Sandstorm => {
            draw_streaks(list, count(520.0), Vec3::new(26.0, -1.5, 10.0), air.horizon.mix(white, 0.45));
            draw_banks(list, arena, count(9.0), Vec2::new(15.0, 6.0), air.horizon.shade(1.06));
        }
    }
}

fn random(speck: u32) -> Vec3 {
    Vec3::from_fn(|axis, _| scatter(3 * speck + axis as u32))
}

/// The one of a point's repeats that is in the box of this size round `middle`, and its opacity, which is 0 at the sides.
fn wrapped(point: Vec3, middle: Vec3, size: Vec3) -> (Vec3, f32) {
    let share = (point - middle).component_div(&size).map(|share| share - share.round());
    (middle + share.component_mul(&size), smoothstep(0.5, 0.4, share.abs().max()))
}

/// Those in view, each with its opacity. They keep their velocity to within a fifth.
fn specks(list: &DrawList, count: u32, velocity: Vec3) -> Vec<(Vec3, f32)> {
    let view = &list.view;
    let middle = view.eye + view.forward * (0.42 * BOX.x);
    let speck = |speck: u32| {
        let start = random(speck).component_mul(&BOX);
        let (place, opacity) = wrapped(start + velocity * list.seconds * (1.0 + 0.2 * scatter(!speck)), middle, BOX);
        (place, opacity * smoothstep(NEAREST, 2.0 * NEAREST, (place - view.eye).norm()))
    };
    (0..count).map(speck).filter(|&(place, opacity)| opacity > 0.1 && view.sees(place, 0.5)).collect()
}

fn draw_flakes(list: &mut DrawList, count: u32, paint: Paint) {
    let view = list.view;
    for (place, opacity) in specks(list, count, Vec3::new(0.9, -1.9, 0.4)) {
        let centre =
            place + lift(Vec2::new((place.y * 1.1 + place.z).sin(), (place.y * 0.8 + place.x).cos()) * 0.3, 0.0);
        let radius = 0.055_f32.min(5.0 * (centre - view.eye).norm() * view.pixel_angle());
        let (right, up, tint) = (view.right * radius, view.up * radius, blended(paint, 0.9 * opacity));
        list.strip((&[centre - right, centre + up], tint), (&[centre - up, centre + right], tint));
    }
}

fn draw_streaks(list: &mut DrawList, count: u32, velocity: Vec3, paint: Paint) {
    let view = list.view;
    for (head, opacity) in specks(list, count, velocity) {
        let pixel = (head - view.eye).norm() * view.pixel_angle();
        let across = velocity.cross(&(head - view.eye)).try_normalize(1e-6).unwrap_or(view.right) * pixel;
        let tint = blended(paint, 0.55 * opacity);
        list.triangle([(head - across, tint), (head + across, tint), (head - velocity * 0.06, CLEAR)]);
    }
}

fn draw_splashes(list: &mut DrawList, arena: &Arena, count: u32, paint: Paint) {
    let middle = list.view.eye + list.view.forward * 14.0;
    for splash in 0..count {
        let turns = list.seconds / SPLASH_SECONDS + scatter(splash) + 1.0;
        let start = random(splash + count * (turns as u32 % 1000)) * 100.0;
        let (place, _) = wrapped(start, middle, Vec3::repeat(18.0));
        let (foot, age) = (lift(flat(place), arena.floor(lift(flat(place), list.street_level))), turns.fract());
        ring(list, arena, foot, [(0.3 * age, CLEAR), (0.06 + 0.3 * age, blended(paint, 0.6 * (1.0 - age)))]);
    }
}

/// Low clouds that drift with the wind. Like all smoke, they thin before an enemy.
fn draw_banks(list: &mut DrawList, arena: &Arena, count: u32, wind: Vec2, paint: Paint) {
    let middle = lift(flat(list.view.eye + list.view.forward * 60.0), 0.0);
    for bank in 0..count {
        let start = lift(flat(random(bank)) * 100.0 + wind * list.seconds, 0.0);
        let (place, opacity) = wrapped(start, middle, Vec3::repeat(80.0));
        let centre = on_ground(arena, lift(flat(place), list.street_level), Vec2::zeros()) + Vec3::y() * 1.5;
        let noise = random(bank).xy() + Vec2::x() * list.seconds * 0.01 * wind.norm();
        list.sprite(Sprite { stature: 0.45, ..Sprite::smoke(centre, 9.0, paint.glowing(), 0.3 * opacity, noise) });
    }
}
