//! What each event sounds like, heard from the player's tank with the camera's left and right.

use shared::TICKS_PER_SECOND;
use shared::mixer::{Mixer, Voicing};
use tanks_rules::{
    Battle, Cause, Event, Gadget, ObjectiveState, Outcome, Perk, PickupKind, Shape, ShellStyle, Vec3, Weather, wrap,
};

use super::events::SMALL_BLAST;
use super::view::View;
use super::{bosses, emitters};

/// A sound this far away is half as loud.
const HALF_VOLUME_DISTANCE: f32 = 28.0;
const QUIETEST: f32 = 0.1;
const MINE_WARNING_DISTANCE: f32 = 11.0;
/// Between the pulses of a repair beam.
const BEAM_TICKS: u32 = 48;
/// A boss sounds its horn at a tank in its way no more often than this.
const HORN_TICKS: u32 = 5 * TICKS_PER_SECOND;
const TICKING_SECONDS: u32 = 10;

#[derive(Clone, Copy)]
struct Cue {
    name: &'static str,
    /// None for a signal, which is not in the world.
    position: Option<Vec3>,
    pitch: f32,
    /// At full volume and hard to its side, however far away it is.
    is_alarm: bool,
}

fn signal(name: &'static str) -> Cue {
    Cue { name, position: None, pitch: 1.0, is_alarm: false }
}

/// A boss's horn, and its engine if it has one, by the shape that it starts in.
fn voice(shape: Shape) -> (&'static str, Option<&'static str>) {
    match shape {
        Shape::Locomotive => ("train_whistle", Some("train_loop")),
        Shape::Battleship => ("ship_horn", Some("ship_loop")),
        Shape::Ace => ("ace_horn", Some("ace_loop")),
        _ => ("fortress_siren", None),
    }
}

#[derive(Default)]
pub struct Sounds {
    waiting: Vec<Cue>,
    last_second: u32,
    /// In ticks.
    since_beep: u32,
    /// No boss sounds its horn before this tick.
    next_horn: u32,
}

