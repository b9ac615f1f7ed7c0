//! The mistakes in a mission that show without laying out its ground.

use super::{Goal, Group, Mission, Order, Star, When};
use crate::content::attack::check_enemy;
use crate::content::{Checker, Model};

const MOST_GROUPS: usize = 64;
const MOST_OBJECTIVES: usize = 12;
const MOST_TANKS: usize = 400;
/// Of pickups, of radio lines, and of the tanks, mines and route points of one group.
const MOST_IN_A_LIST: usize = 64;
const LONGEST_SECONDS: f32 = 1800.0;

/// Whether a group brings a boss that has this phase.
fn has_phase(group: &Group, phase: usize, models: &[Model]) -> bool {
    let is_named = |model: &&Model| group.tanks.iter().any(|member| member.model == model.id);
    models.iter().filter(is_named).any(|model| (1..=model.phases.len()).contains(&phase))
}

impl Mission {
    pub(in crate::content) fn check(&self, checker: &mut Checker, models: &[Model]) {
        // The rest takes time in proportion to these, so a huge mission gets no further.
        if !self.check_sizes(checker) {
            return;
        }
        self.name.check(checker, "name", 32);
        self.briefing.check(checker, "briefing", 280);
        checker.reference("arena", "arenas", &self.arena);
        checker.within("seconds", self.seconds, 60..=LONGEST_SECONDS as u32);
        checker.within("heat", self.heat, 0.0..=1.0);
        self.map.check(checker);
        self.map.check_point(checker, "player.at", self.player.at);
        checker.within("player.degrees", self.player.degrees, -360.0..=360.0);
        self.player.ammo.into_iter().flatten().for_each(|count| checker.within("player.ammo", count, 0..=99));
        for (index, star) in self.stars.iter().enumerate() {
            if let Star::Objective(id) = star {
                self.check_objective_name(checker, &format!("stars.{index}"), id);
            }
        }
        for (index, group) in self.groups.iter().enumerate() {
            self.check_group(checker, &format!("group.{index}"), group, models);
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            objective.text.check(checker, &format!("objective.{index}.text"), 56);
            self.check_when(checker, &format!("objective.{index}"), &objective.when, models);
            self.check_goal(checker, &format!("objective.{index}.goal"), &objective.goal);
        }
        let mut needed = self.objectives.iter().filter(|objective| !self.is_optional(objective));
        let winnable = needed.any(|objective| !matches!(objective.goal, Goal::Protect { .. }));
        checker.require(winnable, "objective", "it needs an objective that no star names, and that is not `protect`");
        for (index, pickup) in self.pickups.iter().enumerate() {
            self.map.check_point(checker, &format!("pickup.{index}.at"), pickup.at);
            self.check_when(checker, &format!("pickup.{index}"), &pickup.when, models);
        }
        for (index, radio) in self.radio.iter().enumerate() {
            radio.text.check(checker, &format!("radio.{index}.text"), 120);
            self.check_when(checker, &format!("radio.{index}"), &radio.when, models);
        }
        self.check_order_of_events(checker, models);
    }

    fn check_sizes(&self, checker: &mut Checker) -> bool {
        let mut few = checker.ids("group", &self.groups, MOST_GROUPS, |group| &group.id);
        few &= checker.ids("objective", &self.objectives, MOST_OBJECTIVES, |objective| &objective.id);
        let mut lists = vec![("pickup".into(), self.pickups.len()), ("radio".into(), self.radio.len())];
        for (index, group) in self.groups.iter().take(MOST_GROUPS).enumerate() {
            let own = [("tanks", group.tanks.len()), ("route", group.route.len()), ("mines", group.mines.len())];
            lists.extend(own.map(|(list, length)| (format!("group.{index}.{list}"), length)));
        }
        for (index, objective) in self.objectives.iter().take(MOST_OBJECTIVES).enumerate() {
            lists.push((
                format!("objective.{index}.goal"),
                objective.goal.groups().len() + objective.goal.circles().len(),
            ));
        }
        for (key, length) in lists {
            checker.count(&key, length, 0..=MOST_IN_A_LIST);
            few &= length <= MOST_IN_A_LIST;
        }
        let tanks: u64 = self.groups.iter().map(|group| u64::from(group.size())).sum();
        let cause = format_args!("the groups bring {tanks} tanks, and the limit is {MOST_TANKS}");
        checker.require(tanks <= MOST_TANKS as u64, "group", cause);
        few
    }

    fn named_group(&self, checker: &mut Checker, key: &str, id: &str) -> Option<&Group> {
        let group = self.group(id).map(|index| &self.groups[index]);
        checker.require(group.is_some(), key, format_args!("there is no group {id:?}"));
        group
    }

    fn check_objective_name(&self, checker: &mut Checker, key: &str, id: &str) {
        checker.require(self.objective(id).is_some(), key, format_args!("there is no objective {id:?}"));
    }

    fn check_when(&self, checker: &mut Checker, table: &str, when: &When, models: &[Model]) {
        let key = |name| format!("{table}.when.{name}");
        checker.within(key("seconds"), when.seconds.unwrap_or(0.0), 0.0..=LONGEST_SECONDS);
        checker.within(key("delay"), when.delay, 0.0..=LONGEST_SECONDS);
        checker.within(key("below"), when.below.unwrap_or(1.0), 0.0..=1.0);
        when.done.iter().for_each(|id| self.check_objective_name(checker, &key("done"), id));
        if let Some(phase) = when.phase {
            let comes = self.groups.iter().any(|group| has_phase(group, phase, models));
            checker.require(comes, key("phase"), format_args!("no boss here has a phase {phase}"));
        }
        when.near.iter().for_each(|&circle| self.map.check_circle(checker, &key("near"), circle));
        for (name, id) in [("destroyed", &when.destroyed), ("hurt", &when.hurt)] {
            id.iter().for_each(|id| _ = self.named_group(checker, &key(name), id));
        }
    }

