//! The player's save. A change holds at once, and is written on another thread, so that no frame waits for the disk.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use shared::store::{Store, StoreError, Stored};
use shared::ui::Ui;
use wolf_rules::Progress;

pub type Save = shared::save::Save<Progress>;
type Change = Box<dyn FnOnce(&mut Save) + Send>;

/// Names this copy of the game in the save's ledgers. It has its own file, so that it does not travel with the save.
#[derive(Default, Serialize, Deserialize)]
struct Installation {
    id: String,
}

impl Stored for Installation {
    const FILE: &'static str = "installation.json";

    fn merge(&mut self, other: Self) {
        if self.id.is_empty() {
            *self = other;
        }
    }
}

struct Writer {
    store: Arc<Mutex<Store<Save>>>,
    changes: Sender<Change>,
    results: Receiver<Result<(), StoreError>>,
    unanswered: usize,
}

/// The default one is empty, and keeps nothing.
#[derive(Default)]
pub struct Profile {
    save: Save,
    installation: Arc<str>,
    writer: Option<Writer>,
}

impl Profile {
    /// Reads the save in `folder`, and names a player who has no name yet.
    pub fn open(folder: &Path, ui: &mut Ui) -> Self {
        let (store, trouble) = Store::<Save>::open(folder);
        let (mut installation, other_trouble) = Store::<Installation>::open(folder);
        trouble.iter().chain(&other_trouble).for_each(|error| ui.warn_unreadable(error));
        if installation.get().id.is_empty() {
            let fresh = Installation { id: format!("{:016x}", rand::random::<u64>()) };
            if let Err(error) = installation.update(|stored| stored.merge(fresh)) {
                ui.warn_unsaved(error);
            }
        }

        let (save, store) = (store.get().clone(), Arc::new(Mutex::new(store)));
        let ((changes, waiting), (answers, results)) = (channel::<Change>(), channel());
        let shared_store = Arc::clone(&store);
        std::thread::spawn(move || {
            let write = |change| shared_store.lock().unwrap_or_else(PoisonError::into_inner).update(change);
            waiting.into_iter().try_for_each(|change| answers.send(write(change)))
        });
        let writer = Some(Writer { store, changes, results, unanswered: 0 });
        let mut profile = Self { save, installation: installation.get().id.as_str().into(), writer };
        if profile.save.username.is_empty() {
            let named = Save { username: shared::username::generate(), ..Save::default() };
            profile.change(move |save, _| save.merge(named.clone()));
        }
        profile
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn progress(&self) -> &Progress {
        &self.save.progress
    }

    /// Whether changes reach the disk.
    pub fn is_kept(&self) -> bool {
        self.writer.is_some()
    }

    /// Makes a change here, and again in the file as it is by then: a second copy of the game may have written to it.
    /// `change` is also given the installation's name.
    pub fn change<R>(&mut self, change: impl Fn(&mut Save, &str) -> R + Send + 'static) -> R {
        let result = change(&mut self.save, &self.installation);
        if let Some(writer) = &mut self.writer {
            let installation = Arc::clone(&self.installation);
            let sent = writer.changes.send(Box::new(move |save| drop(change(save, &installation))));
            writer.unanswered += usize::from(sent.is_ok());
        }
        result
    }

    /// Tells the player of failed writes. While none is under way, it lends the store to `visit`.
    pub fn poll(&mut self, ui: &mut Ui, visit: impl FnOnce(&mut Ui, &mut Store<Save>)) {
        let Some(writer) = &mut self.writer else { return };
        for result in writer.results.try_iter() {
            writer.unanswered -= 1;
            result.unwrap_or_else(|error| ui.warn_unsaved(error));
        }
        if writer.unanswered == 0 {
            let mut store = writer.store.lock().unwrap_or_else(PoisonError::into_inner);
            visit(ui, &mut store);
            if self.save != *store.get() {
                self.save.clone_from(store.get());
            }
        }
    }

    /// Waits for the writes that are under way. Later changes are not kept.
    pub fn close(&mut self, ui: &mut Ui) {
        let Some(writer) = self.writer.take() else { return };
        // Whatever failed among them is still in the store, for one last try.
        writer.results.iter().take(writer.unanswered).for_each(drop);
        let flushed = writer.store.lock().unwrap_or_else(PoisonError::into_inner).flush();
        flushed.unwrap_or_else(|error| ui.warn_unsaved(error));
    }
}
