//! A good player, with the camera that follows the turret. It circles its target, picks its shells, uses its gadget and
//! fetches supplies. It uses no cover and dodges no direct fire.

use super::errand::Errand;
use super::hand::Hand;
use super::{View, drive, way_out_of_shellfire};
use crate::content::{Limits, Side, Tactic};
use crate::crew::driver::{Driver, angle_between};
use crate::crew::places::Places;
use crate::input::Input;
use crate::maths::{DEGREE, Rng, Vec3, bearing, facing, flat, ticks};
use crate::setup::Gadget;
use crate::state::state;
use crate::world::{PickupKind, Sight, Tank, World};

pub(super) const LIMITS: Limits = Limits {
    reaction_seconds: 0.35,
    hesitation_seconds: [0.0, 0.6],
    degrees_a_second: 200.0,
    unsteadiness_degrees: 6.5,
    lead: [0.5, 1.15],
};
const THINK_TICKS: u32 = ticks(0.25);
pub(super) const FIRING_RANGE: f32 = 70.0;
/// It circles its target at this distance.
const DUELLING_RANGE: f32 = 20.0;
/// An explosive shell is for a target with another enemy this near it, and the player further off.
const HUDDLE: f32 = 8.0;

#[derive(Clone, Debug)]
pub(crate) struct Expert {
    driver: Driver,
    hand: Hand,
    sees_target: bool,
    /// The way round that it circles: 1 or -1.
    side: f32,
    /// It goes for the optional objectives too, as a player who wants every star does.
    thorough: bool,
    errand: Errand,
}
state!(Expert { driver, hand, sees_target, side, thorough, errand });

impl Expert {
    pub fn new(mut rng: Rng, thorough: bool) -> Self {
        Self {
            thorough,
            errand: Errand::default(),
            driver: Driver::default(),
            sees_target: false,
            side: rng.sign(),
            hand: Hand::new(LIMITS, rng),
        }
    }

    pub fn input(&mut self, view @ View { world, .. }: View, player: &Tank) -> Input {
        // Each of a party thinks in a tick of its own.
        let thinks = (world.tick() + 4 * player.id as u32).is_multiple_of(THINK_TICKS);
        if thinks {
            self.errand = Errand::read(view, player, self.thorough);
            self.choose_target(world, player);
            match self.choose_goal(world, player) {
                Some(goal) => self.driver.head_for(world, player, goal),
                None => self.driver.stop(),
            }
        }
        let target = self.hand.target.map(|id| &world.tanks()[id]);
        let input = Input {
            shell: target.filter(|_| thinks).map_or(0, |target| choose_shell(world, player, target)),
            gadget: thinks && wants_gadget(world, player),
            look: Input::units(player.pose.turret),
            stabilised: true,
            ..drive(&mut self.driver, world, player)
        };
        let bursts = player.shell.warhead.blast_radius > 0.0;
        let open = target.is_some_and(|target| bursts || !target.blocks(target.eye() - player.eye()));
        self.hand.lay_gun(world, player, self.sees_target && open, input).unwrap_or(input)
    }

    /// The nearest enemy, favouring one in view, one that is nearly dead, is mending or commands, and the one already chosen.
    fn choose_target(&mut self, world: &World, player: &Tank) {
        let mut best: Option<(f32, &Tank, bool)> = None;
        for enemy in world.open_foes(player.team).filter(|tank| !tank.airborne) {
            let distance = player.distance_to(enemy);
            let traits = [
                (self.hand.target == Some(enemy.id), -10.0),
                (player.has_in_view(enemy.place()), -6.0),
                (self.errand.marked.contains(&enemy.id), if self.errand.hurries { -35.0 } else { -6.0 }),
                (!enemy.model.is_armed() && !self.errand.marked.contains(&enemy.id), 40.0),
                (enemy.patient.is_some(), -15.0),
                (enemy.model.id == world.content().attack.commander, -15.0),
                (enemy.blocks(enemy.eye() - player.eye()), 15.0),
            ];
            let cost =
                distance - 18.0 * enemy.damage() + traits.map(|(has, cost)| f32::from(has) * cost).iter().sum::<f32>();
            if best.is_none_or(|(least, ..)| cost < least) {
                let seen = distance < FIRING_RANGE && world.sight(player, enemy) == Sight::Clear;
                let cost = if seen { cost } else { cost + 60.0 };
                if best.is_none_or(|(least, ..)| cost < least) {
                    best = Some((cost, enemy, seen));
                }
            }
        }
        self.hand.choose(best.map(|(_, enemy, _)| enemy.id), world.tick());
        self.sees_target = best.is_some_and(|(.., seen)| seen);
    }

