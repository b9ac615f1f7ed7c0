//! `tanks check`: names each mistake in a content folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use shared::content::Files;
use tanks_rules::Content;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use crate::render::Renderer;
use crate::{resources, window};

const FOLDERS: [&str; 5] = ["rules", "lang", "shaders", "sound", "music"];

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The folder that you would give to --content
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let folder = args.folder.display();
    ensure!(args.folder.is_dir(), "{folder} is not a folder");
    ensure!(args.folder.join("tanks").is_dir(), "{folder} changes nothing: the game's files go under its tanks/rules/");
    check_layout(&args.folder.join("tanks"))?;
    let content = Content::load(Some(&args.folder))?;
    let languages = resources::languages(Some(&args.folder))?;
    shared::words::Words::new(&languages)?;
    shared::words::check_references(&languages)?;
    let mixer = resources::mixer(Some(&args.folder))?;
    for (arena, tune) in content.arenas.iter().filter_map(|arena| Some((&arena.id, arena.look.tune.as_ref()?))) {
        ensure!(mixer.has_tune(tune), "arenas/{arena}.toml: `tune` is {tune:?}, and tanks/music/ has no {tune}.ogg");
    }
    check_shaders(resources::shaders(Some(&args.folder))?)?;
    let (arenas, models, shells) = (content.arenas.len(), content.models.len(), content.shells.len());
    shared::cli::print_line(format_args!(
        "{folder}: no mistakes; {arenas} arenas, {models} models, {shells} shells, {} missions",
        content.missions.len()
    ))
}

/// The game would pass over a misspelt folder, or rules left beside `rules`, without a word.
fn check_layout(root: &Path) -> anyhow::Result<()> {
    for entry in root.read_dir().with_context(|| format!("cannot read {}", root.display()))? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let is_content = !name.starts_with('.') && (path.is_dir() || name.ends_with(".toml"));
        ensure!(
            !is_content || FOLDERS.contains(&name.as_str()),
            "{} changes nothing: the folders that the game reads there are {}",
            path.display(),
            FOLDERS.join(", ")
        );
    }
    Ok(())
}

/// Only a graphics driver can judge a shader, so a mod that has any opens a window for a moment.
fn check_shaders(shaders: Files) -> anyhow::Result<()> {
    if shaders.overrides().next().is_none() {
        return Ok(());
    }
    let event_loop =
        EventLoop::new().ok().context("the rules have no mistakes, but checking shaders needs a display")?;
    let mut trial = ShaderTrial { shaders, result: Ok(()) };
    event_loop.run_app(&mut trial)?;
    trial.result
}

struct ShaderTrial {
    shaders: Files,
    result: anyhow::Result<()>,
}

impl ApplicationHandler for ShaderTrial {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        // The display is bound last, and so dropped before its window.
        self.result = window::open(event_loop, false)
            .and_then(|(_window, display)| Renderer::try_shaders(&display, &self.shaders));
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
