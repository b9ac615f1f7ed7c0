//! Mines and smoke screens.

use nalgebra::{Similarity3, UnitQuaternion};
use shared::options::Quality;
use tanks_rules::{DT, Mine, Smoke, Vec2, Vec3, facing, flat, smoothstep};

use super::Snapshot;
use super::emitters::{GUN_SMOKE, SHIELD};
use super::marks::{THREAT, on_ground, ring};
use super::particles::star;
use crate::models::MeshId;
use crate::models::paint::WHITE;
use crate::render::frame::{CLEAR, DrawList, Instance, Sprite, blended};

/// Larger than on the layer's back, to be seen in time.
const MINE_SCALE: f32 = 1.35;

pub fn draw(list: &mut DrawList, snapshot: &Snapshot) {
    snapshot.battle.mines().iter().for_each(|mine| draw_mine(list, snapshot, mine));
    snapshot.battle.smoke().iter().for_each(|smoke| draw_smoke(list, snapshot, smoke));
}

/// A foe's is red and ringed by its reach. The player's own is blue, with no ring.
fn draw_mine(list: &mut DrawList, snapshot: &Snapshot, mine: &Mine) {
    let (arena, reach) = (snapshot.battle.arena(), snapshot.battle.mine_reach());
    if !list.view.sees(mine.position, reach) || list.view.detail_distance(mine.position) > 120.0 {
        return;
    }
    let is_own = mine.team == snapshot.tank.team;
    let (paint, age) = (if is_own { SHIELD } else { THREAT }, mine.age as f32 * DT);
    // A ford must not hide it.
    let foot = on_ground(arena, mine.position, Vec2::zeros()) - Vec3::y() * 0.08;
    let tilt = UnitQuaternion::rotation_between(&Vec3::y(), &(Vec3::y() + arena.terrain.normal(flat(foot))));
    let place = Similarity3::from_parts(foot.into(), tilt.unwrap_or_default(), MINE_SCALE * (0.5 + 2.0 * age).min(1.0));
    let is_set_off = mine.fuse.is_some();
    list.add(MeshId::Mine, Instance::new(&place.to_homogeneous(), if is_set_off { WHITE } else { paint }).glowing(0.4));
    let pulse = if is_set_off { 0.0 } else { (age * 1.2).fract() };
    if mine.is_armed() {
        let size = if is_set_off { 2.2 } else { 0.9 };
        star(list, foot + Vec3::y() * 0.65, size, 0.0, paint, smoothstep(0.5, 0.0, pulse));
    }
    if !is_own {
        ring(list, arena, mine.position, [(reach - 0.45, CLEAR), (reach, blended(paint, 0.85 - 0.4 * pulse))]);
    }
}

/// A wall of cloud round the rim. Its middle is left clear, since whoever laid it must see to fight.
fn draw_smoke(list: &mut DrawList, snapshot: &Snapshot, smoke: &Smoke) {
    let age = (smoke.age as f32 + snapshot.blend) * DT;
    let (spread, left) = (1.0 - (-3.5 * age).exp(), smoothstep(0.0, 1.2, smoke.ticks_left as f32 * DT));
    let tiers = if list.view.quality == Quality::Low { 1_u8 } else { 3 };
    for (tier, puff) in (0..tiers).flat_map(|tier| (0..22_u8).map(move |puff| (f32::from(tier), f32::from(puff)))) {
        let (bearing, swell) = (puff * 0.2856 + tier * 0.13 + age * 0.05, (puff * 2.3 + tier + age * 0.8).sin());
        let offset = facing(bearing) * smoke.radius * spread * (0.88 - 0.1 * tier + 0.06 * swell);
        let radius = smoke.radius * (0.1 + 0.13 * spread + 0.025 * swell);
        let centre = on_ground(snapshot.battle.arena(), smoke.position, offset) + Vec3::y() * (1.2 + 1.3 * tier);
        let noise = Vec2::new(puff * 0.37 + tier * 0.21, puff * 0.11 - age * 0.05);
        let cloud = Sprite::smoke(centre, radius, GUN_SMOKE, (0.85 - 0.25 * tier) * left, noise);
        list.sprite(Sprite { erosion: 0.4 * (1.0 - left), ..cloud });
    }
}
