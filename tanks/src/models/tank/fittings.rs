//! Parts that the tank shapes have in common.

use tanks_rules::Vec3;

use super::Tracks;
use crate::models::bridge::steps;
use crate::models::mesh::{plan, rectangle, v};
use crate::models::paint::{CANVAS, DANGER, DARK_WOOD, GLASS, HAZARD, LAMP, SOOT, STEEL};
use crate::models::{Detail, Mesh, Paint};

pub const PLATE: Paint = Paint::coat(1.0);
pub const TRIM: Paint = Paint::coat(0.78);
pub const HIGHLIGHT: Paint = Paint::coat(1.16);
pub const BRASS: Paint = Paint::hex(0xe0ae48);
pub const MARKING: Paint = Paint::hex(0xf6f0dc);

/// One level of an armoured body: height, half width, back and front, and how much the back and front corners are cut.
pub type Level = (f32, f32, [f32; 2], [f32; 2]);

/// A body through its levels, with a bright bevel round the top when seen from near.
pub fn armour(mesh: &mut Mesh, levels: &[Level], detail: Detail) {
    let ring = |&(y, half_width, ends, cuts): &Level| match detail {
        Detail::Far => rectangle(y, half_width, ends),
        _ => plan(y, half_width, ends, cuts),
    };
    let mut rings: Vec<_> = levels.iter().map(ring).collect();
    if detail != Detail::Near {
        return mesh.loft(&rings, PLATE);
    }
    let (y, half_width, [back, front], cuts) = levels[levels.len() - 1];
    let shoulder = rings.len() - 1;
    rings[shoulder].iter_mut().for_each(|corner| corner.y -= 0.04);
    let top = plan(y, half_width - 0.07, [back + 0.07, front - 0.07], cuts.map(|cut| cut * 0.85));
    mesh.polygon(&rings[0], TRIM);
    rings.windows(2).for_each(|pair| mesh.band(&pair[1], &pair[0], PLATE));
    mesh.band(&top, &rings[shoulder], HIGHLIGHT);
    mesh.lid(&top, PLATE);
}

/// The belly between the tracks.
pub fn tub(mesh: &mut Mesh, tracks: &Tracks) {
    let (end, inner) = (tracks.half_length - 0.08, tracks.outer - tracks.width);
    let outline = [(end, tracks.height + 0.05), (end - 0.45, 0.28), (0.3 - end, 0.28), (-end, tracks.height + 0.05)];
    mesh.extrude(&outline, [-inner, inner], TRIM);
}

/// Mudguards that curl down over the ends of both tracks.
pub fn mudguards(mesh: &mut Mesh, tracks: &Tracks) {
    let (end, top) = (tracks.half_length, tracks.height + 0.1);
    mesh.both_sides(|mesh| {
        for way in [-1.0, 1.0] {
            let outline =
                [(way * (end - 0.5), top + 0.04), (way * (end - 0.1), top + 0.03), (way * (end + 0.14), top - 0.2)];
            mesh.extrude(&outline, [tracks.outer - tracks.width - 0.02, tracks.outer + 0.03], TRIM);
        }
    });
}

/// Plates hung over the upper run of both tracks.
pub fn skirts(mesh: &mut Mesh, tracks: &Tracks, plates: u8, drop: f32) {
    let half = (tracks.half_length - 0.3) / f32::from(plates);
    mesh.both_sides(|mesh| {
        for plate in 0..plates {
            let z = (f32::from(plate) * 2.0 + 1.0 - f32::from(plates)) * half;
            let centre = v(tracks.outer + 0.05, tracks.height + 0.14 - drop / 2.0, z);
            mesh.cuboid(centre, v(0.04, drop / 2.0, half - 0.025), HIGHLIGHT);
        }
    });
}

/// A yellow slab across the tank, with slanting black bars.
pub fn hazard_bar(mesh: &mut Mesh, centre: Vec3, half: Vec3) {
    let mut slab = Mesh::build(|slab| slab.cuboid(Vec3::zeros(), half, HAZARD));
    for (x, half_step) in steps(half.x, 0.55) {
        slab.stripe(v(1.0, 0.7, 0.7), [x - half_step / 2.0, x + half_step / 2.0], SOOT);
    }
    mesh.at(centre, Vec3::zeros(), |mesh| mesh.add(&slab));
}

pub fn hatch(mesh: &mut Mesh, base: Vec3, radius: f32) {
    mesh.lathe(base, Vec3::y(), &[(0.0, radius), (0.07, radius * 0.8)], 8, TRIM);
}

