//! Beginning the tale again: what that does, and the choice of a perk.

use shared::ui::{Emphasis, band, vec2};
use wolf_rules::Item;

use super::ware::Ware;
use super::widgets::{button, caption, grid, page, side_by_side};
use super::{Next, Plan};
use crate::app::App;
use crate::theme::{THEME, prose};

#[derive(Default)]
pub struct Retell {
    perk: Option<usize>,
}

impl Retell {
    pub fn show(&mut self, app: &mut App) -> Next {
        let (body, footer) = page(app, "begin-again", 1080.0, 590.0);
        let fewest = app.profile.progress().fewest_flights.unwrap_or_default();
        let about = app.words.with("retell-about", &[("flights", fewest.into())]);
        app.ui.canvas.text(band(body, 0.0, 120.0).shrink2(vec2(40.0, 0.0)), &about, prose(21.0));

        let count = app.content.perks.len();
        let mut has_choice = false;
        for (index, rect) in grid(band(body, 178.0, 160.0), count, 1, 14.0).enumerate() {
            let mut ware = Ware::new(app, Item::Perk(index));
            ware.chosen = self.perk == Some(index);
            has_choice |= ware.price.is_some();
            let response = ware.show(app, rect, true);
            if response.focused {
                let (name, about) = ware.caption(app);
                caption(app, band(body, 354.0, 70.0), &name, &about);
            }
            if response.pressed {
                self.perk = ware.price.map(|_| index).or(self.perk);
                app.mixer.play(if ware.price.is_some() { "equip" } else { "ui_deny" });
            }
        }
        let invitation = app.words.get(if has_choice { "retell-choose" } else { "retell-no-perks" });
        app.ui.canvas.text(band(body, 130.0, 36.0), &invitation, THEME.body(24.0));

        let [leave, begin] = side_by_side(footer.shrink2(vec2(200.0, 0.0)));
        let leaving = button(app, leave, "not-yet", Emphasis::Plain) || app.ui.back();
        let emphasis = if self.perk.is_some() || !has_choice { Emphasis::Primary } else { Emphasis::Disabled };
        if !button(app, begin, "begin", emphasis) {
            return Next::back_if(leaving);
        }
        let (content, perk) = (app.content.clone(), self.perk);
        match app.profile.change(move |save, _| save.progress.begin_again(&content, perk)) {
            Ok(()) => Next::Play(Plan::Ordinary),
            // A second copy of the game has begun it meanwhile.
            Err(_) => Next::Back,
        }
    }
}
