//! The view of a scene that is part of a menu: the garage, the field guide and the campaign's board.

use tanks_rules::Vec3;

use crate::app::App;
use crate::scene::view::View;

/// `rise` is the tangent of half the menus' height, so the scene keeps its place among them in a window of any shape.
pub fn view(app: &App, eye: Vec3, forward: Vec3, rise: f32) -> View {
    let field = 2.0 * (rise * app.ui.screen().height() / app.ui.menu_area().height()).atan();
    let viewport = app.viewport();
    View::perspective(eye, forward, field, viewport.aspect, viewport.quality)
}
