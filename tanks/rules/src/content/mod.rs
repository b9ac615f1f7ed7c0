//! The rules' data: typed TOML from `resources/tanks/rules/`, or from a modder's folder.

mod arena_plan;
mod look;
mod model;
mod reader;
mod shell;
mod tuning;

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use shared::content::{Checker, Files, MAX_ID_LENGTH, Mistakes};
use shared::recording::RulesId;

pub use arena_plan::{ArenaPlan, Edge};
pub use look::{BuildingStyle, Colour, Colours, Look, TreeStyle};
pub use model::{Crew, Model, Shape, Side, Tactic};
pub use shell::{ShellKind, ShellStyle, Warhead};
pub use tuning::{Difficulty, Feat, Medal};

use crate::{RULES_VERSION, Setup, SetupError};
use reader::{Reader, check_ids};
use tuning::{Difficulties, MatchRules, Medals, Pickups};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/tanks/rules");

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
        let mut reader = Reader::new(&files);

        let shells = reader.folder("shells", |shell: &mut ShellKind, id, checker| {
            shell.id = id;
            shell.check(checker);
        });
        let rules = reader.file("match.toml", |rules: &mut MatchRules, checker| rules.check(checker));
        let mut warheads: Vec<_> =
            shells.iter().map(|shell| (format!("shells/{}.toml", shell.id), shell.warhead)).collect();
        warheads.extend(rules.iter().map(|rules| ("match.toml".to_owned(), rules.warhead)));
        let models = reader.folder("models", |model: &mut Model, id, checker| {
            model.id = id;
            model.check(checker, &shells);
        });
        if reader.is_clean() {
            model::check_toughness(&mut reader, &models, &warheads);
        }
        let mut arenas = reader.folder("arenas", |plan: &mut ArenaPlan, id, checker| {
            plan.id = id;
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
                let difficulties = difficulty.into_iter().map(Arc::new).collect();
                mistakes.or(Arc::new(Self { arenas, difficulties, medals: medal, models, shells, pickups, rules }))
            }
            (mistakes, ..) => Err(mistakes),
        }
    }

    /// Which rules these are. Looks, colours and medals change no battle, and are left out.
    pub fn rules_id(&self) -> RulesId {
        fn plain<T>(items: &[Arc<T>]) -> Vec<&T> {
            items.iter().map(Arc::as_ref).collect()
        }
        let lists = (plain(&self.arenas), plain(&self.difficulties), plain(&self.models), plain(&self.shells));
        RulesId { version: RULES_VERSION, data_hash: shared::hash::of(&(lists, &self.pickups, &self.rules)) }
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
        find("arena", &self.arenas, id, |plan| &plan.id)
    }

    pub fn difficulty(&self, id: &str) -> Result<&Arc<Difficulty>, SetupError> {
        find("difficulty", &self.difficulties, id, |difficulty| &difficulty.id)
    }
}

fn find<'a, T>(what: &'static str, items: &'a [T], id: &str, id_of: fn(&T) -> &str) -> Result<&'a T, SetupError> {
    items.iter().find(|item| id_of(item) == id).ok_or_else(|| SetupError::Unknown {
        what,
        name: id.chars().take(MAX_ID_LENGTH).collect(),
        known: items.iter().map(id_of).collect::<Vec<_>>().join(", "),
    })
}
