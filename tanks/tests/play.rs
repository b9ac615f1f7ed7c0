//! The real executable, in a real window, with real key and mouse events.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

use playtest::{Desktop, Game, Screenshot, wait_for, wait_until};
use tanks_rules::{Battle, Content, PilotKind, Playback, Recording, facing, wrap};
use tempfile::TempDir;

const TANKS: &str = env!("CARGO_BIN_EXE_tanks");

const SCREEN: [u32; 2] = [1280, 720];

type Region = [u32; 4];

const CLOCK: Region = [590, 24, 100, 40];
const SHELL_SLOTS: Region = [16, 596, 270, 60];
const RESUME_BUTTON: Region = [500, 330, 280, 60];
const FORWARD_KEY: Region = [340, 157, 40, 30];
const REVERSE_KEY: Region = [340, 213, 40, 30];
const PANEL: [u8; 3] = [30, 41, 56];
const PRIMARY: [u8; 3] = [229, 140, 60];

fn launch(desktop: &Desktop, data_dir: &Path, flags: &str) -> Game {
    let mut command = desktop.command(TANKS);
    desktop.launch(command.args(flags.split_whitespace()).args(["--quality", "low", "--data-dir"]).arg(data_dir))
}

/// Waits until a region has changed so many times.
fn await_changes(desktop: &Desktop, region: Region, changes: u32) {
    // Only the figures count: the plate behind them is translucent.
    let bright = |shot: Screenshot| shot.region(region).iter().map(|pixel| pixel[0] > 200).collect::<Vec<_>>();
    for _ in 0..changes {
        let before = bright(desktop.screenshot());
        wait_until("the picture to change", || {
            bright(desktop.screenshot()).iter().zip(&before).filter(|(now, then)| now != then).count() > 20
        });
    }
}

fn the_recording(data_dir: &Path) -> Recording {
    let is_recording = |path: &std::path::PathBuf| path.extension().is_some_and(|extension| extension == "tankrec");
    let path = wait_for("the recording", || {
        data_dir.join("recordings").read_dir().ok()?.flatten().map(|file| file.path()).find(is_recording)
    });
    Recording::read(&path).unwrap()
}

#[test]
fn keys_and_mouse_drive_turn_the_turret_and_fire() {
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    let mut game = launch(&desktop, folder.path(), "--arena classic --seed 1 --enemies 1 --difficulty easy");
    desktop.xdotool("key Return");
    wait_until("the HUD", || desktop.screenshot().count(SHELL_SLOTS, [255, 196, 58], 6) > 300);
    await_changes(&desktop, CLOCK, 1);
    desktop.xdotool("keydown w");
    await_changes(&desktop, CLOCK, 2);
    desktop.xdotool("keyup w");
    // Far enough that the cursor has to be put back in the middle on the way.
    for _ in 0..2 {
        desktop.xdotool("mousemove_relative -- 200 -50");
        await_changes(&desktop, CLOCK, 1);
    }
    desktop.xdotool("click 1");
    await_changes(&desktop, CLOCK, 2);
    desktop.xdotool("key Escape");
    wait_until("the pause menu", || desktop.screenshot().count(RESUME_BUTTON, PRIMARY, 16) > 5000);
    desktop.xdotool("key Up Return Up Right Return");
    assert!(game.wait_for_exit().success(), "{}", game.printed());

    let (recording, content) = (the_recording(folder.path()), Content::load(None).unwrap());
    assert_eq!(recording.pilot, PilotKind::Player);
    recording.verify(&content).unwrap();
    let start = Battle::new(&content, &recording.setup).unwrap().player().pose;
    let mut playback = Playback::new(&content, recording).unwrap();
    while !playback.finished() {
        playback.step();
    }
    let end = playback.battle().player().pose;
    assert!((end.position - start.position).xz().dot(&facing(start.heading)) > 3.0, "it did not drive: {end:?}");
    assert_eq!(end.heading, start.heading);
    // 400 pixels to the right at 0.0026 radians each: counted once, and not twice.
    assert!((wrap(end.turret) + 1.04).abs() < 0.02 && end.gun > 0.05, "it did not aim: {end:?}");
    assert_eq!(playback.battle().score().shots, 1);
}

