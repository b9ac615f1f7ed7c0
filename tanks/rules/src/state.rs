//! Writes state as bytes that are the same on every platform, to be hashed.

use std::sync::Arc;

use nalgebra::SVector;
use serde::{Serialize, Serializer};

const USUAL_BYTES: usize = 1 << 15;

pub(crate) trait State {
    fn write(&self, out: &mut Vec<u8>);
}

pub(crate) fn hash(state: &impl State) -> u64 {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    state.write(&mut bytes);
    shared::hash::of(&Bytes(&bytes))
}

/// Serialised in one piece. A plain slice goes byte by byte, which took a third of a rollback's time.
struct Bytes<'a>(&'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// Implements [`State`] for a struct, or for an enum with no data. Every field must be listed, after `except` if it
/// follows from the others, so a new field cannot be forgotten. Nothing is written while the field after `unless` is set.
macro_rules! state {
    (enum $name:ident) => {
        impl $crate::state::State for $name {
            fn write(&self, out: &mut Vec<u8>) {
                out.push(*self as u8);
            }
        }
    };
    ($name:ident { $($field:ident),* $(,)? } $(except { $($derived:ident),* })? $(unless $spent:ident)?) => {
        impl $crate::state::State for $name {
            fn write(&self, out: &mut Vec<u8>) {
                $(if self.$spent {
                    return;
                })?
                let Self { $($field,)* $($($derived: _,)*)? } = self;
                $($crate::state::State::write($field, out);)*
            }
        }
    };
}
pub(crate) use state;

macro_rules! integers {
    ($($integer:ty as $width:ty),*) => {
        $(impl State for $integer {
            fn write(&self, out: &mut Vec<u8>) {
                out.extend((*self as $width).to_le_bytes());
            }
        })*
    };
}
// A `usize` is an index or a count, far below 2³².
integers!(bool as u8, u8 as u8, u32 as u32, u64 as u64, usize as u32);

impl State for f32 {
    fn write(&self, out: &mut Vec<u8>) {
        // Adding 0 turns -0 into 0: which of the two `min` and `max` return differs between processors.
        out.extend((self + 0.0).to_le_bytes());
    }
}

impl<T: State> State for [T] {
    fn write(&self, out: &mut Vec<u8>) {
        self.len().write(out);
        self.iter().for_each(|item| item.write(out));
    }
}

macro_rules! sequences {
    ($([$($generics:tt)*] $sequence:ty => $slice:ident),*) => {
        $(impl<$($generics)*> State for $sequence {
            fn write(&self, out: &mut Vec<u8>) {
                self.$slice().write(out);
            }
        })*
    };
}
sequences!(
    [T: State] Vec<T> => as_slice,
    [T: State] Option<T> => as_slice,
    [T: State, const N: usize] [T; N] => as_slice,
    [const N: usize] SVector<f32, N> => as_slice,
    [T: State] Arc<T> => as_ref,
    [T: State] Box<T> => as_ref,
    [] String => as_bytes
);

impl<A: State, B: State> State for (A, B) {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
        self.1.write(out);
    }
}
