//! The browser game in real Chromium, with a real server behind real nginx. scripts/test-web bundles it and runs these.

use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use playtest::browser::Browser;
use playtest::{Process, wait_for, wait_until};
use serde_json::{Value, json};
use wolf_rules::{Input, Recording, Vector};

use crate::support::{Running, UNLIMITED};

const DESK: [u32; 2] = [1280, 720];
const PHONE: [u32; 2] = [844, 390];
const ORANGE: [u8; 3] = [0xf5, 0x82, 0x2a];
const PANEL: [u8; 3] = [0xff, 0xf3, 0xd6];
const BLUE: [u8; 3] = [0x3f, 0x9f, 0xd8];
/// Places in the game's menus, in its own points.
const PLAY: [u32; 2] = [760, 382];
const NAME_FIELD: [u32; 2] = [640, 240];
const KEEP_NAME: [u32; 2] = [460, 368];
const EXPORT: [u32; 2] = [400, 535];
const IMPORT: [u32; 2] = [640, 535];
/// In a phone's pixels.
const BIG_BUTTON: [u32; 2] = [776, 322];
const SHOOT_BUTTON: [u32; 2] = [673, 341];
const FAST_BUTTON: [u32; 2] = [803, 228];

fn bundle() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/release/bundle/web").canonicalize().unwrap()
}

/// A server with the game at `/play/`, and nginx in front of it.
struct Site {
    server: Running,
    /// The leaderboard is under `/wolf/`. Under `/portal/` is another publisher's page, with a copy in a frame.
    front: String,
    _nginx: Process,
}

