//! A mod's missions that have no site on the campaign's map.

use std::sync::Arc;

use shared::ui::{Rect, band, columns, rows, vec2};
use tanks_rules::Mission;

use super::brief;
use crate::app::App;
use crate::hud::mission::said;
use crate::screens::{Next, back_button};

const ROWS: usize = 6;
const COLUMNS: usize = 2;

pub struct Extras {
    missions: Vec<Arc<Mission>>,
    page: usize,
}

impl Extras {
    pub fn new(missions: Vec<Arc<Mission>>) -> Self {
        Self { missions, page: 0 }
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 14.0), vec2(880.0, 520.0));
        let inside = app.ui.titled_panel(panel, &app.words.get("more-missions"));
        let pages: Vec<_> = self.missions.chunks(ROWS * COLUMNS).collect();
        let cells = rows(band(inside, 0.0, 360.0), ROWS, 10.0).flat_map(|row| columns(row, COLUMNS, 16.0));
        let mut next = Next::Stay;
        for (cell, mission) in cells.zip(pages[self.page]) {
            if app.ui.button(cell, said(&app.words, &mission.name)) {
                next = brief(app, mission);
            }
        }
        let footer: Vec<_> = columns(inside.with_min_y(inside.max.y - 58.0), 2, 16.0).collect();
        let leaves = back_button(app, footer[0]);
        let name = format!("{} / {}", self.page + 1, pages.len());
        if pages.len() > 1
            && let Some(page) = app.ui.choice(footer[1], "", &name, self.page, pages.len())
        {
            self.page = page;
            app.ui.restore_focus(pages[page].len() + 1);
        }
        if leaves { Next::Back } else { next }
    }
}
