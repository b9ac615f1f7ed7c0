//! What a modder's files can and cannot do.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use shared::content::{Mistake, Mistakes};
use tanks_rules::{Battle, Content, Mode, Pilot, PilotKind, Rng, Seat, Setup};

fn built_in_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources/tanks/rules")
}

fn built_in(path: &str) -> String {
    fs::read_to_string(built_in_folder().join(path)).unwrap()
}

fn load<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Result<Arc<Content>, Mistakes> {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join("tanks/rules").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Content::load(Some(folder.path()))
}

/// A built-in file with the first line that sets a key replaced, and that line's number.
fn with_line(path: &str, line: &str) -> (String, usize) {
    let key = line.split_inclusive('=').next().unwrap();
    let mut lines: Vec<_> = built_in(path).lines().map(str::to_owned).collect();
    let index = lines.iter().position(|old| old.starts_with(key)).unwrap();
    lines[index] = line.to_owned();
    (lines.join("\n"), index + 1)
}

fn every_file() -> Vec<String> {
    let names = |folder: &'static str| {
        let entries = fs::read_dir(built_in_folder().join(folder)).unwrap();
        entries.map(move |entry| format!("{folder}{}", entry.unwrap().file_name().display()))
    };
    let mut paths: Vec<_> = ["", "arenas/", "models/", "shells/"].into_iter().flat_map(names).collect();
    paths.retain(|path| path.ends_with(".toml"));
    paths.sort();
    paths
}

#[test]
fn each_mistake_is_named_with_its_file_line_and_cause() {
    for (path, line, cause) in [
        ("shells/standard.toml", "reload_seconds = 0.99", "`reload_seconds` is 0.99, and must be from 1 to 20"),
        ("shells/standard.toml", "gravity = 0", "needs `lifetime_seconds`"),
        ("shells/standard.toml", "speed = \"fast\"", "invalid type"),
        ("shells/sabot.toml", "gravity = 9", "flies straight"),
        ("models/heavy.toml", "radius = 3", "`radius` is 3.0, and must be from 1.2 to 2.2"),
        ("models/heavy.toml", "shell = \"nuke\"", "shells/nuke.toml"),
        ("models/heavy.toml", "tactic = \"fly\"", "unknown variant `fly`"),
        ("models/player.toml", "speed = 0", "must be from 3 to 18"),
        ("models/scout.toml", "dies_to_hit = 3", "must be from 4 to 100"),
        ("arenas/valley.toml", "waves = [[\"dragon\"]]", "no such file in models/"),
        ("arenas/valley.toml", "supply_guard = \"player\"", "not an enemy"),
        ("attack.toml", "commander = \"dragon\"", "no such file in models/"),
        ("difficulties.toml", "grades = [3, 2, 1]", "the smaller number comes first"),
        ("models/heavy.toml", "hull = \"purple\"", "#rrggbb"),
        ("models/artillery.toml", "shell = \"sabot\"", "cannot be lobbed"),
        ("arenas/valley.toml", "hill_height = 11", "too steep"),
        ("arenas/valley.toml", "depth = [9, 6]", "the smaller number comes first"),
        ("arenas/valley.toml", "buildings = []", "needs a colour"),
        ("difficulties.toml", "damage = 1.5", "`damage` is 1.5, and must be from 0.1 to 1"),
        ("medals.toml", "id = \"First Blood\"", "of a-z, 0-9 and _"),
        ("medals.toml", "difficulty = \"brutal\"", "there is no difficulty"),
        ("pickups.toml", "repair = ", "string"),
        ("party.toml", "radius = 2", "must be from 7 to 30"),
        ("versus.toml", "goal = 0", "must be from 1 to 1000"),
        ("versus.toml", "tanks = [\"heavy\"]", "not one of the player's tanks"),
        ("versus.toml", "tanks = [\"dragon\"]", "no such file in models/"),
        ("attack.toml", "commander = \"howitzer\"", "not an enemy"),
        ("models/light.toml", "shell = \"nuke\"", "no such file in shells/"),
        ("upgrades/cook_off.toml", "perks = { cook_off = 99 }", "`cook_off` is 99.0, and must be from 0 to 20"),
        ("upgrades/magnet.toml", "perks = { wings = 1 }", "unknown variant `wings`"),
        ("upgrades/incendiary.toml", "dark = [{ disc = [0, nan, 3] }]", "lengths within 12 of 0"),
    ] {
        let (text, number) = with_line(path, line);
        let Mistakes(mistakes) = load(&[(path, text)]).expect_err(line);
        let named = |mistake: &Mistake| mistake.file.ends_with(path) && mistake.line == number;
        assert!(mistakes.iter().all(named), "{line}: {mistakes:?}");
        assert!(mistakes.iter().any(|mistake| mistake.cause.contains(cause)), "{line}: {mistakes:?}");
    }
}

