//! The tables of best scores, and the medals.

use std::sync::Arc;

use shared::ui::{Canvas, Font, Rect, Stroke, TextStyle, Ui, columns, rows, vec2};
use shared::words::Words;
use tanks_rules::{Content, Difficulty, Entry, Medal, Mode, Records, Seat, Setup};

use super::{Next, back_button};
use crate::app::App;
use crate::hud::{band, icons, message};
use crate::theme::{AMBER, CREAM, FAINT, INK, THEME, figure, metal};

const MEDAL_COLUMNS: usize = 4;

pub struct Scores {
    /// Names the table that is shown.
    setup: Setup,
    /// The medal that was last looked at.
    medal: usize,
}

impl Scores {
    pub fn new(app: &App) -> Self {
        Self { setup: app.setup.clone(), medal: 0 }
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 14.0), vec2(1160.0, 640.0));
        let inside = app.ui.titled_panel(panel, &app.words.get("scores"));
        let (left, right) = inside.split_left_right_at_fraction(0.44);
        let records = &app.store.get().records;

        let (choices, list) = left.split_top_bottom_at_y(left.min.y + 172.0);
        let places: Vec<_> = rows(band(choices, 0.0, 164.0), 4, 4.0).collect();
        choose_match(&mut app.ui, &app.words, &app.content, &mut self.setup, places.iter().copied());
        let modes = [(Mode::Attack, "score-attack", "no-scores"), (Mode::Endless, "mode-endless", "no-endless-scores")];
        let (_, name, when_empty) = modes[self.setup.mode as usize];
        let (label, name) = (app.words.get("records-mode"), app.words.get(name));
        if let Some(index) = app.ui.choice(places[2], &label, &name, self.setup.mode as usize, modes.len()) {
            self.setup.mode = modes[index].0;
        }
        let (label, people) = (app.words.get("records-players"), self.setup.people());
        if let Some(index) = app.ui.choice(places[3], &label, &people.to_string(), people - 1, Setup::MAX_PLAYERS) {
            self.setup.party = vec![Seat::default(); if index == 0 { 0 } else { index + 1 }];
        }
        let (list, hint) = list.split_top_bottom_at_y(list.max.y - 28.0);
        let entries = records.table_of(&self.setup);
        let difficulty = app.content.difficulty(&self.setup.difficulty).ok().map(Arc::as_ref);
        let chosen = table(&mut app.ui, &app.words, list, entries, difficulty, None, true);
        let focused = app.ui.focus().checked_sub(places.len()).and_then(|row| entries.get(row));
        let hint_text = match focused.filter(|entry| entry.names.iter().any(|name| !name.is_empty())) {
            Some(entry) => entry.names.join(" · "),
            None => app.words.get(if entries.is_empty() { when_empty } else { "choose-to-watch" }),
        };
        app.ui.canvas.text(hint.translate(vec2(0.0, 6.0)), &hint_text, TextStyle::new(16.0, FAINT));

        let (cabinet, footer) = right.with_min_x(right.min.x + 28.0).split_top_bottom_at_y(right.max.y - 58.0);
        self.cabinet(&mut app.ui, &app.words, cabinet, &app.content.medals, records);
        let next = chosen.map_or(Next::Stay, |entry| Next::Watch(app.recordings.path(&entry.date)));
        if back_button(app, footer) { Next::Back } else { next }
    }

    fn cabinet(&mut self, ui: &mut Ui, words: &Words, area: Rect, medals: &[Medal], records: &Records) {
        let (shelves, caption) = area.split_top_bottom_at_y(area.max.y - 76.0);
        let across = MEDAL_COLUMNS.max(medals.len().div_ceil(4));
        let cells = rows(shelves, medals.len().div_ceil(across), 8.0).flat_map(|row| columns(row, across, 8.0));
        for (place, (cell, medal)) in cells.zip(medals).enumerate() {
            let (response, _) = ui.row(cell, "");
            if response.focused {
                self.medal = place;
            }
            let won = records.medals.contains(&medal.id);
            let (picture, name) = cell.shrink(8.0).split_top_bottom_at_fraction(0.76);
            icons::medal(&mut ui.canvas, picture.center(), picture.size().min_elem().min(90.0) * 0.47, place, won);
            let style = TextStyle::new(16.0, if won { CREAM } else { FAINT });
            ui.canvas.text(name, &words.name("medal", &medal.id), style);
        }
        if let Some(medal) = medals.get(self.medal) {
            let text = format!("{}: {}", words.name("medal", &medal.id), describe(words, medal));
            ui.canvas.text(caption.shrink(10.0), &text, TextStyle::new(20.0, CREAM).font(Font::Regular).wrapped());
        }
    }
}

