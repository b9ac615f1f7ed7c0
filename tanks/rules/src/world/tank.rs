//! One tank: where it is, how it drives, and where its gun points.

use std::sync::Arc;

use nalgebra::{Isometry3, Translation3, UnitQuaternion};

use super::skid::Skid;
use super::{Death, Kit, PickupKind, Piece, Score};
use crate::arena::Arena;
use crate::content::{Model, ShellKind};
use crate::maths::{DEGREE, DT, Vec2, Vec3, approach, bearing, facing, flat, left_of, lift, mix, ticks, wrap};
use crate::setup::Gadget;
use crate::state::{State, state};

/// The time that the hull takes to reach its full rate of turn, or to stop turning.
const TURN_RESPONSE_SECONDS: f32 = 0.14;
/// The share of top speed lost in a full turn.
const TURN_DRAG: f32 = 0.22;
/// The share of the brakes that acts with the throttle released.
const ENGINE_BRAKING: f32 = 0.55;
/// The share of its acceleration that a tank still has at top speed.
const PULL_AT_SPEED: f32 = 0.4;
/// Top speed falls by this share for each unit of gradient, within `SLOPE_FACTOR`.
const SLOPE_DRAG: f32 = 0.8;
const SLOPE_FACTOR: [f32; 2] = [0.55, 1.12];
const WADING_FACTOR: f32 = 0.7;
/// The share of the way to the ground's tilt that the hull goes in a tick.
const SUSPENSION: f32 = 0.2;
/// A falling tank collides with others once it is this low.
pub(crate) const LANDING_ALTITUDE: f32 = 5.5;
/// A dash gathers speed at this rate, and leaves this share of the steering.
const DASH_ACCELERATION: f32 = 90.0;
const DASH_STEERING: f32 = 0.6;
/// The player's camera stands this far behind the tank, and surely shows this much to either side.
const CAMERA_DISTANCE: f32 = 10.0;
const HALF_VIEW: f32 = 36.0 * DEGREE;
/// A shield stays down this long after a shot.
const SHIELD_DOWN_TICKS: u32 = ticks(1.8);
/// How long a crew hunts after it last noticed a foe.
const ALERT_TICKS: u32 = ticks(9.0);

/// An index into [`crate::World::tanks`]. The players' tanks come first.
pub type TankId = usize;

/// Tanks of different teams are foes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Team(pub usize);

impl Team {
    pub const PLAYERS: Self = Self(0);
    pub const ENEMIES: Self = Self(1);
}

impl State for Team {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The centre of the collision sphere, one radius above the tracks.
    pub position: Vec3,
    pub heading: f32,
    /// The hull's own up.
    pub up: Vec3,
    /// Relative to the hull.
    pub turret: f32,
    /// Above the turret's plane.
    pub gun: f32,
}
state!(Pose { position, heading, up, turret, gun });

/// The parts of a tank in the world.
#[derive(Clone, Copy, Debug)]
pub struct Transforms {
    /// Its origin is on the ground.
    pub hull: Isometry3<f32>,
    pub turret: Isometry3<f32>,
    /// Its origin is the pivot, and the barrel lies along +z.
    pub gun: Isometry3<f32>,
    pub muzzle: Vec3,
    pub direction: Vec3,
}

/// The throttle and the steering, each from -1 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Controls {
    pub drive: f32,
    pub steer: f32,
}

