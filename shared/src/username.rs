//! Players' names: making one up, and checking one that was typed.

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
    #[error("a name cannot hold the character U+{:04X}", u32::from(*.0))]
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

/// Whether a name may hold this character: a letter, a digit, a space or ASCII punctuation.
pub fn allows(character: char) -> bool {
    // Unicode counts these blanks as letters.
    const HANGUL_FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];
    (character.is_alphanumeric() && !HANGUL_FILLERS.contains(&character))
        || character.is_ascii_punctuation()
        || character == ' '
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
    } else if !name.chars().any(char::is_alphanumeric) {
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
        assert_eq!(check(""), Err(NameError::Empty));
        assert_eq!(check("Wilk "), Err(NameError::Spacing));
        for hidden in ['\u{1b}', '\u{202e}', '\u{200b}', '\u{3164}'] {
            assert_eq!(check(&format!("Wilk{hidden}")), Err(NameError::Character(hidden)));
        }
    }
}
