//! What lasts from one screen to the next: the content, the save, and the choice of match.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use shared::store::{Store, StoreError};
use shared::ui::Ui;
use tanks_rules::{Battle, Content, Placing, Playback, Recorder, Recording, Setup, SetupError};

use crate::PlayArgs;
use crate::save::{Recordings, Save};

pub struct Session {
    pub content: Arc<Content>,
    pub data_dir: PathBuf,
    pub store: Store<Save>,
    /// Why the save could not be read, until the player has been told.
    pub trouble: Option<StoreError>,
    pub recordings: Recordings,
    /// The recording of the match that was kept last, if it could be written.
    pub last_kept: Option<PathBuf>,
    /// The next match, but for its seed.
    pub setup: Setup,
    /// Whether matches leave the records alone.
    pub practice: bool,
    /// Every match has this seed, in place of a random one.
    pub seed: Option<u64>,
}

impl Session {
    pub fn open(args: &PlayArgs) -> anyhow::Result<Self> {
        let content = Content::load(args.window.content.as_deref())?;
        let data_dir = args.window.data_dir("tanks")?;
        let (store, trouble) = Store::<Save>::open(&data_dir);
        let mut battle = args.battle.clone();
        // A seed names one match for everyone, whatever each of them played last.
        if args.seed.is_none() {
            let last = store.get().clone();
            battle.arena = battle.arena.or(last.arena.filter(|id| content.arena(id).is_ok()));
            battle.difficulty = battle.difficulty.or(last.difficulty.filter(|id| content.difficulty(id).is_ok()));
        }
        Ok(Self {
            setup: battle.setup(0),
            practice: battle.is_practice() || args.seed.is_some() || args.window.content.is_some(),
            seed: args.seed,
            recordings: Recordings::new(&data_dir),
            last_kept: None,
            content,
            data_dir,
            store,
            trouble,
        })
    }

    pub fn new_battle(&self) -> Result<Battle, SetupError> {
        // Short enough to type after --seed.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        Battle::new(&self.content, &Setup { seed, ..self.setup.clone() })
    }

    /// Writes a match's recording and, unless it was practice, what it won. It may have been left before its end.
    pub fn keep(&mut self, ui: &mut Ui, battle: &Battle, recorder: &Recorder, taught: bool) -> Placing {
        let (stamp, mut placing) = (shared::platform::time_stamp(), Placing::default());
        if !self.practice {
            let saved = self.store.update(|save| {
                placing = save.records.enter(battle, &stamp);
                save.taught |= taught;
                (save.arena, save.difficulty) = (Some(self.setup.arena.clone()), Some(self.setup.difficulty.clone()));
            });
            saved.unwrap_or_else(|error| ui.warn_unsaved(&error));
        }
        let path = self.recordings.path(&stamp);
        let written = recorder.finish(battle).write(&path);
        self.last_kept =
            written.map_err(|error| ui.warn_unsaved(format_args!("{}: {error}", path.display()))).ok().map(|()| path);
        placing
    }

    /// Tells the player if it cannot be watched.
    pub fn open_recording(&self, ui: &mut Ui, path: &Path) -> Option<Playback> {
        let opened = Recording::read(path).and_then(|recording| Playback::new(&self.content, recording));
        opened.map_err(|error| ui.warn(ui.words.get("cannot-watch"), format_args!("{}: {error}", path.display()))).ok()
    }
}
