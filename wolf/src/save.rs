//! The player's save. A change holds at once, and is written by a job, so that no frame waits for the disk.

use std::path::Path;

use shared::notices::Notices;
use shared::platform::Job;
use shared::store::{Store, StoreError, Stored};
use shared::words::Words;
use wolf_rules::{Progress, Save};

/// The store, and how its last write went.
type Written = (Store<Save>, Result<(), StoreError>);

/// The default one is empty, and keeps nothing.
#[derive(Default)]
pub struct Profile {
    save: Save,
    installation: u64,
    /// It is lent to `writing` while a write is under way.
    store: Option<Store<Save>>,
    writing: Option<Job<Written>>,
}

impl Profile {
    /// Reads the save in `folder`, and names a player who has no name yet.
    pub fn open(folder: &Path, words: &Words, notices: &mut Notices) -> Self {
        let (store, trouble) = Store::<Save>::open(folder);
        trouble.inspect(|error| notices.warn_unreadable(words, error));
        let mut profile =
            Self { save: store.get().clone(), installation: store.installation(), store: Some(store), writing: None };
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
        self.store.is_some() || self.writing.is_some()
    }

    /// Makes a change here, and again in the file as it is by then: a second copy of the game may have written to it.
    /// `change` is also given the name of this installation's ledger.
    pub fn change<R>(&mut self, change: impl Fn(&mut Save, &str) -> R + Send + 'static) -> R {
        // Each generation has its own, so that a save that is put back adds to the one that followed it.
        let ledger = format!("{:016x}", self.installation.wrapping_add(self.save.generation.into()));
        let result = change(&mut self.save, &ledger);
        if let Some(store) = self.take_store() {
            self.writing = Some(Job::start(async move {
                let mut store = store();
                let written = store.update(|save| drop(change(save, &ledger)));
                (store, written)
            }));
        }
        result
    }

    /// Takes in what a finished write found in the file, and tells the player if it failed.
    pub fn poll(&mut self, words: &Words, notices: &mut Notices) {
        if let Some((store, written)) = Job::finish(&mut self.writing) {
            written.unwrap_or_else(|error| notices.warn_unsaved(words, error));
            self.save.clone_from(store.get());
            self.store = Some(store);
        }
    }

    /// Waits for the writes that are under way, and tries again if they failed. Later changes are not kept.
    pub fn close(&mut self, words: &Words, notices: &mut Notices) {
        if let Some(Err(error)) = self.take_store().map(|store| store().flush()) {
            notices.warn_unsaved(words, error);
        }
    }

    /// The store, for whoever can wait until it is free. What a write failed to save is still in it.
    fn take_store(&mut self) -> Option<impl FnOnce() -> Store<Save> + use<>> {
        let (kept, free, writing) = (self.is_kept(), self.store.take(), self.writing.take());
        kept.then_some(|| free.or_else(|| Some(writing?.wait().0)).expect("it is free or lent"))
    }
}
