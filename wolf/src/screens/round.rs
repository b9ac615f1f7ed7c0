//! A round: from the launcher to the bank.

use std::rc::Rc;

use shared::platform::today;
use wolf_rules::{
    Autopilot, Banked, Board, ContractState, Flight, Loadout, Phase, Pilot, Recorder, Recording, Setup, Summary,
};

use super::comic::Comic;
use super::news::News;
use super::{Daily, Ending, GameOver, Next, Screen};
use crate::app::App;
use crate::controls::{Controls, FAST, RESTART};
use crate::hud::{self, Prompts};
use crate::motion::settle;
use crate::render::point;
use crate::scene::{Ghost, Record, Scene};

const FAST_FORWARD: f32 = 3.0;
/// Seconds that the flag takes to slide into view, and out again.
const FLAG_SLIDE: f32 = 0.5;

/// What kind of round to play.
#[derive(Clone)]
pub enum Plan {
    Ordinary,
    Daily,
    /// Against a recording's ghost, over its ground. `rival` is none where it is the player's own.
    Race {
        recording: Rc<Recording>,
        rival: Option<String>,
    },
    /// The autopilot flies from this seed on, over one biome if one is named.
    Bench {
        seed: u64,
        biome: Option<String>,
        /// Whether all but the frenzies is flown unseen.
        frenzy: bool,
    },
}

/// What a finished flight came to.
pub struct Outcome {
    pub plan: Plan,
    pub summary: Summary,
    pub contracts: Vec<ContractState>,
    /// The challenge that it was flown for.
    pub medals: Option<Daily>,
    pub recording: Recording,
    /// None in practice.
    pub banked: Option<Banked>,
    /// The record that it was flown against, and whether it beat it.
    pub record: Record,
    pub new_record: bool,
}

pub struct Round {
    pub plan: Plan,
    pub scene: Scene,
    recorder: Recorder,
    autopilot: Option<Autopilot>,
    controls: Controls,
    prompts: Prompts,
    comic: Comic,
    daily: Option<Daily>,
    /// The round from before the launcher was charged. A pause goes back to it, since it lets go of the button.
    at_rest: Option<(Flight, Recorder)>,
    pausing: bool,
    practice: bool,
    /// Whether any of it was played below full speed. It then earns coins, but sets no record.
    slowed: bool,
    banked: bool,
    /// From 0 to 1 as the flag slides into view.
    flag: f32,
}

impl Round {
    pub fn enter(app: &mut App, plan: Plan) -> Screen {
        let (content, save) = (&app.content, app.profile.save());
        let own = |seed| save.progress.setup(content, seed);
        let daily = matches!(plan, Plan::Daily).then(|| Daily::today(app));
        let setup = match &plan {
            Plan::Ordinary => own(app.seed.unwrap_or_else(rand::random)),
            Plan::Daily => Setup::daily(content, daily.map_or_else(today, |daily| daily.date)),
            // A race is fair only with the same equipment.
            Plan::Race { recording, .. } => {
                let Setup { seed, loadout, twist, .. } = recording.setup.clone();
                Setup { twist, ..Setup::new(seed, loadout) }
            }
            Plan::Bench { seed, biome, .. } => {
                Setup { biome: biome.clone(), ..Setup::new(*seed, Loadout::plain(&content.launchers[0].id)) }
            }
        };
        let Setup { seed, board, .. } = setup;
        let flight = Flight::new(content.clone(), setup).or_else(|_| Flight::new(content.clone(), own(seed)));
        let mut scene = Scene::new(flight.expect("the shop sells only what the content has"));
        let (metres, best, rival) = if let Plan::Race { recording, rival } = &plan {
            (recording.claim.distance_m, Some(Recording::clone(recording)), rival.clone())
        } else {
            let metres = match board {
                Board::Daily(date) => save.progress.daily.get(&date).copied().unwrap_or_default(),
                Board::AllTime => save.personal_best,
            };
            (metres, app.online.as_ref().and_then(|online| online.best_flight(board)), None)
        };
        scene.record = Record { metres, holder: rival.clone() };
        scene.ghost = best.map(|best| {
            let name = (best.setup.seed == seed).then(|| rival.unwrap_or_else(|| app.words.get("your-best")));
            Ghost { track: best.track, name }
        });
        let autopilot = matches!(plan, Plan::Bench { .. }).then(|| Autopilot::new(Pilot::Expert));
        scene.hit_stop = autopilot.is_none();
        app.mixer.music("play");
        Screen::Round(Box::new(Self {
            practice: app.practice || matches!(plan, Plan::Race { .. }),
            recorder: Recorder::new(&scene.flight, if autopilot.is_some() { Pilot::Expert } else { Pilot::Player }),
            controls: Controls::default(),
            prompts: Prompts::new(save.progress.prompts_seen.clone()),
            comic: if matches!(plan, Plan::Ordinary) { Comic::unread(app) } else { Comic::default() },
            daily,
            at_rest: None,
            pausing: false,
            slowed: false,
            banked: false,
            flag: 0.0,
            autopilot,
            plan,
            scene,
        }))
    }

