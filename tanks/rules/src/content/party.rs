//! `party.toml` and `versus.toml`: playing together, and against each other.

use serde::{Deserialize, Serialize};

use super::{Checker, MOST_OF_A_KIND, Model};

const USUAL_BOT: &str = "normal";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartyRules {
    /// What each player after the first adds: to the number of enemies, to the toughness of a mission's, and to that of
    /// a boss or a commander.
    pub enemies: f32,
    pub toughness: f32,
    pub boss: f32,
    /// Multiplies the hits on a party of any size.
    damage: f32,
    pub rescue: RescueRules,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RescueRules {
    pub radius: f32,
    pub seconds: f32,
    /// A share of full health.
    pub health: f32,
    pub shield_seconds: f32,
}

impl PartyRules {
    /// What a figure is multiplied by, if each player after the first adds `share` of it.
    pub fn scale(share: f32, people: usize) -> f32 {
        1.0 + share * people.saturating_sub(1) as f32
    }

    /// What the hits on a player are multiplied by.
    pub fn damage(&self, people: usize) -> f32 {
        if people > 1 { self.damage } else { 1.0 }
    }

    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("damage", self.damage, 0.1..=4.0);
        for (key, share) in [("enemies", self.enemies), ("toughness", self.toughness), ("boss", self.boss)] {
            checker.within(key, share, 0.0..=2.0);
        }
        checker.within("rescue.radius", self.rescue.radius, 7.0..=30.0);
        checker.within("rescue.seconds", self.rescue.seconds, 0.5..=30.0);
        checker.within("rescue.health", self.rescue.health, 0.05..=1.0);
        checker.within("rescue.shield_seconds", self.rescue.shield_seconds, 0.0..=10.0);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersusRules {
    /// Multiplies every hit.
    pub damage: f32,
    pub least_hits: u32,
    pub overtime_seconds: f32,
    pub shield_seconds: f32,
    pub pickup_seconds: f32,
    /// The share of full health that a repair gives back.
    pub repair: f32,
    /// The bots' models.
    pub tanks: Vec<String>,
    pub deathmatch: DeathmatchRules,
    pub flag: FlagRules,
    bot: Vec<BotSkill>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeathmatchRules {
    pub goal: u32,
    pub respawn_seconds: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlagRules {
    pub goal: u32,
    pub respawn_seconds: f32,
    /// A share of the arena's width.
    pub bases_apart: f32,
    pub reach: f32,
    pub return_seconds: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BotSkill {
    /// That of a difficulty.
    id: String,
    /// How often it flanks, takes cover, and uses its special shells and its gadget.
    pub cunning: f32,
    /// The share of full throttle that it drives with.
    pub throttle: f32,
    pub hand: Limits,
}

/// How quick and how steady a hand on the mouse is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub reaction_seconds: f32,
    /// How long a loaded gun waits for its shot.
    pub hesitation_seconds: [f32; 2],
    pub degrees_a_second: f32,
    /// The most that a shot is off by.
    pub unsteadiness_degrees: f32,
    /// It judges a target's motion as between these shares of the truth.
    pub lead: [f32; 2],
}

impl VersusRules {
    pub fn bot(&self, difficulty: &str) -> &BotSkill {
        let called = |id: &str| self.bot.iter().find(|bot| bot.id == id);
        called(difficulty).or_else(|| called(USUAL_BOT)).expect("loading checked that the usual one is there")
    }

    pub(super) fn check(&self, checker: &mut Checker, models: &[Model]) {
        checker.within("damage", self.damage, 0.5..=10.0);
        checker.within("least_hits", self.least_hits, 1..=20);
        checker.within("overtime_seconds", self.overtime_seconds, 0.0..=600.0);
        checker.within("shield_seconds", self.shield_seconds, 0.0..=10.0);
        checker.within("pickup_seconds", self.pickup_seconds, 2.0..=600.0);
        checker.within("repair", self.repair, 0.01..=1.0);
        checker.count("tanks", self.tanks.len(), 1..=MOST_OF_A_KIND);
        for id in self.tanks.iter().take(MOST_OF_A_KIND) {
            checker.reference("tanks", "models", id);
            let is_an_enemy = models.iter().any(|model| model.id == *id && !model.is_players());
            checker.require(!is_an_enemy, "tanks", format_args!("{id:?} is not one of the player's tanks"));
        }
        checker.within("deathmatch.goal", self.deathmatch.goal, 1..=1000);
        checker.within("deathmatch.respawn_seconds", self.deathmatch.respawn_seconds, 1.0..=30.0);
        checker.within("flag.goal", self.flag.goal, 1..=1000);
        checker.within("flag.respawn_seconds", self.flag.respawn_seconds, 1.0..=30.0);
        checker.within("flag.bases_apart", self.flag.bases_apart, 0.3..=0.9);
        // A dropped flag lies under a wreck, and must be within reach from beside it.
        checker.within("flag.reach", self.flag.reach, 5.0..=12.0);
        checker.within("flag.return_seconds", self.flag.return_seconds, 1.0..=120.0);
        let has_usual = self.bot.iter().any(|bot| bot.id == USUAL_BOT);
        checker.require(has_usual, "bot", format_args!("there must be a bot called {USUAL_BOT:?}"));
        if checker.ids("bot", &self.bot, MOST_OF_A_KIND, |bot| &bot.id) {
            self.bot.iter().enumerate().for_each(|(index, bot)| bot.check(checker, index));
        }
    }
}

impl BotSkill {
    fn check(&self, checker: &mut Checker, index: usize) {
        let key = |name| format!("bot.{index}.{name}");
        checker.within(key("throttle"), self.throttle, 0.5..=1.0);
        checker.within(key("cunning"), self.cunning, 0.0..=1.0);
        checker.within(key("hand.reaction_seconds"), self.hand.reaction_seconds, 0.1..=5.0);
        checker.within(key("hand.degrees_a_second"), self.hand.degrees_a_second, 30.0..=600.0);
        checker.within(key("hand.unsteadiness_degrees"), self.hand.unsteadiness_degrees, 0.0..=45.0);
        for (hesitation, lead) in self.hand.hesitation_seconds.into_iter().zip(self.hand.lead) {
            checker.within(key("hand.hesitation_seconds"), hesitation, 0.0..=10.0);
            checker.within(key("hand.lead"), lead, 0.0..=2.0);
        }
    }
}
