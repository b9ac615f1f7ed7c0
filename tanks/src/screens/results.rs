//! The end menu: the score, how it was won, the medals, and the table that it entered.

use std::path::PathBuf;

use shared::mixer::Voicing;
use shared::ui::{Align2, Color32, Emphasis, Font, Rect, Stroke, TextStyle, columns, rows, vec2};
use shared::words::Words;
use tanks_rules::{Battle, Cause, Death, Difficulty, Entry, Outcome, Placing, Score, Setup, TankId};

use super::{Next, headline, scores, watch_button};
use crate::app::App;
use crate::controls::RESTART;
use crate::hud::{self, band, icons, message};
use crate::theme::{AMBER, CREAM, FAINT, RED, THEME, figure};

const COUNT_SECONDS: f32 = 0.8;
const COUNT_STEPS: f32 = 14.0;
const MOST_MEDALS: usize = 6;
const TIPS: [&str; 5] = ["tip-rear", "tip-chain", "tip-glance", "tip-repair", "tip-camping"];

pub struct Results {
    title: String,
    /// Those of an endless match, each with its level.
    upgrades: Option<Vec<(usize, u32)>>,
    setup: Setup,
    score: Score,
    difficulty: Difficulty,
    /// What destroyed the player's tank, and advice against it. None for a match that was lasted.
    defeat: Option<[String; 2]>,
    /// The points that there were to beat.
    best: Option<u32>,
    placing: Placing,
    /// Places in the content's list, those won for the first time first.
    medals: Vec<usize>,
    recording: Option<PathBuf>,
    /// How much of the score has been counted up, from 0 to 1.
    counted: f32,
}

