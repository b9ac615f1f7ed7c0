//! What each event sounds like, heard from the nearest player's tank with their camera's left and right.

use shared::TICKS_PER_SECOND;
use shared::mixer::{Mixer, Voicing};
use tanks_rules::{
    Battle, Cause, Event, Gadget, ObjectiveState, Outcome, Perk, PickupKind, Shape, ShellStyle, Tank, TankId, Vec3,
    Weather, wrap,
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
/// What a player must not miss is heard at this share of its distance, on its own side.
const BROUGHT_NEAR: f32 = 0.25;
/// On a split screen, each player's sounds lean this far to their own side.
const PANE_PAN: f32 = 0.5;

/// A player at this screen.
pub struct Listener {
    tank: TankId,
    position: Vec3,
    right: Vec3,
    /// The middle of their sounds, from -1 to 1.
    pan: f32,
}

impl Listener {
    /// Whose pane is at `index` from the left, of `count`.
    pub fn new(tank: &Tank, view: &View, [index, count]: [usize; 2]) -> Self {
        let pan = PANE_PAN * (2.0 * index as f32 + 1.0 - count as f32);
        Self { tank: tank.id, position: tank.pose.position, right: view.right, pan }
    }

    fn hear(&self, cue: &Cue) -> Voicing {
        let offset = cue.position.map_or_else(Vec3::zeros, |position| (position - self.position) * cue.nearness);
        let (distance, pitch) = (offset.norm(), cue.pitch);
        let pan = 0.9 * offset.dot(&self.right) / (distance + 4.0);
        let (volume, pan) = if cue.is_alarm {
            (1.0, (2.0 * pan).clamp(-1.0, 1.0))
        } else {
            (1.0 / (1.0 + distance / HALF_VOLUME_DISTANCE), pan)
        };
        Voicing { volume, pitch, pan: self.pan + pan * (1.0 - self.pan.abs()) }
    }
}

/// A sound is played once, for whoever hears it best.
fn hear(listeners: &[Listener], cue: &Cue) -> Option<Voicing> {
    let audience = listeners.iter().filter(|listener| cue.audience.is_none_or(|tank| tank == listener.tank));
    let heard = audience.map(|listener| listener.hear(cue)).max_by(|one, other| one.volume.total_cmp(&other.volume))?;
    Some(if cue.position.is_none() && cue.audience.is_none() { Voicing { pan: 0.0, ..heard } } else { heard })
}

#[derive(Clone, Copy)]
struct Cue {
    name: &'static str,
    /// None for a signal, which is not in the world.
    position: Option<Vec3>,
    pitch: f32,
    /// At full volume and hard to its side, however far away it is.
    is_alarm: bool,
    /// The share of its distance that it is heard at.
    nearness: f32,
    /// The only player who hears it, if it is not for all.
    audience: Option<TankId>,
    /// What is played in its place if that player is at another screen.
    for_others: Option<(&'static str, Vec3)>,
}

impl Cue {
    fn to(self, tank: TankId) -> Self {
        Self { audience: Some(tank), ..self }
    }
}

fn signal(name: &'static str) -> Cue {
    Cue { name, position: None, pitch: 1.0, is_alarm: false, nearness: 1.0, audience: None, for_others: None }
}

fn at(name: &'static str, position: Vec3) -> Cue {
    Cue { position: Some(position), ..signal(name) }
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
    /// In ticks, by player.
    since_beep: Vec<u32>,
    /// No boss sounds its horn before this tick.
    next_horn: u32,
}

impl Sounds {
    pub(super) fn answer(&mut self, battle: &Battle, event: Event) {
        let near = |name, tank: TankId| Cue { nearness: BROUGHT_NEAR, ..at(name, battle.tanks()[tank].pose.position) };
        self.waiting.push(match event {
            Event::Fired { position, style, .. } => at(emitters::shell(style).sound, position),
            Event::Hit { position, cause: Cause::Ram, .. } => at("ram", position),
            Event::Hit { tank, position, .. } if battle.tanks()[tank].is_player() => {
                Cue { for_others: Some(("hit", position)), ..signal("hit_player").to(tank) }
            }
            // A player's own hits are the answer to a shot.
            Event::Hit { tank, by, position, .. } if battle.tanks()[by].is_player() => {
                Cue { for_others: Some(("hit", position)), ..near("hit", tank).to(by) }
            }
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
            Event::Scored { tank, multiplier: ..=1, .. } => signal("kill").to(tank),
            Event::Scored { tank, multiplier, .. } => {
                Cue { pitch: 0.8 + 0.1 * multiplier.min(8) as f32, ..signal("chain").to(tank) }
            }
            Event::Bump { position, .. } => at("bump", position),
            Event::Reloaded { tank } => signal("reload").to(tank),
            Event::ShellSelected { tank, .. } => signal("shell_switch").to(tank),
            Event::PickedUp { tank, kind: PickupKind::Repair, .. } => signal("repair").to(tank),
            Event::PickedUp { tank, kind: PickupKind::Shield, .. } => signal("shield").to(tank),
            Event::PickedUp { tank, .. } => signal("pickup").to(tank),
            Event::DropWarning { position, .. } => at("drop_warning", position),
            Event::Landed { position, .. } => at("drop_land", position),
            Event::Incoming { position, .. } => at("artillery_whistle", position),
            Event::SniperAiming { tank } => near("sniper_aim", tank),
            Event::Charging { tank } => Cue { is_alarm: true, ..near("rammer_charge", tank) },
            Event::Danger { tank, target } => Cue { is_alarm: true, ..near("danger", tank).to(target) },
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
            Event::GadgetReady { tank } => signal("gadget_ready").to(tank),
            Event::Bonus { tank, .. } => signal("bonus").to(tank),
            Event::Graded { .. } => signal("grade"),
            Event::Wave { .. } => signal("wave"),
            Event::Commander { .. } => signal("commander"),
            Event::SupplyDrop { .. } => signal("supply_drop"),
            Event::Perk { tank, perk, from, .. } => match perk {
                Perk::Bank => at("bank", from),
                Perk::Chain | Perk::Coil => at("bolt", from),
                Perk::Cluster => at("bomblets", from),
                Perk::Strike => Cue { pitch: 0.8, ..signal("rocket_fire").to(tank) },
                Perk::Backstab => at("pierce", from),
                Perk::Deflector => Cue { pitch: 1.3, ..signal("shield_block").to(tank) },
                Perk::Reactive => signal("mine_blast").to(tank),
                Perk::Mines => at("mine_lay", from),
                Perk::Rush => Cue { pitch: 1.25, ..at("gadget_dash", from) },
                Perk::Salvage | Perk::Loot => at("pickup", from),
                Perk::SecondWind => signal("second_wind").to(tank),
                _ => return,
            },
            Event::Scrapped { tank } => Cue { pitch: 0.7, ..at("track_break", battle.tanks()[tank].foot()) },
            Event::WaveCleared { .. } => signal("wave_cleared"),
            Event::Upgraded { tank, .. } => signal("upgrade").to(tank),
            Event::Hunters => Cue { pitch: 1.2, ..signal("commander") },
            Event::DoublePoints => signal("last_seconds"),
            // The mission's last objective gives way to the sound of its end.
            Event::Objective { .. } if battle.outcome().is_some() => return,
            Event::Objective { state: ObjectiveState::Open, .. } => signal("objective"),
            Event::Objective { state: ObjectiveState::Done, .. } => signal("objective_done"),
            Event::Objective { state: ObjectiveState::Failed, .. } => signal("objective_failed"),
            Event::Radio { .. } => signal("radio"),
            Event::Respawned { tank, .. } => signal("shield").to(tank),
            Event::Revived { .. } => signal("second_wind"),
            Event::Killed { by: Some(by), .. } => signal("kill").to(by),
            Event::Killed { .. } => return,
            Event::FlagTaken { .. } => signal("objective"),
            Event::FlagDropped { .. } => signal("objective_failed"),
            Event::FlagReturned { .. } => signal("objective_done"),
            Event::FlagCaptured { .. } => signal("wave_cleared"),
            Event::Lead { .. } => signal("grade"),
            Event::Overtime => signal("last_seconds"),
            Event::TakenOver { .. } => signal("radio"),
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
        self.since_beep.resize(battle.players().len(), 0);
        battle.living_players().for_each(|player| self.warn_of_mines(battle, player));
        self.voice_bosses(battle);
        for tank in
            battle.tanks().iter().filter(|tank| tank.patient.is_some() && battle.tick().is_multiple_of(BEAM_TICKS))
        {
            self.waiting.push(at("repair_beam", tank.pose.position));
        }
    }

    /// A boss sounds its horn when it first comes, and at a player in its way. A beaten one bursts again and again.
    fn voice_bosses(&mut self, battle: &Battle) {
        for boss in battle.bosses() {
            let tank = &battle.tanks()[boss.tank];
            let is_hindered = || battle.living_players().any(|player| tank.bears_down_on(player).is_some());
            if self.next_horn == 0 || (battle.tick() >= self.next_horn && is_hindered()) {
                self.next_horn = battle.tick() + HORN_TICKS;
                self.waiting.push(Cue { is_alarm: true, ..at(voice(boss.model.shape).0, tank.pose.position) });
            }
        }
        for tank in bosses::in_throes(battle).filter(|_| battle.tick().is_multiple_of(bosses::THROES_TICKS)) {
            self.waiting.push(at("explosion", tank.pose.position));
        }
    }

    /// The nearest of the enemy's mines ticks, the faster the nearer it is.
    fn warn_of_mines(&mut self, battle: &Battle, player: &Tank) {
        let since_beep = &mut self.since_beep[player.id];
        let mines = battle.mines().iter().filter(|mine| mine.team != player.team && mine.is_armed());
        let distances = mines.map(|mine| ((mine.position - player.foot()).norm(), mine.position));
        *since_beep += 1;
        if let Some((distance, position)) = distances.min_by(|one, other| one.0.total_cmp(&other.0))
            && distance < MINE_WARNING_DISTANCE
            && *since_beep as f32 > 4.0 * distance
        {
            *since_beep = 0;
            self.waiting.push(Cue { pitch: 0.85, ..at("mine_beep", position).to(player.id) });
        }
    }

    /// Plays what has happened since the last call. Behind a menu the battle is quiet and gives no signals.
    pub fn play(&mut self, mixer: &Mixer, battle: &Battle, listeners: &[Listener], behind_menu: bool) {
        let second = battle.ticks_left().div_ceil(TICKS_PER_SECOND);
        if std::mem::replace(&mut self.last_second, second) != second && (1..=TICKING_SECONDS).contains(&second) {
            self.waiting.push(signal("countdown"));
        }
        for cue in self.waiting.drain(..) {
            let is_here = |tank| listeners.iter().any(|listener| listener.tank == tank);
            let instead = cue.for_others.filter(|_| !cue.audience.is_some_and(is_here));
            let cue = instead.map_or(cue, |(name, position)| at(name, position));
            let has_won =
                |listener: &Listener| battle.winner().is_none_or(|team| team == battle.tanks()[listener.tank].team);
            let cue = if cue.name == "victory" && !listeners.iter().any(has_won) { signal("defeat") } else { cue };
            let is_wanted = |heard: &Voicing| heard.volume > QUIETEST && (cue.position.is_some() || !behind_menu);
            if let Some(heard) = hear(listeners, &cue).filter(is_wanted) {
                let volume = heard.volume * if behind_menu { 0.25 } else { 1.0 };
                mixer.play_with(cue.name, Voicing { volume, ..heard });
            }
        }
    }
}

/// Keeps the engine, the tracks, the turret and the nearest fire sounding for this frame.
pub fn hold_loops(mixer: &Mixer, battle: &Battle, listeners: &[Listener]) {
    // Two players share each loop. It is as loud as the louder's would be, and leans to their side.
    let hold = |name, voice: &dyn Fn(&Tank) -> (f32, f32)| {
        let voices = listeners.iter().map(|listener| (voice(&battle.tanks()[listener.tank]), listener.pan));
        let (mut loudest, mut sum, mut lean) = ((0.0, 1.0), f32::EPSILON, 0.0);
        for ((volume, pitch), pan) in voices {
            (sum, lean) = (sum + volume, lean + volume * pan);
            loudest = if volume > loudest.0 { (volume, pitch) } else { loudest };
        }
        mixer.hold(name, Voicing { volume: loudest.0.min(1.0), pitch: loudest.1, pan: lean / sum });
    };
    if battle.outcome().is_none() {
        let effort = |tank: &Tank| (tank.speed.abs() / tank.model.engine.speed + 0.2 * tank.turn_speed.abs()).min(1.5);
        hold("engine_loop", &|tank| {
            (f32::from(!tank.is_wreck()) * (0.5 + 0.5 * effort(tank)), 0.75 + 0.65 * effort(tank))
        });
        hold("tracks_loop", &|tank| (effort(tank), 0.75 + 0.5 * effort(tank)));
        hold("skid_loop", &|tank| (tank.skid.0.abs() / 5.0, 0.8 + 0.05 * tank.skid.0.abs()));
        for boss in battle.bosses() {
            let tank = &battle.tanks()[boss.tank];
            if let Some(engine) = voice(boss.model.shape).1.filter(|_| !tank.is_wreck()) {
                let cue = Cue { pitch: (0.65 + 0.055 * tank.speed.abs()).min(1.6), ..at(engine, tank.pose.position) };
                hear(listeners, &cue).into_iter().for_each(|heard| mixer.hold(engine, heard));
            }
        }
    }
    match battle.arena().look.weather {
        Weather::Rain => hold("rain_loop", &|_| (1.0, 1.0)),
        Weather::Sandstorm => hold("gale_loop", &|_| (1.0, 1.0)),
        Weather::Snow => hold("gale_loop", &|_| (0.35, 0.8)),
        Weather::Clear | Weather::Fog => {}
    }
    hold("turret_loop", &|tank| (wrap(tank.pose.turret - tank.previous.turret).abs() * 40.0, 1.0));
    let burning = battle
        .present()
        .filter(|tank| (tank.is_wreck() || tank.fire_ticks > 0) && battle.outcome() != Some(Outcome::Time));
    let fires = burning.filter_map(|tank| hear(listeners, &at("fire_loop", tank.pose.position)));
    if let Some(nearest) = fires.max_by(|one, other| one.volume.total_cmp(&other.volume)) {
        mixer.hold("fire_loop", Voicing { volume: nearest.volume.powi(3), ..nearest });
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
        let listener = Listener::new(battle.player(), &view, [0, 1]);
        let [left, far_right, ahead] = [Vec3::x() * 15.0, Vec3::x() * -90.0, Vec3::z() * 15.0]
            .map(|offset| listener.hear(&at("hit", player + offset)));
        assert!(left.pan < -0.6 && far_right.pan > 0.6 && ahead.pan.abs() < 1e-4);
        assert!(far_right.volume < left.volume / 2.0);
    }

    #[test]
    fn on_a_split_screen_each_player_hears_their_own_on_their_own_side() {
        let listener = |tank, x, pan| Listener { tank, position: Vec3::x() * x, right: Vec3::x(), pan };
        let both = [listener(0, 0.0, -PANE_PAN), listener(1, 200.0, PANE_PAN)];
        let heard = |cue| hear(&both, &cue).map(|heard| (heard.volume, heard.pan));
        assert_eq!(heard(at("hit", Vec3::x() * 200.0)), Some((1.0, PANE_PAN)));
        assert_eq!(heard(signal("reload").to(0)), Some((1.0, -PANE_PAN)));
        assert_eq!(heard(signal("reload").to(2)), None);
        assert_eq!(heard(signal("wave")), Some((1.0, 0.0)));
    }
}
