//! How each kind of enemy moves in a fight. Most go from place to place, and pause at each to shoot.

use super::driver::{Driver, angle_between, turn_to};
use super::{Situation, THINK_TICKS};
use crate::content::Tactic;
use crate::maths::{DEGREE, Rng, Vec2, Vec3, flat, ticks, unit, wrap};
use crate::state::state;
use crate::world::{Controls, Sight, Tank, TankId};

/// A move that is not over in this time is given up.
const MOVE_TICKS: u32 = ticks(4.5);
const PAUSE_SECONDS: [f32; 2] = [1.6, 2.8];
/// A crew that has been within `STILL_DISTANCE` of one place for this long moves, whatever else it would like.
const RESTLESS_TICKS: u32 = ticks(3.6);
const STILL_DISTANCE: f32 = 6.5;
/// In shares of its range: nearer than the first it backs off, and beyond the second it just drives at its target.
const TOO_CLOSE: f32 = 0.55;
const TOO_FAR: f32 = 1.7;
const REVERSE_TICKS: u32 = ticks(2.2);
/// A flanker makes for this angle from the target's nose, and a raider for this one from the middle of its view.
const FLANK: f32 = 125.0 * DEGREE;
const RAID: f32 = 32.0 * DEGREE;
const LANE: f32 = 31.0 * DEGREE;
/// A heavy drives on only while its path leads this nearly at its target.
const FRONTAL: f32 = 35.0 * DEGREE;
/// The shares of its range between which a sniper or artillery stays put.
const COMFORT: [f32; 2] = [0.6, 1.15];
/// After a retreat it stands and fights for a while, so that it can be caught.
const STAND_TICKS: u32 = ticks(4.0);
/// How far a repair tank or a guard looks for a friend, how near it stays, and how far a repair reaches.
const FRIEND_DISTANCE: f32 = 40.0;
const ESCORT_DISTANCE: f32 = 8.0;
const BEAM_LENGTH: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stance {
    /// Goes where the driver has been sent, if anywhere.
    Drive,
    /// Stands, with its front to the target.
    Face,
    /// Backs away, likewise.
    Reverse,
}
state!(enum Stance);

#[derive(Clone, Debug)]
pub(super) struct Tactics {
    stance: Stance,
    /// The place that it is moving to.
    goal: Option<Vec3>,
    /// When the present move, reverse or pause is over.
    until: u32,
    /// Where it has been since which tick.
    anchor: (Vec2, u32),
    /// The way round that it prefers: 1 or -1.
    side: f32,
    /// A flanker is on its way back into view.
    returning: bool,
    pub patient: Option<TankId>,
    rng: Rng,
}
state!(Tactics { stance, goal, until, anchor, side, returning, patient, rng });

impl Tactics {
    pub fn new(mut rng: Rng) -> Self {
        let (anchor, side) = ((Vec2::zeros(), 0), rng.sign());
        Self { stance: Stance::Drive, goal: None, until: 0, anchor, side, returning: false, patient: None, rng }
    }

    pub fn controls(&self, Situation { world, tank, target, .. }: Situation, driver: &mut Driver) -> Controls {
        let driven = driver.controls(world, tank);
        match self.stance {
            Stance::Drive => driven,
            Stance::Face => turn_to(tank, target.place() - tank.place()),
            Stance::Reverse => Controls { drive: -1.0, ..turn_to(tank, target.place() - tank.place()) },
        }
    }

    /// The fight is over for now.
    pub fn stand_down(&mut self, Situation { world, tank, .. }: Situation) {
        (self.stance, self.goal, self.patient, self.anchor) = (Stance::Drive, None, None, (tank.place(), world.tick()));
    }

