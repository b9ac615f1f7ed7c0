//! The commands that need no window, run as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// An empty folder to run in, with no display.
struct Terminal(TempDir);

impl Terminal {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tanks"));
        command.args(line.split(' ')).current_dir(self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    #[track_caller]
    fn succeeds(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""), "{line}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&self, line: &str, cause: &str) {
        let output = self.command(line).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{line}: {output:?}");
        assert!(message.contains(cause), "{line}: {message}");
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

fn json_lines(text: impl AsRef<[u8]>) -> Vec<Value> {
    text.as_ref().lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn simulate_prints_a_line_for_each_seed_whatever_the_threads_and_saves_nothing() {
    let terminal = Terminal::new();
    let output = terminal.succeeds("simulate --seed 7 --runs 3 --seconds 60 --difficulty easy --data-dir data");
    assert_eq!(output, terminal.succeeds("simulate --seed 7 --runs 3 --seconds 60 --difficulty easy --jobs 2"));
    let runs = json_lines(output);
    assert_eq!(runs.len(), 3);
    for (seed, run) in (7..).zip(runs) {
        assert_eq!((&run["seed"], &run["outcome"], &run["ticks"]), (&json!(seed), &json!("time"), &json!(3600)));
        assert!(run["score"].as_u64() > Some(0) && run["kills"].as_u64() > Some(0));
        assert_eq!(run["state_hash"].as_str().unwrap().len(), 16);
    }
    assert_eq!(fs::read_dir(terminal.0.path()).unwrap().count(), 0);
}

#[test]
fn a_mission_is_simulated_recorded_and_verified() {
    let terminal = Terminal::new();
    terminal.write("mod/tanks/rules/missions/fort.toml", include_str!("samples/errand.toml"));
    let line = terminal.succeeds("simulate --mission fort --content mod --record fort.tankrec");
    assert_eq!(line, terminal.succeeds("verify fort.tankrec --content mod"));
    let [won, lost] = [line, terminal.succeeds("simulate --mission fort --content mod --pilot idle")].map(json_lines);
    assert_eq!((&won[0]["outcome"], &won[0]["stars"]), (&json!("won"), &json!(2)));
    assert_eq!((&lost[0]["outcome"], &lost[0]["stars"]), (&json!("lost"), &json!(0)));
    terminal.fails("simulate --mission fort", "there is no mission named \"fort\"");
    terminal.fails("--mission fort", "there is no mission named \"fort\"");
    terminal.fails("simulate --mission fort --arena desert", "cannot be used with");
    terminal.fails("simulate --mode siege", "there is no mode named \"siege\"");
}

#[test]
fn the_idle_pilot_is_destroyed_and_scores_nothing() {
    let run = &json_lines(Terminal::new().succeeds("simulate --pilot idle --arena desert"))[0];
    assert_eq!((&run["outcome"], &run["score"]), (&json!("destroyed"), &json!(0)));
}

#[test]
fn the_trace_has_every_tank_and_shot_of_every_tick() {
    let terminal = Terminal::new();
    terminal.succeeds("simulate --arena classic --enemies 3 --seconds 60 --difficulty easy --trace trace.jsonl");
    let ticks = json_lines(terminal.read("trace.jsonl"));
    assert!(ticks.iter().map(|line| line["tick"].as_u64().unwrap()).eq(1..=3600));
    assert_eq!(ticks[0]["tanks"].as_array().unwrap().len(), 4);
    let player = &ticks[0]["tanks"][0];
    assert_eq!((&player["id"], &player["model"], &player["airborne"]), (&json!(0), &json!("player"), &json!(false)));
    assert_eq!(player["position"][1], player["radius"]);
    assert!(player["hull_degrees"].is_f64() && player["health"].is_u64());
    assert!(ticks.iter().any(|line| line["fired"] == json!([0])));
    assert!(ticks.iter().any(|line| line["hit"] == json!([1])) && player.get("light").is_none());
    let mut tanks = ticks[3599]["tanks"].as_array().unwrap().iter();
    assert!(tanks.any(|tank| tank["model"] == "armoured_car" && tank["light"] == true));
    assert!(ticks.iter().flat_map(|line| line["tanks"].as_array().unwrap()).any(|tank| tank["airborne"] == true));
}

#[test]
fn verify_prints_what_simulate_printed_and_refuses_a_damaged_file() {
    let terminal = Terminal::new();
    let line = terminal.succeeds("simulate --seed 3 --seconds 60 --record match.tanks");
    assert_eq!(terminal.succeeds("verify match.tanks"), line);

    let whole = terminal.read("match.tanks");
    terminal.write("short.tanks", &whole[..whole.len() / 2]);
    terminal.fails("verify short.tanks", "damaged");
    terminal.write("notes.txt", "not a recording");
    terminal.fails("verify notes.txt", "not a recording of this game");
    terminal.write("huge.tanks", vec![0; (16 << 20) + 1]);
    terminal.fails("verify huge.tanks", "16 MiB");
    terminal.fails("verify missing.tanks", "cannot read missing.tanks");
}

#[test]
fn bad_flags_get_one_clear_message() {
    let terminal = Terminal::new();
    for (line, cause) in [
        ("simulate --arena moon", "there is no arena named \"moon\"; there are: valley, city, classic, desert, snow"),
        ("simulate --difficulty brutal", "there are: easy, normal, hard"),
        ("simulate --gadget laser", "there are: dash, smoke, mine"),
        ("simulate --tank heavy", "there are: player, light, ram, howitzer"),
        ("simulate --enemies 2001", "limit of 2000"),
        ("simulate --seconds 59", "from 60 to 7200 seconds"),
        ("simulate --seconds 7201", "from 60 to 7200 seconds"),
        ("simulate --runs 2 --trace t", "--trace holds one run"),
        ("simulate --trace t --record t", "the same file"),
        ("simulate --trace missing/t", "cannot write missing/t"),
        ("simulate --content missing", "missing"),
        ("check missing", "missing"),
        ("check .", "changes nothing"),
        ("replay t --at nan", "a number from 0 up"),
        ("replay t --at -3", "a number from 0 up"),
    ] {
        terminal.fails(line, cause);
    }
}

#[test]
fn check_passes_nothing_that_it_has_not_read() {
    let terminal = Terminal::new();
    terminal.write("misspelt/tanks/rule/match.toml", "");
    terminal.fails("check misspelt", "rule changes nothing");
    terminal.write("astray/tanks/match.toml", "");
    terminal.fails("check astray", "match.toml changes nothing");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let terminal = Terminal::new();
    let mut command = terminal.command("simulate --runs 1000000 --pilot idle");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// The fenced blocks of the modding guide that are in a language.
fn guide_blocks(language: &str) -> impl Iterator<Item = &'static str> {
    let blocks = include_str!("../../docs/modding-tanks.md").split("```").skip(1).step_by(2);
    blocks.filter_map(move |block| block.strip_prefix(language)).map(str::trim)
}

#[test]
fn the_modding_guides_example_works_as_it_says() {
    let terminal = Terminal::new();
    for file in guide_blocks("toml") {
        terminal.write(file.lines().next().unwrap().trim_start_matches("# "), file);
    }
    let commands: Vec<_> = guide_blocks("sh").flat_map(str::lines).map(|line| &line["tanks ".len()..]).collect();
    assert!(terminal.succeeds(commands[0]).contains("no mistakes"));
    assert_eq!(json_lines(terminal.succeeds(commands[1])).len(), 5);

    let line = terminal.succeeds("simulate --content winter --arena tundra --seconds 60 --trace trace --record match");
    assert!(String::from_utf8(terminal.read("trace")).unwrap().contains("\"raider\""));
    assert_eq!(terminal.succeeds("verify match --content winter"), line);
    terminal.fails("verify match", "other content");

    let shell = guide_blocks("toml").next().unwrap().replace("reload_seconds = 2", "reload_seconds = 0.5");
    terminal.write("winter/tanks/rules/shells/burst.toml", shell);
    let (_, mistake) = guide_blocks("text").next().unwrap().rsplit_once('/').unwrap();
    terminal.fails("check winter", mistake);
    terminal.fails("simulate --content winter", mistake);
}
