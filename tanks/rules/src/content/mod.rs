//! The rules' data: typed TOML from `resources/tanks/rules/`, or from a modder's folder.

mod arena_plan;
mod attack;
mod look;
mod model;
mod shell;
mod tuning;

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use shared::content::{Checker, Files, Mistakes, Reader, find};

pub use arena_plan::{ArenaPlan, Edge, Placed, PlacedKind};
pub use look::{BuildingStyle, Colour, Colours, Light, Look, TreeStyle, Weather};
pub(crate) use model::WIDEST_TANK;
pub use model::{CrewSpec, Model, Shape, Side, Tactic};
pub use shell::{ShellKind, ShellStyle, Warhead};
pub use tuning::{Difficulty, Feat, Grade, Medal};

use crate::setup::{Setup, SetupError};
use attack::{AttackRules, Gadgets, Waves};
use tuning::{Difficulties, MatchRules, Medals, Pickups};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/tanks/rules");

/// Of arenas, of models, of shells, of difficulties and of medals.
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
    pub models: Vec<Arc<Model>>,
    pub shells: Vec<Arc<ShellKind>>,
    pub(crate) pickups: Pickups,
    pub(crate) rules: MatchRules,
    pub(crate) attack: AttackRules,
    pub(crate) gadgets: Gadgets,
}

impl Content {
    /// The built-in content, with the files under `<folder>/tanks/rules/` laid over it.
    pub fn load(folder: Option<&Path>) -> Result<Arc<Self>, Mistakes> {
        let files = Files::built_in("tanks/rules", &BUILT_IN).overridden_by(folder)?;
        let mut reader = Reader::new(&files, MOST_OF_A_KIND);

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
        let pickups = reader.file("pickups.toml", |pickups: &mut Pickups, checker| pickups.check(checker));
        let difficulties = reader.file("difficulties.toml", |list: &mut Difficulties, checker| list.check(checker));
        let medals = reader.file("medals.toml", |list: &mut Medals, checker: &mut Checker| {
            list.check(checker, difficulties.as_ref());
        });

        let attack = reader.file("attack.toml", |attack: &mut AttackRules, checker| attack.check(checker));
        let gadgets = reader.file("gadgets.toml", |gadgets: &mut Gadgets, checker| gadgets.check(checker));

        let content = || {
            Some(Arc::new(Self {
                arenas: arcs(arenas),
                difficulties: arcs(difficulties?.difficulty),
                medals: medals?.medal,
                models: arcs(models),
                shells: arcs(shells),
                pickups: pickups?,
                rules: rules?,
                attack: attack?,
                gadgets: gadgets?,
            }))
        };
        let mistakes = reader.finish();
        content().filter(|_| mistakes.0.is_empty()).ok_or(mistakes)
    }

    /// A hash of the data that a match uses: its own arena and difficulty, and the tanks and shells that can take part.
    /// Looks, colours, grades and medals change no battle, and are left out.
    pub fn data_hash(&self, setup: &Setup) -> u64 {
        let arena = self.arena(&setup.arena).ok().map(Arc::as_ref);
        let mut models = arena.map_or_else(Vec::new, |plan| self.enemies(plan, usize::MAX));
        let named = [&self.attack.commander].into_iter().chain(arena.and_then(|plan| plan.supply_guard.as_ref()));
        models.extend(named.filter_map(|id| self.model(id)).chain([self.player_model()]));
        let tanks: Vec<_> = models.iter().map(|&model| (&**model, &**self.shell_of(model))).collect();
        let difficulty = self.difficulty(&setup.difficulty).ok().map(Arc::as_ref);
        let tuning = (&self.pickups, &self.rules, &self.attack, &self.gadgets);
        shared::hash::of(&(arena, difficulty, tanks, self.player_shells().map(Arc::as_ref), tuning))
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

    pub fn model(&self, id: &str) -> Option<&Arc<Model>> {
        self.models.iter().find(|model| model.id == id)
    }

    pub fn player_model(&self) -> &Arc<Model> {
        self.model(PLAYER).expect("a built-in file can be replaced, but not removed")
    }

    /// The shells on keys 1 to 3.
    pub fn player_shells(&self) -> [&Arc<ShellKind>; 3] {
        PLAYER_SHELLS.map(|id| self.shell(id))
    }

    /// The shell that a tank of this model starts with.
    pub(crate) fn shell_of(&self, model: &Model) -> &Arc<ShellKind> {
        self.shell(model.crew.as_ref().map_or(PLAYER_SHELLS[0], |crew| &crew.shell))
    }

    fn shell(&self, id: &str) -> &Arc<ShellKind> {
        self.shells.iter().find(|shell| shell.id == id).expect("loading checked every shell's name")
    }

    pub fn arena(&self, id: &str) -> Result<&Arc<ArenaPlan>, SetupError> {
        Ok(&self.arenas[find("arena", &self.arenas, id, |plan| &plan.id)?])
    }

    pub fn difficulty(&self, id: &str) -> Result<&Arc<Difficulty>, SetupError> {
        Ok(&self.difficulties[find("difficulty", &self.difficulties, id, |difficulty| &difficulty.id)?])
    }
}

fn arcs<T>(items: Vec<T>) -> Vec<Arc<T>> {
    items.into_iter().map(Arc::new).collect()
}
