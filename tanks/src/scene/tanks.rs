//! Tanks in motion: recoil, rocking, running tracks, and the ground's shade under them.

use nalgebra::{Isometry3, Matrix4, Similarity3, Translation3};
use shared::options::Quality;
use tanks_rules::{
    Arena, Battle, Colour, Colours, Model, Pose, Tank, Team, Transforms, Vec2, Vec3, approach, facing, flat, mix,
    smoothstep, wrap,
};

use super::bosses::{self, Fall};
use super::marks::{THREAT, on_ground};
use super::{Effects, Snapshot, lights, objectives, party, signs};
use crate::landscape::air::{Air, toward_sun};
use crate::models::paint::DANGER;
use crate::models::tank::{Part, footprint, has_part, idle_turret};
use crate::models::{Detail, MeshId, Paint};
use crate::render::frame::{Body, CLEAR, DrawList, Instance, Loose, blended, turns};
use crate::scene::horizon::Bounds;
use crate::scene::view::View;

const DETAIL_DISTANCES: [f32; 3] = [22.0, 55.0, 220.0];
/// Wrecks pile up, and soot hides their detail.
const WRECK_DISTANCES: [f32; 3] = [16.0, 42.0, 220.0];
/// Bosses are large, and few.
const BOSS_DISTANCES: [f32; 3] = [75.0, 150.0, 300.0];
const RECOIL: f32 = 0.5;
const RECOIL_SECONDS: f32 = 0.45;
const HIT_FLASH_SECONDS: f32 = 0.12;
const SPRING: f32 = 95.0;
const DAMPING: f32 = 7.5;
/// How fast the hull is set rocking, in radians a second: by a shot, by a hit, and for each m/s gained.
const SHOT_KICK: f32 = 0.85;
const HIT_KICK: f32 = 1.0;
const SURGE_KICK: f32 = 0.22;
/// Tracks are shown slower than they run, since cleats that pass too fast seem to stand still.
const TRACK_PACE: f32 = 0.55;
const TURRET_FLIGHT_SECONDS: f32 = 0.85;
const CHUTE_FOLD_SECONDS: f32 = 0.7;
const LONG_AGO: f32 = 1000.0;
/// How tall a tank is taken to be, for the shadow that it casts without a shadow map.
const SHADOW_HEIGHT: f32 = 1.5;
/// A wreck burns fiercely for this long, and then smoulders with this share of its flames.
const BLAZE_SECONDS: f32 = 12.0;
const SMOULDER: f32 = 0.3;
/// The share of its height that a lowered shield keeps.
const LOWERED_SHIELD: f32 = 0.3;
const ALLY_COLOURS: Colours =
    Colours { hull: Colour([38, 150, 150]), turret: Colour([118, 226, 208]), gun: Colour([74, 100, 112]) };
const SHADE: Paint = Paint::hex(0x0c1830);

#[derive(Clone, Copy)]
pub struct Animation {
    /// In place of the model's own.
    pub colours: Option<Colours>,
    pub since_hit: f32,
    /// How fiercely it burns, from 0 to 1.
    pub blaze: f32,
    /// The side that was hit last: 1 for the left, and -1 for the right.
    pub hit_side: f32,
    /// Of a piece of a boss.
    pub fall: Option<Fall>,
    since_wrecked: f32,
    /// How far its shield is up, from 0 to 1.
    shield: f32,
    /// The share of its barrel that is clear of walls.
    barrel: f32,
    /// Where its tracks last marked the ground.
    pub tread: Option<[Vec2; 2]>,
    since_shot: f32,
    since_landing: f32,
    /// The hull's turn on its springs, about its own x and z.
    lean: Vec2,
    lean_speed: Vec2,
    last_speed: f32,
    /// Left and right, in metres.
    track_runs: [f32; 2],
}

impl Animation {
    /// A tank at rest.
    pub const STILL: Self = Self {
        colours: None,
        since_hit: LONG_AGO,
        blaze: 0.0,
        hit_side: 1.0,
        fall: None,
        since_wrecked: LONG_AGO,
        shield: 1.0,
        barrel: 1.0,
        tread: None,
        since_shot: LONG_AGO,
        since_landing: LONG_AGO,
        lean: Vec2::new(0.0, 0.0),
        lean_speed: Vec2::new(0.0, 0.0),
        last_speed: 0.0,
        track_runs: [0.0; 2],
    };

    pub fn new(battle: &Battle, tank: &Tank) -> Self {
        let ally = (tank.team == Team::PLAYERS && !tank.is_player()).then_some(ALLY_COLOURS);
        let colours = party::colours(battle, tank).or(ally);
        Self { colours, last_speed: tank.speed, ..Self::STILL }
    }

