//! The game's own client, against the server.

use std::time::Instant;

use shared::platform::today;
use wolf_online::leaderboard::News;
use wolf_online::{Leaderboard, Server, Standings};
use wolf_protocol::Row;
use wolf_rules::{Board, Content, Save, Setup};

use crate::support::*;

fn named(name: &str) -> Save {
    Save { username: name.to_owned(), ..Save::default() }
}

fn next_news(client: &mut Leaderboard) -> News {
    playtest::wait_for("news", || client.poll(Instant::now()))
}

fn rows(client: &mut Leaderboard, board: Board) -> Vec<Row> {
    playtest::wait_for("the board", || {
        assert_eq!(client.poll(Instant::now()), None);
        let Standings::Rows(rows) = client.standings(board)?.clone() else { return None };
        (!client.is_busy()).then_some(rows)
    })
}

#[test]
fn records_are_posted_the_board_refreshes_and_a_rivals_flight_is_fetched() {
    let (server, data, [own_best, rivals @ .., own_first, own_worst]) =
        (Running::start(), tempfile::tempdir().unwrap(), flights::<14>());
    for (index, flight) in rivals.iter().enumerate() {
        server.submit(&format!("Rival{index}"), flight).assert_accepted();
    }
    let mut client = Leaderboard::open(data.path()).0;
    client.add(&own_first).unwrap();
    client.add(&own_worst).unwrap();
    client.connect(Some(&server.address.parse().unwrap()), &named("Ala"));
    assert!(matches!(
        next_news(&mut client),
        News::Accepted { board: Board::AllTime, row: Some(Row { rank: 12, .. }) }
    ));
    let board = rows(&mut client, Board::AllTime);
    assert_eq!((board.len(), board[10].username.as_str(), board[10].score), (11, "Ala", own_first.claim.distance_m));

    client.download(board[0].replay.clone().unwrap());
    assert_eq!(playtest::wait_for("the recording", || client.downloaded()).unwrap(), rivals[0]);

    client.add(&own_best).unwrap();
    next_news(&mut client);
    let board = rows(&mut client, Board::AllTime);
    assert_eq!((board.len(), board[0].username.as_str()), (10, "Ala"));

    let daily = Setup::daily(&Content::stock(), today());
    client.add(&fly(daily.clone())).unwrap();
    assert!(matches!(next_news(&mut client), News::Accepted { board, .. } if board == daily.board));
    assert_eq!(rows(&mut client, daily.board).len(), 1);
}

#[test]
fn a_player_whose_name_is_taken_is_told_and_the_flight_goes_under_the_next_name() {
    let (server, data, [own, other]) = (Running::start(), tempfile::tempdir().unwrap(), flights());
    server.submit("ALA", &other).assert_accepted();
    let (mut client, address) = (Leaderboard::open(data.path()).0, server.address.parse::<Server>().unwrap());
    client.connect(Some(&address), &named("Ala"));
    client.add(&own).unwrap();
    assert!(matches!(next_news(&mut client), News::Refused(refusal) if refusal.is_name_taken()));
    for name in ["Ola", "Ula"] {
        client.connect(Some(&address), &named(name));
        assert!(matches!(next_news(&mut client), News::Accepted { .. }));
        assert_eq!(server.names(), [name, "ALA"]);
    }
}
