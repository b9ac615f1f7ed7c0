//! Recorded matches: the same inputs give the same battle, and no file can do worse than be refused.

use std::path::Path;
use std::sync::Arc;

use shared::recording::RecordingError;
use tanks_rules::{
    Battle, Content, Event, Input, Outcome, Pilot, PilotKind, Playback, Recorder, Recording, Rng, Setup, Summary, flat,
};

fn content() -> Arc<Content> {
    Content::load(None).unwrap()
}

fn record(setup: &Setup, ticks: u32, mut input: impl FnMut(&Battle) -> Input) -> (Battle, Recording) {
    let mut battle = Battle::new(&content(), setup).unwrap();
    let mut recorder = Recorder::new(&battle, PilotKind::Player);
    for _ in 0..ticks {
        let input = input(&battle);
        recorder.step(&mut battle, &[input]);
    }
    let bytes = recorder.finish(&battle).to_bytes().unwrap();
    (battle, Recording::from_bytes(&bytes).unwrap())
}

fn expert_minute(ticks: u32) -> (Battle, Recording) {
    let mut pilot = Pilot::new(PilotKind::Expert, 1);
    record(&Setup { seconds: 60, ..Setup::default() }, ticks, |battle| pilot.input(battle))
}

fn verify(recording: &Recording, content: &Arc<Content>) -> Result<Summary, RecordingError> {
    Ok(recording.verify(content)?.summary())
}

fn watch(content: &Arc<Content>, recording: Recording) -> Result<(Playback, Vec<Event>), RecordingError> {
    let (mut playback, mut events) = (Playback::new(content, recording)?, Vec::new());
    while !playback.finished() {
        playback.step();
        events.extend(playback.battle().events());
    }
    Ok((playback, events))
}

/// If this fails, the rules have changed. Raise `RULES_VERSION` if their code did, and record the samples again with
/// `tanks simulate --record tanks/rules/tests/samples/NAME.tanks` and `--arena NAME --seconds 60`, or `--mission NAME`, or
/// `--mode flag --players 4 --arena city --seconds 90`.
#[test]
fn the_samples_still_reach_their_final_hashes() {
    for name in ["classic", "valley", "desert", "snow", "06_iron_boar", "flag"] {
        let recording = Recording::read(&sample(name)).unwrap();
        assert_eq!(verify(&recording, &content()).unwrap(), recording.claim);
        assert!(recording.claim.kills >= 3);
    }
}

fn sample(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/{name}.tanks"))
}

/// These samples are never recorded again: every later version must open them.
#[test]
fn recordings_from_earlier_rules_can_still_be_watched_in_their_own_arenas() {
    let layouts = ["earlier-rules", "v1-classic", "v1-valley", "v1-desert"].map(|name| {
        let recording = Recording::read(&sample(name)).unwrap();
        assert!(verify(&recording, &content()).is_err());
        let (playback, _) = watch(&content(), recording.clone()).unwrap();
        let (battle, arena) = (playback.battle(), playback.battle().arena());
        assert_eq!((battle.score().kills, battle.tick()), (recording.claim.kills, recording.claim.ticks));
        let blocks =
            arena.solids.iter().map(|solid| solid.block).chain(arena.breakables.iter().map(|thing| thing.block));
        let inside = blocks.filter(|block| flat(block.centre).abs().max() < arena.half_size);
        let centres: Vec<[i32; 3]> =
            inside.map(|block| block.centre.map(|part| (part * 100.0) as i32).into()).collect();
        shared::hash::hex(shared::hash::of(&centres))
    });
    assert_eq!(layouts, ["f13e1f9ac39dee13", "fcb7750caf82d162", "f13e1f9ac39dee13", "d312078914d2f851"]);
}

#[test]
fn random_input_played_again_gives_the_same_hash() {
    for (seed, arena) in (1..).zip(["classic", "valley", "desert"].repeat(3)) {
        let (mut rng, mut held) = (Rng::new(seed), Input::default());
        let (battle, recording) =
            record(&Setup { seed, arena: arena.into(), seconds: 60, ..Setup::default() }, 3700, |_| {
                if rng.chance(0.05) {
                    let [drive, steer, turret, gun, shell] = [(); 5].map(|()| rng.byte() as i8);
                    let (turret, gun) = (i16::from(turret) << 8, i16::from(gun));
                    held = Input {
                        drive,
                        steer,
                        turret,
                        gun,
                        fire: rng.chance(0.5),
                        shell: shell as u8 % 5,
                        gadget: rng.chance(0.3),
                        look: turret,
                        stabilised: rng.chance(0.5),
                        absent: rng.chance(0.1),
                    };
                }
                held
            });
        assert_eq!(verify(&recording, &content()).unwrap(), battle.summary());
        let (playback, _) = watch(&content(), recording).unwrap();
        assert!(playback.is_exact());
        assert_eq!(playback.battle().summary(), battle.summary());
    }
}