impl Sounds {
    pub(super) fn answer(&mut self, battle: &Battle, event: Event) {
        let at = |name, position| Cue { position: Some(position), ..signal(name) };
        // What the player must not miss is brought near, on its own side.
        let near =
            |name, tank: usize| at(name, battle.tanks()[tank].pose.position.lerp(&battle.player().pose.position, 0.75));
        self.waiting.push(match event {
            Event::Fired { position, style, .. } => at(emitters::shell(style).sound, position),
            Event::Hit { position, cause: Cause::Ram, .. } => at("ram", position),
            Event::Hit { tank: 0, .. } => signal("hit_player"),
            // The player's own hits are brought near: they are the answer to a shot.
            Event::Hit { by: 0, position, .. } => at("hit", position.lerp(&battle.player().pose.position, 0.75)),
            Event::Hit { position, .. } => at("hit", position),
            Event::Ricochet { position, .. } => at("ricochet", position),
            Event::Shielded { position, .. } => Cue { pitch: 1.5, ..at("ricochet", position) },
            Event::Impact { position, surface, .. } => at(emitters::surface(surface).sound, position),
            Event::Blast { position, cause: Cause::Mine, .. } => at("mine_blast", position),
            Event::Blast { position, radius: ..SMALL_BLAST, .. } => Cue { pitch: 1.4, ..at("rocket_blast", position) },
            Event::Blast { by, position, cause: Cause::Blast, .. }
                if battle.tanks()[by].shell.style == ShellStyle::Rocket =>
            {
                at("rocket_blast", position)
            }
            Event::Blast { position, .. } => at("explosion", position),
            Event::Broke { position, kind, .. } => at(emitters::breakable(kind).sound, position),
            Event::Destroyed { tank, .. } if battle.bosses().iter().any(|boss| boss.tank == tank) => {
                signal("boss_blast")
            }
            Event::Destroyed { tank, .. } if battle.tanks()[tank].piece.is_some() => near("part_lost", tank),
            Event::Phase { tank, .. } => {
                let boss = battle.boss_of(&battle.tanks()[tank]);
                near(boss.map_or("commander", |boss| voice(boss.model.shape).0), tank)
            }
            Event::Doomed { tank } => near("boss_doomed", tank),
            Event::Destroyed { position, .. } => at("explosion_big", position),
            Event::Scored { multiplier: ..=1, .. } => signal("kill"),
            Event::Scored { multiplier, .. } => Cue { pitch: 0.8 + 0.1 * multiplier.min(8) as f32, ..signal("chain") },
            Event::Bump { position, .. } => at("bump", position),
            Event::Reloaded { tank: 1.. } | Event::GadgetReady { tank: 1.. } => return,
            Event::Reloaded { .. } => signal("reload"),
            Event::ShellSelected { .. } => signal("shell_switch"),
            Event::PickedUp { kind: PickupKind::Repair, .. } => signal("repair"),
            Event::PickedUp { kind: PickupKind::Shield, .. } => signal("shield"),
            Event::PickedUp { .. } => signal("pickup"),
            Event::DropWarning { position, .. } => at("drop_warning", position),
            Event::Landed { position, .. } => at("drop_land", position),
            Event::Incoming { position, .. } => at("artillery_whistle", position),
            Event::SniperAiming { tank } => near("sniper_aim", tank),
            Event::Charging { tank } => Cue { is_alarm: true, ..near("rammer_charge", tank) },
            Event::Danger { tank, .. } => Cue { is_alarm: true, ..near("danger", tank) },
            Event::Blocked { tank, .. } => near("shield_block", tank),
            Event::Pierced { tank, .. } => near("pierce", tank),
            Event::TrackBroken { tank } => near("track_break", tank),
            Event::Ignited { tank } => near("ignite", tank),
            Event::Stunned { tank } => near("stun", tank),
            Event::Repairing { tank, .. } => near("repair_beam", tank),
            Event::Collapsed { position, .. } => at("collapse", position),
            Event::MineTriggered { position, .. } => at("mine_beep", position),
            Event::GadgetUsed { gadget: Gadget::Dash, position, .. } => at("gadget_dash", position),
            Event::GadgetUsed { gadget: Gadget::Smoke, position, .. } => at("gadget_smoke", position),
            Event::GadgetUsed { gadget: Gadget::Mine, position, .. } => at("mine_lay", position),
            Event::GadgetReady { .. } => signal("gadget_ready"),
            Event::Bonus { .. } => signal("bonus"),
            Event::Graded { .. } => signal("grade"),
            Event::Wave { .. } => signal("wave"),
            Event::Commander { .. } => signal("commander"),
            Event::SupplyDrop { .. } => signal("supply_drop"),
            Event::Perk { perk, from, .. } => match perk {
                Perk::Bank => at("bank", from),
                Perk::Chain | Perk::Coil => at("bolt", from),
                Perk::Cluster => at("bomblets", from),
                Perk::Strike => Cue { pitch: 0.8, ..signal("rocket_fire") },
                Perk::Backstab => at("pierce", from),
                Perk::Deflector => Cue { pitch: 1.3, ..signal("shield_block") },
                Perk::Reactive => signal("mine_blast"),
                Perk::Mines => at("mine_lay", from),
                Perk::Rush => Cue { pitch: 1.25, ..at("gadget_dash", from) },
                Perk::Salvage | Perk::Loot => at("pickup", from),
                Perk::SecondWind => signal("second_wind"),
                _ => return,
            },
            Event::Scrapped { tank } => Cue { pitch: 0.7, ..at("track_break", battle.tanks()[tank].foot()) },
            Event::WaveCleared { .. } => signal("wave_cleared"),
            Event::Upgraded { .. } => signal("upgrade"),
            Event::Hunters => Cue { pitch: 1.2, ..signal("commander") },
            Event::DoublePoints => signal("last_seconds"),
            // The mission's last objective gives way to the sound of its end.
            Event::Objective { .. } if battle.outcome().is_some() => return,
            Event::Objective { state: ObjectiveState::Open, .. } => signal("objective"),
            Event::Objective { state: ObjectiveState::Done, .. } => signal("objective_done"),
            Event::Objective { state: ObjectiveState::Failed, .. } => signal("objective_failed"),
            Event::Radio { .. } => signal("radio"),
            Event::Revived { .. } | Event::Respawned { .. } => signal("second_wind"),
            Event::FlagTaken { .. } | Event::FlagReturned { .. } => signal("objective"),
            Event::FlagCaptured { .. } => signal("objective_done"),
            Event::Overtime => signal("last_seconds"),
            Event::Killed { .. } | Event::FlagDropped { .. } | Event::Lead { .. } | Event::TakenOver { .. } => return,
            Event::Ended(Outcome::Won) => signal("victory"),
            Event::Ended(Outcome::Time) => signal("time_up"),
            Event::Ended(Outcome::Destroyed | Outcome::Lost) => signal("defeat"),
        });
    }

