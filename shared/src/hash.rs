//! A hash that is the same on every platform, for game states and rules' data.

use serde::Serialize;

/// Hashes a value by its serialised bytes.
///
/// # Panics
/// If it holds a sequence of unknown length, as `#[serde(flatten)]` makes.
///
/// ```
/// assert_eq!(shared::hash::of(&(1u8, 2.5f32)), shared::hash::of(&(1u8, 2.5f32)));
/// assert_ne!(shared::hash::of(&1u8), shared::hash::of(&2u8));
/// ```
pub fn of(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(value).expect("every sequence knows its length"))
}

/// A hash as the games print it: 16 hexadecimal digits.
pub fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
