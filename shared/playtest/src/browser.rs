//! Headless Chromium, driven through WebDriver with real pointer, touch and key events.
//!
//! It needs `chromium`, `chromedriver` and ImageMagick's `convert`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{Process, Screenshot};

const FLAGS: &[&str] = &[
    "--headless",
    // WebGL with no GPU.
    "--enable-unsafe-swiftshader",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

pub struct Browser {
    session: String,
    size: [u32; 2],
    _driver: Process,
}

impl Browser {
    /// With a page of this size, in English. A `phone` has a touch screen.
    pub fn start(size: [u32; 2], phone: bool) -> Self {
        let mut driver =
            Process::spawn(Command::new("chromedriver").arg("--port=0").env("LANGUAGE", "en").stdout(Stdio::piped()));
        let mut lines = BufReader::new(driver.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        let port =
            lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned()));
        std::thread::spawn(move || lines.count());

        // Chromium refuses to start as root with its sandbox on.
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        let screen = json!({ "width": size[0], "height": size[1], "pixelRatio": 1, "touch": phone, "mobile": phone });
        let flags = Vec::from_iter(FLAGS.iter().copied().chain(is_root.then_some("--no-sandbox")));
        let options = json!({ "args": flags, "mobileEmulation": { "deviceMetrics": screen } });
        let wanted = json!({ "goog:chromeOptions": options, "unhandledPromptBehavior": "ignore" });
        let mut browser =
            Self { session: format!("http://127.0.0.1:{}/session", port.unwrap()), size, _driver: driver };
        let opened = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser
    }

    /// Any WebDriver command of the session.
    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        self.try_post(path, body).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn try_post(&self, path: &str, body: Value) -> Result<Value, Value> {
        let request = attohttpc::post(format!("{}{path}", self.session)).read_timeout(crate::PATIENCE);
        let reply =
            request.proxy_settings(attohttpc::ProxySettings::builder().build()).json(&body).unwrap().send().unwrap();
        let (succeeded, value) = (reply.is_success(), reply.json::<Value>().unwrap()["value"].take());
        if succeeded { Ok(value) } else { Err(value) }
    }

    /// A command of Chromium's own protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Runs a script in every page from now on, before the page's own.
    pub fn inject(&self, source: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    pub fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    /// The value of a JavaScript expression, which may be a promise.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    #[track_caller]
    pub fn click_element(&self, selector: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), json!({}));
    }

    /// Moves the mouse, and presses or releases its left button there.
    pub fn mouse(&self, [x, y]: [u32; 2], down: bool) {
        let button = json!({ "type": if down { "pointerDown" } else { "pointerUp" }, "button": 0 });
        let actions = json!([{ "type": "pointerMove", "x": x, "y": y }, button]);
        self.post("/actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": actions }] }));
    }

    pub fn click(&self, place: [u32; 2]) {
        [true, false].into_iter().for_each(|down| self.mouse(place, down));
    }

    /// `key` is a character, or one of WebDriver's codes.
    pub fn key(&self, key: char, down: bool) {
        let actions = json!([{ "type": if down { "keyDown" } else { "keyUp" }, "value": key }]);
        self.post("/actions", json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }));
    }

    /// `event` is `Start`, `Move` or `End`, and each finger a number and a place.
    pub fn touch(&self, event: &str, fingers: &[(u8, [u32; 2])]) {
        let points = Vec::from_iter(fingers.iter().map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })));
        self.devtools("Input.dispatchTouchEvent", json!({ "type": format!("touch{event}"), "touchPoints": points }));
    }

    pub fn tap(&self, place: [u32; 2]) {
        ["Start", "End"].into_iter().for_each(|event| self.touch(event, &[(0, place)]));
    }

    pub fn screenshot(&self) -> Screenshot {
        let png = tempfile::NamedTempFile::new().unwrap();
        let shot = self.devtools("Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
        std::fs::write(&png, BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap()).unwrap();
        Screenshot::read(Command::new("convert").arg(png.path()), self.size)
    }
}

impl Drop for Browser {
    /// Killing the driver alone would leave Chromium running.
    fn drop(&mut self) {
        let _ = attohttpc::delete(&self.session).proxy_settings(attohttpc::ProxySettings::builder().build()).send();
    }
}
