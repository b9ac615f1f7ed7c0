//! A jug band's shuffling blues.

use crate::music::arrangement::Line::{Beat, Figure, Melody, Second};
use crate::music::arrangement::{Part, Tune};
use crate::music::drums::{kick, snare, washboard, woodblock};
use crate::music::instruments::{banjo, bassoon, clarinet, harmonica, pizzicato, trombone, tuba};

const WADING: &str = "
    D7 d4/2 f4/1 f#4 a4/2 c5 d5/4 c5/2 a4 | D7 c5/2 a4 ab4/1 g4 f4/2 d4/4 r    |
    D7 r/2 d4 f4/1 f#4 a4/2 c5 d5 f5 d5   | D7 c5/6~ a4/2 r/8                  |";

const DEEPER: &str = "
    G7 g4/2 bb4/1 b4 d5/2 f5 g5/4 f5/2 d5 | G7 f5/2 d5 db5/1 c5 bb4/2 g4/4 r   |
    D7 r/2 a4 c5 a4 d5/4~ c5/2 a4         | D7 f#4/2 a4 d4/4 r/6 a4/2          |
    A7 e5/4~ e5/2 g5 e5 c#5 a4/4          | G7 d5/4~ d5/2 f5 d5 b4 g4/4        |
    D7 a4/2 c5 a4 f4 d4/4 f4/1 f#4 a4/2   | D7 d5/2 r c5 a4 d4/4 r             |";

const FIREFLIES: &str = "
    Gm bb4/6 d5/2 g5/6 f5/2               | Gm d5/2 f5 d5 c5 bb4/4 g4          |
    Dm a4/6 d5/2 f5/6 e5/2                | Dm d5/2 c5 a4 g4 a4/4 r            |
    Bb7 f5/4 ab5/2 f5 d5/4~ bb4           | Bb7 r/2 bb4 d5 f5 ab5 g5 f5 d5     |
    E7 e5/4 d5/2 b4 g#4/4 b4              | A7 a4/2 r a4 r c#5 e5 g5 r         |";

const SHUFFLE: &[Part] = &[
    Part(Beat(kick, "X.....x.X.......", "X.....x.X...x.x."), -10.0, 0.0),
    Part(Beat(snare, "....X.......X...", "....X.....o.X.x."), -12.0, 0.1),
    Part(Beat(washboard, "x.o.X.o.", "x.o.X.o.x.x.XzXz"), -15.0, -0.5),
];

const JUG_BAND: &[Part] = &[
    Part(Figure(tuba, "f2", "1-..3-..5-..3-1.1-..3-..5-..v->."), -5.0, 0.0),
    Part(Figure(banjo, "g3", "1.5.x.5.8.5.x.3."), -6.0, 0.45),
    Part(Melody(harmonica, 0), 0.0, -0.15),
];

pub const TUNE: Tune = Tune {
    game: "wolf",
    name: "swamp",
    tempo: 105.0,
    swing: 0.62,
    room_seconds: 0.9,
    wetness: 0.2,
    form: &[
        (WADING, &[SHUFFLE, JUG_BAND]),
        (DEEPER, &[SHUFFLE, JUG_BAND, &[Part(Second(trombone, -1), -7.0, 0.3)]]),
        (
            FIREFLIES,
            &[
                SHUFFLE,
                &[
                    Part(Melody(clarinet, 0), -1.0, 0.15),
                    Part(Melody(banjo, 0), -6.0, 0.45),
                    Part(Figure(pizzicato, "e2", "1...3...5...3..."), -4.0, 0.0),
                    Part(Figure(bassoon, "c3", "..1...5...1.1.5."), -9.0, -0.35),
                    Part(Figure(harmonica, "a3", "....x-......x-.."), -11.0, -0.5),
                    Part(Beat(woodblock, "..........x.x...", "......x...x.x.x."), -16.0, 0.6),
                ],
            ],
        ),
    ],
};