impl Results {
    pub fn new(battle: &Battle, player: TankId, placing: Placing, best: Option<&Entry>, app: &App) -> Self {
        let all = &app.content.medals;
        let mut medals: Vec<_> = (0..all.len())
            .rev()
            .filter(|&place| !app.practice && !battle.setup().is_shared() && all[place].is_won_by(battle))
            .collect();
        medals.sort_by_key(|&place| !placing.new_medals.contains(&all[place].id));
        let advice = advice(&app.words, battle, player);
        Self {
            title: headline(&app.words, battle).0,
            upgrades: battle.endless().map(|endless| endless.upgrades(player)),
            setup: battle.setup().clone(),
            score: battle.party_score(),
            difficulty: battle.difficulty().clone(),
            defeat: (battle.outcome() != Some(Outcome::Time))
                .then(|| [cause_of_death(&app.words, battle, player), advice]),
            best: best.map(|best| best.points),
            placing,
            medals,
            recording: app.last_kept.clone(),
            counted: 0.0,
        }
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 18.0), vec2(1120.0, 648.0));
        let inside = app.ui.titled_panel(panel, &self.title);
        let (body, footer) = inside.split_top_bottom_at_y(inside.max.y - 58.0);
        let (left, right) = body.with_max_y(body.max.y - 20.0).split_left_right_at_fraction(0.56);
        self.count(app);
        self.summary(app, left.with_max_x(left.max.x - 28.0));

        let (heading, table) = right.split_top_bottom_at_y(right.min.y + 40.0);
        let Setup { arena, difficulty, .. } = &self.setup;
        let map = if self.setup.daily {
            app.words.get("daily")
        } else {
            app.words.with("map", &[("seed", self.setup.seed.to_string().into())])
        };
        let name = format!("{} · {} · {map}", app.words.name("arena", arena), app.words.name("difficulty", difficulty));
        app.ui.canvas.text(band(heading, 0.0, 32.0), &name, figure(20.0, FAINT));
        let entries = app.store.get().records.table_of(&self.setup);
        scores::table(&mut app.ui, &app.words, table, entries, Some(&self.difficulty), self.placing.rank, false);

        let places: Vec<_> = columns(footer, 4, 16.0).collect();
        let again = app.ui.button_with(places[0], &app.words.get("play-again"), Emphasis::Primary);
        // On a network, every match has a new map.
        let emphasis = if app.is_connected() { Emphasis::Disabled } else { Emphasis::Plain };
        let switch = app.ui.button_with(
            places[1],
            &app.words.get(if app.repeated.is_some() { "new-map" } else { "same-map" }),
            emphasis,
        );
        let watch = watch_button(app, places[2], "watch", self.recording.as_ref());
        if app.ui.button(places[3], &app.way_out("main-menu")) || app.ui.back() {
            Next::Title
        } else if again || app.ui.shortcut(app.input.binding(&RESTART)) {
            Next::Play
        } else if switch {
            app.repeated = app.repeated.is_none().then(|| self.setup.clone());
            Next::Play
        } else {
            watch
        }
    }

    fn count(&mut self, app: &mut App) {
        let counted = ((app.ui.screen_seconds() / COUNT_SECONDS * COUNT_STEPS).floor() / COUNT_STEPS).min(1.0);
        if counted > self.counted {
            self.counted = counted;
            app.ui.keep_awake();
            if counted >= 1.0 && (!self.placing.new_medals.is_empty() || self.placing.rank == Some(0)) {
                app.mixer.play("medal");
            } else if self.score.points > 0 {
                app.mixer.play_with("count", Voicing { pitch: 0.9 + 0.5 * counted, ..Voicing::default() });
            }
        }
    }

    /// Whether the score was lost with the tank.
    fn is_forfeit(&self) -> bool {
        self.defeat.is_some() && self.upgrades.is_none()
    }

    fn verdict(&self, app: &App) -> (String, Color32) {
        let (points, words) = (self.score.points, &app.words);
        let gap = |best: u32| [("points", words.number(best.abs_diff(points).into()).into())];
        match self.best {
            _ if self.is_forfeit() => (words.get("score-lost"), RED),
            _ if app.is_practice(&self.setup) => (words.get("practice-note"), FAINT),
            Some(best) if points > best => (words.with("new-best-by", &gap(best)), AMBER),
            Some(best) => (words.with("short-of-best", &gap(best)), CREAM),
            None if points > 0 => (words.get("new-best"), AMBER),
            None => (words.get("unplaced"), FAINT),
        }
    }

    fn summary(&self, app: &mut App, area: Rect) {
        let counted = (self.score.points as f32 * self.counted) as u32;
        let colour = if self.is_forfeit() { FAINT } else { AMBER };
        app.ui.canvas.text(band(area, -8.0, 80.0), &app.words.number(counted.into()), figure(72.0, colour));
        let (verdict, colour) = self.verdict(app);
        app.ui.canvas.text(band(area, 70.0, 30.0), &verdict, TextStyle::new(22.0, colour));
        match &self.defeat {
            Some(defeat) => defeat_plate(app, band(area, 106.0, 64.0), defeat, [20.0, 16.0]),
            None if self.upgrades.is_some() => {}
            None => scores::grades(&mut app.ui.canvas, &app.words, band(area, 112.0, 52.0), &self.difficulty, counted),
        }

        let score = &self.score;
        let figures = [
            ("stat-kills", score.kills.to_string()),
            ("stat-accuracy", format!("{}%", score.accuracy_percent())),
            ("stat-chain", score.longest_chain.to_string()),
            ("stat-longest", app.words.with("metres", &[("metres", score.longest_kill_metres.into())])),
            ("stat-hits", score.hits_taken.to_string()),
            ("stat-broken", score.things_broken.to_string()),
        ];
        let cells = rows(band(area, 182.0, 156.0), 2, 8.0).flat_map(|row| columns(row, 3, 8.0));
        for (cell, (label, value)) in cells.zip(figures) {
            stat(app, cell, label, &value);
        }

        let shelf = area.with_min_y(area.min.y + 348.0);
        if let Some(held) = self.upgrades.as_ref().filter(|held| !held.is_empty()) {
            let lines = held.chunks(held.len().div_ceil(if held.len() > 9 { 2 } else { 1 }));
            let shelf = Rect::from_center_size(shelf.center(), vec2(shelf.width(), 62.0 * lines.len() as f32));
            for (row, held) in rows(shelf, lines.len(), 6.0).zip(lines) {
                hud::endless::shelf(&mut app.ui.canvas, row, &app.content.upgrades, held);
            }
        } else if self.medals.is_empty() {
            let tip = tip(&app.words, &self.setup);
            app.ui.canvas.text(shelf.shrink(16.0), &tip, TextStyle::new(20.0, FAINT).font(Font::Regular).wrapped());
        }
        let shown = self.medals.len().min(MOST_MEDALS);
        let shelf =
            Rect::from_center_size(shelf.center(), vec2(shelf.width().min(150.0 * shown as f32), shelf.height()));
        for (cell, &place) in columns(shelf, shown, 4.0).zip(&self.medals) {
            let id = &app.content.medals[place].id;
            let colour = if self.placing.new_medals.contains(id) { AMBER } else { FAINT };
            icons::medal(&mut app.ui.canvas, cell.center_top() + vec2(0.0, 44.0), 40.0, place, true);
            if colour == AMBER {
                icons::star(&mut app.ui.canvas, cell.center_top() + vec2(31.0, 12.0), 11.0, 4, CREAM);
            }
            let style = TextStyle { align: Align2::CENTER_TOP, ..TextStyle::new(16.0, colour).wrapped() };
            app.ui.canvas.text(cell.with_min_y(cell.min.y + 88.0), &app.words.name("medal", id), style);
        }
    }
}

