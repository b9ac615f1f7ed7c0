//! Points for kills and supplies, with their chains and named bonuses.

use crate::content::{Difficulty, Perk, Side};
use crate::maths::{Vec3, ticks};
use crate::world::{Bonus, Cause, Death, Event, PickupKind, Tank, TankId, Team, World};

/// Call before each tick.
pub(super) fn run_chains_down(world: &mut World) {
    for Tank { score, .. } in world.tanks.iter_mut().take_while(|tank| tank.is_player()) {
        if score.chain_ticks == 0 {
            (score.chain, score.multiplier) = (0, 1);
        }
        score.chain_ticks = score.chain_ticks.saturating_sub(1);
    }
}

/// Awards what the last tick's events have earned, times `factor`. The grades are those of `difficulty`.
pub(crate) fn score(world: &mut World, difficulty: Option<&Difficulty>, factor: u32) {
    let mut scorer = Scorer { world, difficulty, factor };
    for index in 0..scorer.world.events.len() {
        match scorer.world.events[index] {
            Event::Destroyed { tank, by, cause, side, position } => {
                scorer.kill(tank, Death { by, cause, side }, position)
            }
            Event::PickedUp { tank, kind: PickupKind::Supply, position } => scorer.supply(tank, position),
            _ => {}
        }
    }
}

struct Scorer<'a> {
    world: &'a mut World,
    difficulty: Option<&'a Difficulty>,
    factor: u32,
}

impl Scorer<'_> {
    /// Every enemy destroyed scores: for the player who did it, or else for the nearest. Feats are a player's own.
    fn kill(&mut self, wreck: TankId, Death { by, cause, side }: Death, position: Vec3) {
        let (content, now, wreck) = (self.world.content().clone(), self.world.tick(), &self.world.tanks[wreck]);
        // Endless's hunters are worth nothing, and keep no chain going.
        let paying = wreck.model.crew.as_ref().filter(|crew| wreck.team == Team::ENEMIES && crew.points > 0);
        let Some(points) = paying.map(|crew| crew.points) else { return };
        let (own, commander) = (self.world.tanks[by].is_player(), wreck.model.id == content.attack.commander);
        let tank = if own { by } else { self.world.nearest_player(wreck).map_or(0, |player| player.id) };
        let metres = self.world.tanks[tank].distance_to(wreck);

        let score = &mut self.world.tanks[tank].score;
        score.kills += 1;
        score.commander_kills += u32::from(commander);
        score.chain += 1;
        score.chain_ticks = ticks(content.rules.chain_seconds);
        score.longest_chain = score.longest_chain.max(score.chain);
        score.multiplier = score.chain.min(content.rules.highest_multiplier);
        let multiplier = score.multiplier;
        self.award(tank, points, |points| Event::Scored { tank, position, points, multiplier });
        if !own {
            return;
        }

        let (score, rules) = (&mut self.world.tanks[tank].score, &content.attack.bonuses);
        let aimed = matches!(cause, Cause::Shell | Cause::Fire);
        let double = score.last_kill_tick.replace(now).is_some_and(|last| now - last <= ticks(rules.double_seconds));
        score.kills_from_behind += u32::from(side == Side::Rear);
        score.barrel_kills += u32::from(cause == Cause::Barrel);
        score.double_kills += u32::from(double);
        score.longest_kill_metres = score.longest_kill_metres.max(metres as u32);
        let bonuses = [
            (Bonus::Flank, rules.flank, aimed && side == Side::Flank),
            (Bonus::Rear, rules.rear, aimed && side == Side::Rear),
            (Bonus::Long, rules.long, matches!(cause, Cause::Shell | Cause::Blast) && metres >= rules.long_metres),
            (Bonus::Barrel, rules.barrel, cause == Cause::Barrel),
            (Bonus::Ram, rules.ram, cause == Cause::Ram),
            (Bonus::Double, rules.double, double),
        ];
        for (bonus, points, _) in bonuses.into_iter().filter(|&(_, points, earned)| earned && points > 0) {
            self.award(tank, points, |points| Event::Bonus { tank, position, bonus, points });
        }
    }

    /// Supplies keep a chain going, so that the drive to them does not cost it.
    fn supply(&mut self, tank: TankId, position: Vec3) {
        let content = self.world.content().clone();
        let score = &mut self.world.tanks[tank].score;
        score.supplies += 1;
        if score.chain > 0 {
            score.chain_ticks = ticks(content.rules.chain_seconds);
        }
        self.award(tank, content.attack.supply.points, |points| Event::Bonus {
            tank,
            position,
            bonus: Bonus::Supply,
            points,
        });
    }

    /// Multiplies points, adds them to a score, and tells of them.
    fn award(&mut self, tank: TankId, points: u32, event: impl FnOnce(u32) -> Event) {
        let points = points + (points as f32 * self.world.tanks[tank].perk(Perk::Bounty)) as u32;
        let score = &mut self.world.tanks[tank].score;
        let grade = |points| self.difficulty.and_then(|difficulty| difficulty.grade(points));
        let (points, before) = (points * score.multiplier * self.factor, grade(score.points));
        score.points = score.points.saturating_add(points);
        let reached = grade(score.points).filter(|&grade| Some(grade) != before);
        self.world.events.push(event(points));
        self.world.events.extend(reached.map(|grade| Event::Graded { tank, grade }));
    }
}
