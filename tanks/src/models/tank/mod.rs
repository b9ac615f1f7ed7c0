//! The shapes of tanks. Each part is in its own space: the hull's origin is on the ground, the turret's at its ring
//! and the gun's at its pivot. All face +z.

mod bosses;
mod enemies;
mod extras;
mod fittings;
mod garage;
mod installations;
mod player;
mod specialists;
mod tracks;
mod wheeled;

use tanks_rules::Shape;

use super::{Detail, Mesh};
pub use bosses::chimneys;
pub use extras::Extra;
pub use installations::LENS;
pub use specialists::CRANE_TIP;
use tracks::Tracks;

/// Plates are split down to this size, in metres, so that they crumple rather than tilt.
const DENT_SIZE: f32 = 1.0;
/// In radians a second.
const DISH_TURN: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Turret,
    Hull,
    Gun,
    LeftTrack,
    RightTrack,
    /// In the hull's space.
    Shield,
}

struct Design {
    hull: Mesh,
    turret: Mesh,
    gun: Mesh,
    tracks: Tracks,
    shield: Mesh,
}

pub fn has_part(shape: Shape, part: Part) -> bool {
    match part {
        Part::Turret | Part::Hull => true,
        Part::Gun => !matches!(shape, Shape::Truck | Shape::FuelTank | Shape::Radar | Shape::Headquarters),
        Part::LeftTrack | Part::RightTrack => tracks::of(shape).height > 0.0,
        Part::Shield => shape == Shape::ShieldBearer,
    }
}

/// The angle of a turret that has no gun to aim: a dish turns, and a roof does not.
pub fn idle_turret(shape: Shape, seconds: f32) -> Option<f32> {
    (!has_part(shape, Part::Gun)).then_some(if shape == Shape::Radar { DISH_TURN * seconds } else { 0.0 })
}

/// How far each track's middle is from the hull's, and half its length on the ground.
pub fn footprint(shape: Shape) -> (f32, f32) {
    let tracks = tracks::of(shape);
    (tracks.outer - tracks.width / 2.0, tracks.half_length)
}

pub fn mesh(shape: Shape, gun_length: f32, part: Part, detail: Detail) -> Mesh {
    let draft = match shape {
        Shape::Player => player::player,
        Shape::LightTank => garage::light_tank,
        Shape::RamTank => garage::ram_tank,
        Shape::Howitzer => garage::howitzer,
        Shape::Scout => enemies::scout,
        Shape::Line => enemies::line,
        Shape::Heavy => enemies::heavy,
        Shape::Sniper => enemies::sniper,
        Shape::Artillery => enemies::artillery,
        Shape::Commander => enemies::commander,
        Shape::Locomotive => bosses::train::locomotive,
        Shape::GunWagon => bosses::train::gun_wagon,
        Shape::RocketWagon => bosses::train::rocket_wagon,
        Shape::CannonWagon => bosses::train::cannon_wagon,
        Shape::Battleship => bosses::battleship::battleship,
        Shape::Sponson => bosses::battleship::sponson,
        Shape::NavalTurret => bosses::battleship::naval_turret,
        Shape::ConningTower => bosses::battleship::conning_tower,
        Shape::Keep => bosses::fortress::keep,
        Shape::OpenKeep => bosses::fortress::open_keep,
        Shape::Bastion => bosses::fortress::bastion,
        Shape::Trolley => bosses::fortress::trolley,
        Shape::GreatMortar => bosses::fortress::great_mortar,
        Shape::Ace => bosses::ace::ace,
        Shape::BareAce => bosses::ace::bare_ace,
        Shape::RocketPod => bosses::ace::rocket_pod,
        Shape::Booster => bosses::ace::booster,
        Shape::ArmouredCar => wheeled::armoured_car,
        Shape::RocketTruck => wheeled::rocket_truck,
        Shape::Rammer => specialists::rammer,
        Shape::MineLayer => specialists::mine_layer,
        Shape::RepairTank => specialists::repair_tank,
        Shape::ShieldBearer => specialists::shield_bearer,
        Shape::Bunker => specialists::bunker,
        Shape::Truck => installations::truck,
        Shape::FuelTank => installations::fuel_tank,
        Shape::Radar => installations::radar,
        Shape::FieldGun => installations::field_gun,
        Shape::Searchlight => installations::searchlight,
        Shape::Headquarters => installations::headquarters,
    };
    let [hull, turret, gun, shield] = Default::default();
    let mut design = Design { hull, turret, gun, tracks: tracks::of(shape), shield };
    draft(&mut design, gun_length, detail);
    design.hull.darken_below([0.3, 1.15], 0.35);
    design.turret.darken_below([0.0, 0.3], 0.25);
    let crumple = |mesh: Mesh| if detail == Detail::Near { mesh.subdivided(DENT_SIZE) } else { mesh };
    match part {
        Part::Hull => crumple(design.hull),
        Part::Turret => crumple(design.turret),
        Part::Gun => design.gun,
        Part::Shield => design.shield,
        Part::LeftTrack => design.tracks.mesh(detail),
        Part::RightTrack => design.tracks.mesh(detail).mirrored(),
    }
}