#[test]
fn a_match_left_half_way_verifies_with_no_outcome() {
    let (_, recording) = expert_minute(1001);
    let summary = verify(&recording, &content()).unwrap();
    assert_eq!((summary.outcome, summary.ticks), (None, 1001));
}

#[test]
fn a_false_claim_is_refused() {
    let (_, honest) = expert_minute(3600);
    type Forgery = fn(&mut Recording);
    let forgeries: [(Forgery, &str); 6] = [
        (|recording| recording.claim.score += 100, "score "),
        (|recording| recording.claim.outcome = Some(Outcome::Destroyed), "outcome "),
        (|recording| recording.setup.difficulty = "hard".into(), "other content"),
        (|recording| recording.setup.seed += 1, "seed "),
        (|recording| recording.setup.enemies = Some(2001), "limit of 2000"),
        (|recording| recording.track = expert_minute(600).1.track, "its track"),
    ];
    for (forge, cause) in forgeries {
        let mut recording = honest.clone();
        forge(&mut recording);
        let error = verify(&recording, &content()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn under_other_rules_a_recording_is_refused_but_its_track_is_acted_out() {
    let (battle, mut recording) = expert_minute(3600);
    recording.rules.version += 1;
    assert!(matches!(verify(&recording, &content()), Err(RecordingError::OtherRules { .. })));

    let (playback, events) = watch(&content(), recording).unwrap();
    let shown = playback.battle();
    assert!(!playback.is_exact());
    assert_eq!((shown.tick(), shown.outcome(), shown.score().points), (3600, battle.outcome(), battle.score().points));
    for tank in battle.tanks() {
        let twin =
            shown.tanks().iter().find(|puppet| (puppet.pose.position - tank.pose.position).norm() < 0.1).unwrap();
        assert_eq!((&twin.model.id, twin.is_wreck()), (&tank.model.id, tank.is_wreck()));
    }
    let count = |wanted: fn(&Event) -> bool| events.iter().filter(|event| wanted(event)).count() as u32;
    assert_eq!(count(|event| matches!(event, Event::Destroyed { .. })), battle.score().kills);
    assert_eq!(count(|event| matches!(event, Event::Fired { tank: 0, .. })), battle.score().shots);
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    for _ in 0..=rng.below(4) {
        // The header and the set-up are short, and come first.
        let reach = if rng.chance(0.4) { bytes.len().min(300) } else { bytes.len() };
        let at = rng.below(reach.max(1) as u32) as usize;
        let run = at..(at + rng.below(12) as usize).min(bytes.len());
        match rng.below(12) {
            0 => bytes.truncate(at),
            1 => drop(bytes.drain(run)),
            2 => drop(bytes.splice(at..at, [0xff, 0xff, 0xff, 0xff, 0x07])),
            3 => bytes[run].fill(0xff),
            4 => drop(bytes.splice(at..(at + 2).min(bytes.len()), [0xfe, 0xff, 0xff, 0xff, 0x0f])),
            _ => bytes[run].iter_mut().take(1).for_each(|byte| *byte ^= 1 << rng.below(8)),
        }
    }
}

/// `TANKS_SEEDS` sets how many files are tried.
#[test]
fn a_damaged_file_is_refused_or_played_and_never_panics() {
    const HEADER: usize = 9;
    let (content, (_, original)) = (content(), expert_minute(500));
    let mut from_other_rules = original.clone();
    from_other_rules.rules.version += 1;
    let files = [original.to_bytes().unwrap(), from_other_rules.to_bytes().unwrap()];
    let (mut opened, mut refused) = (0, 0);
    for seed in 0..std::env::var("TANKS_SEEDS").map_or(1500, |count| count.parse().unwrap()) {
        let (mut rng, mut bytes) = (Rng::new(seed), files[seed as usize % 2].clone());
        if rng.chance(0.1) {
            mutate(&mut bytes, &mut rng);
        } else {
            let mut body = miniz_oxide::inflate::decompress_to_vec_zlib(&bytes.split_off(HEADER)).unwrap();
            mutate(&mut body, &mut rng);
            bytes.extend(miniz_oxide::deflate::compress_to_vec_zlib(&body, 1));
        }
        let Ok(recording) = Recording::from_bytes(&bytes) else {
            refused += 1;
            continue;
        };
        opened += 1;
        if let Ok(summary) = verify(&recording, &content) {
            assert_eq!(summary, original.claim, "seed {seed}");
        }
        if let Ok((playback, _)) = watch(&content, recording) {
            assert!(playback.battle().tanks().iter().all(|tank| tank.pose.position.sum().is_finite()), "seed {seed}");
        }
    }
    assert!(opened > 0 && refused > 0);
}
