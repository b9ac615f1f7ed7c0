//! A game that panics in a real window. It is this test's own executable, started again.

use std::path::PathBuf;

use playtest::Desktop;
use shared::cli::WindowArgs;
use shared::options::Language;
use shared::parts::Parts;
use shared::window::{Activity, Handler};
use winit::event::WindowEvent;
use winit::event_loop::EventLoop;
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::Window;

use crate::menus::Menus;

const FOLDER: &str = "DOOMED_GAME_FOLDER";

struct Doomed {
    menus: Menus,
    window: Window,
    folder: PathBuf,
    frames: u32,
}

impl Handler for Doomed {
    fn window(&self) -> &Window {
        &self.window
    }

    fn parts(&mut self) -> Parts<'_> {
        self.menus.split().0
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Play)
    }

    fn window_event(&mut self, _: &WindowEvent) {}

    fn frame(&mut self, _: [u32; 2], _: f32, _: f32, _: bool) -> anyhow::Result<()> {
        self.frames += 1;
        self.parts().change_settings(|all| all.language = Some(Language::Pl));
        if self.frames == 1 {
            assert!(std::thread::spawn(|| panic!("a job fails first")).join().is_err());
        }
        let notices = self.parts().notices.headlines().count();
        assert_eq!(notices, usize::from(self.frames > 1));
        assert!(self.frames < 3, "the third frame is too much");
        Ok(())
    }

    fn close(&mut self) {
        std::fs::write(self.folder.join("banked"), self.frames.to_string()).unwrap();
    }
}

fn play(folder: PathBuf) -> anyhow::Result<()> {
    let args = WindowArgs { mute: true, ..WindowArgs::default() };
    shared::window::run(EventLoop::builder().with_any_thread(true).build()?, &args, None, |event_loop| {
        let window = event_loop.create_window(Window::default_attributes())?;
        Ok(Doomed { menus: Menus::open(&folder), window, folder, frames: 0 })
    })
}

#[test]
fn a_panic_banks_the_round_and_the_settings_and_says_where_its_report_is() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        let status = shared::program::run("doomed", "Doomed", || play(folder.into()));
        return assert_eq!(status, std::process::ExitCode::FAILURE);
    }
    let (desktop, folder) = (Desktop::start([1280, 720]), tempfile::tempdir().unwrap());
    let mut game = desktop.command(std::env::current_exe().unwrap());
    let output = game.args(["crash::", "--nocapture"]).env(FOLDER, folder.path()).output().unwrap();
    let told = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{told}");

    let (_, path) = told.trim_end().rsplit_once("Raport jest w pliku ").expect(&told);
    assert!(PathBuf::from(path).starts_with(folder.path()), "{told}");
    let report = std::fs::read_to_string(path).unwrap();
    for fact in ["doomed ", "crash.rs:", "the third frame is too much"] {
        assert!(report.contains(fact) && report.lines().count() < 70, "{report}");
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("banked")).unwrap(), "3");
    assert_eq!(Menus::open(folder.path()).split().0.words.language, Language::Pl);
}
