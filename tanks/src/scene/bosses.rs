//! A boss as a set piece: its smoke, the shimmer on what cannot be hurt, parts that fly off, and its end.

use nalgebra::Point3;
use tanks_rules::{Battle, Block, Boss, Pose, Tank, Vec2, Vec3, facing, flat, lift, smoothstep};

use super::emitters::{self, BLAZE, FLAME, SHIELD};
use super::trails::Flow;
use super::{Effects, Snapshot, signs};
use crate::models::tank::chimneys;
use crate::render::frame::{CLEAR, DrawList, Sprite, additive, blended};

/// From when a part is blown off until it lands. Its sound has the same figure.
const FLIGHT_SECONDS: f32 = 1.1;
const FLIGHT_HEIGHT: f32 = 7.0;
/// How far a wreck has rolled over, in radians: one as wide as it is tall that was thrown, and any other.
const ON_ITS_SIDE: f32 = 1.3;
const ASKEW: f32 = 0.12;
/// The longest body that a blast can turn over.
const LONGEST_THROWN: f32 = 12.0;
/// Between the blasts that run over a beaten boss.
pub const THROES_TICKS: u32 = 17;
const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);

/// How a piece of a boss came to lie where it does.
#[derive(Clone, Copy)]
pub struct Fall {
    /// From there to where it was hit.
    from: Vec3,
    seconds: f32,
}

impl Fall {
    /// Where a wreck that the rules have at `rest` is drawn: in the air at first, and then rolled over.
    pub fn pose(self, tank: &Tank, rest: Pose) -> Pose {
        let (share, [width, height, length]) = ((self.seconds / FLIGHT_SECONDS).min(1.0), size(tank));
        let (is_thrown, left) = (self.is_thrown(tank), facing(rest.heading + std::f32::consts::FRAC_PI_2));
        let (roll, sunk) = match is_thrown {
            true if tank.model.body.is_some() && width > 0.8 * height && length > 1.5 * width => (ON_ITS_SIDE, 0.0),
            true => (3.0 * ASKEW, 0.2),
            false => (ASKEW, 0.22 * height),
        };
        let (sin, cos) = (roll * smoothstep(0.0, 1.0, share)).sin_cos();
        let over = lift(left, 0.0) * -left.dot(&flat(self.from)).signum();
        let leap = if is_thrown { FLIGHT_HEIGHT * 4.0 * share * (1.0 - share) } else { 0.0 };
        // It rolls about its foot, which has to move for its middle to stay.
        let settled = if roll == ON_ITS_SIDE { (UP * width - over * height) * sin * 0.45 } else { -UP * sunk * share };
        let spin =
            if tank.model.body.is_none() { std::f32::consts::TAU * share } else { 0.2 * share * f32::from(is_thrown) };
        Pose {
            position: rest.position + self.from * (1.0 - share) + UP * leap + settled,
            heading: rest.heading + spin,
            up: rest.up * cos + over * sin,
            ..rest
        }
    }

    fn is_thrown(self, tank: &Tank) -> bool {
        let [width, _, length] = size(tank);
        self.from.norm() > 1.0 || (length > 1.5 * width && length < LONGEST_THROWN)
    }
}

fn size(tank: &Tank) -> [f32; 3] {
    tank.model.body.unwrap_or([2.0 * tank.model.radius; 3])
}

impl Effects {
    /// A random point on the upper part of a tank.
    fn somewhere_on(&mut self, tank: &Tank) -> Vec3 {
        let [width, height, length] = size(tank);
        let local = Point3::new(
            self.rng.spread(width / 2.0),
            self.rng.between(0.5, 1.0) * height,
            self.rng.spread(length / 2.0),
        );
        (tank.model.transforms(&tank.pose).hull * local).coords
    }

