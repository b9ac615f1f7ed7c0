//! Toss the Wolf.

#![cfg_attr(not(test), windows_subsystem = "windows")]
#![cfg_attr(target_family = "wasm", allow(dead_code, reason = "the commands are the only users of some of the game"))]

mod app;
#[cfg(not(target_family = "wasm"))]
mod commands;
mod controls;
mod game;
mod hud;
mod motion;
mod online;
mod presenter;
mod render;
mod resources;
mod save;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod window;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    shared::program::run("wolf", window::TITLE, commands::run)
}

/// The page calls `window::start` once it has fetched what that needs.
#[cfg(target_family = "wasm")]
fn main() {}
