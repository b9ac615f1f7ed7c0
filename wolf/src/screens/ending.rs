//! The endings: of the first tale, and on the Moon.

use shared::ui::{Emphasis, Rect, band, vec2};
use wolf_rules::House;

use super::widgets::{button, page, side_by_side};
use super::{GameOver, Next, Retell, Screen, comic};
use crate::app::App;
use crate::motion::{Joint, at, scatter};
use crate::theme::{DANGER, GOLD, MINT, THEME, prose, within};

const CONFETTI: i64 = 60;
/// Points a second.
const FALL: f32 = 130.0;
/// A button that was being hammered in flight does not skip an hour's reward.
const UNSKIPPABLE_SECONDS: f32 = 1.0;

pub struct Ending {
    house: usize,
    /// It follows, unless the winning flight was an earlier one.
    game_over: Option<Box<GameOver>>,
    seconds: f32,
}

/// An ending's name among the things that have been seen. Practice shows each once a run, so that a modder sees his.
fn seen_key(app: &App, house: &House) -> String {
    match house {
        _ if app.practice => format!("practice-ending-{}", house.id),
        House { moon: true, .. } => format!("moon-{}", app.profile.progress().telling()),
        _ => "ending".to_owned(),
    }
}

impl Ending {
    /// The furthest of the first `broken` houses whose ending has not been seen.
    pub fn due(app: &App, broken: usize) -> Option<usize> {
        app.content.houses[..broken].iter().rposition(|house| house.ending && !app.has_seen(&seen_key(app, house)))
    }

    /// One is owed if the window was closed during the winning flight.
    pub fn owed(app: &App) -> Option<usize> {
        let fallen = app.content.houses.iter().take_while(|house| app.profile.progress().damage(house).has_fallen());
        Self::due(app, fallen.count()).filter(|_| !app.practice)
    }

    pub fn enter(app: &mut App, house: usize, game_over: Option<Box<GameOver>>) -> Screen {
        for passed in app.content.clone().houses[..=house].iter().filter(|house| house.ending) {
            app.mark_seen(seen_key(app, passed));
        }
        app.mixer.play("ending");
        app.mixer.music("menu");
        Screen::Ending(Self { house, game_over, seconds: 0.0 })
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let content = app.content.clone();
        let house = &content.houses[self.house];
        let footer = if house.moon { show_moon(app, house) } else { show_first(app, self.house) };
        let can_retell = house.moon && app.profile.progress().can_begin_again(&content);
        let middle = Rect::from_center_size(footer.center(), vec2(620.0, footer.height()));
        let [first, second] = if can_retell { side_by_side(middle) } else { [middle.shrink2(vec2(150.0, 0.0)); 2] };
        let onward = button(app, first, "fly-on", Emphasis::Primary);
        let retelling = can_retell && button(app, second, "begin-again", Emphasis::Plain);
        let onward = onward || app.ui.back();
        draw_confetti(app);
        self.seconds = self.seconds.max(app.ui.screen_seconds());
        match () {
            () if self.seconds <= UNSKIPPABLE_SECONDS => Next::Stay,
            () if retelling => Next::Open(Screen::Retell(Retell::default())),
            () if onward => self.game_over.take().map_or(Next::Back, |game_over| Next::Swap(game_over.enter(app))),
            () => Next::Stay,
        }
    }
}

/// Gives the row for the buttons.
fn show_first(app: &mut App, house: usize) -> Rect {
    let goes_on = house + 1 < app.content.houses.len();
    let (body, footer) = page(app, if goes_on { "first-tale-end" } else { "the-end" }, 920.0, 640.0);
    app.icon("ui/ending", band(body, -8.0, 390.0));
    let flights = app.profile.progress().flights_this_telling().max(1);
    let story = app.words.with("ending-story", &[("flights", flights.into())]);
    app.ui.canvas.text(body.with_min_y(body.min.y + 390.0), &story, prose(21.0));
    footer
}

/// Gives the row for the buttons.
fn show_moon(app: &mut App, house: &House) -> Rect {
    let (body, footer) = page(app, "the-end", 1120.0, 640.0);
    for (id, top) in [(house.id.as_str(), -8.0), ("moon", 240.0)] {
        comic::draw_panel(app, within(body, [0.0, top, 256.0, 240.0]), id);
    }
    let right = body.with_min_x(body.min.x + 276.0);
    app.icon("comics/ending", band(right, -8.0, 394.0));
    app.ui.canvas.text(band(right, 394.0, 40.0), &app.words.get("comic-ending"), THEME.body(25.0));
    let progress = app.profile.progress();
    if let Some(fewest) = progress.fewest_flights.filter(|_| !app.practice) {
        let flights = progress.flights_this_telling();
        let id = if flights > fewest { "moon-flights-behind" } else { "moon-flights" };
        let tally = app.words.with(id, &[("flights", flights.into()), ("fewest", fewest.into())]);
        app.ui.canvas.text(band(right, 436.0, 40.0), &tally, prose(20.0));
    }
    footer
}

fn draw_confetti(app: &mut App) {
    let (screen, seconds) = (app.ui.screen(), app.ui.screen_seconds());
    for piece in 0..CONFETTI {
        let roll = |salt| scatter(piece, salt);
        let fallen = seconds * FALL * (0.7 + roll(0)) - roll(1) * screen.height();
        let across = roll(2) * screen.width() + 24.0 * (fallen / 50.0).sin();
        let joint = at(glam::vec2(across, fallen % (screen.height() + 40.0) - 20.0), 0.6).turn(fallen / 40.0);
        let colour = [GOLD, DANGER, MINT, THEME.button][piece as usize % 4];
        app.picture().tinted("fx/confetti", joint.stretch(1.0, (fallen / 17.0).cos()), colour);
    }
}
