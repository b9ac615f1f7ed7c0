//! A mode makes a game of a world: it deploys the tanks, scores what happens, and says when it is over.

mod deployment;
mod score_attack;

pub(crate) use deployment::Field;
pub(crate) use score_attack::ScoreAttack;
