//! The rules' data: typed TOML from `resources/tanks/rules/`, or from a modder's folder.

mod arena_plan;
mod attack;
mod boss;
mod endless;
mod garage;
mod look;
mod mission;
mod model;
mod party;
mod perk;
mod placed;
mod shell;
mod tuning;
mod upgrade;

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use shared::content::{Checker, Files, Mistakes, Reader, find};

pub use arena_plan::{ArenaPlan, Edge};
pub use boss::{PartSpec, Phase};
pub use garage::{GarageSpec, Livery, Unlock};
pub use look::{BuildingStyle, Colour, Colours, Light, Look, TreeStyle, Weather};
pub use mission::{
    Circle, Clearing, Drawing, Goal, Group, Member, Mission, ObjectiveSpec, Order, PickupKind, Point, Star, Text, When,
};
pub(crate) use model::WIDEST_TANK;
pub use model::{CrewSpec, Model, Shape, Side, Tactic};
pub(crate) use party::{Limits, PartyRules};
pub use perk::{Perk, Perks};
pub use placed::{Placed, PlacedKind};
pub use shell::{ShellKind, ShellStyle, Warhead};
pub use tuning::{Difficulty, Feat, Grade, Medal};
pub use upgrade::{Family, Mark, Upgrade};

use crate::setup::{Mode, Setup, SetupError};
use attack::{AttackRules, Gadgets, Waves};
pub(crate) use endless::EndlessRules;
use garage::Garage;
use party::VersusRules;
use tuning::{Difficulties, MatchRules, Medals, Pickups};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/tanks/rules");

/// Of arenas, of missions, of models, of shells, of difficulties and of medals.
const MOST_OF_A_KIND: usize = 100;
const PLAYER: &str = "player";
/// The shells on keys 1 to 3.
const PLAYER_SHELLS: [&str; 3] = ["standard", "sabot", "explosive"];

#[derive(Debug)]
pub struct Content {
    /// The default arena first, then the rest by name.
    pub arenas: Vec<Arc<ArenaPlan>>,
    pub difficulties: Vec<Arc<Difficulty>>,
    pub medals: Vec<Medal>,
    /// In the campaign's order.
    pub missions: Vec<Arc<Mission>>,
    pub models: Vec<Arc<Model>>,
    pub shells: Vec<Arc<ShellKind>>,
    pub upgrades: Vec<Upgrade>,
    pub(crate) endless: EndlessRules,
    pub(crate) pickups: Pickups,
    pub(crate) rules: MatchRules,
    pub(crate) attack: AttackRules,
    pub(crate) gadgets: Gadgets,
    pub(crate) party: PartyRules,
    pub(crate) versus: VersusRules,
    garage: Garage,
}

impl Content {
    pub(crate) fn files(folder: Option<&Path>) -> Result<Files, Mistakes> {
        Files::built_in("tanks/rules", &BUILT_IN).overridden_by(folder)
    }

