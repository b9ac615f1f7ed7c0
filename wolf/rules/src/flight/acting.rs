//! Posing a flight from outside, to act out a recording that the rules can no longer fly.

use super::{Flight, Phase, WolfState};
use crate::event::Event;
use crate::terrain::{Chunk, MAX_OBJECTS, Object};
use crate::units::{CHUNK_WIDTH, MAX_SPEED, TICK, Vector, WOLF_RADIUS};

impl Flight {
    /// A tick in which he goes to `position`, meeting every object and breaking every house that he comes level with.
    /// New chunks hold only the `objects`, which go from left to right.
    pub(crate) fn act(&mut self, position: Vector, angle: f64, objects: &[Object]) {
        self.events.clear();
        self.remember_pose();
        let filled = if self.tick == 0 { 0 } else { self.terrain.generated().0 };
        (self.tick, self.flight_ticks, self.phase) = (self.tick + 1, self.flight_ticks + 1, Phase::Flying);
        self.wolf.velocity = ((position - self.wolf.position) / TICK).cap_magnitude(MAX_SPEED);
        (self.wolf.position, self.wolf.angle, self.wolf.state) = (position, angle, WolfState::Airborne);
        self.follow_wolf();
        self.note_progress();

        for chunk in self.terrain.chunks_from(filled) {
            let place = |x: f64| objects.partition_point(|object| object.position.x < x);
            chunk.objects.clear();
            chunk.objects.extend(objects[place(chunk.left)..place(chunk.left + CHUNK_WIDTH)].iter().take(MAX_OBJECTS));
        }
        let near = self.terrain.chunks_from(Chunk::index_at(position.x - CHUNK_WIDTH));
        for object in near.flat_map(|chunk| &mut chunk.objects) {
            if object.triggered.is_none() && object.position.x - object.radius < position.x {
                object.triggered = Some(self.tick);
                self.events.push(Event::Hit { kind: object.kind, position: object.position });
            }
        }
        if let Some(house) = self.next_house()
            && position.x > self.content.houses[house].x() + WOLF_RADIUS
        {
            self.tally.houses_broken += 1;
            self.events.push(Event::HouseBroken { house });
        }
    }
}