    fn choose_goal(&mut self, world: &World, player: &Tank) -> Option<Vec3> {
        if let Some(way_out) = way_out_of_shellfire(world, player, 0.1) {
            return Some(way_out);
        }
        let distance = |position: Vec3| (flat(position) - player.place()).norm();
        let worth = |kind| match kind {
            PickupKind::Supply => 100.0,
            PickupKind::Repair => 90.0 * player.damage(),
            PickupKind::Shield => 28.0,
            PickupKind::Ammo => 22.0,
            PickupKind::Speed => 12.0,
        };
        let wanted = world.pickups().iter().filter(|pickup| {
            let busy = self.errand.hurries || self.errand.post.is_some();
            distance(pickup.position) < worth(pickup.kind) * if busy && player.damage() < 0.5 { 0.3 } else { 1.0 }
        });
        if let Some(pickup) = wanted.min_by(|a, b| distance(a.position).total_cmp(&distance(b.position))) {
            self.driver.head_for(world, player, pickup.position);
            if self.driver.is_moving() {
                return Some(pickup.position);
            }
        }

        let target = self.hand.target.map(|id| &world.tanks()[id]);
        // The far side of a boss is reached by going round it.
        let is_behind_boss = |part: &Tank| part.piece.is_some() && world.sight(player, part) == Sight::Screened;
        let circles = self.sees_target || target.is_some_and(is_behind_boss);
        if let Some(goal) = self.errand.overrules(player, target.filter(|_| circles), 2.0 * DUELLING_RANGE) {
            return Some(world.arena().top(goal));
        }
        let target = target?;
        if circles && distance(target.foot()) < 2.0 * DUELLING_RANGE {
            let marked = self.errand.marked.contains(&target.id);
            let from_target = bearing(player.place() - target.place());
            for _ in 0..2 {
                let place = self
                    .errand
                    .leash(target.place() + facing(from_target + self.side * 45.0 * DEGREE) * DUELLING_RANGE);
                let mined = world.mines().iter().any(|mine| (flat(mine.position) - place).norm() < HUDDLE);
                // A target that holds its ground will not come out from behind what hides it.
                let places = Places { world, tank: player, target, range: DUELLING_RANGE, lobs: false };
                if world.navigation.is_open(place) && !mined && !(marked && places.is_hidden_at(place)) {
                    return Some(world.arena().ground(place));
                }
                self.side = -self.side;
            }
            if !marked || distance(target.foot()) < DUELLING_RANGE {
                return None;
            }
        }
        Some(if self.errand.post.is_some() {
            world.arena().top(self.errand.leash(target.place()))
        } else {
            target.foot()
        })
    }
}

pub(super) fn wants_gadget(world: &World, player: &Tank) -> bool {
    let mut near = world.tanks_around(player.place(), 30.0).filter(|tank| tank.team != player.team && !tank.is_wreck());
    let off_nose = |foe: &Tank| angle_between(player.forward, foe.place() - player.place()).abs();
    let charges =
        |foe: &Tank| foe.threat.is_some() && foe.model.crew.as_ref().is_some_and(|crew| crew.tactic == Tactic::Ram);
    match player.gadget {
        _ if player.gadget_ticks > 0 => false,
        Some(Gadget::Dash) => near.any(|foe| {
            let in_reach = player.distance_to(foe) < 16.0 && !foe.airborne && off_nose(foe) < 10.0 * DEGREE;
            in_reach || (charges(foe) && foe.threat > Some(0.6))
        }),
        Some(Gadget::Smoke) => player.damage() > 0.3 && near.count() >= 2,
        Some(Gadget::Mine) => near.any(|foe| charges(foe) || player.distance_to(foe) < 18.0),
        None => false,
    }
}

/// The key of the shell that suits a target.
pub(super) fn choose_shell(world: &World, player: &Tank, target: &Tank) -> u8 {
    let to_target = target.pose.position - player.pose.position;
    let (side, glances) = target.side_met(to_target, true);
    let armoured = glances || (side == Side::Front && target.model.armour.front > 0.4);
    let huddled = world
        .tanks_around(target.place(), HUDDLE)
        .any(|other| other.id != target.id && !other.is_wreck() && other.distance_to(target) < HUDDLE);
    let bursts = huddled || target.speed.abs() > 8.0 || target.blocks(to_target);
    if bursts && to_target.norm() > 1.5 * HUDDLE && player.ammo(2) != Some(0) {
        3
    } else if armoured && player.ammo(1) != Some(0) {
        2
    } else {
        1
    }
}
