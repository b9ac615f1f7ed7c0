//! A few seconds on something else's back, with a game of its own.

use serde::{Deserialize, Serialize};

use super::object::{Effect, check_effects, single};
use super::{Checker, ObjectRef, RANKS};

/// How a ride is played. A tap is a press of any of the flight's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    /// Tap as it lands, once for each bounce.
    Bounce,
    /// Steer through the props.
    Rings,
    /// Tap fast.
    Climb,
    /// Tap to jump the props.
    Jump,
    /// Hold to swoop, and let go just above the ground.
    Swoop,
    /// Hold to build steam, and let go before it boils over.
    Steam,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ride {
    #[serde(skip_deserializing)]
    pub id: String,
    pub play: Play,
    /// It appears from this rank.
    #[serde(default = "single", skip_serializing)]
    pub rank: u32,
    /// The object that starts it. It takes the place of a ground feature.
    pub token: ObjectRef,
    /// The ring, or the stump.
    pub prop: Option<ObjectRef>,
    pub seconds: f64,
    /// px/s while it lasts. He leaves with the speed that he came with.
    pub speed: f64,
    /// The successes that make a perfect ride.
    pub goal: u32,
    /// Given at the end, the more strongly the better he did.
    pub prize: Vec<Effect>,
}

impl Ride {
    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.within("rank", self.rank, RANKS);
        self.token.check(checker, "token");
        let needs_prop = matches!(self.play, Play::Rings | Play::Jump);
        checker.require(self.prop.is_some() == needs_prop, "play", "`rings` and `jump` need a `prop`, and no others");
        self.prop.iter_mut().for_each(|prop| prop.check(checker, "prop"));
        checker.within("seconds", self.seconds, 2.0..=10.0);
        checker.within("speed", self.speed, if needs_prop { 1000.0 } else { 0.0 }..=6000.0);
        checker.within("goal", self.goal, 1..=if self.play == Play::Climb { 60 } else { 8 });
        check_effects(checker, "prize", &self.prize);
    }
}
