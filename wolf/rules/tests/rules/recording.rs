use jiff::civil::date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use shared::recording::{MAX_TICKS, RecordingError};
use wolf_rules::{
    Autopilot, Content, Event, Flight, Input, Loadout, Pilot, Playback, Recorder, Recording, Setup, SetupError, Track,
};

use crate::{Monkey, load, seeds};

/// The signature and the format's version.
const HEADER: usize = 9;

fn record_inputs(setup: Setup, inputs: impl IntoIterator<Item = Input>) -> Recording {
    let mut flight = load(setup);
    let mut recorder = Recorder::new(&flight, Pilot::Player);
    for input in inputs {
        recorder.step(&mut flight, input);
    }
    flight.stop();
    recorder.finish(&flight)
}

pub fn record(setup: Setup, pilot: Pilot) -> Recording {
    Autopilot::new(pilot).record(&mut load(setup), pilot)
}

fn sample() -> Recording {
    record(Setup::new(7, Loadout::stock()), Pilot::Expert)
}

fn reread(recording: &Recording) -> Result<Flight, RecordingError> {
    Recording::from_bytes(&recording.to_bytes()?)?.verify(&Content::stock())
}

#[test]
fn random_input_recorded_and_run_again_gives_the_same_result_even_when_cut_short() {
    let content = Content::stock();
    for seed in seeds(40) {
        let launcher = &content.launchers[seed as usize % content.launchers.len()];
        let mut monkey = Monkey::new(seed);
        let inputs = (0..seed * 97 % 3000).map(|_| monkey.input());
        let recording = record_inputs(Setup::new(seed, Loadout::maxed(&content, &launcher.id)), inputs);
        assert_eq!(reread(&recording).unwrap().report(), recording.claim);
    }
}

/// These are flown from their stored inputs. If one moves, so do players' recordings: raise `RULES_VERSION`, and make
/// each again with `wolf simulate --pilot expert --upgrades max --no-houses --launcher NAME --gear ITEMS --record kept/NAME.rec`.
#[test]
fn kept_recordings_verify_and_keep_their_hashes() {
    let kept: [(&[u8], _); 5] = [
        (include_bytes!("kept/cannon.rec"), "18746.8 6f3a9834f194c346"),
        (include_bytes!("kept/slingshot.rec"), "20314.8 d0aa69926b6c1398"),
        (include_bytes!("kept/geyser.rec"), "19276.9 e698bc29e61f750f"),
        (include_bytes!("kept/gravity.rec"), "16591.1 3c67a9c326330c7a"),
        (include_bytes!("kept/rocket.rec"), "2399 acbee65469007fd2"),
    ];
    for (bytes, expected) in kept {
        let report = Recording::from_bytes(bytes).unwrap().verify(&Content::stock()).unwrap().report();
        assert_eq!(format!("{} {}", report.distance_m, report.state_hash), expected);
    }
}

#[test]
fn a_recording_of_the_first_release_is_acted_out_with_all_that_he_hit() {
    let recording = Recording::from_bytes(include_bytes!("kept/version-1.rec")).unwrap();
    assert!(matches!(recording.verify(&Content::stock()), Err(RecordingError::OtherRules { recorded: 1, .. })));
    let (mut playback, mut flight) = Playback::new(&Content::stock(), &recording).unwrap();
    let mut hits = 0;
    while !playback.finished() {
        playback.step(&mut flight);
        hits += flight.events().iter().filter(|event| matches!(event, Event::Hit { .. })).count();
    }
    assert!(!playback.is_exact() && (flight.distance_m() - recording.claim.distance_m).abs() < 3.0);
    assert!(hits > 0 && hits == recording.track.hits.len());
}

#[test]
fn a_false_claim_or_track_is_refused() {
    let refusal = |alter: fn(&mut Recording)| {
        let mut recording = sample();
        alter(&mut recording);
        reread(&recording).unwrap_err().to_string()
    };
    assert!(refusal(|further| further.claim.distance_m += 0.1).contains("its inputs reach distance_m"));
    assert!(refusal(|richer| richer.claim.coins += 1).contains("its inputs reach coins"));
    assert!(refusal(|elsewhere| elsewhere.setup.seed += 1).starts_with("it "));
    assert!(refusal(|bent| bent.track.points[3].y += 1.0).contains("its track"));
}

