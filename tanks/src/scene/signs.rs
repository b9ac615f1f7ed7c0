//! What shows a tank's state: flames, a thrown track, stars round a stunned crew, a beam, a shield, a coming attack.

use nalgebra::{Isometry3, Point3};
use tanks_rules::{Arena, Pose, Tactic, Tank, Team, Vec2, Vec3, facing, flat, lift, smoothstep};

use super::Snapshot;
use super::emitters::{BLAZE, EMBER, FLAME, FOAM, MENDING, SHIELD};
use super::marks::{THREAT, on_ground, ring};
use super::particles::star;
use super::tanks::{Animation, engine_deck};
use crate::landscape::air::Air;
use crate::models::MeshId;
use crate::models::paint::WHITE;
use crate::models::tank::{CRANE_TIP, footprint};
use crate::render::frame::{CLEAR, DrawList, Instance, Sprite, additive, blended};

/// About how far a rammer's charge goes, in metres.
const CHARGE_LENGTH: f32 = 23.0;

pub fn rams(tank: &Tank) -> bool {
    tank.model.crew.as_ref().is_some_and(|crew| crew.tactic == Tactic::Ram)
}

/// Those that reach far from their tank, and so may show when it does not.
pub fn draw_long(list: &mut DrawList, snapshot: &Snapshot, tank: &Tank) {
    if let Some(patient) = tank.patient {
        let crane = tank.model.transforms(&tank.pose_at(snapshot.blend)).turret * Point3::from(CRANE_TIP);
        let patient = &snapshot.battle.tanks()[patient];
        draw_beam(list, crane.coords, patient.pose_at(snapshot.blend).position);
        let (radius, pulse) = (patient.model.radius + 0.8, (list.seconds * 1.5).fract());
        let crest = blended(MENDING, 0.8 * pulse);
        ring(
            list,
            snapshot.battle.arena(),
            patient.foot(),
            [(radius + 1.2 - pulse, crest), (radius + 1.7 - pulse, CLEAR)],
        );
    }
    if let Some(threat) = tank.threat.filter(|_| rams(tank)) {
        draw_lane(list, snapshot.battle.arena(), tank, [0.0, CHARGE_LENGTH], threat);
    }
}

pub fn draw(list: &mut DrawList, arena: &Arena, tank: &Tank, pose: &Pose, animation: &Animation) {
    if animation.blaze > 0.0 {
        draw_flames(list, tank, pose, animation.blaze);
    }
    if tank.is_wreck() {
        return;
    }
    let (parts, ahead) = (tank.model.transforms(pose), lift(facing(pose.heading), 0.0));
    if tank.in_water {
        draw_wake(list, arena, tank, pose);
    }
    if tank.track_ticks > 0 {
        let (half_gauge, side) = (footprint(tank.model.shape).0, animation.hit_side);
        let place =
            parts.hull * Isometry3::new(Vec3::new(side * (half_gauge + 0.5), 0.0, 0.9), Vec3::y() * (-0.5 * side));
        list.add(MeshId::ThrownTrack, Instance::new(&place.to_homogeneous(), tank.model.colours.gun.into()));
    }
    if tank.stun_ticks > 0 {
        for star in 0..5_u8 {
            let turn = list.seconds * 4.0 + f32::from(star) * 1.257;
            let centre = pose.position + lift(facing(turn) * 1.3, 1.2 + 0.15 * (2.0 * turn).sin());
            draw_dizzy_star(list, centre, turn);
        }
    }
    if let Some(threat) = tank.threat.filter(|_| tank.team != Team::PLAYERS) {
        star(list, parts.muzzle, 0.4 + 1.1 * threat, 2.0 * threat, THREAT.mix(BLAZE, threat), 0.4 + 0.6 * threat);
    }
    if tank.dash_ticks > 0 {
        let left = Vec3::y().cross(&ahead);
        for (line, (x, y)) in
            (0_u8..).zip([(-1.5, -1.2), (1.5, -1.2), (-1.2, -0.3), (1.2, -0.3), (-0.5, 0.5), (0.5, 0.5)])
        {
            let passed = (list.seconds * 5.0 + f32::from(line) * 0.37).fract();
            let head = pose.position + left * x + Vec3::y() * y + ahead * (2.5 - 4.0 * passed);
            list.streak((head, 0.06, blended(WHITE, 0.8 * (1.0 - passed))), (head - ahead * 3.5, 0.01, CLEAR));
        }
        list.lamp(pose.position - ahead * 2.5, 8.0, BLAZE);
    }
    if tank.is_shield_up() {
        // A glow on the ground shows the angle that it covers.
        let spread = tank.model.armour.shield_degrees.to_radians();
        let arc = |radius: f32| {
            let bearings = (-4..=4_i8).map(|step| f32::from(step) / 4.0 * spread);
            bearings
                .map(|angle| (parts.hull * Point3::from(lift(facing(angle) * radius, 0.25))).coords)
                .collect::<Vec<_>>()
        };
        list.strip((&arc(2.5), additive(SHIELD, 0.9)), (&arc(3.5), CLEAR));
    }
    if tank.shield_ticks > 0 {
        let fading = if tank.shield_ticks < 80 { 0.55 + 0.45 * (list.seconds * 16.0).sin() } else { 1.0 };
        draw_bubble(list, pose.position - Vec3::y() * 0.6, tank.model.radius * 1.6, fading);
    }
}

