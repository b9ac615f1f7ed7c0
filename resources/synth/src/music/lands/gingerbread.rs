//! A sweetshop rag, which turns sour for four bars at the oven door.

use crate::music::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use crate::music::arrangement::{Part, Tune};
use crate::music::drums::{crash, hat, kick, snare, woodblock};
use crate::music::instruments::{accordion, bassoon, calliope, clarinet, glockenspiel, toy_piano, tuba, xylophone};

const SUGAR: &str = "
    F c5/1 d5 f5 a5/2 f5/1 a5/2 c6/1 a5/2 g5/1 f5/4      | D7 f#5/1 a5/2 d5/1 f#5/2 a5 c6/3 b5/1 a5/4  |
    G7 b5/1 g5/2 d5/1 f5/2 g5 C7 bb5/1 g5/2 c5/1 e5/2 g5 | F a5/1 g#5 a5 f5/2 d5/1 c5/2 C7 c5 r e5/1 d5 c5 b4 |";

const SPICE: &str = "
    F c5/1 d5 f5 a5/2 f5/1 a5/2 c6/1 a5/2 g5/1 f5/4      | A7 e5/1 a5/2 c#5/1 e5/2 g5 Dm f5/3 e5/1 d5/4 |
    G7 d5/1 f5/2 g5/1 b5/2 d6 b5/1 a5/2 g5/1 f5/2 d5     | C7 e5/2 r c6 r bb5/1 g5 e5 d5 c5/2 r         |";

const OVEN: &str = "
    Fm f4/2 ab4 c5/1 b4 c5/2 f5/3 e5/1 f5/2 c5           | Db7 db5/2 f5 ab5/1 g5 ab5/2 cb5/4~ r         |
    Fm ab5/1 g5 f5 e5 f5/2 c5 Db7 db5/1 c5 b4 c5 db5/2 f5 | C7 e5/2 r g5 r c5/1 c#5 d5 d#5 e5 f5 f#5 g5 |";

const ICING: &str = "
    F7 f5/1 g5 a5 c6/2 a5/1 c6/2 eb6/3 d6/1 c6/4 | Bb d6/1 bb5/2 f5/1 bb5/2 d6 Bbm db6/1 bb5/2 f5/1 bb5/2 db6 |
    F c6/1 a5/2 f5/1 D7 f#5/2 a5 G7 g5/1 b5/2 g5/1 C7 e5/2 g5 | F f5/2 c5/1 d5/2 c5/1 e5/2 f5 r f4 r           |";

const STRIDE: &[Part] = &[
    Part(Figure(tuba, "f2", "1-..v-.."), -5.0, 0.0),
    Part(Figure(accordion, "a3", "..x."), -10.0, -0.45),
    Part(Beat(kick, "X...x...", "X...x...X...X..."), -11.0, 0.0),
    Part(Beat(snare, "..x...x...x..ox.", "..x...x.zzx.X..."), -14.0, 0.1),
    Part(Beat(woodblock, "x..x..x.....x.x.", "x..x..x..x.xx..."), -17.0, 0.6),
];

const NURSERY: &[Part] = &[Part(Melody(toy_piano, 0), 0.0, 0.15), Part(Melody(clarinet, -1), -8.0, -0.25)];

const FAIRGROUND: &[Part] = &[
    Part(Melody(calliope, 0), -1.0, -0.1),
    Part(Second(toy_piano, 0), -6.0, 0.35),
    Part(Melody(glockenspiel, 1), -12.0, 0.5),
    Part(Beat(hat, "o.X.", "o.X.o.X........."), -21.0, -0.4),
];

pub const TUNE: Tune = Tune {
    game: "wolf",
    name: "gingerbread",
    tempo: 105.0,
    swing: 0.0,
    room_seconds: 0.8,
    wetness: 0.2,
    form: &[
        (SUGAR, &[STRIDE, NURSERY]),
        (SPICE, &[STRIDE, NURSERY, &[Part(Second(xylophone, 0), -7.0, -0.4)]]),
        (OVEN, &[STRIDE, &[Part(Melody(bassoon, -1), 0.0, -0.15), Part(Melody(xylophone, 0), -5.0, 0.4)]]),
        (SUGAR, &[STRIDE, FAIRGROUND, &[Part(Opening(crash), -12.0, 0.3)]]),
        (ICING, &[STRIDE, FAIRGROUND]),
    ],
};
