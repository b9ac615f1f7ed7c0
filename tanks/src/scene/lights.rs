//! The lights of dusk and night: street lamps, shop fronts, headlights and flares.

use nalgebra::{Isometry3, Point3, Similarity3, UnitQuaternion};
use shared::options::Quality;
use tanks_rules::{
    Arena, Battle, BuildingStyle, Light, Rng, Shape, SolidKind, Tank, Vec2, Vec3, Weather, bearing, facing, flat, lift,
    smoothstep,
};

use super::Snapshot;
use super::emitters::GUN_SMOKE;
use super::particles::star;
use crate::landscape::air::Air;
use crate::landscape::{GroundMap, roadside};
use crate::models::neon::{self, LANTERN};
use crate::models::paint::{DANGER, WHITE};
use crate::models::tank::{LENS, footprint};
use crate::models::{MeshId, Paint};
use crate::render::frame::{CLEAR, DrawList, Instance, Pool, Sprite, Tint};
use crate::scene::horizon::Bounds;

const SODIUM: Paint = Paint::hex(0xffa844);
const HEARTH: Paint = Paint::hex(0xffc070);
const HEADLIGHT: Paint = Paint::hex(0xffe4a0);
const FLARES: [Paint; 3] = [Paint::hex(0xffe8f0), Paint::hex(0xff8cb8), Paint::hex(0xb8ffd0)];
const POST_DISTANCES: [f32; 3] = [24.0, 70.0, 150.0];
/// No light farther than this from the camera is in the lamp map.
const REACH: f32 = 190.0;
const BEAM_LENGTH: f32 = 32.0;
const SEARCH_LENGTH: f32 = 42.0;
const TOPPLE_SECONDS: f32 = 1.0;
/// How long a flare burns, and how long after one the next goes up.
const FLARE_SECONDS: f32 = 16.0;
const FLARE_GAP: f32 = 9.0;
const FLARE_CLIMB_SECONDS: f32 = 1.3;

/// The rules know nothing of it: it falls at a touch, and stops nothing.
struct Post {
    foot: Vec3,
    toward_street: Vec2,
    /// The way it was knocked, and how many seconds ago.
    felled: Option<(Vec2, f32)>,
}

struct Flare {
    from: Vec3,
    paint: Paint,
    age: f32,
}

pub struct Lights {
    posts: Vec<Post>,
    flares: Vec<Flare>,
    rng: Rng,
}

/// Adds its colour, and covers nothing.
pub fn shine(paint: Paint, strength: f32) -> Tint {
    paint.shade(strength).with_alpha(0.0)
}

impl Lights {
    pub fn new(battle: &Battle, map: &GroundMap) -> Self {
        let arena = battle.arena();
        let posts = if Air::of(&arena.look).darkness > 0.0 { roadside::lamp_posts(arena, map) } else { Vec::new() };
        let posts = posts.into_iter().map(|(foot, toward_street)| Post { foot, toward_street, felled: None }).collect();
        Self { posts, flares: Vec::new(), rng: Rng::new(battle.setup().seed) }
    }

    pub fn advance(&mut self, battle: &Battle, eyes: &[Vec3], seconds: f32) {
        let is_near = |point: Vec3| super::effects::distance(eyes, point) < POST_DISTANCES[2];
        let is_driving = |tank: &&Tank| tank.speed != 0.0 && is_near(tank.pose.position) && !self.posts.is_empty();
        let driving: Vec<_> = battle.tanks().iter().filter(is_driving).collect();
        for post in self.posts.iter_mut().filter(|post| is_near(post.foot)) {
            let touches = |tank: &&&Tank| (tank.foot() - post.foot).norm_squared() < tank.model.radius.powi(2);
            post.felled = match post.felled {
                Some((way, age)) => Some((way, age + seconds)),
                None => driving.iter().find(touches).map(|tank| (facing(tank.pose.heading) * tank.speed.signum(), 0.0)),
            };
        }
        self.flares.iter_mut().for_each(|flare| flare.age += seconds);
        self.flares.retain(|flare| flare.age < FLARE_SECONDS);
        let (arena, player) = (battle.arena(), battle.player());
        if arena.look.light == Light::Night && self.flares.last().is_none_or(|flare| flare.age > FLARE_GAP) {
            let place =
                player.place() + facing(player.view_heading() + self.rng.spread(0.5)) * self.rng.between(55.0, 80.0);
            let paint = FLARES[self.rng.below(FLARES.len() as u32) as usize];
            self.flares.push(Flare { from: arena.ground(place), paint, age: 0.0 });
        }
    }

