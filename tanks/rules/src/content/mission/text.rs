//! A mission's own words.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::content::Checker;

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a text, or a table of texts by language such as { en = \"...\", pl = \"...\" }")]
pub enum Text {
    Plain(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Text {
    /// In English where it has no translation.
    pub fn get(&self, language: &str) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::ByLanguage(texts) => texts.get(language).or(texts.get("en")).map_or("", String::as_str),
        }
    }

    pub(super) fn check(&self, checker: &mut Checker, key: &str, longest: usize) {
        checker.require(!self.get("en").trim().is_empty(), key, "it needs a text in English, as `en`");
        for language in ["en", "pl", "ro"].into_iter().take(if matches!(self, Self::Plain(_)) { 1 } else { 3 }) {
            let length = self.get(language).chars().count();
            let cause = format_args!("the `{language}` text has {length} characters, and there is room for {longest}");
            checker.require(length <= longest, key, cause);
        }
    }
}
