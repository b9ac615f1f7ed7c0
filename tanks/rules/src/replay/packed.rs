//! A tick's inputs as a recording holds them, small enough that two hours of four people fit.

use serde::{Deserialize, Serialize};

use crate::input::Input;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Packed {
    drive: i8,
    steer: i8,
    turret: i16,
    gun: i16,
    /// With its bytes swapped: a shared match's low one is 0, and a small number takes less room.
    look: u16,
    /// The shell's slot in two bits, and then a bit for each switch.
    switches: u8,
}

impl From<Input> for Packed {
    fn from(Input { drive, steer, turret, gun, fire, shell, gadget, look, stabilised, absent }: Input) -> Self {
        let switches = [absent, stabilised, gadget, fire].into_iter().fold(0, |bits, on| bits << 1 | u8::from(on));
        let switches = switches << 2 | if shell <= 3 { shell } else { 0 };
        Self { drive, steer, turret, gun, look: look.cast_unsigned().swap_bytes(), switches }
    }
}

impl From<Packed> for Input {
    fn from(Packed { drive, steer, turret, gun, look, switches }: Packed) -> Self {
        let [fire, gadget, stabilised, absent] = [2, 3, 4, 5].map(|bit| switches >> bit & 1 == 1);
        let (shell, look) = (switches & 3, look.swap_bytes().cast_signed());
        Self { drive, steer, turret, gun, fire, shell, gadget, look, stabilised, absent }
    }
}