/// The headline of an endless match that has ended in defeat.
pub fn fall(words: &Words, battle: &Battle) -> Option<String> {
    let endless = battle.endless().filter(|_| battle.outcome() == Some(Outcome::Destroyed))?;
    Some(words.with("fell-in-wave", &[("number", endless.wave().into())]))
}

/// Why a match was lost, and advice, each in its size.
pub fn defeat_plate(app: &mut App, place: Rect, [cause, advice]: &[String; 2], sizes: [f32; 2]) {
    THEME.plate(&mut app.ui.canvas, place, THEME.well, Stroke::new(2.0, RED));
    let (top, bottom) = place.shrink2(vec2(14.0, place.height() * 0.08)).split_top_bottom_at_fraction(0.54);
    app.ui.canvas.text(top, cause, TextStyle::new(sizes[0], CREAM));
    app.ui.canvas.text(bottom, advice, TextStyle::new(sizes[1], AMBER).font(Font::Regular));
}

/// A figure over the message that names it.
pub fn stat(app: &mut App, cell: Rect, label: &str, value: &str) {
    THEME.plate(&mut app.ui.canvas, cell, THEME.well, Default::default());
    let (top, bottom) = cell.shrink(8.0).split_top_bottom_at_fraction(0.64);
    app.ui.canvas.text(top, value, figure(32.0, CREAM));
    app.ui.canvas.text(bottom, &app.words.get(label), TextStyle::new(16.0, FAINT));
}

/// How to beat what destroyed the player's tank.
pub fn advice(words: &Words, battle: &Battle, player: TankId) -> String {
    let killer = battle.tanks()[player].death.filter(|death| death.by != player);
    killer.map_or_else(|| tip(words, battle.setup()), |death| hud::advice(words, &battle.tanks()[death.by].model))
}

fn tip(words: &Words, setup: &Setup) -> String {
    words.get(TIPS[(setup.seed % TIPS.len() as u64) as usize])
}

/// What destroyed the player's tank, and how.
pub fn cause_of_death(words: &Words, battle: &Battle, player: TankId) -> String {
    let Some(Death { by, cause, side }) = battle.tanks()[player].death else { return words.get("score-lost") };
    if by == player {
        return words.get("death-own");
    }
    let how = if cause == Cause::Shell { message("death", side) } else { message("death", cause) };
    words.with(
        "death-by",
        &[("enemy", words.name("model", &battle.tanks()[by].model.id).into()), ("how", words.get(&how).into())],
    )
}
