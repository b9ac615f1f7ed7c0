//! Changing the player's name.

use shared::ui::{Emphasis, TextStyle};
use shared::username::{self, MAX_CHARS};

use super::Next;
use super::widgets::{back, button, page, side_by_side};
use crate::app::App;
use crate::theme::{THEME, within};

pub struct Name {
    text: String,
}

impl Name {
    pub fn new(app: &App) -> Self {
        Self { text: app.profile.save().username.clone() }
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let (body, footer) = page(app, "your-name", 760.0, 300.0);
        let accepts = |text: &str| text.chars().count() <= MAX_CHARS && text.chars().all(username::allows);
        let field = app.ui.text_field(within(body, [0.0, 6.0, body.width(), 66.0]), &mut self.text, "", accepts);
        let tidy = username::tidy(&self.text);
        let valid = username::check(&tidy).is_ok();
        let (hint, colour) = if valid { ("name-hint", THEME.faint_text) } else { ("name-empty", THEME.warning) };
        let hint = app.ui.words.with(hint, &[("count", MAX_CHARS.into())]);
        app.ui.canvas.text(within(body, [0.0, 88.0, body.width(), 34.0]), &hint, TextStyle::new(18.0, colour));

        let [keep, shuffle, leave] = side_by_side(footer);
        let kept = button(app, keep, "name-keep", if valid { Emphasis::Primary } else { Emphasis::Disabled });
        // This is how a gamepad, which cannot type, picks one.
        if button(app, shuffle, "name-shuffle", Emphasis::Plain) {
            self.text = username::generate();
        }
        if valid && (kept || field.pressed) {
            app.profile.change(move |save, _| save.username.clone_from(&tidy));
            return Next::Back;
        }
        Next::back_if(back(app, leave))
    }
}