#[derive(Clone, Debug)]
pub struct Tank {
    pub id: TankId,
    pub team: Team,
    pub model: Arc<Model>,
    /// What it fires next.
    pub shell: Arc<ShellKind>,
    /// The slot of that shell, counted from 0.
    pub slot: usize,
    /// How many shells are left in each slot after the first.
    pub(crate) special_ammo: [u32; 2],
    pub score: Score,
    pub kit: Kit,
    /// A wreck that has been cleared away: nothing meets it, and it is not shown.
    pub gone: bool,
    /// The foe that its crew is after, or would be if it noticed.
    pub target: Option<TankId>,
    pub pose: Pose,
    /// The pose one tick ago.
    pub previous: Pose,
    /// Along the heading; negative in reverse.
    pub speed: f32,
    pub turn_speed: f32,
    pub skid: Skid,
    pub health: u32,
    /// Still coming down from the sky.
    pub airborne: bool,
    pub shield_ticks: u32,
    pub boost_ticks: u32,
    /// While this runs a broken track holds it still, it is on fire, its crew is stunned, or it is dashing.
    pub track_ticks: u32,
    pub fire_ticks: u32,
    pub stun_ticks: u32,
    pub dash_ticks: u32,
    pub gadget: Option<Gadget>,
    /// Until the gadget is ready, and from when it was last used.
    pub(crate) gadget_ticks: u32,
    pub(crate) full_gadget_ticks: u32,
    /// Its crew is about to attack: from 0, as the warning begins, to 1.
    pub threat: Option<f32>,
    /// The friend that it is mending.
    pub patient: Option<TankId>,
    pub death: Option<Death>,
    /// It is a boss, or a part of one.
    pub piece: Option<Piece>,
    /// How far left of its heading its player looks.
    pub(crate) look: f32,
    pub(crate) stabilised: bool,
    /// Since it was last at full health.
    pub(crate) hits: u32,
    /// In place of its model's.
    pub(crate) least_hits: Option<u32>,
    /// Until a track can break again, and until its crew can be stunned again.
    pub(crate) track_guard_ticks: u32,
    pub(crate) stun_guard_ticks: u32,
    pub(crate) ignited_by: TankId,
    pub in_water: bool,
    /// The share of a hit's damage that it takes.
    pub(crate) vulnerability: f32,
    /// Its crew loads no faster than this, whatever the shell.
    pub(crate) reload_seconds: f32,
    /// What its wreck leaves.
    pub(crate) loot: Option<PickupKind>,
    /// The height of the ground or the deck under it.
    pub(crate) floor: f32,
    pub(crate) altitude: f32,
    pub(crate) on_deck: bool,
    /// Something stopped most of its last move.
    pub(crate) held_back: bool,
    /// `facing(pose.heading)`, kept because it is asked for so often.
    pub(crate) forward: Vec2,
    pub(crate) reload_ticks: u32,
    pub(crate) full_reload_ticks: u32,
    pub(crate) alert_ticks: u32,
    pub(crate) laser: Option<(Vec3, f32)>,
}
state!(Tank {
    id, team, model, shell, slot, special_ammo, score, kit, gone, target, pose, speed, turn_speed, health, airborne,
    shield_ticks, boost_ticks, track_ticks, fire_ticks, stun_ticks, dash_ticks, gadget, gadget_ticks,
    full_gadget_ticks, threat, patient, death, look, stabilised, hits, least_hits, track_guard_ticks, stun_guard_ticks,
    ignited_by, in_water, vulnerability, reload_seconds, loot, floor, altitude, on_deck, held_back, reload_ticks,
    full_reload_ticks, alert_ticks, laser, skid,
} except { previous, forward, piece } unless gone);

impl Pose {
    /// The hull's heading and tilt together.
    pub fn hull_rotation(&self) -> UnitQuaternion<f32> {
        let level = facing(self.heading);
        UnitQuaternion::face_towards(&lift(level, -level.dot(&flat(self.up)) / self.up.y), &self.up)
    }

    pub fn lerp(&self, next: &Self, share: f32) -> Self {
        let turn = |from: f32, to: f32| wrap(from + wrap(to - from) * share);
        Self {
            position: self.position.lerp(&next.position, share),
            heading: turn(self.heading, next.heading),
            up: self.up.lerp(&next.up, share).normalize(),
            turret: turn(self.turret, next.turret),
            gun: mix(self.gun, next.gun, share),
        }
    }
}

