//! `arenas/NAME.toml`: the recipe from which each seed lays out its own arena.

use serde::{Deserialize, Serialize};

use super::attack::{Waves, check_enemy, check_waves};
use super::{Checker, Drawing, Look, Placed};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaPlan {
    #[serde(skip_deserializing)]
    pub id: String,
    pub half_size: f32,
    #[serde(default)]
    pub waves: Waves,
    /// The model that comes down beside each supply drop.
    pub supply_guard: Option<String>,
    pub ground: Ground,
    pub river: Option<RiverPlan>,
    pub roads: Roads,
    pub towns: Towns,
    pub countryside: Countryside,
    #[serde(default)]
    pub placed: Vec<Placed>,
    /// Only a mission has one.
    #[serde(skip)]
    pub drawing: Option<Drawing>,
    #[serde(skip_serializing)]
    pub look: Look,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    pub hill_height: f32,
    /// From a hilltop to the hollow beside it.
    pub hill_size: f32,
    /// Long crests in place of round hills.
    pub dunes: bool,
    pub edge: Edge,
    /// Below 1, tanks slide. At 1 it is left out of the data's hash, which older recordings hold.
    #[serde(default = "firm", skip_serializing_if = "is_firm")]
    pub grip: f32,
}

fn firm() -> f32 {
    1.0
}

fn is_firm(grip: &f32) -> bool {
    *grip == firm()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    Wall,
    Hills,
    Mesas,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RiverPlan {
    pub water: bool,
    /// How far it swings to either side.
    pub meander: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roads {
    pub spacing: f32,
    pub width: f32,
    /// How far a road swings to either side. At 0, roads and buildings are axis-aligned.
    pub wobble: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Towns {
    /// One town for each, round a crossroads.
    pub radii: Vec<f32>,
    /// The share of the places along a street at which a row is tried.
    pub density: f32,
    pub longest_row: u32,
    pub width: [f32; 2],
    pub depth: [f32; 2],
    pub height: [f32; 2],
}

/// How many of each feature to try for. A larger arena has more in proportion.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Countryside {
    pub mesas: u32,
    pub fields: u32,
    pub depots: u32,
    pub rocks: u32,
    pub woods: u32,
    pub trees_per_wood: u32,
    pub roadside_trees: u32,
    /// How thickly trees stand beyond the edge, from 0 to 1.
    pub skyline_woods: f32,
}

impl ArenaPlan {
    pub(super) fn check(&self, checker: &mut Checker) {
        let Self { ground, roads, towns, countryside, .. } = self;
        checker.within("half_size", self.half_size, 80.0..=160.0);
        check_waves(checker, &self.waves);
        self.supply_guard.iter().for_each(|id| check_enemy(checker, "supply_guard", id));
        checker.within("ground.hill_height", ground.hill_height, 0.0..=12.0);
        checker.within("ground.hill_size", ground.hill_size, 20.0..=200.0);
        checker.within("ground.grip", ground.grip, 0.4..=1.0);
        let steep =
            ground.hill_height.is_finite() && ground.hill_size >= 20.0 && ground.hill_height > ground.hill_size / 4.0;
        checker.require(
            !steep,
            "ground.hill_height",
            "hills higher than a quarter of `hill_size` are too steep to drive",
        );
        if let Some(river) = &self.river {
            checker.within("river.meander", river.meander, 0.0..=10.0);
        }
        // Roads must keep clear of a river's banks and bridges.
        checker.within("roads.spacing", roads.spacing, if self.river.is_some() { 90.0 } else { 40.0 }..=320.0);
        checker.within("roads.width", roads.width, 6.0..=12.0);
        checker.within("roads.wobble", roads.wobble, 0.0..=12.0);

        checker.require(towns.radii.len() <= 16, "towns.radii", "an arena has at most 16 towns");
        for &radius in towns.radii.iter().take(16) {
            checker.within("towns.radii", radius, 10.0..=400.0);
        }
        checker.within("towns.density", towns.density, 0.0..=1.0);
        checker.within("towns.longest_row", towns.longest_row, 1..=4);
        let sizes = [
            ("towns.width", towns.width, 4.0..=20.0),
            ("towns.depth", towns.depth, 4.0..=20.0),
            ("towns.height", towns.height, 3.0..=24.0),
        ];
        for (key, [least, most], range) in sizes {
            checker.within(key, least, range.clone());
            checker.within(key, most, range);
            checker.require(
                least.partial_cmp(&most).is_none_or(|order| order.is_le()),
                key,
                "the smaller number comes first",
            );
        }

        countryside.check(checker, "countryside");
        Placed::check_all(checker, "placed", &self.placed, self.half_size);
        self.look.check(checker);
    }
}

impl Countryside {
    pub(super) fn check(&self, checker: &mut Checker, table: &str) {
        for (key, count, most) in [
            ("mesas", self.mesas, 20),
            ("fields", self.fields, 20),
            ("depots", self.depots, 30),
            ("rocks", self.rocks, 40),
            ("woods", self.woods, 40),
            ("trees_per_wood", self.trees_per_wood, 30),
            ("roadside_trees", self.roadside_trees, 100),
        ] {
            checker.within(format!("{table}.{key}"), count, 0..=most);
        }
        checker.within(format!("{table}.skyline_woods"), self.skyline_woods, 0.0..=1.0);
    }
}
