//! `models/NAME.toml`: a kind of tank, and for an enemy, how its crew fights.

use serde::{Deserialize, Serialize};

use super::shell::QUICKEST_RELOAD;
use super::{Checker, Colours, GarageSpec, PLAYER, Phase, Reader, ShellKind, Warhead};
use crate::maths::{DEGREE, Vec3, flat};
use crate::setup::Gadget;
use crate::state::State;

/// The radius of the largest tank that every street, gap and bridge is built for.
pub(crate) const WIDEST_TANK: f32 = 2.2;
/// A shell that comes from within this angle of dead ahead meets the front plate.
const FRONT_ARC: f32 = 25.0 * DEGREE;
/// And from within this angle of dead astern, the rear plate.
const REAR_ARC: f32 = 50.0 * DEGREE;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    #[serde(skip_deserializing)]
    pub id: String,
    #[serde(skip_serializing)]
    pub shape: Shape,
    pub radius: f32,
    /// The width, height and length of a box that stops shells and tanks in place of the sphere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<[f32; 3]>,
    pub health: u32,
    /// A car, a truck or an emplacement. It is not a tank, and need not survive three hits.
    #[serde(default)]
    pub light: bool,
    /// This hit destroys it, whatever health it has left.
    pub dies_to_hit: Option<u32>,
    /// What it goes up with, when it is destroyed.
    pub explodes: Option<Warhead>,
    /// In the hull's space, whose origin is on the ground.
    pub turret_centre: [f32; 3],
    /// In the turret's space.
    pub gun_pivot: [f32; 3],
    pub gun_length: f32,
    /// The lowest and the highest that the gun points.
    pub gun_degrees: [f32; 2],
    /// How far to either side the turret turns, if not all round.
    pub traverse_degrees: Option<f32>,
    #[serde(skip_serializing)]
    pub colours: Colours,
    pub armour: Armour,
    pub engine: Engine,
    /// Every model has one but the player's.
    pub crew: Option<CrewSpec>,
    /// The player's have one, but for the standard tank.
    pub garage: Option<GarageSpec>,
    /// With any, it is a boss.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub phases: Vec<Phase>,
}

/// Which mesh a model is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Player,
    LightTank,
    RamTank,
    Howitzer,
    Scout,
    Line,
    Heavy,
    Sniper,
    Artillery,
    ArmouredCar,
    Rammer,
    MineLayer,
    RocketTruck,
    RepairTank,
    ShieldBearer,
    Bunker,
    Commander,
    Truck,
    FuelTank,
    Radar,
    FieldGun,
    Searchlight,
    Headquarters,
    Locomotive,
    GunWagon,
    RocketWagon,
    CannonWagon,
    Battleship,
    Sponson,
    NavalTurret,
    ConningTower,
    Keep,
    OpenKeep,
    Bastion,
    Trolley,
    GreatMortar,
    Ace,
    BareAce,
    RocketPod,
    Booster,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    /// Left or right.
    Flank,
    Rear,
}

/// The share of a hit that each side stops.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub front: f32,
    pub side: f32,
    pub rear: f32,
    /// A shell that meets the side plate at less than this angle bounces off.
    pub ricochet_degrees: f32,
    /// While its shield is up, it stops every shell from within this angle of dead ahead.
    #[serde(default)]
    pub shield_degrees: f32,
    /// How long a hit on the side leaves it unable to move.
    #[serde(default = "usual_track_seconds")]
    pub track_seconds: f32,
    /// How long it burns after a hit on the rear.
    #[serde(default = "usual_fire_seconds")]
    pub fire_seconds: f32,
}

fn usual_track_seconds() -> f32 {
    1.5
}