    /// Call after each tick, for the sounds that repeat while something lasts.
    pub(super) fn tick(&mut self, battle: &Battle) {
        if battle.outcome().is_some() {
            return;
        }
        self.warn_of_mines(battle);
        self.voice_bosses(battle);
        for tank in
            battle.tanks().iter().filter(|tank| tank.patient.is_some() && battle.tick().is_multiple_of(BEAM_TICKS))
        {
            self.waiting.push(Cue { position: Some(tank.pose.position), ..signal("repair_beam") });
        }
    }

    /// A boss sounds its horn when it first comes, and at a player in its way. A beaten one bursts again and again.
    fn voice_bosses(&mut self, battle: &Battle) {
        for boss in battle.bosses() {
            let tank = &battle.tanks()[boss.tank];
            if self.next_horn == 0 || (battle.tick() >= self.next_horn && tank.bears_down_on(battle.player()).is_some())
            {
                self.next_horn = battle.tick() + HORN_TICKS;
                self.waiting.push(Cue {
                    position: Some(tank.pose.position),
                    is_alarm: true,
                    ..signal(voice(boss.model.shape).0)
                });
            }
        }
        for tank in bosses::in_throes(battle).filter(|_| battle.tick().is_multiple_of(bosses::THROES_TICKS)) {
            self.waiting.push(Cue { position: Some(tank.pose.position), ..signal("explosion") });
        }
    }

    /// The nearest of the enemy's mines ticks, the faster the nearer it is.
    fn warn_of_mines(&mut self, battle: &Battle) {
        let player = battle.player();
        let mines = battle.mines().iter().filter(|mine| mine.team != player.team && mine.is_armed());
        let distances = mines.map(|mine| ((mine.position - player.foot()).norm(), mine.position));
        self.since_beep += 1;
        if let Some((distance, position)) = distances.min_by(|one, other| one.0.total_cmp(&other.0))
            && distance < MINE_WARNING_DISTANCE
            && self.since_beep as f32 > 4.0 * distance
        {
            self.since_beep = 0;
            self.waiting.push(Cue { position: Some(position), pitch: 0.85, ..signal("mine_beep") });
        }
    }

    /// Plays what has happened since the last call. Behind a menu the battle is quiet and gives no signals.
    pub fn play(&mut self, mixer: &Mixer, battle: &Battle, view: &View, behind_menu: bool) {
        let second = battle.ticks_left().div_ceil(TICKS_PER_SECOND);
        if std::mem::replace(&mut self.last_second, second) != second && (1..=TICKING_SECONDS).contains(&second) {
            self.waiting.push(signal("countdown"));
        }
        for cue in self.waiting.drain(..).filter(|cue| cue.position.is_some() || !behind_menu) {
            let heard = cue.position.map_or_else(Voicing::default, |position| hear(battle, view, position));
            let heard = if cue.is_alarm {
                Voicing { volume: 1.0, pan: (2.0 * heard.pan).clamp(-1.0, 1.0), ..heard }
            } else {
                heard
            };
            if heard.volume > QUIETEST {
                let volume = heard.volume * if behind_menu { 0.25 } else { 1.0 };
                mixer.play_with(cue.name, Voicing { volume, pitch: cue.pitch, ..heard });
            }
        }
    }