    pub fn colours(&self, model: &Model) -> Colours {
        self.colours.unwrap_or(model.colours)
    }

    /// Tips the top of the hull toward a bearing in its own space.
    fn tip(&mut self, bearing: f32, speed: f32) {
        self.lean_speed += Vec2::new(bearing.cos(), -bearing.sin()) * speed;
    }

    pub fn fire(&mut self, tank: &Tank) {
        self.since_shot = 0.0;
        self.tip(tank.pose.turret, -SHOT_KICK);
    }

    pub fn knock(&mut self, tank: &Tank, direction: Vec3) {
        self.since_hit = 0.0;
        let bearing = wrap(tanks_rules::bearing(flat(direction)) - tank.pose.heading);
        self.hit_side = -bearing.signum();
        self.tip(bearing, HIT_KICK);
    }

    /// Rears up at the start of a dash.
    pub fn lunge(&mut self) {
        self.tip(0.0, -1.5 * HIT_KICK);
    }

    pub fn land(&mut self) {
        self.since_landing = 0.0;
        self.tip(0.6, HIT_KICK);
    }

    pub fn advance(&mut self, tank: &Tank, seconds: f32) {
        for since in [&mut self.since_hit, &mut self.since_shot, &mut self.since_landing] {
            *since += seconds;
        }
        let fury = match tank.is_wreck() {
            true if self.since_wrecked > BLAZE_SECONDS => SMOULDER,
            true => 1.0,
            false if tank.fire_ticks == 0 => 0.0,
            // The player's own fire is between the camera and the fight.
            false if tank.model.crew.is_none() => 0.42,
            false => 0.7,
        };
        self.blaze = approach(self.blaze, fury, seconds * if fury == SMOULDER { 0.1 } else { 2.5 });
        self.shield = approach(self.shield, f32::from(tank.is_shield_up()), 5.0 * seconds);
        if tank.is_wreck() {
            self.since_wrecked += seconds;
            self.lean = Vec2::zeros();
            return;
        }
        self.since_wrecked = 0.0;
        let gained = tank.speed - std::mem::replace(&mut self.last_speed, tank.speed);
        self.tip(0.0, -SURGE_KICK * gained.clamp(-3.0, 3.0));
        // A longer step would make the spring run away.
        let step = seconds.min(1.0 / 30.0);
        // It leans out of a turn, and sags toward a broken track.
        let sag = if tank.track_ticks > 0 { -11.0 * self.hit_side } else { 0.0 };
        let cornering = Vec2::y() * (tank.turn_speed * tank.speed * 0.25 + sag);
        self.lean_speed += (cornering - self.lean * SPRING - self.lean_speed * DAMPING) * step;
        self.lean += self.lean_speed * step;
        let sweep = tank.turn_speed * footprint(tank.model.shape).0;
        // A rammer spins its tracks and its roller before it lets go.
        let speed = tank.speed + if signs::rams(tank) { 14.0 * tank.threat.unwrap_or(0.0) } else { 0.0 };
        for (run, speed) in self.track_runs.iter_mut().zip([speed - sweep, speed + sweep]) {
            *run += speed * TRACK_PACE * seconds;
        }
    }

    /// Adds a tank's parts. `sun` is how much light it stands in, and `flash` the glow of a hit.
    pub fn draw(
        &self,
        list: &mut DrawList,
        model: &Model,
        pose: &Pose,
        damage: f32,
        detail: Detail,
        [sun, flash]: [f32; 2],
    ) {
        let idle = idle_turret(model.shape, if damage < 1.0 { list.seconds } else { 0.0 });
        let pose = &Pose { turret: idle.unwrap_or(pose.turret), ..*pose };
        for (part, place, colour, run) in self.parts(model, pose, damage >= 1.0) {
            let instance = Instance::new(&place, colour.into()).in_sun(sun).glowing(flash).worn(damage, run);
            list.add(MeshId::of_tank(model, part, detail), instance);
        }
    }