    pub fn draw(&self, list: &mut DrawList, arena: &Arena) {
        if list.dark {
            self.posts.iter().for_each(|post| post.draw(list, arena));
            self.flares.iter().for_each(|flare| flare.draw(list));
            draw_doorways(list, arena);
            if arena.look.building_style == BuildingStyle::Downtown && arena.look.light == Light::Night {
                draw_sky_beams(list);
            }
        }
    }
}

impl Post {
    fn draw(&self, list: &mut DrawList, arena: &Arena) {
        let view = list.view;
        if (self.foot - view.eye).norm_squared() > REACH * REACH || !view.sees(self.foot, 14.0) {
            return;
        }
        let (way, age) = self.felled.unwrap_or_default();
        if age > 2.0 * TOPPLE_SECONDS {
            return;
        }
        let lean =
            UnitQuaternion::new(Vec3::y().cross(&lift(way, 0.0)) * 1.5 * (age / TOPPLE_SECONDS).min(1.0).powi(2));
        let turn = lean * UnitQuaternion::new(Vec3::y() * bearing(self.toward_street));
        let sunk = Vec3::y() * 1.5 * smoothstep(TOPPLE_SECONDS, 2.0 * TOPPLE_SECONDS, age);
        let place = Isometry3::from_parts((self.foot - sunk).into(), turn);
        let lantern = (place * Point3::from(LANTERN)).coords;
        let is_seen = list.shows(Bounds::ball(lantern.lerp(&self.foot, 0.4), 4.0));
        // One beside the camera would be a bar across the picture.
        let is_clear = flat(self.foot - view.eye).norm() > 4.0;
        if let Some(detail) = view.detail(self.foot, POST_DISTANCES).filter(|_| is_seen && is_clear) {
            list.add(MeshId::StreetLamp(detail), Instance::new(&place.to_homogeneous(), WHITE));
        }
        if age > TOPPLE_SECONDS {
            return;
        }
        let below = lift(flat(lantern), self.foot.y);
        list.pool(below, 10.5, SODIUM.shade(0.85));
        reflect(list, arena, below, SODIUM.mix(WHITE, 0.2));
        if is_seen && is_clear {
            list.glow(lantern, 1.5, shine(SODIUM, 0.8));
            // From near, its cone is many pixels to blend.
            if view.quality > Quality::Low || (below - view.eye).norm() > 22.0 {
                let foot = [-3.2, 0.0, 3.2].map(|aside| below + view.right * aside);
                for edge in [foot[0], foot[2]] {
                    list.triangle([(lantern, shine(SODIUM, 0.34)), (edge, CLEAR), (foot[1], CLEAR)]);
                }
            }
        }
    }
}

/// The streak of a light on asphalt or wet ground, which runs toward the eye.
fn reflect(list: &mut DrawList, arena: &Arena, foot: Vec3, paint: Paint) {
    if arena.look.paved || arena.look.weather == Weather::Rain {
        let toward_eye = flat(list.view.eye - foot);
        let along = toward_eye * (15.0 / toward_eye.norm()).min(0.36);
        list.pools.push(Pool {
            centre: flat(foot) + along * 0.8,
            along,
            half_width: 1.5,
            taper: 0.0,
            paint: paint.shade(0.5),
        });
    }
}

/// What spills from each building's front.
fn draw_doorways(list: &mut DrawList, arena: &Arena) {
    let has_signs = matches!(arena.look.building_style, BuildingStyle::City | BuildingStyle::Downtown);
    for solid in arena.solids.iter().filter(|solid| solid.kind == SolidKind::Building) {
        let block = solid.block;
        let step = lift(block.point(0.0, block.half.z + 1.5), block.bottom());
        if (step - list.view.eye).norm_squared() > REACH * REACH || !list.view.sees(step, 14.0) {
            continue;
        }
        let paint = if has_signs { neon::colour(solid.variant.into()).shade(0.75) } else { HEARTH.shade(0.5) };
        let (along, half_width) = (block.forward * 7.0, block.half.x + 3.5);
        list.pools.push(Pool { centre: flat(step), along, half_width, taper: 0.0, paint });
        if has_signs && flat(list.view.eye - step).dot(&block.forward) > 0.0 {
            reflect(list, arena, step, paint);
        }
    }
}

