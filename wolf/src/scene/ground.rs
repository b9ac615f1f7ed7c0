//! The rolling ground, with its props, signposts and blood.

use glam::{Affine2, Vec2, vec2};
use shared::ui::{Color32, TextStyle};
use shared::words::Words;
use wolf_rules::{CHUNK_WIDTH, Flight, PIXELS_PER_METRE, SEGMENT_WIDTH, Vector};

use super::backdrop::Backdrop;
use super::camera::View;
use crate::motion::{Joint, ramp, scatter};
use crate::render::{Picture, corners};
use crate::theme::PLUM;

const SEGMENTS_IN_A_TILE: i64 = 5;
/// World pixels on each side of a border over which two grounds blend.
const BLEND: f64 = 400.0;
/// There is at most one prop in this many world pixels.
const PROP_CELL: f64 = 230.0;
const SMALL_PROP_SHARE: f32 = 0.42;
const LARGE_PROP_SHARE: f32 = 0.2;
/// Props keep this far from the launcher and from whatever can be hit.
const CLEARING: f64 = 330.0;
/// No tree stands nearer, where it would hide the aim.
const LINE_OF_FIRE: f64 = 1000.0;
/// The tallest thing that stands on the ground.
const TALLEST: f32 = 600.0;
const SIGNPOST_METRES: f64 = 100.0;
const BURIED: [&str; 4] = ["buried/dinosaur", "buried/ammonite", "buried/chest", "buried/boulders"];
const BURIED_CELL: f64 = 1300.0;
const BURIED_DEPTH: f64 = 260.0;
const BLOOD: [&str; 4] = ["fx/blood-1", "fx/blood-2", "fx/blood-3", "fx/blood-4"];

/// The point of the surface at `x`.
pub fn surface(flight: &Flight, x: f64) -> Vector {
    Vector::new(x, flight.ground_height(x))
}

/// A pivot on the surface that leans with its slope.
pub fn footing(flight: &Flight, view: View, x: f64) -> Affine2 {
    let slope = (flight.ground_height(x + SEGMENT_WIDTH) - flight.ground_height(x - SEGMENT_WIDTH)) / SEGMENT_WIDTH;
    view.place(surface(flight, x)).turn(-(slope as f32 / 2.0).atan())
}

/// The biome that is shown at `x`. The land behind a house is not given away while the house stands.
pub fn shown_biome(flight: &Flight, x: f64) -> usize {
    let wall = flight.next_house().map(|next| flight.content().houses[next].x());
    // A replay of the path alone breaks no house, and flies past.
    let wall = wall.filter(|&wall| flight.wolf().position.x < wall);
    flight.biome_at(wall.map_or(x, |wall| x.min(wall - CHUNK_WIDTH)))
}

/// The numbers of the cells, `width` wide, that are in view.
fn cells(view: View, width: f64, margin: f64) -> std::ops::Range<i64> {
    let across = view.across(margin);
    (across.start / width).floor() as i64..(across.end / width).ceil() as i64
}

/// What stands behind the surface.
pub fn draw_props(picture: &mut Picture, view: View, flight: &Flight, backdrop: &Backdrop, words: &Words) {
    let standing: Vec<_> = flight.objects().filter(|object| object.grounded).collect();
    for cell in cells(view, PROP_CELL, f64::from(TALLEST)) {
        let roll = |salt| scatter(cell, flight.setup().seed.wrapping_add(salt));
        let foot = surface(flight, (cell as f64 + f64::from(roll(0)) * 0.6) * PROP_CELL);
        let first = match roll(1) {
            size if size < SMALL_PROP_SHARE => 1,
            size if size < SMALL_PROP_SHARE + LARGE_PROP_SHARE && foot.x > LINE_OF_FIRE => 4,
            _ => continue,
        };
        let crowds = |x: f64| (x - foot.x).abs() < CLEARING;
        if view.shows(foot, TALLEST) && !crowds(0.0) && !standing.iter().any(|object| crowds(object.position.x)) {
            // Neighbours are never the same.
            let variant = (cell + (scatter(cell.div_euclid(6), 2) * 2.0) as i64).rem_euclid(3);
            let biome = shown_biome(flight, foot.x);
            let sprite = picture.art.of_biome(&flight.content().biomes[biome].id, &format!("prop-{}", first + variant));
            picture.faded(
                &sprite,
                view.place(foot).shift(0.0, 6.0).grow(0.85 + 0.35 * roll(3)),
                backdrop.opacity(biome),
            );
        }
    }
    for post in cells(view, SIGNPOST_METRES * PIXELS_PER_METRE, f64::from(TALLEST)).filter(|&post| post > 0) {
        let metres = post as f64 * SIGNPOST_METRES;
        let foot = surface(flight, flight.launch_point().x + metres * PIXELS_PER_METRE);
        if view.shows(foot, TALLEST) {
            let size = 1.0 + 0.7 * view.wideness;
            let joint = view.place(foot).shift(0.0, 6.0).grow(size);
            picture.sprite("ui/signpost", joint);
            let (board, text) = (joint.shift(0.0, -150.0).translation, words.distance(metres));
            picture.label(board, view.scale * size * 2.0, vec2(96.0, 34.0), &text, TextStyle::new(19.0, PLUM));
        }
    }
}

