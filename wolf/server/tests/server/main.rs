//! The real executable, on loopback.

mod bounds;
mod browser;
mod cross_origin;
mod fuzz;
mod game;
mod old_flights;
mod operator;
mod page;
mod play;
mod refusals;
mod scores;
mod storage;
mod support;
