//! The stack that holds a game's screens, and the screens that both games have.

mod controls;
mod credits;
mod replay_bar;
mod settings;

use crate::ui::Ui;
pub use replay_bar::{ReplayBar, ReplayRequest};
pub use settings::{Setting, SettingsRequest, SettingsScreen};

/// Screens, one over another. Only the one in front takes input.
pub struct Stack<Screen> {
    /// From the back, each with the widget that had the focus when another screen covered it.
    screens: Vec<(Screen, usize)>,
}

impl<Screen> Stack<Screen> {
    /// With one screen.
    pub fn new(first: Screen) -> Self {
        Self { screens: vec![(first, 0)] }
    }

    /// From the front to the back.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Screen> {
        self.screens.iter().rev().map(|(screen, _)| screen)
    }

    /// From the front to the back.
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Screen> {
        self.screens.iter_mut().rev().map(|(screen, _)| screen)
    }

    /// Puts a screen in front.
    pub fn open(&mut self, screen: Screen, ui: &mut Ui) {
        self.screens.last_mut().into_iter().for_each(|(_, focus)| *focus = ui.focus());
        self.screens.push((screen, 0));
        ui.enter_screen();
    }

    /// Closes the screen in front, and gives the next one its focus back.
    pub fn back(&mut self, ui: &mut Ui) {
        self.screens.pop();
        ui.enter_screen();
        ui.restore_focus(self.screens.last().map_or(0, |(_, focus)| *focus));
    }

    /// Closes all but the `count` screens at the back.
    pub fn truncate(&mut self, count: usize) {
        self.screens.truncate(count);
    }
}