    pub fn show_world(&mut self, app: &mut App, seconds: f32) {
        // Before any tick: losing the focus lets go of the button, which would fire him.
        let can_pause = self.autopilot.is_none() && !app.locked && self.scene.flight.phase() != Phase::Over;
        self.pausing = seconds > 0.0 && can_pause && app.ui.pause();
        let charging = self.scene.flight.aim().charging && self.scene.loaded();
        if let Some(at_rest) = self.at_rest.take_if(|_| self.pausing && charging) {
            (self.scene.flight, self.recorder) = at_rest;
        }
        self.comic.advance(app, seconds, self.scene.loaded());
        if let (Plan::Bench { frenzy: true, .. }, Some(pilot)) = (&self.plan, &mut self.autopilot) {
            while !self.scene.flight.is_frenzied() && self.scene.flight.phase() != Phase::Over {
                self.scene
                    .run(app.for_scene().0, seconds, 1.0, |flight| self.recorder.step(flight, pilot.input(flight)));
            }
        }
        let Self { scene, recorder, autopilot, controls, prompts, at_rest, .. } = self;
        let (view, cursor, locked) = (scene.view(&app.ui.canvas), point(app.ui.cursor()), app.locked);
        let (media, canvas, devices) = app.for_scene();
        if seconds > 0.0 && !self.pausing {
            let places = [cursor, view.to_screen(scene.wolf())];
            let fast = scene.flight.phase() == Phase::Flying && autopilot.is_none() && devices.held(&FAST);
            controls.choose_device(devices);
            let speed = prompts.update(seconds) * media.settings.speed;
            scene.run(
                media,
                seconds,
                if fast {
                    FAST_FORWARD
                } else if autopilot.is_some() {
                    1.0
                } else {
                    speed
                },
                |flight| {
                    let input = match autopilot {
                        Some(pilot) => pilot.input(flight),
                        None => controls.input(devices, media.settings, flight, view, places),
                    };
                    if input.hold && flight.phase() == Phase::Aiming && !flight.aim().charging {
                        *at_rest = Some((flight.clone(), recorder.clone()));
                    }
                    recorder.step(flight, wolf_rules::Input { hold: input.hold && !locked, ..input });
                    prompts.notice(flight, fast);
                    devices.end_tick();
                },
            );
            scene.play_tune(media.mixer);
            devices.rumble(std::mem::take(&mut scene.knock));
            let is_under_way = scene.flight.phase() != Phase::Over && (charging || !scene.loaded());
            self.slowed |= is_under_way && media.settings.speed < 1.0;
            // All that the day's challenge gives comes of its record.
            self.practice |= self.slowed && self.daily.is_some();
            let wanted = if scene.loaded() && scene.record.metres > 0.0 { seconds } else { -seconds };
            self.flag = (self.flag + wanted / FLAG_SLIDE).clamp(0.0, 1.0);
        }
        scene.draw(media, canvas);
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let tag = match &self.plan {
            Plan::Race { .. } => Some("tag-race"),
            Plan::Ordinary | Plan::Daily if self.slowed || app.settings.speed < 1.0 => Some("tag-slowed"),
            Plan::Daily if !self.practice => Some("tag-daily"),
            _ => self.practice.then_some("tag-practice"),
        };
        hud::draw_record_flag(app, 1.0, settle(self.flag), &self.scene.record);
        self.comic.draw(app);
        if let (Some(daily), Some(twist), true) = (self.daily, &self.scene.flight.setup().twist, self.scene.loaded()) {
            daily.draw_briefing(app, twist);
        }
        self.prompts.draw(app, &self.scene.flight);
        hud::draw(app, &self.scene, tag.map(|id| app.words.get(id)).as_deref());
        if self.scene.flight.wolf().steering && self.autopilot.is_none() {
            hud::draw_steering(app, &self.scene, self.controls.heading);
        }

        hud::touch::draw(app, &self.scene.flight);

        let over = self.scene.flight.phase() == Phase::Over;
        match self.plan {
            Plan::Bench { seed, ref biome, frenzy } if over => {
                Next::Play(Plan::Bench { seed: seed.wrapping_add(1), biome: biome.clone(), frenzy })
            }
            Plan::Bench { .. } => Next::Stay,
            _ if app.locked => Next::Stay,
            _ if over => {
                let ending = self.ending(app);
                let game_over = GameOver::new(self.bank(app));
                Next::Open(match ending {
                    Some(house) => Ending::enter(app, house, Some(game_over)),
                    None => game_over.enter(app),
                })
            }
            _ if self.pausing => Next::Open(Screen::Pause(self.scene.flight.contracts().to_vec())),
            Plan::Ordinary if self.is_reequipped(app) => Next::Play(Plan::Ordinary),
            _ if app.input.pressed(&RESTART) => Next::Reset,
            _ => Next::Stay,
        }
    }

