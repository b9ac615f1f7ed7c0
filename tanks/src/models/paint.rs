//! Vertex colours, in sRGB.

use tanks_rules::Colour;

/// The shaders divide by this, so that a painted part can have highlights brighter than its paint.
const PLAIN_COAT: f32 = 204.0;

/// A colour of a vertex's own, or a shade of whatever its instance is painted with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub rgb: [f32; 3],
    pub coated: bool,
    /// Shines by itself, whatever the light.
    pub glows: bool,
}

impl Paint {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { rgb: [red as f32, green as f32, blue as f32], coated: false, glows: false }
    }

    /// The instance's own paint, times `shade`.
    pub const fn coat(shade: f32) -> Self {
        Self { rgb: [PLAIN_COAT * shade; 3], coated: true, glows: false }
    }

    pub const fn glowing(self) -> Self {
        Self { glows: true, ..self }
    }

    pub fn shade(self, factor: f32) -> Self {
        Self { rgb: self.rgb.map(|channel| channel * factor), ..self }
    }

    /// As it looks in light of this colour.
    pub fn lit_by(self, light: Self) -> Self {
        Self { rgb: std::array::from_fn(|i| self.rgb[i] * light.unit()[i]), ..self }
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        Self { rgb: std::array::from_fn(|i| self.rgb[i] + (other.rgb[i] - self.rgb[i]) * amount), ..self }
    }

    /// Channels from 0 to 1.
    pub fn unit(self) -> [f32; 3] {
        self.rgb.map(|channel| channel / 255.0)
    }

    /// Light intensities, with the shaders' gamma of 2.
    pub fn linear(self) -> [f32; 3] {
        self.unit().map(|channel| channel * channel)
    }

    pub fn with_alpha(self, alpha: f32) -> [u8; 4] {
        let [red, green, blue] = self.rgb.map(|channel| channel as u8);
        [red, green, blue, (alpha * 255.0) as u8]
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self { rgb: colour.0.map(f32::from), coated: false, glows: false }
    }
}

pub const WHITE: Paint = Paint::hex(0xffffff);
pub const SNOW: Paint = Paint::hex(0xf6f9ff);
pub const SOOT: Paint = Paint::hex(0x26242a);
pub const STEEL: Paint = Paint::hex(0x8c929c);
pub const WOOD: Paint = Paint::hex(0xb9854e);
pub const DARK_WOOD: Paint = Paint::hex(0x7a5236);
pub const CANVAS: Paint = Paint::hex(0xd8c592);
pub const GLASS: Paint = Paint::hex(0x35566f);
pub const DANGER: Paint = Paint::hex(0xe2452f);
pub const HAZARD: Paint = Paint::hex(0xffd23f);
pub const LAMP: Paint = Paint::hex(0xfff2c0).glowing();
