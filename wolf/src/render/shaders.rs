//! Checks a mod's shaders, so that a mistake in one is named before the window opens.

use shared::content::{Files, Mistake, line_at};
use wgpu::naga::SourceLocation;
use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};

/// The compiler recurses once for each operator or bracket of a statement, and for each `else` of a chain.
const MOST_DEPTH: usize = 200;

/// The renderer compiles the two files as one.
pub fn check(shaders: &Files) -> Result<(), Mistake> {
    let (paint, flag) = (shaders.text("paint.wgsl")?, shaders.text("flag.wgsl")?);
    let source = format!("{paint}{flag}");
    let mistake = |offset: Option<usize>, cause: String| {
        let offset = offset.unwrap_or(0);
        match offset.checked_sub(paint.len()) {
            Some(offset) => shaders.mistake_on_line("flag.wgsl", line_at(&flag, offset), cause),
            None => shaders.mistake_on_line("paint.wgsl", line_at(&paint, offset), cause),
        }
    };
    if let Some(offset) = too_deep(&source) {
        let cause = format!("it has more than the limit of {MOST_DEPTH} operators in one statement, or `else`s in all");
        return Err(mistake(Some(offset), cause));
    }
    let offset = |place: Option<SourceLocation>| place.map(|place| place.offset as usize);
    let module = wgpu::naga::front::wgsl::parse_str(&source)
        .map_err(|error| mistake(offset(error.location(&source)), error.to_string()))?;
    let checked = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module);
    checked.map(drop).map_err(|error| {
        mistake(offset(error.location(&source)), format!("{:#}", anyhow::Error::new(error.into_inner())))
    })
}

/// The offset of the line that passes the limit.
fn too_deep(source: &str) -> Option<usize> {
    let (mut offset, mut operators, mut elses) = (0, 0, 0);
    for line in source.split_inclusive('\n') {
        let code = line.split("//").next().unwrap_or_default();
        elses += code.matches("else").count();
        for (place, statement) in code.split(';').enumerate() {
            let before = if place == 0 { operators } else { 0 };
            operators = before + statement.matches(|mark| "([<>+-*/%&|^!~.".contains(mark)).count();
            if operators.max(elses) > MOST_DEPTH {
                return Some(offset);
            }
        }
        offset += line.len();
    }
    None
}
