//! Toss the Wolf: a tune for each land after the grassland.

mod dark_wood;
mod frozen_lake;
mod giants_kingdom;
mod gingerbread;
mod swamp;

use super::arrangement::Tune;

pub const LAND_TUNES: &[&Tune] =
    &[&swamp::TUNE, &frozen_lake::TUNE, &dark_wood::TUNE, &gingerbread::TUNE, &giants_kingdom::TUNE];