/// A commander's hatch on a ring of vision slits.
pub fn cupola(mesh: &mut Mesh, base: Vec3, radius: f32, detail: Detail) {
    if detail == Detail::Near {
        mesh.lathe(base, Vec3::y(), &[(-0.1, radius * 0.92), (0.11, radius * 0.88)], 8, GLASS);
        mesh.lathe(base, Vec3::y(), &[(0.11, radius), (0.17, radius), (0.24, radius * 0.6)], 8, HIGHLIGHT);
    } else {
        mesh.lathe(base, Vec3::y(), &[(-0.1, radius), (0.22, radius * 0.8)], 5, TRIM);
    }
}

/// Louvres on a level deck.
pub fn grille(mesh: &mut Mesh, centre: Vec3, half_width: f32, slats: u8) {
    let half_length = f32::from(slats) * 0.06;
    mesh.cuboid(centre, v(half_width, 0.03, half_length + 0.02), SOOT);
    for slat in 0..slats {
        let z = (f32::from(slat) + 0.5) * 0.12 - half_length;
        mesh.panel(centre + v(0.0, 0.05, z), v(half_width - 0.03, 0.0, 0.0), v(0.0, 0.012, -0.032), TRIM);
    }
}

pub fn exhaust(mesh: &mut Mesh, from: Vec3, to: Vec3, radius: f32) {
    mesh.rod(from, to, radius, 6, STEEL);
    mesh.disc(to + (to - from).normalize() * 0.01, to - from, radius * 0.72, 6, SOOT);
}

/// A pair of headlamps and a pair of tail lamps.
pub fn lamps(mesh: &mut Mesh, front: Vec3, back: Vec3) {
    mesh.both_sides(|mesh| {
        mesh.lathe(front, Vec3::z(), &[(-0.2, 0.06), (0.0, 0.12)], 6, TRIM);
        mesh.disc(front + Vec3::z() * 0.01, Vec3::z(), 0.095, 6, LAMP);
        mesh.cuboid(back, v(0.1, 0.045, 0.05), DANGER.glowing());
    });
}

/// A drum or a rolled tarpaulin lying across the tank, with two straps.
pub fn roll(mesh: &mut Mesh, centre: Vec3, half_length: f32, radius: f32, paint: Paint) {
    let along = Vec3::x() * half_length;
    mesh.rod(centre - along, centre + along, radius, 7, paint);
    for side in [-0.55, 0.55] {
        let strap = centre + along * side;
        mesh.rod(strap - Vec3::x() * 0.03, strap + Vec3::x() * 0.03, radius + 0.015, 7, DARK_WOOD);
    }
}

pub fn tarpaulin(mesh: &mut Mesh, centre: Vec3, half_length: f32) {
    roll(mesh, centre, half_length, 0.14, CANVAS);
}

pub fn aerial(mesh: &mut Mesh, base: Vec3, height: f32, pennant: Paint) {
    let tip = base + v(0.0, height, -height * 0.16);
    mesh.lathe(base, tip - base, &[(0.0, 0.028), (1.0, 0.014)], 3, SOOT);
    mesh.sheet(&[tip, tip + v(0.16, -0.1, -0.42), tip + v(0.0, -0.22, 0.035)], pennant);
}

/// A barrel with its mantlet, fume extractor and a muzzle brake of so many baffles.
pub fn barrel(mesh: &mut Mesh, length: f32, radius: f32, baffles: u8, detail: Detail) {
    let turned = |mesh: &mut Mesh, profile: &[(f32, f32)], paint| {
        let profile: Vec<_> = profile.iter().map(|&(along, width)| (along, width * radius)).collect();
        mesh.lathe(Vec3::zeros(), Vec3::z(), &profile, detail.pick([10, 6, 4]), paint);
    };
    let brake = length - f32::from(baffles) * radius * 1.5;
    match detail {
        Detail::Far => turned(mesh, &[(-0.1, 1.6), (length, 1.3)], PLATE),
        Detail::Middle => {
            turned(mesh, &[(-0.1, 2.1), (0.45, 1.15), (brake, 1.0), (brake, 1.55), (length, 1.55)], PLATE)
        }
        Detail::Near => {
            let middle = length * 0.5;
            turned(mesh, &[(-0.3, 2.0), (0.22, 2.1), (0.42, 1.35)], TRIM);
            turned(mesh, &[(0.2, 1.15), (length - 0.02, 0.92)], HIGHLIGHT);
            turned(mesh, &[(middle - 0.06, 1.0), (middle, 1.4), (middle + 0.28, 1.4), (middle + 0.34, 1.0)], PLATE);
            for baffle in 0..baffles {
                let start = brake + (f32::from(baffle) * 1.5 + 0.45) * radius;
                turned(mesh, &[(start, 1.5), (start + radius * 1.05, 1.62)], PLATE);
            }
            mesh.disc(Vec3::z() * (length + 0.005), Vec3::z(), radius * 0.9, 8, SOOT);
        }
    }
}