/// Round what cannot be hurt.
pub fn draw_bubble(list: &mut DrawList, centre: Vec3, radius: f32, strength: f32) {
    let [core, skin, rim] = [0.72, 0.97, 1.0].map(|share| list.halo(centre, radius * share, 28));
    list.strip((&core, CLEAR), (&skin, additive(SHIELD, 0.5 * strength)));
    list.strip((&skin, blended(SHIELD, 0.8 * strength)), (&rim, blended(SHIELD, 0.8 * strength)));
}

/// Tongues of flame on the engine deck, and all over a wreck.
fn draw_flames(list: &mut DrawList, tank: &Tank, pose: &Pose, blaze: f32) {
    let (deck, turn) = (engine_deck(&tank.model, pose), pose.hull_rotation());
    let tongues = [(0.0, 0.0, 1.1), (0.55, 0.2, 0.8), (-0.6, 0.1, 0.7), (-0.2, 1.6, 0.8)];
    let count = if tank.is_wreck() && blaze > 0.5 {
        4
    } else if blaze > 0.4 {
        3
    } else {
        1
    };
    for (tongue, (x, z, size)) in (0_u8..count).map(f32::from).zip(tongues) {
        let phase = list.seconds * (7.0 + tongue * 1.7) + tank.id as f32;
        let (radius, stature) = (
            size * (0.15 + 0.85 * blaze) * smoothstep(0.0, 0.2, blaze),
            1.7 + 0.25 * phase.sin() + 0.15 * (phase * 1.9).sin(),
        );
        let centre = deck + turn * Vec3::new(x, 0.0, z) + Vec3::y() * radius * stature * 0.55;
        let noise = Vec2::new(0.31 * tongue + 0.17 * tank.id as f32, -list.seconds * (0.8 + 0.1 * tongue));
        list.sprite(Sprite { stature, heat: 1.35, ..Sprite::smoke(centre, radius, FLAME, 0.95, noise) });
    }
    let flicker = 1.0 + 0.12 * (list.seconds * 13.0 + tank.id as f32).sin() + 0.08 * (list.seconds * 23.0).sin();
    list.lamp(deck + Vec3::y() * 1.2, 9.0, BLAZE.shade(1.3 * blaze * flicker));
}