    fn check_group(&self, checker: &mut Checker, table: &str, group: &Group, models: &[Model]) {
        let key = |name: &str| format!("{table}.{name}");
        self.check_when(checker, table, &group.when, models);
        checker.require(!group.tanks.is_empty(), key("tanks"), "a group needs a tank");
        checker.within(key("times"), group.times, 1..=100);
        checker.within(key("every"), group.every, if group.times > 1 { 1.0 } else { 0.0 }..=LONGEST_SECONDS);
        checker.within(key("pace"), group.pace, 0.2..=1.0);
        checker.within(key("toughness"), group.toughness, 0.25..=10.0);
        checker.within(key("waits_beyond"), group.waits_beyond.unwrap_or(10.0), 10.0..=400.0);
        let routed = matches!(group.order, Order::Patrol | Order::Advance | Order::Convoy);
        let cause = "the orders `patrol`, `advance` and `convoy` have a `route`, and no other does";
        checker.require(routed != group.route.is_empty(), key("order"), cause);
        checker.require(group.allies || group.order != Order::Accompany, key("order"), "only allies accompany");
        for (list, points) in [("route", &group.route), ("mines", &group.mines)] {
            points.iter().for_each(|&point| self.map.check_point(checker, &key(list), point));
        }
        if let Some(prey) = group.attacks.as_ref().and_then(|id| self.named_group(checker, &key("attacks"), id)) {
            checker.require(prey.allies != group.allies, key("attacks"), "it cannot attack its own side");
        }
        for (index, member) in group.tanks.iter().enumerate() {
            let key = |name| format!("{table}.tanks.{index}.{name}");
            check_enemy(checker, &key("model"), &member.model);
            checker.within(key("degrees"), member.degrees, -360.0..=360.0);
            member.at.iter().for_each(|&point| self.map.check_point(checker, &key("at"), point));
            if let Some(model) = models.iter().find(|model| model.id == member.model) {
                checker.require(model.crew.is_some(), key("model"), "a player's tank has no crew");
                checker.require(!routed || model.travels(), key("model"), "it cannot move, so it follows no route");
            }
        }
    }

    fn check_goal(&self, checker: &mut Checker, key: &str, goal: &Goal) {
        goal.circles().into_iter().for_each(|circle| self.map.check_circle(checker, key, circle));
        let empty = goal.groups().is_empty() && goal.circles().is_empty();
        checker.require(!empty || matches!(goal, Goal::Survive(_)), key, "its list is empty");
        if let Goal::Hold { seconds, .. } | Goal::Survive(seconds) = *goal {
            let cause = format_args!("it must take from 1 to the mission's {} seconds", self.seconds);
            checker.require((1..=self.seconds).contains(&seconds), key, cause);
        }
        let friendly = matches!(goal, Goal::Escort { .. } | Goal::Protect { .. });
        for id in goal.groups() {
            let Some(group) = self.named_group(checker, key, id) else { continue };
            let side = if friendly { "allies" } else { "enemies" };
            checker.require(group.allies == friendly, key, format_args!("{id:?} must be {side}"));
            let travels = matches!(goal, Goal::Escort { .. } | Goal::Stop(_));
            let cause = format_args!("{id:?} needs the order `convoy`");
            checker.require(!travels || group.order == Order::Convoy, key, cause);
            if let Goal::Escort { count, .. } | Goal::Protect { count, .. } = *goal {
                checker.within(format!("{key}.count"), count, 1..=group.size());
            }
        }
    }

    /// Finds what waits for something that never happens, such as two groups that each wait for the other's end.
    fn check_order_of_events(&self, checker: &mut Checker, models: &[Model]) {
        let (mut comes, mut is_done) = (vec![false; self.groups.len()], vec![false; self.objectives.len()]);
        // A name that is unknown has been reported already.
        let group_comes = |comes: &[bool], id: &String| self.group(id).is_none_or(|index| comes[index]);
        let happens = |when: &When, comes: &[bool], is_done: &[bool]| {
            let in_time = |seconds: f32| seconds + when.delay < self.seconds as f32;
            (!when.has_condition() && in_time(0.0))
                || when.near.is_some()
                || when.phase.is_some_and(|phase| {
                    self.groups.iter().zip(comes).any(|(group, &comes)| comes && has_phase(group, phase, models))
                })
                || when.seconds.is_some_and(in_time)
                || when.destroyed.iter().chain(&when.hurt).any(|id| group_comes(comes, id))
                || when.done.iter().any(|id| self.objective(id).is_none_or(|index| is_done[index]))
        };
        for _ in 0..=self.groups.len() + self.objectives.len() {
            comes = self.groups.iter().map(|group| happens(&group.when, &comes, &is_done)).collect();
            let can_be_done = self.objectives.iter().map(|objective| {
                let has_tanks = objective.goal.groups().iter().all(|id| group_comes(&comes, id));
                let lasts_to_the_end = matches!(objective.goal, Goal::Protect { .. });
                (happens(&objective.when, &comes, &is_done) && has_tanks, lasts_to_the_end)
            });
            is_done = can_be_done.map(|(possible, lasts_to_the_end)| possible && !lasts_to_the_end).collect();
        }
        for index in (0..self.groups.len()).filter(|&index| !comes[index]) {
            checker.require(false, format!("group.{index}.when"), "it waits for something that never happens");
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            let possible = is_done[index] || matches!(objective.goal, Goal::Protect { .. });
            let cause = "this objective cannot be reached: it waits for something that never happens";
            checker.require(possible, format!("objective.{index}.when"), cause);
        }
    }
}
