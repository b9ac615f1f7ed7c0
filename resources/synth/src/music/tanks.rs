//! Tanks: a parade march for the menu, and a driving one for the battle.

use super::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use super::arrangement::{Part, Tune};
use super::drums::{bass_drum, crash, hat, kick, snare, tom};
use super::instruments::{fife, glockenspiel, horn, pizzicato, strings, timpani, trombone, trumpet, tuba};

const PARADE: &str = "
    Bb f4/3 f4/1 bb4/4 d5/6 c5/1 bb4  | F  c5/4 f4 f4/6 r/2             |
    Eb g4/3 g4/1 bb4/4 eb5/6 d5/1 c5  | Bb d5/4 bb4 f4/6 r/2            |
    Gm g4/3 a4/1 bb4/4 d5 g5          | Eb g5/3 f5/1 eb5/4 Bb d5 bb4    |
    Cm c5/4 eb5/3 d5/1 C7 c5/4 e5     | F  f5/12 r/4                    |";

const PARADE_HOME: &str = "
    Bb f4/3 f4/1 bb4/4 d5/6 c5/1 bb4  | F  c5/4 f4 f4/6 r/2             |
    Eb g4/3 g4/1 bb4/4 eb5/6 d5/1 c5  | Bb d5/4 f5 f5/6 r/2             |
    Eb g5/6 f5/2 eb5/4 g5             | Bb f5/3 eb5/1 d5/4 Gm bb4 d5    |
    Cm c5/4 eb5/3 g5/1 F7 f5/4 a4/3 c5/1 | Bb bb4/12 r/4                |";

const FAR_HILLS: &str = "
    Gm d5/6 bb4/2 g4/4 bb4/2 d5       | Dm f5/6 e5/2 d5/4 a4            |
    Eb bb4/3 c5/1 eb5/4 g5/6 f5/1 eb5 | Bb d5/12 r/4                    |
    Gb db5/6 bb4/2 gb4/4 bb4/2 db5    | Ab eb5/6 c5/2 ab4/4 c5/2 eb5    |
    F  f5/4 f5/3 f5/1 a5/4 f5         | F7 eb5/4 c5 a4/3 g4/1 f4/4      |";

const MARCHING: &[Part] = &[
    Part(Figure(tuba, "f2", "1--.....v--.....1--.....v--.3--."), -6.0, 0.0),
    Part(Beat(snare, "X..ox.o.X.oox.zz", "X..ox.zzX.zzzzzz"), -11.0, 0.2),
    Part(Beat(bass_drum, "X.......x.......", "X.......x...x..."), -12.0, 0.0),
];

const PARADE_BRASS: &[Part] = &[
    Part(Melody(trumpet, 0), 0.0, 0.15),
    Part(Second(horn, 0), -6.0, -0.4),
    Part(Figure(trombone, "f3", "....x-.x....x-.."), -9.0, 0.45),
    Part(Figure(timpani, "f2", "1...........................v.v."), -8.0, -0.2),
    Part(Opening(crash), -11.0, -0.3),
];

pub const MENU: Tune = Tune {
    game: "tanks",
    name: "menu",
    tempo: 112.0,
    swing: 0.0,
    room_seconds: 1.8,
    wetness: 0.36,
    form: &[
        (PARADE, &[MARCHING, &[Part(Melody(horn, 0), 0.0, -0.2), Part(Figure(strings, "f3", "x-------"), -9.0, 0.4)]]),
        (PARADE_HOME, &[MARCHING, PARADE_BRASS]),
        (
            FAR_HILLS,
            &[
                MARCHING,
                &[
                    Part(Melody(strings, 0), -1.0, -0.3),
                    Part(Melody(fife, 1), -8.0, 0.3),
                    Part(Figure(horn, "f3", "x---------------"), -9.0, -0.1),
                    Part(Figure(pizzicato, "g3", "1.5.8.5.3.5.8.5."), -8.0, 0.55),
                ],
            ],
        ),
        (
            PARADE_HOME,
            &[
                MARCHING,
                PARADE_BRASS,
                &[Part(Melody(glockenspiel, 1), -10.0, 0.5), Part(Figure(strings, "g4", "1.3.5.3."), -10.0, -0.55)],
            ],
        ),
    ],
};

const ADVANCE: &str = "
    Em e4/3 e4/1 b4/8 a4/3 b4/1       | C  c5/3 b4/1 g4/8 e4/3 g4/1     |
    D  a4/4 d5 a4/3 g4/1 f#4/3 a4/1   | Em b4/12 r/4                    |
    Em e4/3 e4/1 b4/8 a4/3 b4/1       | C  c5/3 d5/1 e5/8 d5/3 c5/1     |
    Am c5/4 a4 e5 c5/3 a4/1           | B  b4/8 d#5/4 r                 |";