/// Searchlights beyond the edge, which go with the camera as the sky does.
fn draw_sky_beams(list: &mut DrawList) {
    for beam in (0..7_u8).map(f32::from) {
        let way = lift(facing(beam * 0.9), 0.0);
        let foot = list.view.eye + way * 520.0 - Vec3::y() * 25.0;
        let sweep = 0.55 * (list.seconds * (0.16 + 0.02 * beam) + 2.0 * beam).sin();
        let tip = foot + (Vec3::y() + way.cross(&Vec3::y()) * sweep) * 330.0;
        if list.view.sees(foot, 200.0) {
            list.streak((foot, 2.0, shine(neon::ICE.mix(WHITE, 0.6), 0.3)), (tip, 20.0, CLEAR));
        }
    }
}

impl Flare {
    /// It shoots up, and then drifts down under its parachute.
    fn at(&self, age: f32) -> Vec3 {
        let climb = 1.0 - (1.0 - (age / FLARE_CLIMB_SECONDS).min(1.0)).powi(2);
        self.from + Vec3::new(0.7 * age + 0.5 * (age * 1.4).sin(), 24.0 * climb - 0.95 * age, 0.3 * age)
    }

    fn draw(&self, list: &mut DrawList) {
        let (place, age) = (self.at(self.age), self.age);
        let strength = smoothstep(0.6 * FLARE_CLIMB_SECONDS, 1.5 * FLARE_CLIMB_SECONDS, age)
            * smoothstep(FLARE_SECONDS, FLARE_SECONDS - 2.5, age);
        list.pool(lift(flat(place), self.from.y), 36.0, self.paint.shade(0.42 * strength));
        if age < FLARE_CLIMB_SECONDS {
            list.streak((place, 0.16, shine(self.paint, 1.0)), (self.at((age - 0.2).max(0.0)), 0.05, CLEAR));
            return;
        }
        list.glow(place, 6.0 * strength, shine(self.paint, 0.55));
        star(list, place, (2.4 + 0.3 * (age * 9.0).sin()) * strength, 0.3 * age, self.paint, 1.0);
        let canopy = Similarity3::new(place, Vec3::z() * 0.2 * (age * 1.4).cos(), 0.3 * strength.max(0.01));
        list.add(MeshId::Parachute, Instance::new(&canopy.to_homogeneous(), self.paint).glowing(0.7));
        for puff in (1..=5_u8).map(f32::from) {
            let (centre, smoke) = (self.at((age - 0.6 * puff).max(FLARE_CLIMB_SECONDS)), GUN_SMOKE.lit_by(self.paint));
            let (opacity, noise) = (strength * (0.55 - 0.08 * puff), Vec2::new(0.3 * puff, -0.1 * age));
            list.sprite(Sprite::smoke(
                centre + Vec3::y() * 0.7 * puff,
                0.6 + 0.25 * puff,
                smoke.glowing(),
                opacity,
                noise,
            ));
        }
    }
}

/// A beam that stops at the first wall, the glare of its lamps, and tail lights on the road.
pub fn draw_headlights(list: &mut DrawList, snapshot: &Snapshot, tank: &Tank) {
    let (view, arena) = (list.view, snapshot.battle.arena());
    if list.dark && tank.model.shape == Shape::Searchlight && !tank.is_wreck() {
        draw_searchlight(list, snapshot, tank);
    }
    let is_shown = (tank.pose.position - view.eye).norm() < REACH && view.sees(tank.pose.position, BEAM_LENGTH);
    if !list.dark || tank.is_wreck() || tank.airborne || !is_shown {
        return;
    }
    let pose = tank.pose_at(snapshot.blend);
    list.pool(pose.position, tank.model.radius + 4.5, HEADLIGHT.shade(0.16));
    if tank.model.is_fixed() {
        return;
    }
    let (ahead, (half_gauge, half_length)) = (facing(pose.heading), footprint(tank.model.shape));
    let blocked = arena.cast(pose.position, pose.position + lift(ahead, 0.06) * BEAM_LENGTH, 0.0);
    let length = blocked.map_or(BEAM_LENGTH, |wall| (wall.fraction * BEAM_LENGTH * 1.3 + 3.0).min(BEAM_LENGTH));
    let (centre, along) = (flat(pose.position) + ahead * (length / 2.0 - 1.0), ahead * length / 2.0);
    list.pools.push(Pool { centre, along, half_width: 2.5 + 0.24 * length, taper: 0.85, paint: HEADLIGHT.shade(0.5) });
    list.pool(pose.position - lift(ahead, 0.0) * (half_length + 1.0), 2.4, DANGER.shade(0.25));
    let glare = smoothstep(-0.1, 0.7, lift(ahead, 0.0).dot(&(view.eye - pose.position).normalize()));
    if glare > 0.0 && tank.id != snapshot.tank.id {
        let hull = tank.model.transforms(&pose).hull;
        for side in [-0.8, 0.8] {
            let lamp = hull * Point3::new(side * half_gauge, 1.05, half_length + 0.3);
            list.glow(lamp.coords, 0.75, shine(HEADLIGHT, glare));
        }
    }
}

