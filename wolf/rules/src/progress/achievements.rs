//! Judging goals.

use super::Progress;
use crate::content::{Content, Goal};
use crate::daily::Medal;
use crate::flight::Summary;
use crate::units::PIXELS_PER_METRE;

/// A flight, and the id of its launcher.
type Flown<'a> = (&'a Summary, &'a str);

impl Progress {
    /// Unlocks and pays the achievements that a purchase or a merge has earned, and returns their indexes.
    pub fn award(&mut self, installation: &str, content: &Content) -> Vec<usize> {
        self.unlock(installation, content, None)
    }

    /// How far a lifetime goal has come, and how far it must; none for a goal of one flight.
    pub fn towards(&self, content: &Content, goal: &Goal) -> Option<(u64, u64)> {
        Some(match goal {
            Goal::Flights(count) => (self.flights(), u64::from(*count)),
            Goal::Purchases(count) => (self.purchases() as u64, u64::from(*count)),
            Goal::Dailies(count) => (self.daily.len() as u64, u64::from(*count)),
            Goal::Streak(count) => {
                (self.daily.keys().last().map_or(0, |&day| self.streak(day).into()), u64::from(*count))
            }
            Goal::GoldMedals(count) => {
                (self.medals.values().filter(|&&medal| medal == Medal::Gold).count() as u64, u64::from(*count))
            }
            Goal::Contracts(count) => (self.contracts_done() as u64, u64::from(*count)),
            Goal::Hits { object, count } => (self.times_met(object), u64::from(*count)),
            Goal::House(id) => (u64::from(self.houses.contains(id)), 1),
            Goal::Collection => {
                let met = content.objects.iter().filter(|object| self.times_met(&object.id) > 0);
                (met.count() as u64, content.objects.len() as u64)
            }
            _ => return None,
        })
    }

    pub(super) fn unlock(&mut self, installation: &str, content: &Content, feat: Option<Flown>) -> Vec<usize> {
        let mut unlocked = Vec::new();
        for (index, achievement) in content.achievements.iter().enumerate() {
            let reached = match self.towards(content, &achievement.goal) {
                Some((done, needed)) => done >= needed,
                None => feat.is_some_and(|feat| is_reached(&achievement.goal, feat)),
            };
            if reached && self.achievements.insert(achievement.id.clone()) {
                let ledger = self.ledger(installation);
                ledger.earned = ledger.earned.saturating_add(achievement.reward.into());
                unlocked.push(index);
            }
        }
        unlocked
    }
}

fn is_reached(goal: &Goal, (flight, launcher): Flown) -> bool {
    let (done, needed) = match goal {
        Goal::DistanceM(metres) => (flight.distance_m, metres),
        Goal::HeightM(metres) => (flight.apex_m, metres),
        Goal::MetresPerSecond(speed) => (flight.top_speed / PIXELS_PER_METRE, speed),
        Goal::SlideM(metres) => (flight.longest_slide_m, metres),
        Goal::Chain(length) => (flight.best_chain.into(), length),
        Goal::Skewers(count) => (flight.skewers.into(), count),
        Goal::Bullseyes(count) => (flight.bullseyes.into(), count),
        Goal::Frenzies(count) => (flight.frenzies.into(), count),
        Goal::Launcher { id, distance_m } if id == launcher => (flight.distance_m, distance_m),
        _ => return false,
    };
    done >= f64::from(*needed)
}
