//! Toss the Wolf: a tiptoeing swing for the menu, and a Balkan brass romp for the flight.

use super::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use super::arrangement::{Part, Tune};
use super::drums::{brush, crash, hat, kick, snare, tom, woodblock};
use super::instruments::{accordion, bassoon, cimbalom, clarinet, fife, pizzicato, trombone, trumpet, tuba, xylophone};

const TIPTOE: &str = "
    Gm g4/2 r bb4 r d5 c#5 d5 r      | Gm g5/2 r d5 r bb4/4~ g4/2 r     |
    Cm c5/2 r eb5 r g5 f#5 g5 r      | Gm d5/2 eb5 d5 c#5 d5/4 r        |
    Eb eb5/2 r g5 r bb5/4 g5/2 eb5   | Gm d5/2 r g5 r bb4/4 d5/2 bb4    |
    A7 a4/2 c#5 e5 g5 e5/4~ c#5/2 a4 | D7 d5/2 r a4 r d4/4 r            |";

const TIPTOE_HOME: &str = "
    Gm g4/2 r bb4 r d5 c#5 d5 r      | Gm g5/2 r d5 r bb4/4~ g4/2 r     |
    Cm c5/2 r eb5 r g5 f#5 g5 r      | Gm d5/2 eb5 d5 c#5 d5/4 r        |
    G7 b4/2 r d5 r f5/4 d5/2 b4      | Cm c5/2 r eb5 r g5/4~ eb5/2 c5   |
    A7 a4/2 c#5 e5 g5 D7 f#5 d5 c5 a4 | Gm g4/2 r d5 r g5 r/6           |";

const WHISTLING: &str = "
    Bb f5/6 d5/2 bb4/4 d5            | F7 c5/2 d5 eb5/8~ r/4            |
    F7 eb5/6 c5/2 a4/4 c5            | Bb bb4/2 c5 d5/8~ r/4            |
    G7 g5/6 f5/2 d5/4 b4             | Cm c5/2 d5 eb5/4 g5/6 r/2        |
    Eb g5/2 f5 eb5 g5 A7 e5 c#5 a4 c#5 | D7 d5/4 c5/2 bb4 a4 f#4 d4 r   |";

const SNEAKING: &[Part] = &[
    Part(Figure(pizzicato, "e2", "1...5...1...5...1...3...5.....>."), -5.0, 0.0),
    Part(Figure(cimbalom, "g3", "....x.......x..."), -9.0, 0.45),
    Part(Beat(brush, "o...X.o.o...X.o.", "o...X.o.x.x.X.xx"), -15.0, -0.25),
    Part(Beat(kick, "X.......x.......", "X.......x.....x."), -12.0, 0.0),
    Part(Beat(woodblock, "..............................x.", "..........x.X..."), -15.0, 0.6),
];

const STROLLING: &[Part] = &[
    Part(Figure(tuba, "f2", "1-......v-......1-......v-..3-.."), -6.0, 0.0),
    Part(Figure(accordion, "a3", "....x-......x-.x"), -10.0, -0.45),
    Part(Beat(hat, "x...X.o.", "x...X.o.x.o.X..."), -19.0, 0.35),
    Part(Beat(snare, "....x.......x...", "....x...x.xzX.x."), -13.0, -0.1),
    Part(Beat(kick, "X.......x.......", "X.......x.....x."), -11.0, 0.0),
];

pub const MENU: Tune = Tune {
    game: "wolf",
    name: "menu",
    tempo: 120.0,
    swing: 0.55,
    room_seconds: 1.1,
    wetness: 0.25,
    form: &[
        (TIPTOE, &[SNEAKING, &[Part(Melody(bassoon, -1), 0.0, -0.15), Part(Melody(pizzicato, 0), -8.0, 0.25)]]),
        (TIPTOE_HOME, &[SNEAKING, &[Part(Melody(clarinet, 0), -1.0, 0.15), Part(Second(bassoon, -1), -6.0, -0.35)]]),
        (
            WHISTLING,
            &[
                STROLLING,
                &[Part(Melody(fife, 1), -2.0, 0.1), Part(Figure(cimbalom, "c4", "1.3.5.8.5.3.5.3."), -9.0, 0.5)],
            ],
        ),
        (
            TIPTOE_HOME,
            &[
                STROLLING,
                &[
                    Part(Melody(trumpet, 0), -2.0, -0.15),
                    Part(Melody(xylophone, 1), -6.0, 0.4),
                    Part(Second(clarinet, 0), -7.0, 0.25),
                ],
            ],
        ),
    ],
};

const ROMP: &str = "
    Dm a4/2 d5 d5 e5/1 f5 a5/3 g#5/1 a5/2 r    | Dm a5/1 bb5 a5 g#5 a5/2 f5 d5/4~ r   |
    Gm g4/2 bb4 d5 f#5/1 g5 bb5/3 a5/1 g5/2 r  | Dm f5/1 g5 f5 e5 f5/2 d5 a4/4~ r     |
    Gm bb4/2 d5 g5/3 f5/1 g5/2 d5 bb4 d5       | Dm a4/2 d5 f5/3 e5/1 f5/2 d5 a4 d5   |
    E7 e5/1 f5 e5 d5 b4/2 d5 g#4 b4 e5 d5      | A7 c#5/2 e5 a5 r a4 r/6              |";

