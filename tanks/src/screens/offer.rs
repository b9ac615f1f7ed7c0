//! The cards between an endless match's waves. A lone player's match waits while they are out.

use shared::input::Device;
use shared::ui::{Color32, Font, Rect, Shape, Stroke, TextStyle, Vec2, columns, vec2};
use tanks_rules::{Battle, Endless, Input, PickupKind, TankId, Upgrade, smoothstep};

use crate::app::App;
use crate::controls::SHELLS;
use crate::hud::endless::{family_colour, icon, shelf};
use crate::hud::{self, Hud, band, icons, message};
use crate::scene::Pane;
use crate::theme::{AMBER, CREAM, FAINT, GREEN, INK, RED, THEME, figure, shout};

pub const CARD: Vec2 = vec2(290.0, 400.0);
const GAP: f32 = 30.0;
/// The cards are dealt in this time, and take no press until then: the player has just been firing.
const DEALING_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct Offer {
    /// Since the cards came out.
    seconds: Option<f32>,
    /// The card that the next tick takes, from 1.
    chosen: Option<u8>,
}

impl Offer {
    pub fn is_open(&self) -> bool {
        self.seconds.is_some()
    }

    /// While there are cards, the one that was chosen takes the place of the shell that the keys ask for.
    pub fn answer(&mut self, battle: &Battle, input: Input) -> Input {
        if cards(battle, 0).is_empty() { input } else { Input { shell: self.chosen.take().unwrap_or(0), ..input } }
    }

    /// Shows the cards if the player has to choose, and says whether they have to.
    pub fn show(&mut self, app: &mut App, battle: &Battle, seconds: f32) -> bool {
        let Some(endless) = battle.endless().filter(|_| !cards(battle, 0).is_empty() && self.chosen.is_none()) else {
            return false;
        };
        if !self.is_open() {
            app.ui.enter_screen();
            app.mixer.play("cards");
        }
        let age = *self.seconds.insert(self.seconds.unwrap_or(0.0) + seconds.min(0.1));
        if age < DEALING_SECONDS {
            app.ui.keep_awake();
        }
        app.ui.canvas.opacity = smoothstep(0.0, 0.2, age);
        surround(app, battle, endless);

        let (area, count) = (app.ui.menu_area(), cards(battle, 0).len());
        let row = Rect::from_center_size(area.center(), vec2((CARD.x + GAP) * count as f32 - GAP, CARD.y));
        for ((key, place), &upgrade) in (0_u8..).zip(columns(row, count, GAP)).zip(cards(battle, 0)) {
            let (response, control) = (app.ui.interact(place), &SHELLS[usize::from(key)]);
            // A pad's buttons for shells are also its way back, so it chooses by the focus alone.
            let by_key = app.input.device() != Device::Gamepad;
            if (response.pressed || (by_key && app.ui.shortcut(app.input.binding(control)))) && age >= DEALING_SECONDS {
                self.chosen = Some(key + 1);
            }
            let dealt = smoothstep(0.0, 0.35, age - 0.12 * f32::from(key));
            let place = place.translate(vec2(0.0, 90.0 * (1.0 - dealt) - 10.0 * response.glow));
            app.ui.canvas.opacity = dealt;
            app.ui.focus_ring(place.expand(5.0), response);
            card(
                &mut app.hud(),
                place,
                response.glow,
                &battle.content().upgrades[upgrade],
                endless.level(battle.player().id, upgrade),
            );
            if by_key {
                let (name, cap) = (app.input.control_name(control, &app.words), place.left_top() + vec2(26.0, 24.0));
                app.ui.canvas.text_at(cap, &name.chars().take(2).collect::<String>(), figure(22.0, INK));
            }
        }
        app.ui.canvas.opacity = 1.0;
        if self.chosen.is_some() {
            self.seconds = None;
            app.ui.enter_screen();
        }
        true
    }
}

/// Lays a player's cards out in their pane while a match of several goes on. Each is taken by the button of a shell.
pub fn deal(hud: &mut Hud, pane: &mut Pane) {
    let (battle, cards) = (pane.battle, cards(pane.battle, pane.tank));
    let Some(endless) = battle.endless().filter(|_| !cards.is_empty()) else { return };
    let (screen, width) = (hud.canvas.screen(), (CARD.x + GAP / 3.0) * cards.len() as f32);
    let centre = screen.center() - vec2(0.0, 70.0);
    let scale = ((screen.width() - GAP) / width).min(0.8);
    let (words, input) = (hud.words, hud.input);
    hud.canvas.scaled(centre, scale, |canvas| {
        let (hud, row) = (&mut Hud { canvas, words, input }, Rect::from_center_size(centre, vec2(width, CARD.y)));
        for ((place, &upgrade), control) in columns(row, cards.len(), GAP / 3.0).zip(cards).zip(&SHELLS) {
            card(hud, place, 0.0, &battle.content().upgrades[upgrade], endless.level(pane.tank, upgrade));
            let hint = (hud.input.control_name(control, hud.words), hud.words.get("take-card"));
            hud::hints(hud, place.center_bottom() + vec2(0.0, 32.0), &[hint]);
        }
    });
}