impl Site {
    fn start() -> Self {
        let server = Running::with(&[UNLIMITED, "--web", bundle().to_str().unwrap()]);
        let front = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let (folder, behind, bundle) = (server.folder.path(), &server.address, bundle().display().to_string());
        let frame = "<meta name=viewport content=width=device-width><body style=margin:0>\
                     <iframe src=games/77/index.html style=border:0;position:fixed;width:100%;height:100%></iframe>";
        let config = format!(
            r#"daemon off; master_process off; pid pid; events {{}}
            http {{
                types {{ text/html html; text/javascript js; image/svg+xml svg; }}
                access_log off; client_body_temp_path temp; proxy_temp_path temp;
                fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
                server {{
                    listen {front};
                    location = /favicon.ico {{ return 204; }}
                    location /wolf/ {{ proxy_pass http://{behind}/; }}
                    location = /portal/ {{ default_type text/html; return 200 "{frame}"; }}
                    location /portal/games/77/ {{ alias {bundle}/; }}
                    location = /portal/games/77/server.json {{ return 200 '{{"server": "http://{behind}"}}'; }}
                }}
            }}"#
        );
        std::fs::write(folder.join("nginx.conf"), config).unwrap();
        let mut nginx = Command::new("/usr/sbin/nginx");
        let nginx = Process::spawn(nginx.arg("-p").arg(folder).args(["-c", "nginx.conf", "-e", "stderr"]));
        wait_until("nginx", || TcpStream::connect(&front).is_ok());
        Self { server, front: format!("http://{front}"), _nginx: nginx }
    }

    fn play(&self) -> String {
        format!("{}/wolf/play/", self.front)
    }

    fn top_row(&self) -> Value {
        wait_for("a row on the board", || self.server.get("/scores").json().get(0).cloned())
    }
}

fn shows(browser: &Browser, [x, y]: [u32; 2], colour: [u8; 3]) -> bool {
    browser.screenshot().count([x - 4, y - 4, 8, 8], colour, 40) > 32
}

fn on_phone([x, y]: [u32; 2]) -> [u32; 2] {
    [x * PHONE[1] / DESK[1] + (PHONE[0] - DESK[0] * PHONE[1] / DESK[1]) / 2, y * PHONE[1] / DESK[1]]
}

fn await_title(browser: &Browser, play: [u32; 2]) {
    wait_until("the title screen", || shows(browser, play, ORANGE));
}

/// Lets the game draw so many frames.
fn frames(browser: &Browser, count: u32) {
    let next = "left => left ? requestAnimationFrame(() => next(left - 1)) : done()";
    browser.evaluate(&format!("new Promise(done => {{ const next = {next}; next({count}); }})"));
}

/// Storage holds a file's bytes, one to a character.
fn stored(browser: &Browser, name: &str) -> Vec<u8> {
    let value = browser.evaluate(&format!("localStorage.getItem('wolf/{name}')"));
    value.as_str().unwrap_or_default().chars().map(|byte| byte as u8).collect()
}

fn save(browser: &Browser) -> Value {
    serde_json::from_slice(&stored(browser, "savegame.save")).unwrap_or_default()
}

fn await_record(browser: &Browser) -> f64 {
    wait_for("a record", || save(browser)["personal_best"].as_f64().filter(|metres| *metres > 0.0))
}

fn message(browser: &Browser) -> String {
    let shown = "document.querySelector('button').hidden ? '' : document.querySelector('#message').textContent";
    wait_for("a message", || browser.evaluate(shown).as_str().filter(|text| !text.is_empty()).map(str::to_owned))
}

fn launch_by_mouse(browser: &Browser) {
    await_title(browser, PLAY);
    browser.click(PLAY);
    wait_until("a round", || !shows(browser, PLAY, ORANGE));
    for down in [true, false] {
        browser.mouse([900, 300], down);
        frames(browser, 12);
    }
}

#[test]
#[ignore = "scripts/test-web runs it"]
fn a_flight_by_mouse_is_kept_and_listed_and_is_watched_and_raced_from_the_page() {
    let (site, browser) = (Site::start(), Browser::start(DESK, false));
    browser.open(&format!("{}/wolf/", site.front));
    browser.click_element("a[href$='play/']");
    launch_by_mouse(&browser);
    browser.key('f', true);
    let record = await_record(&browser);
    browser.key('f', false);
    let row = site.top_row();
    assert_eq!((&row["score"], &row["username"]), (&json!(record), &save(&browser)["username"]));

    browser.post("/refresh", json!({}));
    await_title(&browser, PLAY);
    wait_until("the record's flag", || browser.screenshot().count([60, 200, 160, 100], [0xee, 0x3f, 0x45], 36) > 4000);
    assert_eq!(save(&browser)["personal_best"], record);

    browser.open(&format!("{}/wolf/", site.front));
    browser.click_element("a[href*='watch=']");
    wait_until("the replay's buttons", || {
        browser.key('x', true);
        browser.key('x', false);
        browser.screenshot().count([670, 650, 580, 44], BLUE, 30) > 5000 && !shows(&browser, PLAY, ORANGE)
    });
    browser.open(&format!("{}/wolf/", site.front));
    browser.click_element("a[href*='race=']");
    wait_until("the race", || browser.screenshot().count([1060, 200, 160, 100], [0xee, 0x3f, 0x45], 36) > 4000);
    browser.open(&format!("{}?watch=999", site.play()));
    assert!(message(&browser).contains("could not be fetched"));
}

#[test]
#[ignore = "scripts/test-web runs it"]
fn two_thumbs_name_him_and_fly_him_in_another_publishers_frame() {
    let (site, browser) = (Site::start(), Browser::start(PHONE, true));
    browser.open(&format!("{}/portal/", site.front));
    await_title(&browser, on_phone(PLAY));
    browser.tap([90, 30]);
    wait_until("the name screen", || shows(&browser, on_phone([290, 330]), PANEL));
    browser.tap(on_phone(NAME_FIELD));
    wait_until("the browser's field", || browser.try_post("/alert/text", json!({ "text": "Żółty Wilk" })).is_ok());
    browser.post("/alert/accept", json!({}));
    browser.tap(on_phone(KEEP_NAME));
    await_title(&browser, on_phone(PLAY));
    browser.tap(on_phone(PLAY));
    wait_until("a round", || !shows(&browser, on_phone(PLAY), ORANGE));

    let hold = |place, count| {
        for event in ["Start", "End"] {
            browser.touch(event, &[(1, place)]);
            frames(&browser, count);
        }
    };
    // The left thumb stays down, to aim and then to steer, while the right one works the buttons.
    browser.touch("Start", &[(0, [120, 300])]);
    browser.touch("Move", &[(0, [145, 257])]);
    frames(&browser, 30);
    hold(BIG_BUTTON, 16);
    hold(SHOOT_BUTTON, 3);
    hold(BIG_BUTTON, 3);
    browser.touch("End", &[(0, [145, 257])]);
    browser.touch("Start", &[(1, FAST_BUTTON)]);
    let record = await_record(&browser);

    let row = site.top_row();
    assert_eq!((&row["score"], &row["username"]), (&json!(record), &json!("Żółty Wilk")));
    let recording = Recording::from_bytes(&site.server.get(row["replay"].as_str().unwrap()).body).unwrap();
    let inputs = recording.inputs(&wolf_rules::Content::stock()).unwrap();
    let aim = |degrees: f64| Input::aim_along(Vector::new(1.0, degrees.to_radians().tan()));
    let launch = inputs.iter().find(|input| input.hold).unwrap();
    assert!((aim(55.0)..aim(65.0)).contains(&launch.aim), "{launch:?}");
    let shot = inputs.iter().find(|input| input.shoot).expect("a shot");
    assert!(shot.hold && inputs.iter().any(|input| input.dive), "he was not steered and dived: {shot:?}");
}

#[test]
#[ignore = "scripts/test-web runs it"]
fn kept_recordings_reach_the_same_hashes_as_on_the_desktop() {
    let (site, browser) = (Site::start(), Browser::start([320, 180], false));
    browser.open(&site.play());
    wait_until("the game", || browser.evaluate("document.querySelector('#cover').hidden") == true);
    for launcher in &wolf_rules::Content::stock().launchers {
        let kept = format!("{}/../rules/tests/rules/kept/{}.rec", env!("CARGO_MANIFEST_DIR"), launcher.id);
        let module = "import(document.querySelector('script').src.replace('loader', 'wolf'))";
        let bytes = std::fs::read(kept).unwrap();
        let line = browser.evaluate(&format!("{module}.then(wolf => wolf.verify(new Uint8Array({bytes:?})))"));
        assert_eq!(line, serde_json::to_string(&Recording::from_bytes(&bytes).unwrap().claim).unwrap());
    }
}

#[test]
#[ignore = "scripts/test-web runs it"]
fn a_hidden_tab_pauses_a_lost_context_banks_the_flight_and_a_second_tab_loses_nothing() {
    let (site, browser) = (Site::start(), Browser::start(DESK, false));
    let switch = |handle: &Value| browser.post("/window", json!({ "handle": handle }));
    let [first, second] = [(); 2].map(|()| browser.post("/window/new", json!({ "type": "tab" }))["handle"].take());
    for tab in [&second, &first] {
        switch(tab);
        browser.open(&site.play());
        launch_by_mouse(&browser);
    }
    let lose_context = || {
        browser.evaluate(
            "document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()",
        );
        assert!(message(&browser).contains("took its graphics away"));
    };
    let flights = || {
        let ledgers = save(&browser)["installations"].as_object().cloned().unwrap_or_default();
        ledgers.values().filter_map(|ledger| ledger["flights"].as_u64()).sum::<u64>()
    };
    lose_context();
    wait_until("the flight to be banked", || flights() == 1);
    switch(&second);
    wait_until("the pause menu", || browser.screenshot().count([200, 160, 880, 400], PANEL, 2) > 50_000);
    lose_context();
    wait_until("the other tab's flight", || flights() == 2);
}

#[test]
#[ignore = "scripts/test-web runs it"]
fn the_save_and_its_name_move_by_export_and_import_even_from_a_browser_that_keeps_nothing() {
    let (site, downloads) = (Site::start(), tempfile::tempdir().unwrap());
    let open_name_screen = |browser: &Browser| {
        browser.open(&site.play());
        await_title(browser, PLAY);
        browser.click([150, 55]);
        wait_until("the name screen", || shows(browser, [290, 330], PANEL));
    };
    let export = |browser: &Browser, name: &str| {
        let folder = downloads.path().join(name);
        browser.devtools("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder }));
        browser.click(EXPORT);
        let is_whole = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "json");
        let file = wait_for("the export", || folder.read_dir().ok()?.flatten().map(|file| file.path()).find(is_whole));
        std::fs::read_to_string(file).unwrap()
    };

    let home = Browser::start(DESK, false);
    home.inject(r#"localStorage['wolf/savegame.save'] = '{"personal_best": 123.4, "username": "Ala"}'"#);
    open_name_screen(&home);
    let (exported, secret) = (export(&home, "home"), stored(&home, "secret.json"));
    drop(home);

    // WebDriver cannot reach the system's file picker, so the page's is answered for it.
    let picker = format!(
        "HTMLInputElement.prototype.click = function () {{
            const chosen = new DataTransfer(); chosen.items.add(new File([{exported:?}], 'export.json'));
            this.files = chosen.files; this.dispatchEvent(new Event('change'));
        }};"
    );
    let full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }";
    let forbidden =
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })";
    for (name, storage) in [("working", ""), ("full", full), ("forbidden", forbidden)] {
        let browser = Browser::start(DESK, false);
        browser.inject(&format!("{picker}{storage}"));
        open_name_screen(&browser);
        if name != "working" {
            wait_until("a warning", || browser.screenshot().count([0, 0, 1280, 720], [0xd6, 0x33, 0x3f], 8) > 1500);
        }
        browser.click(IMPORT);
        frames(&browser, 10);
        let moved: Value = serde_json::from_str(&export(&browser, name)).unwrap();
        assert_eq!((&moved["save"]["personal_best"], &moved["save"]["username"]), (&json!(123.4), &json!("Ala")));
        assert!(name != "working" || stored(&browser, "secret.json") == secret);
    }
}