    pub fn think(&mut self, situation: Situation, sight: Sight, driver: &mut Driver) {
        let Situation { world, tank, spec, target, .. } = situation;
        let (now, reach, sees) = (world.tick(), tank.distance_to(target) / spec.range, sight == Sight::Clear);
        if (tank.place() - self.anchor.0).norm() > STILL_DISTANCE {
            self.anchor = (tank.place(), now);
        }
        let friend = friend_to_help(situation);
        let in_beam = |friend: &&Tank| {
            tank.distance_to(friend) < BEAM_LENGTH && world.arena().cast(tank.eye(), friend.eye(), 0.0).is_none()
        };
        self.patient = friend.filter(|_| spec.tactic == Tactic::Repair).filter(in_beam).map(|friend| friend.id);
        let just_fired = tank.reload_ticks > 0 && tank.full_reload_ticks - tank.reload_ticks <= THINK_TICKS;
        if just_fired
            && spec.tactic == Tactic::Advance
            && let Some(cover) = situation.places().cover(&mut self.rng)
        {
            return self.go(situation, Some(cover), driver);
        }
        if self.carries_on(situation, driver) {
            return;
        }

        let stands = matches!(spec.tactic, Tactic::Snipe | Tactic::Lob);
        let restless = !stands && now - self.anchor.1 > RESTLESS_TICKS;
        let pausing = now < self.until;
        // Left, middle or right of the view, so that a pack does not make for one place.
        let lane = target.view_heading() + ((tank.id % 3) as f32 - 1.0) * LANE;
        let goal = match spec.tactic {
            Tactic::Hold | Tactic::Unarmed => return,
            // It has to stand still to finish the attack.
            Tactic::Snipe | Tactic::Lob | Tactic::Barrage | Tactic::Ram if tank.threat.is_some() => return,
            _ if restless => {
                let forward = situation.places().firing_place(lane, &mut self.rng).filter(|_| self.rng.chance(0.6));
                forward.or_else(|| situation.places().way_back(12.0, &mut self.rng))
            }
            Tactic::Snipe | Tactic::Lob | Tactic::Barrage => {
                let can_fire = sees || spec.tactic.lobs();
                if can_fire && reach < COMFORT[0] && !pausing {
                    situation.places().way_back(20.0, &mut self.rng)
                } else if can_fire && reach < COMFORT[1] {
                    return self.take(Stance::Drive, driver);
                } else {
                    situation.places().firing_place(lane, &mut self.rng).filter(|_| reach < COMFORT[1] && !pausing)
                }
            }
            Tactic::Repair | Tactic::Guard if let Some(friend) = friend => {
                let toward_target = unit(target.place() - friend.place()) * ESCORT_DISTANCE;
                let post = friend.place() + if spec.tactic == Tactic::Guard { toward_target } else { -toward_target };
                if (post - tank.place()).norm() < ESCORT_DISTANCE {
                    return self.take(Stance::Face, driver);
                }
                Some(world.arena().ground(post))
            }
            _ if reach > TOO_FAR => None,
            Tactic::Raid | Tactic::Lay => {
                let middle = if spec.tactic == Tactic::Lay { target.pose.heading } else { target.view_heading() };
                self.side = -wrap(situation.places().side_of_target() - middle).signum();
                situation.places().firing_place(middle + self.side * RAID, &mut self.rng)
            }
            Tactic::Ram if tank.gadget_ticks == 0 && target.has_in_view(tank.place()) => {
                if sees && reach < 1.0 {
                    return self.take(Stance::Face, driver);
                }
                None
            }
            Tactic::Ram => situation.places().firing_place(lane, &mut self.rng),
            Tactic::Flank if sees && pausing => return self.take(Stance::Drive, driver),
            Tactic::Flank => situation.places().firing_place(self.flanking_side(situation), &mut self.rng),
            _ if reach < TOO_CLOSE && sight != Sight::Hidden => return self.back_off(situation, driver),
            Tactic::Face | Tactic::Guard if sees => {
                let way = driver.next_corner().map_or(tank.forward, |corner| corner - tank.place());
                if driver.is_moving() && angle_between(target.place() - tank.place(), way).abs() > FRONTAL {
                    return self.take(Stance::Face, driver);
                }
                None
            }
            Tactic::Face | Tactic::Guard => None,
            _ if pausing && (sees || tank.reload_ticks > 0) => return self.take(Stance::Face, driver),
            Tactic::Advance | Tactic::Repair => situation.places().firing_place(lane, &mut self.rng),
        };
        self.go(situation, goal, driver);
    }