    /// Shows a tank through the hill or the house that hides it.
    fn draw_silhouette(&self, list: &mut DrawList, model: &Model, pose: &Pose, colour: Paint) {
        // Brought toward the eye, it covers the same pixels, and is not taken to be hidden by itself.
        let (eye, reach) = (list.view.eye, model.radius + 1.5);
        let nearer = Matrix4::new_nonuniform_scaling_wrt_point(
            &Vec3::repeat((1.0 - reach / (pose.position - eye).norm()).max(0.5)),
            &eye.into(),
        );
        let pose = &Pose { turret: idle_turret(model.shape, list.seconds).unwrap_or(pose.turret), ..*pose };
        for (part, place, ..) in self.parts(model, pose, false) {
            let paint = match part {
                Part::LeftTrack | Part::RightTrack => colour.shade(0.55),
                Part::Hull => colour,
                Part::Turret | Part::Gun | Part::Shield => colour.mix(Paint::hex(0xffd0a0), 0.45),
            };
            let body = Body::Silhouette(MeshId::of_tank(model, part, Detail::Middle));
            list.loose.push(Loose { body, instance: Instance::new(&(nearer * place), paint), opacity: 0.85 });
        }
    }

    /// From the bottom up, each with its place, its colour and how far it has run.
    fn parts(
        &self,
        model: &Model,
        pose: &Pose,
        is_wreck: bool,
    ) -> impl Iterator<Item = (Part, Matrix4<f32>, Colour, f32)> {
        let Transforms { hull, mut turret, mut gun, .. } = model.transforms(pose);
        let kick = (self.since_shot / 0.04).min(1.0) * smoothstep(RECOIL_SECONDS, 0.04, self.since_shot);
        gun *= Translation3::new(0.0, 0.0, -RECOIL * kick);
        if is_wreck {
            // The blast throws the turret up, and it comes down askew with its gun drooping.
            let flight = (self.since_wrecked / TURRET_FLIGHT_SECONDS).min(1.0);
            let leap = Vec3::new(0.3 * flight, 13.0 * flight * (1.0 - flight), -0.15 * flight);
            let mount = turret.inverse() * gun * Isometry3::rotation(Vec3::x() * (pose.gun + 0.1) * flight);
            turret *= Isometry3::new(leap, Vec3::new(0.05, -0.6, -0.2) * flight);
            gun = turret * mount;
        }
        let lean = if model.is_fixed() { Vec2::zeros() } else { self.lean };
        let springs = Isometry3::rotation_wrt_point(
            nalgebra::UnitQuaternion::new(hull.rotation * tanks_rules::lift(lean, 0.0)),
            hull * nalgebra::Point3::new(0.0, 0.7, 0.0),
        );
        let (colours, [left_run, right_run]) = (self.colours(model), self.track_runs);
        let (whole, shield) = (Vec3::repeat(1.0), mix(LOWERED_SHIELD, 1.0, smoothstep(0.0, 1.0, self.shield)));
        let parts = [
            (Part::LeftTrack, hull, whole, colours.gun, left_run),
            (Part::RightTrack, hull, whole, colours.gun, right_run),
            (Part::Hull, springs * hull, whole, colours.hull, left_run.midpoint(right_run)),
            (Part::Turret, springs * turret, whole, colours.turret, 0.0),
            (Part::Gun, springs * gun, Vec3::new(1.0, 1.0, self.barrel), colours.gun, 0.0),
            (
                Part::Shield,
                springs * hull * Translation3::new(0.0, 0.25, 0.0),
                Vec3::new(1.0, shield, 1.0),
                colours.hull,
                0.0,
            ),
        ];
        (parts.into_iter().filter(|part| has_part(model.shape, part.0))).map(|(part, frame, scale, colour, run)| {
            (part, frame.to_homogeneous().prepend_nonuniform_scaling(&scale), colour, run)
        })
    }
}

