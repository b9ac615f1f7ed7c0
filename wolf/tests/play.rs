//! The real executable in a real window, played with real key and mouse events.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Command, Stdio};

use playtest::{Desktop, Process, wait_for, wait_until};

const WOLF: &str = env!("CARGO_BIN_EXE_wolf");
const WINDOW: [u32; 2] = [1280, 720];
/// The colours of a main button, of the flag's cloth, and of a panel.
const ORANGE: [u8; 3] = [0xf5, 0x82, 0x2a];
const RED: [u8; 3] = [0xee, 0x3f, 0x45];
const PANEL: [u8; 3] = [0xff, 0xf3, 0xd6];
const GAUGE_LETTERS: [u8; 3] = [0xff, 0xf8, 0xe7];
const PLAY_BUTTON: [u32; 4] = [730, 365, 100, 20];
const LEFT_FLAG: [u32; 4] = [60, 200, 160, 100];
const LEFT_POLE: [u32; 4] = [32, 400, 5, 300];
const RIGHT_FLAG: [u32; 4] = [1060, 200, 160, 100];
const POWER_GAUGE: [u32; 4] = [220, 650, 320, 26];
const PAUSE_PANEL: [u32; 4] = [220, 105, 200, 30];
const DISTANCE: [u32; 4] = [20, 20, 200, 44];
const QUIT: &str = "mousemove 1100 650 click 1";
const RESULT_PANEL: [u32; 4] = [520, 70, 100, 60];

fn wolf(desktop: &Desktop, data: &Path, command: &[&str]) -> Command {
    let mut wolf = desktop.command(WOLF);
    wolf.args(command).arg("--data-dir").arg(data);
    wolf
}

/// Whether a quarter of a region is of a colour.
fn shows(desktop: &Desktop, region: [u32; 4], colour: [u8; 3]) -> bool {
    desktop.screenshot().count(region, colour, 36) as u32 > region[2] * region[3] / 4
}

#[test]
fn a_shot_lands_and_the_next_start_shows_its_record() {
    let (desktop, data) = (Desktop::start(WINDOW), tempfile::tempdir().unwrap());
    let save = || shared::save::read(&data.path().join("savegame.save")).unwrap();
    let mut game = desktop.launch(&mut wolf(&desktop, data.path(), &[]));
    wait_until("the title screen", || shows(&desktop, PLAY_BUTTON, ORANGE));
    assert!(!shows(&desktop, LEFT_FLAG, RED));
    let name = wait_for("a name in the save", || Some(save().username).filter(|name| !name.is_empty()));

    desktop.xdotool("key Return");
    wait_until("a round", || !shows(&desktop, PLAY_BUTTON, ORANGE));
    let idle = desktop.screenshot();
    desktop.xdotool("mousemove 900 300 mousedown 1");
    wait_until("the power to rise", || desktop.screenshot().difference(&idle, POWER_GAUGE) > 0.3);
    desktop.xdotool("mouseup 1 click 3 keydown f");
    let record = wait_for("a record in the save", || Some(save().personal_best).filter(|metres| *metres > 0.0));
    desktop.xdotool("keyup f");
    wait_until("Game Over", || shows(&desktop, RESULT_PANEL, PANEL) && shows(&desktop, LEFT_FLAG, RED));

    // The buttons take no press until they have arrived, and the flag arrives after them.
    wait_until("the flag to arrive", || desktop.screenshot().count(LEFT_POLE, RED, 12) > 40);
    desktop.xdotool("mousemove 600 655 click 1");
    wait_until("a fresh round", || !shows(&desktop, RESULT_PANEL, PANEL) && shows(&desktop, RIGHT_FLAG, RED));
    wait_until("the fade to end", || desktop.screenshot().count(POWER_GAUGE, GAUGE_LETTERS, 0) > 20);
    desktop.xdotool("key Escape");
    wait_until("the pause menu", || shows(&desktop, PAUSE_PANEL, PANEL));
    desktop.xdotool("key Up Return");
    wait_until("the title screen", || shows(&desktop, PLAY_BUTTON, ORANGE));
    desktop.xdotool(QUIT);
    assert!(game.wait_for_exit().success(), "{}", game.printed());

    let mut game = desktop.launch(&mut wolf(&desktop, data.path(), &[]));
    wait_until("the flag on the title screen", || shows(&desktop, LEFT_FLAG, RED));
    desktop.xdotool(QUIT);
    assert!(game.wait_for_exit().success(), "{}", game.printed());
    assert_eq!((save().personal_best, save().username), (record, name));
}

