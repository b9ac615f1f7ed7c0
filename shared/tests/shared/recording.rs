use std::convert::Infallible;
use std::sync::Arc;

use shared::recording::{
    Actor, Game, MAX_BYTES, MAX_TICKS, Pilot, Playback, Recorder, Recording, RecordingError, RulesId, Tracker, Unparsed,
};

/// A walk that ends at 100. Its content is the length of a stride. Format 2 has its set-up ten times as large.
#[derive(Clone, Debug, PartialEq)]
struct Toy<const FORMAT: u8 = 1>;

#[derive(Clone, Debug, PartialEq)]
struct Walk {
    stride: u64,
    start: u64,
    place: u64,
}

#[derive(Clone, Debug)]
struct Places(Vec<u64>);

impl<const FORMAT: u8> Game for Toy<FORMAT> {
    const SIGNATURE: &'static [u8; 8] = b"TOY GAME";
    const FORMAT: u8 = FORMAT;
    const RULES_VERSION: u32 = 3;
    type Content = u64;
    type Round = Walk;
    type Setup = u64;
    type SetupError = Infallible;
    type Input = u8;
    type Claim = u64;
    type Track = Vec<u64>;
    type Tracker = Places;
    type Actor = Places;

    fn start(stride: &Arc<u64>, &start: &u64) -> Result<Walk, Infallible> {
        Ok(Walk { stride: **stride, start, place: start })
    }
    fn step(walk: &mut Walk, &strides: &u8) {
        if !Self::is_over(walk) {
            walk.place += walk.stride * u64::from(strides);
        }
    }
    fn hold(_: &mut Walk) {}
    fn is_over(walk: &Walk) -> bool {
        walk.place >= 100
    }
    fn origin(walk: &Walk) -> (&u64, &u64) {
        (&walk.stride, &walk.start)
    }
    fn claim(walk: &Walk) -> u64 {
        walk.place
    }
    fn data_hash(stride: &u64, _: &u64, _: &u64) -> u64 {
        *stride
    }
    fn migrate(_: u8, parts: &mut Unparsed) -> Result<(), RecordingError> {
        parts.setup.push('0');
        Ok(())
    }
}

impl<const FORMAT: u8> Tracker<Toy<FORMAT>> for Places {
    fn new(_: &Walk) -> Self {
        Self(Vec::new())
    }
    fn watch(&mut self, walk: &Walk) {
        self.0.push(walk.place);
    }
    fn finish(self, _: &Walk) -> Vec<u64> {
        self.0
    }
}

impl<const FORMAT: u8> Actor<Toy<FORMAT>> for Places {
    fn new(stride: &Arc<u64>, recording: &Recording<Toy<FORMAT>>) -> Result<(Self, Walk), Infallible> {
        Ok((Self(recording.track.clone()), Toy::<FORMAT>::start(stride, &recording.setup)?))
    }
    fn length(&self) -> u32 {
        self.0.len() as u32
    }
    fn step(&mut self, walk: &mut Walk, tick: u32) {
        walk.place = self.0[tick as usize - 1];
    }
}

const RULES: RulesId = RulesId { version: 3, data_hash: 10 };

fn played(inputs: &[u8]) -> Recording<Toy> {
    let mut walk = Walk { stride: 10, start: 5, place: 5 };
    let mut recorder = Recorder::new(&walk, Pilot::Player);
    inputs.iter().for_each(|&input| recorder.step(&mut walk, input));
    recorder.finish(&walk)
}

fn recorded(inputs: &[u8]) -> Recording<Toy> {
    Recording::new(RULES, Pilot::Player, 5, inputs, 105, vec![15, 105])
}

fn read(bytes: &[u8]) -> Result<Recording<Toy>, RecordingError> {
    Recording::from_bytes(bytes)
}

#[test]
fn a_recording_stops_with_its_round_and_comes_back_as_it_was() {
    let again = read(&played(&[1, 9, 3]).to_bytes().unwrap()).unwrap();
    assert_eq!(again, recorded(&[1, 9]));
    assert_eq!(again.verify(&Arc::new(10)).unwrap().place, 105);
}

#[test]
fn what_does_not_verify_says_why() {
    let refusal = |recording: Recording<Toy>, stride| recording.verify(&Arc::new(stride)).unwrap_err().to_string();
    let mut older = recorded(&[1, 9]);
    older.rules.version = 2;
    assert!(refusal(older, 10).contains("version 2"));
    assert!(refusal(recorded(&[1, 9]), 11).contains("other content"));
    assert!(refusal(recorded(&[1, 9, 0]), 10).contains("the round ends after 2"));
    assert!(refusal(recorded(&[1, 8]), 10).contains("its inputs reach 95"));
    assert!(refusal(recorded(&[9, 1]), 10).contains("its track"));
}

#[test]
fn playback_is_exact_or_else_follows_the_track_and_a_clone_is_a_bookmark() {
    for (stride, exact) in [(10, true), (11, false)] {
        let (mut playback, mut walk) = Playback::new(&Arc::new(stride), &played(&[1, 2, 3])).unwrap();
        assert_eq!((playback.is_exact(), playback.length()), (exact, 3));
        playback.step(&mut walk);
        for (mut playback, mut walk) in [(playback.clone(), walk.clone()), (playback, walk)] {
            (0..5).for_each(|_| playback.step(&mut walk));
            assert_eq!((walk.place, playback.tick(), playback.finished()), (65, 3, true));
        }
    }
}

#[test]
fn an_older_format_is_migrated_a_step_at_a_time() {
    let bytes = played(&[1]).to_bytes().unwrap();
    assert_eq!(Recording::<Toy<3>>::from_bytes(&bytes).unwrap().setup, 500);
}

#[test]
fn a_cut_file_is_refused_wherever_it_is_cut() {
    let bytes = recorded(&[9; 50]).to_bytes().unwrap();
    for length in 0..bytes.len() {
        assert!(read(&bytes[..length]).is_err(), "cut at {length}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert!(recorded(&vec![0; MAX_TICKS as usize]).to_bytes().is_ok());
    assert!(matches!(recorded(&vec![0; MAX_TICKS as usize + 1]).to_bytes(), Err(RecordingError::TooLong)));
    assert!(read(&vec![0; MAX_BYTES + 1]).unwrap_err().to_string().contains("16 MiB"));
    assert!(matches!(read(b"TOY GAME\x02"), Err(RecordingError::Newer(2))));

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 3 * MAX_BYTES], 1);
    assert!(matches!(read(&[b"TOY GAME\x01", &bomb[..]].concat()), Err(RecordingError::Damaged(_))));
}
