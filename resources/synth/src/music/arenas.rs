//! Tanks' arenas that have a tune of their own: a sleigh chase for the snow, and a prowling swing for the city.

use super::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use super::arrangement::{Part, Tune};
use super::drums::{bass_drum, brush, crash, hat, kick, sleigh_bells, snare, tom};
use super::instruments::{
    celesta, choir, cimbalom, clarinet, glockenspiel, horn, pizzicato, strings, timpani, trombone, trumpet, tuba,
};

const TROIKA: &str = "
    Dm d5/2 a4 d5 e5 f5/4 e5/2 d5     | A  e5/4 a4 a4/6 r/2             |
    Gm g5/2 d5 g5 a5 bb5/4 a5/2 g5    | Dm a5/4 f5 d5/6 r/2             |
    Bb f5/3 g5/1 f5/2 d5 bb4/4 d5     | F  c5/3 d5/1 c5/2 a4 f4/4 a4    |
    Gm bb4/2 d5 g5 a5 g5 f5 e5 d5     | A7 e5/4 c#5 a4 r                |";

const TROIKA_HOME: &str = "
    Dm d5/2 a4 d5 e5 f5/4 e5/2 d5     | A  e5/4 a4 a4/6 r/2             |
    Gm g5/2 d5 g5 a5 bb5/4 a5/2 g5    | Dm a5/4 f5 a5/6 r/2             |
    Bb bb5/3 a5/1 g5/2 f5 Gm g5/4 d5  | Dm f5/3 e5/1 d5/2 e5 f5/4 a5    |
    Gm g5/2 f5 e5 d5 A7 c#5/4 e5      | Dm d5/12 r/4                    |";

const SNOWFIELD: &str = "
    F  a4/8 c5/4 f5                   | C  e5/12 c5/4                   |
    Dm d5/8 f5/4 a5                   | Am e5/12 r/4                    |
    Bb d5/6 c5/2 bb4/4 d5             | F  c5/6 bb4/2 a4/4 c5           |
    Gm bb4/4 d5 g5 bb5                | A  a5/8 e5/4 c#5                |";

const AVALANCHE: &str = "
    Dm d4/3 d4/1 f4/4 a4/3 a4/1 f4/4  | Eb eb4/3 eb4/1 g4/4 bb4/8       |
    Dm d4/3 d4/1 f4/4 a4/3 a4/1 d5/4  | Eb eb5/6 bb4/2 g4/8             |
    Gm g4/3 g4/1 bb4/4 d5/3 d5/1 bb4/4 | Bb f5/6 d5/2 bb4/4 d5          |
    A  e5/3 e5/1 c#5/4 e5/3 e5/1 a5/4 | A7 g5/2 f5 e5 d5 c#5 bb4 a4/4   |";

const SLEIGH: &[Part] = &[
    Part(Figure(tuba, "c2", "1-..v-..1-..v-.."), -6.0, 0.0),
    Part(Figure(cimbalom, "a3", "..x...x...x..xx."), -8.0, -0.45),
    Part(Beat(sleigh_bells, "X.xxX.x.", "X.xxX.xxX.xxXxxx"), -13.0, 0.5),
    Part(Beat(kick, "X...x...", "X...x...X.x.X.x."), -11.0, 0.0),
    Part(Beat(snare, "..x...x...x..ox.", "..x...x...zzzzXx"), -12.0, 0.2),
];

const SLEIGH_BRASS: &[Part] = &[
    Part(Melody(trumpet, 0), 0.0, 0.15),
    Part(Second(horn, 0), -6.0, -0.35),
    Part(Figure(timpani, "e2", "1...........................v.v."), -9.0, -0.15),
    Part(Opening(crash), -10.0, -0.3),
];

pub const SNOW: Tune = Tune {
    game: "tanks",
    name: "snow",
    tempo: 150.0,
    swing: 0.0,
    room_seconds: 1.9,
    wetness: 0.34,
    form: &[
        (TROIKA, &[SLEIGH, &[Part(Melody(strings, 0), 0.0, 0.2), Part(Melody(celesta, 0), -6.0, -0.3)]]),
        (TROIKA_HOME, &[SLEIGH, SLEIGH_BRASS]),
        (
            SNOWFIELD,
            &[
                SLEIGH,
                &[
                    Part(Melody(horn, 0), 0.0, -0.1),
                    Part(Figure(choir, "f3", "x---------------"), -8.0, 0.3),
                    Part(Figure(celesta, "c5", "1.5.8.5.3.5.8.5."), -10.0, 0.55),
                ],
            ],
        ),
        (
            AVALANCHE,
            &[&[
                Part(Melody(trombone, -1), 0.0, -0.1),
                Part(Second(horn, 0), -6.0, 0.3),
                Part(Figure(strings, "d3", "8515851585158515"), -7.0, 0.45),
                Part(Figure(tuba, "c2", "1--11---1--11-v-"), -6.0, 0.0),
                Part(Beat(tom, "X..xX.o.", "X..xX.o.XxxxXxXX"), -8.0, -0.3),
                Part(Beat(bass_drum, "X...x...", "X...x...X.x.X.x."), -9.0, 0.0),
                Part(Opening(crash), -10.0, 0.3),
            ]],
        ),
        (
            TROIKA_HOME,
            &[
                SLEIGH,
                SLEIGH_BRASS,
                &[Part(Melody(glockenspiel, 1), -11.0, 0.55), Part(Figure(choir, "a3", "x-------"), -11.0, -0.5)],
            ],
        ),
    ],
};

