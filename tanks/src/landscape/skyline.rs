//! The far towers of a city, in place of hills.

use std::f32::consts::TAU;

use tanks_rules::{Rng, Vec3, facing, lift};

use super::air::Air;
use super::noise;
use super::sky::unlit;
use crate::models::mesh::v;
use crate::models::paint::DANGER;
use crate::models::{Mesh, Paint, neon};
use crate::render::frame::FlatVertex;

/// Each ring's distance, how many towers it has, and how clearly it shows through the haze.
const RINGS: [(f32, u8, f32); 2] = [(640.0, 34, 0.8), (860.0, 52, 0.4)];
const STOREY: f32 = 9.0;
const BAY: f32 = 8.0;
const FOOT: f32 = -20.0;
const WINDOW: Paint = Paint::hex(0xffd890);

pub fn skyline(air: &Air) -> Vec<FlatVertex> {
    let (mut mesh, mut rng) = (Mesh::default(), Rng::new(11));
    for (distance, count, clearness) in RINGS {
        for index in 0..count {
            let bearing = (f32::from(index) + rng.spread(0.3)) / f32::from(count) * TAU;
            let height = distance * (0.15 + 0.05 * noise(facing(bearing) * 2.5) + rng.spread(0.055));
            let place = lift(facing(bearing) * (distance + rng.spread(50.0)), 0.0);
            let clearness = clearness * (1.0 - 0.6 * air.overcast);
            mesh.at(place, Vec3::y() * (bearing + TAU / 2.0), |mesh| tower(mesh, &mut rng, air, height, clearness));
        }
    }
    unlit(&mesh)
}

/// Flat, and facing +z. What is nearest comes first.
fn tower(mesh: &mut Mesh, rng: &mut Rng, air: &Air, height: f32, clearness: f32) {
    let seen = |paint: Paint| air.horizon.mix(paint, clearness);
    let wall = seen(air.sky_top.mix(air.horizon, 0.3).shade(rng.between(0.8, 1.1)));
    let (bays, lit) = (3 + rng.below(4), rng.between(0.15, 0.45));
    let half_width = bays as f32 * BAY / 2.0 + 3.0;
    let window = if air.darkness > 0.0 { seen(WINDOW.mix(neon::ICE, rng.between(-0.8, 0.8))) } else { wall.shade(1.1) };
    for (storey, bay) in (3..(height / STOREY) as u32).flat_map(|storey| (0..bays).map(move |bay| (storey, bay))) {
        if rng.chance(lit) {
            let centre = v((bay as f32 + 0.5) * BAY + 3.0 - half_width, storey as f32 * STOREY, 3.0);
            mesh.panel(centre, Vec3::x() * 2.3, Vec3::y() * 1.7, wall.mix(window, rng.between(0.45, 1.0)));
        }
    }
    let mut slab = |half_width: f32, [low, high]: [f32; 2], paint: Paint| {
        mesh.panel(v(0.0, low.midpoint(high), 0.0), Vec3::x() * half_width, Vec3::y() * (high - low) / 2.0, paint);
    };
    slab(half_width, [FOOT, height], wall);
    let (crown, lights) = (height + rng.between(8.0, 20.0), air.darkness > 0.0);
    if rng.chance(0.6) {
        let glow = if lights && rng.chance(0.5) { seen(neon::colour(rng.below(100))) } else { wall };
        slab(half_width * 0.6, [height, crown - 3.0], wall);
        slab(half_width * 0.6, [crown - 3.0, crown], glow);
        if rng.chance(0.5) {
            slab(0.9, [crown, crown + 26.0], wall);
            slab(1.8, [crown + 26.0, crown + 29.5], if lights { DANGER } else { wall });
        }
    }
    // The streets' glow, or the haze, rises round its foot.
    let foot = air.horizon.with_alpha(0.0);
    mesh.vertices.iter_mut().filter(|vertex| vertex.position[1] < FOOT + 1.0).for_each(|vertex| vertex.colour = foot);
}