    /// Whether he was given other equipment while he waited in the launcher.
    fn is_reequipped(&self, app: &App) -> bool {
        self.scene.loaded() && self.scene.flight.setup().loadout != app.profile.progress().loadout(&app.content)
    }

    /// The house whose ending this flight has earned.
    pub fn ending(&self, app: &App) -> Option<usize> {
        let counts = !self.banked && matches!(self.plan, Plan::Ordinary);
        Ending::due(app, self.scene.flight.summary().houses_broken).filter(|_| counts)
    }

    /// Ends the flight where it is, and banks it unless that has been done.
    pub fn abandon(&mut self, app: &mut App) {
        self.scene.flight.stop();
        if self.banked || self.scene.flight.flight_ticks() == 0 {
            return;
        }
        let Outcome { summary, banked, new_record, .. } = self.bank(app);
        if let Some(banked) = banked {
            let id = if new_record { "banked-record" } else { "banked" };
            let headline = app.words.with(id, &[("distance", app.words.distance(summary.distance_m).into())]);
            app.notices.notify(headline, app.words.with("coins-earned", &[("coins", banked.coins.into())]));
            News::all(app, &banked).into_iter().for_each(|news| news.notify(app));
        }
    }

    fn bank(&mut self, app: &mut App) -> Outcome {
        self.banked = true;
        let flight = self.scene.flight.clone();
        let (summary, recording) = (flight.summary(), self.recorder.finish(&flight));
        let mut outcome = Outcome {
            plan: self.plan.clone(),
            summary,
            contracts: flight.contracts().to_vec(),
            medals: self.daily,
            recording,
            banked: None,
            record: self.scene.record.clone(),
            new_record: false,
        };
        if self.practice {
            return outcome;
        }
        let (date, seen, slowed) = (today(), self.prompts.seen.clone(), self.slowed);
        let (new_record, banked) = app.profile.change(move |save, installation| {
            save.progress.prompts_seen.extend(seen.iter().cloned());
            let banked = save.progress.bank(installation, &flight, date);
            let all_time = !slowed && flight.setup().board == Board::AllTime && save.beat_record(flight.distance_m());
            (all_time || banked.daily_record, banked)
        });
        if let (mut parts, .., Some(online)) = app.split()
            && !slowed
        {
            online.flight_finished(&mut parts, &outcome.recording);
        }
        (outcome.banked, outcome.new_record) = (Some(banked), new_record);
        outcome
    }
}