const CURFEW: &str = "
    Cm r/2 c5 eb5 f#5 g5/8            | Cm eb5/2 c5/4 bb4/2 g4 c5/4 r/2 |
    Fm r/2 f5 ab5 g5 f5/8             | Cm eb5/2 f5 eb5 c5/6 r/4        |
    Ab7 r/2 eb5 gb5/4 eb5/2 c5 ab4/4  | G7 r/2 d5 f5/4 d5/2 b4 g4/4     |
    Cm c5/2 eb5 g5 eb5 Ab7 gb5/4 eb5  | G7 d5/6 b4/2 g4/4 r             |";

const CURFEW_HOME: &str = "
    Cm r/2 c5 eb5 f#5 g5/8            | C7 bb5/2 g5/4 e5/2 g5 bb5/4 r/2 |
    Fm ab5/2 g5 f5 c5 f5 ab5/6        | Cm g5/2 f#5 g5 eb5/6 r/4        |
    Ab7 r/2 c5 eb5 gb5 ab5/4 gb5      | G7 g5/2 f5 d5 b4 d5/4 f5        |
    Cm eb5/4 c5/2 g4 G7 b4/4 d5       | Cm c5/10 r/6                    |";

const NEON: &str = "
    Fm ab5/6 g5/2 f5/4 c5             | Bb7 d5/6 f5/2 ab5/8             |
    Eb g5/6 f5/2 eb5/4 bb4            | Ab c5/12 r/4                    |
    Db f5/6 eb5/2 db5/4 ab4           | Fm c5/6 f5/2 ab5/8              |
    D7 a5/4 f#5 d5/2 c5/6             | G7 b4/2 d5 f5 ab5 g5/4 r        |";

const PROWL: &[Part] = &[
    Part(Figure(pizzicato, "g1", "1---3---5--->---"), -4.0, 0.0),
    Part(Figure(tuba, "g1", "1--.....5--....."), -10.0, 0.0),
    Part(Beat(hat, "x...X.o.", "x...X.o.x.o.X.o."), -17.0, 0.45),
    Part(Beat(brush, "....X...", "....X.......X.x."), -13.0, -0.25),
    Part(Beat(kick, "X.....o.x.......", "X.....o.x...x.x."), -11.0, 0.0),
];

const BIG_BAND: &[Part] = &[
    Part(Melody(trumpet, 0), 0.0, 0.15),
    Part(Second(trombone, 0), -5.0, -0.35),
    Part(Figure(horn, "g3", "x--...x-........"), -7.0, 0.45),
    Part(Beat(snare, "....X.....o.X...", "....X.o.x.x.X.X."), -11.0, 0.2),
    Part(Opening(crash), -10.0, -0.3),
];

pub const CITY: Tune = Tune {
    game: "tanks",
    name: "city",
    tempo: 144.0,
    swing: 0.55,
    room_seconds: 1.7,
    wetness: 0.32,
    form: &[
        (
            CURFEW,
            &[
                PROWL,
                &[Part(Melody(clarinet, -1), -1.0, -0.15), Part(Figure(celesta, "g4", "x.....x........."), -10.0, 0.5)],
            ],
        ),
        (CURFEW_HOME, &[PROWL, BIG_BAND]),
        (
            NEON,
            &[
                PROWL,
                &[
                    Part(Melody(strings, 0), -1.0, -0.3),
                    Part(Melody(celesta, 0), -7.0, 0.5),
                    Part(Figure(horn, "f3", "x---------------"), -9.0, 0.2),
                ],
            ],
        ),
        (
            CURFEW,
            &[
                PROWL,
                &[
                    Part(Melody(trombone, -1), 0.0, -0.1),
                    Part(Figure(trumpet, "c5", "..............x-"), -8.0, 0.45),
                    Part(Beat(tom, "X.o.x.X.o.x.X.o.", "X.o.x.X.x.x.X.X."), -8.0, -0.3),
                ],
            ],
        ),
        (CURFEW_HOME, &[PROWL, BIG_BAND, &[Part(Figure(strings, "c5", "x-------"), -11.0, -0.6)]]),
    ],
};
