//! What every screen has to hand.

use std::collections::BTreeSet;
use std::sync::Arc;

use shared::cli::WindowArgs;
use shared::input::Input;
use shared::mixer::Mixer;
use shared::notices::Notices;
use shared::parts::Parts;
use shared::screens::{Setting, SettingsScreen};
use shared::settings::SettingsStore;
use shared::store::Stored;
use shared::ui::{Canvas, Color32, Rect, Ui};
use shared::words::Words;
use wolf_online::Server;
use wolf_rules::Content;

use crate::online::Online;
use crate::render::{Art, Picture, point};
use crate::resources::Resources;
use crate::save::Profile;
use crate::scene::Media;
use crate::screens::{Next, Screen};
use crate::{controls, theme};

const GAME: &str = "wolf";
const SETTINGS: &[Setting] = &[
    Setting::MasterVolume,
    Setting::MusicVolume,
    Setting::EffectsVolume,
    Setting::Language,
    Setting::Sensitivity,
    Setting::InvertAim,
    Setting::Rumble,
    Setting::FullScreen,
    Setting::Quality,
    Setting::Shake,
    Setting::Flashes,
    Setting::Blood,
    Setting::Speed,
    Setting::Server,
];

pub struct App {
    pub ui: Ui,
    pub input: Input,
    pub words: Words,
    pub mixer: Mixer,
    pub settings: SettingsStore,
    pub notices: Notices,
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
    /// Practice leaves the save alone.
    seen_in_practice: BTreeSet<String>,
}

impl App {
    /// With nobody playing: it reads and writes no save.
    pub fn new(resources: Resources, args: &WindowArgs) -> anyhow::Result<Self> {
        let Resources { content, art, words, mixer, .. } = resources;
        let (settings, trouble) = SettingsStore::open(&args.data_dir(GAME)?, args);
        let mut app = Self {
            ui: Ui::new(theme::THEME),
            input: Input::default(),
            words,
            mixer,
            settings,
            notices: Notices::default(),
            art,
            content,
            profile: Profile::default(),
            online: None,
            seed: None,
            practice: true,
            locked: false,
            seen_in_practice: BTreeSet::new(),
        };
        app.parts().apply_settings();
        trouble.iter().for_each(|error| app.notices.warn_unreadable(&app.words, error));
        Ok(app)
    }

    pub fn parts(&mut self) -> Parts<'_> {
        self.split().0
    }

    /// The common parts, and beside them those that the leaderboard works with.
    pub fn split(&mut self) -> (Parts<'_>, &Art, &mut Profile, Option<&mut Online>) {
        let Self { ui, input, words, mixer, settings, notices, .. } = self;
        (Parts { ui, input, words, mixer, settings, notices }, &self.art, &mut self.profile, self.online.as_mut())
    }

    /// What a scene needs, and the input that its flight takes.
    pub fn for_scene(&mut self) -> (Media<'_>, &mut Canvas, &mut Input) {
        let Self { art, words, mixer, settings, .. } = self;
        let media = Media { art, words, mixer, settings, screen: point(self.ui.screen().max) };
        (media, &mut self.ui.canvas, &mut self.input)
    }

    pub fn open_settings(&self) -> Next {
        Next::Open(Screen::Settings(SettingsScreen::new(SETTINGS, controls::ALL, self.profile.is_kept())))
    }

    /// Opens the player's save.
    pub fn admit_player(&mut self, args: &WindowArgs, seed: Option<u64>, server: Option<Server>) -> anyhow::Result<()> {
        let folder = args.data_dir(GAME)?;
        self.profile = Profile::open(&folder, &self.words, &mut self.notices);
        self.online = Some(Online::new(&folder, server, &mut self.parts()));
        (self.seed, self.practice) = (seed, seed.is_some() || args.content.is_some());
        if args.content.is_some() {
            // A mod has its own prices, so what is bought in it lasts only until the game is closed.
            self.profile.close(&self.words, &mut self.notices);
        }
        Ok(())
    }

    pub fn start_afresh(&mut self) {
        self.profile.change(|save, _| save.start_afresh());
        self.notices.notify(self.words.get("started-afresh"), String::new());
    }

    /// Whether the player has been shown a panel, an ending or an item.
    pub fn has_seen(&self, key: &str) -> bool {
        self.profile.progress().prompts_seen.contains(key) || self.seen_in_practice.contains(key)
    }

    pub fn mark_seen(&mut self, key: String) {
        if self.practice {
            self.seen_in_practice.insert(key);
        } else {
            self.profile.change(move |save, _| save.progress.prompts_seen.insert(key.clone()));
        }
    }

    pub fn can_pay(&self, price: u32) -> bool {
        u64::from(price) <= self.profile.progress().balance()
    }

    pub fn picture(&mut self) -> Picture<'_> {
        Picture { canvas: &mut self.ui.canvas, art: &self.art }
    }

    /// Draws a sprite in its own colours, as large as fits in a rectangle.
    pub fn icon(&mut self, name: &str, within: Rect) {
        self.picture().icon(name, within, Color32::WHITE);
    }

    /// Call once a frame.
    pub fn poll(&mut self) {
        let (mut parts, _, profile, online) = self.split();
        profile.poll(parts.words, parts.notices);
        online.into_iter().for_each(|online| online.poll(&mut parts, profile));
    }
}
