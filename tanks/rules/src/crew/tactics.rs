//! Where each kind of enemy goes in a fight.

use super::Situation;
use super::driver::{Driver, angle_between};
use crate::content::Tactic;
use crate::maths::{DEGREE, Rng, Vec2, Vec3, bearing, facing, flat, ticks, unit};
use crate::state::state;
use crate::world::{Sight, World};

/// A flanker goes round its target in steps of this angle, until it is this far from its target's nose.
const FLANK_STEP: f32 = 50.0 * DEGREE;
const FLANKED: f32 = 125.0 * DEGREE;
/// It then stays put for a while even if its target turns, which is the moment to hit it.
const FLANK_PAUSE_TICKS: u32 = ticks(2.5);
const SIDESTEP: f32 = 28.0 * DEGREE;
/// A heavy drives on only while its path leads this nearly at its target.
const FRONTAL: f32 = 30.0 * DEGREE;
/// The shares of its range between which a sniper or artillery stays put.
const COMFORT: [f32; 2] = [0.65, 1.15];
const RETREAT_DISTANCE: f32 = 22.0;
/// After a retreat it stands and fights for a while, so that it can be caught.
const RETREAT_TICKS: u32 = ticks(4.5);
const STAND_TICKS: u32 = ticks(4.0);

pub(super) enum Move {
    To(Vec3),
    Hold,
    FaceTarget,
}

#[derive(Clone, Debug)]
pub(super) struct Tactics {
    /// The way round that it prefers: 1 or -1.
    side: f32,
    /// Where it is falling back to, and until which tick.
    retreat: Option<(Vec3, u32)>,
    stand_until: u32,
}
state!(Tactics { side, retreat, stand_until });

impl Tactics {
    pub fn new(mut rng: Rng) -> Self {
        Self { side: rng.sign(), retreat: None, stand_until: 0 }
    }

    pub fn choose(&mut self, situation: Situation, sight: Sight, driver: &Driver) -> Move {
        let (Situation { tank, spec, target, .. }, sees) = (situation, sight == Sight::Clear);
        let to_target = target.place() - tank.place();
        let reach = to_target.norm() / spec.range;
        // Stepping round what screens it, in place of pressing on, spreads a pack into an arc.
        let sidestep = (sight == Sight::Screened && reach < 2.0).then(|| self.circle(situation, SIDESTEP)).flatten();
        let close_in = Move::To(sidestep.unwrap_or(target.foot()));
        // A tank that has stopped waits for a clear change before it sets off again.
        let in_range = reach < if driver.is_moving() { 1.0 } else { 1.25 };
        match spec.tactic {
            Tactic::Advance if sees && in_range => Move::Hold,
            Tactic::Flank if reach < 2.0 && (sees || reach > 0.8) => self.flank(situation, sees).unwrap_or(close_in),
            Tactic::Face if sees => {
                let way = driver.next_corner().map_or(tank.forward, |corner| corner - tank.place());
                let detour = angle_between(to_target, way).abs() > FRONTAL && reach < 2.0;
                if in_range || detour { Move::FaceTarget } else { close_in }
            }
            Tactic::Snipe | Tactic::Lob => {
                let can_fire = sees || spec.tactic == Tactic::Lob;
                self.keep_distance(situation, reach, can_fire, driver).unwrap_or(close_in)
            }
            _ => close_in,
        }
    }

    /// An open place at its range from its target, at least `angle` further round.
    fn circle(&self, Situation { world, tank, spec, target, .. }: Situation, angle: f32) -> Option<Vec3> {
        let centre = target.place();
        let round =
            |steps: f32| centre + facing(bearing(tank.place() - centre) + self.side * angle * steps) * spec.range;
        first_open(world, [1.0, 1.5, 2.0, 2.5].map(round))
    }

    /// `None` where it has to come nearer.
    fn flank(&mut self, situation: Situation, sees: bool) -> Option<Move> {
        let Situation { world, tank, spec, target, .. } = situation;
        let from_target = tank.place() - target.place();
        let off_nose = angle_between(target.forward, from_target);
        if sees && world.tick() < self.stand_until {
            return Some(Move::Hold);
        }
        if off_nose.abs() > FLANKED {
            let arrived = sees && from_target.norm() < 1.3 * spec.range;
            if arrived {
                self.stand_until = world.tick() + FLANK_PAUSE_TICKS;
            }
            return arrived.then_some(Move::Hold);
        }
        if off_nose.abs() > FLANK_STEP {
            self.side = off_nose.signum();
        }
        self.circle(situation, FLANK_STEP).map(Move::To).or(sees.then_some(Move::Hold))
    }

    /// `None` where it has to come nearer.
    fn keep_distance(
        &mut self,
        Situation { world, tank, target, .. }: Situation,
        reach: f32,
        can_fire: bool,
        driver: &Driver,
    ) -> Option<Move> {
        let now = world.tick();
        if let Some((goal, until)) = self.retreat {
            if now < until && driver.is_moving() {
                return Some(Move::To(goal));
            }
            self.retreat = None;
            if reach < COMFORT[0] {
                self.stand_until = now + STAND_TICKS;
            }
        }
        if reach < COMFORT[0] && can_fire && now >= self.stand_until && tank.laser.is_none() {
            let away = bearing(unit(flat(tank.foot() - target.foot())));
            let turns = [0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0];
            let places = turns.map(|turn| tank.place() + facing(away + self.side * turn * DEGREE) * RETREAT_DISTANCE);
            if let Some(goal) = first_open(world, places) {
                self.retreat = Some((goal, now + RETREAT_TICKS));
                return Some(Move::To(goal));
            }
        }
        (can_fire && reach < if driver.is_moving() { 1.0 } else { COMFORT[1] }).then_some(Move::Hold)
    }
}

fn first_open(world: &World, places: impl IntoIterator<Item = Vec2>) -> Option<Vec3> {
    let place = places.into_iter().find(|&place| world.navigation.is_open(place))?;
    Some(world.arena().ground(place))
}