#[test]
fn one_run_names_every_mistake_in_every_file() {
    let shell =
        built_in("shells/sabot.toml").replace("speed = 110", "speed = 0").replace("piercing = ", "piercing = 9");
    let files = [
        ("shells/sabot.toml", shell),
        ("pickups.toml", built_in("pickups.toml") + "colour = 1\n"),
        ("tanks/mine.toml", String::new()),
        ("arenas/My Town.toml", built_in("arenas/classic.toml")),
        ("models/ghost.toml", built_in("models/player.toml")),
    ];
    let report = load(&files).unwrap_err().to_string();
    for cause in
        ["`speed`", "`piercing`", "unknown field `colour`", "does not read this file", "of a-z, 0-9 and _", "[crew]"]
    {
        assert!(report.contains(cause), "{cause} is not in:\n{report}");
    }
    assert_eq!(report.lines().count(), 6);
}

/// The byte ranges of the numbers in a file.
fn numbers(text: &str) -> Vec<std::ops::Range<usize>> {
    let pieces =
        text.lines().filter(|line| !line.contains(['#', '"'])).flat_map(|line| line.split([' ', ',', '[', ']']));
    let range = |piece: &str| {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        start..start + piece.len()
    };
    pieces.filter(|piece| piece.parse::<f32>().is_ok()).map(range).collect()
}

#[test]
fn no_number_may_be_nan_infinite_or_huge() {
    for path in every_file() {
        let text = built_in(&path);
        for (range, value) in
            numbers(&text).into_iter().flat_map(|range| ["nan", "-inf", "1e30"].map(|value| (range.clone(), value)))
        {
            let mut changed = text.clone();
            changed.replace_range(range.clone(), value);
            let line = shared::content::line_at(&text, range.start);
            let Err(Mistakes(mistakes)) = load(&[(&path, changed)]) else { panic!("{path}:{line} may be {value}") };
            assert!(mistakes.iter().any(|mistake| mistake.line == line), "{path}:{line} = {value}: {mistakes:?}");
        }
    }
}

/// Pushes many numbers as far as the check lets them go, and plays with the result. `TANKS_SEEDS` sets how often.
#[test]
fn whatever_passes_the_check_can_be_played() {
    let paths = every_file();
    for seed in 1..=std::env::var("TANKS_SEEDS").map_or(3, |count| count.parse().unwrap()) {
        let mut rng = Rng::new(seed);
        let mut files: Vec<_> = paths.iter().map(|path| (path.as_str(), built_in(path))).collect();
        for _ in 0..400 {
            let (path, text) = &mut files[rng.below(paths.len() as u32) as usize];
            let (ranges, mut changed) = (numbers(text), text.clone());
            let range = ranges[rng.below(ranges.len() as u32) as usize].clone();
            let value =
                text[range.clone()].parse::<f32>().unwrap() * [0.0, 0.3, 0.6, 1.5, 2.0, 4.0][rng.below(6) as usize];
            changed.replace_range(range, &if value > 3.0 { value.round() } else { value }.to_string());
            if load(&[(*path, &changed)]).is_ok() {
                *text = changed;
            }
        }
        let content = load(&files).unwrap();
        let matches = [(Mode::Attack, 0), (Mode::Attack, 3), (Mode::Deathmatch, 0), (Mode::Flag, 0)];
        for (plan, (mode, people)) in content.arenas.iter().flat_map(|plan| matches.map(|kind| (plan, kind))) {
            let party = vec![Seat::default(); people];
            let setup = Setup { seed, mode, party, arena: plan.id.clone(), seconds: 60, ..Setup::default() };
            let (mut battle, mut pilot) = (Battle::new(&content, &setup).unwrap(), Pilot::new(PilotKind::Expert, seed));
            while battle.outcome().is_none() {
                battle.step(&[pilot.input(&battle)]);
            }
            assert!(battle.tanks().iter().all(|tank| tank.pose.position.sum().is_finite()), "seed {seed}");
        }
    }
}

