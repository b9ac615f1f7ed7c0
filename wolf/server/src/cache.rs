//! Replies that are made once and sent many times.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, RwLock};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::error::Error;

/// The longest that a change made by another process, such as an operator's command, goes unseen.
pub const FRESH_FOR: Duration = Duration::from_millis(100);

struct Reply {
    body: Bytes,
    commits: u64,
    begun: Instant,
}

/// Replies by key, and the `Source` that makes them, one at a time.
pub struct Cache<Key, Source> {
    replies: RwLock<HashMap<Key, Reply>>,
    source: Arc<Mutex<Source>>,
}

impl<Key: Eq + Hash, Source: Send + 'static> Cache<Key, Source> {
    pub fn new(source: Source) -> Self {
        Self { replies: RwLock::default(), source: Arc::new(Mutex::new(source)) }
    }

    /// A reply that takes in the first `commits` commits, from the cache or else from `make`.
    pub async fn get(
        &self,
        key: Key,
        commits: u64,
        make: impl FnOnce(&mut Source) -> Result<Vec<u8>, Error> + Send + 'static,
    ) -> Result<Bytes, Error> {
        let asked = Instant::now();
        let is_fresh = |reply: &Reply| asked < reply.begun + FRESH_FOR;
        let find = || {
            let replies = self.replies.read().expect("nothing panics under this lock");
            replies
                .get(&key)
                .filter(|reply| reply.commits >= commits && is_fresh(reply))
                .map(|reply| reply.body.clone())
        };
        if let Some(body) = find() {
            return Ok(body);
        }
        let source = Arc::clone(&self.source).lock_owned().await;
        if let Some(body) = find() {
            return Ok(body);
        }
        let begun = Instant::now();
        let (body, _held_until_stored) = blocking(source, make).await?;
        let body = Bytes::from(body);
        let mut replies = self.replies.write().expect("nothing panics under this lock");
        replies.retain(|_, reply| is_fresh(reply));
        replies.insert(key, Reply { body: body.clone(), commits, begun });
        Ok(body)
    }
}

/// Does work that may wait for the disk on a thread where that holds up no other request.
pub async fn blocking<Source: Send + 'static, T: Send + 'static>(
    mut source: OwnedMutexGuard<Source>,
    work: impl FnOnce(&mut Source) -> Result<T, Error> + Send + 'static,
) -> Result<(T, OwnedMutexGuard<Source>), Error> {
    tokio::task::spawn_blocking(move || Ok((work(&mut source)?, source))).await.map_err(Error::internal)?
}
