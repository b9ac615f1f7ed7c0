//! A haunted tango, for harpsichord, bones and musical saw.

use crate::music::arrangement::Line::{Beat, Figure, Melody, Opening, Second};
use crate::music::arrangement::{Part, Tune};
use crate::music::drums::{bass_drum, gong, snare, tom, woodblock};
use crate::music::instruments::{bassoon, choir, harpsichord, musical_saw, pizzicato, strings, xylophone};

const PROWL: &str = "
    Cm g4/6 ab4/1 g4 eb4/2 r c4 r           | Cm g4/2 c5 eb5 d5 c5/4 g4           |
    Db ab4/6 bb4/1 ab4 f4/2 r db4 r         | G7 g4/2 b4 d5 f5 d5/4~ r            |";

const WHO_GOES_THERE: &str = "
    Cm eb5/6 d5/1 c5 g4/2 r eb5 r           | Abm eb5/6 db5/1 cb5 ab4/4 cb5       |
    D7 a4/3 c5/1 f#5/2 eb5 d5 c5 a4 f#4     | G g4/2 r ab4 r g4/4 r               |";

const EYES: &str = "
    Fm c5/8 f5/4 ab5                        | Cm g5/12 eb5/4                      |
    Db f5/6 eb5/2 db5/4 ab4                 | Cm c5/12 r/4                        |
    Ab c5/4 eb5 ab5/6 g5/2                  | Em g5/8 e5/4 b4                     |
    Fm c5/4 f5 D7 f#5 a5                    | G7 g5/4 f5/2 eb5 d5 b4 ab4 g4       |";

const POUNCE: &str = "
    C7 e5/6 f5/1 g5 bb4/2 r e5 r            | Fm f5/6 g5/1 ab5 c5/4 f5            |
    Cm eb5/3 d5/1 c5/2 g4 G7 b4 d5 f5 b4    | Cm c5/2 r g4 r c4/4 r               |";

const HABANERA: &[Part] = &[
    Part(Figure(pizzicato, "e2", "1.....5.8...5..."), -3.0, 0.0),
    Part(Beat(bass_drum, "X.....o.x.......", "X.....o.x...x..."), -11.0, 0.0),
    Part(Beat(woodblock, "....zzx.....x...", "....zzx.zzx.x.x."), -16.0, 0.55),
    Part(Beat(tom, "............o.o.", "..........o.x.xx"), -14.0, -0.35),
];

const CREEPING: &[Part] = &[
    Part(Melody(bassoon, -1), -2.0, -0.15),
    Part(Melody(harpsichord, 0), -2.0, 0.3),
    Part(Figure(strings, "g3", "x-------------.."), -12.0, -0.5),
];

const CHASING: &[Part] = &[
    Part(Melody(strings, 0), 0.0, -0.15),
    Part(Melody(xylophone, 1), -6.0, 0.4),
    Part(Second(bassoon, -1), -6.0, -0.35),
    Part(Figure(harpsichord, "g3", "x...x...x...x.x."), -8.0, 0.45),
    Part(Beat(snare, "x...x...x...x.zz", "x...x...zzzzX..."), -14.0, 0.1),
];

pub const TUNE: Tune = Tune {
    game: "wolf",
    name: "dark_wood",
    tempo: 126.0,
    swing: 0.0,
    room_seconds: 1.9,
    wetness: 0.3,
    form: &[
        (PROWL, &[HABANERA, CREEPING]),
        (WHO_GOES_THERE, &[HABANERA, CREEPING]),
        (
            EYES,
            &[
                HABANERA,
                &[
                    Part(Melody(musical_saw, 0), -1.0, 0.1),
                    Part(Figure(harpsichord, "g3", "1.3.5.8.5.3.5.3."), -8.0, 0.45),
                    Part(Figure(choir, "g3", "x-------"), -10.0, -0.45),
                    Part(Opening(gong), -10.0, -0.2),
                ],
            ],
        ),
        (PROWL, &[HABANERA, CHASING]),
        (POUNCE, &[HABANERA, CHASING, &[Part(Melody(musical_saw, 1), -9.0, 0.2)]]),
    ],
};