/// Made from the medal's own figures, so that it holds for a modder's medals too.
fn describe(words: &Words, medal: &Medal) -> String {
    let feat = message("feat", medal.feat);
    let mut text = words.with(&feat, &[("count", medal.at_least.or(medal.at_most).unwrap_or(0).into())]);
    if medal.kills > 0 {
        text = words.with("feat-with-kills", &[("feat", text.into()), ("count", medal.kills.into())]);
    }
    if let Some(difficulty) = &medal.difficulty {
        text = words
            .with("feat-on", &[("feat", text.into()), ("difficulty", words.name("difficulty", difficulty).into())]);
    }
    if medal.even_in_defeat { words.with("feat-even-in-defeat", &[("feat", text.into())]) } else { text }
}

/// Two rows that choose the arena and the difficulty.
pub fn choose_match(
    ui: &mut Ui,
    words: &Words,
    content: &Content,
    setup: &mut Setup,
    places: impl Iterator<Item = Rect>,
) {
    let arenas: Vec<_> = content.arenas.iter().map(|arena| &arena.id).collect();
    let choices = [("arena", arenas, &mut setup.arena), ("difficulty", difficulties(content), &mut setup.difficulty)];
    for (place, (kind, ids, chosen)) in places.zip(choices) {
        choose(ui, words, place, [&words.get(kind), kind], &ids, chosen);
    }
}

pub fn difficulties(content: &Content) -> Vec<&String> {
    content.difficulties.iter().map(|difficulty| &difficulty.id).collect()
}

/// A row that steps through the ids of one kind of thing.
pub fn choose(ui: &mut Ui, words: &Words, place: Rect, [label, kind]: [&str; 2], ids: &[&String], chosen: &mut String) {
    let index = ids.iter().position(|id| *id == chosen).unwrap_or(0);
    if let Some(index) = ui.choice(place, label, &words.name(kind, chosen), index, ids.len()) {
        chosen.clone_from(ids[index]);
    }
}

/// The points that each grade needs, lit as far as `points` reach.
pub fn grades(canvas: &mut Canvas, words: &Words, area: Rect, difficulty: &Difficulty, points: u32) {
    for (cell, (grade, needed)) in columns(area, 3, 6.0).zip(difficulty.grades()) {
        let (reached, colour) = (points >= needed, metal(grade));
        THEME.plate(canvas, cell, THEME.well, if reached { Stroke::new(2.0, colour) } else { Stroke::NONE });
        let (badge, label) = cell.shrink2(vec2(10.0, 0.0)).split_left_right_at_fraction(0.3);
        icons::grade(canvas, badge.center(), 12.0, grade, reached);
        canvas.text(
            label,
            &words.number(needed.into()),
            figure(20.0, colour.lerp_to_gamma(FAINT, 0.4 * f32::from(!reached))),
        );
    }
}

/// Gives the row that was pressed, if its rows can be.
pub fn table<'a>(
    ui: &mut Ui,
    words: &Words,
    area: Rect,
    entries: &'a [Entry],
    difficulty: Option<&Difficulty>,
    lit: Option<usize>,
    pressable: bool,
) -> Option<&'a Entry> {
    let mut chosen = None;
    for (rank, row) in rows(area, Records::TABLE_ROWS, 4.0).enumerate() {
        let (entry, is_lit) = (entries.get(rank), lit == Some(rank));
        if pressable && entry.is_some() {
            chosen = chosen.or(entry.filter(|_| ui.row(row, "").0.pressed));
        } else {
            THEME.plate(&mut ui.canvas, row, if is_lit { AMBER } else { THEME.well }, Stroke::NONE);
        }
        let (strong, weak) = if is_lit { (INK, INK) } else { (CREAM, FAINT) };
        let part = |from: f32, to: f32| Rect::from_min_max(row.lerp_inside([from, 0.0]), row.lerp_inside([to, 1.0]));
        let rank_colour = if entry.is_some() { weak } else { THEME.button };
        ui.canvas.text(part(0.02, 0.09), &(rank + 1).to_string(), TextStyle::new(20.0, rank_colour).right());
        let Some(entry) = entry else { continue };
        ui.canvas.text(part(0.19, 0.41), &words.number(entry.points.into()), figure(22.0, strong).right());
        if let Some(grade) =
            difficulty.and_then(|difficulty| difficulty.grade(entry.points)).filter(|_| entry.wave.is_none())
        {
            icons::grade(&mut ui.canvas, part(0.12, 0.19).center(), 10.0, grade, true);
        }
        if let Some(wave) = entry.wave {
            ui.canvas.text(
                part(0.47, 0.7),
                &words.with("wave", &[("number", wave.into())]),
                TextStyle::new(20.0, weak).left(),
            );
        } else {
            icons::tank(&mut ui.canvas, part(0.46, 0.54).center(), 13.0, weak);
            ui.canvas.text(part(0.55, 0.66), &entry.kills.to_string(), TextStyle::new(20.0, weak).left());
        }
        let day = entry.date.split('_').next().unwrap_or_default();
        ui.canvas.text(part(0.68, 0.96), day, TextStyle::new(16.0, weak).right());
    }
    chosen
}
