//! The protocol of `--exec`: one JSON case per line in, one JSON answer per line out.

use serde_json::{Map, Value};

use crate::contract::{Column, Signature};
use crate::judge::solver::{Halt, Reply};
use crate::solution::sandbox::{Child, End, Limits};
use crate::support::text::abridge;

pub fn encode(signature: &Signature, columns: &[Column], bytes: &mut Vec<u8>) {
    let mut arguments: Vec<_> = columns.iter().map(Column::values).collect();
    for _ in 0..columns[0].count() {
        let case: Map<_, _> =
            signature.names().map(str::to_owned).zip(arguments.iter_mut().flat_map(Iterator::next)).collect();
        bytes.extend(Value::from(case).to_string().bytes().chain(*b"\n"));
    }
}

pub fn receive(
    child: &mut Child,
    asked: usize,
    limits: Limits,
    reply: &mut Reply,
) -> Result<Option<End>, Halt> {
    let (mut used, mut searched) = (0, 0);
    let end = child.wait(limits, |bytes| {
        while reply.answers.count() < asked && reply.stop.is_none() {
            let Some(len) = bytes[searched..].iter().position(|&byte| byte == b'\n') else {
                searched = bytes.len();
                return false;
            };
            let line = bytes[used..searched + len].trim_ascii();
            searched += len + 1;
            used = searched;
            if !line.is_empty() {
                let as_text = |_| Value::String(abridge(&String::from_utf8_lossy(line), 200));
                reply.push_json(serde_json::from_slice(line).unwrap_or_else(as_text));
            }
        }
        true
    })?;
    child.received.drain(..used);
    Ok(end)
}
