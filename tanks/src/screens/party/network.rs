//! Hosting a game, or joining one that is nearby or at an address. The network is untouched until this opens.

use shared::ui::{Emphasis, Font, Rect, Stroke, TextStyle, rows, vec2};
use shared::username;
use tanks_net::{Error, Finder, Found, Lobby, MAX_PLAYERS, PORT};

use crate::app::App;
use crate::hud::{band, icons};
use crate::party::explain;
use crate::screens::{Next, campaign};
use crate::theme::{AMBER, BLUE, CREAM, FAINT, THEME, figure};

const MOST_GAMES: usize = 6;
const LONGEST_ADDRESS: usize = 260;

pub struct Network {
    finder: Result<Finder, Error>,
    address: String,
}

impl Network {
    pub fn new(app: &App, finder: Result<Finder, Error>) -> Box<Self> {
        Box::new(Self { finder, address: app.store.get().address.clone().unwrap_or_default() })
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 14.0), vec2(1200.0, 640.0));
        let inside = app.ui.titled_panel(panel, &app.words.get("network-game"));
        let (left, right) = inside.split_left_right_at_fraction(0.42);
        let hosts = app.ui.button_with(band(left, 130.0, 58.0), &app.words.get("host-game"), Emphasis::Primary);
        let about = app.words.with("about-hosting", &[("port", PORT.to_string().into())]);
        app.ui.canvas.text(
            band(left, 196.0, 76.0),
            &about,
            TextStyle::new(18.0, FAINT).font(Font::Regular).left().wrapped(),
        );

        heading(app, left, "your-name");
        if let Some(party) = &mut app.party {
            app.ui.text_field(
                band(left, 40.0, 52.0),
                &mut party.name,
                &app.words.get("your-name"),
                username::MAX_CHARS,
            );
            party.name.retain(username::allows);
        }

        heading(app, band(left, 296.0, 0.0), "join-by-address");
        let (field, button) = band(left, 336.0, 52.0).split_left_right_at_fraction(0.7);
        let (field, hint) = (field.with_max_x(field.max.x - 12.0), app.words.get("address-hint"));
        let entered = app.ui.text_field(field, &mut self.address, &hint, LONGEST_ADDRESS).pressed;
        let has_address = !self.address.trim().is_empty();
        let emphasis = if has_address { Emphasis::Plain } else { Emphasis::Disabled };
        let typed = (app.ui.button_with(button, &app.words.get("join"), emphasis) || entered) && has_address;
        let leaves = app.ui.button(left.with_min_y(left.max.y - 58.0), &app.words.get("back"));
        let chosen = self.nearby(app, right.with_min_x(right.min.x + 36.0));

        let lobby = if hosts {
            Lobby::host("0.0.0.0", MAX_PLAYERS, app.network_seat(), app.next_setup(), &app.content)
        } else if let Some(address) = chosen.or_else(|| typed.then(|| self.address.clone())) {
            Ok(Lobby::join(&address, app.network_seat(), &app.content))
        } else {
            return if leaves || app.ui.back() { Next::Disconnect } else { Next::Stay };
        };
        match lobby {
            Ok(lobby) => app.connect(lobby, typed.then_some(self.address.trim())),
            Err(error) => app.warn_of_network(&error),
        }
        if app.is_connected() { Next::Lobby } else { Next::Stay }
    }

    /// Gives the address of the game that was chosen.
    fn nearby(&mut self, app: &mut App, area: Rect) -> Option<String> {
        heading(app, area, "games-nearby");
        let list = area.with_min_y(area.min.y + 40.0);
        let (games, note) = match &mut self.finder {
            Ok(finder) => (finder.poll(), app.words.get("looking-for-games")),
            Err(error) => (&[][..], explain(&app.words, error)),
        };
        if games.is_empty() {
            THEME.plate(&mut app.ui.canvas, list, THEME.well, Stroke::NONE);
            app.ui.canvas.text(list.shrink(60.0), &note, TextStyle::new(20.0, FAINT).font(Font::Regular).wrapped());
        }
        let pressed = rows(list, MOST_GAMES, 8.0).zip(games).filter(|&(place, game)| row(app, place, game));
        pressed.fold(None, |_, (_, game)| Some(game.address.to_string()))
    }
}

fn heading(app: &mut App, area: Rect, message: &str) {
    app.ui.canvas.text(band(area, 0.0, 32.0), &app.words.get(message), figure(22.0, FAINT).left());
}

/// Says whether it was pressed.
fn row(app: &mut App, place: Rect, game: &Found) -> bool {
    let (response, inside) = app.ui.row(place, "");
    let (canvas, words) = (&mut app.ui.canvas, &app.words);
    let mission = game.mission.as_ref().and_then(|id| app.content.mission(id).ok());
    let what = mission.map_or_else(|| words.name("mode", game.mode.id()), |mission| campaign::title(words, mission));
    let (state, colour) = match game {
        Found { compatible: false, .. } => (words.get("other-version"), AMBER),
        Found { playing: true, .. } => (words.get("game-under-way"), AMBER),
        _ => (format!("{} / {}", game.players, game.seats), CREAM),
    };
    icons::tank(canvas, inside.left_center() + vec2(20.0, 0.0), 18.0, BLUE);
    let (about, count) = inside.with_min_x(inside.min.x + 54.0).split_left_right_at_fraction(0.72);
    canvas.text(band(about, 6.0, 34.0), &username::display(&game.name), TextStyle::new(22.0, CREAM).left());
    canvas.text(
        band(about, 40.0, 26.0),
        &format!("{what} · {}", game.address.ip()),
        TextStyle::new(16.0, FAINT).left(),
    );
    canvas.text(count, &state, TextStyle::new(20.0, colour).right());
    response.pressed
}