#[test]
#[ignore = "scripts/test-web runs it"]
fn it_starts_within_its_budget_contacts_only_its_publisher_and_says_when_there_is_no_webgl() {
    let (site, browser) = (Site::start(), Browser::start(DESK, false));
    let source = "const Real = AudioContext; window.sound = [];
                  window.AudioContext = class extends Real { constructor(...all) { super(...all); sound.push(this); } }";
    browser.inject(source);
    let (began, stranger) = (Instant::now(), format!("http://{}", site.server.address));
    browser.open(&format!("{}?server={stranger}&files={stranger}", site.play()));
    await_title(&browser, PLAY);
    let loading = began.elapsed();
    assert_eq!(browser.evaluate("sound.length"), 0);
    launch_by_mouse(&browser);
    wait_until("sound", || browser.evaluate("sound.map(it => it.state)") == json!(["running"]));
    // The page's thread's time in scripts, by the processor's clock: a browser with no GPU keeps it waiting.
    browser.devtools("Performance.enable", json!({ "timeDomain": "threadTicks" }));
    let began = Instant::now();
    frames(&browser, 60);
    let metrics = browser.devtools("Performance.getMetrics", json!({}));
    let scripts = metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == "ScriptDuration");
    println!(
        "Playable after {loading:.1?}; {:.0} frames a second; {:.1} ms of each is our own",
        Duration::from_secs(60).div_duration_f32(began.elapsed()),
        scripts.unwrap()["value"].as_f64().unwrap() * 1000.0 / 60.0
    );
    browser.key('r', true);
    site.top_row();

    let fetched = browser.evaluate("performance.getEntriesByType('resource').map(it => [it.name, it.transferSize])");
    let fetched: Vec<(String, u64)> = serde_json::from_value(fetched).unwrap();
    assert!(fetched.iter().all(|(url, _)| url.starts_with(&site.front)), "{fetched:?}");
    let arrives_later = |url: &str| url.ends_with("/sound.bin") || url.ends_with("/art.bin");
    let first: u64 = fetched.iter().filter(|(url, _)| !arrives_later(url)).map(|(_, bytes)| bytes).sum();
    let files = bundle().read_dir().unwrap().flatten().flat_map(|entry| entry.path().read_dir()).flatten().flatten();
    let all: u64 = files.map(|file| file.metadata().unwrap().len()).sum();
    println!("{first} bytes before play, of {all}");
    assert!((1_000_000..8_000_000).contains(&first) && all < 20_000_000);

    let source = "HTMLCanvasElement.prototype.getContext = () => null";
    browser.inject(source);
    browser.open(&site.play());
    assert!(message(&browser).contains("needs WebGL 2"));
}

#[test]
#[ignore = "scripts/test-web runs it"]
fn the_session_that_newgrounds_hands_over_goes_to_the_publishers_gateway() {
    let (site, browser) = (Site::start(), Browser::start([320, 180], false));
    let config = json!({ "app_id": "1:a", "key": "AAECAwQFBgcICQoLDA0ODw==", "gateway": format!("{}/wolf/gateway", site.front) });
    browser.inject(&format!(
        "localStorage['wolf/newgrounds.json'] = JSON.stringify({config}); window.calls = []; const real = fetch;
         window.fetch = it => {{ if (it.url?.endsWith('/gateway')) it.clone().text().then(form => calls.push(form)); return real(it); }}"
    ));
    browser.open(&format!("{}?ngio_session_id=handed", site.play()));
    let first_call = "calls.length ? JSON.parse(new URLSearchParams(calls[0]).get('request')) : null";
    let call = wait_for("a call", || Some(browser.evaluate(first_call)).filter(Value::is_object));
    assert_eq!((&call["session_id"], &call["execute"]["component"]), (&json!("handed"), &json!("App.checkSession")));
}
