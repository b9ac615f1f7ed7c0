use std::path::Path;

use crate::dsp::{Dice, RATE, Signal, from_decibels, master, pluck, samples, sine};
use crate::music::score::{self, COMMON_BAR, Note, Score};
use crate::music::{LAND_TUNES, RIDE_TUNES, TUNES};
use crate::{effects, jobs};

fn rms(signal: &Signal) -> f32 {
    (signal.energy() / signal.0.len() as f32).sqrt()
}

#[test]
fn a_lead_sheet_gives_keys_lengths_and_chords() {
    let score = Score::parse("Dm a4/2 r bb4/4 E7 g#5/8 |").unwrap();
    let note = |start, length, key| Note { start, length, key };
    assert_eq!(score.melody, [note(0.0, 2.0, 69), note(4.0, 4.0, 70), note(8.0, 8.0, 80)]);
    assert!(score.chord_at(7.0).unwrap().holds(score::key("f2").unwrap()));
    assert!(!score.chord_at(8.0).unwrap().holds(score::key("f2").unwrap()));
}

#[test]
fn slips_in_a_lead_sheet_are_refused() {
    for text in ["a4/15 |", "h4", "a", "a4/x", "Csus", "/2"] {
        assert!(Score::parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_waltz_has_three_beats_to_the_bar() {
    assert_eq!(Score::parse("3/4 a4/12 | a4/4 a4 a4 |").unwrap().length, 24.0);
    for text in ["3/4 a4/16 |", "a4/12 3/4 |"] {
        assert!(Score::parse(text).is_err(), "{text}");
    }
}

#[test]
fn tunes_last_long_enough_and_their_long_notes_belong_to_the_chord() {
    for (tunes, seconds) in [(&TUNES[..], 60.0..f32::MAX), (LAND_TUNES, 45.0..f32::MAX), (RIDE_TUNES, 5.5..6.5)] {
        for tune in tunes {
            let scores: Vec<Score> = tune.form.iter().map(|(sheet, _)| Score::parse(sheet).unwrap()).collect();
            assert!(seconds.contains(&tune.seconds_at(scores.iter().map(|score| score.length).sum())), "{}", tune.name);
            for score in &scores {
                let stress = if score.bar == COMMON_BAR { COMMON_BAR / 2.0 } else { score.bar };
                for note in score.melody.iter().filter(|note| note.length >= 4.0 || note.start % stress == 0.0) {
                    assert!(
                        score.chord_at(note.start).unwrap().holds(note.key),
                        "{}/{}: {note:?}",
                        tune.game,
                        tune.name
                    );
                }
            }
        }
    }
}

#[test]
fn a_lowpass_keeps_the_bass_and_takes_the_treble() {
    let through = |hertz: f32| rms(&sine(0.5, hertz).lowpass(1000.0, 0.7)) / rms(&sine(0.5, hertz));
    assert!(through(100.0) > 0.98);
    assert!(through(8000.0) < 0.02);
}

#[test]
fn a_plucked_string_is_in_tune() {
    let string = pluck(&mut Dice::named("string"), 0.5, 441.0, 3000.0).0;
    let likeness = |lag: &usize| (0..samples(0.2)).map(|at| string[at] * string[at + lag]).sum::<f32>();
    let ten_periods = (950..1050).max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap();
    assert_eq!(ten_periods as f32, 10.0 * RATE / 441.0);
}

#[test]
fn effects_start_at_once_and_neither_clip_nor_click() {
    for effect in effects::by_game().into_iter().flat_map(|(_, effects)| effects) {
        let (name, sound) = (effect.name, effect.render(1));
        let wave = &sound.0;
        assert!(sound.peak() <= from_decibels(master::CEILING + 0.01), "{name} clips");
        assert!((wave.iter().sum::<f32>() / wave.len() as f32).abs() < 0.002, "{name} has DC");
        assert!(wave[..samples(0.02)].iter().any(|x| x.abs() > sound.peak() / 100.0), "{name} starts late");
        let steps = Signal(wave.windows(2).map(|pair| pair[1] - pair[0]).collect());
        let smooth = if effect.is_loop() { 4.0 * rms(&steps) } else { 0.001 };
        assert!((wave[0] - wave[wave.len() - 1]).abs() < smooth, "{name} clicks");
    }
}

#[test]
fn a_take_is_the_same_every_time_and_unlike_the_next() {
    let [(_, wolf), _] = effects::by_game();
    let splat = wolf.iter().find(|effect| effect.name == "splat").unwrap();
    assert!(splat.render(1) == splat.render(1));
    assert!(splat.render(1) != splat.render(2));
}

#[test]
fn the_baked_files_are_those_that_the_synth_makes() {
    let resources = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut baked = Vec::new();
    for folder in ["wolf/sound", "wolf/music", "tanks/sound", "tanks/music"] {
        for file in resources.join(folder).read_dir().unwrap() {
            baked.push(format!("{folder}/{}", file.unwrap().file_name().display()));
        }
    }
    let mut made: Vec<String> = jobs().into_iter().map(|job| job.path).collect();
    baked.sort();
    made.sort();
    assert_eq!(baked, made);
}
