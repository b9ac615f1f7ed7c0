//! The pages, as a visitor follows their links.

use std::collections::BTreeSet;

use jiff::ToSpan;
use shared::platform::today;
use url::Url;
use wolf_rules::{Board, Content, Loadout, Recording, Setup};

use crate::support::*;

/// Where a proxy might put the site. Nothing is sent there.
const PUBLIC: &str = "https://scores.example.org/games/wolf";

/// Where a link on a page leads, as a browser that came through the proxy works it out.
fn follow(path: &str, page: &str, link: &str) -> String {
    let base = Url::parse(&format!("{PUBLIC}{path}")).unwrap().join(between(page, "<base href=\"", "\"")[0]).unwrap();
    let mut target = base.join(&link.replace("&#38;", "&").replace("&amp;", "&")).unwrap();
    target.set_fragment(None);
    target.as_str().strip_prefix(PUBLIC).unwrap_or_else(|| panic!("{link} on {path} leaves the prefix")).to_owned()
}

/// Visits whatever links lead to, and gives each page with its path. Every link and picture must work.
fn crawl(server: &Running, start: &str) -> Vec<(String, String)> {
    let (mut waiting, mut seen, mut pages) = (vec![start.to_owned()], BTreeSet::new(), Vec::new());
    while let Some(path) = waiting.pop() {
        if !seen.insert(path.clone()) {
            continue;
        }
        let reply = server.visit(&path);
        assert_eq!(reply.status, if path.contains("wrong") { 404 } else { 200 }, "{path}");
        let page = reply.text();
        if page.contains("<base") {
            let marks = [("href=\"", "\""), ("src=\"", "\""), ("action=\"", "\""), ("url(", ")")];
            // The first is the base itself.
            let links = marks.iter().flat_map(|(before, after)| between(&page, before, after)).skip(1);
            waiting.extend(links.map(|link| follow(&path, &page, link)));
            pages.push((path, page));
        }
    }
    pages
}

fn names(page: &str) -> Vec<&str> {
    between(page, "<bdi class=\"name\">", "<")
}

/// `Wilk1` is first, `Wilk2` second, and so on.
fn with_players(count: i64) -> Running {
    let server = Running::start();
    server.fill((1..=count).map(|rank| (format!("Wilk{rank}"), Board::AllTime, 100_000 - rank * 3)));
    server
}

#[test]
fn under_a_prefix_every_link_works_and_every_word_is_translated() {
    for (flags, [first, second, third]) in [(&[UNLIMITED][..], flights()), (&[UNLIMITED, "--web=."], flights())] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("index.html"), "the game").unwrap();
        let server = Running::in_folder(folder, flags);
        for (name, flight) in [("Ala", &third), ("Ala", &first), ("Żaba & #1?", &second)] {
            server.submit(name, flight).assert_accepted();
        }
        server.submit("Bob", &fly(Setup::new(1, Loadout::maxed(&Content::stock(), "rocket")))).assert_accepted();
        server.submit("Ala", &fly(Setup::daily(&Content::stock(), today()))).assert_accepted();
        server.fill([("Ala".to_owned(), Board::Daily(today() - 3.days()), 70)]);

        let starts = ["/a/wrong/turn/", "/flights/1", "/daily/?name=a"];
        let pages: Vec<_> = starts.iter().flat_map(|start| crawl(&server, start)).collect();
        for language in ["en", "pl", "ro"] {
            let day = format!("/daily/{}", today() - 3.days());
            for path in ["/", "/daily", "/days", "/flights/2", &day].map(|path| format!("{path}?lang={language}")) {
                let (_, page) =
                    pages.iter().find(|(seen, _)| *seen == path).unwrap_or_else(|| panic!("no link to {path}"));
                assert!(page.contains(&format!("<html lang=\"{language}\">")), "{path}");
            }
        }
        for (path, page) in pages {
            assert!(["page-", "board-", "{$", "<script"].iter().all(|raw| !page.contains(raw)), "{path}: {page}");
        }
    }
}

