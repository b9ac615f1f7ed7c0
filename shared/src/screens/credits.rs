//! The licence notices of the font and the libraries, a page at a time.

use epaint::vec2;

use super::settings::{leave, page};
use crate::parts::Parts;
use crate::ui::{Font, rows};

/// Sections are parted by a line of `=`, and the first paragraph of each is its heading.
const NOTICES: &str = include_str!("../../../resources/shared/licences.txt");
const OWN_LICENCE: &str = include_str!("../../../LICENSE");
const WIDTH: f32 = 1160.0;
const PAGE_LINES: usize = 22;
const LINE_HEIGHT: f32 = 21.0;
const LINE_CHARS: usize = 121;

struct Line {
    text: String,
    is_heading: bool,
}

pub struct CreditsScreen {
    lines: Vec<Line>,
    page: usize,
    /// Notches that have not turned a page yet.
    wheel: f32,
}

impl CreditsScreen {
    pub fn new(parts: &Parts) -> Self {
        let lines = break_lines(&format!(
            "{}\n\n{OWN_LICENCE}\n===\n{}\n===\n{NOTICES}",
            parts.words.get("credits-makers"),
            parts.words.get("credits-about")
        ));
        Self { lines, page: 0, wheel: 0.0 }
    }

    /// Runs one frame, and says whether the player has left.
    pub fn show(&mut self, parts: &mut Parts) -> bool {
        let (body, [turner, back]) = page(parts, "credits", WIDTH, PAGE_LINES as f32 * LINE_HEIGHT);
        let Parts { ui, words, input, .. } = parts;
        let count = self.lines.len().div_ceil(PAGE_LINES);
        self.wheel += input.wheel();
        self.page = self.page.saturating_add_signed(-self.wheel as isize).min(count - 1);
        self.wheel = self.wheel.fract();
        // Left and right turn the pages, so the button must be reached by up and down.
        ui.join_as_one_list(2);
        let (turner, back) = (turner.with_min_x(body.min.x), back.translate(vec2(body.max.x - back.max.x, 0.0)));
        let number = format!("{} / {count}", self.page + 1);
        self.page = ui.choice(turner, &words.get("credits-page"), &number, self.page, count).unwrap_or(self.page);

        for (line, place) in self.lines[self.page * PAGE_LINES..].iter().zip(rows(body, PAGE_LINES, 0.0)) {
            let font = if line.is_heading { Font::Bold } else { Font::Regular };
            ui.canvas.text(place, &line.text, ui.theme.body(16.0).font(font).left());
        }
        leave(parts, back)
    }
}

/// Keeps the text's own lines, but breaks long ones and leaves one blank line at most.
fn break_lines(text: &str) -> Vec<Line> {
    let (mut lines, mut is_heading) = (Vec::<Line>::new(), true);
    for source in text.lines().map(str::trim) {
        let is_rule = source.len() >= 3 && source.bytes().all(|byte| byte == b'=');
        if is_rule || source.is_empty() {
            let follows_text = lines.last().is_some_and(|line| !line.text.is_empty());
            is_heading = is_rule || (is_heading && !follows_text);
            lines.extend(follows_text.then(|| Line { text: String::new(), is_heading }));
            continue;
        }
        let first = lines.len();
        for word in source.split_whitespace() {
            match lines[first..].last_mut() {
                Some(line) if line.text.len() + word.len() < LINE_CHARS => line.text.extend([" ", word]),
                _ => lines.push(Line { text: word.to_owned(), is_heading }),
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_of_the_notices_is_lost() {
        let is_word = |word: &&str| word.contains(|letter| letter != '=');
        let lines = break_lines(NOTICES);
        let shown = lines.iter().flat_map(|line| line.text.split_whitespace());
        assert!(shown.filter(is_word).eq(NOTICES.split_whitespace().filter(is_word)));
        assert!(lines.iter().any(|line| line.is_heading && line.text.contains("Noto Sans")));
    }
}
