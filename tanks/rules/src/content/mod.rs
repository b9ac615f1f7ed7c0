//! The rules' data: typed TOML from `resources/tanks/rules/`, or from a modder's folder.

mod arena_plan;
mod look;
mod model;
mod shell;
mod tuning;

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use shared::content::{Checker, Files, Mistakes, Reader, find};

pub use arena_plan::{ArenaPlan, Edge, Placed, PlacedKind};
pub use look::{BuildingStyle, Colour, Colours, Look, TreeStyle};
pub(crate) use model::WIDEST_TANK;
pub use model::{CrewSpec, Model, Shape, Side, Tactic};
pub use shell::{ShellKind, ShellStyle, Warhead};
pub use tuning::{Difficulty, Feat, Medal};

use crate::setup::{Setup, SetupError};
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
        let mut warheads: Vec<_> =
            shells.iter().map(|shell| (format!("shells/{}.toml", shell.id), shell.warhead)).collect();
        warheads.extend(rules.iter().map(|rules| ("match.toml".to_owned(), rules.warhead)));
        let models = reader.folder("models", |model: &mut Model, checker| {
            model.id = checker.own_id();
            model.check(checker, &shells);
        });
        if reader.is_clean() {
            model::check_toughness(&mut reader, &models, &warheads);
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

        match (reader.finish(), rules, pickups, difficulties, medals) {
            (mistakes, Some(rules), Some(pickups), Some(Difficulties { difficulty }), Some(Medals { medal })) => {
                let (arenas, difficulties) = (arcs(arenas), arcs(difficulty));
                let (models, shells) = (arcs(models), arcs(shells));
                mistakes.or(Arc::new(Self { arenas, difficulties, medals: medal, models, shells, pickups, rules }))
            }
            (mistakes, ..) => Err(mistakes),
        }
    }

    /// A hash of the data that a match uses: its own arena and difficulty, and the tanks and shells that can take part.
    /// Looks, colours and medals change no battle, and are left out.
    pub fn data_hash(&self, setup: &Setup) -> u64 {
        let models = self.enemies().chain([self.player_model()]);
        let tanks: Vec<_> = models.map(|model| (&**model, &**self.shell_of(model))).collect();
        let arena = self.arena(&setup.arena).ok().map(Arc::as_ref);
        let difficulty = self.difficulty(&setup.difficulty).ok().map(Arc::as_ref);
        let used = (arena, difficulty, tanks, self.player_shells().map(Arc::as_ref), &self.pickups, &self.rules);
        shared::hash::of(&used)
    }

    /// The models that can be sent against the player.
    pub(crate) fn enemies(&self) -> impl Iterator<Item = &Arc<Model>> {
        self.models.iter().filter(|model| model.crew.as_ref().is_some_and(|crew| crew.share > 0))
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
