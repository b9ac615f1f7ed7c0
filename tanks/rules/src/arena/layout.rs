//! What stands where in an arena, as plain data.

use super::{Block, Terrain};
use crate::content::Look;
use crate::maths::Vec2;
use crate::state::state;

/// A tank drives onto anything lower than this.
pub(super) const KERB: f32 = 0.5;
/// A tank passes under anything higher than this above its tracks.
const HEADROOM: f32 = 2.0;
/// In cubic metres.
const SMALL_BUILDING: f32 = 560.0;
const STRENGTH_PER_CUBIC_METRE: f32 = 0.2;

#[derive(Clone, Debug)]
pub struct Layout {
    pub look: Look,
    /// Tanks stay within this distance of the origin along x and z.
    pub half_size: f32,
    pub terrain: Terrain,
    /// Below 1, tanks slide.
    pub grip: f32,
    pub river: Option<River>,
    pub roads: Vec<Road>,
    pub towns: Vec<Town>,
    /// Patches of crops. Their fences are breakables.
    pub fields: Vec<Block>,
    pub bridges: Vec<Bridge>,
    pub solids: Vec<Solid>,
    /// Each keeps its index when it breaks.
    pub breakables: Vec<Breakable>,
    /// Trees beyond the edge, which nothing reaches.
    pub scenery: Vec<Breakable>,
}
state!(Layout {
    solids, breakables,
} except { look, half_size, terrain, grip, river, roads, towns, fields, bridges, scenery });

#[derive(Clone, Copy, Debug)]
pub struct Bridge {
    /// Its z runs across the river.
    pub deck: Block,
}

#[derive(Clone, Debug)]
pub struct River {
    pub points: Vec<Vec2>,
    /// Of the flat bed; the banks rise beyond it.
    pub half_width: f32,
    /// `None` for a dry bed.
    pub water_level: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Road {
    pub points: Vec<Vec2>,
    pub width: f32,
    /// A railway.
    pub rails: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Town {
    pub centre: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub kind: SolidKind,
    pub block: Block,
    /// A random number for choosing a colour or a shape.
    pub variant: u8,
    /// How near a small building is to collapsing, from 0 to 1.
    pub damage: f32,
}
state!(Solid { damage } except { kind, block, variant });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolidKind {
    /// Its +z side sides the street, and the box includes the roof.
    Building,
    /// A building that has collapsed. It keeps its block, and stops nothing.
    Rubble,
    Rock,
    Mesa,
    Wall,
    Deck,
    Rail,
    Abutment,
}

#[derive(Clone, Copy, Debug)]
pub struct Breakable {
    pub kind: BreakableKind,
    /// A fence runs along its z. A tree's block is as wide as the trunk and as tall as the tree.
    pub block: Block,
    pub variant: u8,
    pub broken: Option<Broken>,
}
state!(Breakable { broken } except { kind, block, variant });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreakableKind {
    Fence,
    Tree,
    Crate,
    Barrel,
}

#[derive(Clone, Copy, Debug)]
pub struct Broken {
    pub tick: u32,
    /// The way it was knocked.
    pub direction: Vec2,
}
state!(Broken { tick, direction });

impl Breakable {
    /// Crates and barrels stop shells and slow tanks; fences and trees give way to both.
    pub fn is_obstacle(&self) -> bool {
        self.broken.is_none() && matches!(self.kind, BreakableKind::Crate | BreakableKind::Barrel)
    }
}

impl Solid {
    /// The damage that brings it down. Only a small building has one.
    pub fn strength(&self) -> Option<f32> {
        let volume = 8.0 * self.block.half.product();
        (self.kind == SolidKind::Building && volume <= SMALL_BUILDING).then_some(volume * STRENGTH_PER_CUBIC_METRE)
    }

    /// Whether this is in the way of a tank whose tracks are at height `floor`.
    pub(crate) fn obstructs(&self, floor: f32) -> bool {
        // Only a bridge has levels. A tank uphill of a low rock must not drive onto it, and sink in on the way down.
        let of_bridge = matches!(self.kind, SolidKind::Deck | SolidKind::Rail | SolidKind::Abutment);
        let level = self.block.top() > floor + KERB && self.block.bottom() < floor + HEADROOM;
        self.kind != SolidKind::Rubble && (level || !of_bridge)
    }
}
