//! A mode makes a game of a world: it deploys the tanks, scores what happens, and says when it is over.

mod deployment;
mod heat;
mod score_attack;
mod scoring;
mod supplies;
mod waves;

pub(crate) use deployment::Field;
pub(crate) use score_attack::{PACE_TICKS, ScoreAttack};
#[cfg(test)]
pub(crate) use scoring::score;