const ROMP_HOME: &str = "
    Dm a4/2 d5 d5 e5/1 f5 a5/3 g#5/1 a5/2 r    | Dm a5/1 bb5 a5 g#5 a5/2 f5 d5/4~ r   |
    Gm g4/2 bb4 d5 f#5/1 g5 bb5/3 a5/1 g5/2 r  | Dm f5/1 g5 f5 e5 f5/2 d5 a4/4~ r     |
    Gm bb4/2 d5 g5/3 a5/1 bb5/2 g5 d5 g5       | Dm a5/3~ g5/1 f5/2 e5 d5 f5 a5 f5    |
    A7 e5/1 f5 e5 d5 c#5/2 e5 a5/1 g5 f5 e5 c#5/2 e5 | Dm d5/2 a4 d5 r d5 r/6         |";

const SOARING: &str = "
    F  a5/6~ g5/2 f5/4 c5                      | C7 e5/2 f5 g5/4 g5/6 r/2             |
    C7 bb5/6~ a5/2 g5/4 e5                     | F  f5/2 g5 a5/4 a5/6 r/2             |
    D7 a5/3 bb5/1 a5/2 f#5 d5 eb5 f#5 a5       | Gm bb5/3 a5/1 g5/2 d5 g5/4~ r/2 g5   |
    Dm f5/2 a5 f5 d5 E7 e5 g#5 e5 d5           | A7 c#5/1 d5 e5 f5 g5 f5 e5 d5 c#5/2 a4 r/4 |";

const SNAKE_DANCE: &str = "
    A  a4/1 bb4 c#5 d5 e5/2 e5 e5/3~ f5/1 e5/2 c#5 | Bb d5/3~ c#5/1 d5/2 bb4 A c#5/1 d5 c#5 bb4 a4/4 |
    A  a4/1 bb4 c#5 d5 e5/2 e5 a5/3~ g5/1 e5/2 c#5 | Gm g5/3~ f5/1 g5/2 d5 A e5/6 r/2                |
    Dm f5/1 e5 d5 e5 f5/2 a5 f5/1 e5 d5 e5 f5/2 a5 | Gm g5/1 f5 d5 f5 g5/2 bb5 g5/1 f5 d5 f5 g5/2 bb5 |
    Bb bb5/2 a5/1 g5 f5/2 d5 Gm g5 f5/1 e5 d5/2 bb4 | A a4/2 r c#5 r e5 r a5 r                       |";

const OOM_PAH: &[Part] = &[
    Part(Figure(tuba, "f2", "1-..v-..1-..v-..1-..v-..1-3-5->-"), -4.0, 0.0),
    Part(Figure(trombone, "g3", "..x...x...x...x...x...x...x...xx"), -8.0, -0.45),
    Part(Beat(kick, "X...x...", "X...x...X.x.X..."), -9.0, 0.0),
    Part(Beat(snare, "..x...xo..x..oxo", "..x...xozzXoXxXx"), -10.0, 0.15),
    Part(Beat(hat, "o.X.", "o.X.o.X........."), -19.0, 0.45),
];

/// The limping three-three-two of a čoček.
const COCEK: &[Part] = &[
    Part(Figure(tuba, "f2", "1-.1-.5-1-..v-.."), -4.0, 0.0),
    Part(Figure(accordion, "a3", "...x..x...x...x."), -9.0, -0.45),
    Part(Beat(kick, "X..x..x.X...x...", "X..x..x.X......."), -9.0, 0.0),
    Part(Beat(snare, ".ooX.oXo.oXo.zXo", ".ooX.oXo....zzXX"), -11.0, 0.15),
    Part(Beat(tom, "..............x.", "........XxXx...."), -12.0, -0.3),
    Part(Beat(woodblock, "X..x..x...x.x...", "X..x..x........."), -17.0, 0.6),
];

const FULL_BRASS: &[Part] =
    &[Part(Melody(trumpet, 0), 0.0, -0.1), Part(Second(trumpet, 0), -5.0, 0.35), Part(Opening(crash), -10.0, -0.3)];

pub const PLAY: Tune = Tune {
    game: "wolf",
    name: "play",
    tempo: 150.0,
    swing: 0.0,
    room_seconds: 0.9,
    wetness: 0.22,
    form: &[
        (ROMP, &[OOM_PAH, &[Part(Melody(trumpet, 0), 0.0, -0.1), Part(Opening(crash), -12.0, 0.3)]]),
        (ROMP_HOME, &[OOM_PAH, FULL_BRASS]),
        (
            SOARING,
            &[
                OOM_PAH,
                &[
                    Part(Melody(accordion, 0), 0.0, 0.15),
                    Part(Second(clarinet, 0), -6.0, -0.3),
                    Part(Figure(cimbalom, "c4", "1358"), -10.0, 0.55),
                ],
            ],
        ),
        (
            SNAKE_DANCE,
            &[
                COCEK,
                &[
                    Part(Melody(clarinet, 0), 0.0, 0.1),
                    Part(Melody(cimbalom, 0), -8.0, -0.35),
                    Part(Opening(crash), -12.0, 0.3),
                ],
            ],
        ),
        (ROMP, &[COCEK, &[Part(Melody(trombone, -1), -1.0, -0.15), Part(Melody(xylophone, 1), -4.0, 0.35)]]),
        (
            ROMP_HOME,
            &[
                OOM_PAH,
                FULL_BRASS,
                &[Part(Melody(fife, 1), -9.0, 0.5), Part(Figure(accordion, "d4", "x-------"), -12.0, -0.6)],
            ],
        ),
    ],
};