fn cards(battle: &Battle, player: TankId) -> &[usize] {
    battle.endless().filter(|_| battle.outcome().is_none()).map_or(&[], |endless| endless.offer(player))
}

/// What the choice depends on: the tank's health, what it has, and what comes next.
fn surround(app: &mut App, battle: &Battle, endless: &Endless) {
    let (area, screen, words, canvas) = (app.ui.menu_area(), app.ui.screen(), &app.words, &mut app.ui.canvas);
    canvas.gradient(screen, [0.8, 0.8, 0.62, 0.62].map(|opacity| INK.gamma_multiply(opacity)));
    let cleared = words.with("wave-cleared", &[("number", endless.wave().into())]);
    canvas.text(band(area, 34.0, 64.0), &cleared, shout(48.0, AMBER));
    canvas.text(band(area, 98.0, 32.0), &words.get("choose-upgrade"), TextStyle::new(22.0, CREAM));

    let footer = Rect::from_center_size(area.center() + vec2(0.0, 244.0), vec2(3.0 * CARD.x + 2.0 * GAP, 44.0));
    hud::plate(canvas, footer);
    let health = 1.0 - battle.player().damage();
    let colour = if health > 0.4 { GREEN } else { RED };
    icons::pickup(canvas, footer.left_center() + vec2(28.0, 0.0), 10.0, PickupKind::Repair, colour);
    let gauge = Rect::from_min_size(footer.min + vec2(50.0, 15.0), vec2(220.0, 14.0));
    hud::bar(canvas, gauge, 1.0, Color32::from_white_alpha(30));
    hud::bar(canvas, gauge, health, colour);
    let plan = endless.plan(battle.content(), endless.wave() + 1);
    let next = words.with("next-wave", &[("enemies", plan.enemies.into()), ("commanders", plan.commanders.into())]);
    let style = TextStyle::new(20.0, if plan.commanders > 0 { AMBER } else { CREAM }).right();
    canvas.text(footer.with_min_x(gauge.max.x + 20.0).shrink2(vec2(20.0, 0.0)), &next, style);
    shelf(canvas, band(footer, 58.0, 46.0), &battle.content().upgrades, &endless.upgrades(battle.player().id));
}

/// `level` is how often it has been taken.
pub fn card(hud: &mut Hud, place: Rect, glow: f32, upgrade: &Upgrade, level: u32) {
    let colour = family_colour(upgrade.family);
    let (words, canvas) = (hud.words, &mut *hud.canvas);
    THEME.plate(canvas, place, THEME.panel.lerp_to_gamma(colour, 0.07 * glow), Stroke::new(2.0, colour));
    THEME.plate(canvas, band(place, 0.0, 46.0), colour, Stroke::NONE);
    canvas.text(
        band(place, 0.0, 46.0).shrink2(vec2(48.0, 0.0)),
        &words.get(&message("family", upgrade.family)),
        figure(22.0, INK),
    );

    let centre = place.center_top() + vec2(0.0, 136.0);
    canvas.add(Shape::circle_filled(centre, 76.0, THEME.well));
    icons::arc(canvas, centre, 76.0, [0.0, 1.0], Stroke::new(2.0, colour.gamma_multiply(0.35 + 0.65 * glow)));
    canvas.scaled(centre, 1.0 + 0.08 * glow, |canvas| icon(canvas, centre, 52.0, upgrade));
    let inside = place.shrink2(vec2(18.0, 0.0));
    canvas.text(band(inside, 220.0, 40.0), &words.name("upgrade", &upgrade.id), figure(28.0, CREAM));
    let about = words.find(&format!("about-upgrade-{}", upgrade.id)).unwrap_or_default();
    canvas.text(band(inside, 262.0, 96.0), &about, TextStyle::new(18.0, CREAM).font(Font::Regular).wrapped());

    let levels = if upgrade.levels <= 5 { upgrade.levels } else { 0 };
    let pips = Rect::from_center_size(place.center_bottom() - vec2(0.0, 24.0), vec2(44.0 * levels as f32, 10.0));
    for (pip, cell) in (0..).zip(columns(pips, levels as usize, 6.0)) {
        let fill = if pip < level {
            colour
        } else if pip == level {
            CREAM
        } else {
            FAINT.gamma_multiply(0.25)
        };
        THEME.plate(canvas, cell, fill, Stroke::NONE);
    }
}
