//! A flight's path in samples: enough to plot it, watch it and race it without the rules.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use shared::recording::{MAX_TICKS, Tracker};

use super::WolfGame;
use crate::flight::{Flight, Phase};
use crate::units::Vector;

/// The points of the longest recording. Hits past this many go unrecorded.
const MOST_ENTRIES: usize = (MAX_TICKS / Track::INTERVAL) as usize + 2;
/// px. No flight gets so far in the longest recording.
const FURTHEST: f32 = 1e9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrackPoint {
    #[serde(deserialize_with = "plausible")]
    pub x: f32,
    #[serde(deserialize_with = "plausible")]
    pub y: f32,
    #[serde(deserialize_with = "plausible")]
    pub angle: f32,
}

impl TrackPoint {
    pub fn position(self) -> Vector {
        Vector::new(self.x.into(), self.y.into())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackHit {
    /// Its id.
    pub object: String,
    #[serde(deserialize_with = "plausible")]
    pub x: f32,
    #[serde(deserialize_with = "plausible")]
    pub y: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// One every [`Track::INTERVAL`] ticks from the launch, and then where he ended.
    #[serde(deserialize_with = "bounded")]
    pub points: Vec<TrackPoint>,
    /// In order, without trails of coins.
    #[serde(deserialize_with = "bounded")]
    pub hits: Vec<TrackHit>,
}

impl Track {
    pub const INTERVAL: u32 = 6;

    /// Its length, in ticks since the launch.
    pub fn ticks(&self) -> u32 {
        self.points.len().saturating_sub(1) as u32 * Self::INTERVAL
    }

    /// Where he was so many ticks after the launch; past the end, where he ended. None if he was never launched.
    pub fn at(&self, flight_ticks: f64) -> Option<TrackPoint> {
        let last = self.points.len().checked_sub(1)?;
        let place = (flight_ticks / f64::from(Self::INTERVAL)).max(0.0).min(last as f64);
        let (from, to) = (self.points[place as usize], self.points[(place as usize + 1).min(last)]);
        let mix = |from: f32, to: f32| from + (to - from) * place.fract() as f32;
        Some(TrackPoint { x: mix(from.x, to.x), y: mix(from.y, to.y), angle: mix(from.angle, to.angle) })
    }

    fn sample(&mut self, flight: &Flight) {
        let wolf = flight.wolf();
        self.points.push(TrackPoint { x: wolf.position.x as f32, y: wolf.position.y as f32, angle: wolf.angle as f32 });
    }
}

impl Tracker<WolfGame> for Track {
    fn new(_: &Flight) -> Self {
        Self::default()
    }

    fn watch(&mut self, flight: &Flight) {
        if flight.phase() != Phase::Aiming && flight.flight_ticks().is_multiple_of(Self::INTERVAL) {
            self.sample(flight);
        }
        for (kind, position) in flight.events().iter().filter_map(|event| event.object_met()) {
            let object = &flight.content().objects[kind];
            if object.trail == 1 && self.hits.len() < MOST_ENTRIES {
                self.hits.push(TrackHit { object: object.id.clone(), x: position.x as f32, y: position.y as f32 });
            }
        }
    }

    fn finish(mut self, flight: &Flight) -> Self {
        if !flight.flight_ticks().is_multiple_of(Self::INTERVAL) {
            self.sample(flight);
        }
        self
    }
}

/// A stranger's track is drawn without being verified, so it must hold no NaN.
fn plausible<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    let value = f32::deserialize(deserializer)?;
    if value.abs() <= FURTHEST { Ok(value) } else { Err(D::Error::custom("the track leaves the world")) }
}

/// Refuses a long list before it has taken the memory.
fn bounded<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    struct Bounded<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
        type Value = Vec<T>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            write!(out, "a list of at most {MOST_ENTRIES}")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Vec<T>, A::Error> {
            let mut entries = Vec::new();
            while let Some(entry) = sequence.next_element()? {
                if entries.len() == MOST_ENTRIES {
                    return Err(A::Error::invalid_length(MOST_ENTRIES + 1, &self));
                }
                entries.push(entry);
            }
            Ok(entries)
        }
    }

    deserializer.deserialize_seq(Bounded(PhantomData))
}