#[test]
fn enter_plays_though_the_pointer_lies_on_quit_and_logging_out_keeps_the_recording() {
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    desktop.xdotool("mousemove 260 630");
    let mut game = launch(&desktop, folder.path(), "--difficulty easy");
    desktop.xdotool("key Return");
    wait_until("the HUD", || desktop.screenshot().count(SHELL_SLOTS, [255, 196, 58], 6) > 300);
    await_changes(&desktop, CLOCK, 2);
    game.terminate();
    assert!(the_recording(folder.path()).claim.ticks > 0);
}

#[test]
fn a_mission_is_briefed_reloaded_and_won() {
    const START_BUTTON: Region = [60, 612, 280, 50];
    const MISTAKES_FRAME: Region = [300, 6, 680, 4];
    const FIRST_STAR: Region = [300, 200, 100, 100];
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    let (content, errand) = (folder.path().join("mod"), include_str!("samples/errand.toml"));
    let save =
        |text: &str| shared::file::write(&content.join("tanks/rules/missions/fort.toml"), text.as_bytes()).unwrap();
    save(errand);
    let _game = launch(&desktop, folder.path(), &format!("--mission fort --content {}", content.display()));
    wait_until("the briefing", || desktop.screenshot().count(START_BUTTON, PRIMARY, 16) > 5000);
    let shows_mistakes = || desktop.screenshot().count(MISTAKES_FRAME, [255, 84, 64], 8) > 600;
    save("name =");
    wait_until("the mistake", shows_mistakes);
    save(&errand.replace("seconds = 60", "seconds = 300"));
    wait_until("the mistake to go", || !shows_mistakes());
    desktop.xdotool("key Return");
    wait_until("the HUD", || desktop.screenshot().count(SHELL_SLOTS, [255, 196, 58], 6) > 300);
    desktop.xdotool("keydown w");
    wait_until("the first star", || desktop.screenshot().count(FIRST_STAR, [255, 196, 58], 2) > 1200);
    desktop.xdotool("keyup w");

    let recording = the_recording(folder.path());
    let battle = recording.verify(&Content::load(Some(&content)).unwrap()).unwrap();
    assert!(battle.stars()[0] && battle.setup().seconds == 300);
}

#[test]
fn the_window_fits_the_screen_and_keeps_its_size() {
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    let mut command = desktop.command(TANKS);
    command.arg("--data-dir").arg(folder.path());
    desktop.assert_window_fits_and_keeps_its_size(command);
}

#[test]
fn keys_are_named_by_the_layout_before_any_is_pressed() {
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    let [qwerty, azerty] = ["us", "fr"].map(|layout| {
        assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
        let _game = launch(&desktop, folder.path(), "");
        desktop.xdotool("key Up Return Up Return");
        wait_for("the controls", || {
            Some(desktop.screenshot()).filter(|shot| shot.count([40, 300, 12, 100], PANEL, 2) == 1200)
        })
    });
    // Forward is on W or Z, and reverse on S in both.
    let changed = [FORWARD_KEY, REVERSE_KEY].map(|cap| qwerty.difference(&azerty, cap) > 0.01);
    assert_eq!(changed, [true, false]);
}

/// The tank in the field guide, above its stand, where it is seen against the plain backdrop.
struct Portrait {
    pixels: Vec<[u8; 3]>,
}

impl Portrait {
    const TURRET: Region = [640, 150, 480, 190];
    const BACKDROP: [u8; 3] = [66, 92, 122];
    /// The damage slider's groove.
    const GROOVE: Region = [280, 487, 146, 8];

    /// Sets the damage slider, in twentieths, and takes the picture.
    fn at(desktop: &Desktop, twentieths: u32) -> Self {
        let [left, top, width, _] = Self::GROOVE;
        let knob = left + width * twentieths / 20;
        desktop.xdotool(&format!("mousemove {knob} {} click 1", top + 4));
        let shot = wait_for("the slider", || {
            Some(desktop.screenshot()).filter(|shot| shot.count([knob - 4, top, 8, 8], [250, 245, 230], 4) == 64)
        });
        Self { pixels: shot.region(Self::TURRET) }
    }

    fn outline(&self) -> Vec<bool> {
        self.pixels.iter().map(|&pixel| pixel != Self::BACKDROP).collect()
    }

