//! The SVG libraries recurse, so a drawing is measured before they see it.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};
use xmlparser::{ElementEnd, EntityDefinition, Token, Tokenizer};

/// Elements inside one another. One that is referred to, such as a mask, counts as inside the one that refers to it.
const MOST_DEPTH: usize = 100;
/// With every reference followed.
const MOST_ELEMENTS: usize = 200_000;

/// A byte of the text, and what is wrong there.
type Excess = (usize, String);

fn too_deep(offset: usize) -> Excess {
    (offset, format!("it nests deeper than the limit of {MOST_DEPTH} levels"))
}

/// Call before the text is parsed. Mistakes of syntax are left to the parser.
pub fn check_text(svg: &str) -> Result<(), Excess> {
    let mut depth = 0_usize;
    for token in Tokenizer::from(svg).map_while(Result::ok) {
        match token {
            Token::ElementEnd { end: ElementEnd::Open, span } if depth == MOST_DEPTH => {
                return Err(too_deep(span.start()));
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = depth.saturating_sub(1),
            Token::EntityDeclaration { definition: EntityDefinition::EntityValue(value), span, .. }
                if value.contains('<') =>
            {
                return Err((span.start(), "an entity may hold text, but no elements".into()));
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn check_references(xml: &Document) -> Result<(), Excess> {
    let named: HashMap<_, _> = xml.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let (mut waiting, mut elements) = (vec![(xml.root_element(), 1)], 0);
    while let Some((node, depth)) = waiting.pop() {
        elements += 1;
        if depth > MOST_DEPTH {
            return Err(too_deep(node.range().start));
        }
        if elements + waiting.len() > MOST_ELEMENTS {
            return Err((0, format!("with its copies it has more than the limit of {MOST_ELEMENTS} elements")));
        }
        let referred = node.attributes().flat_map(|attribute| {
            let link = attribute.value().strip_prefix('#').filter(|_| attribute.name() == "href");
            let urls = attribute.value().split("url(").skip(1).filter_map(|rest| rest.split(')').next());
            urls.map(|url| url.trim_matches([' ', '"', '\'', '#'])).chain(link).filter_map(|id| named.get(id).copied())
        });
        waiting.extend(node.children().filter(Node::is_element).chain(referred).map(|inner| (inner, depth + 1)));
    }
    Ok(())
}
