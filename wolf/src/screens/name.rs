//! Changing the player's name.

use shared::ui::{Emphasis, TextStyle};
use shared::username::{self, MAX_CHARS, NameError};

use super::widgets::{back, button, page, side_by_side};
use super::{Next, Screen};
use crate::app::App;
use crate::theme::{THEME, within};

pub struct Name {
    text: String,
}

impl Name {
    pub fn open(app: &App) -> Next {
        Next::Open(Screen::Name(Self { text: app.profile.save().username.clone() }))
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let (body, footer) = page(app, "your-name", 760.0, 300.0);
        // Whatever is typed shows, even past the limit, and the line below says what is wrong with it.
        let field = app.ui.text_field(within(body, [0.0, 6.0, body.width(), 66.0]), &mut self.text, "", 2 * MAX_CHARS);
        let tidy = username::tidy(&self.text);
        let verdict = username::check(&tidy);
        let (valid, count) = (verdict.is_ok(), [("count", MAX_CHARS.into())]);
        let hint = match verdict {
            Ok(()) => app.words.with("name-hint", &count),
            Err(NameError::TooLong) => app.words.with("name-too-long", &count),
            Err(NameError::Character(it)) => {
                app.words.with("name-character", &[("character", username::spell(it).into())])
            }
            Err(NameError::Empty | NameError::Spacing) => app.words.get("name-empty"),
        };
        let colour = if valid { THEME.faint_text } else { THEME.warning };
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