    fn brightness(&self) -> f32 {
        let tank: Vec<_> = self.pixels.iter().filter(|&&pixel| pixel != Self::BACKDROP).flatten().collect();
        tank.iter().map(|&&channel| f32::from(channel)).sum::<f32>() / tank.len() as f32
    }

    fn outline_change(&self, other: &Self) -> usize {
        self.outline().into_iter().zip(other.outline()).filter(|(one, other)| one != other).count()
    }

    /// Pixels of backdrop with the tank close on all four sides, as an open seam would leave.
    fn pinholes(&self) -> usize {
        let (outline, width) = (self.outline(), Self::TURRET[2] as usize);
        let enclosed = |index: usize| {
            [index - 2, index + 2, index - 2 * width, index + 2 * width].iter().all(|&near| outline[near])
        };
        (2 * width..outline.len() - 2 * width).filter(|&index| !outline[index] && enclosed(index)).count()
    }
}

#[test]
fn damage_dents_in_the_vertex_shader_and_blackens_in_the_fragment_shader() {
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    let _game = launch(&desktop, folder.path(), "");
    desktop.xdotool("key Up Up Return");
    wait_until("the field guide", || desktop.screenshot().count([1190, 10, 80, 80], Portrait::BACKDROP, 0) == 6400);
    // The heavy, which has the most plate to dent.
    desktop.xdotool("key Right Right Right");
    // A wreck's turret is thrown askew, so the worst here is one step short of that.
    let [half, fresh, worst, half_again] = [10, 0, 19, 10].map(|twentieths| Portrait::at(&desktop, twentieths));

    assert!(fresh.outline().iter().filter(|&&tank| tank).count() > 15_000, "no tank is in the picture");
    let (some, more) = (fresh.outline_change(&half), fresh.outline_change(&worst));
    assert!(some > 500 && more > some * 3 / 2, "dents moved {some} and {more} pixels of the outline");
    let [bright, dimmed, dark] = [&fresh, &half, &worst].map(Portrait::brightness);
    assert!(dimmed < bright * 0.75 && dark < dimmed * 0.7, "brightness went {bright}, {dimmed}, {dark}");
    assert!(half.pixels == half_again.pixels, "the same damage gave another picture");
    assert!(worst.pinholes() <= 8, "{} pixels show through the plates", worst.pinholes());
}

#[test]
fn bench_draws_at_every_quality_and_saves_nothing() {
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    for quality in ["low", "medium", "high"] {
        let mut bench = desktop.command(TANKS);
        let output = bench
            .args(["bench", "--frames", "3", "--quality", quality, "--data-dir"])
            .arg(folder.path())
            .output()
            .unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        assert!(report["frames"] == 3 && report["fps"].as_f64() > Some(0.0) && report["p99_ms"].as_f64() > Some(0.0));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

fn refusal(command: &mut Command) -> String {
    let folder = TempDir::new().unwrap();
    let output = command.arg("--data-dir").arg(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_says_when_there_is_no_display() {
    let message =
        refusal(Command::new(TANKS).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET"));
    assert!(message.contains("no display") && message.lines().count() == 1, "{message}");
}

#[test]
fn it_says_when_the_graphics_driver_is_too_old() {
    let desktop = Desktop::start(SCREEN);
    let message = refusal(desktop.command(TANKS).env("MESA_GL_VERSION_OVERRIDE", "2.1"));
    assert!(message.contains("no graphics driver with OpenGL 3.3"), "{message}");
}

#[test]
fn check_names_the_file_and_line_of_a_broken_shader() {
    let (desktop, folder) = (Desktop::start(SCREEN), TempDir::new().unwrap());
    let shaders = folder.path().join("tanks/shaders");
    std::fs::create_dir_all(&shaders).unwrap();
    let check = |source: &str| {
        std::fs::write(shaders.join("depth.frag"), source).unwrap();
        desktop.command(TANKS).arg("check").arg(folder.path()).output().unwrap()
    };
    assert!(check("void main() {}").status.success());
    let broken = check("void main() {\n\n    oops = 1;\n}");
    let message = String::from_utf8_lossy(&broken.stderr);
    assert!(broken.status.code() == Some(1) && message.contains("depth.frag:3: `oops'"), "{broken:?}");
}
