//! What one client may cost.

use std::io::{Read, Write};
use std::net::TcpStream;

use base64::{Engine, prelude::BASE64_STANDARD};
use shared::file::MIB;
use wolf_rules::{Input, Recording};

use crate::support::*;

fn begin(server: &Running, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

/// Waits for the server to hang up.
fn reply(mut stream: TcpStream) -> Reply {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    let headers = head.lines().filter_map(|line| line.split_once(": "));
    let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
    Reply { status: head.split(' ').nth(1).unwrap().parse().unwrap(), headers, body: body.into() }
}

#[test]
fn a_large_body_is_refused_whether_announced_sent_or_chunked() {
    let server = Running::start();
    let announced = begin(&server, "POST /scores HTTP/1.1\r\nhost: x\r\ncontent-length: 99999999999\r\n\r\n");
    reply(announced).assert_refused(413, "limit of 8 MiB");
    server.post_bytes(&vec![b' '; 8 * MIB + 1]).assert_refused(413, "limit of 8 MiB");
    let chunks = format!("{MIB:x}\r\n{}\r\n", " ".repeat(MIB)).repeat(9);
    let chunked =
        begin(&server, &format!("POST /scores HTTP/1.1\r\nhost: x\r\ntransfer-encoding: chunked\r\n\r\n{chunks}"));
    reply(chunked).assert_refused(413, "limit of 8 MiB");
    assert_eq!(reply(begin(&server, &format!("GET / HTTP/1.1\r\nlong: {}\r\n\r\n", "x".repeat(MIB)))).status, 431);
}

#[test]
fn bodies_past_the_servers_budget_are_turned_away_and_reads_go_on() {
    let (server, nearly_whole) = (Running::with(&[UNLIMITED, "--client-timeout=600"]), vec![b' '; 8 * MIB - 1]);
    let head = format!("POST /scores HTTP/1.1\r\nhost: x\r\ncontent-length: {}\r\n\r\n", 8 * MIB);
    let mut uploads: Vec<_> = (0..17).map(|_| begin(&server, &head)).collect();
    for upload in &mut uploads {
        // The one that is turned away may be hung up on.
        let _ = upload.write_all(&nearly_whole);
    }
    playtest::wait_until("a refusal", || server.log().contains("429 the server is busy"));
    assert_eq!(server.get("/scores").status, 200);

    drop(uploads);
    let flight = flight(1);
    playtest::wait_until("room for a post", || server.submit("Ala", &flight).status == 200);
}

#[test]
fn the_longest_flight_fits_in_a_body() {
    let mut longest = flight(1);
    let points = shared::recording::MAX_TICKS / wolf_rules::Track::INTERVAL;
    let point = |_| wolf_rules::TrackPoint { x: rand::random(), y: rand::random(), angle: rand::random() };
    longest.track.points = (0..points).map(point).collect();
    let restless = |_| Input { aim: rand::random_range(-1800..1800), hold: rand::random(), ..Input::default() };
    let inputs: Vec<_> = (0..shared::recording::MAX_TICKS).map(restless).collect();
    let longest = Recording::new(longest.rules, longest.pilot, longest.setup, &inputs, longest.claim, longest.track);
    Running::start().submit("Ala", &longest).assert_refused(422, "the round ends after");
}

#[test]
fn a_recording_that_would_take_too_much_work_is_refused() {
    /// Stands in for a writer that does not keep to the limits.
    fn pack(body: &[u8]) -> String {
        BASE64_STANDARD.encode([&b"WOLFTOSS\x01"[..], &miniz_oxide::deflate::compress_to_vec_zlib(body, 1)].concat())
    }
    let (server, mut body) = (Running::start(), post("Ala", &flight(1)));
    body["replay"] = pack(&vec![0; 40 * MIB]).into();
    server.post(&body).assert_refused(400, "size exceeded");
    // Zeros for the rules, the pilot, the set-up and the claim; inputs that say they are 2^21; an empty track.
    body["replay"] = pack(&[0, 0, 0, 0, 0, 4, 0x80, 0x80, 0x80, 1, 0, 0]).into();
    server.post(&body).assert_refused(400, "limit of 2 hours");
}

#[test]
fn slow_clients_are_cut_off_and_hold_up_nobody() {
    let server = Running::with(&["--client-timeout=1"]);
    let mut silent: Vec<_> = (0..200).map(|_| begin(&server, "")).collect();
    let slow_head = begin(&server, "GET /scores HTTP/1.1\r\nhost");
    let slow_body = begin(&server, "POST /scores HTTP/1.1\r\nhost: x\r\ncontent-length: 100\r\n\r\n{");
    assert_eq!(server.get("/scores").status, 200);
    let cut_off = reply(slow_head);
    cut_off.assert_refused(408, "the headers took more than 1s");
    assert_eq!(cut_off.header("access-control-allow-origin"), "*");
    reply(slow_body).assert_refused(408, "the body took more than 1s");
    assert!(silent.iter_mut().all(|stream| stream.read(&mut [0]).unwrap() == 0));
}

fn post_from(server: &Running, forwarded_for: &str) -> u16 {
    send(attohttpc::post(server.url("/scores")).header("x-forwarded-for", forwarded_for).text("{}")).unwrap().status
}

#[test]
fn posts_are_limited_by_address_and_a_header_does_not_change_it() {
    let server = Running::with(&["--posts-per-minute=2"]);
    assert_eq!(["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(|address| post_from(&server, address)), [400, 400, 429]);
    server.submit("Ala", &flight(1)).assert_refused(429, "2 a minute");
    assert_eq!(server.get("/scores").status, 200);
}

#[test]
fn behind_a_proxy_the_last_address_in_its_header_counts() {
    let server = Running::with(&["--posts-per-minute=1", "--address-header=X-Forwarded-For"]);
    let posts = [
        ("192.0.2.1", 400),
        ("192.0.2.2", 400),
        ("192.0.2.9, 192.0.2.1", 429),
        ("::ffff:192.0.2.2", 429),
        ("2001:db8::1", 400),
        ("2001:db8::2", 429),
        ("2001:db8:1::1", 400),
    ];
    for (header, status) in posts {
        assert_eq!(post_from(&server, header), status, "{header}");
    }
}
