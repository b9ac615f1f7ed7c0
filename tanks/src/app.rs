//! What every screen has to hand.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use shared::input::Input;
use shared::mixer::Mixer;
use shared::notices::Notices;
use shared::parts::Parts;
use shared::screens::{Setting, SettingsScreen};
use shared::settings::SettingsStore;
use shared::store::Store;
use shared::ui::Ui;
use shared::words::Words;
use tanks_rules::{Battle, Content, Entry, Placing, Playback, Recorder, Recording, Setup};

use crate::commands::in_mission;
use crate::commands::play::PlayArgs;
use crate::hud::{Hud, Prompts};
use crate::party::Party;
use crate::save::{Recordings, Save};
use crate::scene::Viewport;
use crate::watch::Watch;
use crate::{controls, resources, theme};

const SETTINGS: &[Setting] = &[
    Setting::MasterVolume,
    Setting::MusicVolume,
    Setting::EffectsVolume,
    Setting::Sensitivity,
    Setting::InvertAim,
    Setting::Rumble,
    Setting::Language,
    Setting::Quality,
    Setting::FullScreen,
    Setting::Shake,
    Setting::Flashes,
    Setting::Speed,
];

pub struct App {
    pub ui: Ui,
    pub input: Input,
    pub words: Words,
    pub mixer: Mixer,
    pub settings: SettingsStore,
    pub notices: Notices,
    pub content: Arc<Content>,
    pub store: Store<Save>,
    pub recordings: Recordings,
    /// The recording of the match that was kept last, if it could be written.
    pub last_kept: Option<PathBuf>,
    /// The next match, but for its seed.
    pub setup: Setup,
    /// A map that is played until the player leaves it, in place of that one: the day's, or one asked for again.
    pub repeated: Option<Setup>,
    /// Likewise a mission, by its id.
    pub mission: Option<String>,
    pub party: Option<Party>,
    pub prompts: Prompts,
    /// Whether matches leave the records alone.
    pub practice: bool,
    /// Every match has this seed, in place of a random one.
    pub seed: Option<u64>,
    /// And this length, in place of its mode's.
    seconds: Option<u32>,
    /// Of the `--content` folder.
    pub watch: Option<Watch>,
}

/// `setup`, with the tank, the gadget and the paint of `other`.
fn equipped_as(setup: Setup, other: &Setup) -> Setup {
    Setup { tank: other.tank.clone(), gadget: other.gadget, paint: other.paint.clone(), ..setup }
}

impl App {
    pub fn new(args: &PlayArgs) -> anyhow::Result<Self> {
        // It looks first, so that it misses nothing that is saved while the content loads.
        let watch = args.window.content.as_deref().map(Watch::new);
        let content = Content::load(args.window.content.as_deref())?;
        args.battle.mission.as_ref().map(|id| content.mission(id)).transpose()?;
        let data_dir = args.window.data_dir("tanks")?;
        let (store, trouble) = Store::<Save>::open(&data_dir);
        let mut battle = args.battle.clone();
        let mut paint = None;
        // A seed names one match for everyone, whatever each of them played last.
        if args.seed.is_none() {
            let last = store.get().clone();
            battle.arena = battle.arena.or(last.arena.filter(|id| content.arena(id).is_ok()));
            battle.gadget = battle.gadget.or(last.gadget);
            (battle.tank, paint) = (battle.tank.or(last.tank.filter(|id| content.tank(id).is_ok())), last.paint);
            battle.difficulty = battle.difficulty.or(last.difficulty.filter(|id| content.difficulty(id).is_ok()));
        }
        let setup = Setup { paint, party: Vec::new(), ..battle.setup(0) };
        let is_borrowed = !store.get().has_earned(&content, &setup);
        let (settings, settings_trouble) = SettingsStore::open(&data_dir, &args.window);
        let mut app = Self {
            ui: Ui::new(theme::THEME),
            input: Input::default(),
            words: Words::new(&resources::languages(args.window.content.as_deref())?)?,
            mixer: resources::mixer(args.window.content.as_deref())?,
            settings,
            notices: Notices::default(),
            setup,
            practice: battle.is_practice() || is_borrowed || args.seed.is_some() || args.window.content.is_some(),
            seed: args.seed,
            seconds: battle.seconds,
            repeated: None,
            party: None,
            mission: battle.mission,
            watch,
            prompts: Prompts::new(store.get()),
            recordings: Recordings::new(&data_dir),
            last_kept: None,
            content,
            store,
        };
        app.parts().apply_settings();
        if app.setup.mode.is_versus() || battle.players.is_some_and(|players| players > 1) || args.network.is_given() {
            app.open_party();
        }
        let seats = battle.players.map_or(Setup::MAX_PLAYERS, usize::from);
        if let Some(lobby) = args.network.open(seats, app.network_seat(), app.next_setup(), &app.content)? {
            app.connect(lobby, None);
        }
        settings_trouble.iter().chain(&trouble).for_each(|error| app.notices.warn_unreadable(&app.words, error));
        Ok(app)
    }