impl Effects {
    pub(super) fn draw_tank(&self, list: &mut DrawList, snapshot: &Snapshot, tank: &Tank) {
        let (view, arena, animation) = (list.view, snapshot.battle.arena(), &self.animations[tank.id]);
        let is_own = tank.id == snapshot.tank.id;
        signs::draw_long(list, snapshot, tank);
        lights::draw_headlights(list, snapshot, tank);
        // Wide enough for a parachute, and for a shadow that falls into view.
        let bulk = if tank.piece.is_some() { tank.model.half_extent().y + tank.model.height() + 8.0 } else { 0.0 };
        if !view.sees(tank.pose.position, 9.0 + bulk) || (is_own && snapshot.in_sight) {
            return;
        }
        let distances = if tank.piece.is_some() {
            BOSS_DISTANCES
        } else if tank.is_wreck() {
            WRECK_DISTANCES
        } else {
            DETAIL_DISTANCES
        };
        let Some(detail) = view.detail(tank.pose.position, distances) else { return };
        let mut pose = if is_own { snapshot.player } else { tank.pose_at(snapshot.blend) };
        pose = animation.fall.map_or(pose, |fall| fall.pose(tank, pose));
        let altitude = pose.position.y - tank.model.radius - tank.foot().y;
        if tank.airborne {
            let swing = list.seconds * 1.7 + tank.id as f32;
            pose.up = (pose.up + Vec3::new(swing.sin(), 0.0, (swing * 0.7).cos()) * 0.1 * (altitude / 8.0).min(1.0))
                .normalize();
        }
        let in_shadow_map = View::shadow_reach(view.quality)
            .is_some_and(|reach| (pose.position - view.shadow_centre()).norm() < reach * 0.9);
        let sun = match view.quality {
            Quality::High if in_shadow_map => 1.0,
            _ if tank.airborne => 1.0,
            _ => self.landscape.ground.sun_at(arena, pose.position),
        };
        let may_flash = snapshot.flashes && snapshot.battle.outcome().is_none();
        let flash = if may_flash { 0.8 * smoothstep(HIT_FLASH_SECONDS, 0.0, animation.since_hit) } else { 0.0 };
        // A wreck's turret leaps higher than its gun reaches.
        let reach = if animation.since_wrecked < TURRET_FLIGHT_SECONDS && tank.is_wreck() { 3.0 } else { 0.0 };
        let mast = if tank.model.is_fixed() { 1.5 } else { 0.0 };
        let bounds =
            Bounds::ball(pose.position, tank.model.radius.max(tank.model.gun_length + 1.2) + mast + reach + bulk);
        if view.quality > Quality::Low || list.shows(bounds) {
            let room = if detail == Detail::Far {
                1.0
            } else {
                snapshot.battle.barrel_room(tank, &pose) / tank.model.gun_length
            };
            let drawn_in = Animation { barrel: room.max(0.1), ..*animation };
            drawn_in.draw(list, &tank.model, &pose, tank.damage(), detail, [sun, flash]);
            if !tank.kit.perks.is_empty() && !tank.is_wreck() {
                let hulls = drawn_in.parts(&tank.model, &pose, false).filter(|part| part.0 == Part::Hull);
                hulls.for_each(|(_, hull, ..)| super::perks::draw_extras(list, tank, &hull, sun));
            }
        }
        if view.detail_distance(pose.position) < 110.0 && !tank.is_aloft() {
            let clear_sky = 1.0 - 0.8 * Air::of(&arena.look).overcast;
            draw_shade(list, arena, tank, &pose, detail, if in_shadow_map { 0.0 } else { sun * clear_sky });
        }

        let is_sought = !is_own && !snapshot.in_sight && list.subjects.contains(&tank.pose.position);
        if is_sought && arena.cast(view.eye, pose.position, 0.0).is_some() {
            animation.draw_silhouette(list, &tank.model, &pose, THREAT);
        }
        // A boss is too large to see past, and does not fade as a house does.
        let in_the_way = |other: &Tank| {
            let reach =
                other.model.body.map(|body| Vec3::from(body).max() / 2.0 + (view.eye - pose.position).norm() / 2.0);
            reach.is_some_and(|reach| (other.pose.position - view.eye.lerp(&pose.position, 0.5)).norm() < reach)
        };
        // A bridge's pieces overlap, so they may hide the tank even while they fade.
        let is_bridged =
            || arena.top(flat(pose.position)).y > pose.position.y && arena.cast(view.eye, pose.position, 0.0).is_some();
        if is_own && !snapshot.in_sight && (is_bridged() || snapshot.battle.tanks().iter().any(in_the_way)) {
            animation.draw_silhouette(list, &tank.model, &pose, self.colours(tank).turret.into());
        }
        signs::draw(list, arena, tank, &pose, animation);
        bosses::draw(list, snapshot, tank, &pose);
        let folded = if tank.airborne { 0.0 } else { animation.since_landing / CHUTE_FOLD_SECONDS };
        if folded < 1.0 {
            let harness = pose.position + Vec3::new(2.5, -1.5, 1.0) * folded * folded;
            let tilt = Vec3::y().cross(&pose.up) * 1.5 - Vec3::z() * folded;
            let place = Similarity3::new(harness, tilt, 1.0 - folded * folded).to_homogeneous();
            let paint = if tank.team == Team::PLAYERS { objectives::ALLY } else { DANGER };
            list.add(MeshId::Parachute, Instance::new(&place, paint).glowing(0.35));
        }
    }
}

/// The top of the hull behind the turret, where smoke and flames come from.
pub fn engine_deck(model: &Model, pose: &Pose) -> Vec3 {
    (model.transforms(pose).hull * nalgebra::Point3::new(0.0, model.turret_centre[1], -0.6 * model.radius)).coords
}

