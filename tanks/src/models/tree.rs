//! Trees, [`HEIGHT`] tall and standing on the origin.

use std::f32::consts::TAU;

use tanks_rules::{TreeStyle, Vec3};

use super::mesh::{circle, hoop, scatter, v};
use super::paint::{DARK_WOOD, SNOW, WOOD};
use super::{Detail, Mesh, Paint};

pub const HEIGHT: f32 = 7.0;

pub fn tree(style: TreeStyle, detail: Detail, foliage: Paint) -> Mesh {
    match style {
        TreeStyle::Leafy => leafy(detail, foliage),
        TreeStyle::Pine => pine(detail, foliage, false),
        TreeStyle::SnowyPine => pine(detail, foliage, true),
        TreeStyle::Palm => palm(detail, foliage),
    }
}

pub fn stump() -> Mesh {
    Mesh::build(|mesh| {
        trunk(mesh, 0.45, Detail::Near);
        mesh.disc(Vec3::y() * 0.45, Vec3::y(), 0.22, 5, WOOD.shade(1.2));
    })
}

fn trunk(mesh: &mut Mesh, height: f32, detail: Detail) {
    let sides = detail.pick([5, 3, 3]);
    mesh.band(&hoop(-0.4, 0.42, sides), &hoop(height, 0.22, sides), DARK_WOOD);
}

fn leafy(detail: Detail, foliage: Paint) -> Mesh {
    let mut mesh = Mesh::default();
    if detail == Detail::Far {
        let rings = [hoop(2.4, 0.0, 5), hoop(3.8, 2.3, 5), hoop(6.2, 1.7, 5), hoop(7.1, 0.0, 5)];
        rings.windows(2).for_each(|pair| mesh.band(&pair[0], &pair[1], foliage));
    } else {
        mesh.blob(v(0.0, 5.1, 0.0), v(2.15, 2.0, 2.15), 0.12, false, foliage.shade(1.06));
        mesh.blob(v(1.3, 3.9, 0.5), v(1.45, 1.25, 1.45), 0.12, false, foliage);
    }
    if detail == Detail::Near {
        mesh.blob(v(-1.2, 4.1, -0.7), v(1.35, 1.2, 1.35), 0.12, false, foliage.shade(0.95));
        mesh.rod(v(0.0, 1.9, 0.0), v(1.1, 3.3, 0.4), 0.12, 3, DARK_WOOD);
    }
    mesh.darken_below([2.4, 6.0], 0.16);
    trunk(&mut mesh, 3.6, detail);
    mesh
}

fn pine(detail: Detail, foliage: Paint, snowy: bool) -> Mesh {
    let tiers: &[_] = match detail {
        Detail::Far => &[(1.4, 2.1, 5.2), (3.9, 1.4, 7.4)],
        _ => &[(1.4, 2.1, 4.6), (3.0, 1.65, 5.9), (4.7, 1.15, 7.4)],
    };
    let mut mesh = Mesh::default();
    for &(y, radius, tip) in tiers {
        let sides = detail.pick([if snowy { 10 } else { 7 }, 6, 5]);
        let mut tier = Mesh::default();
        if snowy && detail == Detail::Far {
            // One cone that pales upward does for the two.
            tier.band(&hoop(y, radius, sides), &hoop(tip, 0.0, sides), foliage);
            let tips = tier.vertices.iter_mut().filter(|vertex| vertex.position[1] > y);
            tips.for_each(|vertex| vertex.colour = SNOW.with_alpha(0.0));
        } else if snowy {
            // The snow hangs lower on every other bough.
            let (skirt, top) = (hoop(y, radius, sides), Vec3::y() * tip);
            let shares = [0.08, 0.4].into_iter().cycle();
            let hem: Vec<_> = skirt.iter().zip(shares).map(|(bough, share)| bough.lerp(&top, share)).collect();
            tier.band(&skirt, &hem, foliage);
            tier.band(&hem, &vec![top; sides], SNOW);
        } else {
            tier.band(&hoop(y, radius, sides), &hoop(tip, 0.0, sides), foliage);
        }
        if detail == Detail::Near {
            tier.disc(Vec3::y() * y, -Vec3::y(), radius, sides, foliage.shade(0.8));
        }
        tier.darken_below([y, tip], if snowy { 0.06 } else { 0.2 });
        mesh.turned(y, |mesh| mesh.add(&tier));
    }
    trunk(&mut mesh, 2.4, detail);
    mesh
}

fn palm(detail: Detail, foliage: Paint) -> Mesh {
    let mut mesh = Mesh::default();
    let (joints, sides) = (detail.pick([5_u8, 3, 2]), detail.pick([5, 4, 3]));
    let spine = |joint: u8| {
        let along = f32::from(joint) / f32::from(joints);
        v(0.9 * along * along, 6.7 * along - 0.3, 0.0)
    };
    for joint in 0..joints {
        let paint = WOOD.shade(if joint % 2 == 0 { 0.8 } else { 0.92 });
        let ring = |joint, radius| circle(spine(joint), Vec3::y(), radius, sides);
        mesh.band(&ring(joint, 0.22), &ring(joint + 1, 0.29), paint);
    }
    let fronds = detail.pick([9_u8, 7, 5]);
    for frond in 0..fronds {
        let lift = 0.35 * scatter(frond.into()) + if frond % 2 == 0 { 0.45 } else { 0.0 };
        let (ridge, tip) = (v(0.0, 0.65 + lift, 1.5), v(0.0, 1.8 * lift - 0.9, 3.2));
        let (left, right) = (ridge + v(0.62, -0.35, 0.0), ridge + v(-0.62, -0.35, 0.0));
        mesh.at(spine(joints), Vec3::y() * (f32::from(frond) / f32::from(fronds) * TAU), |mesh| {
            if detail == Detail::Near {
                mesh.sheet(&[ridge, Vec3::zeros(), left, tip], foliage);
                mesh.sheet(&[ridge, Vec3::zeros(), right, tip], foliage.shade(1.1));
            } else {
                mesh.sheet(&[left, Vec3::zeros(), right, tip], foliage);
            }
        });
    }
    mesh
}
