//! A player of deathmatch and capture the flag. It knows what the screen and the minimap show, never stands still, goes
//! round to its target's flank, takes cover when it is losing, and fetches what it needs.

use super::errand::Errand;
use super::expert::{FIRING_RANGE, choose_shell, wants_gadget};
use super::hand::Hand;
use super::{MINIMAP_RANGE, View, stick};
use crate::content::Limits;
use crate::crew::driver::{Driver, angle_between};
use crate::crew::places::Places;
use crate::input::Input;
use crate::maths::{DEGREE, Rng, Vec2, Vec3, flat, left_of, ticks, unit};
use crate::setup::Gadget;
use crate::state::state;
use crate::world::{Controls, PickupKind, Sight, Tank, TankId, World};

const THINK_TICKS: u32 = ticks(0.25);
/// It likes to fight from this far, and starts to manoeuvre at the second distance.
const RANGE: f32 = 22.0;
const ENGAGING_RANGE: f32 = 42.0;
/// On its way to a flag it stops only for a foe this near.
const BRUSH_RANGE: f32 = 26.0;
/// It makes for this angle from its target's nose, or with less cunning, this far round from where it is.
const FLANK: f32 = 130.0 * DEGREE;
const SIDESTEP: f32 = 40.0 * DEGREE;
/// A move in a fight is given up after this long.
const MOVE_TICKS: u32 = ticks(3.0);
/// It takes cover no more often, so that it can be caught.
const COVER_GAP_TICKS: u32 = ticks(7.0);
/// After this long within this distance of one place it moves, whatever else it would like.
const RESTLESS_TICKS: u32 = ticks(3.5);
const STILL_DISTANCE: f32 = 5.0;
/// Nothing then draws it back for this long: what held it may be out of reach.
const SINGLE_MINDED_TICKS: u32 = ticks(5.0);
/// A journey longer than this bends aside by up to this share of it, so that a base is not always met from one side.
const LONG_WAY: f32 = 80.0;
const DETOUR: f32 = 0.5;
/// A dash on a journey needs this much straight road.
const DASH_ROOM: f32 = 28.0;

#[derive(Clone, Debug)]
pub(crate) struct Duellist {
    driver: Driver,
    hand: Hand,
    cunning: f32,
    throttle: f32,
    /// For the present move it is at its best.
    sharp: bool,
    sees_target: bool,
    /// The way round that it prefers: 1 or -1.
    side: f32,
    /// The place of a move in a fight, and the tick at which it is given up.
    manoeuvre: Option<(Vec3, u32)>,
    /// How far its long journeys bend, from -1 to 1.
    bend: f32,
    cover_tick: u32,
    /// Where it has been since which tick.
    anchor: (Vec2, u32),
    single_minded_until: u32,
    rng: Rng,
}
state!(Duellist {
    driver,
    hand,
    cunning,
    throttle,
    sharp,
    sees_target,
    side,
    manoeuvre,
    bend,
    cover_tick,
    anchor,
    single_minded_until,
    rng
});

impl Duellist {
    pub fn new(limits: Limits, cunning: f32, throttle: f32, mut rng: Rng) -> Self {
        Self {
            driver: Driver::default(),
            hand: Hand::new(limits, rng.fork()),
            cunning,
            throttle,
            sharp: false,
            sees_target: false,
            side: rng.sign(),
            manoeuvre: None,
            bend: rng.spread(cunning),
            cover_tick: 0,
            anchor: (Vec2::zeros(), 0),
            single_minded_until: 0,
            rng,
        }
    }

    /// Forgets the life that has ended.
    pub fn fall(&mut self, now: u32) {
        (self.driver, self.manoeuvre, self.sees_target) = (Driver::default(), None, false);
        self.bend = self.rng.spread(self.cunning);
        self.hand.choose(None, now);
    }