    pub(crate) fn read(files: &Files) -> Result<Arc<Self>, Mistakes> {
        let mut reader = Reader::new(files, MOST_OF_A_KIND);

        let shells = reader.folder("shells", |shell: &mut ShellKind, checker| {
            shell.id = checker.own_id();
            shell.check(checker);
        });
        let rules = reader.file("match.toml", |rules: &mut MatchRules, checker| rules.check(checker));
        let models = reader.folder("models", |model: &mut Model, checker| {
            model.id = checker.own_id();
            model.check(checker, &shells);
        });
        if reader.is_clean() {
            model::check_together(&mut reader, &models);
        }
        let mut arenas = reader.folder("arenas", |plan: &mut ArenaPlan, checker| {
            plan.id = checker.own_id();
            plan.check(checker);
        });
        arenas.sort_by_key(|plan| plan.id != Setup::default().arena);
        let missions = reader.folder("missions", |mission: &mut Mission, checker| {
            mission.id = checker.own_id();
            mission.check(checker, &models);
        });
        let pickups = reader.file("pickups.toml", |pickups: &mut Pickups, checker| pickups.check(checker));
        let difficulties = reader.file("difficulties.toml", |list: &mut Difficulties, checker| list.check(checker));
        let medals = reader.file("medals.toml", |list: &mut Medals, checker: &mut Checker| {
            list.check(checker, difficulties.as_ref());
        });

        let attack = reader.file("attack.toml", |attack: &mut AttackRules, checker| attack.check(checker));
        let gadgets = reader.file("gadgets.toml", |gadgets: &mut Gadgets, checker| gadgets.check(checker));
        let garage = reader.file("garage.toml", |garage: &mut Garage, checker| garage.check(checker));
        let endless = reader.file("endless.toml", |endless: &mut EndlessRules, checker| endless.check(checker));
        let party = reader.file("party.toml", |party: &mut PartyRules, checker| party.check(checker));
        let versus = reader.file("versus.toml", |versus: &mut VersusRules, checker| versus.check(checker, &models));
        let upgrades = reader.folder("upgrades", |upgrade: &mut Upgrade, checker| {
            upgrade.id = checker.own_id();
            upgrade.check(checker);
        });

        let content = || {
            let drawn = missions.into_iter().map(|mut mission: Mission| {
                mission.draw_into(arenas.iter().find(|plan| plan.id == mission.arena)?);
                Some(Arc::new(mission))
            });
            Some(Arc::new(Self {
                missions: drawn.collect::<Option<_>>()?,
                arenas: arcs(arenas),
                difficulties: arcs(difficulties?.difficulty),
                medals: medals?.medal,
                models: arcs(models),
                shells: arcs(shells),
                pickups: pickups?,
                rules: rules?,
                attack: attack?,
                gadgets: gadgets?,
                garage: garage?,
                endless: endless?,
                party: party?,
                versus: versus?,
                upgrades,
            }))
        };
        let mistakes = reader.finish();
        mistakes.0.is_empty().then(content).flatten().ok_or(mistakes)
    }

    /// A hash of the data that a match uses: its own arena or mission and difficulty, and the tanks and shells that can take part.
    /// Looks, colours, grades and medals change no battle, and are left out.
    pub fn data_hash(&self, setup: &Setup) -> u64 {
        let mission = setup.mission.as_ref().and_then(|id| self.mission(id).ok()).map(Arc::as_ref);
        let arena = mission.map(Mission::plan).or(self.arena(&setup.arena).ok()).map(Arc::as_ref);
        let seats = setup.seats();
        let (mut models, mut named) = (Vec::new(), Vec::from_iter(seats.iter().map(|seat| &seat.tank)));
        if let Some(mission) = mission {
            named.extend(mission.groups.iter().flat_map(|group| &group.tanks).map(|member| &member.model));
        } else if setup.is_versus() {
            named.extend(&self.versus.tanks);
        } else if let Some(plan) = arena {
            models = self.enemies(plan, usize::MAX);
            named.extend([&self.attack.commander].into_iter().chain(&plan.supply_guard));
        }
        models.extend(named.into_iter().filter_map(|id| self.model(id)));
        let retinues: Vec<_> =
            models.iter().flat_map(|&model| model.retinue()).filter_map(|id| self.model(id)).collect();
        models.extend(retinues);
        let tanks: Vec<_> = models.iter().map(|&model| (&**model, &**self.shell_of(model))).collect();
        let difficulty = self.difficulty(&setup.difficulty).ok().map(Arc::as_ref);
        let tuning = (&self.pickups, &self.rules, &self.attack, &self.gadgets);
        let endless = (setup.mode == Mode::Endless).then_some((&self.endless, &self.upgrades));
        let shells = PLAYER_SHELLS.map(|id| &**self.shell(id));
        let shared = ((setup.people() > 1).then_some(&self.party), setup.is_versus().then_some(&self.versus));
        shared::hash::of(&(arena, mission, difficulty, tanks, shells, tuning, endless, shared))
    }