impl Model {
    pub fn transforms(&self, pose: &Pose) -> Transforms {
        let part = |origin: Vec3, rotation| Isometry3::from_parts(Translation3::from(origin), rotation);
        let hull = part(pose.position - Vec3::y() * self.radius, pose.hull_rotation());
        let turret =
            hull * part(self.turret_centre.into(), UnitQuaternion::from_axis_angle(&Vec3::y_axis(), pose.turret));
        let gun = turret * part(self.gun_pivot.into(), UnitQuaternion::from_axis_angle(&Vec3::x_axis(), -pose.gun));
        let direction = gun.rotation * Vec3::z();
        Transforms { hull, turret, gun, muzzle: gun.translation.vector + direction * self.gun_length, direction }
    }

    /// The nearest elevation to `angle` that the gun can take.
    pub fn clamp_gun(&self, angle: f32) -> f32 {
        angle.clamp(self.gun_degrees[0] * DEGREE, self.gun_degrees[1] * DEGREE)
    }
}

impl Tank {
    /// A fresh tank with its tracks at `foot`.
    pub(crate) fn new(
        id: TankId,
        team: Team,
        model: &Arc<Model>,
        shell: &Arc<ShellKind>,
        foot: Vec3,
        heading: f32,
    ) -> Self {
        let pose = Pose { position: foot + Vec3::y() * model.radius, heading, up: Vec3::y(), turret: 0.0, gun: 0.0 };
        Self {
            id,
            team,
            slot: 0,
            special_ammo: [0; 2],
            score: Score { multiplier: 1, ..Score::default() },
            kit: Kit::default(),
            gone: false,
            target: None,
            vulnerability: 1.0,
            reload_seconds: 0.0,
            loot: None,
            model: model.clone(),
            shell: shell.clone(),
            pose,
            previous: pose,
            speed: 0.0,
            turn_speed: 0.0,
            skid: Skid::default(),
            health: model.health,
            airborne: false,
            shield_ticks: 0,
            boost_ticks: 0,
            track_ticks: 0,
            fire_ticks: 0,
            stun_ticks: 0,
            dash_ticks: 0,
            gadget: None,
            gadget_ticks: 0,
            full_gadget_ticks: 1,
            threat: None,
            patient: None,
            death: None,
            piece: None,
            look: 0.0,
            stabilised: false,
            hits: 0,
            least_hits: None,
            track_guard_ticks: 0,
            stun_guard_ticks: 0,
            ignited_by: id,
            in_water: false,
            floor: foot.y,
            altitude: 0.0,
            on_deck: false,
            held_back: false,
            forward: facing(heading),
            reload_ticks: 0,
            full_reload_ticks: 1,
            alert_ticks: 0,
            laser: None,
        }
    }

    /// From 0, fresh, to 1, a wreck.
    pub fn damage(&self) -> f32 {
        1.0 - self.health as f32 / self.model.health as f32
    }

    /// A player drives it. An ally is of the players' team, and has a crew.
    pub fn is_player(&self) -> bool {
        self.model.crew.is_none()
    }

    pub fn is_wreck(&self) -> bool {
        self.health == 0
    }

    /// From 0, just fired, to 1, ready.
    pub fn reload(&self) -> f32 {
        1.0 - self.reload_ticks as f32 / self.full_reload_ticks as f32
    }

    /// From 0, just used, to 1, ready.
    pub fn gadget_charge(&self) -> f32 {
        1.0 - self.gadget_ticks as f32 / self.full_gadget_ticks as f32
    }

    /// A shield is lowered to fire, and dropped by a stunned crew.
    pub fn is_shield_up(&self) -> bool {
        let just_fired = self.reload_ticks > 0 && self.full_reload_ticks - self.reload_ticks < SHIELD_DOWN_TICKS;
        let busy = just_fired || self.threat.is_some() || self.stun_ticks > 0;
        self.model.armour.shield_degrees > 0.0 && !busy && !self.is_wreck()
    }

    /// The heading that its player's camera looks along.
    pub fn view_heading(&self) -> f32 {
        self.pose.heading + self.look
    }

