//! `secret.json`, from which the key for each server is derived.

use std::path::Path;

use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use shared::store::{Store, StoreError, Stored};

use super::Server;

const SECRET_BYTES: usize = 32;

/// Like every stored file, only its owner can read it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Secret {
    /// In hexadecimal.
    secret: String,
}

impl Stored for Secret {
    const FILE: &'static str = "secret.json";

    fn merge(&mut self, other: Self) {
        if self.secret.is_empty() {
            self.secret = other.secret;
        }
    }

    fn check(&self) -> Result<(), String> {
        hex::decode_to_slice(&self.secret, &mut [0; SECRET_BYTES])
            .map_err(|_| format!("the secret must be {} hexadecimal digits", 2 * SECRET_BYTES))
    }
}

/// The secret, which the first call makes, and what the player should be told of its file.
pub fn open(data_dir: &Path) -> Result<(Secret, Option<StoreError>), StoreError> {
    let (mut store, mut trouble) = Store::<Secret>::open(data_dir);
    if store.get().secret.is_empty() {
        // A new secret in place of a damaged one would cost the player their name.
        trouble.take().map_or(Ok(()), Err)?;
        store.update(|stored| stored.merge(Secret { secret: hex::encode(rand::random::<[u8; SECRET_BYTES]>()) }))?;
    }
    Ok((store.get().clone(), trouble))
}

/// Puts another secret in its place, and keeps the old one under a dated name.
pub fn replace(data_dir: &Path, new: Secret) -> Result<(), StoreError> {
    let (mut store, _) = Store::<Secret>::open(data_dir);
    if !store.get().secret.is_empty() && store.get().secret != new.secret {
        store.keep_copy()?;
    }
    store.update(|stored| *stored = new)
}

/// The player's key for one server, of no use on any other.
pub fn key(data_dir: &Path, server: &Server) -> Result<String, StoreError> {
    let mut mac = Hmac::<Sha256>::new_from_slice(open(data_dir)?.0.secret.as_bytes()).expect("HMAC takes any length");
    mac.update(server.to_string().as_bytes());
    Ok(hex::encode(mac.finalize().into_bytes()))
}
