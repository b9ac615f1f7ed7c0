//! The mistakes in a translation that Fluent's parser does not name.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Attribute, Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement};

use super::{common_files, paths};
use crate::content::{Files, MAX_MISTAKES, Mistake, Mistakes, line_at};
use crate::options::Language;

/// The parser calls itself for each `{` and `(` that is open.
const MAX_BRACKETS: usize = 100;
/// Fluent gives up on a message after this many.
const MAX_REFERENCES: usize = 100;

/// Gives back a file's text, unless it could overflow the parser's stack.
pub fn nesting(files: &Files, path: &str, text: String) -> Result<String, Mistake> {
    let is_name =
        |name: &str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-".contains(&b));
    let mut brackets = 0;
    for (index, line) in text.lines().enumerate() {
        // No bracket stays open past the start of another message. Closing ones could be text, and are not counted.
        if line.split_once('=').is_some_and(|(name, _)| is_name(name.trim_end())) {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MAX_BRACKETS {
            let cause = format!("a message has more than the limit of {MAX_BRACKETS} opening brackets");
            return Err(files.mistake_on_line(path, index + 1, cause));
        }
    }
    Ok(text)
}

/// A message, a term or an attribute of one.
struct Definition<'a> {
    files: &'a Files,
    path: &'a str,
    text: &'a str,
    offset: usize,
    references: Vec<String>,
}

/// Names each message of a game's `lang` folder that refers to a missing one, or to itself.
/// The game would play on, and show the reference in braces.
pub fn check_references(game: &Files) -> Result<(), Mistakes> {
    let (common, mut mistakes) = (common_files(), Mistakes::default());
    for language in Language::ALL {
        let sources = [&common, game].into_iter().flat_map(|files| {
            // `Words::new` names the files that cannot be read.
            let read = move |path| Some((files, path, nesting(files, path, files.text(path).ok()?).ok()?));
            paths(files, language).into_iter().filter_map(read)
        });
        let sources: Vec<_> = sources.collect();
        let definitions = sources.iter().flat_map(|(files, path, text)| definitions(files, path, text)).collect();
        let faults = BTreeMap::iter(&definitions).filter_map(|(name, it)| Some((it, fault(name, &definitions)?)));
        for (Definition { files, path, text, offset, .. }, cause) in faults.take(MAX_MISTAKES) {
            mistakes.0.push(files.mistake_on_line(path, line_at(text, *offset), cause));
        }
    }
    mistakes.or(())
}

fn fault(name: &str, definitions: &BTreeMap<String, Definition>) -> Option<String> {
    let own = &definitions[name].references;
    if let Some(missing) = own.iter().find(|reference| !definitions.contains_key(*reference)) {
        return Some(format!("`{name}` refers to `{missing}`, which this language lacks"));
    }
    let mut waiting: std::collections::VecDeque<_> = own.iter().collect();
    for _ in 0..=MAX_REFERENCES {
        let next = waiting.pop_front()?;
        if next == name {
            return Some(format!("`{name}` refers to itself"));
        }
        waiting.extend(definitions.get(next).into_iter().flat_map(|definition| &definition.references));
    }
    Some(format!("`{name}` leads to more than the limit of {MAX_REFERENCES} other messages"))
}

fn definitions<'a>(files: &'a Files, path: &'a str, text: &'a str) -> Vec<(String, Definition<'a>)> {
    let resource = fluent_syntax::parser::parse_runtime(text).unwrap_or_else(|(resource, _)| resource);
    let mut found = Vec::new();
    for entry in &resource.body {
        let (prefix, id, value, attributes) = match entry {
            Entry::Message(message) => ("", &message.id, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => ("-", &term.id, Some(&term.value), &term.attributes),
            _ => continue,
        };
        let offset = id.name.as_ptr().addr() - text.as_ptr().addr();
        let attributes = attributes.iter().map(|Attribute { id, value }| (Some(id), value));
        for (attribute, pattern) in value.map(|value| (None, value)).into_iter().chain(attributes) {
            let mut references = Vec::new();
            in_pattern(pattern, &mut references);
            found.push((full_name(prefix, id, attribute), Definition { files, path, text, offset, references }));
        }
    }
    found
}

fn full_name(prefix: &str, id: &Identifier<&str>, attribute: Option<&Identifier<&str>>) -> String {
    format!("{prefix}{}{}", id.name, attribute.map(|attribute| format!(".{}", attribute.name)).unwrap_or_default())
}

fn in_pattern(pattern: &Pattern<&str>, references: &mut Vec<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, references);
        }
    }
}

fn in_expression(expression: &Expression<&str>, references: &mut Vec<String>) {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    match inline {
        InlineExpression::MessageReference { id, attribute } => references.push(full_name("", id, attribute.as_ref())),
        InlineExpression::TermReference { id, attribute, .. } => {
            references.push(full_name("-", id, attribute.as_ref()))
        }
        // The games add no functions, so each is missing.
        InlineExpression::FunctionReference { id, .. } => references.push(format!("{}()", id.name)),
        InlineExpression::Placeable { expression } => in_expression(expression, references),
        _ => {}
    }
    if let Expression::Select { variants, .. } = expression {
        variants.iter().for_each(|variant| in_pattern(&variant.value, references));
    }
}