    /// A piece has been destroyed at `position`.
    pub(super) fn blow_off(&mut self, battle: &Battle, tank: &Tank, position: Vec3) {
        self.animations[tank.id].fall = Some(Fall { from: position - tank.pose.position, seconds: 0.0 });
        let plates = emitters::ARMOUR_PLATES.tinted(tank.model.colours.turret.into());
        self.emit(battle.arena(), &[plates.scaled(1.4), emitters::PYRE.scaled(0.6)], position, UP);
        if battle.boss_of(tank).is_some_and(|boss| boss.tank == tank.id) {
            self.great_blast(battle, tank);
        }
    }

    fn great_blast(&mut self, battle: &Battle, tank: &Tank) {
        let (arena, reach) = (battle.arena(), 10.0 + tank.model.half_extent().norm());
        let might = (reach / 22.0).min(1.0);
        for _ in 0..4 {
            let place = self.somewhere_on(tank);
            self.explosion(battle, place, 8.0 * might);
            self.emit(arena, &[emitters::ARMOUR_PLATES.scaled(1.7).tinted(tank.model.colours.hull.into())], place, UP);
        }
        self.emit(arena, &[emitters::PYRE.scaled(might).times(16), emitters::FIREWORKS], tank.pose.position, UP);
        self.emit(arena, &emitters::SHOCKWAVE.map(|emitter| emitter.scaled(reach)), tank.foot(), UP);
        self.jolts.iter_mut().for_each(|jolt| *jolt += 1.0);
    }

    /// Its old plates fly off.
    pub(super) fn change_phase(&mut self, battle: &Battle, tank: &Tank) {
        for _ in 0..3 {
            let place = self.somewhere_on(tank);
            let plates = emitters::ARMOUR_PLATES.tinted(tank.model.colours.hull.into());
            self.emit(battle.arena(), &[plates, emitters::IGNITION], place, UP);
        }
        for piece in battle.boss_of(tank).into_iter().flat_map(Boss::pieces).map(|id| &battle.tanks()[id]) {
            if !piece.is_sealed() && !piece.is_wreck() {
                self.emit(
                    battle.arena(),
                    &emitters::SHIELDED.map(|emitter| emitter.scaled(2.2)),
                    piece.pose.position,
                    UP,
                );
            }
        }
        self.jolts.iter_mut().for_each(|jolt| *jolt += 0.5);
    }

    /// Call after each tick.
    pub(super) fn wrack_bosses(&mut self, battle: &Battle) {
        for tank in in_throes(battle).filter(|_| battle.tick().is_multiple_of(THROES_TICKS)) {
            let place = self.somewhere_on(tank);
            self.explosion(battle, place, 2.0 + 0.4 * tank.model.half_extent().x);
            self.animations[tank.id].knock(tank, place - tank.pose.position);
        }
    }

    /// The smoke of a piece, and the landing of one that has been thrown.
    pub(super) fn trail_piece(&mut self, battle: &Battle, flow: Flow, tank: &Tank) {
        let Some(boss) = battle.boss_of(tank) else { return };
        let hull = tank.model.transforms(&tank.pose).hull;
        let Some(fall) = &mut self.animations[tank.id].fall else {
            let is_cornered = boss.phase + 1 == boss.model.phases.len();
            for &chimney in chimneys(tank.model.shape) {
                let top = (hull * Point3::from(chimney)).coords;
                self.pour(flow, &[emitters::CHIMNEY_SMOKE], 3.0 + tank.speed, top, UP);
                self.pour(flow, &[emitters::IGNITION.times(1)], 16.0 * f32::from(is_cornered), top, UP);
            }
            if is_cornered && tank.model.body.is_some() && tank.speed > 1.0 {
                let wheel = lift(flat(self.somewhere_on(tank)), tank.foot().y + 0.2);
                self.pour(flow, &[emitters::GRINDING.scaled(2.0).times(4)], 30.0, wheel, UP);
            }
            return;
        };
        let was_flying = fall.seconds < FLIGHT_SECONDS;
        fall.seconds += flow.seconds;
        let fall = *fall;
        if fall.seconds < FLIGHT_SECONDS {
            self.pour(flow, &[emitters::IGNITION.times(1)], 40.0, fall.pose(tank, tank.pose).position, UP * 0.1);
        } else if was_flying {
            self.dust_ring(battle.arena(), tank.foot(), 20.0);
            self.emit(battle.arena(), &emitters::COLLAPSE, tank.foot() + UP, UP);
            self.shake(battle, tank.foot(), 1.2);
        } else if tank.id == boss.tank {
            let place = self.somewhere_on(tank);
            self.pour(flow, &emitters::BURNING.map(|emitter| emitter.scaled(2.0)), 7.0, place, UP);
        }
    }
}

