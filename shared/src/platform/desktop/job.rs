//! Work that no frame waits for.

use std::sync::mpsc::{self, Receiver};

pub use pollster::block_on;

/// A result on its way. Dropping it abandons the work without waiting.
#[derive(Debug)]
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    /// The work is a future, so that a platform with no threads can run it too.
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || _ = sender.send(block_on(work)));
        Self(receiver)
    }

    /// The result of the job in `slot`, which is emptied, if it is there yet.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }

    /// Waits for the result. It is for storage: nothing may wait for the network.
    pub fn wait(self) -> T {
        self.0.recv().expect("a job ends with a result")
    }
}
