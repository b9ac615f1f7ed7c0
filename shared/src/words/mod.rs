//! Translations, from Fluent files in `lang/<code>/`.

mod check;

use std::collections::BTreeSet;

pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};
use jiff::civil::Date;

use crate::content::{Files, Mistakes, line_at};
use crate::options::Language;
pub use check::check_references;

static COMMON: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/shared/lang");

/// A language's files, in the order in which they are read: a modder's message wins whatever its file is called.
fn paths(files: &Files, language: Language) -> Vec<&str> {
    let mut paths: Vec<_> = files.list(language.code(), "ftl").map(|(_, path)| path).collect();
    paths.sort_by_key(|path| files.overrides().any(|own| own == *path));
    paths
}

fn common_files() -> Files {
    Files::built_in("shared/lang", &COMMON)
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    ids: BTreeSet<String>,
    characters: BTreeSet<char>,
}

impl Catalogue {
    fn load(language: Language, folders: [&Files; 2], mistakes: &mut Mistakes) -> Self {
        let mut bundle = FluentBundle::new(vec![language.code().parse().expect("a language code")]);
        // The marks that isolate right-to-left text have no glyph in the font.
        bundle.set_use_isolating(false);
        let mut catalogue = Self { bundle, ids: BTreeSet::new(), characters: BTreeSet::new() };
        for files in folders {
            for path in paths(files, language) {
                if let Some(text) = mistakes.keep(files.text(path).and_then(|text| check::nesting(files, path, text))) {
                    catalogue.add(text, |line, cause| mistakes.0.push(files.mistake_on_line(path, line, cause)));
                }
            }
        }
        catalogue
    }

    fn add(&mut self, text: String, mut mistake: impl FnMut(usize, String)) {
        let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                mistake(line_at(resource.source(), error.pos.start), error.kind.to_string());
            }
            resource
        });
        self.characters.extend(resource.source().chars().filter(|character| !character.is_control()));
        self.ids.extend(resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        }));
        self.bundle.add_resource_overriding(resource);
    }

    /// The text, and whether every part of it resolved.
    fn format(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<(String, bool)> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        Some((text, errors.is_empty()))
    }
}

/// A game's messages, and those of the common screens, in every language.
pub struct Words {
    /// The language spoken now.
    pub language: Language,
    catalogues: [Catalogue; 3],
    unresolved: std::cell::RefCell<BTreeSet<String>>,
}

impl Words {
    /// Loads a game's `lang` folder, and starts in the system's language.
    pub fn new(game: &Files) -> Result<Self, Mistakes> {
        let common = common_files();
        let mut mistakes = Mistakes::default();
        let catalogues = Language::ALL.map(|language| Catalogue::load(language, [&common, game], &mut mistakes));
        let language = preferred(sys_locale::get_locales());
        mistakes.or(Self { language, catalogues, unresolved: Default::default() })
    }

    /// A message.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with arguments, such as `&[("count", 3.into())]`. Pass a number where it chooses a plural.
    pub fn with(&self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        let (text, whole) = self.format(id, arguments).unwrap_or_else(|| (id.to_owned(), false));
        if !whole {
            self.unresolved.borrow_mut().insert(id.to_owned());
        }
        text
    }

    /// A message that a modder need not have written.
    pub fn find(&self, id: &str) -> Option<String> {
        self.format(id, &[]).map(|(text, _)| text)
    }

    /// The message `<kind>-<name>`, or else the name made readable: `lava_lake` gives `Lava lake`.
    pub fn name(&self, kind: &str, name: &str) -> String {
        self.find(&format!("{kind}-{name}")).unwrap_or_else(|| {
            let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        })
    }

    /// A distance, as `289.3 m` or `289,3 m`.
    pub fn distance(&self, metres: f64) -> String {
        self.with_decimal_mark(crate::format::distance(metres))
    }

    /// A number to so many decimals, with the language's decimal mark.
    pub fn decimal(&self, value: f64, decimals: usize) -> String {
        self.with_decimal_mark(format!("{value:.decimals$}"))
    }

    /// A whole number, with its thousands set apart.
    pub fn number(&self, value: u64) -> String {
        let mut digits = value.to_string();
        let (separator, fewest_digits) = match self.language {
            Language::En => (',', 4),
            Language::Pl => ('\u{a0}', 5),
            Language::Ro => ('.', 4),
        };
        if digits.len() >= fewest_digits {
            (1..digits.len() - 2).rev().step_by(3).for_each(|place| digits.insert(place, separator));
        }
        digits
    }

    /// A date, with its month spelt out.
    pub fn date(&self, date: Date) -> String {
        self.with("date", &[("day", date.day().into()), ("month", date.month().into()), ("year", date.year().into())])
    }

    /// Each message that a language lacks, that was asked for in vain, or that lacked an argument.
    pub fn gaps(&self) -> Vec<String> {
        let every_id: BTreeSet<_> = self.catalogues.iter().flat_map(|catalogue| &catalogue.ids).collect();
        let untranslated = Language::ALL.into_iter().zip(&self.catalogues).flat_map(|(language, catalogue)| {
            let lacking = every_id.iter().filter(|&&id| !catalogue.ids.contains(id));
            lacking.map(move |id| format!("{id} is not translated into {}", language.code()))
        });
        untranslated.chain(self.unresolved.borrow().iter().map(|id| format!("{id} did not resolve"))).collect()
    }

    /// Every character that the messages of any language hold.
    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.catalogues.iter().flat_map(|catalogue| catalogue.characters.iter().copied())
    }

    fn format(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<(String, bool)> {
        [self.language, Language::En]
            .iter()
            .find_map(|&language| self.catalogues[language as usize].format(id, arguments))
    }

    fn with_decimal_mark(&self, number: String) -> String {
        if self.language == Language::En { number } else { number.replace('.', ",") }
    }
}

/// The first that the games speak of some locales, such as `pl-PL`; or else English.
pub fn preferred(mut locales: impl Iterator<Item = String>) -> Language {
    let spoken =
        |locale: String| Language::ALL.into_iter().find(|known| locale.split('-').next() == Some(known.code()));
    locales.find_map(spoken).unwrap_or(Language::En)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_that_we_speak_is_chosen() {
        let from = |locales: &[&str]| preferred(locales.iter().map(|locale| locale.to_string()));
        assert_eq!(from(&["de-DE", "pl-PL", "en-US"]), Language::Pl);
        assert_eq!(from(&["ro"]), Language::Ro);
        assert_eq!(from(&["rof-TZ"]), Language::En);
    }

    #[test]
    fn numbers_follow_the_language() {
        let mut words = Words::new(&Files::empty("game/lang")).unwrap();
        let expected = [("289.3 m", "1,234,567"), ("289,3 m", "1\u{a0}234\u{a0}567"), ("289,3 m", "1.234.567")];
        for (language, (distance, number)) in Language::ALL.into_iter().zip(expected) {
            words.language = language;
            assert_eq!((words.distance(289.25).as_str(), words.number(1_234_567).as_str()), (distance, number));
            assert_eq!(words.number(9999), ["9,999", "9999", "9.999"][language as usize]);
        }
    }

    #[test]
    fn a_message_asked_for_in_vain_is_a_gap() {
        let words = Words::new(&Files::empty("game/lang")).unwrap();
        assert_eq!(words.name("biome", "lava_lake"), "Lava lake");
        assert_eq!(words.gaps(), [""; 0]);
        words.get("no-such-message");
        assert_eq!(words.gaps(), ["no-such-message did not resolve"]);
    }
}
