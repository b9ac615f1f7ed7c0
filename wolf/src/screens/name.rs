//! Changing the player's name, and taking it and the save elsewhere.

use shared::ui::{Emphasis, TextStyle, band};
use shared::username::{self, MAX_CHARS, NameError};

use super::widgets::{back, button, page, side_by_side};
use super::{Next, Screen};
use crate::app::App;
use crate::theme::{THEME, prose};

pub struct Name {
    text: String,
    saved: String,
}

impl Name {
    pub fn open(app: &App) -> Next {
        let saved = app.profile.save().username.clone();
        Next::Open(Screen::Name(Self { text: saved.clone(), saved }))
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let (body, footer) = page(app, "your-name", 760.0, 440.0);
        // Whatever is typed shows, even past the limit, and the line below says what is wrong with it.
        let field =
            app.ui.text_field(band(body, 6.0, 66.0), &mut self.text, &app.words.get("your-name"), 2 * MAX_CHARS);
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
        app.ui.canvas.text(band(body, 88.0, 34.0), &hint, TextStyle::new(18.0, colour));

        let [keep, shuffle] = side_by_side(band(body, 134.0, footer.height()));
        let kept = button(app, keep, "name-keep", if valid { Emphasis::Primary } else { Emphasis::Disabled });
        if button(app, shuffle, "name-shuffle", Emphasis::Plain) {
            self.text = username::generate();
        }
        if valid && (kept || field.pressed) {
            app.profile.change(move |save, _| save.username.clone_from(&tidy));
            return Next::Back;
        }
        // An import brings another name.
        if self.saved != app.profile.save().username {
            self.saved.clone_from(&app.profile.save().username);
            self.text.clone_from(&self.saved);
        }
        let about = band(body, 218.0, 62.0);
        app.ui.canvas.text(about, &app.words.get("transfer-about"), prose(19.0));
        let [export, import, leave] = side_by_side(footer);
        let emphasis = if app.profile.is_kept() { Emphasis::Plain } else { Emphasis::Disabled };
        match (button(app, export, "export", emphasis), button(app, import, "import", emphasis), &mut app.online) {
            (true, _, Some(online)) => online.export(app.profile.save()),
            (_, true, Some(online)) => online.import(),
            _ => {}
        }
        Next::back_if(back(app, leave))
    }
}