    pub fn input(&mut self, view: View, player: &Tank) -> Input {
        let (world, mut input) = (view.world, Input::default());
        // Each thinks in a tick of its own.
        if (world.tick() + 4 * player.id as u32).is_multiple_of(THINK_TICKS) {
            let errand = Errand::read(view, player, false);
            self.choose_target(world, player, &errand);
            let goal = self.choose_goal(world, player, &errand);
            self.driver.head_for(world, player, goal);
            let target = self.hand.target.map(|id| &world.tanks()[id]);
            input.shell = target.filter(|_| self.sharp).map_or(1, |target| choose_shell(world, player, target));
            input.gadget = self.sharp && self.wants_gadget(world, player, &errand);
        }
        let controls = self.driver.controls(world, player);
        let controls = self.driver.close_in(player).unwrap_or(controls);
        let Input { drive, steer, .. } = stick(Controls { drive: controls.drive.min(self.throttle), ..controls });
        let input = Input { drive, steer, look: Input::units(player.pose.turret), stabilised: true, ..input };
        let open = self.hand.target.is_some_and(|id| world.tanks()[id].shield_ticks < THINK_TICKS);
        let laid = self.hand.lay_gun(world, player, self.sees_target && open, input);
        laid.unwrap_or_else(|| self.hand.look_ahead(player, input))
    }

    /// The nearest foe on the minimap, favouring one in sight, one that is nearly dead or has the flag, and the one
    /// already chosen.
    fn choose_target(&mut self, world: &World, player: &Tank, errand: &Errand) {
        let known = world.foes(player.team).filter(|foe| player.distance_to(foe) < MINIMAP_RANGE);
        let priced = known.map(|foe| {
            let distance = player.distance_to(foe);
            let seen =
                distance < FIRING_RANGE && !world.is_smoked(player, foe) && world.sight(player, foe) == Sight::Clear;
            let traits = [
                (self.hand.target == Some(foe.id), -12.0),
                (errand.marked.contains(&foe.id), -35.0),
                (seen, -40.0 - 20.0 * foe.damage()),
                (seen && foe.shield_ticks > 0, 30.0),
            ];
            (foe.id, seen, distance + traits.map(|(has, cost)| f32::from(has) * cost).iter().sum::<f32>())
        });
        let best: Option<(TankId, bool, f32)> = priced.min_by(|a, b| a.2.total_cmp(&b.2));
        self.hand.choose(best.map(|(id, ..)| id), world.tick());
        self.sees_target = best.is_some_and(|(_, seen, _)| seen);
    }

    fn choose_goal(&mut self, world: &World, player: &Tank, errand: &Errand) -> Vec3 {
        let now = world.tick();
        if (player.place() - self.anchor.0).norm() > STILL_DISTANCE {
            self.anchor = (player.place(), now);
        } else if now - self.anchor.1 > RESTLESS_TICKS {
            (self.anchor.1, self.single_minded_until) = (now, now + SINGLE_MINDED_TICKS);
            let place = self.stroll(world, player.place(), 14.0);
            return self.set_out(world, place);
        }
        if now % ticks(2.0) < THINK_TICKS {
            self.sharp = self.rng.chance(self.cunning);
        }
        let is_free = now >= self.single_minded_until;
        if let Some(pickup) = pickup(world, player, errand).filter(|_| is_free) {
            return pickup;
        }
        self.manoeuvre.take_if(|(_, until)| now >= *until || !self.driver.is_moving());
        if let Some((place, _)) = self.manoeuvre.filter(|_| !(errand.hurries && is_free)) {
            return place;
        }

        let target = self.hand.target.map(|id| &world.tanks()[id]);
        let on_its_way = errand.goal.is_some() && errand.post.is_none();
        let fights = |foe: &&Tank| {
            let brushes = on_its_way && !errand.marked.contains(&foe.id);
            let range = if brushes { BRUSH_RANGE * f32::from(self.sees_target) } else { ENGAGING_RANGE };
            !errand.hurries && player.distance_to(foe) < range
        };
        if let Some(place) = target.filter(fights).and_then(|target| self.fight(world, player, target)) {
            return self.set_out(world, world.arena().top(errand.leash(flat(place))));
        }
        match (errand.post, errand.goal) {
            (Some(post), _) if (post.centre - player.place()).norm() < post.radius => {
                let place = self.stroll(world, post.centre, 0.6 * post.radius);
                self.set_out(world, place)
            }
            (_, Some(goal)) => self.way_to(world, player, goal, errand.marked.is_empty()),
            (_, None) => {
                // The minimap's rim shows the way to a foe beyond it, and no more.
                let foe = target.or_else(|| world.nearest_foe(player)).map_or(Vec2::zeros(), Tank::place);
                world.arena().top(player.place() + (foe - player.place()).cap_magnitude(MINIMAP_RANGE))
            }
        }
    }

