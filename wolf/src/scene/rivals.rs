//! What there is to beat: the flag at the record, and the ghost of the best flight.

use glam::{Affine2, Vec2, vec2};
use shared::ui::Color32;
use shared::words::Words;
use wolf_rules::{Flight, PIXELS_PER_METRE, Track, TrackPoint, Vector};

use super::camera::View;
use super::ground::surface;
use super::puppet::Puppet;
use crate::motion::{Joint, at};
use crate::render::Picture;
use crate::theme::{self, CREAM, GOLD};

const CLOTH: Vec2 = vec2(260.0, 150.0);
const POLE_TO_CLOTH: Vec2 = vec2(6.0, -410.0);
/// The writing is made for a flag of this scale, the one in the HUD.
const FLAG_SCALE: f32 = 0.85;
/// A whole number of the pole's stripes, which repeats to make it longer.
const SHAFT: [f32; 2] = [-360.0, -72.0];
const DASH_PITCH: f64 = 260.0;
const GHOST_TINT: Color32 = Color32::from_rgba_premultiplied(110, 135, 150, 125);

/// The distance to beat. At 0 there is no flag.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub metres: f64,
    /// None where it is the player's own.
    pub holder: Option<String>,
}

impl Record {
    pub fn own(metres: f64) -> Self {
        Self { metres, holder: None }
    }
}

pub struct Ghost {
    pub track: Track,
    /// Whose it is. A flight over other ground has none, and shows only as a trail.
    pub name: Option<String>,
}

/// Draws the record flag's cloth, for a pole that stands at `foot`. A mirrored `foot` flies it to the left.
fn draw_cloth(picture: &mut Picture, foot: Affine2, record: &Record, words: &Words) {
    let cloth = foot.shift(POLE_TO_CLOTH.x, POLE_TO_CLOTH.y);
    picture.cloth("flag-cloth", cloth);
    let scale = foot.matrix2.y_axis.y / FLAG_SCALE;
    let room = vec2(CLOTH.x * 0.76, 60.0) * FLAG_SCALE;
    let heading = record.holder.clone().unwrap_or_else(|| words.get("record"));
    for (text, down, size, colour) in [(heading, 0.29, 19.0, GOLD), (words.distance(record.metres), 0.6, 32.0, CREAM)] {
        let centre = cloth.transform_point2(CLOTH * vec2(0.46, down));
        picture.label(centre, scale, room, &text, theme::headline(size, colour));
    }
}

/// The flag in the foreground, with the top of its cloth at `top` and a pole that runs off the bottom of the screen.
/// It flies toward `side`: 1 for the right, -1 for the left.
pub fn draw_held_flag(picture: &mut Picture, top: Vec2, side: f32, record: &Record, words: &Words) {
    let foot = at(top, FLAG_SCALE).stretch(side, 1.0).shift(0.0, -POLE_TO_CLOTH.y);
    draw_cloth(picture, foot, record, words);
    let lengths = (picture.canvas.screen().max.y / FLAG_SCALE / (SHAFT[1] - SHAFT[0])).ceil() as u32;
    for length in 0..=lengths {
        let down = [if length == 0 { f32::MIN } else { SHAFT[0] }, SHAFT[1]];
        picture.slice("flag-pole", foot.shift(0.0, length as f32 * (SHAFT[1] - SHAFT[0])), down);
    }
}

/// The flag in the world, and a line of dashes above it for a wolf who passes overhead.
pub fn draw_record(picture: &mut Picture, view: View, flight: &Flight, record: &Record, words: &Words) {
    let foot = surface(flight, flight.launch_point().x + record.metres * PIXELS_PER_METRE);
    if record.metres <= 0.0 || !view.across(600.0).contains(&foot.x) {
        return;
    }
    let size = 1.0 + 0.9 * view.wideness;
    let lowest = view.to_world(view.size).y.max(foot.y + 500.0 * f64::from(size));
    for dash in (lowest / DASH_PITCH) as i64..=(view.to_world(Vec2::ZERO).y / DASH_PITCH) as i64 + 1 {
        let joint = view.place(Vector::new(foot.x, dash as f64 * DASH_PITCH + DASH_PITCH / 2.0));
        picture.tinted("fx/confetti", joint.turn(std::f32::consts::FRAC_PI_2).stretch(4.5, 1.3), GOLD);
    }
    draw_cloth(picture, view.place(foot).grow(size), record, words);
    picture.sprite("flag-pole", view.place(foot).grow(size));
}

impl Ghost {
    /// `ticks` count from the launch. The ghost borrows the player's puppet, at this `size`.
    pub fn draw(&self, picture: &mut Picture, view: View, ticks: f64, puppet: &Puppet, size: f32) {
        for pair in self.track.points.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(TrackPoint::position);
            let length = (to - from).norm();
            if length > 20.0 && view.shows(from, length as f32) {
                let [from, to] = [from, to].map(|end| view.to_screen(end));
                let dash = at(from.midpoint(to), 1.0).turn((to - from).to_angle());
                let dash = dash.stretch(from.distance(to) * 0.8 / picture.art.extent("fx/streak"), 0.55);
                picture.tinted("fx/streak", dash, GHOST_TINT);
            }
        }
        let Some((name, now)) = self.name.as_ref().zip(self.track.at(ticks)).filter(|_| ticks > 0.0) else { return };
        let spot = view.to_screen(now.position());
        let in_view = view.shows(now.position(), 0.0);
        let held = if in_view { spot } else { spot.clamp(vec2(100.0, 200.0), view.size - vec2(130.0, 110.0)) };
        if in_view {
            puppet.draw_parts(picture, view.place(now.position()).grow(size).turn(-now.angle), GHOST_TINT);
        } else {
            picture.tinted("ui/marker", at(held, 0.62).turn((spot - held).to_angle()), GHOST_TINT);
            picture.tinted("ui/face-smug", at(held, 0.42), GHOST_TINT);
        }
        picture.canvas.opacity = 0.8;
        picture.label(held - Vec2::Y * 50.0, 1.0, vec2(190.0, 24.0), name, theme::headline(15.0, CREAM));
        picture.canvas.opacity = 1.0;
    }
}