    /// Keeps the engine, the tracks, the turret and the nearest fire sounding for this frame.
    pub fn hold_loops(mixer: &Mixer, battle: &Battle, view: &View) {
        let tank = battle.player();
        let hold =
            |name, volume: f32, pitch: f32| mixer.hold(name, Voicing { volume: volume.min(1.0), pitch, pan: 0.0 });
        if battle.outcome().is_none() {
            let effort = (tank.speed.abs() / tank.model.engine.speed + 0.2 * tank.turn_speed.abs()).min(1.5);
            hold("engine_loop", 0.5 + 0.5 * effort, 0.75 + 0.65 * effort);
            hold("tracks_loop", effort, 0.75 + 0.5 * effort);
            hold("skid_loop", tank.skid.0.abs() / 5.0, 0.8 + 0.05 * tank.skid.0.abs());
            for boss in battle.bosses() {
                let tank = &battle.tanks()[boss.tank];
                if let Some(engine) = voice(boss.model.shape).1.filter(|_| !tank.is_wreck()) {
                    let pitch = (0.65 + 0.055 * tank.speed.abs()).min(1.6);
                    mixer.hold(engine, Voicing { pitch, ..hear(battle, view, tank.pose.position) });
                }
            }
        }
        match battle.arena().look.weather {
            Weather::Rain => hold("rain_loop", 1.0, 1.0),
            Weather::Sandstorm => hold("gale_loop", 1.0, 1.0),
            Weather::Snow => hold("gale_loop", 0.35, 0.8),
            Weather::Clear | Weather::Fog => {}
        }
        hold("turret_loop", wrap(tank.pose.turret - tank.previous.turret).abs() * 40.0, 1.0);
        let burning = battle
            .present()
            .filter(|tank| (tank.is_wreck() || tank.fire_ticks > 0) && battle.outcome() != Some(Outcome::Time));
        let fires = burning.map(|tank| hear(battle, view, tank.pose.position));
        if let Some(nearest) = fires.max_by(|one, other| one.volume.total_cmp(&other.volume)) {
            mixer.hold("fire_loop", Voicing { volume: nearest.volume.powi(3), ..nearest });
        }
    }
}

fn hear(battle: &Battle, view: &View, position: Vec3) -> Voicing {
    let offset = position - battle.player().pose.position;
    let distance = offset.norm();
    Voicing {
        volume: 1.0 / (1.0 + distance / HALF_VOLUME_DISTANCE),
        pitch: 1.0,
        pan: 0.9 * offset.dot(&view.right) / (distance + 4.0),
    }
}

#[cfg(test)]
mod tests {
    use shared::options::Quality;
    use tanks_rules::{Content, Pilot, PilotKind, Setup};

    use super::*;

    #[test]
    fn everything_that_happens_in_a_match_has_a_sound() {
        let mut battle = Battle::new(&Content::load(None).unwrap(), &Setup::default()).unwrap();
        let (mut sounds, mut pilot) = (Sounds::default(), Pilot::new(PilotKind::Expert, 1));
        while battle.outcome().is_none() {
            battle.step(&[pilot.input(&battle)]);
            battle.events().iter().for_each(|&event| sounds.answer(&battle, event));
        }
        let mixer = crate::resources::mixer(None).unwrap();
        let names: std::collections::BTreeSet<_> = sounds.waiting.iter().map(|cue| cue.name).collect();
        assert!(names.len() > 18 && names.iter().all(|name| mixer.has(name)), "{names:?}");
    }

    #[test]
    fn sounds_pan_with_the_camera_and_fade_with_distance() {
        let battle = Battle::new(&Content::load(None).unwrap(), &Setup::default()).unwrap();
        let player = battle.player().pose.position;
        let view = View::perspective(player, Vec3::z(), 1.0, 1.0, Quality::Low);
        let [left, far_right, ahead] =
            [Vec3::x() * 15.0, Vec3::x() * -90.0, Vec3::z() * 15.0].map(|offset| hear(&battle, &view, player + offset));
        assert!(left.pan < -0.6 && far_right.pan > 0.6 && ahead.pan.abs() < 1e-4);
        assert!(far_right.volume < left.volume / 2.0);
    }
}
