//! Chromium without a window, driven through its DevTools protocol on a pair of pipes.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{eventually, skip};

const QUIET: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-features=BackForwardCache";

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    _profile: TempDir,
}

impl Browser {
    /// Without Chromium, the test is skipped.
    pub fn start() -> Option<Self> {
        if Command::new("chromium").arg("--version").output().is_err() {
            skip("chromium is not installed");
            return None;
        }
        let (profile, mut shell) = (TempDir::new().unwrap(), Command::new("sh"));
        shell.args([
            "-c",
            "exec chromium --remote-debugging-pipe \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1",
            "sh",
        ]);
        shell.args(QUIET.split_whitespace()).arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium refuses to start as root with its own sandbox.
        shell.args((profile.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        let mut process = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, replies, session: None, calls: 0, _profile: profile };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let attached = browser.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        browser.session = Some(attached["sessionId"].clone());
        Some(browser)
    }

    /// Null if the call fails, as it may while a page is being replaced.
    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        self.session.iter().for_each(|session| message["sessionId"] = session.clone());
        write!(self.process.stdin.as_mut().unwrap(), "{message}\0").unwrap();
        let replies = (&mut self.replies)
            .split(0)
            .map(|reply| serde_json::from_slice::<Value>(&reply.unwrap()).unwrap());
        { replies }.find(|reply| reply["id"] == self.calls).expect("Chromium has gone")["result"].take()
    }

    pub fn set_screen(&mut self, [width, height]: [u32; 2], theme: &str) {
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.call(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": theme}]}),
        );
    }

    pub fn open(&mut self, page: &Path) {
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        self.await_page(page);
    }

    pub fn go_back_to(&mut self, page: &Path) {
        self.call("Runtime.evaluate", json!({"expression": "history.back()"}));
        self.await_page(page);
    }

    fn await_page(&mut self, page: &Path) {
        let is_loaded =
            format!("decodeURI(location.pathname) == {} && document.readyState == 'complete'", json!(page));
        eventually(|| {
            self.call("Runtime.evaluate", json!({"expression": is_loaded}))["result"]["value"] == true
        });
    }

    /// The value of a script, once the page has been drawn. It has `$` and `$$`, as in the browser's console.
    #[track_caller]
    pub fn value(&mut self, script: &str) -> Value {
        let drawn = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))";
        self.call("Runtime.evaluate", json!({"expression": drawn, "awaitPromise": true}));
        let request = json!({"expression": format!("{{ {script} }}"), "returnByValue": true, "includeCommandLineAPI": true});
        let mut reply = self.call("Runtime.evaluate", request);
        assert!(reply["exceptionDetails"].is_null(), "{script}: {reply}");
        reply["result"]["value"].take()
    }
}

impl Drop for Browser {
    /// It ends, with its helpers, when its pipe is closed.
    fn drop(&mut self) {
        self.process.stdin = None;
        _ = self.process.wait();
    }
}
