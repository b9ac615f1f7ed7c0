//! A giant's stamping march, which opens on to the clouds.

use crate::music::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use crate::music::arrangement::{Part, Tune};
use crate::music::drums::{bass_drum, crash, gong, snare, tom};
use crate::music::instruments::{choir, harp, horn, strings, timpani, trombone, trumpet, tuba};

const FOOTFALLS: &str = "
    Dm d4/4 d4 a4 a4/3 g4/1         | Dm f4/2 g4 a4/4 d4/6 r/2       |
    C e4/4 e4 c5 c5/3 b4/1          | G b4/2 a4 g4/4 d4/6 r/2        |
    Bb f4/4 bb4 d5/6 c5/2           | F c5/3 bb4/1 a4/4 f4 a4        |
    Gm bb4/3 a4/1 g4/4 Eb g4 bb4    | A a4/8 e4/2 e4/1 e4 a3/4       |";

const CLOUDS: &str = "
    D f#5/6 e5/2 d5/4 a4            | E g#4/4 b4 e5/8                |
    G d5/6 e5/2 g5/4 b5             | D a5/12 r/4                    |
    Bb bb5/6 a5/2 f5/4 d5           | C e5/4 g5 c6/6 bb5/2           |
    F a5/4 f5 Gm g5 d5              | A e5/8 a5/4 r                  |";

const THE_GATE: &str = "
    Dm d4/4 d4 a4 a4/3 g4/1         | Bb f4/2 g4 bb4/4 d5/6 r/2      |
    Eb eb5/4 bb4 A c#5 e5           | Dm d5/6 a4/1 a4 d4/4 r         |";

const STAMPING: &[Part] = &[
    Part(Figure(tuba, "d2", "1--.1--.5-.11-.."), -4.0, 0.0),
    Part(Figure(timpani, "f2", "1.......1...v..."), -7.0, -0.2),
    Part(Figure(strings, "d3", "1.115.118.115.1."), -8.0, 0.45),
    Part(Beat(bass_drum, "X...X...", "X...X...X.x.X..."), -9.0, 0.0),
    Part(Beat(tom, "......xx....X..x", "......xxXxXxX..."), -11.0, -0.4),
    Part(Beat(snare, "....X.......X.zz", "....X...zzzzX..."), -11.0, 0.15),
    Part(Opening(gong), -7.0, 0.2),
];

pub const TUNE: Tune = Tune {
    game: "wolf",
    name: "giants_kingdom",
    tempo: 105.0,
    swing: 0.0,
    room_seconds: 2.1,
    wetness: 0.32,
    form: &[
        (FOOTFALLS, &[STAMPING, &[Part(Melody(trombone, -1), -1.0, -0.2), Part(Melody(horn, 0), -1.0, 0.2)]]),
        (
            CLOUDS,
            &[&[
                Part(Melody(choir, 0), -1.0, -0.1),
                Part(Second(horn, -1), -6.0, 0.3),
                Part(Figure(harp, "g3", "13585358"), -5.0, 0.5),
                Part(Figure(strings, "g3", "x-------"), -11.0, -0.5),
                Part(Figure(tuba, "d2", "1-----.11-----.."), -6.0, 0.0),
                Part(Beat(bass_drum, "X......xX.......", "X......xX...x.x."), -11.0, 0.0),
                Part(Beat(snare, "....o.zz....x...", "....o.zzzzzzzzXx"), -15.0, 0.15),
                Part(Opening(crash), -12.0, -0.3),
            ]],
        ),
        (
            THE_GATE,
            &[
                STAMPING,
                &[
                    Part(Melody(trumpet, 0), 0.0, -0.1),
                    Part(Melody(trombone, -1), -3.0, 0.3),
                    Part(Figure(choir, "d4", "x-----.."), -6.0, -0.4),
                ],
            ],
        ),
    ],
};
