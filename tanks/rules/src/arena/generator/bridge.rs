//! A flat deck between two abutments, with room to drive under it along the river.

use super::land::{RIVER_DEPTH, RIVER_REACH};
use super::site::{Claim, Site};
use crate::arena::{Block, Bridge, SolidKind};
use crate::maths::{Vec2, flat};

const HALF_WIDTH: f32 = 5.5;
/// The deck goes on past the banks, so that both its ends lie on level ground.
const HALF_LENGTH: f32 = RIVER_REACH + 6.0;
const HALF_SPAN: f32 = 8.0;
const DECK_TOP: f32 = 0.04;
const DECK_BOTTOM: f32 = -0.4;
const RAIL_HALF_WIDTH: f32 = 0.25;
const RAIL_HEIGHT: f32 = 0.8;

impl Bridge {
    pub(super) fn new(centre: Vec2, across: Vec2) -> Self {
        Self { deck: Block::plot(centre, across, HALF_WIDTH, HALF_LENGTH).spanning(DECK_BOTTOM, DECK_TOP) }
    }

    pub(super) fn build(&self, site: &mut Site) {
        let deck = self.deck;
        site.claim(Block::plot(flat(deck.centre), deck.forward, HALF_WIDTH, HALF_LENGTH + 4.0), Claim::Obstacle);
        site.add_solid(SolidKind::Deck, deck);
        for side in [-1.0, 1.0] {
            let rail = deck.point(side * (HALF_WIDTH - RAIL_HALF_WIDTH), 0.0);
            let rail = Block::plot(rail, deck.forward, RAIL_HALF_WIDTH, HALF_LENGTH);
            site.add_solid(SolidKind::Rail, rail.spanning(DECK_TOP, DECK_TOP + RAIL_HEIGHT));

            let half_length = (HALF_LENGTH - HALF_SPAN) / 2.0;
            let abutment = deck.point(0.0, side * (HALF_SPAN + half_length));
            let abutment = Block::plot(abutment, deck.forward, HALF_WIDTH, half_length);
            site.add_solid(SolidKind::Abutment, abutment.spanning(-RIVER_DEPTH - 0.5, DECK_BOTTOM));
        }
    }
}