#[test]
fn enter_plays_though_the_pointer_lies_on_quit_and_logging_out_banks_the_flight() {
    let (desktop, data) = (Desktop::start(WINDOW), tempfile::tempdir().unwrap());
    desktop.xdotool(QUIT.trim_end_matches("click 1"));
    let mut game = desktop.launch(&mut wolf(&desktop, data.path(), &[]));
    wait_until("the title screen", || shows(&desktop, PLAY_BUTTON, ORANGE));
    desktop.xdotool("key Return");
    wait_until("a round", || desktop.screenshot().count(POWER_GAUGE, GAUGE_LETTERS, 0) > 20);
    assert!(game.process.is_running());
    let idle = desktop.screenshot();
    desktop.xdotool("keydown Return");
    wait_until("the power to rise", || desktop.screenshot().difference(&idle, POWER_GAUGE) > 0.3);
    desktop.xdotool("keyup Return");
    wait_until("him to fly", || desktop.screenshot().difference(&idle, DISTANCE) > 0.15);
    game.terminate();
    assert!(shared::save::read(&data.path().join("savegame.save")).unwrap().personal_best > 0.0);
    assert!(data.path().join("flights").read_dir().unwrap().count() > 0);
}

#[test]
fn the_window_fits_the_screen_and_keeps_its_size() {
    let (desktop, data) = (Desktop::start(WINDOW), tempfile::tempdir().unwrap());
    desktop.assert_window_fits_and_keeps_its_size(wolf(&desktop, data.path(), &[]));
}

#[test]
fn bench_and_replay_draw_in_a_window_and_write_no_save() {
    let (desktop, data, scratch) = (Desktop::start(WINDOW), tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let output = wolf(&desktop, data.path(), &["bench", "--frames", "20"]).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["frames"] == 20 && report["fps"].as_f64() > Some(0.0) && report["p99_ms"].is_number(), "{report}");

    let recording = scratch.path().join("flight").display().to_string();
    assert!(wolf(&desktop, data.path(), &["simulate", "--record", &recording]).output().unwrap().status.success());
    let mut game = desktop.launch(&mut wolf(&desktop, data.path(), &["replay", &recording, "--at", "1"]));
    let paused = desktop.screenshot();
    desktop.xdotool("key space");
    wait_until("the replay to move", || desktop.screenshot().difference(&paused, [0, 0, 1280, 560]) > 0.3);
    desktop.xdotool("key Escape");
    assert!(game.wait_for_exit().success(), "{}", game.printed());
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_missing_display_or_graphics_driver_is_named() {
    let (desktop, data) = (Desktop::start(WINDOW), tempfile::tempdir().unwrap());
    let mut no_display = wolf(&desktop, data.path(), &[]);
    no_display.env_remove("DISPLAY");
    let mut no_driver = wolf(&desktop, data.path(), &[]);
    no_driver.env("VK_ICD_FILENAMES", "/no/such/driver.json").env_remove("VK_DRIVER_FILES");
    for (mut command, missing) in [(no_display, "no display"), (no_driver, "no graphics driver")] {
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && message.lines().count() == 1 && message.contains(missing),
            "{message}"
        );
    }
}

/// On X11 with no GPU the game shows its frames itself. Here, as on any graphics card, ggez shows them.
#[test]
fn under_wayland_the_title_shows_and_enter_starts_a_round() {
    let (desktop, data) = (Desktop::start(WINDOW), tempfile::tempdir().unwrap());
    let (socket, mut weston) = (data.path().join("wayland"), desktop.command("weston"));
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config"]);
    weston.args(["--width=1280", "--height=720", "--socket=wayland"]).env("XDG_RUNTIME_DIR", data.path());
    let _weston = Process::spawn(weston.stderr(Stdio::null()));
    wait_until("the compositor", || socket.exists());
    let mut command = wolf(&desktop, data.path(), &[]);
    let _game = Process::spawn(command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", &socket));
    wait_until("the title screen", || shows(&desktop, PLAY_BUTTON, ORANGE));
    desktop.xdotool("key Return");
    wait_until("a round", || !shows(&desktop, PLAY_BUTTON, ORANGE));
}
