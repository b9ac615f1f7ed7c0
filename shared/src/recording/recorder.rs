//! Making a recording, and checking one by making it again.

use std::sync::Arc;

use serde::Serialize;

use super::{Game, Pilot, Recording, RecordingError, RulesId};

/// Samples a round's track while it is played.
pub trait Tracker<G: Game>: Clone + std::fmt::Debug {
    /// For a round that has not begun.
    fn new(round: &G::Round) -> Self;
    /// Called after each step.
    fn watch(&mut self, round: &G::Round);
    /// The track, if the round ends here.
    fn finish(self, round: &G::Round) -> G::Track;
}

/// Steps a round, and keeps what a recording needs.
#[derive(Clone, Debug)]
pub struct Recorder<G: Game> {
    pilot: Pilot,
    inputs: Vec<G::Input>,
    tracker: G::Tracker,
}

impl<G: Game> Recorder<G> {
    /// For a round that has not begun.
    pub fn new(round: &G::Round, pilot: Pilot) -> Self {
        Self { pilot, inputs: Vec::new(), tracker: G::Tracker::new(round) }
    }

    /// Call in place of the round's own step. What comes after its end is not recorded.
    pub fn step(&mut self, round: &mut G::Round, input: G::Input) {
        let running = !G::is_over(round);
        G::step(round, &input);
        if running {
            self.inputs.push(input);
            self.tracker.watch(round);
        }
    }

    /// The recording up to now. A round that is not over counts as stopped here.
    pub fn finish(&self, round: &G::Round) -> Recording<G> {
        let ((content, setup), claim) = (G::origin(round), G::claim(round));
        let rules = RulesId { version: G::RULES_VERSION, data_hash: G::data_hash(content, setup, &claim) };
        Recording::new(rules, self.pilot, setup.clone(), &self.inputs, claim, self.tracker.clone().finish(round))
    }
}

impl<G: Game> Recording<G> {
    /// Plays the inputs again, and returns the round that they lead to if the claim and the track are true of it.
    /// The work is bounded by a recording's limit of two hours.
    pub fn verify(&self, content: &Arc<G::Content>) -> Result<G::Round, RecordingError> {
        let inputs = self.inputs(content)?;
        let mut round = G::start(content, &self.setup).map_err(RecordingError::setup)?;
        let mut tracker = G::Tracker::new(&round);
        for (played, input) in inputs.iter().enumerate() {
            if G::is_over(&round) {
                return Err(RecordingError::SurplusInput { inputs: inputs.len(), played });
            }
            G::step(&mut round, input);
            tracker.watch(&round);
        }
        compare(&self.claim, &G::claim(&round))?;
        if tracker.finish(&round) != self.track {
            return Err(RecordingError::OtherTrack);
        }
        Ok(round)
    }
}

fn compare<Claim: Serialize>(claimed: &Claim, reached: &Claim) -> Result<(), RecordingError> {
    let json = |claim| serde_json::to_value(claim).map_err(RecordingError::damaged);
    let (claimed, reached) = (json(claimed)?, json(reached)?);
    if claimed == reached {
        return Ok(());
    }
    let differing = reached.as_object().into_iter().flatten().filter(|(name, value)| claimed[name] != **value);
    let figures: Vec<_> = differing.map(|(name, value)| format!("{name} {value}")).collect();
    Err(RecordingError::OtherResult(if figures.is_empty() { reached.to_string() } else { figures.join(", ") }))
}
