//! What he wears, the rides that he may meet, and the contracts to dress for.

use shared::ui::{Color32, Rect, Response, Stroke, TextStyle, band, columns, rows, vec2};
use wolf_rules::{Gear, Slot};

use super::widgets::{self, CHOSEN, READY, SILHOUETTE, caption, card, key, page};
use super::{Next, contracts};
use crate::app::App;
use crate::motion::at;
use crate::render::point;
use crate::scene::draw_portrait;
use crate::theme::{PLUM, THEME, square, within};

const GAP: f32 = 11.0;
const LABEL_WIDTH: f32 = 84.0;

fn seen_key(item: &Gear) -> String {
    format!("gear-{}", item.id)
}

fn is_new(app: &App, item: &Gear) -> bool {
    item.rank > 1 && app.profile.progress().has_gear(item) && !app.has_seen(&seen_key(item))
}

/// How many items have been unlocked, and not yet looked at.
pub fn unseen(app: &App) -> usize {
    app.content.gear.iter().filter(|item| is_new(app, item)).count()
}

pub fn show(app: &mut App) -> Next {
    let (body, footer) = page(app, "gear", 1200.0, 640.0);
    let (racks, side) = body.split_left_right_at_x(body.max.x - 420.0);
    let (content, strip) = (app.content.clone(), widgets::caption_strip(footer));
    let mut shelves = rows(racks.with_max_x(racks.max.x - 26.0), Slot::ALL.len() + 1, GAP);
    for (slot, shelf) in Slot::ALL.into_iter().zip(&mut shelves) {
        // He always has a gun, but may go bare-backed or bare-headed.
        let items = content.gear.iter().filter(|item| item.slot == slot).map(Some);
        let choices: Vec<_> = (slot != Slot::Gun).then_some(None).into_iter().chain(items).collect();
        let places = shelve(app, shelf, &format!("slot-{}", key(&slot)), choices.len());
        for (item, rect) in choices.into_iter().zip(places) {
            show_choice(app, rect, strip, slot, item);
        }
    }
    let places = shelves.next().map(|shelf| shelve(app, shelf, "rides", content.rides.len()));
    for (ride, rect) in content.rides.iter().zip(places.into_iter().flatten()) {
        tile(app, rect, strip, Tile { kind: "ride", id: &ride.id, rank: ride.rank, colour: widgets::SKY });
    }

    let next = widgets::back_or_play(app, footer);
    show_portrait(app, band(side, 0.0, 156.0));
    contracts::show(app, band(side, 166.0, side.height() - 222.0), &contracts::offered(app, &[]), 1.0);
    contracts::show_rank(app, side.with_min_y(side.max.y - 46.0));
    next
}

/// The wolf in what he wears.
fn show_portrait(app: &mut App, frame: Rect) {
    THEME.plate(&mut app.ui.canvas, frame, widgets::SKY, Stroke::new(3.0, PLUM));
    for (x, y, length) in [(24.0, 46.0, 70.0), (44.0, 84.0, 46.0), (16.0, 118.0, 84.0)] {
        app.ui.canvas.fill(within(frame, [x, y, length, 5.0]), 2.5, Color32::WHITE);
    }
    let (content, loadout) = (app.content.clone(), app.profile.progress().loadout(&app.content));
    let centre = at(point(frame.center() + vec2(14.0, 30.0)), 0.68);
    draw_portrait(&mut app.picture(), centre, &content, &loadout);
}

/// Labels a shelf with the message `id`, and gives the places on it.
fn shelve(app: &mut App, shelf: Rect, id: &str, count: usize) -> impl Iterator<Item = Rect> + use<> {
    let (label, rest) = shelf.split_left_right_at_x(shelf.min.x + LABEL_WIDTH);
    let style = TextStyle::new(19.0, THEME.faint_text).left();
    app.ui.canvas.text(label.with_max_x(label.max.x - 8.0), &app.words.get(id), style);
    columns(rest, count, GAP)
}

fn show_choice(app: &mut App, rect: Rect, strip: Rect, slot: Slot, item: Option<&Gear>) {
    let worn = app.profile.progress().loadout(&app.content).worn(&app.content).unwrap_or_default()[slot as usize];
    let id = item.map(|item| item.id.clone());
    let is_worn = worn.map(|index| &app.content.gear[index].id) == id.as_ref();
    let (rank, colour) = (item.map_or(1, |item| item.rank), if is_worn { CHOSEN } else { READY });
    let response = tile(app, rect, strip, Tile { kind: "gear", id: id.as_deref().unwrap_or("none"), rank, colour });
    if is_worn {
        app.icon("ui/tick", square(rect.max.x - 18.0, rect.min.y + 18.0, 32.0));
    }
    if let Some(item) = item.filter(|item| is_new(app, item)) {
        widgets::new_tag(app, within(rect, [6.0, 6.0, 52.0, 20.0]));
        if response.focused {
            app.mark_seen(seen_key(item));
        }
    }
    if response.pressed && rank <= app.profile.progress().rank() {
        app.profile.change(move |save, _| save.progress.wear(slot, id.as_deref()));
        app.mixer.play("equip");
    } else if response.pressed {
        app.mixer.play("ui_deny");
    }
}

/// An item or a ride.
struct Tile<'a> {
    kind: &'a str,
    id: &'a str,
    /// It is locked below this one.
    rank: u32,
    colour: Color32,
}

/// While it has the focus, it tells of itself in `strip`.
fn tile(app: &mut App, rect: Rect, strip: Rect, Tile { kind, id, rank, colour }: Tile) -> Response {
    let is_open = rank <= app.profile.progress().rank();
    let response = card(app, rect, if is_open { colour } else { THEME.well });
    let (name, needed) = (app.words.name(kind, id), app.words.with("rank", &[("rank", rank.into())]));
    let (picture, label) = rect.shrink(5.0).split_top_bottom_at_y(rect.max.y - 38.0);
    let style =
        TextStyle::new(if rect.width() > 120.0 { 16.0 } else { 14.0 }, if is_open { PLUM } else { THEME.faint_text });
    app.ui.canvas.text(label, if is_open { &name } else { &needed }, style.wrapped());
    let sprite = app.art.either(format!("ui/{kind}-{id}"), "ui/face-smug");
    app.picture().icon(
        &sprite,
        picture.expand(2.0 + 3.0 * response.glow),
        if is_open { Color32::WHITE } else { SILHOUETTE },
    );
    if !is_open {
        app.icon("ui/lock", square(rect.max.x - 16.0, rect.min.y + 18.0, 24.0));
    }
    if response.focused {
        let locked = app.words.with("locked-until", &[("name", name.as_str().into()), ("rank", rank.into())]);
        caption(app, strip, if is_open { &name } else { &locked }, &widgets::about(&app.words, kind, id));
    }
    response
}
