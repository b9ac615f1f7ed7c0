//! Watching a recording.

use std::sync::Arc;

use super::{Game, Recording, RecordingError};

/// Moves a round along a track, where the rules can no longer play the inputs.
pub trait Actor<G: Game>: Clone + std::fmt::Debug {
    /// A round to act in, posed as the track begins. What the set-up names may be gone, and needs a stand-in.
    fn new(content: &Arc<G::Content>, recording: &Recording<G>) -> Result<(Self, G::Round), G::SetupError>;
    /// In ticks.
    fn length(&self) -> u32;
    /// Poses the round as it was after `tick` ticks, which count up from 1 to the length.
    fn step(&mut self, round: &mut G::Round, tick: u32);
}

#[derive(Clone, Debug)]
enum Source<G: Game> {
    Inputs(Arc<[G::Input]>),
    Track(G::Actor),
}

/// Steps a round as a recording says. A clone of it and of its round is a bookmark to come back to.
#[derive(Clone, Debug)]
pub struct Playback<G: Game> {
    source: Source<G>,
    tick: u32,
}

impl<G: Game> Playback<G> {
    /// Plays the inputs where the rules are the same, and otherwise acts out the track.
    pub fn new(content: &Arc<G::Content>, recording: &Recording<G>) -> Result<(Self, G::Round), RecordingError> {
        let (source, round) = match (recording.inputs(content), G::start(content, &recording.setup)) {
            (Ok(inputs), Ok(round)) => (Source::Inputs(inputs.into()), round),
            (Err(error @ RecordingError::Damaged(_)), _) => return Err(error),
            _ => {
                let (actor, round) = G::Actor::new(content, recording).map_err(RecordingError::setup)?;
                (Source::Track(actor), round)
            }
        };
        Ok((Self { source, tick: 0 }, round))
    }

    /// Plays one tick. Past the end it holds the last moment, with no events.
    pub fn step(&mut self, round: &mut G::Round) {
        if self.finished() {
            return G::hold(round);
        }
        self.tick += 1;
        match &mut self.source {
            Source::Inputs(inputs) => G::step(round, &inputs[self.tick as usize - 1]),
            Source::Track(actor) => actor.step(round, self.tick),
        }
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// In ticks.
    pub fn length(&self) -> u32 {
        match &self.source {
            Source::Inputs(inputs) => inputs.len() as u32,
            Source::Track(actor) => actor.length(),
        }
    }

    /// Whether the last tick has been played.
    pub fn finished(&self) -> bool {
        self.tick >= self.length()
    }

    /// False where the rules have changed, and the round only follows the sampled track.
    pub fn is_exact(&self) -> bool {
        matches!(self.source, Source::Inputs(_))
    }
}
