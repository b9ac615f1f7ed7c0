//! The tunes, and the band that plays them and the jingles.

mod arenas;
mod arrangement;
pub mod drums;
pub mod instruments;
mod lands;
mod rides;
pub mod score;
mod tanks;
mod wolf;

use crate::dsp::{Dice, Signal, mix};
use arrangement::Tune;
use instruments::Instrument;
pub use lands::LAND_TUNES;
pub use rides::RIDE_TUNES;
use score::Score;

pub const TUNES: [&Tune; 6] = [&wolf::MENU, &wolf::PLAY, &tanks::MENU, &tanks::PLAY, &arenas::SNOW, &arenas::CITY];

/// Plays a few notes on one instrument. Panics on a slip in the notation, which is always a literal.
pub fn riff(dice: &mut Dice, instrument: Instrument, tempo: f32, notes: &str) -> Signal {
    let sixteenth = 15.0 / tempo;
    let score = Score::parse(notes).unwrap_or_else(|error| panic!("in {notes:?}: {error:#}"));
    mix(score.melody.iter().map(|note| {
        (note.start * sixteenth, 1.0, instrument(dice, score::hertz(note.key), note.length * sixteenth * 0.9))
    }))
}

/// Plays riffs of `(instrument, peak, notes)` together.
pub fn ensemble(dice: &mut Dice, tempo: f32, players: &[(Instrument, f32, &str)]) -> Signal {
    mix(players.iter().map(|&(instrument, peak, notes)| (0.0, peak, riff(dice, instrument, tempo, notes))))
}
