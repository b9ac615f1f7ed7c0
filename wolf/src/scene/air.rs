//! What shows of the air: streaks at speed, and the wind.

use glam::{Vec2, vec2};

use wolf_rules::Flight;

use super::camera::View;
use crate::motion::{Joint, at, ramp, scatter};
use crate::render::Picture;

const STREAKS: i64 = 16;
const GUSTS: i64 = 14;
/// Streaks start and are thickest at these speeds.
const STREAK_SPEEDS: [f32; 2] = [2500.0, 9000.0];
const STRONG_WIND: f32 = 9000.0;
/// Each lives for a moment and then starts again somewhere else.
const STREAKS_PER_SECOND: f32 = 3.2;
const GUSTS_PER_SECOND: f32 = 1.1;

/// Where on the screen one of a swarm is now, and how far through its life.
fn speck(view: View, index: i64, lives: f32) -> (Vec2, f32) {
    let life = lives + scatter(index, 1);
    let roll = |salt| scatter(index * 7919 + life as i64, salt);
    (vec2(roll(2), roll(3)) * view.size, life.fract())
}

/// `velocity` is the wolf's, in the screen's directions.
pub fn draw(picture: &mut Picture, view: View, flight: &Flight, velocity: Vec2, seconds: f32) {
    let rush = ramp(velocity.length(), STREAK_SPEEDS[0], STREAK_SPEEDS[1]);
    for index in 0..(STREAKS as f32 * rush).ceil() as i64 {
        let (place, age) = speck(view, index, seconds * STREAKS_PER_SECOND);
        let joint = at(place, 1.0).turn(velocity.to_angle()).shift((0.5 - age) * 700.0, 0.0);
        let opacity = 0.6 * (1.0 - (2.0 * age - 1.0).abs()) * (0.5 + rush / 2.0);
        picture.faded("fx/streak", joint.stretch(0.5 + rush * 0.8, 0.45), opacity);
    }

    for index in STREAKS..STREAKS + GUSTS {
        let (place, age) = speck(view, index, seconds * GUSTS_PER_SECOND);
        let wind = (flight.wind_at(view.to_world(place).y) as f32 / STRONG_WIND).clamp(0.0, 1.0);
        let opacity = ramp(wind, 0.0, 0.4) * (1.0 - (2.0 * age - 1.0).powi(2)) * 0.85;
        let joint = at(place + Vec2::X * (age - 0.5) * 900.0 * wind, 0.25 + 0.3 * wind).stretch(1.0 + wind * 0.6, 1.0);
        picture.faded("fx/wind", joint, opacity);
    }
}
