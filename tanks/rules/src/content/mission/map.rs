//! A mission's ground: what is drawn by hand, and what the generator fills in.

use serde::{Deserialize, Serialize};

use super::{Circle, Point};
use crate::content::arena_plan::{Countryside, RiverPlan};
use crate::content::{ArenaPlan, Checker, Edge, Placed};

/// How far past the edge a road may be drawn, so that it leads somewhere.
const BEYOND: f32 = 90.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub half_size: f32,
    /// The ground is the same in every play. A match's own seed moves only the crews.
    #[serde(default)]
    pub seed: u64,
    pub edge: Option<Edge>,
    /// Of the generator's hills.
    #[serde(default)]
    pub hill_height: f32,
    #[serde(default)]
    pub hills: Vec<Hill>,
    pub river: Option<DrawnRiver>,
    #[serde(default)]
    pub roads: Vec<Vec<Point>>,
    #[serde(default)]
    pub railways: Vec<Vec<Point>>,
    /// The generator builds along the roads inside each.
    #[serde(default)]
    pub towns: Vec<Circle>,
    #[serde(default)]
    pub countryside: Countryside,
    #[serde(default)]
    pub placed: Vec<Placed>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hill {
    pub at: Point,
    pub radius: f32,
    pub height: f32,
}

/// It runs along x.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrawnRiver {
    #[serde(default)]
    pub z: f32,
    #[serde(default)]
    pub dry: bool,
    #[serde(default)]
    pub meander: f32,
    /// The x of each. The river runs straight under them.
    #[serde(default)]
    pub bridges: Vec<f32>,
}

/// A map that takes the place of the generator's own roads, bridges and towns.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub map: Map,
    pub clearings: Vec<Clearing>,
}

/// A strip that stays empty.
#[derive(Clone, Copy, Debug)]
pub struct Clearing {
    pub from: Point,
    pub to: Point,
    pub radius: f32,
}

impl Map {
    pub(super) fn drawn_into(&self, arena: &ArenaPlan, clearings: Vec<Clearing>) -> ArenaPlan {
        let mut plan = arena.clone();
        plan.half_size = self.half_size;
        plan.ground.hill_height = self.hill_height;
        plan.ground.edge = self.edge.unwrap_or(plan.ground.edge);
        plan.river = self.river.as_ref().map(|river| RiverPlan { water: !river.dry, meander: river.meander });
        plan.countryside = Countryside { skyline_woods: arena.countryside.skyline_woods, ..self.countryside.clone() };
        // A town drawn by hand is meant to be built up, however sparse the arena's own are.
        plan.towns.density = plan.towns.density.max(0.5);
        plan.placed = self.placed.clone();
        plan.drawing = Some(Drawing { map: self.clone(), clearings });
        plan
    }

    pub(super) fn check(&self, checker: &mut Checker) {
        let half = self.half_size;
        checker.within("map.half_size", half, 24.0..=160.0);
        checker.within("map.hill_height", self.hill_height, 0.0..=8.0);
        checker.count("map.hills", self.hills.len(), 0..=40);
        for (index, &Hill { at, radius, height }) in self.hills.iter().take(40).enumerate() {
            let key = format!("map.hills.{index}");
            self.check_circle(checker, &key, Circle { at, radius });
            let cause = "a hill's `height` is from 0 to 0.4 of its `radius`, or it is too steep to drive";
            checker.require((0.0..=0.4 * radius).contains(&height), format!("{key}.height"), cause);
        }
        if let Some(river) = &self.river {
            checker.within("map.river.z", river.z, -half..=half);
            checker.within("map.river.meander", river.meander, 0.0..=10.0);
            checker.count("map.river.bridges", river.bridges.len(), 0..=6);
            river.bridges.iter().take(6).for_each(|&x| checker.within("map.river.bridges", x, 8.0 - half..=half - 8.0));
        }
        for (key, ways) in [("map.roads", &self.roads), ("map.railways", &self.railways)] {
            checker.count(key, ways.len(), 0..=24);
            for (index, points) in ways.iter().take(24).enumerate() {
                let key = format!("{key}.{index}");
                checker.count(&key, points.len(), 2..=48);
                for &part in points.iter().take(48).flatten() {
                    checker.within(&key, part, -half - BEYOND..=half + BEYOND);
                }
            }
        }
        checker.count("map.towns", self.towns.len(), 0..=16);
        for (index, &town) in self.towns.iter().take(16).enumerate() {
            self.check_circle(checker, &format!("map.towns.{index}"), town);
        }
        self.countryside.check(checker, "map.countryside");
        Placed::check_all(checker, "map.placed", &self.placed, half);
    }

    pub(super) fn check_point(&self, checker: &mut Checker, key: &str, point @ [x, z]: Point) {
        let half = self.half_size;
        let inside = point.iter().all(|part| part.abs() <= half);
        checker.require(inside, key, format_args!("[{x}, {z}] is off the map, which goes from -{half} to {half}"));
    }

    pub(super) fn check_circle(&self, checker: &mut Checker, key: &str, circle: Circle) {
        self.check_point(checker, key, circle.at);
        checker.within(format!("{key}.radius"), circle.radius, 3.0..=400.0);
    }
}