#[test]
fn every_rank_is_reached_by_paging() {
    let server = with_players(25);
    let (mut path, mut listed) = (Some("/".to_owned()), Vec::new());
    while let Some(here) = path {
        let page = server.visit(&here).text();
        listed.extend(names(&page).into_iter().map(str::to_owned));
        let next = page.split_once("\" aria-label=\"Next page\"").map(|(before, _)| before.rsplit('"').next().unwrap());
        path = next.map(|link| follow(&here, &page, link));
    }
    assert_eq!(listed, server.names());
    assert!(server.visit("/").text().contains("href=\"./?page=3#board\" aria-label=\"Last page\""));
}

#[test]
fn a_name_leads_to_its_page_and_part_of_one_to_those_that_begin_with_it() {
    // A large board is searched in another way than a small one.
    for players in [25, 20_001] {
        let server = with_players(players);
        let page = server.visit("/?name=+wILK18").text();
        assert_eq!(names(&page), Vec::from_iter((11..=20).map(|rank| format!("Wilk{rank}"))));
        assert_eq!(names(between(&page, "id=\"found\"", "</li>")[0]), ["Wilk18"]);

        let on = |board| move |name: &str| (name.to_owned(), board, 5);
        server.fill(["Żaba", "ŻABKA", "Żabi", "Żabol", "Żuk"].map(on(Board::AllTime)));
        server.fill(["Żabusia"].map(on(Board::Daily(today()))));
        server.post(&post_as("Ropucha", "Żabol", &flight(1))).assert_accepted();
        server.operate(&["ban", "Żabi"]).unwrap();
        let suggested = |query| between(&server.visit(query).text(), "#found\"><bdi>", "<").join(" ");
        assert_eq!(suggested("/?name=żab"), "Żaba ŻABKA");
        assert_eq!(suggested("/daily?name=żab"), "Żabusia");
        assert_eq!(suggested("/?name=%25"), "");
        assert!(server.visit("/?name=Żabi").text().contains("Nobody on this board has that name"));
    }
}

#[test]
fn every_past_day_is_listed_and_has_its_own_board() {
    let server = Running::start();
    let days: Vec<_> = (1..=40).map(|back| today() - (2 * back).days()).collect();
    server.fill(days.iter().map(|&day| (format!("Winner {day}"), Board::Daily(day), 900)));
    server.fill([("Ala".to_owned(), Board::AllTime, 1000)]);

    let first = server.visit("/days").text();
    let second = server.visit(&format!("/days?before={}", between(&first, "days?before=", "#")[0])).text();
    assert!(first.contains("Earlier days") && !second.contains("Earlier days"));
    let listed = [&first, &second].map(|page| between(page, "href=\"daily/", "\"")).concat();
    assert_eq!(listed, Vec::from_iter(days.iter().map(|day| day.to_string())));

    let page = server.visit(&format!("/daily/{}", days[3])).text();
    assert_eq!(names(&page), [format!("Winner {}", days[3])]);
    assert!(page.contains(&format!("<bdi>{} (UTC)</bdi>", days[3].strftime("%-d %B %Y"))));
    assert_eq!(between(&page, "rel=\"prev\" href=\"daily/", "\""), [days[4].to_string()]);
}

#[test]
fn the_language_is_the_browsers_unless_the_switch_chose_one() {
    let server = with_players(12);
    for (path, accepted, language, words) in [
        ("/", "de-DE, en;q=0.5, PL-pl ; q=0.8", "pl", "9999,7 m"),
        ("/", "ro-RO,ro;q=0.9,en;q=0.8", "ro", "12\u{a0}lupi"),
        ("/", "pl;q=0, ;;, fr;q=nan, *", "en", "9999.7 m"),
        ("/?lang=ro", "pl", "ro", "?page=2&#38;lang=ro"),
        ("/?lang=xx", "pl", "pl", "12\u{a0}wilków"),
    ] {
        let reply = server.get_with(path, "accept-language", accepted);
        let page = reply.text();
        assert!(page.contains(&format!("<html lang=\"{language}\">")) && page.contains(words), "{accepted}: {page}");
        assert!(reply.header("vary").contains("accept-language"));
    }
    assert!(server.visit("/wrong?lang=pl&page=x").text().contains("Wróć do rankingu"));
}

