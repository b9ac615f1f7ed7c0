use std::fs;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wolf_rules::{Autopilot, Content, Flight, Loadout, Phase, Pilot, Progress, Setup};

use crate::properties::assert_sound;
use crate::recording::record;
use crate::{Monkey, seeds};

fn built_in(path: &str) -> String {
    Content::files(None).unwrap().text(path).unwrap()
}

/// The content with these files over it, or its mistakes as `path:line: cause`.
fn load_with(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Arc<Content>, Vec<String>> {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("wolf/rules");
    for (path, bytes) in files {
        let path = rules.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Content::load(Some(folder.path())).map_err(|mistakes| {
        let shorten = |mistake: &shared::content::Mistake| {
            let path = mistake.file.strip_prefix(&rules).unwrap().to_string_lossy().replace('\\', "/");
            format!("{path}:{}: {}", mistake.line, mistake.cause)
        };
        mistakes.0.iter().map(shorten).collect()
    })
}

#[test]
fn each_mistake_is_named_with_its_file_line_and_cause() {
    let cases = [
        ("objects/mine.toml", "radius = 80", "radius = nan", "`radius` is NaN, and must be from 10 to 300"),
        ("objects/mine.toml", "radius = 80", "raduis = 80", "unknown field `raduis`"),
        ("objects/mine.toml", "radius = 80", "radius = \"80\"", "invalid type: string"),
        ("objects/mine.toml", "radius = 80", "radius = 8,0", ""),
        ("objects/mine.toml", "seconds = 0.7", "seconds = inf", "`seconds` is inf"),
        ("objects/mine.toml", "paralyse", "freeze", "unknown variant `freeze`"),
        ("objects/ufo.toml", "seconds = 0.4", "seconds = 0", "must be from 0.1 to 5"),
        ("biomes/swamp.toml", "\"pig\"", "\"hog\"", "\"hog\" is unknown: there is no such file in objects/"),
        ("biomes/swamp.toml", "harshness = 1.1", "chunks = 0", "`chunks` is 0"),
        ("biomes/swamp.toml", "bounce = 0.1", "bounce = 1.5", "`bounce` is 1.5"),
        ("biomes/swamp.toml", "to_m = 85", "to_m = 20", "`to_m` is 20.0, and must be from 28"),
        ("biomes/swamp.toml", "weight = 6", "weight = -1", "`weight` is -1.0"),
        ("biomes/swamp.toml", "[0, -5,", "[7, -5,", "must start and end with 0"),
        ("biomes/swamp.toml", "[0, -5,", "[0,", "must be 11 numbers, not 10"),
        ("biomes/swamp.toml", "[0, -5,", "[0, 99,", "too steep"),
        ("launchers/geyser.toml", "altitude_m = 60", "altitude_m = 10", "`altitude_m` is 10.0"),
        ("launchers/rocket.toml", "forward = 900", "forward = 1e9", "`forward` is"),
        ("upgrades/fur.toml", "factor = 0.6 ", "factor = 0 ", "`factor` is 0.0"),
        ("houses/straw.toml", "keep = 0.85", "keep = 2", "`keep` is 2.0"),
        ("houses/straw.toml", "\"pitchfork\"", "\"rake\"", "\"rake\" is unknown"),
        ("gear/cape.toml", "slot = \"back\"", "slot = \"gun\"", "has a [gun] table"),
        ("gear/cape.toml", "gravity = ", "gravity = 9", "`factors` is"),
        ("gear/minigun.toml", "burst = 8", "burst = 0", "`burst` is 0"),
        ("rides/bed.toml", "play = \"bounce\"", "play = \"jump\"", "need a `prop`"),
        ("rides/bed.toml", "goal = 5", "goal = 0", "`goal` is 0"),
        ("twists/all_mines.toml", "\"mine\"", "\"mime\"", "\"mime\" is unknown"),
        ("contracts/1_grassland.toml", "\"cape\"", "\"cloak\"", "\"cloak\" is unknown"),
        ("perks/hide.toml", "price = 2", "price = 9999", "`price` is"),
        ("world.toml", "grassland", "moon", "\"moon\" is unknown"),
        ("achievements.toml", "house = \"sticks\"", "house = \"glass\"", "\"glass\" is unknown"),
        ("achievements.toml", "chain_12", "chain_5", "used twice"),
    ];
    for (path, right, wrong, cause) in cases {
        let text = built_in(path);
        let line = shared::content::line_at(&text, text.find(right).unwrap());
        let mistakes = load_with(&[(path, text.replacen(right, wrong, 1))]).unwrap_err();
        let named = mistakes[0].starts_with(&format!("{path}:{line}: ")) && mistakes[0].contains(cause);
        assert!(named && mistakes.len() == 1, "{wrong}: {mistakes:?}");
    }
}

#[test]
fn one_run_names_the_mistakes_of_every_file() {
    let mistakes = load_with(&[
        ("biome/desert.toml", ""),
        ("objects/Big Rock.toml", "nature = \"hazard\"\nradius = 0\neffects = []"),
        ("objects/empty.toml", ""),
        ("objects/rock.toml.txt", ""),
        ("notes.txt", "is not a rule, and is left alone"),
    ]);
    let starts = [
        "biome/desert.toml:1: the game does not read this file",
        "objects/Big Rock.toml:1: the name \"Big Rock\" must be",
        "objects/Big Rock.toml:2: `radius` is 0.0",
        "objects/Big Rock.toml:3: `effects` has 0 entries",
        "objects/empty.toml:1: missing field `nature`",
        "objects/rock.toml.txt:1: the game does not read this file",
    ];
    let mistakes = mistakes.unwrap_err();
    assert_eq!(mistakes.len(), starts.len(), "{mistakes:?}");
    assert!(mistakes.iter().zip(starts).all(|(mistake, start)| mistake.starts_with(start)), "{mistakes:?}");
}

#[test]
fn a_recording_depends_on_the_values_that_its_flight_used_and_on_no_others() {
    let loadout = Loadout { upgrades: [("powder".to_owned(), 1)].into(), ..Loadout::stock() };
    let recording = record(Setup { fixed_power: Some(300), ..Setup::new(1, loadout) }, Pilot::Idle);
    let edit = |path: &'static str, old: &str, new: &str| {
        assert!(built_in(path).contains(old), "{path}");
        (path, built_in(path).replacen(old, new, 1).into_bytes())
    };
    let cannon = built_in("launchers/cannon.toml");
    let from_notepad = format!("\u{feff}# Zażółć\n{}", cannon.replace("7000", "7_000.0")).replace('\n', "\r\n");
    let unused = [
        ("launchers/cannon.toml", from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("objects/aardvark.toml", built_in("objects/pig.toml").into_bytes()),
        ("houses/glass.toml", b"distance_m = 99000\nspeed = 1\nkeep = 1\nreward = 1".to_vec()),
        edit("upgrades/powder.toml", "price = 120", "price = 135"),
        edit("upgrades/fur.toml", "factor = 0.", "factor = 1."),
        edit("launchers/slingshot.toml", "speed = ", "speed = 1"),
        edit("biomes/frozen_lake.toml", "roll = 0", "roll = 9"),
        edit("objects/ufo.toml", "distance = 500", "distance = 400"),
    ];
    recording.verify(&load_with(&unused).unwrap()).unwrap();
    for used in [
        edit("launchers/cannon.toml", "7000", "7001"),
        edit("upgrades/powder.toml", "factor = 1.", "factor = 2."),
        edit("biomes/grassland.toml", "bounce = 0.", "bounce = 0.1"),
        edit("objects/mushroom.toml", "radius = 1", "radius = 2"),
    ] {
        let refusal = recording.verify(&load_with(&[used]).unwrap()).unwrap_err().to_string();
        assert!(refusal.contains("other content"), "{refusal}");
    }
}

#[test]
fn a_finished_save_stays_finished_when_a_house_is_added() {
    let longer = load_with(&[("houses/glass.toml", "distance_m = 99000\nspeed = 1\nkeep = 1\nreward = 1")]).unwrap();
    let broke = |house: &str| serde_json::from_value::<Progress>(serde_json::json!({ "houses": [house] })).unwrap();
    assert!(
        broke("brick").has_won(&longer)
            && broke("castle").has_won(&longer)
            && broke("glass").has_won(&longer)
            && !broke("sticks").has_won(&longer)
    );
}

#[test]
fn a_mod_adds_gear_a_ride_a_contract_and_a_land_without_moving_the_others() {
    let desert =
        include_str!("../../../../docs/example-mod/wolf/rules/biomes/desert.toml").replace("dust_devil", "tank");
    let content = load_with(&[
        ("biomes/desert.toml", desert),
        ("gear/wig.toml", "slot = \"head\"\nfactors = { pay = 2 }".into()),
        ("objects/ride_sofa.toml", built_in("objects/ride_bed.toml")),
        ("rides/sofa.toml", built_in("rides/bed.toml").replace("ride_bed", "ride_sofa")),
        (
            "contracts/0_mine.toml",
            "contracts = [{ id = \"sit\", feat = { ride = \"sofa\" }, gear = \"wig\", reward = 5 }]".into(),
        ),
    ])
    .unwrap();
    let mut progress = Progress::default();
    progress.wear(wolf_rules::Slot::Head, Some("wig"));
    let done = (0..20).any(|seed| {
        let mut flight = Flight::new(content.clone(), progress.setup(&content, seed)).unwrap();
        Autopilot::new(Pilot::Expert).fly(&mut flight);
        let lands = [0, 1].map(|house| content.biomes[flight.biome_at(content.houses[house].x() + 1000.0)].id.as_str());
        assert_eq!(lands, ["desert", "frozen_lake"]);
        flight.contracts()[0].done
    });
    assert!(done);
}

#[test]
fn files_written_for_the_first_release_still_load() {
    let world = "first_biome = \"swamp\"\nthinning_m = 680\n[pay]\nper_metre = 1\nper_metre_of_height = 1\nper_link = 2\nper_skewer = 15";
    let house = "distance_m = 2200\nspeed = 5000\nkeep = 0.85\nreward = 200";
    let content = load_with(&[("world.toml", world), ("houses/straw.toml", house)]).unwrap();
    let mut flight = Flight::new(content, Setup::new(1, Loadout::stock())).unwrap();
    Autopilot::new(Pilot::Expert).fly(&mut flight);
    assert!(flight.distance_m() > 300.0);
}

#[test]
fn deep_nesting_is_refused_with_its_limit() {
    for text in [format!("a = {}", "[".repeat(100_000)), format!("a{} = 1", ".a".repeat(100_000))] {
        let mistakes = load_with(&[("objects/deep.toml", text)]).unwrap_err();
        assert!(mistakes[0].contains("limit of 80"), "{mistakes:?}");
    }
}

/// Sets one number of a file to an extreme.
fn exaggerate(text: &str, random: &mut Xoshiro256PlusPlus) -> String {
    const EXTREMES: [&str; 14] =
        ["0", "0.001", "0.1", "0.25", "0.9", "1", "8", "10", "40", "120", "300", "1000", "10000", "20000"];
    let starts: Vec<_> = text.match_indices("= ").map(|(at, _)| at + 2).collect();
    let start = starts[random.random_range(0..starts.len())];
    let rest = text[start..].trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    format!("{}{}{rest}", &text[..start], EXTREMES[random.random_range(0..EXTREMES.len())])
}

#[test]
fn any_content_that_passes_the_check_can_be_flown() {
    let paths: Vec<_> = Content::files(None).unwrap().paths().map(str::to_owned).collect();
    for seed in seeds(4) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut files: Vec<_> = paths.iter().map(|path| (path.as_str(), built_in(path))).collect();
        for _ in 0..10 {
            let changed: Vec<_> = files.iter().map(|(path, text)| (*path, exaggerate(text, &mut random))).collect();
            let mistakes = load_with(&changed).err().unwrap_or_default();
            for (file, changed) in files.iter_mut().zip(changed) {
                if !mistakes.iter().any(|mistake| mistake.starts_with(file.0)) {
                    *file = changed;
                }
            }
        }
        let content = load_with(&files).unwrap();
        assert_ne!(format!("{content:?}"), format!("{:?}", Content::stock()));
        for launcher in &content.launchers {
            let mut flight =
                Flight::new(content.clone(), Setup::new(seed, Loadout::maxed(&content, &launcher.id))).unwrap();
            let (mut monkey, mut expert) = (Monkey::new(seed), Autopilot::new(Pilot::Expert));
            while flight.phase() != Phase::Over && flight.tick() < 6000 {
                flight.step(if flight.tick() % 600 < 400 { expert.input(&flight) } else { monkey.input() });
                assert_sound(&flight);
            }
            assert!(flight.flight_ticks() > 0);
        }
    }
}
