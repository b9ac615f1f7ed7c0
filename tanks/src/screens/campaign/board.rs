//! The campaign's table-top map as a scene, with the player's tank on its road.

use nalgebra::Matrix4;
use shared::ui::{Pos2, Rect};
use tanks_rules::{Colour, Look, Pose, Vec2, Vec3, approach, bearing, lift, wrap};

use crate::app::App;
use crate::hud::project;
use crate::models::board::{SUN, road};
use crate::models::paint::WHITE;
use crate::models::{Detail, MeshId};
use crate::render::Frame;
use crate::render::frame::{DrawList, Instance};
use crate::scene::tanks::Animation;
use crate::scene::view::View;
use crate::screens::stage;

/// The board is drawn this much smaller, so that the tank stands on it like a playing piece.
pub const SCALE: f32 = 0.36;
const BACKDROP: Colour = Colour([24, 33, 47]);
/// The tank stops this far along the road before a site, clear of its marker.
const SHORT_OF_SITE: f32 = 0.4;
/// In sites a second, and more for each that it has to go.
const PACE: [f32; 2] = [1.2, 3.0];

pub struct Board {
    look: Look,
    /// Where the tank is along the road.
    along: f32,
    heading: f32,
}

fn heading_at(along: f32) -> f32 {
    bearing(road(along + 0.02) - road(along))
}

impl Board {
    pub fn new(app: &App, site: usize) -> Self {
        let look = Look {
            sky_horizon: BACKDROP,
            sun_direction: SUN,
            sun_colour: Colour([255, 234, 192]),
            sky_light: Colour([180, 196, 238]),
            ..app.content.arenas[0].look.for_a_map()
        };
        let along = site as f32 - SHORT_OF_SITE;
        Self { look, along, heading: heading_at(along) }
    }

    /// Says whether the tank is still on its way.
    pub fn drive_to(&mut self, site: usize, seconds: f32) -> bool {
        let goal = site as f32 - SHORT_OF_SITE;
        self.along = approach(self.along, goal, (PACE[0] + PACE[1] * (goal - self.along).abs()) * seconds);
        self.heading = wrap(heading_at(self.along));
        self.along != goal
    }

    /// Looks at a point of the board from `offset`. See [`stage::view`] for `rise`.
    pub fn view(app: &App, target: Vec2, offset: Vec3, rise: f32) -> View {
        stage::view(app, (lift(target, 0.0) + offset) * SCALE, -offset, rise)
    }

    /// Where a point of the board is on the screen.
    pub fn place(screen: Rect, view: &View, point: Vec3) -> Pos2 {
        project(screen, view, point * SCALE).unwrap_or(screen.center())
    }

    pub fn draw(&self, app: &App, mut list: DrawList) -> Frame<'_> {
        list.add(MeshId::Board, Instance::new(&Matrix4::new_scaling(SCALE), WHITE));
        if let Ok(model) = app.content.tank(&app.setup.tank) {
            let position = lift(road(self.along), 0.6) * SCALE + Vec3::y() * model.radius;
            let pose = Pose { position, heading: self.heading, up: Vec3::y(), turret: 0.0, gun: model.clamp_gun(0.1) };
            Animation::STILL.draw(&mut list, model, &pose, 0.0, Detail::Near, [1.0, 0.0]);
        }
        Frame::plain(&self.look, None, list)
    }
}
