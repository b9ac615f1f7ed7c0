//! Chooses places for tanks and pickups, and puts tanks there.

use std::f32::consts::PI;
use std::sync::Arc;

use crate::content::{ArenaPlan, Difficulty, Model, PartyRules, WIDEST_TANK};
use crate::crew::Crews;
use crate::maths::{DEGREE, Rng, Vec2, bearing, facing, flat, left_of, lift, ticks, unit};
use crate::setup::{Seat, Setup};
use crate::world::{PickupKind, Tank, TankId, Team, World};

/// How many random places are tried for one thing.
const TRIES: u32 = 400;
/// No enemy starts nearer to a player than this, and the first starts in view, no further than the second.
const OPENING_DISTANCE: [f32; 2] = [48.0, 62.0];
/// How far to the left of the first player and ahead of them the others start, if there is room.
const FORMATION: [[f32; 2]; Setup::MAX_PLAYERS - 1] = [[-8.0, -1.0], [8.0, -1.0], [-16.0, -3.0]];
/// They start in one of the first so many cells that can be driven to from there.
const PARTY_CELLS: usize = 900;
/// Enemies land this far from a player, and this near to the middle of the view.
pub(super) const DROP_DISTANCE: [f32; 2] = [36.0, 58.0];
pub(super) const DROP_SPREAD: f32 = 36.0 * DEGREE;
/// The share of the starting enemies that patrol.
const PATROL_EVERY: usize = 3;
/// A crew that comes by parachute knows where its foe is for this long.
const BRIEFED_TICKS: u32 = ticks(20.0);

/// What a mode acts on.
pub(crate) struct Field<'a> {
    pub world: &'a mut World,
    pub crews: &'a mut Crews,
    pub rng: &'a mut Rng,
    pub plan: &'a ArenaPlan,
    pub difficulty: &'a Difficulty,
}