    fn set_out(&mut self, world: &World, place: Vec3) -> Vec3 {
        self.manoeuvre = Some((place, world.tick() + MOVE_TICKS));
        self.driver.stop();
        place
    }

    /// The next place of a fight. `None` if there is nothing better than to drive at the target.
    fn fight(&mut self, world: &World, player: &Tank, target: &Tank) -> Option<Vec3> {
        let places = Places { world, tank: player, target, range: RANGE, lobs: false };
        let losing = target.shield_ticks > player.shield_ticks || player.damage() > target.damage().max(0.3) + 0.15;
        if self.sharp
            && self.sees_target
            && losing
            && world.tick() >= self.cover_tick
            && let Some(cover) = places.cover(&mut self.rng)
        {
            self.cover_tick = world.tick() + COVER_GAP_TICKS;
            return Some(cover);
        }
        for _ in 0..2 {
            let wanted = if self.sharp { target.pose.heading + self.side * FLANK } else { places.side_of_target() };
            if let Some(place) =
                places.firing_place(wanted + self.side * SIDESTEP * f32::from(!self.sharp), &mut self.rng)
            {
                return Some(place);
            }
            self.side = -self.side;
        }
        places.way_back(12.0, &mut self.rng).filter(|_| player.distance_to(target) < RANGE / 2.0)
    }

    /// An open place about so far from another.
    fn stroll(&mut self, world: &World, centre: Vec2, distance: f32) -> Vec3 {
        let mut places = (0..12).map(|_| centre + self.rng.direction() * distance);
        world.arena().top(places.find(|&place| world.navigation.is_open(place)).unwrap_or(centre))
    }

    /// Where to make for on the way to a goal.
    fn way_to(&self, world: &World, player: &Tank, goal: Vec2, has_time: bool) -> Vec3 {
        let way = goal - player.place();
        let aside = goal - unit(way) * LONG_WAY / 2.0 + left_of(unit(way)) * self.bend * DETOUR * LONG_WAY;
        world.arena().top(if has_time && way.norm() > LONG_WAY { aside } else { goal })
    }

    fn wants_gadget(&self, world: &World, player: &Tank, errand: &Errand) -> bool {
        let target = self.hand.target.map(|id| &world.tanks()[id]);
        let travels = errand.hurries || !self.sees_target;
        let is_straight = |corner: Vec2| {
            let way = corner - player.place();
            way.norm() > DASH_ROOM && angle_between(player.forward, way).abs() < 4.0 * DEGREE
        };
        wants_gadget(world, player)
            || match player.gadget {
                Some(Gadget::Dash) => travels && self.driver.next_corner().is_some_and(is_straight),
                Some(Gadget::Smoke) => self.sees_target && (errand.hurries || player.damage() > 0.6),
                Some(Gadget::Mine) => errand.post.is_some() || (errand.hurries && target.is_some()),
                None => false,
            }
    }
}

/// The nearest pickup on the minimap that is worth the drive.
fn pickup(world: &World, player: &Tank, errand: &Errand) -> Option<Vec3> {
    let distance = |position: &Vec3| (flat(*position) - player.place()).norm();
    let worth = |kind| match kind {
        PickupKind::Repair | PickupKind::Supply => MINIMAP_RANGE * player.damage(),
        PickupKind::Shield => 35.0,
        PickupKind::Ammo | PickupKind::Speed => 22.0,
    };
    let share = if errand.hurries { 0.25 } else { 1.0 };
    let wanted = world.pickups().iter().filter(|pickup| distance(&pickup.position) < worth(pickup.kind) * share);
    wanted.map(|pickup| pickup.position).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
