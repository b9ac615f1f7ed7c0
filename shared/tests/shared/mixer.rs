use include_dir::{Dir, include_dir};
use shared::content::Files;
use shared::mixer::{MAX_VOICES, Mixer, Output, SAMPLE_RATE, Voicing};

static EFFECTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/sound");
static TUNES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/music");

fn listening() -> (Mixer, Output) {
    let mixer = Mixer::new(&Files::built_in("wolf/sound", &EFFECTS), &Files::built_in("wolf/music", &TUNES)).unwrap();
    let output = mixer.output();
    (mixer, output)
}

fn hear(output: &mut Output, seconds: f32) -> Vec<f32> {
    output.take(2 * (seconds * SAMPLE_RATE as f32) as usize).collect()
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The peak on the right of one effect there, played after `before` others on the left.
fn right_peak_after(before: usize) -> f32 {
    let (mixer, mut output) = listening();
    (0..before).for_each(|_| mixer.play_with("cannon", Voicing { pan: -1.0, volume: 0.01, pitch: 1.0 }));
    mixer.play_with("anvil", Voicing { pan: 1.0, ..Voicing::default() });
    peak(hear(&mut output, 0.3).iter().skip(1).step_by(2))
}

#[test]
fn the_64th_effect_sounds_and_the_65th_is_dropped() {
    assert_eq!(MAX_VOICES, 64);
    assert!(right_peak_after(63) > 0.1);
    assert_eq!(right_peak_after(64), 0.0);
}

#[test]
fn a_card_with_one_channel_is_given_both_sides() {
    let (mixer, output) = listening();
    let mono = 1.try_into().unwrap();
    let (card, heard) = rodio::mixer::mixer(mono, SAMPLE_RATE.try_into().unwrap());
    card.add(output.for_channels(mono));
    mixer.play_with("anvil", Voicing { pan: 1.0, ..Voicing::default() });
    assert!(peak(&Vec::from_iter(heard.take(10_000))) > 0.05);
}

#[test]
fn later_effects_do_not_cut_off_an_earlier_one() {
    let (mixer, mut output) = listening();
    mixer.play_with("howl", Voicing { pan: 1.0, ..Voicing::default() });
    hear(&mut output, 0.2);
    (0..200).for_each(|_| mixer.play_with("howl", Voicing { pan: -1.0, volume: 0.01, pitch: 1.0 }));
    assert!(peak(hear(&mut output, 0.5).iter().skip(4001).step_by(2)) > 0.05);
}

#[test]
fn sixty_four_bangs_over_music_do_not_clip() {
    let (mixer, mut output) = listening();
    mixer.music("play");
    hear(&mut output, 1.0);
    (0..MAX_VOICES).for_each(|_| mixer.play("cannon"));
    let loudest = peak(&hear(&mut output, 3.0));
    assert!((0.8..0.9).contains(&loudest), "{loudest}");
}

#[test]
fn a_change_of_tune_passes_through_silence() {
    let (mixer, mut output) = listening();
    mixer.music("menu");
    hear(&mut output, 3.0);
    mixer.music("play");
    let levels: Vec<f32> = hear(&mut output, 3.0).chunks(512).map(peak).collect();
    let quietest = (0..levels.len()).min_by(|&one, &other| levels[one].total_cmp(&levels[other])).unwrap();
    assert!(levels[quietest] < 2e-4, "{}", levels[quietest]);
    assert!((100..180).contains(&quietest), "{quietest}");
    assert!(peak(&levels[..40]) > 0.05 && peak(&levels[300..]) > 0.05);
}

#[test]
fn a_tune_starts_again_when_it_ends() {
    let (mixer, mut output) = listening();
    mixer.music("menu");
    for _ in 0..65 {
        assert!(peak(&hear(&mut output, 2.0)) > 0.01);
    }
}

#[test]
fn a_loop_lasts_while_it_is_held() {
    let (mixer, mut output) = listening();
    for _ in 0..10 {
        mixer.hold("wind_loop", Voicing::default());
        mixer.end_frame();
        assert!(peak(&hear(&mut output, 1.0)) > 0.01);
    }
    mixer.end_frame();
    hear(&mut output, 0.6);
    assert_eq!(peak(&hear(&mut output, 0.1)), 0.0);
}

#[test]
fn what_was_played_with_no_card_is_not_heard_when_one_comes() {
    let (mixer, output) = listening();
    drop(output);
    mixer.play("cannon");
    assert_eq!(peak(&hear(&mut mixer.output(), 0.2)), 0.0);
}