pub fn draw(picture: &mut Picture, view: View, flight: &Flight, blood: bool) {
    let (art, biomes) = (picture.art, &flight.content().biomes);
    let mut turf = Vec::new();
    for segment in cells(view, SEGMENT_WIDTH, 0.0) {
        let ends = [segment, segment + 1].map(|end| end as f64 * SEGMENT_WIDTH);
        let [left, right] = ends.map(|x| view.to_screen(surface(flight, x)));
        let middle = ends[0] + SEGMENT_WIDTH / 2.0;
        let [before, after] = [-BLEND, BLEND].map(|aside| shown_biome(flight, middle + aside));
        let border = (middle / CHUNK_WIDTH).round() * CHUNK_WIDTH;
        let blend = ends.map(|x| ramp((x - border) as f32, -BLEND as f32, BLEND as f32));
        for (biome, opacity) in [(before, [1.0; 2]), (after, blend)].into_iter().take(1 + usize::from(before != after))
        {
            let Some(sprite) = art.sprite(&art.of_biome(&biomes[biome].id, "ground")) else { continue };
            let [top, bottom] = [0.0, 1.0].map(|share| Vec2::Y * sprite.place(Vec2::splat(share)).y * view.scale);
            let faded = |colour: Color32| [0, 1, 0, 1].map(|end| colour.gamma_multiply(opacity[end]));
            if left.y.min(right.y) + bottom.y < view.size.y {
                let floor = view.size.y.max(left.y.max(right.y) + bottom.y);
                let corners = [left + bottom, right + bottom, vec2(left.x, floor), vec2(right.x, floor)];
                picture.fill(corners, faded(art.palette(&biomes[biome].id).ground));
            }
            if left.y.min(right.y) + top.y < view.size.y {
                let place = segment.rem_euclid(SEGMENTS_IN_A_TILE);
                let shares =
                    corners([place, place + 1].map(|edge| edge as f32 / SEGMENTS_IN_A_TILE as f32), [0.0, 1.0]);
                turf.push((
                    sprite,
                    [left + top, right + top, left + bottom, right + bottom],
                    shares,
                    faded(Color32::WHITE),
                ));
            }
        }
    }
    // After all the flat fills, to make one draw call of each kind.
    for (sprite, corners, shares, tints) in turf {
        picture.patch(sprite, corners, shares, tints);
    }

    for cell in cells(view, BURIED_CELL, BURIED_CELL) {
        let roll = |salt| scatter(cell, flight.setup().seed ^ salt);
        let place =
            surface(flight, (cell as f64 + f64::from(roll(4)) * 0.5) * BURIED_CELL) - Vector::y() * BURIED_DEPTH;
        if view.shows(place, 300.0) {
            let joint = view.place(place).turn(roll(5) * 0.5 - 0.25).grow(0.9 + 0.3 * roll(6));
            picture.sprite(BURIED[(roll(7) * BURIED.len() as f32) as usize], joint);
        }
    }
    for splat in flight.chunks().flat_map(|chunk| &chunk.splats).filter(|_| blood) {
        let size = 1.0 + 0.6 * ramp(splat.speed as f32, 1700.0, 7000.0);
        let joint = footing(flight, view, splat.position.x).grow(size);
        picture.sprite(BLOOD[usize::from(splat.frame) % BLOOD.len()], joint);
    }
}
