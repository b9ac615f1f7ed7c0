//! A private X11 desktop, on which tests start the real games and play them with real key and mouse events.
//!
//! It needs `Xvfb`, `openbox`, `xdotool`, `xprop` and ImageMagick's `import`. A failure is a panic.

pub mod browser;
pub mod tls;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Generous, because it only ever runs out in a failing test, and a loaded machine must not fail one.
const PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(50);

const WINDOW_MANAGER_CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openbox.xml");

/// Tries `attempt` until it gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(POLL);
    }
}

/// Tries `condition` until it holds.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

/// A process that is killed when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let program = command.get_program().display().to_string();
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("cannot start {program} (scripts/test installs it): {error}")),
        )
    }

    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    size: [u32; 2],
    /// In the order in which they end.
    processes: Vec<Process>,
    scratch: TempDir,
}

impl Desktop {
    /// A screen of this size, with a window manager and no sound card.
    pub fn start(size: [u32; 2]) -> Self {
        // With no socket files and no lock file, a killed server leaves nothing behind.
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-noreset", "-screen", "0"])
                .arg(format!("{}x{}x24", size[0], size[1]))
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb did not start").unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let mut desktop = Self { display: format!(":{number}"), size, processes: vec![server], scratch };

        let manager = Process::spawn(
            desktop.command("openbox").arg("--config-file").arg(WINDOW_MANAGER_CONFIG).stderr(Stdio::null()),
        );
        desktop.processes.insert(0, manager);
        wait_until("the window manager", || {
            let property = desktop.command("xprop").args(["-root", "_NET_SUPPORTING_WM_CHECK"]).output().unwrap();
            String::from_utf8_lossy(&property.stdout).contains("window id")
        });
        desktop
    }

    /// A command that runs on this desktop, in English, with a home folder of its own.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env("DISPLAY", &self.display).env("LC_ALL", "C").env("ALSA_CONFIG_PATH", "/dev/null");
        command.env("HOME", self.scratch.path()).env("XDG_RUNTIME_DIR", self.scratch.path());
        command.env_remove("WAYLAND_DISPLAY").env_remove("XDG_DATA_HOME").env_remove("LANGUAGE");
        command
    }

    /// Starts a game, and waits until its window has the keyboard and shows a picture.
    pub fn launch(&self, command: &mut Command) -> Game {
        let log = tempfile::NamedTempFile::new_in(self.scratch.path()).unwrap().keep().unwrap().1;
        let output = File::options().append(true).open(&log).unwrap();
        let mut game =
            Game { process: Process::spawn(command.stdout(output.try_clone().unwrap()).stderr(output)), log };
        wait_until("the game's window", || {
            assert!(game.process.is_running(), "the game ended at once: {}", game.printed());
            let owner = self.command("xdotool").args(["getactivewindow", "getwindowpid"]).output().unwrap().stdout;
            String::from_utf8_lossy(&owner).trim() == game.process.0.id().to_string()
                && self.screenshot().pixels.iter().any(|&pixel| pixel != [0; 3])
        });
        game
    }

    /// Runs xdotool with these space-separated arguments, such as `mousemove 900 200 mousedown 1`.
    #[track_caller]
    pub fn xdotool(&self, script: &str) {
        let status = self.command("xdotool").args(script.split_whitespace()).status().unwrap();
        assert!(status.success(), "xdotool {script}");
    }

    /// The size of the window that has the keyboard.
    pub fn window_size(&self) -> Option<[u32; 2]> {
        let output =
            self.command("xdotool").args(["getactivewindow", "getwindowgeometry", "--shell"]).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout);
        let side = |name| text.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        Some([side("WIDTH=")?, side("HEIGHT=")?])
    }

    /// Checks that a game's window fits the screen at 150% scale, and comes back at the size that it was left at.
    /// The screen is 1280 by 720.
    pub fn assert_window_fits_and_keeps_its_size(&self, mut command: Command) {
        command.env("WINIT_X11_SCALE_FACTOR", "1.5");
        let mut game = self.launch(&mut command);
        assert_eq!(self.window_size(), Some(self.size));
        self.xdotool("key super+Down");
        wait_until("the window to shrink", || {
            self.xdotool("getactivewindow windowsize 900 600");
            self.window_size() == Some([900, 600])
        });
        game.terminate();
        let _game = self.launch(&mut command);
        assert_eq!(self.window_size(), Some([900, 600]));
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot::read(self.command("import").args(["-silent", "-window", "root"]), self.size)
    }
}

pub struct Game {
    pub process: Process,
    log: PathBuf,
}

impl Game {
    /// Its standard output and standard error so far.
    pub fn printed(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Sends SIGTERM, as logging out does, and expects a clean end.
    #[track_caller]
    pub fn terminate(&mut self) {
        assert!(Command::new("kill").arg(self.process.0.id().to_string()).status().unwrap().success());
        assert!(self.wait_for_exit().success(), "{}", self.printed());
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for("the game to end", || self.process.0.try_wait().unwrap())
    }
}

pub struct Screenshot {
    width: u32,
    pixels: Vec<[u8; 3]>,
}

impl Screenshot {
    /// Has an ImageMagick command write its picture out.
    fn read(command: &mut Command, size: [u32; 2]) -> Self {
        let output = command.args(["-depth", "8", "rgb:-"]).output().unwrap();
        let pixels = output.stdout.as_chunks().0.to_vec();
        assert_eq!(pixels.len() as u32, size[0] * size[1], "{}", String::from_utf8_lossy(&output.stderr));
        Self { width: size[0], pixels }
    }

    /// The pixels of `[left, top, width, height]`, row by row.
    pub fn region(&self, [left, top, width, height]: [u32; 4]) -> Vec<[u8; 3]> {
        let row = |y: u32| &self.pixels[(y * self.width + left) as usize..][..width as usize];
        (top..top + height).flat_map(row).copied().collect()
    }

    /// How many pixels of a region are within `tolerance` of a colour in every channel.
    pub fn count(&self, region: [u32; 4], colour: [u8; 3], tolerance: u8) -> usize {
        self.region(region).into_iter().filter(|&pixel| near(pixel, colour, tolerance)).count()
    }

    /// The part of a region, from 0 to 1, that differs visibly from the same one of another screenshot.
    pub fn difference(&self, other: &Self, region: [u32; 4]) -> f32 {
        let pairs = self.region(region).into_iter().zip(other.region(region));
        pairs.filter(|&(one, two)| !near(one, two, 12)).count() as f32 / (region[2] * region[3]) as f32
    }
}

fn near(one: [u8; 3], other: [u8; 3], tolerance: u8) -> bool {
    one.iter().zip(other).all(|(one, other)| one.abs_diff(other) <= tolerance)
}