/// A soft dark patch under a tank, swept away from the sun as far as `sun` says that it casts a shadow of its own.
fn draw_shade(list: &mut DrawList, arena: &Arena, tank: &Tank, pose: &Pose, detail: Detail, sun: f32) {
    let (toward_sun, foot) = (toward_sun(&arena.look), tanks_rules::lift(flat(pose.position), tank.foot().y));
    let slant = -flat(toward_sun) / toward_sun.y.max(0.5);
    let ((half_gauge, half_length), ahead) = (footprint(tank.model.shape), facing(pose.heading));
    let left = Vec2::new(ahead.y, -ahead.x);
    let outline = |spread: f32| {
        let corner = |(sin, cos): (f32, f32)| {
            // Pushing a circle's points toward the square gives a hull's rounded oblong.
            let [x, z] = [sin, cos].map(|part| (part * 1.6).clamp(-1.0, 1.0));
            let offset = left * x * (half_gauge + 0.2 + spread) + ahead * z * (half_length - 0.15 + spread);
            let leeward = smoothstep(-0.3, 0.9, (left * sin + ahead * cos).dot(&slant) / (slant.norm() + 1e-3));
            on_ground(arena, foot, offset + slant * SHADOW_HEIGHT * leeward * sun)
        };
        turns(detail.pick([16, 8, 8])).map(corner).collect::<Vec<_>>()
    };
    let (core, dark) = (outline(0.0), blended(SHADE, 0.3 + 0.1 * sun));
    list.fan((on_ground(arena, foot, Vec2::zeros()), blended(SHADE, 0.55)), (&core, dark));
    if detail != Detail::Far {
        list.strip((&core, dark), (&outline(0.35), CLEAR));
    }
    if detail == Detail::Near
        && sun > 0.0
        && !tank.airborne
        && !tank.is_wreck()
        && has_part(tank.model.shape, Part::Gun)
    {
        let Transforms { muzzle, direction, .. } = tank.model.transforms(pose);
        let cast = |point: Vec3, half_width: f32| {
            let middle = flat(point - foot) + slant * (point.y - foot.y).min(SHADOW_HEIGHT);
            [-half_width, half_width]
                .map(|side| on_ground(arena, foot, middle + Vec2::new(direction.z, -direction.x) * side))
        };
        let (pivot, shade) = (muzzle - direction * tank.model.gun_length, blended(SHADE, 0.3 * sun));
        list.strip((&cast(pose.position, 0.7), CLEAR), (&cast(pivot, 0.14), shade));
        list.strip((&cast(pivot, 0.14), shade), (&cast(muzzle, 0.12), shade));
    }
}

#[cfg(test)]
mod tests {
    use tanks_rules::{Content, Shape};

    use super::*;

    #[test]
    fn every_model_is_in_parts_that_get_plainer_with_distance() {
        for model in &Content::load(None).unwrap().models {
            let pose = Pose { position: Vec3::zeros(), heading: 0.0, up: Vec3::y(), turret: 0.0, gun: 0.0 };
            let triangles = [Detail::Near, Detail::Middle, Detail::Far].map(|detail| {
                let mut list = DrawList::new(View::perspective(Vec3::zeros(), Vec3::z(), 1.0, 1.0, Quality::Low), 0.0);
                Animation::STILL.draw(&mut list, model, &pose, 0.0, detail, [1.0, 0.0]);
                let counts: Vec<_> = list.instances.keys().map(|id| id.mesh().triangles().count()).collect();
                let parts = match model.shape {
                    Shape::FuelTank | Shape::Radar | Shape::Headquarters => 2,
                    Shape::Bunker | Shape::FieldGun | Shape::Searchlight => 3,
                    Shape::Truck => 4,
                    Shape::ShieldBearer => 6,
                    Shape::Battleship => 5,
                    _ if model.is_fixed() => 3,
                    _ => 5,
                };
                assert!(counts.len() == parts && !counts.contains(&0), "{} at {detail:?}: {counts:?}", model.id);
                counts.iter().sum::<usize>()
            });
            assert!(triangles[0] > 3 * triangles[1] && triangles[1] > 2 * triangles[2], "{}: {triangles:?}", model.id);
        }
    }

    #[test]
    fn the_barrel_ends_where_the_rules_put_the_muzzle() {
        for model in Content::load(None).unwrap().models.iter().filter(|model| has_part(model.shape, Part::Gun)) {
            let barrel = MeshId::of_tank(model, Part::Gun, Detail::Near).mesh();
            let end = barrel.vertices.iter().map(|vertex| vertex.position[2]).fold(0.0, f32::max);
            assert!((end - model.gun_length).abs() < 0.03, "{}: {end}", model.id);
        }
    }
}