impl Field<'_> {
    /// Sets out the players together, and the first enemies at a distance. `None` if there is no room.
    pub fn deploy(&mut self, enemies: usize, setup: &Setup) -> Option<()> {
        let (start, heading) = self.start_on_road()?;
        self.add_party(setup, start, heading, &[])?;
        for index in 0..enemies {
            let opener = if index == 0 { self.opening_place(0.8).or_else(|| self.opening_place(4.0)) } else { None };
            let place = opener.or_else(|| self.place_anywhere(|place| (place - start).norm() > OPENING_DISTANCE[0]))?;
            let (model, heading) = (self.next_model(1), self.rng.spread(PI));
            self.add_enemy(&model, place, heading, index % PATROL_EVERY == 1);
        }
        Some(())
    }

    /// The first stands at `start`, and the others a short drive away, off the places that are `reserved`.
    pub fn add_party(&mut self, setup: &Setup, start: Vec2, heading: f32, reserved: &[Vec2]) -> Option<()> {
        let seats = setup.seats();
        self.add_player(&seats[0], Team::PLAYERS, start, heading)?;
        for (seat, [left, ahead]) in seats[1..].iter().zip(FORMATION) {
            let wanted = start + left_of(facing(heading)) * left + facing(heading) * ahead;
            let near = self.world.navigation.flood(self.world.arena().ground(start)).take(PARTY_CELLS);
            let is_free = |place: &Vec2| reserved.iter().all(|other| (other - place).norm() > 3.0 * WIDEST_TANK);
            let places = near.filter(is_free).filter(|&place| self.world.is_vacant(place));
            let place = places.min_by(|a, b| (a - wanted).norm().total_cmp(&(b - wanted).norm()))?;
            self.add_player(seat, Team::PLAYERS, place, heading)?;
        }
        Some(())
    }

    pub fn add_player(&mut self, seat: &Seat, team: Team, place: Vec2, heading: f32) -> Option<&mut Tank> {
        let content = self.world.content().clone();
        let tank = self.world.add_tank(&content.seat_tank(seat).ok()?, team, place, heading);
        (tank.special_ammo, tank.gadget) = (content.pickups.starting_ammo, Some(seat.gadget));
        Some(tank)
    }

    /// What a figure is multiplied by, if each player after the first adds `share` of it.
    pub fn scaled(&self, share: f32) -> f32 {
        PartyRules::scale(share, self.world.players().len())
    }

    /// Near the edge of a town, looking along the road toward the middle: a good first picture, and room to drive.
    fn start_on_road(&mut self) -> Option<(Vec2, f32)> {
        let mut heading = 0.0;
        let place = self.vacant_place(|world, rng| {
            let arena = world.arena();
            let road = &arena.roads[rng.below(arena.roads.len() as u32) as usize];
            let index = rng.below(road.points.len() as u32 - 1) as usize;
            let (place, along) = (road.points[index], unit(road.points[index + 1] - road.points[index]));
            let inward = along * -along.dot(&place).signum();
            heading = bearing(inward);
            let depth = -inward.dot(&place) / arena.half_size;
            ((0.55..0.8).contains(&depth) && place.abs().max() < 0.85 * arena.half_size).then_some(place)
        })?;
        Some((place, heading))
    }

    /// A place ahead of the first player and in plain view, so that the match opens with something to shoot at.
    /// With a `spread` above 1 it may be in any direction.
    fn opening_place(&mut self, spread: f32) -> Option<Vec2> {
        self.vacant_place(|world, rng| {
            let (forward, eye) = (world.tanks()[0].forward, world.tanks()[0].eye());
            let place = flat(eye) + unit(forward + rng.in_disc(spread)) * rng.within(OPENING_DISTANCE);
            let target = lift(place, world.arena().terrain.height(place) + 1.5);
            world.arena().cast(eye, target, 0.4).is_none().then_some(place)
        })
    }

    fn vacant_place(&mut self, mut candidate: impl FnMut(&World, &mut Rng) -> Option<Vec2>) -> Option<Vec2> {
        (0..TRIES).find_map(|_| candidate(self.world, self.rng).filter(|&place| self.world.is_vacant(place)))
    }

    pub fn place_near(&mut self, centre: Vec2, distance: [f32; 2]) -> Option<Vec2> {
        self.vacant_place(|_, rng| Some(centre + rng.direction() * rng.within(distance)))
    }

    /// Within `spread` of where a player is looking, or failing that, anywhere at that distance.
    pub fn place_in_view(&mut self, player: &Tank, distance: [f32; 2], spread: f32) -> Option<Vec2> {
        let (centre, view) = (player.place(), player.view_heading());
        let ahead = self.vacant_place(|_, rng| Some(centre + facing(view + rng.spread(spread)) * rng.within(distance)));
        ahead.or_else(|| self.place_near(centre, distance))
    }

    pub fn place_anywhere(&mut self, allowed: impl Fn(&Vec2) -> bool) -> Option<Vec2> {
        self.vacant_place(|world, rng| Some(rng.in_square(world.arena().half_size)).filter(&allowed))
    }

    /// Of the models of so many waves, the one furthest below its share of the living enemies, give or take some luck.
    pub fn next_model(&mut self, waves: usize) -> Arc<Model> {
        const LATEST: usize = 24;
        let latest = &self.world.tanks()[self.world.tanks().len().saturating_sub(LATEST)..];
        let scarcity = |model: &Arc<Model>| {
            let alive = latest.iter().filter(|tank| !tank.is_wreck() && Arc::ptr_eq(&tank.model, model)).count();
            Some((model.clone(), (alive as f32 + self.rng.between(0.0, 1.2)) / model.crew.as_ref()?.share as f32))
        };
        let scarcest = self
            .world
            .content()
            .enemies(self.plan, waves)
            .into_iter()
            .filter_map(scarcity)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        scarcest.expect("loading checked that some enemy has a share").0
    }

    pub fn add_enemy(&mut self, model: &Arc<Model>, place: Vec2, heading: f32, patrols: bool) -> TankId {
        self.add_crewed(model, Team::ENEMIES, place, heading, patrols)
    }

    pub fn add_crewed(&mut self, model: &Arc<Model>, team: Team, place: Vec2, heading: f32, patrols: bool) -> TankId {
        let tank = self.world.add_tank(model, team, place, heading);
        if let Some(crew) = &model.crew {
            tank.loot = (!model.light && team == Team::ENEMIES).then_some(PickupKind::Repair);
            tank.reload_seconds = crew.reload_seconds * self.difficulty.slowness;
            tank.gadget = crew.tactic.gadget();
        }
        let id = tank.id;
        self.crews.add(self.world, &self.world.tanks()[id], patrols, self.rng.fork());
        if model.is_boss() {
            self.add_parts(id);
        }
        id
    }

    /// Drops an enemy in view of one of the players. `None` if there is no room.
    pub fn send(&mut self, model: &Arc<Model>) -> Option<TankId> {
        let player = self.player(self.world.tanks().len())?;
        let place =
            self.place_in_view(&player, DROP_DISTANCE, DROP_SPREAD).or_else(|| self.place_anywhere(|_| true))?;
        let (id, content) = (self.drop_enemy(model, place, player.place()), self.world.content());
        if model.id == content.attack.commander {
            self.world.tanks[id].vulnerability /= self.scaled(content.party.boss);
        }
        Some(id)
    }

    fn add_parts(&mut self, boss: TankId) {
        let (content, tank) = (self.world.content().clone(), self.world.tanks()[boss].clone());
        let models = tank.model.parts().filter_map(|(_, part)| content.model(&part.model));
        let parts: Vec<_> = models.map(|model| self.add_crewed(model, tank.team, tank.place(), 0.0, false)).collect();
        parts.iter().for_each(|&part| self.world.tanks[part].loot = Some(PickupKind::Repair));
        self.world.assemble(boss, &parts);
    }

    /// It comes down facing `toward`.
    pub fn drop_enemy(&mut self, model: &Arc<Model>, place: Vec2, toward: Vec2) -> TankId {
        let id = self.add_enemy(model, place, bearing(toward - place), false);
        self.world.tanks[id].alert_ticks = BRIEFED_TICKS;
        self.world.air_drop(id);
        id
    }

    /// A copy of a living player's tank. Each takes a turn as `turn` counts up.
    pub fn player(&self, turn: usize) -> Option<Tank> {
        let living = self.world.living_players().count();
        self.world.living_players().nth(turn.checked_rem(living)?).cloned()
    }
}
