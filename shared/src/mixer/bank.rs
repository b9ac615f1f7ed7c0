//! The sound files: effects are decoded once, and tunes as they play.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use rand::seq::IndexedRandom;
use rodio::Source;
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::decoder::{Decoder, DecoderError};

use super::SAMPLE_RATE;
use crate::content::{Files, Mistakes};

/// A megabyte of Vorbis can hold hours of silence.
const LONGEST_EFFECT_SECONDS: usize = 30;

/// Mono samples.
pub type Clip = Arc<[i16]>;
pub type Samples = ChannelCountConverter<SampleRateConverter<Decoder<Cursor<Cow<'static, [u8]>>>>>;

pub struct Ogg(Cow<'static, [u8]>);

impl Ogg {
    pub fn samples(&self, channels: u16) -> Result<Samples, DecoderError> {
        // Without the length the encoder's padding stays on the end, and a loop clicks.
        let builder = Decoder::builder().with_byte_len(self.0.len() as u64).with_gapless(true);
        let decoder = builder.with_data(Cursor::new(self.0.clone())).build()?;
        let (own_channels, own_rate) = (decoder.channels(), decoder.sample_rate());
        // Not `UniformSourceIterator`: a gapless stream's first span is empty, and it takes that for the end.
        let resampled =
            SampleRateConverter::new(decoder, own_rate, const { NonZero::new(SAMPLE_RATE).unwrap() }, own_channels);
        Ok(ChannelCountConverter::new(resampled, own_channels, NonZero::new(channels).expect("mono or stereo")))
    }
}

struct Effect {
    file: Ogg,
    clip: OnceLock<Clip>,
}

impl Effect {
    fn clip(&self) -> &Clip {
        self.clip.get_or_init(|| {
            let samples = self.file.samples(1).into_iter().flatten();
            let samples = samples.take(LONGEST_EFFECT_SECONDS * SAMPLE_RATE as usize);
            samples.map(|sample| (sample * f32::from(i16::MAX)) as i16).collect()
        })
    }
}

pub struct Bank {
    effects: BTreeMap<String, Vec<Effect>>,
    tunes: BTreeMap<String, Arc<Ogg>>,
}

impl Bank {
    pub fn new(effect_files: &Files, tune_files: &Files) -> Result<Self, Mistakes> {
        let mut mistakes = Mistakes::default();
        let mut effects = BTreeMap::<_, Vec<_>>::new();
        for (name, file) in oggs(effect_files, &mut mistakes) {
            let variant_of = name.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
            let name = variant_of.map_or(name, |(name, _)| name);
            effects.entry(name.to_owned()).or_default().push(Effect { file, clip: OnceLock::new() });
        }
        let tunes = oggs(tune_files, &mut mistakes).into_iter();
        let tunes = tunes.map(|(name, file)| (name.to_owned(), Arc::new(file))).collect();
        mistakes.or(Self { effects, tunes })
    }

    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no thread to do it on"))]
    pub fn decode_all(&self) {
        for effect in self.effects.values().flatten() {
            effect.clip();
        }
    }

    pub fn has_effect(&self, name: &str) -> bool {
        self.effects.contains_key(name)
    }

    pub fn effect(&self, name: &str) -> Option<Clip> {
        let clip = self.effects.get(name)?.choose(&mut rand::rng())?.clip();
        (!clip.is_empty()).then(|| Arc::clone(clip))
    }

    pub fn tune(&self, name: &str) -> Option<Arc<Ogg>> {
        self.tunes.get(name).cloned()
    }
}

fn oggs<'a>(files: &'a Files, mistakes: &mut Mistakes) -> Vec<(&'a str, Ogg)> {
    let ogg = |path| Ogg(files.bytes(path).expect("the path was listed").clone());
    for path in files.overrides().filter(|path| path.ends_with(".ogg")) {
        let opened = ogg(path).samples(1);
        mistakes.keep(opened.map_err(|error| files.mistake_on_line(path, 1, format!("it is not Ogg Vorbis: {error}"))));
    }
    files.paths().filter_map(|path| Some((path.strip_suffix(".ogg")?, ogg(path)))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_decodes_to_its_exact_length() {
        let two_seconds = Ogg(include_bytes!("../../../resources/tanks/sound/engine_loop.ogg").into());
        assert_eq!(two_seconds.samples(1).unwrap().count(), 2 * SAMPLE_RATE as usize);
    }
}
