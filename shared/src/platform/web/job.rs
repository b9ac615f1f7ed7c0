//! Work that no frame waits for.

use std::cell::Cell;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub use pollster::block_on;

/// A result on its way. Dropping it abandons the work without waiting.
pub struct Job<T>(Rc<Cell<Option<T>>>);

impl<T: 'static> Job<T> {
    /// It runs at once, as far as it can without waiting, and the browser does the rest.
    pub fn start(work: impl Future<Output = T> + 'static) -> Self {
        let job = Self(Rc::default());
        let result = Rc::clone(&job.0);
        let mut work = Box::pin(async move { result.set(Some(work.await)) });
        if work.as_mut().poll(&mut Context::from_waker(Waker::noop())) == Poll::Pending {
            wasm_bindgen_futures::spawn_local(work);
        }
        job
    }

    /// The result of the job in `slot`, which is emptied, if it is there yet.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.take()?;
        *slot = None;
        Some(result)
    }

    /// The result of a job for storage, which never has to wait.
    pub fn wait(self) -> T {
        self.0.take().expect("only the network is waited for")
    }
}
