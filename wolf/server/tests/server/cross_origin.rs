//! A copy of the game that is hosted elsewhere.

use crate::support::*;

const ORIGIN: &str = "https://games.example.org";

#[test]
fn another_origin_may_read_and_post_and_sees_why_it_was_refused() {
    let server = Running::with(&["--posts-per-minute=2"]);
    let preflight = attohttpc::options(server.url("/scores"))
        .header("origin", ORIGIN)
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "content-type");
    let preflight = send(preflight).unwrap();
    assert!(preflight.header("access-control-allow-methods").contains("POST"));
    assert_eq!(preflight.header("access-control-allow-headers"), "*");

    let post = |name| {
        let request = attohttpc::post(server.url("/scores")).header("origin", ORIGIN);
        send(request.json(&post(name, &flight(1))).unwrap()).unwrap()
    };
    let get = |path| server.get_with(path, "origin", ORIGIN);
    let wrong_method = send(attohttpc::delete(server.url("/scores")).header("origin", ORIGIN)).unwrap();
    let posts = [post("Ala"), post("Bob"), post("Cyd")];
    assert_eq!(posts[2].header("access-control-expose-headers"), "retry-after");
    let reads = ["/scores", "/replays/1", "/scores?limit=0", "/replays/2", "/nowhere"].map(get);
    let replies: Vec<_> = [preflight, wrong_method].into_iter().chain(posts).chain(reads).collect();
    assert_eq!(
        Vec::from_iter(replies.iter().map(|reply| reply.status)),
        [200, 405, 200, 409, 429, 200, 200, 400, 404, 404]
    );
    for reply in replies {
        assert_eq!(reply.header("access-control-allow-origin"), "*", "{}", reply.status);
        assert_eq!(reply.header("access-control-allow-credentials"), "");
    }
}
