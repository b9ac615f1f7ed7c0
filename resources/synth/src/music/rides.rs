//! Toss the Wolf: six seconds of tune for each ride.

use super::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use super::arrangement::{Part, Tune};
use super::drums::{crash, hat, kick, sleigh_bells, snare, tom, washboard, woodblock};
use super::instruments::{accordion, banjo, bassoon, celesta, clarinet, fife, harp, harpsichord, horn, musical_saw};
use super::instruments::{pizzicato, strings, toy_piano, trombone, trumpet, tuba, xylophone};

pub const RIDE_TUNES: &[&Tune] = &[&BED, &BROOM, &BEANSTALK, &CART, &GOOSE, &CAULDRON];

/// Four bars of four beats last six seconds at this tempo, and six bars of three at the next.
const RIDE: Tune =
    Tune { game: "wolf", name: "", tempo: 160.0, swing: 0.0, room_seconds: 0.8, wetness: 0.2, form: &[] };
const WALTZING_RIDE: Tune = Tune { tempo: 180.0, room_seconds: 1.2, wetness: 0.28, ..RIDE };

const POLKA: &[Part] = &[
    Part(Figure(tuba, "f2", "1-..v-.."), -4.0, 0.0),
    Part(Beat(kick, "X...x...", "X...x...X.x.X..."), -9.0, 0.0),
    Part(Beat(snare, "..x...x.", "..x...x.zzXxX..."), -12.0, 0.15),
    Part(Opening(crash), -12.0, -0.3),
];

const WALTZ: &[Part] = &[
    Part(Figure(tuba, "f2", "1--........."), -5.0, 0.0),
    Part(Beat(kick, "X...........", "X.......x..."), -10.0, 0.0),
    Part(Beat(snare, "....x...x.o.", "....x.zzx.x."), -14.0, 0.15),
    Part(Opening(crash), -13.0, -0.3),
];

/// A nursery tune with its springs showing.
const BED: Tune = Tune {
    name: "ride_bed",
    swing: 0.5,
    form: &[(
        "G d5/2 r b4 r g5 r d5 r | C e5/2 g5 c6 g5 e5/4~ r | D7 f#5/2 r d5 r a5 r f#5 a5 | G g5/2 d5 b4 d5 g5/4 r |",
        &[
            POLKA,
            &[
                Part(Melody(toy_piano, 0), 0.0, 0.2),
                Part(Melody(clarinet, -1), -4.0, -0.2),
                Part(Figure(accordion, "a3", "..x."), -9.0, -0.45),
            ],
        ],
    )],
    ..RIDE
};

/// A witches' whirl.
const BROOM: Tune = Tune {
    name: "ride_broom",
    form: &[(
        "3/4 Em e5/2 g5 b5 a#5 b5 g5 | Am e5/2 a5 c6 b5 c6 a5          | Em b5/1 a5 g5 f#5 e5/2 g5 b5/4 |
             F c6/2 a5 f5 a5 c6 a5   | B7 b5/1 c6 b5 a5 f#5/2 d#5 b4 d#5 | B7 f#5/4~ b5 r               |",
        &[
            WALTZ,
            &[
                Part(Melody(strings, 0), 0.0, -0.15),
                Part(Melody(musical_saw, 0), -7.0, 0.2),
                Part(Figure(harpsichord, "g3", "1.5.x.5.x.5."), -6.0, 0.45),
            ],
        ],
    )],
    ..WALTZING_RIDE
};

/// Every bar starts a step higher than the last.
const BEANSTALK: Tune = Tune {
    name: "ride_beanstalk",
    form: &[(
        "C c4/2 e4/1 g4 c5/2 g4 c5/1 d5 e5/2 c5 e5    | D d4/2 f#4/1 a4 d5/2 a4 d5/1 e5 f#5/2 d5 f#5 |
         E e4/2 g#4/1 b4 e5/2 b4 e5/1 f#5 g#5/2 e5 g#5 | F f5/1 g5 a5/2 f5 a5 G g5/1 a5 b5/2 d6/4    |",
        &[
            POLKA,
            &[
                Part(Melody(clarinet, 0), -1.0, -0.15),
                Part(Melody(xylophone, 1), -4.0, 0.35),
                Part(Figure(pizzicato, "c3", "1358"), -7.0, -0.45),
                Part(Beat(hat, "xoXo", "xoXo"), -19.0, 0.45),
            ],
        ],
    )],
    ..RIDE
};

/// Hunting horns at a gallop.
const CART: Tune = Tune {
    name: "ride_cart",
    form: &[(
        "F f4/2 f4/1 a4 c5/2 a4/1 c5 f5/3 e5/1 f5/4  | Bb d5/2 d5/1 d5 f5/2 d5 F c5 a4 f4/4 |
         C7 g4/2 g4/1 bb4 c5/2 c5/1 e5 g5/3 f5/1 e5/4 | F f5/2 c5 a4 c5 f5/4 r              |",
        &[
            POLKA,
            &[
                Part(Melody(trumpet, 0), 0.0, -0.15),
                Part(Second(horn, 0), -3.0, 0.3),
                Part(Figure(banjo, "f3", "x.xx"), -9.0, -0.45),
                Part(Beat(woodblock, "X.xx", "X.xx"), -12.0, 0.55),
            ],
        ],
    )],
    ..RIDE
};

/// Long swoops over a harp.
const GOOSE: Tune = Tune {
    name: "ride_goose",
    form: &[(
        "3/4 A e5/4 a5 c#6 | E b5/8 g#5/4 | D a5/2 b5 d6/4 f#5 | A e5/8 a5/4 | Bm f#5/2 g#5 b5/4 d6 | E7 b5/4 g#5 e5 |",
        &[
            WALTZ,
            &[
                Part(Melody(fife, 0), -1.0, 0.1),
                Part(Melody(celesta, 1), -10.0, 0.4),
                Part(Second(strings, -1), -5.0, -0.3),
                Part(Figure(harp, "f#3", "135853"), -5.0, 0.45),
                Part(Beat(sleigh_bells, "x...o...o...", "x...o.o.x..."), -19.0, -0.5),
            ],
        ],
    )],
    ..WALTZING_RIDE
};

/// It simmers up by semitones, and boils over.
const CAULDRON: Tune = Tune {
    name: "ride_cauldron",
    form: &[(
        "Gm g3/2 g3/1 a3 bb3/2 g3 d4 c#4 d4 r | Abm ab3/2 ab3/1 bb3 cb4/2 ab3 eb4 d4 eb4 r        |
         Am a3/2 a3/1 b3 c4/2 a3 e4 d#4 e4 r  | D7 d4/1 eb4 e4 f4 f#4 g4 g#4 a4 c5/2 a4 d5/4     |",
        &[
            POLKA,
            &[
                Part(Melody(bassoon, 0), 0.0, -0.15),
                Part(Melody(xylophone, 2), -6.0, 0.4),
                Part(Figure(trombone, "g3", "......x.......x."), -9.0, -0.45),
                Part(Beat(tom, "...x..x....x..x.", "x.x.x.x.xxxxX..."), -11.0, -0.3),
                Part(Beat(washboard, "x.o.", "xoxo"), -17.0, 0.5),
            ],
        ],
    )],
    ..RIDE
};
