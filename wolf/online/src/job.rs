//! Work that runs off the frame's thread.

use std::sync::mpsc::{self, Receiver};

/// A result on its way. Dropping it abandons the work without waiting.
#[derive(Debug)]
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || _ = sender.send(work()));
        Self(receiver)
    }

    /// The result of the job in `slot`, which is emptied, if it is there yet.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
