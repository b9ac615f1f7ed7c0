//! What every screen has to hand.

use std::sync::Arc;

use shared::cli::WindowArgs;
use shared::options::Quality;
use shared::ui::{Parts, Setting, Ui};
use wolf_online::Server;
use wolf_rules::Content;

use crate::online::Online;
use crate::render::{Art, Picture};
use crate::resources::Resources;
use crate::save::Profile;
use crate::{controls, theme};

const GAME: &str = "wolf";
const SETTINGS: &[Setting] = &[
    Setting::MasterVolume,
    Setting::MusicVolume,
    Setting::EffectsVolume,
    Setting::Language,
    Setting::Sensitivity,
    Setting::InvertAim,
    Setting::FullScreen,
    Setting::Quality,
    Setting::Shake,
    Setting::Flashes,
    Setting::Blood,
    Setting::Server,
];

pub struct App {
    pub ui: Ui,
    pub art: Art,
    pub content: Arc<Content>,
    pub profile: Profile,
    /// None while nobody is playing.
    pub online: Option<Online>,
    /// The seed of every ordinary round, if the player chose one.
    pub seed: Option<u64>,
    /// Whether no round counts.
    pub practice: bool,
    /// Whether the controls are locked, as they are while the screen fades.
    pub locked: bool,
}

impl App {
    /// With nobody playing: it reads and writes no save.
    pub fn new(resources: Resources, args: &WindowArgs, quality: Quality) -> anyhow::Result<Self> {
        let Resources { content, art, words, mixer, .. } = resources;
        let parts = Parts { theme: theme::THEME, controls: controls::ALL, settings: SETTINGS, words, mixer, quality };
        let ui = Ui::new(parts, args, &args.data_dir(GAME)?);
        Ok(Self {
            ui,
            art,
            content,
            profile: Profile::default(),
            online: None,
            seed: None,
            practice: true,
            locked: false,
        })
    }

    /// Opens the player's save.
    pub fn admit_player(&mut self, args: &WindowArgs, seed: Option<u64>, server: Option<Server>) -> anyhow::Result<()> {
        let folder = args.data_dir(GAME)?;
        self.profile = Profile::open(&folder, &mut self.ui);
        self.online = Some(Online::new(&folder, server, &mut self.ui));
        (self.seed, self.practice) = (seed, seed.is_some() || args.content.is_some());
        if args.content.is_some() {
            // A mod has its own prices, so what is bought in it lasts only until the game is closed.
            self.profile.close(&mut self.ui);
        }
        Ok(())
    }

    /// Whether a tale has ever been finished.
    pub fn has_won(&self) -> bool {
        self.profile.progress().has_won(&self.content)
    }

    pub fn picture(&mut self) -> Picture<'_> {
        Picture { canvas: &mut self.ui.canvas, art: &self.art }
    }

    /// Call once a frame.
    pub fn poll(&mut self) {
        self.profile.poll(&mut self.ui);
        self.online.iter_mut().for_each(|online| online.poll(&mut self.ui, &mut self.profile));
    }

    /// Tells the player of achievements that were just unlocked.
    pub fn announce(&mut self, achievements: &[usize]) {
        for achievement in achievements.iter().map(|&index| &self.content.achievements[index]) {
            let name = self.ui.words.name("achievement", &achievement.id);
            let headline = self.ui.words.with("achievement-unlocked", &[("name", name.into())]);
            let reward = self.ui.words.with("coins-earned", &[("coins", achievement.reward.into())]);
            self.ui.notify(headline, reward);
        }
        if !achievements.is_empty() {
            self.ui.mixer.play("achievement");
        }
    }
}
