//! Measures how much faster than real time the mixer is, with every voice busy and music playing.

use std::path::Path;
use std::time::Instant;

use shared::content::{Files, Mistakes};
use shared::mixer::{MAX_VOICES, Mixer, SAMPLE_RATE};

const SECONDS: usize = 120;
/// Voices that have ended are filled again this often.
const REFILLS_PER_SECOND: usize = 60;

fn main() -> Result<(), Mistakes> {
    let resources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../resources");
    let folder = |name| Files::empty(name).overridden_by(Some(&resources));
    let mixer = Mixer::new(&folder("wolf/sound")?, &folder("wolf/music")?)?;
    let mut output = mixer.output();
    mixer.music("play");

    let started = Instant::now();
    for _ in 0..SECONDS * REFILLS_PER_SECOND {
        (0..MAX_VOICES).for_each(|_| mixer.play("cannon"));
        std::hint::black_box(output.by_ref().take(2 * SAMPLE_RATE as usize / REFILLS_PER_SECOND).sum::<f32>());
    }
    println!(r#"{{"times_real_time": {:.0}}}"#, SECONDS as f64 / started.elapsed().as_secs_f64());
    Ok(())
}
