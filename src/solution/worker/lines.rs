//! The protocol of `--exec`: one JSON case per line in, one JSON answer per line out.

use serde_json::Value;

use crate::judge::solver::{Halt, Reply};
use crate::problem::{Case, Rules};
use crate::solution::sandbox::{Child, End, Limits};
use crate::support::text::abridge;

pub fn encode<P: Rules>(cases: &[Case<P>], bytes: &mut Vec<u8>) {
    for case in cases {
        bytes.extend(case.json().to_string().bytes().chain(*b"\n"));
    }
}

pub fn receive<P: Rules>(
    child: &mut Child,
    cases: &[Case<P>],
    limits: Limits,
    reply: &mut Reply,
) -> Result<Option<End>, Halt> {
    let (mut used, mut searched, mut waiting) = (0, 0, cases);
    let end = child.wait(limits, |bytes| {
        while let (Some((case, rest)), None) = (waiting.split_first(), &reply.stop) {
            let Some(len) = bytes[searched..].iter().position(|&byte| byte == b'\n') else {
                searched = bytes.len();
                return false;
            };
            let line = bytes[used..searched + len].trim_ascii();
            searched += len + 1;
            used = searched;
            if !line.is_empty() {
                let as_text = |_| Value::String(abridge(&String::from_utf8_lossy(line), 200));
                reply.push_json(case, serde_json::from_slice(line).unwrap_or_else(as_text));
                waiting = rest;
            }
        }
        true
    })?;
    child.received.drain(..used);
    Ok(end)
}