/// Its beam follows its gun, and comes down on its target once it has one in its sights.
fn draw_searchlight(list: &mut DrawList, snapshot: &Snapshot, tank: &Tank) {
    let (arena, turret) = (snapshot.battle.arena(), tank.model.transforms(&tank.pose_at(snapshot.blend)).turret);
    let (lens, ahead) = ((turret * Point3::from(LENS)).coords, flat(turret.rotation * Vec3::z()).normalize());
    let target = tank.target.filter(|_| tank.alert()).map(|target| &snapshot.battle.tanks()[target]);
    let far =
        arena.ground(flat(lens) + ahead * target.map_or(SEARCH_LENGTH, |target| tank.distance_to(target)).max(6.0));
    let end = arena.cast(lens, far + Vec3::y(), 0.0).map_or(far, |impact| impact.point);
    let (paint, length) = (neon::ICE.mix(WHITE, 0.8), (end - lens).norm());
    list.pools.push(Pool {
        centre: flat(end),
        along: ahead * 9.0,
        half_width: 6.0,
        taper: 0.0,
        paint: paint.shade(0.7),
    });
    if list.view.sees(lens.lerp(&end, 0.5), length) {
        let across = (end - lens).cross(&(lens - list.view.eye)).try_normalize(1e-6).unwrap_or(list.view.right);
        // It fades out before the ground could cut it.
        let (end, spread) = (lens.lerp(&end, 0.85), 0.05 * length + 0.8);
        for side in [across, -across] {
            list.triangle([
                (lens, shine(paint, 0.5)),
                (lens + side * 0.9, shine(paint, 0.1)),
                (end + side * spread, CLEAR),
            ]);
            list.triangle([(lens, shine(paint, 0.5)), (end + side * spread, CLEAR), (end, CLEAR)]);
        }
        let glare = smoothstep(0.0, 1.0, lift(ahead, 0.0).dot(&(list.view.eye - lens).normalize()));
        list.glow(lens + lift(ahead, 0.0) * 0.5, 2.2, shine(paint, 0.3 + 0.7 * glare));
    }
}

#[cfg(test)]
mod tests {
    use tanks_rules::{Content, DT, Pilot, PilotKind, Setup};

    use super::*;
    use crate::landscape::Landscape;

    fn start(arena: &str) -> (Battle, Lights) {
        let battle =
            Battle::new(&Content::load(None).unwrap(), &Setup { arena: arena.into(), ..Setup::default() }).unwrap();
        let lights = Lights::new(&battle, &Landscape::new(battle.arena()).ground);
        (battle, lights)
    }

    #[test]
    fn lamps_stand_beside_the_streets_and_only_in_the_dark() {
        let (battle, lights) = start("city");
        assert!(lights.posts.len() > 50 && start("classic").1.posts.is_empty());
        for (road, post) in
            battle.arena().roads.iter().flat_map(|road| lights.posts.iter().map(move |post| (road, post)))
        {
            let way = (road.points[1] - road.points[0]).normalize();
            assert!((flat(post.foot) - road.points[0]).perp(&way).abs() > road.width / 2.0 - 0.3, "{}", post.foot);
        }
    }

    #[test]
    fn no_tank_drives_through_a_standing_lamp_and_a_flare_is_always_up() {
        let ((mut battle, mut lights), mut pilot) = (start("city"), Pilot::new(PilotKind::Expert, 1));
        for _ in 0..3000 {
            battle.step(&[pilot.input(&battle)]);
            let player = battle.player();
            lights.advance(&battle, &[player.foot()], DT);
            let mut standing = lights.posts.iter().filter(|post| post.felled.is_none());
            assert!(player.speed == 0.0 || standing.all(|post| (post.foot - player.foot()).norm() > 1.5));
            assert!((1..=2).contains(&lights.flares.len()));
        }
        assert!(lights.posts.iter().any(|post| post.felled.is_some()));
    }
}
