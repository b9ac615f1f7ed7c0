//! What a flight or a purchase brought besides coins.

use shared::ui::{Rect, TextStyle, vec2};
use wolf_rules::Banked;

use super::contracts::unlocks;
use super::goals::achievement_icon;
use crate::app::App;
use crate::motion::overshoot;
use crate::theme::{CREAM, GOLD, SMOKED, THEME, square, within};

/// A list of names with more letters than this gives the first, and how many more there are.
const MOST_LETTERS: usize = 36;
const MOST_ICONS: usize = 3;
const CARD: shared::ui::Vec2 = vec2(450.0, 46.0);

/// All the news of one kind.
pub struct News {
    headline: String,
    names: String,
    icons: Vec<String>,
}

impl News {
    /// None if there are no `things`, which are names with their icons.
    fn of(app: &App, id: &str, things: impl Iterator<Item = (String, String)>) -> Option<Self> {
        let (names, icons): (Vec<_>, Vec<_>) = things.unzip();
        let headline = app.words.with(id, &[("count", names.len().into())]);
        let ((first, rest), all) = (names.split_first()?, names.join(", "));
        let more = [("name", first.into()), ("count", rest.len().into())];
        let names = if rest.is_empty() || all.chars().count() <= MOST_LETTERS {
            all
        } else {
            app.words.with("and-more", &more)
        };
        Some(Self { headline, names, icons })
    }

    pub fn achievements(app: &App, indexes: &[usize]) -> Option<Self> {
        let unlocked = indexes.iter().map(|&index| &app.content.achievements[index]);
        let things = unlocked.map(|it| (app.words.name("achievement", &it.id), achievement_icon(&app.art, &it.goal)));
        Self::of(app, "news-achievements", things)
    }

    pub fn all(app: &App, banked: &Banked) -> Vec<Self> {
        let App { content, words, art, .. } = app;
        let ranks = banked.gear.iter().map(|&item| content.gear[item].rank);
        let ranks: Vec<_> = ranks.chain(banked.rides.iter().map(|&ride| content.rides[ride].rank)).collect();
        let unlocked = unlocks(content).filter(|(rank, ..)| ranks.contains(rank));
        let unlocked = unlocked.map(|(_, kind, id)| (words.name(kind, id), format!("ui/{kind}-{id}")));
        let met = banked.discovered.iter().map(|&kind| &content.objects[kind].id);
        let met = met.map(|id| (words.name("object", id), art.object(id, "")));
        let achievements = Self::achievements(app, &banked.achievements);
        [Self::of(app, "news-unlocked", unlocked), achievements, Self::of(app, "news-met", met)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// For when there is no Game Over to show it.
    pub fn notify(self, app: &mut App) {
        app.notices.notify(self.headline, self.names);
    }
}

/// Cards that slide in at the top left, over the record flag. They have been in view for `seconds`.
pub fn show(app: &mut App, list: &[News], seconds: f32) {
    for (place, news) in list.iter().enumerate() {
        let hidden = 1.0 - overshoot((seconds - 0.12 * place as f32) * 3.0);
        let corner = vec2(18.0 - hidden * (CARD.x + 40.0), 10.0 + place as f32 * (CARD.y + 5.0));
        let card = Rect::from_min_size(corner.to_pos2(), CARD);
        app.ui.canvas.fill(card, THEME.corner, SMOKED);
        let mut left = 8.0;
        for name in news.icons.iter().take(MOST_ICONS) {
            app.icon(name, square(card.min.x + left + 21.0, card.center().y, 42.0));
            left += 40.0;
        }
        let text = within(card, [left + 12.0, 2.0, CARD.x - left - 22.0, CARD.y - 4.0]);
        let (upper, lower) = text.split_top_bottom_at_fraction(0.44);
        app.ui.canvas.text(upper, &news.headline, TextStyle::new(14.0, GOLD).left());
        app.ui.canvas.text(lower, &news.names, TextStyle::new(17.0, CREAM).left());
    }
}