fn usual_fire_seconds() -> f32 {
    4.0
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Engine {
    /// At 0 it is fixed to the ground.
    pub speed: f32,
    pub reverse_speed: f32,
    pub acceleration: f32,
    pub braking: f32,
    /// A second.
    pub turn_degrees: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrewSpec {
    pub tactic: Tactic,
    pub shell: String,
    pub points: u32,
    /// How common this model is, against the others' shares.
    pub share: u32,
    /// It comes only once a wave has named it, and not from the start in every arena.
    #[serde(default)]
    pub by_wave: bool,
    /// How far away it notices the player.
    pub sight: f32,
    /// The distance that it likes to fight at.
    pub range: f32,
    /// A second.
    pub turret_degrees: f32,
    /// How long it holds its gun on the player before each shot.
    pub aim_seconds: f32,
    pub reload_seconds: f32,
    /// The most that it misses by.
    pub scatter_degrees: f32,
    /// The share of its shell's damage that the player takes.
    pub firepower: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// Circles to the player's rear.
    Flank,
    /// Drives straight at the player.
    Advance,
    /// Keeps its front plate toward the player.
    Face,
    /// Keeps away, and shows its aim.
    Snipe,
    /// Keeps away, and fires over cover at a marked spot.
    Lob,
    /// Lobs, and then moves before it fires again.
    Barrage,
    /// Races to and fro across the player's view.
    Raid,
    /// Lines up, and charges.
    Ram,
    /// Crosses the player's path, dropping mines.
    Lay,
    /// Hides behind a damaged friend, and mends it.
    Repair,
    /// Stands between the player and a friend.
    Guard,
    /// Stays where it is.
    Hold,
    /// Has no weapon.
    Unarmed,
}

impl Tactic {
    /// Whether it fires over cover, at a spot that is marked.
    pub fn lobs(self) -> bool {
        matches!(self, Self::Lob | Self::Barrage)
    }

    /// What it uses in place of its gun.
    pub(crate) fn gadget(self) -> Option<Gadget> {
        match self {
            Self::Ram => Some(Gadget::Dash),
            Self::Lay => Some(Gadget::Mine),
            _ => None,
        }
    }
}

impl State for Model {
    fn write(&self, out: &mut Vec<u8>) {
        self.id.write(out);
    }
}

impl Model {
    /// No fewer hits than this destroy a fresh one, whatever they are.
    pub fn least_hits(&self) -> u32 {
        match self.crew {
            None => 11,
            Some(_) if self.light => 1,
            Some(_) => 4,
        }
    }

    pub fn is_players(&self) -> bool {
        self.id == PLAYER || self.garage.is_some()
    }

    pub fn is_armed(&self) -> bool {
        self.crew.as_ref().is_none_or(|crew| crew.tactic != Tactic::Unarmed)
    }

    pub fn is_fixed(&self) -> bool {
        self.engine.speed == 0.0
    }

    /// The side that a shell flying along `direction`, in the hull's space, meets, and whether it glances off.
    pub(crate) fn side_met(&self, direction: Vec3) -> (Side, bool) {
        let off_nose = libm::atan2f(direction.x.abs(), -direction.z);
        if off_nose <= FRONT_ARC {
            (Side::Front, false)
        } else if off_nose >= 180.0 * DEGREE - REAR_ARC {
            (Side::Rear, false)
        } else {
            let plunging = direction.y.abs() > flat(direction).norm();
            (Side::Flank, !plunging && off_nose < self.armour.ricochet_degrees * DEGREE)
        }
    }

    /// The health that a hit takes, where `strength` is at most 1. Any strength above 0 takes some.
    pub(crate) fn harm(&self, warhead: Warhead, side: Side, strength: f32) -> u32 {
        let plate = match side {
            Side::Front => self.armour.front,
            Side::Flank => self.armour.side,
            Side::Rear => self.armour.rear,
        };
        ((warhead.damage * (1.0 - plate * (1.0 - warhead.piercing)) * strength + 0.5) as u32)
            .max((strength > 0.0).into())
    }

    fn check_gun_mount(&self, checker: &mut Checker) {
        // The gun's pivot must stay inside the sphere, or it could be pushed through a wall.
        for (key, [x, y, z], heights) in
            [("turret_centre", self.turret_centre, 0.5..=1.8), ("gun_pivot", self.gun_pivot, 0.0..=0.8)]
        {
            checker.within(key, x, -0.3..=0.3);
            checker.within(key, y, heights);
            checker.within(key, z, -1.2..=1.2);
        }
        let overhang = flat(self.turret_centre.into()).norm() + flat(self.gun_pivot.into()).norm() - self.radius;
        checker.require(
            overhang.is_nan() || overhang <= 0.0,
            "gun_pivot",
            "the gun's pivot swings outside the tank's `radius`",
        );
        checker.within("gun_length", self.gun_length, 0.5..=5.0);
    }

    fn check_body(&self, checker: &mut Checker, [width, height, length]: [f32; 3]) {
        [width, height, length].into_iter().for_each(|side| checker.within("body", side, 2.0..=32.0));
        checker.require(self.is_fixed(), "body", "a model with a `body` does not drive: its `engine.speed` must be 0");
        for (key, place) in [("turret_centre", self.turret_centre), ("gun_pivot", self.gun_pivot)] {
            let is_on_it =
                place[0].abs() <= width / 2.0 && (0.0..=height).contains(&place[1]) && place[2].abs() <= length / 2.0;
            checker.require(is_on_it, key, "it lies outside the `body`");
        }
        checker.within("gun_length", self.gun_length, 0.5..=10.0);
    }

    pub(super) fn check(&self, checker: &mut Checker, shells: &[ShellKind]) {
        let Self { armour, engine, .. } = self;
        checker.within("radius", self.radius, 1.2..=WIDEST_TANK);
        checker.within("health", self.health, 1..=10_000);
        if let Some(hit) = self.dies_to_hit {
            checker.within("dies_to_hit", hit, self.least_hits()..=100);
        }
        checker.require(!(self.light && self.is_players()), "light", "the player's tank is a tank");
        if let Some(degrees) = self.traverse_degrees {
            checker.within("traverse_degrees", degrees, 20.0..=120.0);
        }
        match self.body {
            Some(body) => self.check_body(checker, body),
            None => self.check_gun_mount(checker),
        }
        checker.within("gun_degrees", self.gun_degrees[0], -30.0..=0.0);
        checker.within("gun_degrees", self.gun_degrees[1], 5.0..=85.0);
        checker.within("armour.front", armour.front, 0.0..=0.9);
        checker.within("armour.side", armour.side, 0.0..=0.9);
        checker.within("armour.rear", armour.rear, 0.0..=0.9);
        checker.within("armour.ricochet_degrees", armour.ricochet_degrees, 0.0..=60.0);
        checker.within("armour.shield_degrees", armour.shield_degrees, 0.0..=90.0);
        checker.within("armour.track_seconds", armour.track_seconds, 0.0..=2.5);
        checker.within("armour.fire_seconds", armour.fire_seconds, 0.0..=10.0);
        self.explodes.iter().for_each(|warhead| warhead.check(checker, "explodes"));
        let needs_no_engine =
            |tactic| matches!(tactic, Tactic::Hold | Tactic::Unarmed | Tactic::Snipe) || tactic.lobs();
        let holds = self.crew.as_ref().is_some_and(|crew| needs_no_engine(crew.tactic));
        checker.within("engine.speed", engine.speed, if holds { 0.0 } else { 3.0 }..=18.0);
        checker.within("engine.reverse_speed", engine.reverse_speed, 3.0..=12.0);
        checker.within("engine.acceleration", engine.acceleration, 4.0..=40.0);
        checker.within("engine.braking", engine.braking, 8.0..=60.0);
        checker.within("engine.turn_degrees", engine.turn_degrees, 60.0..=180.0);
        match &self.crew {
            Some(_) if self.is_players() => checker.require(false, "crew", "the player's tank has no [crew]"),
            Some(crew) => crew.check(checker, shells),
            None => checker.require(self.is_players(), "", "an enemy needs a [crew] table"),
        }
        if let Some(garage) = &self.garage {
            garage.check(checker);
        }
    }
}

impl CrewSpec {
    fn check(&self, checker: &mut Checker, shells: &[ShellKind]) {
        let path = format!("shells/{}.toml", self.shell);
        let exists = checker.files.list("shells", "toml").any(|(id, _)| id == self.shell);
        checker.require(exists, "crew.shell", format_args!("there is no {path:?}"));
        let straight = shells.iter().any(|shell| shell.id == self.shell && shell.gravity == 0.0);
        checker.require(!(straight && self.tactic.lobs()), "crew.shell", "a shell with no gravity cannot be lobbed");
        checker.within("crew.points", self.points, 1..=10_000);
        checker.within("crew.share", self.share, 0..=100);
        checker.within("crew.sight", self.sight, 20.0..=120.0);
        checker.within("crew.range", self.range, 8.0..=100.0);
        checker.within("crew.turret_degrees", self.turret_degrees, 10.0..=180.0);
        checker.within("crew.aim_seconds", self.aim_seconds, 0.1..=10.0);
        checker.within("crew.reload_seconds", self.reload_seconds, QUICKEST_RELOAD..=30.0);
        checker.within("crew.scatter_degrees", self.scatter_degrees, 0.0..=20.0);
        checker.within("crew.firepower", self.firepower, 0.1..=1.0);
    }
}

/// The mistakes that show only when the models are seen together.
pub(super) fn check_together(reader: &mut Reader, models: &[Model]) {
    for model in models.iter().filter(|model| model.crew.is_some()) {
        let lookalike = models.iter().any(|own| own.is_players() && own.colours.hull == model.colours.hull);
        let cause = "an enemy's hull must differ in colour from the player's";
        reader.checker(&format!("models/{}.toml", model.id)).require(!lookalike, "colours.hull", cause);
    }
    for boss in models.iter().filter(|model| model.is_boss()) {
        super::boss::check(boss, models, &mut reader.checker(&format!("models/{}.toml", boss.id)));
    }
    let anyone = models.iter().any(|model| model.crew.as_ref().is_some_and(|crew| crew.share > 0));
    reader.checker("models/line.toml").require(anyone, "crew.share", "at least one enemy needs a `share` above 0");
}
