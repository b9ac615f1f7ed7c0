//! A match over the network. It never stands still, so it runs under the menus too.

use tanks_net::{Departure, Match};
use tanks_rules::Input;

use super::Round;
use crate::app::App;
use crate::hud::{self, party::name};
use crate::scene::{Scene, Source};
use crate::screens::Next;

impl Round {
    pub fn over_network(app: &mut App, game: Box<Match>) -> Box<Self> {
        let seat = game.seat();
        Self::of(app, Scene::new(Source::Network(game), &[seat]))
    }

    /// Whether others depend on its frames.
    pub fn is_live_on_network(&self) -> bool {
        matches!(&self.scene.source, Source::Network(game) if game.battle().outcome().is_none())
    }

    /// Lets a frame's time pass, and tells of whoever has gone. False if the match cannot go on.
    pub(super) fn keep_up(&mut self, app: &mut App, seconds: f32) -> bool {
        let Source::Network(game) = &mut self.scene.source else { return true };
        if let Err(error) = game.pass(seconds) {
            app.warn_of_network(&error);
            return false;
        }
        self.seconds = game.countdown().map_or(self.seconds.max(0.0), |left| -left);
        for (seat, departure) in game.status().dropped.into_iter().filter(|&(seat, _)| self.departed.insert(seat)) {
            let who = name(&app.words, game.battle().setup(), seat);
            let (headline, detail) = (hud::message("departure", departure), app.words.get("departure-detail"));
            let headline = app.words.with(&headline, &[("name", who.into())]);
            match departure {
                Departure::Desync => app.notices.warn(headline, detail),
                Departure::Left | Departure::Lost => app.notices.notify(headline, detail),
            }
        }
        true
    }

    pub(super) fn show_connection(&self, app: &mut App) {
        if let Source::Network(game) = &self.scene.source {
            hud::network::show(&mut app.hud(), game.battle(), &game.status());
        }
    }

    /// A bot drives while the player is in a menu. The menus close when the match ends.
    pub fn run_under_menu(&mut self, app: &mut App, seconds: f32) -> Next {
        if !self.keep_up(app, seconds) {
            return Next::Lobby;
        }
        self.scene.viewers[0].pending_aim = None;
        self.scene.run(seconds, 1.0, |_| vec![Input::ABSENT]);
        self.scene.present(app.viewport(), &app.mixer, seconds, true);
        if self.is_live_on_network() { Next::Stay } else { Next::CloseMenus }
    }
}