#[test]
fn a_file_as_notepad_saves_it_loads_the_same() {
    let text = built_in("models/heavy.toml").replace('\n', "\r\n");
    let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16] {
        assert_eq!(
            load(&[("models/heavy.toml", bytes)]).unwrap().data_hash(&Setup::default()),
            Content::load(None).unwrap().data_hash(&Setup::default())
        );
    }
}

#[test]
fn the_data_hash_follows_the_rules_that_a_match_uses_and_not_the_look() {
    let id = |path, line| load(&[(path, with_line(path, line).0)]).unwrap().data_hash(&Setup::default());
    let built_in = Content::load(None).unwrap().data_hash(&Setup::default());
    assert_eq!(id("arenas/valley.toml", "sky_top = \"#000000\""), built_in);
    assert_eq!(id("models/line.toml", "turret = \"#000000\""), built_in);
    assert_eq!(id("arenas/desert.toml", "meander = 1"), built_in);
    assert_eq!(id("models/mine_layer.toml", "speed = 6.5"), built_in, "none comes to the valley");
    assert_eq!(id("difficulties.toml", "enemies = 2"), built_in, "only easy has changed");
    let unused = [
        ("shells/spare.toml", "shells/sabot.toml", "speed = 99"),
        ("models/spare.toml", "models/line.toml", "share = 0"),
    ];
    let unused = unused.map(|(path, original, line)| (path, with_line(original, line).0));
    assert_eq!(load(&unused).unwrap().data_hash(&Setup::default()), built_in);
    assert_ne!(id("models/line.toml", "speed = 6.5"), built_in);
    assert_ne!(id("arenas/valley.toml", "meander = 1"), built_in);
}

#[test]
fn a_file_can_place_things_and_the_generator_builds_round_them() {
    let placed = "[[placed]]\nkind = \"building\"\nat = [30, -12]\ndegrees = 90\nsize = [20, 5, 8]\n";
    let content = load(&[("arenas/fort.toml", built_in("arenas/classic.toml") + placed)]).unwrap();
    for seed in 1..=3 {
        let battle = Battle::new(&content, &Setup { seed, arena: "fort".into(), ..Setup::default() }).unwrap();
        let solids = &battle.arena().solids;
        let there = |x, z| solids.iter().filter(|solid| solid.block.distance([x, z].into()) == 0.0).count();
        assert_eq!([there(30.0, -21.0), there(30.0, -3.0), there(36.0, -12.0)], [1, 1, 0]);
    }
}

/// The sample has a file of each kind as the first version had it.
#[test]
fn the_first_versions_files_still_pass_the_check_and_play() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/mod-v1");
    let content = Content::load(Some(&folder)).unwrap();
    let mut battle = Battle::new(&content, &Setup { seconds: 60, ..Setup::default() }).unwrap();
    assert_eq!(battle.tanks().len(), 8);
    let mut pilot = Pilot::new(PilotKind::Expert, 1);
    while battle.outcome().is_none() {
        battle.step(&[pilot.input(&battle)]);
    }
    assert!(battle.score().kills >= 3);
}