#[test]
fn the_track_follows_the_flight_between_its_samples() {
    let recording = record(Setup { bare: true, ..Setup::new(1, Loadout::stock()) }, Pilot::Idle);
    let mut flight = load(recording.setup.clone());
    for input in recording.inputs(&Content::stock()).unwrap().into_iter().take(300) {
        flight.step(input);
        let (point, wolf) = (recording.track.at(flight.flight_ticks().into()).unwrap(), flight.wolf().position);
        assert!((f64::from(point.x) - wolf.x).abs() < 3.0 && (f64::from(point.y) - wolf.y).abs() < 3.0);
    }
    assert_eq!(Track::default().at(0.0), None);
}

#[test]
fn a_track_with_no_number_or_no_end_is_refused() {
    let mut recording = sample();
    recording.track.points[3].y = f32::NAN;
    assert!(matches!(reread(&recording), Err(RecordingError::Damaged(_))));
    recording.track.points = vec![Default::default(); MAX_TICKS as usize];
    assert!(matches!(reread(&recording), Err(RecordingError::Damaged(_))));
}

#[test]
fn padding_a_flight_does_not_change_its_identity() {
    let original = record(Setup::new(3, Loadout::stock()), Pilot::Idle);
    let inputs = original.inputs(&Content::stock()).unwrap();
    let identity =
        |setup: &Setup, inputs: Vec<Input>| reread(&record_inputs(setup.clone(), inputs)).unwrap().identity();
    let known = reread(&original).unwrap().identity();
    let (setup, idle) = (&original.setup, Input::default());

    assert_eq!(identity(setup, [vec![idle; 77], inputs.clone()].concat()), known, "a longer wait");
    assert_eq!(identity(setup, inputs[..inputs.len() - 20].to_vec()), known, "less lying still");
    let mut fidgeting = inputs.clone();
    (fidgeting[5].aim, fidgeting[6].shoot, fidgeting[7].pull) = (3, true, 9);
    fidgeting[inputs.len() - 50] = Input { hold: true, dive: true, ..idle };
    assert_eq!(identity(setup, fidgeting), known, "presses that do nothing");
    let unused = Loadout { upgrades: [("calibre".to_owned(), 1)].into(), ..Loadout::stock() };
    assert_eq!(identity(&Setup::new(3, unused), inputs.clone()), known, "an upgrade that is not used");

    let mut steered = inputs;
    steered[100].hold = true;
    assert_ne!(identity(setup, steered), known);
}

#[test]
fn a_long_flight_cut_short_is_still_the_same_flight() {
    let original = record(Setup { no_houses: true, ..Setup::new(3, Loadout::stock()) }, Pilot::Expert);
    let inputs = original.inputs(&Content::stock()).unwrap();
    let cut = record_inputs(original.setup.clone(), inputs[..inputs.len() * 3 / 4].to_vec());
    let (whole, cut) = (reread(&original).unwrap(), reread(&cut).unwrap());
    assert!(cut.distance_m() < whole.distance_m());
    assert_eq!(cut.identity(), whole.identity());
}

#[test]
fn a_board_takes_only_what_the_shop_sells() {
    let content = Content::stock();
    let check = |setup: Setup| setup.check_ranked(&content);
    let with = |upgrade: &str, level| Loadout { upgrades: [(upgrade.to_owned(), level)].into(), ..Loadout::stock() };
    let stock = || Setup::new(1, Loadout::stock());
    assert_eq!(check(Setup::new(u64::MAX, Loadout::maxed(&content, "rocket"))), Ok(()));
    assert!(matches!(check(Setup::new(1, with("powder", 9))), Err(SetupError::BeyondShop { .. })));
    assert!(matches!(check(Setup::new(1, with("wings", 1))), Err(SetupError::Unknown(_))));
    assert!(matches!(check(Setup::new(1, Loadout::plain("catapult"))), Err(SetupError::Unknown(_))));
    for tuned in [
        Setup { bare: true, ..stock() },
        Setup { no_houses: true, ..stock() },
        Setup { twist: Some("low_gravity".into()), ..stock() },
        Setup { biome: Some("frozen_lake".into()), ..stock() },
        Setup { fixed_power: Some(1000), ..stock() },
        Setup { fixed_angle: Some(450), ..stock() },
    ] {
        assert_eq!(check(tuned), Err(SetupError::Tuned));
    }
}

