//! Players' names: making one up, and checking one that was typed.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use rand::{RngExt, seq::IndexedRandom};
use unicode_normalization::UnicodeNormalization;

/// The longest name, in characters.
pub const MAX_CHARS: usize = 24;

// All masculine, so that any adjective agrees with any noun.
const ADJECTIVES: [&str; 24] = [
    "Szalony",
    "Krwawy",
    "Potezny",
    "Dziki",
    "Glodny",
    "Kudlaty",
    "Latajacy",
    "Wsciekly",
    "Chytry",
    "Szybki",
    "Dzielny",
    "Leniwy",
    "Pancerny",
    "Kosmiczny",
    "Wesoly",
    "Ponury",
    "Ognisty",
    "Zuchwaly",
    "Skoczny",
    "Grozny",
    "Puszysty",
    "Zaspany",
    "Kiszony",
    "Chrupiacy",
];
const NOUNS: [&str; 24] = [
    "Wilk", "Kibel", "Pierog", "Bigos", "Borsuk", "Bober", "Ogorek", "Ziemniak", "Grzyb", "Czolg", "Baran", "Prosiak",
    "Kapec", "Czajnik", "Smok", "Zubr", "Bocian", "Kotlet", "Piorun", "Pocisk", "Kalosz", "Traktor", "Chomik",
    "Paczek",
];

/// Why a name cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// There is no letter or digit in it.
    #[error("a name needs at least one letter or digit")]
    Empty,
    /// It has more than [`MAX_CHARS`] characters.
    #[error("a name has at most {MAX_CHARS} characters")]
    TooLong,
    /// It has a character that [`allows`] refuses.
    #[error("a name cannot hold the character {}", spell(*.0))]
    Character(char),
    /// It starts or ends with a space, or has two in a row, and so looks like another name.
    #[error("a name has single spaces, and only between words")]
    Spacing,
}

/// Makes up a name: a Polish adjective and noun in ASCII, and a number from 10 to 99.
///
/// ```
/// let name = shared::username::generate(); // such as "PoteznyKibel99"
/// assert!(shared::username::check(&name).is_ok());
/// ```
pub fn generate() -> String {
    let mut random = rand::rng();
    let [adjective, noun] = [ADJECTIVES, NOUNS].map(|words| *words.choose(&mut random).expect("the list has words"));
    format!("{adjective}{noun}{}", random.random_range(10..=99))
}

/// Removes what an editor may add unseen: stray spaces, and accents stored apart from their letters.
///
/// ```
/// assert_eq!(shared::username::tidy(" Wilk  z\u{307}uje "), "Wilk żuje");
/// ```
pub fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Whether a name may hold this character: a letter, an accent or vowel sign, a digit, punctuation or a space.
pub fn allows(character: char) -> bool {
    let punctuation = character.is_ascii_punctuation() || is_in(GeneralCategoryGroup::Punctuation, character);
    (character.is_alphanumeric() || is_mark(character) || punctuation || character == ' ') && is_printable(character)
}

/// Whether a character leaves ink or is a plain space, and so can neither hide nor steer a terminal or a line.
pub fn is_printable(character: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let unseen = is_in(GeneralCategoryGroup::Other.union(GeneralCategoryGroup::Separator), character)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character);
    character == ' ' || !(unseen || character == BLANK_BRAILLE)
}

/// A character as a message shows it: itself, or its number if it cannot be seen.
pub fn spell(character: char) -> String {
    if is_printable(character) { character.to_string() } else { format!("U+{:04X}", u32::from(character)) }
}

/// A name as it is shown: a mark with no letter to sit on gets a dotted circle.
///
/// ```
/// assert_eq!(shared::username::display("\u{93f}"), "◌\u{93f}");
/// ```
pub fn display(name: &str) -> String {
    if name.starts_with(is_mark) { format!("◌{name}") } else { name.to_owned() }
}

fn is_mark(character: char) -> bool {
    is_in(GeneralCategoryGroup::NonspacingMark.union(GeneralCategoryGroup::SpacingMark), character)
}

fn is_in(group: GeneralCategoryGroup, character: char) -> bool {
    group.contains(CodePointMapData::<GeneralCategory>::new().get(character))
}

/// Checks a name that a player chose.
///
/// ```
/// use shared::username::{NameError, check};
///
/// assert_eq!(check("Żółty Wilk"), Ok(()));
/// assert_eq!(check("two\nlines"), Err(NameError::Character('\n')));
/// ```
pub fn check(name: &str) -> Result<(), NameError> {
    if name.chars().nth(MAX_CHARS).is_some() {
        Err(NameError::TooLong)
    } else if let Some(character) = name.chars().find(|&character| !allows(character)) {
        Err(NameError::Character(character))
    } else if !name.chars().any(|character| character.is_alphanumeric() && !is_mark(character)) {
        Err(NameError::Empty)
    } else if name.split(' ').any(str::is_empty) {
        Err(NameError::Spacing)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_made_up_name_is_an_adjective_a_noun_and_two_digits() {
        for _ in 0..2000 {
            let name = generate();
            let (words, number) = name.split_at(name.len() - 2);
            let noun = ADJECTIVES.iter().find_map(|adjective| words.strip_prefix(adjective)).unwrap();
            assert!(NOUNS.contains(&noun), "{name}");
            assert!((10..=99).contains(&number.parse::<u32>().unwrap()), "{name}");
            assert!(name.is_ascii());
            assert_eq!(check(&name), Ok(()));
        }
    }

    #[test]
    fn the_limit_counts_characters_and_not_bytes() {
        assert_eq!(check(&"ż".repeat(24)), Ok(()));
        assert_eq!(check(&"a".repeat(25)), Err(NameError::TooLong));
    }

    #[test]
    fn names_that_hide_or_steer_text_are_refused() {
        for blank in ["", "’", "\u{301}", "\u{93f}", "\u{345} \u{5b4}"] {
            assert_eq!(check(blank), Err(NameError::Empty));
        }
        assert_eq!(check("Wilk "), Err(NameError::Spacing));
        for hidden in ['\u{1b}', '\u{202e}', '\u{200b}', '\u{3164}', '\u{fe0f}', '\u{34f}', '\u{2028}', '\u{2800}'] {
            assert_eq!(check(&format!("Wilk{hidden}")), Err(NameError::Character(hidden)));
            assert_eq!(spell(hidden), format!("U+{:04X}", u32::from(hidden)));
        }
    }

    #[test]
    fn names_are_taken_whole_in_any_script_and_a_refusal_shows_the_character() {
        for name in ["O’Brien", "हिन्दी", "שָׁלוֹם", "小狼", "น้ำ", "Gal·la", "ジャン・ポール"]
        {
            assert_eq!((check(&tidy(name)), display(name).as_str()), (Ok(()), name));
        }
        assert_eq!(check("Wilk🐺").unwrap_err().to_string(), "a name cannot hold the character 🐺");
    }

    #[test]
    fn every_letter_that_the_first_release_took_is_still_allowed() {
        let refused: String =
            ('\0'..=char::MAX).filter(|&letter| letter.is_alphanumeric() && !allows(letter)).collect();
        assert_eq!(refused, "\u{115f}\u{1160}\u{3164}\u{ffa0}");
    }
}