    /// The models that can be sent into an arena once so many waves have begun. There is always one.
    pub(crate) fn enemies(&self, plan: &ArenaPlan, waves: usize) -> Vec<&Arc<Model>> {
        let listed: &Waves = if plan.waves.is_empty() { &self.attack.waves } else { &plan.waves };
        let named = |model: &Model| listed.iter().take(waves).flatten().any(|id| *id == model.id);
        let all =
            self.models.iter().filter_map(|model| Some((model, model.crew.as_ref().filter(|crew| crew.share > 0)?)));
        let (come, rest): (Vec<_>, Vec<_>) = all.partition(|(model, crew)| !crew.by_wave || named(model));
        (if come.is_empty() { rest } else { come }).into_iter().map(|(model, _)| model).collect()
    }

    /// The models that a wave, counted from 1, brings in.
    pub(crate) fn newcomers(&self, plan: &ArenaPlan, wave: usize) -> Vec<&Arc<Model>> {
        let [before, mut now] = [wave.saturating_sub(1), wave].map(|waves| self.enemies(plan, waves));
        now.retain(|model| wave == 1 || !before.iter().any(|known| known.id == model.id));
        now
    }

    /// Whether a model is a boss, or comes only with one.
    pub fn is_of_a_boss(&self, model: &Model) -> bool {
        model.is_boss() || self.models.iter().flat_map(|boss| boss.retinue()).any(|id| *id == model.id)
    }

    pub fn model(&self, id: &str) -> Option<&Arc<Model>> {
        self.models.iter().find(|model| model.id == id)
    }

    pub fn player_model(&self) -> &Arc<Model> {
        self.model(PLAYER).expect("a built-in file can be replaced, but not removed")
    }

    /// The shells on keys 1 to 3.
    pub fn player_shells(&self, model: &Model) -> [&Arc<ShellKind>; 3] {
        [self.shell_of(model), self.shell(PLAYER_SHELLS[1]), self.shell(PLAYER_SHELLS[2])]
    }

    /// The shell that a tank of this model starts with.
    pub(crate) fn shell_of(&self, model: &Model) -> &Arc<ShellKind> {
        let own = model.garage.as_ref().map_or(PLAYER_SHELLS[0], |garage| &garage.shell);
        self.shell(model.crew.as_ref().map_or(own, |crew| &crew.shell))
    }

    fn shell(&self, id: &str) -> &Arc<ShellKind> {
        self.shells.iter().find(|shell| shell.id == id).expect("loading checked every shell's name")
    }

    pub fn arena(&self, id: &str) -> Result<&Arc<ArenaPlan>, SetupError> {
        Ok(&self.arenas[find("arena", &self.arenas, id, |plan| &plan.id)?])
    }

    /// One that a player can drive.
    pub fn tank(&self, id: &str) -> Result<&Arc<Model>, SetupError> {
        let tanks = self.player_models();
        Ok(tanks[find("tank", &tanks, id, |model| &model.id)?])
    }

    pub fn mission(&self, id: &str) -> Result<&Arc<Mission>, SetupError> {
        Ok(&self.missions[find("mission", &self.missions, id, |mission| &mission.id)?])
    }

    /// The default set-up, made one for a mission.
    pub fn mission_setup(&self, mission: &Mission) -> Setup {
        let (arena, seconds) = (mission.arena.clone(), mission.seconds);
        Setup { arena, seconds, mission: Some(mission.id.clone()), ..Setup::default() }
    }

    pub fn difficulty(&self, id: &str) -> Result<&Arc<Difficulty>, SetupError> {
        Ok(&self.difficulties[find("difficulty", &self.difficulties, id, |difficulty| &difficulty.id)?])
    }
}

fn arcs<T>(items: Vec<T>) -> Vec<Arc<T>> {
    items.into_iter().map(Arc::new).collect()
}
