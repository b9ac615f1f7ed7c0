//! The daily challenge's medals and streak.

use jiff::civil::Date;

use super::{Banked, Progress};
use crate::daily::{Medal, medal_distances};
use crate::flight::Flight;

impl Progress {
    /// The days in a row on which the challenge was flown, up to today. It stands until today has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        let last = if self.daily.contains_key(&today) { Some(today) } else { today.yesterday().ok() };
        std::iter::successors(last, |day| day.yesterday().ok()).take_while(|day| self.daily.contains_key(day)).count()
            as u32
    }

    pub(super) fn award_medal(&mut self, flight: &Flight, date: Date, banked: &mut Banked) {
        let had = self.medals.get(&date).copied();
        for (medal, metres) in Medal::ALL.into_iter().zip(medal_distances(flight.content(), date)) {
            if flight.distance_m() >= metres && Some(medal) > had {
                self.medals.insert(date, medal);
                banked.medal = Some(medal);
                banked.coins = banked.coins.saturating_add(medal.reward(self.streak(date)));
            }
        }
    }
}
