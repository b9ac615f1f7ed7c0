//! What the leaderboard screen lists, from the save, the server or Newgrounds.

use jiff::civil::Date;
use shared::platform::today;
use shared::words::Words;
use wolf_online::Standings;
use wolf_online::leaderboard::Kept;
use wolf_online::newgrounds::Status;
use wolf_protocol::{Row, TOP, decimetres, fold_case};
use wolf_rules::{Board, Save};

use super::table::{Line, RecordingSource};
use super::{Online, explain};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Own,
    World,
    Newgrounds,
}

/// What stands in the middle of the screen.
pub enum Contents {
    Lines(Vec<Line>),
    Blank { expression: &'static str, headline: &'static str, detail: String },
}

impl Online {
    pub(super) fn contents(&mut self, words: &Words, save: &Save) -> Contents {
        let board = if self.view.daily { Board::Daily(today()) } else { Board::AllTime };
        let (standings, own_name) = match (self.view.source, &mut self.newgrounds) {
            (Source::Own, _) => return or_blank(self.own_lines(words, save), words),
            (Source::Newgrounds, Some(newgrounds)) => {
                let name = if let Status::SignedIn(name) = newgrounds.status() { Some(fold_case(name)) } else { None };
                (newgrounds.standings(board), name)
            }
            _ => {
                // A row under a name that is taken is somebody else's.
                let taken = self.name_is_taken();
                (self.leaderboard.standings(board), (!taken).then(|| fold_case(&save.username)))
            }
        };
        let line = |row: &Row| {
            let marked = own_name == Some(fold_case(&row.username));
            let (label, recording) = (row.username.clone(), row.replay.clone().map(RecordingSource::Remote));
            let rival = (!marked).then(|| label.clone());
            Line { rank: Some(row.rank), icon: None, label, metres: row.score, marked, rival, recording }
        };
        let (expression, headline, detail) = match standings {
            Some(Standings::Rows(rows)) => return or_blank(rows.iter().map(line).collect(), words),
            Some(Standings::Loading) => ("ui/face-determined", "board-loading", String::new()),
            Some(Standings::Unavailable(cause)) => {
                let (headline, detail) = explain(words, cause, "board-offline", "board-certificate");
                ("ui/face-dazed", headline, detail)
            }
            None => ("ui/face-dazed", "ng-no-scoreboard", String::new()),
        };
        Contents::Blank { expression, headline, detail }
    }

    /// The ten best flights, or the records of the last ten daily challenges. The latest flight is marked.
    fn own_lines(&self, words: &Words, save: &Save) -> Vec<Line> {
        let line = |board: Board, date: Date, metres: f64, seed: Option<u64>| {
            let is_it = |kept: &&Kept| {
                (kept.board, kept.decimetres) == (board, decimetres(metres))
                    && seed.is_none_or(|seed| seed == kept.seed)
            };
            let kept = self.view.kept.iter().find(is_it);
            let marked = kept.is_some_and(|kept| self.view.latest == Some((kept.board, kept.seed)));
            let (label, icon) = (words.date(date), Some("ui/calendar".to_owned()));
            let recording = kept.copied().map(RecordingSource::Kept);
            Line { rank: None, icon, label, metres, marked, rival: None, recording }
        };
        if self.view.daily {
            let days = save.progress.daily.iter().rev().take(TOP);
            return days.map(|(&date, &metres)| line(Board::Daily(date), date, metres, None)).collect();
        }
        let flights = save.progress.best_flights.iter().take(TOP).zip(1..).map(|(flight, rank)| Line {
            rank: Some(rank),
            icon: Some(format!("ui/launcher-{}", flight.launcher)),
            ..line(Board::AllTime, flight.date, flight.distance_m, Some(flight.seed))
        });
        flights.collect()
    }
}

fn or_blank(lines: Vec<Line>, words: &Words) -> Contents {
    let (headline, detail) = ("board-empty", words.get("board-empty-detail"));
    if lines.is_empty() {
        Contents::Blank { expression: "ui/face-smug", headline, detail }
    } else {
        Contents::Lines(lines)
    }
}
