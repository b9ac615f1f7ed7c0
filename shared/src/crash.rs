//! What is left of a panic: a short report in the data folder.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::env::consts::{ARCH, OS};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::file;
use crate::options::Language;
use crate::words::Words;

const TRACE_LINES: usize = 60;

struct Scene {
    /// None until the player's settings are open: a command with no window saves nothing.
    player: Option<(PathBuf, Language)>,
    /// Whether there is a report of another thread, and of the game's own.
    reported: [bool; 2],
    /// Where the report is, until the player has been told.
    untold: Option<PathBuf>,
}

static SCENE: Mutex<Scene> = Mutex::new(Scene { player: None, reported: [false; 2], untold: None });

thread_local! {
    static ATTEMPTING: Cell<bool> = const { Cell::new(false) };
}

fn scene() -> MutexGuard<'static, Scene> {
    SCENE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on the first panic of this thread is reported, and the first of any other. Later ones follow from them.
pub fn watch(program: &'static str) {
    let (print, own) = (panic::take_hook(), std::thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        if !ATTEMPTING.get() {
            print(panic);
            report(program, panic, std::thread::current().id() == own);
        }
    }));
}

/// Runs `work`, and gives its panic as an error, so that the caller can still save.
pub fn catch<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        Err(anyhow::anyhow!("{}", message.unwrap_or("a panic")))
    })
}

/// As [`catch`], with no report, for a library that panics where it should fail.
pub fn attempt<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    let outer = ATTEMPTING.replace(true);
    let result = catch(work);
    ATTEMPTING.set(outer);
    result
}

pub(crate) fn set_player(folder: &Path, language: Language) {
    scene().player = Some((folder.to_owned(), language));
}

/// The player's language, once it is known.
pub fn language() -> Option<Language> {
    scene().player.as_ref().map(|(_, language)| *language)
}

/// Where the report is, in a sentence, unless there is none or the player has been told.
pub fn take_report(words: &Words) -> Option<String> {
    let path = scene().untold.take()?;
    Some(words.with("crash-report", &[("path", path.display().to_string().into())]))
}

fn report(program: &str, panic: &PanicHookInfo, is_own: bool) {
    let (mut scene, kind) = (scene(), usize::from(is_own));
    let Some((folder, _)) = scene.player.as_ref().filter(|_| !scene.reported[kind]) else { return };
    let path = folder.join(format!("crash-{}.txt", crate::platform::time_stamp()));
    let (version, thread, trace) =
        (env!("CARGO_PKG_VERSION"), std::thread::current(), Backtrace::force_capture().to_string());
    let calls: Vec<_> = trace.lines().take(TRACE_LINES).collect();
    let text = format!(
        "{program} {version} on {OS} {ARCH}\nThread {} {panic}\n\n{}\n",
        thread.name().unwrap_or("with no name"),
        calls.join("\n")
    );
    (scene.reported[kind], scene.untold) = (true, file::write(&path, text.as_bytes()).is_ok().then_some(path));
}