    /// Whether a move or a reverse is still under way. One that has ended gives way to a pause.
    fn carries_on(&mut self, Situation { world, tank, spec, .. }: Situation, driver: &mut Driver) -> bool {
        let now = world.tick();
        if self.stance == Stance::Reverse {
            return now < self.until && !tank.held_back;
        }
        let Some(goal) = self.goal else { return false };
        // A crew that has yet to get clear keeps its goal: a new one would have it turning on the spot again.
        if (now < self.until || now - self.anchor.1 > RESTLESS_TICKS) && driver.is_moving() {
            driver.head_for(world, tank, goal);
            return true;
        }
        let keeps_away = spec.tactic == Tactic::Snipe || spec.tactic.lobs();
        let pause = if keeps_away { STAND_TICKS } else { ticks(self.rng.within(PAUSE_SECONDS)) };
        (self.goal, self.until) = (None, now + pause);
        false
    }

    fn take(&mut self, stance: Stance, driver: &mut Driver) {
        self.stance = stance;
        driver.stop();
    }

    /// Sets out for a place, or with none, drives at the target until it next thinks.
    fn go(&mut self, Situation { world, tank, target, .. }: Situation, goal: Option<Vec3>, driver: &mut Driver) {
        (self.stance, self.goal) = (Stance::Drive, goal);
        if goal.is_some() {
            self.until = world.tick() + MOVE_TICKS;
            driver.stop();
        }
        driver.head_for(world, tank, goal.unwrap_or(target.foot()));
    }

    fn back_off(&mut self, situation: Situation, driver: &mut Driver) {
        let Situation { world, tank, target, .. } = situation;
        let away = unit(flat(tank.foot() - target.foot()));
        if [2.0, 5.0].into_iter().all(|metres| world.has_room(tank, tank.place() + away * metres, 0.0)) {
            self.until = world.tick() + REVERSE_TICKS;
            self.take(Stance::Reverse, driver);
        } else {
            let goal = situation.places().way_back(12.0, &mut self.rng);
            self.go(situation, goal, driver);
        }
    }

    /// A flanker goes round to the rear, and then back into view.
    fn flanking_side(&mut self, situation: Situation) -> f32 {
        let off_nose = wrap(situation.places().side_of_target() - situation.target.pose.heading);
        if off_nose.abs() > 0.8 * FLANK {
            self.returning = true;
        } else if situation.target.has_in_view(situation.tank.place()) {
            self.returning = false;
        }
        if off_nose.abs() > RAID {
            self.side = off_nose.signum();
        }
        if self.returning { situation.target.view_heading() } else { situation.target.pose.heading + self.side * FLANK }
    }
}

/// The friend that a repair tank would mend, or that a guard would shield.
fn friend_to_help(Situation { world, tank, spec, .. }: Situation<'_>) -> Option<&Tank> {
    let needs_help = |friend: &&Tank| {
        let tactic = friend.model.crew.as_ref().map(|crew| crew.tactic);
        let suits = match spec.tactic {
            Tactic::Repair => friend.damage() > 0.0 && friend.model.dies_to_hit.is_none(),
            // A shield is too slow to keep up with the rest.
            _ => friend.model.engine.speed <= tank.model.engine.speed + 1.0 && friend.alert(),
        };
        suits && friend.team == tank.team && tactic != Some(spec.tactic) && !friend.is_wreck() && !friend.airborne
    };
    let helps = matches!(spec.tactic, Tactic::Repair | Tactic::Guard);
    let friends = helps.then(|| world.tanks_around(tank.place(), FRIEND_DISTANCE))?.filter(needs_help);
    friends.min_by(|a, b| tank.distance_to(a).total_cmp(&tank.distance_to(b)))
}