const ADVANCE_HOME: &str = "
    Em e4/3 e4/1 b4/8 a4/3 b4/1       | C  c5/3 b4/1 g4/8 e4/3 g4/1     |
    D  a4/4 d5 a4/3 g4/1 f#4/3 a4/1   | G  b4/8 d5/4 r                  |
    Em e5/3 e5/1 g5/8 f#5/3 g5/1      | C  e5/3 d5/1 c5/8 e5/3 g5/1     |
    Am e5/4 c5/3 a4/1 B f#5/4 d#5/3 b4/1 | Em e5/12 r/4                 |";

const AMBUSH: &str = "
    Em e4/2 r/1 e4 e4/2 r g4/4 e4     | F  f4/2 r/1 f4 f4/2 r a4/4 f4   |
    Em e4/2 r/1 e4 e4/2 r g4/4 b4     | F  c5/6 a4/2 f4/8               |
    Am a4/2 r/1 a4 a4/2 r c5/4 a4     | Bb bb4/2 r/1 bb4 bb4/2 r d5/4 bb4 |
    C  c5/2 r/1 c5 c5/2 r e5/4 g5     | B  f#5/4 d#5 b4/3 b4/1 b4/4     |";

const BREAKTHROUGH: &str = "
    C  g5/6 e5/2 c5/4 e5              | D  f#5/6 e5/2 d5/4 a4           |
    G  b4/3 c5/1 d5/4 g5 f#5/3 g5/1   | Em e5/12 b4/4                   |
    C  c5/3 d5/1 e5/4 g5/6 e5/2       | D  d5/3 e5/1 f#5/4 a5/6 f#5/2   |
    C  g5/4 e5/3 g5/1 Am a5/4 e5/3 a5/1 | B b5/8 f#5/3 d#5/1 b4/4       |";

const GALLOP: &[Part] = &[
    Part(Figure(strings, "a2", "1.111.115.111.85"), -6.0, -0.4),
    Part(Figure(tuba, "b1", "1-.11-..1-.11-5-"), -6.0, 0.0),
    Part(Beat(snare, "x.ooX.oox.ooX.zz", "x.ooX.zzXoXozzzz"), -9.0, 0.2),
    Part(Beat(kick, "X..xx...X..xx...", "X..xx...X.x.X.x."), -10.0, 0.0),
    Part(Beat(hat, "x.X.", "x.X.x.X........."), -21.0, 0.5),
    Part(Figure(timpani, "e2", "1...........................1.1."), -8.0, -0.15),
];

const WAR_DRUMS: &[Part] = &[
    Part(Figure(strings, "e3", "8118118181181151"), -7.0, 0.4),
    Part(Figure(tuba, "b1", "1-.11-..1--.1--."), -6.0, 0.0),
    Part(Beat(tom, "X..xX...x.o.x.oo", "X..xX...XxxxXxXX"), -7.0, -0.3),
    Part(Beat(bass_drum, "X...x...", "X...x...X.x.X.x."), -9.0, 0.0),
    Part(Beat(snare, "..............zz", "zzzzzzzzzzzzXxXX"), -12.0, 0.2),
];

const BATTLE_BRASS: &[Part] = &[
    Part(Melody(trumpet, 0), 0.0, 0.15),
    Part(Melody(trombone, -1), -6.0, 0.4),
    Part(Second(horn, 0), -6.0, -0.35),
    Part(Opening(crash), -9.0, -0.3),
];

pub const PLAY: Tune = Tune {
    game: "tanks",
    name: "play",
    tempo: 135.0,
    swing: 0.0,
    room_seconds: 1.5,
    wetness: 0.3,
    form: &[
        (
            ADVANCE,
            &[
                GALLOP,
                &[
                    Part(Melody(horn, 0), 0.0, -0.1),
                    Part(Melody(trombone, -1), -5.0, 0.35),
                    Part(Opening(crash), -11.0, 0.3),
                ],
            ],
        ),
        (ADVANCE_HOME, &[GALLOP, BATTLE_BRASS]),
        (AMBUSH, &[WAR_DRUMS, &[Part(Melody(trombone, -1), 0.0, -0.1), Part(Second(horn, 0), -6.0, 0.3)]]),
        (BREAKTHROUGH, &[GALLOP, BATTLE_BRASS, &[Part(Figure(strings, "b4", "x-------"), -10.0, -0.6)]]),
        (
            ADVANCE_HOME,
            &[
                GALLOP,
                BATTLE_BRASS,
                &[
                    Part(Figure(fife, "d5", "8.535.8.5.135..."), -11.0, -0.55),
                    Part(Melody(glockenspiel, 1), -12.0, 0.55),
                ],
            ],
        ),
    ],
};