    pub fn parts(&mut self) -> Parts<'_> {
        let Self { ui, input, words, mixer, settings, notices, .. } = self;
        Parts { ui, input, words, mixer, settings, notices }
    }

    pub fn hud(&mut self) -> Hud<'_> {
        Hud { canvas: &mut self.ui.canvas, words: &self.words, input: &self.input }
    }

    pub fn viewport(&self) -> Viewport {
        let (aspect, settings) = (self.ui.screen().aspect_ratio(), &self.settings);
        Viewport { aspect, quality: settings.quality(), shake: settings.shake, flashes: settings.flashes }
    }

    pub fn settings_screen(&self) -> SettingsScreen {
        SettingsScreen::new(SETTINGS, controls::ALL, true)
    }

    pub fn start_afresh(&mut self) {
        match self.store.start_afresh() {
            Ok(()) => self.notices.notify(self.words.get("started-afresh"), String::new()),
            Err(error) => self.notices.warn_unsaved(&self.words, error),
        }
        self.prompts = Prompts::new(self.store.get());
        self.setup = equipped_as(self.setup.clone(), &Setup::default());
    }

    /// Takes the garage's choice, and keeps it.
    pub fn equip(&mut self, setup: Setup) {
        self.setup = setup;
        if !self.practice {
            let saved = self.store.update(|save| save.remember_equipment(&self.setup));
            saved.unwrap_or_else(|error| self.notices.warn_unsaved(&self.words, &error));
        }
    }

    pub fn switch_camera(&mut self, player: usize) {
        if let Some(party) = self.party.as_mut().filter(|_| player > 0) {
            party.second.turret_camera ^= true;
            return;
        }
        let on_turret = !self.settings.turret_camera;
        self.parts().change_settings(move |settings| settings.turret_camera = on_turret);
    }

    pub fn next_setup(&self) -> Setup {
        // Short enough to type after --seed.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let second = self.party.as_ref().filter(|_| self.input.second_device().is_some());
        let party = match second {
            Some(party) => vec![self.own_seat(), party.second.seat.clone()],
            None if self.setup.mode.is_versus() => vec![self.own_seat()],
            None => Vec::new(),
        };
        let seconds = self.seconds.unwrap_or(self.setup.mode.usual_seconds());
        let own = Setup { seed, party, seconds, ..self.setup.clone() };
        let mission = self.mission.as_deref().and_then(|id| in_mission(&self.content, Some(id), own.clone()).ok());
        mission.or_else(|| self.repeated.clone()).unwrap_or(own)
    }

    /// Whether the map lets the player into a mission. In practice no win could open one, so all are open.
    pub fn is_open(&self, mission: &str) -> bool {
        self.practice || self.store.get().records.is_open(&self.content, mission)
    }

    /// Whether a match leaves the records alone.
    pub fn is_practice(&self, setup: &Setup) -> bool {
        let Some(mission) = &setup.mission else {
            // A host may have asked for these.
            return self.practice || setup.enemies.is_some() || setup.seconds != setup.mode.usual_seconds();
        };
        // A guest's stars count, even in a mission that only the host has reached.
        let is_guest = self.party.iter().flat_map(|party| &party.lobby).any(|lobby| !lobby.is_host());
        self.practice || !(is_guest || self.is_open(mission))
    }

    /// Takes in the `--content` folder anew, unless it has a mistake or cannot make the next match.
    pub fn reload(&mut self, folder: &Path) -> anyhow::Result<()> {
        let (content, mut words) = (Content::load(Some(folder))?, Words::new(&resources::languages(Some(folder))?)?);
        Battle::new(&content, &self.next_setup())?;
        words.language = self.words.language;
        (self.content, self.words) = (content, words);
        Ok(())
    }

    pub fn daily_setup(&self) -> Setup {
        let today = shared::platform::today();
        equipped_as(Setup::daily(today.year() as u16, today.month() as u8, today.day() as u8), &self.setup)
    }

    /// The score to beat. Practice has none.
    pub fn best(&self, setup: &Setup) -> Option<&Entry> {
        self.store.get().records.best(setup).filter(|_| !self.practice)
    }

    /// Writes a match's recording and, unless it was practice, what it won. It may have been left before its end.
    pub fn keep(&mut self, battle: &Battle, recorder: &Recorder) -> Placing {
        let (stamp, mut placing) = (shared::platform::time_stamp(), Placing::default());
        if !self.is_practice(battle.setup()) {
            let saved = self.store.update(|save| {
                placing = save.records.enter(battle, &stamp);
                save.learnt.extend(self.prompts.learnt());
                save.remember_equipment(&self.setup);
                (save.arena, save.difficulty) = (Some(self.setup.arena.clone()), Some(self.setup.difficulty.clone()));
            });
            saved.unwrap_or_else(|error| self.notices.warn_unsaved(&self.words, &error));
        }
        let path = self.recordings.path(&stamp);
        let written = recorder.finish(battle).write(&path);
        if let Err(error) = &written {
            self.notices.warn_unsaved(&self.words, format_args!("{}: {error}", path.display()));
        }
        self.last_kept = written.is_ok().then_some(path);
        placing
    }

    /// Tells the player if it cannot be watched.
    pub fn open_recording(&mut self, path: &Path) -> Option<Playback> {
        let opened = Recording::read(path).and_then(|recording| Playback::new(&self.content, recording));
        let headline = self.words.get("cannot-watch");
        opened.map_err(|error| self.notices.warn(headline, format_args!("{}: {error}", path.display()))).ok()
    }
}