    /// Whether a place is on its player's screen, hidden by something or not.
    pub fn has_in_view(&self, place: Vec2) -> bool {
        let (ahead, offset) = (facing(self.view_heading()), place - self.place());
        let (depth, aside) = (offset.dot(&ahead), offset.dot(&left_of(ahead)).abs());
        depth > 0.0 && libm::atan2f(aside, depth + CAMERA_DISTANCE) < HALF_VIEW
    }

    /// Nothing pushes a wreck, or an emplacement that has landed.
    pub(crate) fn is_immovable(&self) -> bool {
        self.is_wreck() || (self.model.is_fixed() && !self.airborne)
    }

    /// Where it will be after some time, if it keeps its speed and its turn.
    pub(crate) fn travel(&self, seconds: f32) -> Vec3 {
        if let Some(piece) = self.piece.filter(|piece| piece.carried) {
            return lift(piece.velocity * seconds, 0.0);
        }
        let half_turn = (self.turn_speed * seconds / 2.0).clamp(-3.0, 3.0);
        let chord = if half_turn.abs() < 1e-3 { 1.0 } else { libm::sinf(half_turn) / half_turn };
        let ahead = facing(self.pose.heading + half_turn);
        lift((ahead * self.speed + left_of(ahead) * self.skid.0) * seconds * chord, 0.0)
    }

    /// Where a sniper's aim ends, and how near it is to firing, from 0 to 1.
    pub fn laser(&self) -> Option<(Vec3, f32)> {
        self.laser
    }

    /// How many of the shell in a slot are left. The first slot never runs out.
    pub fn ammo(&self, slot: usize) -> Option<u32> {
        self.special_ammo.get(slot.checked_sub(1)?).copied()
    }

    /// Sets its crew hunting. A player's tank has none.
    pub(crate) fn rouse(&mut self) {
        if self.model.crew.is_some() {
            self.alert_ticks = self.alert_ticks.max(ALERT_TICKS);
        }
    }

    /// Whether its crew is hunting.
    pub fn alert(&self) -> bool {
        self.alert_ticks > 0
    }

    /// The pose `share` of the way from the last tick to this one.
    pub fn pose_at(&self, share: f32) -> Pose {
        self.previous.lerp(&self.pose, share)
    }

    /// Where it is on the map.
    #[inline]
    pub fn place(&self) -> Vec2 {
        flat(self.pose.position)
    }

    /// On the map.
    #[inline]
    pub fn distance_to(&self, other: &Self) -> f32 {
        (other.place() - self.place()).norm()
    }

    /// The point on the ground under it.
    #[inline]
    pub fn foot(&self) -> Vec3 {
        lift(self.place(), self.floor)
    }

    /// What a gunner aims at, and looks from.
    pub(crate) fn eye(&self) -> Vec3 {
        self.pose.position
    }

    /// Whether it meets other tanks as a sphere.
    #[inline]
    pub(crate) fn is_round(&self) -> bool {
        self.model.body.is_none() && !self.is_carried()
    }

    /// How far a point is from its sphere or its body.
    pub(crate) fn clearance(&self, point: Vec3) -> f32 {
        self.body().map_or_else(
            || (self.pose.position - point).norm() - self.model.radius,
            |body| {
                Vec2::new(body.distance(flat(point)), (point.y - body.top()).max(body.bottom() - point.y).max(0.0))
                    .norm()
            },
        )
    }

    /// Whether the two could touch: neither is high in the air, nor on a bridge over the other.
    #[inline]
    pub(crate) fn is_level_with(&self, other: &Self) -> bool {
        let bridged = self.on_deck != other.on_deck && (self.floor - other.floor).abs() > 2.0;
        !bridged && self.altitude.max(other.altitude) < LANDING_ALTITUDE && self.is_round() && other.is_round()
    }

