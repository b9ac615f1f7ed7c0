//! A skaters' waltz, with sleigh bells.

use crate::music::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use crate::music::arrangement::{Part, Tune};
use crate::music::drums::{brush, crash, kick, sleigh_bells};
use crate::music::instruments::{celesta, fife, glockenspiel, harp, horn, pizzicato, strings};

const GLIDING: &str = "3/4
    Bm f#5/8 b5/4          | Bm d6/6 c#6/2 b5/4   | Em g5/8 b5/4                | Em e5/8 r/4       |
    A7 e5/4 g5 a5          | A7 c#6/6 b5/2 a5/4   | D f#5/2 g5 a5/8             | D d5/8 r/4        |";

const TURNING: &str = "3/4
    G d5/4 g5 b5           | G d6/6 c#6/2 b5/4    | Em b5/2 a5 g5/4 e5          | Em g5/8 e5/4      |
    C#7 c#5/4 e#5 g#5      | C#7 b5/6 a5/2 g#5/4  | F# f#5/2 g5 f#5 e5 d5 c#5   | A7 c#5/4 e5 g5    |";

const SNOWFALL: &str = "3/4
    D a5/2 r a5 r f#5 a5   | D d6/8 a5/4          | Gm bb5/2 r bb5 r g5 bb5     | D a5/8 f#5/4      |
    Em g5/2 r g5 r e5 g5   | A7 c#6/4 a5 g5       | D f#5/2 e5 d5 e5 f#5 g5     | D a5/8 r/4        |
    F a5/2 r a5 r f5 a5    | F c6/8 a5/4          | Bb bb5/2 r bb5 r f5 bb5     | Bb d6/8 bb5/4     |
    Em b5/4 g5 e5          | G d5/4 g5 b5         | F#7 a#5/2 b5 c#6/4 a#5      | F#7 f#5/4 e5 c#5  |";

const PIROUETTE: &str = "3/4
    B7 d#5/4 f#5 a5        | B7 b5/6 a5/2 f#5/4   | Em g5/2 a5 b5/4 e6          | C e6/6 d6/2 c6/4  |
    Bm b5/4 f#5 d5         | F#7 c#5/2 d5 e5/4 a#5 | Bm b5/12                   | F#7 c#5/2 r e5 r/6 |";

const WALTZING: &[Part] = &[
    Part(Figure(pizzicato, "f#2", "1...........v..........."), -3.0, 0.0),
    Part(Figure(strings, "a3", "....x-..x-.."), -10.0, -0.45),
    Part(Beat(kick, "X...........", "X.......x..."), -12.0, 0.0),
    Part(Beat(brush, "....x...x...", "....x.o.x.o."), -18.0, -0.2),
    Part(Beat(sleigh_bells, "X...x.o.x...", "X.o.x.o.x.x."), -15.0, 0.5),
];

const FROST: &[Part] = &[Part(Melody(celesta, 0), 0.0, 0.1), Part(Melody(fife, 0), -8.0, -0.2)];

const FULL_SWEEP: &[Part] = &[
    Part(Melody(strings, 0), -1.0, -0.15),
    Part(Melody(glockenspiel, 1), -9.0, 0.4),
    Part(Second(horn, -1), -6.0, 0.25),
    Part(Figure(harp, "f#3", "1.3.5.8.5.3."), -8.0, -0.5),
];

pub const TUNE: Tune = Tune {
    game: "wolf",
    name: "frozen_lake",
    tempo: 189.0,
    swing: 0.0,
    room_seconds: 1.8,
    wetness: 0.32,
    form: &[
        (GLIDING, &[WALTZING, FROST]),
        (TURNING, &[WALTZING, FROST, &[Part(Second(strings, -1), -7.0, 0.35)]]),
        (
            SNOWFALL,
            &[
                WALTZING,
                &[
                    Part(Melody(fife, 0), -2.0, -0.1),
                    Part(Second(celesta, 0), -6.0, 0.4),
                    Part(Figure(harp, "f#3", "1.5.8.5.3.5."), -6.0, -0.5),
                ],
            ],
        ),
        (GLIDING, &[WALTZING, FULL_SWEEP, &[Part(Opening(crash), -14.0, 0.3)]]),
        (PIROUETTE, &[WALTZING, FULL_SWEEP]),
    ],
};