#[test]
fn each_day_has_one_seed_and_one_loadout() {
    let (content, day) = (Content::stock(), date(2027, 1, 2));
    let [today, tomorrow] = [day, day.tomorrow().unwrap()].map(|day| Setup::daily(&content, day));
    assert_eq!((today.seed, today.loadout.launcher.as_str()), (1_530_705_394, "gravity"));
    assert_eq!(today.check_ranked(&content), Ok(()));
    assert_eq!(
        Setup { seed: tomorrow.seed, ..today.clone() }.check_ranked(&content),
        Err(SetupError::WrongDailySeed(day))
    );
    let borrowed = Setup { loadout: tomorrow.loadout, ..today };
    assert_eq!(borrowed.check_ranked(&content), Err(SetupError::WrongDailyLoadout(day)));
    let untwisted = Setup { twist: None, ..Setup::daily(&content, day) };
    assert_eq!(untwisted.check_ranked(&content), Err(SetupError::WrongDailyLoadout(day)));
    for extreme in [jiff::civil::Date::MIN, jiff::civil::Date::MAX] {
        assert_eq!(Setup::daily(&content, extreme).check_ranked(&content), Ok(()));
    }
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Xoshiro256PlusPlus) {
    const AWKWARD: [&[u8]; 8] =
        [b"\xff\xff\xff\xff\x0f", b"\0", b"-", b"1e999", b"null", b"99999", b"\\u001b", b"true"];
    for _ in 0..random.random_range(1..4) {
        // The set-up and the claim are near the start, and are where the structure is.
        let reach = if random.random() { bytes.len().min(700) } else { bytes.len() };
        let at = random.random_range(0..reach.max(1));
        let span = at.min(bytes.len())..(at + random.random_range(0..12)).min(bytes.len());
        let awkward = AWKWARD[random.random_range(0..AWKWARD.len())];
        match random.random_range(0..12) {
            0 => bytes.truncate(at),
            1 => drop(bytes.splice(span, awkward.iter().copied())),
            2 => bytes.extend_from_within(span),
            3..=5 => bytes.iter_mut().skip(at).zip(awkward).for_each(|(byte, new)| *byte = *new),
            6..=8 => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte = random.random_range(b'0'..=b'9')),
            _ => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << random.random_range(0..8)),
        }
    }
}

#[test]
fn a_mutated_recording_is_refused_or_is_true() {
    let content = Content::stock();
    let samples = [
        record(Setup::daily(&content, date(2027, 1, 2)), Pilot::Idle),
        record(
            Setup { fixed_power: Some(300), fixed_angle: Some(100), ..Setup::new(1, Loadout::stock()) },
            Pilot::Expert,
        ),
        record(Setup { biome: Some("swamp".into()), ..Setup::new(2, Loadout::plain("slingshot")) }, Pilot::Idle),
    ];
    let files = samples.map(|sample| sample.to_bytes().unwrap());
    let (mut opened, mut verified) = (0, 0);
    for seed in seeds(3000) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut file = files[seed as usize % files.len()].clone();
        if random.random_ratio(1, 8) {
            mutate(&mut file, &mut random);
        } else {
            // Inside the compression, where its checksum does not stop the mutation at the door.
            let mut body = miniz_oxide::inflate::decompress_to_vec_zlib(&file.split_off(HEADER)).unwrap();
            mutate(&mut body, &mut random);
            file.extend(miniz_oxide::deflate::compress_to_vec_zlib(&body, 0));
        }

        let result = Recording::from_bytes(&file).and_then(|recording| {
            opened += 1;
            assert!(recording.track.at(seed as f64).is_none_or(|point| (point.x + point.y + point.angle).is_finite()));
            let flown = recording.verify(&content);
            recording.setup.check_ranked(&content).map_err(|error| RecordingError::Setup(error.into()))?;
            Ok((flown?, recording.claim))
        });
        match result {
            Ok((flown, claim)) => {
                assert_eq!(flown.report(), claim);
                verified += 1;
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "seed {seed}: {error:?}"),
        }
    }
    assert!(opened > 300 && verified > 10 && verified < opened, "{opened} opened and {verified} verified");
}
