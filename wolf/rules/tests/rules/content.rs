use std::fs;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wolf_rules::{Autopilot, Content, Flight, Loadout, Phase, Pilot, Setup};

use crate::properties::assert_sound;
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
        ("biomes/swamp.toml", "chunks = 50", "chunks = 0", "`chunks` is 0"),
        ("biomes/swamp.toml", "bounce = 0.1", "bounce = 1.5", "`bounce` is 1.5"),
        ("biomes/swamp.toml", "to_m = 90", "to_m = 20", "`to_m` is 20.0, and must be from 30"),
        ("biomes/swamp.toml", "weight = 11", "weight = -1", "`weight` is -1.0"),
        ("biomes/swamp.toml", "[0, -5,", "[7, -5,", "must start and end with 0"),
        ("biomes/swamp.toml", "[0, -5,", "[0,", "must be 11 numbers, not 10"),
        ("biomes/swamp.toml", "[0, -5,", "[0, 99,", "too steep"),
        ("launchers/geyser.toml", "altitude_m = 60", "altitude_m = 10", "`altitude_m` is 10.0"),
        ("launchers/rocket.toml", "forward = 900", "forward = 1e9", "`forward` is"),
        ("upgrades/fur.toml", "factor = 0.6 ", "factor = 0 ", "`factor` is 0.0"),
        ("houses/straw.toml", "keep = 0.85", "keep = 2", "`keep` is 2.0"),
        ("world.toml", "grassland", "moon", "\"moon\" is unknown"),
        ("achievements.toml", "house = \"sticks\"", "house = \"glass\"", "\"glass\" is unknown"),
        ("achievements.toml", "chain_12", "chain_5", "listed twice"),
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
        "biome/desert.toml:1: nothing reads this file",
        "objects/Big Rock.toml:1: the name \"Big Rock\" must be",
        "objects/Big Rock.toml:2: `radius` is 0.0",
        "objects/Big Rock.toml:3: `effects` has 0 entries",
        "objects/empty.toml:1: missing field `nature`",
        "objects/rock.toml.txt:1: nothing reads this file",
    ];
    let mistakes = mistakes.unwrap_err();
    assert_eq!(mistakes.len(), starts.len(), "{mistakes:?}");
    assert!(mistakes.iter().zip(starts).all(|(mistake, start)| mistake.starts_with(start)), "{mistakes:?}");
}

#[test]
fn the_hash_follows_the_values_and_not_how_they_were_saved() {
    let (path, stock) = ("launchers/slingshot.toml", Content::stock().hash);
    let text = built_in(path);
    let from_notepad = format!("\u{feff}# Zażółć\n{}", text.replace("6800", "6_800.0")).replace('\n', "\r\n");
    let utf16: Vec<u8> = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cheaper = text.replace("price = 500", "price = 400");
    for same in [from_notepad.into_bytes(), utf16, cheaper.into_bytes()] {
        assert_eq!(load_with(&[(path, same)]).unwrap().hash, stock);
    }
    assert_ne!(load_with(&[(path, text.replace("6800", "6801"))]).unwrap().hash, stock);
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
        assert_ne!(content.hash, Content::stock().hash);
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