/// The bosses that are beaten, and have yet to blow up.
pub fn in_throes(battle: &Battle) -> impl Iterator<Item = &Tank> {
    let doomed = battle.bosses().iter().filter(|boss| boss.since_doom(battle).is_some());
    doomed.map(|boss| &battle.tanks()[boss.tank]).filter(|tank| !tank.is_wreck())
}

pub fn draw(list: &mut DrawList, snapshot: &Snapshot, tank: &Tank, pose: &Pose) {
    let battle = snapshot.battle;
    let Some(boss) = battle.boss_of(tank) else { return };
    let doom = boss.since_doom(battle).filter(|_| tank.id == boss.tank);
    match doom {
        Some(seconds) => draw_inferno(list, tank, pose, smoothstep(0.0, 3.0, seconds)),
        None if tank.is_sealed() => draw_seal(list, tank, pose),
        None => {}
    }
    if let Some(reach) = tank.bears_down_on(snapshot.tank).filter(|_| tank.id == boss.tank) {
        let half = tank.model.half_extent();
        signs::draw_lane(list, battle.arena(), tank, [half.y, half.y + reach], (list.seconds * 1.5).fract());
    }
}

/// A cage of blue light, up which a band climbs.
fn draw_seal(list: &mut DrawList, tank: &Tank, pose: &Pose) {
    let Some(Block { half, .. }) = tank.body() else {
        return signs::draw_bubble(list, pose.position, tank.model.radius * 1.25, 0.7);
    };
    let hull = tank.model.transforms(pose).hull;
    let hoop = |share: f32| {
        let corner = |(x, z): (f32, f32)| Point3::new(x * (half.x + 0.35), share * 2.0 * half.y, z * (half.z + 0.35));
        [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|place| (hull * corner(place)).coords)
    };
    let climb = (list.seconds * 0.45).fract();
    let band = additive(SHIELD, 0.55 * (1.0 - climb));
    list.strip((&hoop(0.03), additive(SHIELD, 0.6)), (&hoop(0.3), CLEAR));
    list.strip((&hoop((climb - 0.2).max(0.0)), CLEAR), (&hoop(climb), band));
    for (foot, top) in hoop(0.0).into_iter().zip(hoop(1.0)).take(4) {
        list.streak((foot, 0.09, blended(SHIELD, 0.9)), (top, 0.03, CLEAR));
    }
}

/// Flames from end to end.
fn draw_inferno(list: &mut DrawList, tank: &Tank, pose: &Pose, fury: f32) {
    let ([width, height, length], hull) = (size(tank), tank.model.transforms(pose).hull);
    let tongues = (length / 2.5) as u8 + 2;
    for tongue in (0..tongues).map(f32::from) {
        let along = (tongue + 0.5) / f32::from(tongues) - 0.5;
        let root = hull * Point3::new(0.3 * width * (tongue * 2.4).sin(), 0.6 * height, 0.9 * along * length);
        let phase = list.seconds * (5.0 + tongue * 0.7) + tongue;
        let (radius, stature) = (fury * (0.9 + 0.16 * width + 0.3 * (tongue * 1.7).sin()), 1.8 + 0.3 * phase.sin());
        let noise = Vec2::new(0.31 * tongue, -list.seconds * 0.7);
        let flame = Sprite::smoke(root.coords + UP * radius * stature * 0.6, radius, FLAME, 0.95, noise);
        list.sprite(Sprite { stature, heat: 1.35, ..flame });
    }
    list.lamp(pose.position + UP * height, 12.0 + length, BLAZE.shade(1.6 * fury));
}