#[test]
fn a_wrong_address_gives_a_browser_a_way_back_and_a_program_json() {
    let server = with_players(3);
    let future = format!("/daily/{}", today() + 2.days());
    let missing = ["/nowhere", "/a/b/", "/?page=2", "/daily/soon", &future, "/flights/99", "/replays/99", "/play/"];
    let malformed = ["/?page=0", "/?page=99999999999", "/days?before=then"];
    for (path, status) in missing.map(|path| (path, 404)).into_iter().chain(malformed.map(|path| (path, 400))) {
        let reply = server.visit(path);
        assert_eq!(
            (reply.status, reply.header("content-type").as_str()),
            (status, "text/html; charset=utf-8"),
            "{path}"
        );
        let page = reply.text();
        assert!(page.contains("href=\"./\">Back to the board"), "{path}");
        assert_eq!(follow(path, &page, "./"), "/");
        server.get(path).assert_refused(status, "");
    }
    server.visit("/scores?limit=0").assert_refused(400, "limit");
}

#[test]
fn plots_share_a_labelled_scale_and_links_and_plots_have_names_of_their_own() {
    let (server, long) = (Running::start(), fly(Setup::new(1, Loadout::maxed(&Content::stock(), "geyser"))));
    server.submit("Long", &long).assert_accepted();
    server.submit("Short", &flight(2)).assert_accepted();
    let page = server.visit("/").text();

    let boxes = between(&page, "viewBox=\"0 -", "\"");
    assert_eq!((boxes.len(), boxes[0]), (2, boxes[1]));
    let sides: Vec<f64> = boxes[0].split(' ').map(|side| side.parse().unwrap()).collect();
    assert!(sides[1] >= long.claim.distance_m && sides[2] >= long.claim.apex_m);
    for (end_of_axis, metres) in [("\"left:100%\">", sides[1]), ("\"bottom:100%\">", sides[2])] {
        let labels = between(&page, end_of_axis, "<").join(" ").replace(',', "");
        assert_eq!(labels, format!("{metres}\u{a0}m {metres}\u{a0}m"));
    }

    let labels = between(between(&page, "<ol", "</ol>")[0], "aria-label=\"", "\"");
    assert_eq!(BTreeSet::from_iter(&labels).len(), 4);
    let distance = shared::format::distance(long.claim.distance_m);
    assert!(labels[0].starts_with(&format!("The path of the flight: Long, {distance}")), "{labels:?}");
    assert_eq!(labels[1], format!("Download flight: Long, {distance}"));
}

#[test]
fn a_plot_shows_the_houses_that_fell_and_the_one_that_stopped_him_under_earlier_rules_too() {
    let (server, content) = (Running::start(), Content::stock());
    let is_held_aloft = |flight: &Recording| {
        let (house, end) = (content.houses.get(flight.claim.houses_broken), flight.track.points.last().unwrap());
        house.is_some_and(|house| house.x() - f64::from(end.x) < 100.0) && end.y > 1000.0
    };
    let mut strong = (0..200).map(|seed| fly(Setup::new(seed, Loadout::maxed(&content, "cannon"))));
    let mut held = strong.find(|flight| flight.claim.houses_broken > 0 && is_held_aloft(flight)).unwrap();
    let broken = held.claim.houses_broken;
    server.submit("Ala", &held).assert_accepted();
    let page = server.visit("/flights/1").text();
    let drawn = between(&page, "art/ui/house-", ".svg");
    assert!(drawn.len() > broken && drawn.iter().zip(&content.houses).all(|(drawn, house)| *drawn == house.id));
    assert_eq!(page.matches("class=\"house broken\"").count(), broken);
    let description = between(&page, "role=\"img\" aria-label=\"", "\"")[0];
    assert!(description.matches(" fell").count() == broken && description.ends_with("stopped him"), "{description}");

    held.rules.version -= 1;
    let mut earlier = entry("Bob", Board::AllTime, 1);
    earlier.recording = held.to_bytes().unwrap();
    server.enter([earlier]);
    let page = server.visit("/flights/2").text();
    assert_eq!(between(&page, "art/ui/house-", ".svg"), [&content.houses[broken].id]);
    assert!(page.contains("earlier rules"));
}
