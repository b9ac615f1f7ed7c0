//! Fingers. In a round they work a stick and buttons that the game lays out; in a menu the first is the mouse.

use epaint::{Pos2, Rect, Vec2, vec2};
use winit::event::TouchPhase;

use super::{Button, Device, Input, MouseButton, Stick};

const CLICK: Button = Button::Mouse(MouseButton::Left);

/// The controls on a touch screen, in physical pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct TouchLayout {
    /// A finger that lands here is the left stick, which is centred where it landed.
    pub stick: Rect,
    /// How far that finger goes for a full lean.
    pub reach: f32,
    /// Each with the id of the control that it works. The first that a finger lands on is pressed.
    pub buttons: Vec<(Rect, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Pointer,
    Button(&'static str),
    Stick { centre: Pos2, reach: f32 },
}

#[derive(Debug, Default)]
pub struct Fingers {
    /// Of the frame that is on the screen, and of the one being made.
    shown: Option<TouchLayout>,
    next: Option<TouchLayout>,
    down: Vec<(u64, Role)>,
}

impl Fingers {
    pub fn end_frame(&mut self) {
        self.shown = self.next.take();
    }

    /// They do nothing more until they are lifted.
    pub fn let_go(&mut self) {
        self.down.clear();
    }

    fn role_at(&self, place: Pos2) -> Option<Role> {
        let Some(layout) = &self.shown else { return self.down.is_empty().then_some(Role::Pointer) };
        let button = layout.buttons.iter().find(|(rect, _)| rect.contains(place)).map(|&(_, id)| Role::Button(id));
        let stick_is_free = !self.down.iter().any(|(_, role)| matches!(role, Role::Stick { .. }));
        let stick = Role::Stick { centre: place, reach: layout.reach };
        button.or((stick_is_free && layout.stick.contains(place)).then_some(stick))
    }
}

impl Input {
    /// Puts touch controls on the screen, for this frame.
    pub fn show_touch_controls(&mut self, layout: TouchLayout) {
        self.fingers.next = Some(layout);
    }

    /// Where the finger that works the stick landed, in physical pixels.
    pub fn touch_stick(&self) -> Option<Pos2> {
        self.fingers
            .down
            .iter()
            .find_map(|(_, role)| if let Role::Stick { centre, .. } = role { Some(*centre) } else { None })
    }

    /// A finger landed, moved or left, at this physical pixel.
    pub fn touch(&mut self, finger: u64, phase: TouchPhase, place: Pos2) {
        if phase == TouchPhase::Started {
            self.fingers.down.extend(self.fingers.role_at(place).map(|role| (finger, role)));
        }
        let Some(&(_, role)) = self.fingers.down.iter().find(|(id, _)| *id == finger) else { return };
        let down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
        self.fingers.down.retain(|(id, _)| down || *id != finger);
        match role {
            // The system took the finger, for a notification or a gesture of its own. Its release was not meant.
            _ if phase == TouchPhase::Cancelled => self.interrupt(),
            Role::Stick { centre, reach } => {
                let lean = (place - centre) / reach;
                self.move_stick(Stick::Left, if down { vec2(lean.x, -lean.y) } else { Vec2::ZERO });
            }
            Role::Button(_) if phase == TouchPhase::Moved => {}
            Role::Button(id) => self.button(Button::Touch(id), down),
            Role::Pointer if phase == TouchPhase::Moved => self.move_cursor(place),
            Role::Pointer => {
                self.move_cursor(place);
                self.button(CLICK, down);
            }
        }
        self.device = Device::Touch;
    }
}
