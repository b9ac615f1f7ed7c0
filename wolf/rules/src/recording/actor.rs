//! Acts out a track: he follows its path, and meets what he met then.

use std::sync::Arc;

use shared::recording::Actor;

use super::{Recording, Track, WolfGame};
use crate::content::Content;
use crate::flight::Flight;
use crate::setup::{Loadout, Setup, SetupError};
use crate::terrain::Object;
use crate::units::Vector;

/// px. What was hit lower than this stood on the ground.
const STANDING_HEIGHT: f64 = 450.0;

#[derive(Clone, Debug)]
pub struct TrackActor {
    track: Arc<Track>,
    /// From left to right.
    objects: Arc<[Object]>,
}

impl Actor<WolfGame> for TrackActor {
    fn new(content: &Arc<Content>, recording: &Recording) -> Result<(Self, Flight), SetupError> {
        let start = |setup| Flight::new(Arc::clone(content), setup);
        let plain = Setup::new(recording.setup.seed, Loadout::plain(&content.launchers[0].id));
        let flight = start(recording.setup.clone()).or_else(|_| start(plain))?;
        let objects = recording.track.hits.iter().zip(0..).filter_map(|(hit, id)| {
            let kind = content.object_index(&hit.object).ok()?;
            let position = Vector::new(hit.x.into(), hit.y.into());
            Some(Object::new(content, id, kind, position, position.y < STANDING_HEIGHT))
        });
        let mut objects: Vec<_> = objects.collect();
        objects.sort_by(|left, right| left.position.x.total_cmp(&right.position.x));
        Ok((Self { track: Arc::new(recording.track.clone()), objects: objects.into() }, flight))
    }

    fn length(&self) -> u32 {
        self.track.ticks()
    }

    fn step(&mut self, flight: &mut Flight, tick: u32) {
        if let Some(point) = self.track.at(tick.into()) {
            flight.act(point.position(), point.angle.into(), &self.objects);
        }
    }
}