    /// Turns the hull and works the engine, and returns how far the tank would move if nothing were in its way.
    pub(crate) fn drive(&mut self, controls: Controls, boost: f32, dash_speed: f32, grip: f32) -> Vec2 {
        let engine = self.model.engine;
        if self.model.is_fixed() {
            return Vec2::zeros();
        }
        let controls = match self.dash_ticks {
            1.. => Controls { steer: controls.steer * DASH_STEERING, ..controls },
            0 if self.track_ticks > 0 => Controls::default(),
            0 => controls,
        };
        let full_turn = engine.turn_degrees * DEGREE;
        self.turn_speed = approach(self.turn_speed, controls.steer * full_turn, full_turn * DT / TURN_RESPONSE_SECONDS);
        if self.turn_speed != 0.0 {
            self.pose.heading = wrap(self.pose.heading + self.turn_speed * DT);
            self.forward = facing(self.pose.heading);
        }

        let climb = -self.forward.dot(&flat(self.pose.up)) / self.pose.up.y * controls.drive.signum();
        let going = (1.0 - SLOPE_DRAG * climb).clamp(SLOPE_FACTOR[0], SLOPE_FACTOR[1])
            * (1.0 - TURN_DRAG * controls.steer.abs())
            * if self.in_water { WADING_FACTOR } else { 1.0 };
        let top_speed = boost * if controls.drive < 0.0 { engine.reverse_speed } else { engine.speed };
        let target = if self.dash_ticks > 0 { dash_speed } else { controls.drive * top_speed * going };
        let rate = if self.dash_ticks > 0 {
            DASH_ACCELERATION
        } else if target * self.speed < 0.0 || self.track_ticks > 0 || self.speed > 1.2 * top_speed {
            engine.braking * grip.sqrt()
        } else if target.abs() < self.speed.abs() {
            engine.braking * ENGINE_BRAKING * grip
        } else {
            boost * engine.acceleration * mix(1.0, PULL_AT_SPEED, self.speed.abs() / top_speed) * grip.sqrt()
        };
        self.speed = approach(self.speed, target, rate * DT);
        // A dash goes where it is pointed, which makes it the way out of a slide.
        self.skid = self.skid.after(self.speed, self.turn_speed, if self.dash_ticks > 0 { 1.0 } else { grip });
        (self.forward * self.speed + left_of(self.forward) * self.skid.0) * DT
    }

    /// Turns the turret and the gun back by as much as the hull has turned and tilted in this tick.
    pub(crate) fn stabilise(&mut self) {
        let (now, before) = (self.pose, self.previous);
        if (now.heading, now.up) != (before.heading, before.up) {
            let (sin, cos) = libm::sincosf(now.gun);
            let direction = before.hull_rotation() * lift(facing(now.turret) * cos, sin);
            let local = now.hull_rotation().inverse_transform_vector(&direction);
            self.pose.turret = bearing(flat(local));
            self.pose.gun = self.model.clamp_gun(libm::atan2f(local.y, flat(local).norm()));
        }
    }

    /// Sets the tank on the ground or the deck where it now stands, and leans it a little further to the slope.
    #[inline]
    pub(crate) fn settle(&mut self, arena: &Arena) {
        let deck = arena.deck_under(self.foot());
        self.on_deck = deck.is_some();
        self.floor = deck.map_or_else(|| arena.terrain.height(self.place()), |deck| deck.top());
        self.pose.position.y = self.floor + self.altitude + self.model.radius;
        self.in_water = !self.airborne && arena.is_under_water(self.floor);
        let up = if self.on_deck || self.altitude > 1.0 { Vec3::y() } else { self.ground_normal(arena) };
        self.pose.up = self.pose.up.lerp(&up, SUSPENSION).normalize();
    }

    /// Measured across the tracks, so that the hull rides over the creases between the ground's triangles.
    #[inline]
    pub(crate) fn ground_normal(&self, arena: &Arena) -> Vec3 {
        let (place, reach) = (self.place(), 0.75 * self.model.radius);
        let rise = |axis: Vec2| {
            axis * (arena.terrain.height(place + axis * reach) - arena.terrain.height(place - axis * reach))
        };
        lift(-rise(self.forward) - rise(left_of(self.forward)), 2.0 * reach).normalize()
    }
}
