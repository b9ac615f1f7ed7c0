//! The field guide: each tank on a stand, to turn round and to see at any damage.

use std::f32::consts::TAU;
use std::sync::Arc;

use nalgebra::Matrix4;
use shared::ui::{Font, Rect, TextStyle, band, rows, vec2};
use tanks_rules::{Colour, Content, Look, Model, Pose, Vec3};

use super::{Next, back_button, stage};
use crate::app::App;
use crate::hud;
use crate::models::{Detail, MeshId, Paint};
use crate::render::Frame;
use crate::render::frame::{DrawList, Instance};
use crate::scene::tanks::Animation;
use crate::theme::{AMBER, CREAM, FAINT, THEME};

const BACKDROP: Colour = Colour([66, 92, 122]);
const STAND: Paint = Paint::hex(0x93a56a);

type Measure = fn(&Model) -> f32;

pub struct Guide {
    /// The player's first.
    models: Vec<Arc<Model>>,
    look: Look,
    chosen: usize,
    turn: f32,
    damage: f32,
}

impl Guide {
    pub fn new(content: &Content) -> Self {
        let mut models = content.models.clone();
        // Bosses are left for the campaign to show.
        models.retain(|model| model.garage.is_none() && !content.is_of_a_boss(model));
        models.sort_by_key(|model| model.shape);
        let look = Look { sky_horizon: BACKDROP, sun_direction: [-0.35, 0.8, 0.55], ..content.arenas[0].look.clone() };
        Self { models, look, chosen: 0, turn: 0.15, damage: 0.0 }
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let panel = Rect::from_min_size(app.ui.menu_area().min + vec2(40.0, 66.0), vec2(440.0, 616.0));
        let inside = app.ui.titled_panel(panel, &app.words.get("guide"));
        let name = app.words.name("model", &self.models[self.chosen].id);
        self.chosen =
            app.ui.choice(band(inside, 0.0, 50.0), "", &name, self.chosen, self.models.len()).unwrap_or(self.chosen);
        let model = &self.models[self.chosen];
        let about = app.words.find(&format!("about-{}", model.id)).unwrap_or_default();
        let prose = TextStyle::new(20.0, CREAM).font(Font::Regular).left().wrapped();
        app.ui.canvas.text(band(inside, 56.0, 112.0), &about, prose);
        if let Some(answer) = app.words.find(&format!("answer-{}", model.id)) {
            let text = app.words.with("guide-answer", &[("answer", answer.into())]);
            app.ui.canvas.text(band(inside, 170.0, 58.0), &text, TextStyle::new(20.0, AMBER).left().wrapped());
        }
        let page = format!("{} / {}", self.chosen + 1, self.models.len());
        app.ui.canvas.text_at(panel.right_top() + vec2(20.0, 20.0), &page, TextStyle::new(22.0, CREAM).left());

        let measures: [(&str, Measure); 3] = [
            ("guide-speed", |model| model.engine.speed),
            ("guide-armour", |model| model.armour.front),
            ("guide-health", |model| model.health as f32),
        ];
        for (row, (label, measure)) in rows(band(inside, 236.0, 102.0), 3, 6.0).zip(measures) {
            let most = self.models.iter().map(|model| measure(model)).fold(f32::EPSILON, f32::max);
            let (left, right) = row.split_left_right_at_fraction(0.46);
            app.ui.canvas.text(left, &app.words.get(label), TextStyle::new(20.0, FAINT).left());
            let gauge = right.shrink2(vec2(0.0, 10.0));
            hud::bar(&mut app.ui.canvas, gauge, 1.0, THEME.well);
            hud::bar(&mut app.ui.canvas, gauge, measure(model) / most, AMBER);
        }
        self.damage = app
            .ui
            .slider(band(inside, 348.0, 48.0), &app.words.get("guide-damage"), self.damage)
            .unwrap_or(self.damage);
        self.turn =
            app.ui.slider(band(inside, 406.0, 48.0), &app.words.get("guide-turn"), self.turn).unwrap_or(self.turn);
        let back = inside.with_min_y(inside.max.y - 58.0);
        if back_button(app, back) { Next::Back } else { Next::Stay }
    }

    pub fn draw(&self, app: &App) -> Frame<'_> {
        let (model, eye) = (&self.models[self.chosen], Vec3::new(0.0, 5.6, 12.8));
        let mut list = DrawList::new(stage::view(app, eye, Vec3::new(-2.45, 0.55, 0.0) - eye, 0.27), 0.0);
        let pose = Pose {
            position: Vec3::y() * model.radius,
            heading: -self.turn * TAU,
            up: Vec3::y(),
            turret: 0.2,
            gun: model.clamp_gun(0.1),
        };
        Animation::STILL.draw(&mut list, model, &pose, self.damage, Detail::Near, [1.0, 0.0]);
        list.add(MeshId::Stand, Instance::new(&Matrix4::identity(), STAND));
        Frame::plain(&self.look, None, list)
    }
}
