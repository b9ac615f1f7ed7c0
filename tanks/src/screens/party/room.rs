//! The lobby of a network game. Its host chooses the match, and starts it once everybody is ready.

use shared::ui::{Emphasis, Font, Rect, Stroke, TextStyle, rows, vec2};
use tanks_net::{Lobby, Room};
use tanks_rules::Setup;

use super::lobby::{Layout, choose_match, describe};
use super::seats;
use crate::app::App;
use crate::hud::{band, network};
use crate::screens::{Next, campaign};
use crate::theme::{CREAM, FAINT, GREEN, THEME};

pub fn show(app: &mut App, lobby: &mut Lobby) -> Next {
    let Some(room) = lobby.room() else { return calling(app) };
    let layout = Layout::paint(app, "network-game");
    let is_ready = room.members.get(room.you).is_some_and(|member| member.ready);
    let (label, emphasis) = match (lobby.is_host(), is_ready) {
        (true, _) if lobby.can_start() => ("start", Emphasis::Primary),
        (true, _) => ("waiting-for-ready", Emphasis::Disabled),
        (false, true) => ("not-ready", Emphasis::Plain),
        (false, false) => ("ready", Emphasis::Primary),
    };
    let pressed = app.ui.button_with(layout.buttons[0], &app.words.get(label), emphasis);
    let leaves = app.ui.button(layout.buttons[2], &app.words.get("leave"));
    let note = if let Some(address) = lobby.address() {
        choose_match(app, layout.choices);
        // Its seed is drawn when it starts.
        lobby.choose(Setup { seed: 0, ..app.next_setup() });
        app.words.with("hosting-at", &[("address", address.to_string().into())])
    } else {
        show_choice(app, layout.choices, &room.setup);
        app.words.get(if room.playing { "game-under-way" } else { "host-chooses" })
    };
    app.ui.canvas.text(layout.buttons[1], &note, TextStyle::new(18.0, CREAM).font(Font::Regular).wrapped());
    let setup = Setup { party: room.members.iter().map(|member| member.seat.clone()).collect(), ..room.setup.clone() };
    describe(app, layout.choices, &setup);
    members(app, &layout.cards, &room, &setup);
    lobby.set_seat(app.network_seat());

    if pressed && lobby.is_host() {
        lobby.choose(app.next_setup());
        lobby.start().unwrap_or_else(|error| app.warn_of_network(&error));
    } else if pressed {
        lobby.set_ready(!is_ready);
    }
    if leaves || app.ui.back() { Next::Disconnect } else { Next::Stay }
}

fn calling(app: &mut App) -> Next {
    let panel = Rect::from_center_size(app.ui.menu_area().center(), vec2(560.0, 240.0));
    let inside = app.ui.titled_panel(panel, &app.words.get("network-game"));
    app.ui.canvas.text(band(inside, 0.0, 80.0), &app.words.get("calling"), TextStyle::new(24.0, CREAM));
    let leaves = app.ui.button(inside.with_min_y(inside.max.y - 58.0), &app.words.get("back"));
    if leaves || app.ui.back() { Next::Disconnect } else { Next::Stay }
}

fn show_choice(app: &mut App, area: Rect, setup: &Setup) {
    let words = &app.words;
    let [mode, place] = match setup.mission.as_ref().and_then(|id| app.content.mission(id).ok()) {
        Some(mission) => [words.get("campaign"), campaign::title(words, mission)],
        None => [words.name("mode", setup.mode.id()), words.name("arena", &setup.arena)],
    };
    for (row, text) in
        rows(band(area, 0.0, 156.0), 3, 6.0).zip([mode, place, words.name("difficulty", &setup.difficulty)])
    {
        THEME.plate(&mut app.ui.canvas, row, THEME.well, Stroke::NONE);
        app.ui.canvas.text(row.shrink2(vec2(16.0, 0.0)), &text, THEME.body(22.0));
    }
}

fn members(app: &mut App, cards: &[Rect], room: &Room, setup: &Setup) {
    for (index, &card) in cards.iter().enumerate() {
        let Some(member) = room.members.get(index) else {
            let place = seats::card(app, card, setup, index, ("", FAINT));
            seats::remark(app, place, &app.words.get("seat-open"));
            continue;
        };
        let (state, colour) = if member.ready { ("is-ready", GREEN) } else { ("is-not-ready", FAINT) };
        let note = match index {
            0 => app.words.get("is-host"),
            _ => format!("{} · {}", app.words.get(state), network::ping(&app.words, member.ping)),
        };
        let place = seats::card(app, card, setup, index, (&note, colour));
        if index == room.you {
            let seat = seats::choose(app, place, setup, index, app.own_seat());
            app.take_seat(seat);
        } else {
            let kit = [app.words.name("model", &member.seat.tank), app.words.name("gadget", member.seat.gadget.id())];
            seats::remark(app, place, &kit.join(" · "));
        }
    }
}
