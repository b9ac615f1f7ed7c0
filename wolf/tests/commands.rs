//! The real executable's commands that need no window.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const EXAMPLE_MOD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/example-mod");
const RESOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../resources/wolf");

/// The game, run in a folder of its own.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a copy of the example mod in `mod`.
    fn with_mod() -> Self {
        let shell = Self::new();
        copy(Path::new(EXAMPLE_MOD), &shell.0.path().join("mod"));
        shell
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wolf"));
        command.args(line.split(' ')).current_dir(self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn succeed(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(status.success() && stderr.is_empty(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    fn json(&self, line: &str) -> Vec<Value> {
        self.succeed(line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn fail(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let message = String::from_utf8(stderr).unwrap().replace('\\', "/");
        assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{line}: {status} {message}");
        message
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    fn edit(&self, path: &str, from: &str, to: &str) {
        self.write(path, String::from_utf8(self.read(path)).unwrap().replace(from, to));
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[test]
fn the_common_flags_change_nothing_in_a_command_with_no_window() {
    let shell = Shell::with_mod();
    for line in ["simulate --record flight", "verify flight", "check mod"] {
        let flagged = shell.succeed(&format!("{line} --mute --lang pl --quality low --data-dir data"));
        assert_eq!(flagged, shell.succeed(line));
    }
    assert_eq!(shell.succeed("scores --mute --lang pl --quality low --data-dir data"), "No flights yet\n");
}

#[test]
fn a_bare_full_shot_at_45_degrees_gives_the_reference_figures_and_saves_nothing() {
    let shell = Shell::new();
    let line = &shell.json("simulate --bare --angle 45 --power 1 --data-dir data")[0];
    assert_eq!([&line["first_landing_m"], &line["apex_m"], &line["ground_features"]], [289.3, 93.8, 0.0]);
    assert_eq!(line["hits"], serde_json::json!({}));
    assert_eq!(fs::read_dir(shell.0.path()).unwrap().count(), 0);
}

#[test]
fn each_flag_of_simulate_changes_the_flight() {
    let shell = Shell::new();
    let flags = [
        "--seed 1",
        "--seed 2",
        "--angle 30",
        "--power 0.5",
        "--pilot expert",
        "--pilot novice",
        "--hold 10",
        "--gear cape,red_hood",
        "--upgrades max",
        "--upgrades max --no-houses",
        "--upgrades max --no-houses --without fur",
        "--biome swamp",
        "--launcher slingshot",
        "--launcher geyser",
        "--launcher rocket",
        "--launcher gravity",
        "--daily 2027-01-02",
    ];
    let mut distances = flags.map(|flag| shell.json(&format!("simulate {flag}"))[0]["distance_m"].as_f64().unwrap());
    distances.sort_by(f64::total_cmp);
    assert!(distances.windows(2).all(|pair| pair[0] < pair[1]), "{distances:?}");
}

#[test]
fn a_trace_has_a_line_for_each_tick_and_names_what_he_met() {
    let shell = Shell::new();
    let result = &shell.json("simulate --pilot expert --upgrades max --trace lines")[0];
    let text = String::from_utf8(shell.read("lines")).unwrap();
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let last = lines.last().unwrap();
    assert_eq!([&last["tick"], &last["distance_m"]], [&result["ticks"], &result["distance_m"]]);
    assert!(
        lines.len() == result["ticks"] && lines[100]["height_m"].is_f64() && lines[100]["speed"].as_f64() > Some(50.0)
    );
    let times =
        |id: &str| lines.iter().flat_map(|line| line["met"].as_array().unwrap()).filter(|met| *met == id).count();
    assert!(result["hits"].as_object().unwrap().iter().all(|(id, count)| *count == times(id)) && times("straw") == 1);
}

#[test]
fn runs_are_seeds_in_a_row_on_any_number_of_threads() {
    let shell = Shell::new();
    let lines = shell.json("simulate --pilot expert --seed 7 --runs 5");
    assert_eq!(lines.iter().map(|line| line["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [7, 8, 9, 10, 11]);
    assert_eq!(shell.json("simulate --pilot expert --seed 7 --runs 5 --jobs 3"), lines);
    assert_eq!(shell.json("simulate --pilot expert --seed 9"), lines[2..3]);
}

#[test]
fn verify_prints_the_line_that_simulate_did() {
    let shell = Shell::new();
    for flags in ["--pilot expert --launcher rocket --upgrades max", "--bare --angle 20 --power 0.7"] {
        let line = shell.succeed(&format!("simulate {flags} --record flight"));
        assert_eq!(shell.succeed("verify flight"), line);
        assert_eq!(shell.succeed(&format!("simulate {flags}")), line);
    }
}

#[test]
fn verify_says_why_it_refuses() {
    let shell = Shell::with_mod();
    let line = shell.succeed("simulate --content mod --biome desert --record modded");
    assert_eq!(shell.succeed("verify modded --content mod"), line);
    assert!(shell.fail("verify modded").contains("other content"));

    shell.succeed("simulate --record flight");
    let bytes = shell.read("flight");
    shell.write("cut", &bytes[..bytes.len() / 2]);
    assert!(shell.fail("verify cut").contains("damaged"));
    let mut boastful = wolf_rules::Recording::from_bytes(&bytes).unwrap();
    boastful.claim.distance_m = 9999.0;
    shell.write("boast", boastful.to_bytes().unwrap());
    assert!(shell.fail("verify boast").contains("its inputs reach distance_m"));
    shell.write("huge", vec![0; shared::recording::MAX_BYTES + 1]);
    assert!(shell.fail("verify huge").contains("16 MiB"));
    assert!(shell.fail("verify mod/wolf/lang/en/desert.ftl").contains("not a recording"));
    assert!(shell.fail("verify absent").contains("cannot read absent"));
}

#[test]
fn a_bad_flag_gets_one_clear_message() {
    let shell = Shell::new();
    shell.write("file", "");
    for (line, cause) in [
        ("simulate --launcher catapult", "cannon, slingshot, geyser"),
        ("simulate --biome moon", "grassland, swamp, frozen_lake"),
        ("simulate --power 1.5", "from 0 to 1"),
        ("simulate --power NaN", "from 0 to 1"),
        ("simulate --angle -10", "from 0 to 90"),
        ("simulate --runs 2 --record flight", "one run"),
        ("simulate --record file/flight", "cannot write file/flight"),
        ("simulate --content absent", "absent"),
        ("simulate --runs 2 --trace lines", "one run"),
        ("simulate --trace file/lines", "cannot write file/lines"),
        ("simulate --gear wig", "pistol, cape"),
        ("simulate --gear cape,firework", "the same slot"),
        ("simulate --without fur", "--upgrades max"),
        ("simulate --upgrades max --without wings", "no upgrade named"),
        ("simulate --hold 91", "from -90 to 90"),
        ("simulate --hold 0 --pilot expert", "--pilot idle"),
        ("career --record flight", "one flight"),
        ("check absent", "not a folder"),
        ("check .", "changes nothing"),
    ] {
        let message = shell.fail(line);
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = Shell::new();
    let mut command = shell.command("simulate --runs 100000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn check_refuses_deep_nesting_in_every_kind_of_file_and_states_the_limit() {
    let shell = Shell::new();
    let files = [
        ("art/deep.svg", format!("<svg>{}", "<g>".repeat(50_000))),
        ("art/effects/deep.toml", format!("a = {}", "{a = ".repeat(50_000))),
        ("shaders/flag.wgsl", format!("const a = {}", "(".repeat(50_000))),
    ];
    files.iter().for_each(|(path, text)| shell.write(&format!("deep/wolf/{path}"), text));
    assert_eq!(shell.fail("check deep").matches("the limit of").count(), files.len());
}

#[test]
fn a_career_reaches_the_ending() {
    let career = &Shell::new().json("career")[0];
    assert_eq!(career["ending"], true);
    assert_eq!(career["houses"]["castle"], career["minutes"]);
}

#[test]
fn the_example_mod_passes_the_check_and_its_object_is_met_in_its_biome() {
    let shell = Shell::with_mod();
    assert_eq!(shell.succeed("check mod"), "mod has no mistakes.\n");
    for biome in ["", " --biome desert"] {
        let lines = shell.json(&format!("simulate --content mod --pilot expert --no-houses --runs 10{biome}"));
        assert!(lines.iter().any(|line| line["hits"]["dust_devil"].as_u64() > Some(0)));
    }
}

#[test]
fn the_modding_page_quotes_the_example_mod_as_it_is() {
    let (shell, page) = (Shell::with_mod(), include_str!("../../docs/modding-wolf.md"));
    for path in ["rules/objects/dust_devil.toml", "rules/biomes/desert.toml", "lang/en/desert.ftl"] {
        assert!(page.contains(&String::from_utf8(shell.read(&format!("mod/wolf/{path}"))).unwrap()), "{path}");
    }
}

#[test]
fn check_names_the_mistakes_of_rules_art_sound_and_text_in_one_run() {
    let shell = Shell::with_mod();
    shell.edit("mod/wolf/rules/objects/dust_devil.toml", "radius = 120", "radius = nan");
    shell.edit("mod/wolf/rules/biomes/desert.toml", "\"mine\"", "\"mien\"");
    shell.edit("mod/wolf/art/biomes/desert/palette.toml", "#58b4e0", "blue");
    shell.edit("mod/wolf/art/biomes/desert/near.svg", "d=\"M640", "d=M640");
    fs::remove_file(shell.0.path().join("mod/wolf/art/objects/dust_devil.svg")).unwrap();
    shell.write("mod/wolf/sound/dust_devil.ogg", "whoosh");
    shell.write("mod/wolf/lang/pl/desert.ftl", "biome-desert = Pustynia\nobject-dust_devil Wir\n");

    let message = shell.fail("check mod");
    let starts = [
        "wolf: mod has 7 mistakes:",
        "mod/wolf/art/biomes/desert/near.svg:3: ",
        "mod/wolf/art/biomes/desert/palette.toml:2: \"blue\" is not a colour",
        "mod/wolf/lang/pl/desert.ftl:2: ",
        "mod/wolf/rules/biomes/desert.toml:12: \"mien\" is unknown",
        "mod/wolf/rules/objects/dust_devil.toml:1: it has no drawing: add wolf/art/objects/dust_devil.svg",
        "mod/wolf/rules/objects/dust_devil.toml:3: `radius` is NaN",
        "mod/wolf/sound/dust_devil.ogg:1: ",
    ];
    assert!(message.lines().count() == starts.len(), "{message}");
    assert!(message.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{message}");
    assert!(shell.fail("simulate --content mod").contains(starts[4]));
}

#[test]
fn check_passes_the_built_in_files_and_names_the_line_of_a_broken_shader() {
    let shell = Shell::new();
    for folder in ["rules", "lang", "shaders"] {
        copy(&Path::new(RESOURCES).join(folder), &shell.0.path().join("mod/wolf").join(folder));
    }
    shell.succeed("check mod");
    for broken in ["\nfn wave( {}", "\nfn wave() -> f32 { return; }"] {
        shell.write("mod/wolf/shaders/flag.wgsl", broken);
        let message = shell.fail("check mod");
        assert!(message.contains("mod/wolf/shaders/flag.wgsl:2: "), "{message}");
    }
}
