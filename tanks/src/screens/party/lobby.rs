//! The lobby: who plays, in what, and the match that they will play.

use shared::input::{Button, SecondDevice};
use shared::ui::{Emphasis, Font, Rect, Stroke, TextStyle, columns, rows, vec2};
use tanks_net::Finder;
use tanks_rules::{Mode, Seat, Setup};

use super::{Network, room, seats};
use crate::app::App;
use crate::controls::SECOND_KEYS;
use crate::hud::band;
use crate::hud::mission::said;
use crate::screens::{Next, Screen, campaign, scores};
use crate::theme::{CREAM, FAINT, THEME};

/// The campaign comes after them.
const MODES: [Mode; 4] = [Mode::Deathmatch, Mode::Flag, Mode::Attack, Mode::Endless];

/// Where the parts of a lobby stand.
pub(super) struct Layout {
    pub buttons: Vec<Rect>,
    /// The match, and what it is about.
    pub choices: Rect,
    pub cards: Vec<Rect>,
}

impl Layout {
    pub fn paint(app: &mut App, title: &str) -> Self {
        let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 14.0), vec2(1200.0, 640.0));
        let inside = app.ui.titled_panel(panel, &app.words.get(title));
        let (body, footer) = inside.split_top_bottom_at_y(inside.max.y - 58.0);
        let (choices, right) = body.with_max_y(body.max.y - 20.0).split_left_right_at_fraction(0.42);
        let cards = rows(right.with_min_x(right.min.x + 24.0), Setup::MAX_PLAYERS, 10.0).collect();
        Self { buttons: columns(footer, 3, 16.0).collect(), choices, cards }
    }
}

pub fn show(app: &mut App) -> Next {
    app.mixer.music("menu");
    let Some(mut lobby) = app.party.as_mut().and_then(|party| party.lobby.take()) else { return local(app) };
    let next = match lobby.poll() {
        Ok(Some(game)) => Next::Join(Box::new(game)),
        Ok(None) => room::show(app, &mut lobby),
        Err(error) => {
            app.warn_of_network(&error);
            Next::Disconnect
        }
    };
    app.party.as_mut().expect("the lobby came from it").lobby = Some(lobby);
    next
}

fn local(app: &mut App) -> Next {
    let layout = Layout::paint(app, "multiplayer");
    let starts = app.ui.button_with(layout.buttons[0], &app.words.get("start"), Emphasis::Primary);
    let connects = app.ui.button(layout.buttons[1], &app.words.get("network-game"));
    let leaves = app.ui.button(layout.buttons[2], &app.words.get("main-menu"));
    choose_match(app, layout.choices);
    let setup = app.next_setup();
    describe(app, layout.choices, &setup);
    local_seats(app, &layout.cards, &setup);
    if leaves || app.ui.back() {
        app.leave_party();
        Next::Title
    } else if connects {
        // Typing must not seat a second player.
        app.input.end_split();
        Next::Open(Screen::Network(Network::new(app, Finder::new())))
    } else if starts {
        if app.mission.is_some() { Next::Briefing } else { Next::Play }
    } else {
        Next::Stay
    }
}

pub(super) fn choose_match(app: &mut App, area: Rect) {
    let places: Vec<_> = rows(band(area, 0.0, 156.0), 3, 6.0).collect();
    let content = app.content.clone();
    let is_offered = |id: &String| app.is_open(id) || app.mission.as_ref() == Some(id);
    let open: Vec<_> = content.missions.iter().filter(|mission| is_offered(&mission.id)).collect();
    let mission = open.iter().position(|mission| Some(&mission.id) == app.mission.as_ref());
    let (index, name) = match mission {
        Some(_) => (MODES.len(), app.words.get("campaign")),
        None => (
            MODES.iter().position(|&mode| mode == app.setup.mode).unwrap_or(0),
            app.words.name("mode", app.setup.mode.id()),
        ),
    };
    if let Some(index) = app.ui.choice(places[0], "", &name, index, MODES.len() + 1) {
        app.setup.mode = MODES.get(index).copied().unwrap_or_default();
        app.mission = open.last().filter(|_| index == MODES.len()).map(|mission| mission.id.clone());
    }
    let (ui, words) = (&mut app.ui, &app.words);
    let Some(index) = mission else {
        return scores::choose_match(ui, words, &content, &mut app.setup, places[1..].iter().copied());
    };
    if let Some(index) = ui.choice(places[1], "", &campaign::title(words, open[index]), index, open.len()) {
        app.mission = Some(open[index].id.clone());
    }
    let (label, ids) = (words.get("difficulty"), scores::difficulties(&content));
    scores::choose(ui, words, places[2], [&label, "difficulty"], &ids, &mut app.setup.difficulty);
}

/// What the match is about, under the rows that choose it.
pub(super) fn describe(app: &mut App, area: Rect, setup: &Setup) {
    let words = &app.words;
    let about = match setup.mission.as_ref().and_then(|id| app.content.mission(id).ok()) {
        Some(mission) => said(words, &mission.briefing).into(),
        None => words.get(&format!("rules-{}", setup.mode.id())),
    };
    let note = match app.input.second_device() {
        Some(SecondDevice::Keys) => words.get("second-keys"),
        _ if setup.is_versus() => words.get("rules-bots"),
        _ => words.get("rules-together"),
    };
    let place = area.with_min_y(area.min.y + 168.0);
    THEME.plate(&mut app.ui.canvas, place, THEME.well, Stroke::NONE);
    let style = TextStyle::new(20.0, CREAM).font(Font::Regular).left().wrapped();
    app.ui.canvas.text(place.shrink2(vec2(20.0, 12.0)), &format!("{about}\n\n{note}"), style);
}

fn local_seats(app: &mut App, cards: &[Rect], setup: &Setup) {
    let place = seats::card(app, cards[0], setup, 0, ("", FAINT));
    let seat = seats::choose(app, place, setup, 0, app.own_seat());
    app.take_seat(seat);

    let device = app.input.second_device().map(|device| match device {
        SecondDevice::Pad(_) => "device-pad",
        SecondDevice::Unplugged => "device-unplugged",
        SecondDevice::Desk => "device-desk",
        SecondDevice::Keys => "device-keys",
    });
    let second = app.party.as_ref().map(|party| party.second.seat.clone()).filter(|_| setup.people() > 1);
    let place = seats::card(app, cards[1], setup, 1, ("", FAINT));
    match second.zip(device) {
        Some((seat, device)) => second_seat(app, place, setup, seat, device),
        None => {
            let key = app.input.button_name(Button::Key(SECOND_KEYS[0].1), &app.words);
            seats::remark(app, place, &app.words.with("press-to-join", &[("key", key.into())]));
        }
    }
    for (index, &card) in cards.iter().enumerate().skip(2) {
        let place = seats::card(app, card, setup, index, ("", FAINT));
        seats::remark(app, place, &app.words.get("seat-for-network"));
    }
}

fn second_seat(app: &mut App, place: Rect, setup: &Setup, seat: Seat, device: &str) {
    let seat = seats::choose(app, place, setup, 1, seat);
    app.party.iter_mut().for_each(|party| party.second.seat = seat.clone());
    let button = Rect::from_min_size(place.right_top() - vec2(130.0, 42.0), vec2(130.0, 36.0));
    let note = button.translate(vec2(-12.0, 0.0)).with_min_x(button.min.x - 220.0).with_max_x(button.min.x - 12.0);
    app.ui.canvas.text(note, &app.words.get(device), TextStyle::new(16.0, FAINT).right());
    if app.ui.button(button, &app.words.get("leave")) {
        app.input.invite_second(SECOND_KEYS);
    }
}
