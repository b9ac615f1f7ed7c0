//! `garage.toml`, and a model's `[garage]`: what a player can drive, carry and wear, and the stars that unlock each.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Checker, Colours, Content, MOST_OF_A_KIND, Model, Perks};
use crate::setup::{Gadget, Seat, Setup, SetupError};

const MOST_STARS: u32 = 1000;

/// Makes a model one of the player's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GarageSpec {
    #[serde(skip_serializing)]
    pub stars: u32,
    /// On key 1.
    pub shell: String,
    #[serde(default)]
    pub perks: Perks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Garage {
    smoke_stars: u32,
    mine_stars: u32,
    paint: Vec<Livery>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Livery {
    pub id: String,
    pub stars: u32,
    pub colours: Colours,
}

/// Something that stars unlock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock<'a> {
    pub stars: u32,
    /// `model`, `gadget` or `paint`: with the id, it names a message.
    pub kind: &'static str,
    pub id: &'a str,
}

impl GarageSpec {
    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("garage.stars", self.stars, 0..=MOST_STARS);
        checker.reference("garage.shell", "shells", &self.shell);
        self.perks.check(checker, "garage.perks");
    }
}

impl Garage {
    pub fn check(&self, checker: &mut Checker) {
        checker.within("smoke_stars", self.smoke_stars, 0..=MOST_STARS);
        checker.within("mine_stars", self.mine_stars, 0..=MOST_STARS);
        if checker.ids("paint", &self.paint, MOST_OF_A_KIND, |paint| &paint.id) {
            for (index, paint) in self.paint.iter().enumerate() {
                checker.within(format!("paint.{index}.stars"), paint.stars, 0..=MOST_STARS);
            }
        }
    }
}

impl Model {
    /// The stars that unlock it.
    pub fn stars(&self) -> u32 {
        self.garage.as_ref().map_or(0, |garage| garage.stars)
    }
}

impl Content {
    /// The player's tanks, in the order in which they are unlocked.
    pub fn player_models(&self) -> Vec<&Arc<Model>> {
        let mut models: Vec<_> = self.models.iter().filter(|model| model.is_players()).collect();
        models.sort_by_key(|model| (model.garage.is_some(), model.stars()));
        models
    }

    /// The tank that a set-up gives the player, in its paint. A paint that is not known leaves it its own.
    pub fn chosen_tank(&self, setup: &Setup) -> Result<Arc<Model>, SetupError> {
        self.seat_tank(&setup.lone_seat())
    }

    /// Likewise for one of a party.
    pub fn seat_tank(&self, seat: &Seat) -> Result<Arc<Model>, SetupError> {
        let model = self.tank(&seat.tank)?;
        Ok(match self.paints().iter().find(|paint| Some(&paint.id) == seat.paint.as_ref()) {
            Some(paint) => Arc::new(Model { colours: paint.colours, ..Model::clone(model) }),
            None => model.clone(),
        })
    }

    pub fn paints(&self) -> &[Livery] {
        &self.garage.paint
    }

    pub fn gadget_stars(&self, gadget: Gadget) -> u32 {
        match gadget {
            Gadget::Dash => 0,
            Gadget::Smoke => self.garage.smoke_stars,
            Gadget::Mine => self.garage.mine_stars,
        }
    }

    /// All that needs a star or more, fewest first.
    pub fn unlocks(&self) -> Vec<Unlock<'_>> {
        let tanks = self.player_models().into_iter().map(|model| (model.stars(), "model", model.id.as_str()));
        let gadgets = Gadget::ALL.map(|gadget| (self.gadget_stars(gadget), "gadget", gadget.id()));
        let paints = self.paints().iter().map(|paint| (paint.stars, "paint", paint.id.as_str()));
        let all = tanks.chain(gadgets).chain(paints).map(|(stars, kind, id)| Unlock { stars, kind, id });
        let mut unlocks: Vec<_> = all.filter(|unlock| unlock.stars > 0).collect();
        unlocks.sort_by_key(|unlock| unlock.stars);
        unlocks
    }
}
