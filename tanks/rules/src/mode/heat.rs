//! How hard the enemies fight. A long chain heats them, so it is a risk, and a struggling player gets some room.
//! A player who stays in one place, or who hits nothing, is hunted down.

use crate::content::Difficulty;
use crate::crew::{Skill, Skills};
use crate::maths::{DT, Vec2, mix, smoothstep, ticks};
use crate::state::state;
use crate::world::{Tank, World};

/// A player who stays within this distance of one place, parked or circling, is camping.
const CAMP_RADIUS: f32 = 20.0;
/// When the hunt begins, and when it is at its height: for camping, and for going without a hit.
const CAMPING_SECONDS: [f32; 2] = [13.0, 26.0];
const HARMLESS_SECONDS: [f32; 2] = [20.0, 34.0];
/// Whoever camps on through the hunt takes more and more from each hit, up to this many times as much.
const SIEGE_SECONDS: [f32; 2] = [34.0, 50.0];
const BESIEGED_DAMAGE: f32 = 1.8;
/// What a hunt at its height leaves of the enemies' misses and of the gaps between their attacks.
const HUNTED_SCATTER: f32 = 0.25;
const HUNTED_GAPS: f32 = 0.35;

/// What one player has been doing lately.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conduct {
    camp: Vec2,
    camp_ticks: u32,
    hits: u32,
    harmless_ticks: u32,
    /// How hard they are being hunted for it, from 0 to 1.
    pub hunt: f32,
}
state!(Conduct { camp, camp_ticks, hits, harmless_ticks, hunt });

impl Conduct {
    /// Multiplies the damage that they take.
    pub fn siege(&self) -> f32 {
        mix(1.0, BESIEGED_DAMAGE, smoothstep(SIEGE_SECONDS[0], SIEGE_SECONDS[1], self.camp_ticks as f32 * DT))
    }

    /// Call once a tick.
    fn watch(&mut self, player: &Tank) {
        if player.is_wreck() {
            *self = Self::default();
            return;
        }
        if (player.place() - self.camp).norm() > CAMP_RADIUS {
            (self.camp, self.camp_ticks) = (player.place(), 0);
        }
        if std::mem::replace(&mut self.hits, player.score.hits) != player.score.hits {
            // One lucky hit does not call the hunt off.
            self.harmless_ticks = self.harmless_ticks.min(ticks(HARMLESS_SECONDS[1])).saturating_sub(ticks(6.0));
        }
        self.hunt = 0.0;
        for (count, [from, to]) in
            [(&mut self.camp_ticks, CAMPING_SECONDS), (&mut self.harmless_ticks, HARMLESS_SECONDS)]
        {
            *count += 1;
            self.hunt = self.hunt.max(smoothstep(from, to, *count as f32 * DT));
        }
    }
}

/// How well the crews fight each player in the coming tick. `conduct` is by player.
pub(super) fn skill(conduct: &mut Vec<Conduct>, world: &World, difficulty: &Difficulty) -> Skills {
    let (rules, players) = (&world.content().rules, world.players());
    conduct.resize(players.len(), Conduct::default());
    conduct.iter_mut().zip(players).for_each(|(conduct, player)| conduct.watch(player));
    std::array::from_fn(|seat| {
        let seat = seat.min(players.len() - 1);
        let (multiplier, hunt) = (players[seat].score.multiplier.max(1), conduct[seat].hunt);
        let chain = (multiplier - 1) as f32 / (rules.highest_multiplier - 1).max(1) as f32;
        // Squared, so that a chain of two or three costs little.
        skill_at(hunt.max(chain * chain), hunt, difficulty, ticks(rules.truce_seconds))
    })
}

/// `heat` and `hunt` are from 0 to 1.
pub(super) fn skill_at(heat: f32, hunt: f32, difficulty: &Difficulty, truce_ticks: u32) -> Skill {
    let by_heat = |[calm, fierce]: [f32; 2], hunted: f32| mix(calm, fierce, heat) * mix(1.0, hunted, hunt);
    Skill {
        slowness: difficulty.slowness,
        scatter: by_heat(difficulty.scatter, HUNTED_SCATTER),
        lead: mix(difficulty.lead, 1.0, hunt),
        volley_gap_seconds: by_heat(difficulty.volley_gap_seconds, HUNTED_GAPS),
        unseen_gap_seconds: by_heat(difficulty.unseen_gap_seconds, HUNTED_GAPS),
        truce_ticks,
    }
}
