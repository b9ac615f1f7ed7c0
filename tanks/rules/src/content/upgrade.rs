//! `upgrades/NAME.toml`: a card that endless offers between waves.

use serde::{Deserialize, Serialize};

use super::{Checker, Perks};

/// An icon is drawn in a square this far to each side of its middle, with y down.
const ICON_REACH: f32 = 12.0;
const MOST_MARKS: usize = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    #[serde(skip_deserializing)]
    pub id: String,
    #[serde(skip_serializing)]
    pub family: Family,
    /// How often it can be taken. Each time adds its perks again.
    pub levels: u32,
    pub perks: Perks,
    #[serde(skip_serializing)]
    pub icon: Icon,
}

/// Gives a card its colour and its caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Shell,
    Hull,
    Support,
}

/// Three layers, from the back: in the family's colour, in white, and in black.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Icon {
    pub colour: Vec<Mark>,
    pub light: Vec<Mark>,
    pub dark: Vec<Mark>,
}

/// Angles are in degrees, clockwise from the top.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Line(Vec<[f32; 2]>),
    /// Filled, and convex.
    Shape(Vec<[f32; 2]>),
    /// x, y and radius.
    Disc([f32; 3]),
    /// x, y, radius, and the angles that it runs between.
    Arc([f32; 5]),
    /// x, y, radius and the number of points.
    Burst([f32; 4]),
    /// x, y, size and the angle that it points at.
    Shell([f32; 4]),
    Arrow([f32; 4]),
    /// x, y and size.
    Tank([f32; 3]),
    Flame([f32; 3]),
}

impl Mark {
    fn is_drawable(&self) -> bool {
        let (lengths, others): (&[f32], &[f32]) = match self {
            Self::Line(points) | Self::Shape(points) if !(2..=MOST_MARKS).contains(&points.len()) => return false,
            Self::Line(points) | Self::Shape(points) => (points.as_flattened(), &[]),
            Self::Disc(figures) | Self::Tank(figures) | Self::Flame(figures) => (figures, &[]),
            Self::Burst(figures) | Self::Shell(figures) | Self::Arrow(figures) => figures.split_at(3),
            Self::Arc(figures) => figures.split_at(3),
        };
        lengths.iter().all(|length| length.abs() <= ICON_REACH) && others.iter().all(|other| other.abs() <= 720.0)
    }
}

impl Upgrade {
    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("levels", self.levels, 1..=99);
        checker.require(!self.perks.is_empty(), "perks", "an upgrade needs a perk");
        self.perks.check(checker, "perks");
        for (layer, marks) in [("colour", &self.icon.colour), ("light", &self.icon.light), ("dark", &self.icon.dark)] {
            checker.count(&format!("icon.{layer}"), marks.len(), 0..=MOST_MARKS);
            for (index, mark) in marks.iter().enumerate().take(MOST_MARKS) {
                let cause = format_args!(
                    "a mark has 2 to {MOST_MARKS} points, lengths within {ICON_REACH} of 0, and angles within 720"
                );
                checker.require(mark.is_drawable(), format!("icon.{layer}.{index}"), cause);
            }
        }
    }
}