/// Foam that parts at the bow, and spreads behind as far as the tank is quick.
fn draw_wake(list: &mut DrawList, arena: &Arena, tank: &Tank, pose: &Pose) {
    let (half_gauge, half_length) = footprint(tank.model.shape);
    let (ahead, pace) = (facing(pose.heading) * tank.speed.signum(), (tank.speed.abs() / 5.0).min(1.0));
    let (foot, foam) = (lift(flat(pose.position), tank.foot().y), FOAM.lit_by(Air::of(&arena.look).daylight()));
    let seconds = list.seconds;
    for aside in [1.0, -1.0].map(|side| Vec2::new(ahead.y, -ahead.x) * side) {
        let rib = |step: u8| {
            let (along, swell) = (f32::from(step) / 8.0, (f32::from(step) * 2.1 - seconds * 9.0).sin());
            let inner = ahead * (half_length + 0.5 - along * (2.0 * half_length + 1.0 + 5.0 * pace))
                + aside * (half_gauge * (4.0 * along).min(1.0) + 2.2 * pace * along * along);
            let outer = inner + (aside + ahead * (1.0 - along)) * (0.7 + 0.6 * pace + 0.2 * swell);
            (
                [inner, outer].map(|offset| on_ground(arena, foot, offset)),
                blended(foam, (0.5 + 0.4 * pace) * (1.0 - along * along)),
            )
        };
        for (([inner, outer], tint), ([next_inner, next_outer], next_tint)) in
            (0..8).map(|step| (rib(step), rib(step + 1)))
        {
            list.triangle([(inner, tint), (outer, CLEAR), (next_inner, next_tint)]);
            list.triangle([(next_inner, next_tint), (outer, CLEAR), (next_outer, CLEAR)]);
        }
    }
}

fn draw_dizzy_star(list: &mut DrawList, centre: Vec3, turn: f32) {
    let point = |step: u8| {
        let way = facing(turn + f32::from(step) * std::f32::consts::TAU / 10.0) * [0.36, 0.16][usize::from(step % 2)];
        centre + list.view.right * way.x + list.view.up * way.y
    };
    let rim: Vec<_> = (0..=10).map(point).collect();
    list.fan((centre, blended(WHITE, 1.0)), (&rim, blended(EMBER, 1.0)));
}

/// An arch of light, with a thread wound round it that runs toward the patient.
fn draw_beam(list: &mut DrawList, from: Vec3, to: Vec3) {
    const STEPS: u8 = 20;
    let (seconds, length) = (list.seconds, (to - from).norm());
    let point = |step: u8, wobble: f32| {
        let along = f32::from(step) / f32::from(STEPS);
        let arch = 4.0 * along * (1.0 - along);
        from.lerp(&to, along) + Vec3::y() * arch * (0.08 * length + wobble * (along * 16.0 - seconds * 12.0).sin())
    };
    let strands =
        [(0.0, 0.2, additive(MENDING, 0.75)), (0.0, 0.05, blended(WHITE, 0.9)), (0.45, 0.04, blended(MENDING, 1.0))];
    for (wobble, width, tint) in strands {
        (0..STEPS)
            .for_each(|step| list.streak((point(step, wobble), width, tint), (point(step + 1, wobble), width, tint)));
    }
    star(list, from, 1.0, seconds * 3.0, MENDING, 1.0);
    list.lamp(to + Vec3::y(), 7.0, MENDING.shade(0.9));
}

/// Chevrons along the ground that a tank will charge over, between two distances ahead. They light up in turn as the charge nears.
pub fn draw_lane(list: &mut DrawList, arena: &Arena, tank: &Tank, [from, to]: [f32; 2], threat: f32) {
    let ahead = facing(tank.pose.heading);
    let aside = Vec2::new(ahead.y, -ahead.x) * tank.model.half_extent().x;
    for along in (1..=8_u8).map(|chevron| f32::from(chevron) / 8.0) {
        let tint = blended(THREAT, 0.3 + 0.6 * smoothstep(along - 0.2, along, threat));
        let edge = |depth: f32| {
            let tip = ahead * (from + along * (to - from) + depth);
            [tip - ahead * 1.2 + aside, tip, tip - ahead * 1.2 - aside]
                .map(|offset| on_ground(arena, tank.foot(), offset))
        };
        list.strip((&edge(1.0), tint), (&edge(2.1), tint));
    }
}
