//! The real executable, on loopback.

mod bounds;
mod fuzz;
mod game;
mod operator;
mod refusals;
mod scores;
mod storage;
mod support;
