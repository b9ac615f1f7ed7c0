//! What each of a mission's three stars takes, in words.

use shared::TICKS_PER_SECOND;
use shared::format::clock;
use shared::words::Words;
use tanks_rules::{Battle, Mission, Score, Star};

use super::said;

pub fn conditions(words: &Words, mission: &Mission) -> [String; 3] {
    let counted = |id, count: u32| words.with(id, &[("count", count.into())]);
    let [second, third] = mission.stars.each_ref().map(|star| match *star {
        Star::WithinSeconds(seconds) => words.with("star-time", &[("time", clock(seconds).into())]),
        Star::HitsTakenAtMost(hits) => counted("star-hits", hits),
        Star::AccuracyPercent(percent) => counted("star-accuracy", percent),
        Star::KillsFromBehind(kills) => counted("star-behind", kills),
        Star::BarrelKills(kills) => counted("star-barrels", kills),
        Star::Chain(kills) => counted("star-chain", kills),
        Star::Objective(ref id) => {
            mission.objective(id).map_or("", |index| said(words, &mission.objectives[index].text)).into()
        }
    });
    [words.get("star-win"), second, third]
}

/// The figure that a star is judged by, as it stands.
pub fn figure(battle: &Battle, star: &Star) -> Option<String> {
    let most = |count: fn(&Score) -> u32| battle.players().iter().map(|tank| count(&tank.score)).max().unwrap_or(0);
    Some(match star {
        Star::WithinSeconds(_) => time(battle.tick()),
        Star::HitsTakenAtMost(_) => most(|score| score.hits_taken).to_string(),
        Star::AccuracyPercent(_) => format!("{}%", most(Score::accuracy_percent)),
        Star::KillsFromBehind(_) => battle.party_score().kills_from_behind.to_string(),
        Star::BarrelKills(_) => battle.party_score().barrel_kills.to_string(),
        Star::Chain(_) => most(|score| score.longest_chain).to_string(),
        Star::Objective(_) => return None,
    })
}

pub fn time(ticks: u32) -> String {
    clock(ticks / TICKS_PER_SECOND)
}
