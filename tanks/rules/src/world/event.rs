use super::{Bonus, Cause, PickupKind, TankId, Team};
use crate::arena::{BreakableKind, Surface};
use crate::content::{Grade, Perk, ShellStyle, Side};
use crate::maths::Vec3;
use crate::setup::Gadget;
use crate::state::state;
use crate::summary::Outcome;

/// Something that happened in a tick, for drawing and sound to answer. Directions are unit vectors.
/// `tank` is the one that it happened to, and `by` the one that fired the shell or set off the barrel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired {
        tank: TankId,
        position: Vec3,
        direction: Vec3,
        style: ShellStyle,
    },
    Hit {
        tank: TankId,
        by: TankId,
        position: Vec3,
        direction: Vec3,
        side: Side,
        damage: u32,
        cause: Cause,
    },
    /// `direction` is that of the harmless tracer.
    Ricochet {
        tank: TankId,
        by: TankId,
        position: Vec3,
        direction: Vec3,
    },
    /// A hit on a tank that cannot be hurt just now.
    Shielded {
        tank: TankId,
        by: TankId,
        position: Vec3,
    },
    /// A shell stopped by a shield bearer's plate.
    Blocked {
        tank: TankId,
        by: TankId,
        position: Vec3,
    },
    /// A shell has gone through this tank, and flies on.
    Pierced {
        tank: TankId,
        by: TankId,
        position: Vec3,
        direction: Vec3,
    },
    TrackBroken {
        tank: TankId,
    },
    Ignited {
        tank: TankId,
    },
    Stunned {
        tank: TankId,
    },
    /// A shell ended on something other than a living tank.
    Impact {
        by: TankId,
        position: Vec3,
        normal: Vec3,
        surface: Surface,
    },
    Blast {
        by: TankId,
        position: Vec3,
        radius: f32,
        cause: Cause,
    },
    /// `index` is into [`crate::Layout::breakables`].
    Broke {
        by: TankId,
        index: usize,
        kind: BreakableKind,
        position: Vec3,
    },
    /// `index` is into [`crate::Layout::solids`], where it is now rubble.
    Collapsed {
        by: TankId,
        index: usize,
        position: Vec3,
    },
    Destroyed {
        tank: TankId,
        by: TankId,
        cause: Cause,
        side: Side,
        position: Vec3,
    },
    /// `points` already includes the multiplier.
    Scored {
        tank: TankId,
        position: Vec3,
        points: u32,
        multiplier: u32,
    },
    /// These `points` come on top of those of the kill.
    Bonus {
        tank: TankId,
        position: Vec3,
        bonus: Bonus,
        points: u32,
    },
    /// The score has reached a grade.
    Graded {
        tank: TankId,
        grade: Grade,
    },
    /// A tank ran into something and lost this much speed.
    Bump {
        tank: TankId,
        position: Vec3,
        speed: f32,
    },
    Reloaded {
        tank: TankId,
    },
    /// `slot` counts from 0.
    ShellSelected {
        tank: TankId,
        slot: usize,
    },
    PickedUp {
        tank: TankId,
        kind: PickupKind,
        position: Vec3,
    },
    DropWarning {
        tank: TankId,
        position: Vec3,
    },
    Landed {
        tank: TankId,
        position: Vec3,
    },
    /// An artillery shell will land here.
    Incoming {
        by: TankId,
        position: Vec3,
        seconds: f32,
    },
    SniperAiming {
        tank: TankId,
    },
    /// A rammer is about to dash.
    Charging {
        tank: TankId,
    },
    /// `tank` is about to attack from outside the view of `target`.
    Danger {
        tank: TankId,
        target: TankId,
    },
    Repairing {
        tank: TankId,
        patient: TankId,
    },
    GadgetUsed {
        tank: TankId,
        gadget: Gadget,
        position: Vec3,
    },
    GadgetReady {
        tank: TankId,
    },
    /// One of a tank's perks has acted, between these points. A ring's radius is their distance.
    Perk {
        tank: TankId,
        perk: Perk,
        from: Vec3,
        to: Vec3,
    },
    /// A wreck has been cleared away.
    Scrapped {
        tank: TankId,
    },
    /// A mine is about to explode.
    MineTriggered {
        by: TankId,
        position: Vec3,
    },
    /// Counted from 1. [`crate::Battle::newcomers`] says which models it brings in.
    Wave {
        number: u32,
    },
    Commander {
        tank: TankId,
    },
    /// Every enemy of an endless match's wave is destroyed.
    WaveCleared {
        number: u32,
    },
    /// `upgrade` is into [`crate::Content::upgrades`].
    Upgraded {
        tank: TankId,
        upgrade: usize,
    },
    /// A wave has dragged on, and enemies that are worth nothing have been sent.
    Hunters,
    /// A boss has begun a phase after its first. `phase` counts from 0.
    Phase {
        tank: TankId,
        phase: usize,
    },
    /// A boss is beaten, and will blow up in a moment.
    Doomed {
        tank: TankId,
    },
    /// Supplies have begun to fall here.
    SupplyDrop {
        position: Vec3,
    },
    /// An objective has begun, or ended. `index` is into [`crate::Mission::objectives`].
    Objective {
        index: usize,
        state: ObjectiveState,
    },
    /// `index` is into [`crate::Mission::radio`].
    Radio {
        index: usize,
    },
    /// The last stretch of the match has begun.
    DoublePoints,
    /// A fallen player has been brought back by a friend.
    Revived {
        tank: TankId,
        by: TankId,
        position: Vec3,
    },
    /// In a versus match, after [`Event::Destroyed`]: whose kill it counts as.
    Killed {
        tank: TankId,
        by: Option<TankId>,
    },
    /// A fallen rival has come back, somewhere else.
    Respawned {
        tank: TankId,
        position: Vec3,
    },
    /// `flag` is the team whose flag it is.
    FlagTaken {
        flag: Team,
        tank: TankId,
        position: Vec3,
    },
    FlagDropped {
        flag: Team,
        tank: TankId,
        position: Vec3,
    },
    /// From `position`, by a player's touch or by itself.
    FlagReturned {
        flag: Team,
        by: Option<TankId>,
        position: Vec3,
    },
    FlagCaptured {
        flag: Team,
        tank: TankId,
        position: Vec3,
    },
    /// Another team has gone ahead.
    Lead {
        team: Team,
    },
    /// Time has run out with the best level.
    Overtime,
    /// A bot has taken the seat of a person who is absent.
    TakenOver {
        tank: TankId,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectiveState {
    Open,
    Done,
    Failed,
}
state!(enum ObjectiveState);
