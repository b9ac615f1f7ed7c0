//! Things that stand in the same place for every seed: one, a line of them, or a clump. The generator builds round them.

use serde::{Deserialize, Serialize};

use super::{Checker, Point};
use crate::maths::Vec2;

const MOST_ENTRIES: usize = 1000;
const MOST_THINGS: f32 = 3000.0;
/// How far past the edge a thing may stand, as scenery.
const BEYOND: f32 = 30.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placed {
    pub kind: PlacedKind,
    pub at: Point,
    #[serde(default)]
    pub degrees: f32,
    /// Width, height and length, of each.
    size: Option<[f32; 3]>,
    /// Makes a line of them, from `at` through each of these.
    #[serde(default)]
    pub to: Vec<Point>,
    /// Between neighbours in a line.
    gap: Option<f32>,
    /// Makes a clump of up to so many, within `radius` of `at`.
    pub count: Option<u32>,
    #[serde(default)]
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlacedKind {
    Building,
    Rock,
    Mesa,
    Wall,
    Field,
    Fence,
    Tree,
    Crate,
    Barrel,
}

impl Placed {
    /// The size of one thing, and the gap to the next in a line.
    pub fn size_and_gap(&self) -> ([f32; 3], f32) {
        let (size, gap) = match self.kind {
            PlacedKind::Building => ([8.0, 7.0, 7.5], 0.5),
            PlacedKind::Rock => ([4.0, 2.8, 5.0], 0.0),
            PlacedKind::Mesa => ([10.0, 10.0, 14.0], 0.0),
            PlacedKind::Wall => ([1.4, 3.2, 10.0], 0.0),
            PlacedKind::Field => ([20.0, 1.0, 16.0], 2.0),
            PlacedKind::Fence => ([0.2, 1.2, 3.0], 0.0),
            PlacedKind::Tree => ([0.6, 7.0, 0.6], 5.0),
            PlacedKind::Crate => ([1.6, 1.6, 1.6], 0.5),
            PlacedKind::Barrel => ([1.1, 1.6, 1.1], 1.0),
        };
        (self.size.unwrap_or(size), self.gap.unwrap_or(gap))
    }

    /// The straight stretches of a line, each with the number of things along it.
    pub fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2, f32)> {
        let ([width, _, length], gap) = self.size_and_gap();
        // Houses stand shoulder to shoulder.
        let pitch = gap + if self.kind == PlacedKind::Building { width } else { length };
        let points = || self.to.iter().copied().map(Vec2::from);
        let starts = [self.at.into()].into_iter().chain(points());
        starts.zip(points()).map(move |(from, to)| (from, to, libm::roundf((to - from).norm() / pitch).max(1.0)))
    }

    pub(super) fn check_all(checker: &mut Checker, list: &str, all: &[Self], half_size: f32) {
        checker.count(list, all.len(), 0..=MOST_ENTRIES);
        let mut things = 0.0;
        for (index, placed) in all.iter().take(MOST_ENTRIES).enumerate() {
            let key = |name| format!("{list}.{index}.{name}");
            let (reach, (size, gap)) = (half_size + BEYOND, placed.size_and_gap());
            placed.at.into_iter().for_each(|part| checker.within(key("at"), part, -reach..=reach));
            placed.to.iter().flatten().for_each(|&part| checker.within(key("to"), part, -reach..=reach));
            checker.within(key("degrees"), placed.degrees, -360.0..=360.0);
            let least = if placed.kind == PlacedKind::Building { 3.0 } else { 0.2 };
            size.into_iter().for_each(|part| checker.within(key("size"), part, least..=40.0));
            checker.within(key("gap"), gap, 0.0..=100.0);
            if placed.count.is_some() {
                checker.within(key("radius"), placed.radius, 1.0..=100.0);
                checker.require(
                    placed.to.is_empty(),
                    key("count"),
                    "it is a line, with `to`, or a clump, with `count`",
                );
            }
            things += placed.legs().map(|leg| leg.2).sum::<f32>().max(placed.count.unwrap_or(1) as f32);
        }
        let cause = format_args!("`{list}` makes {things} things, and the limit is {MOST_THINGS}");
        checker.require(things <= MOST_THINGS || !things.is_finite(), list, cause);
    }
}
