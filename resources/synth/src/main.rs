//! Synthesises the sound effects and music of both games into `resources/`.

mod dsp;
mod effects;
mod music;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use dsp::{RATE, Signal};

const EFFECT_QUALITY: &str = "3";
/// Coding noise does not join up at a loop's seam, so loops have less of it.
const LOOP_QUALITY: &str = "7";
const MUSIC_QUALITY: &str = "2";
/// The lands and rides have eleven tunes between them, which would otherwise be most of the game's download.
const COMPACT_MUSIC_QUALITY: &str = "-0.5";

/// One file to write.
struct Job {
    game: &'static str,
    name: &'static str,
    path: String,
    quality: &'static str,
    render: Box<dyn Fn() -> Result<Vec<Signal>>>,
}

impl Job {
    fn answers_to(&self, wanted: &str) -> bool {
        wanted == self.name || wanted == self.game || wanted.split_once('/') == Some((self.game, self.name))
    }
}

fn jobs() -> Vec<Job> {
    let mut jobs = Vec::new();
    for (game, effects) in effects::by_game() {
        for effect in effects {
            let quality = if effect.is_loop() { LOOP_QUALITY } else { EFFECT_QUALITY };
            for take in 1..=effect.takes {
                let path = format!("{game}/sound/{}.ogg", effect.file_stem(take));
                let render = Box::new(move || Ok(vec![effect.render(take)]));
                jobs.push(Job { game, name: effect.name, path, quality, render });
            }
        }
    }
    for (tunes, quality) in [
        (&music::TUNES[..], MUSIC_QUALITY),
        (music::LAND_TUNES, COMPACT_MUSIC_QUALITY),
        (music::RIDE_TUNES, COMPACT_MUSIC_QUALITY),
    ] {
        for tune in tunes {
            let path = format!("{}/music/{}.ogg", tune.game, tune.name);
            let render = Box::new(|| Ok(tune.render()?.into()));
            jobs.push(Job { game: tune.game, name: tune.name, path, quality, render });
        }
    }
    jobs
}

fn encode(channels: &[Signal], quality: &str, path: &Path) -> Result<()> {
    let frames = 0..channels[0].0.len();
    let bytes: Vec<u8> =
        frames.flat_map(|frame| channels.iter().flat_map(move |channel| channel.0[frame].to_le_bytes())).collect();
    // -R fixes the Ogg serial number, so an unchanged sound gives an unchanged file.
    let mut sox = Command::new("sox")
        .args(["-R", "-t", "f32", "-L", "-r", &RATE.to_string(), "-c", &channels.len().to_string(), "-"])
        .args(["-C", quality, "--comment", ""])
        .arg(path)
        .stdin(Stdio::piped())
        .spawn()
        .context("cannot start sox; is it installed?")?;
    sox.stdin.take().context("sox has no input")?.write_all(&bytes)?;
    ensure!(sox.wait()?.success(), "sox failed");
    Ok(())
}

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let jobs = jobs();
    for name in &wanted {
        ensure!(
            jobs.iter().any(|job| job.answers_to(name)),
            "nothing is called {name:?}; usage: synth [GAME | NAME | GAME/NAME]..."
        );
    }
    let resources = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for job in jobs.iter().filter(|job| wanted.is_empty() || wanted.iter().any(|name| job.answers_to(name))) {
        let path = resources.join(&job.path);
        std::fs::create_dir_all(path.parent().unwrap_or(&resources))?;
        (job.render)()
            .and_then(|channels| encode(&channels, job.quality, &path))
            .with_context(|| format!("cannot make {}", job.path))?;
        println!("{}", job.path);
    }
    Ok(())
}
