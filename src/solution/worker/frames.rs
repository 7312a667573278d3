//! The protocol between the harness and its drivers. All words are signed, 32-bit and little-endian.
//!
//! ```text
//! request   count size              a column for each parameter, in `size` words
//! choice    0 2 variant steps
//! reply     done status size len    a column of `done` answers, in `size` words; then `len` bytes of UTF-8
//! column    its sections, each after a word that says how many words it has
//! ```
//!
//! `contract/column.rs` has the sections. A driver is told the types when it is built or started. An answer that is
//! given in place has the first parameter's type.
//!
//! A driver answers cases until one gives no value of the answer's type; the status and the text then say what
//! happened. Words beyond the first `done` answers are ignored, and a reply without answers needs no sections.
//! Before any request a driver sends two empty replies: one when its runtime is up, and one when the solution is
//! loaded. An instrumented copy sends its report before a reply, as one more reply.

use serde_json::Value;

use super::failure;
use super::postmortem::Names;
use crate::contract::{Column, Type};
use crate::judge::solver::{Actual, Halt, Reply};
use crate::solution::needs::Needs;
use crate::solution::sandbox::{Child, End, Limits};

const WORD_BYTES: usize = 4;
const HEADER_BYTES: usize = 4 * WORD_BYTES;

const FINE: usize = 0;
/// The text is the returned value as JSON.
const MALFORMED: usize = 1;
const THROWN: usize = 2;
const OUT_OF_MEMORY: usize = 3;
/// As [`THROWN`], after a line that says what was not found. `failure.rs` has its form.
const NOT_FOUND: usize = 4;
const SYNTAX_ERROR: usize = 5;
const PROBES: usize = 6;

/// One of the edits that a program holds. The choice gets no reply.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub number: usize,
    pub step_limit: usize,
}

fn word(number: usize) -> [u8; WORD_BYTES] {
    i32::try_from(number).unwrap_or(i32::MAX).to_le_bytes()
}

impl Variant {
    pub fn request(&self) -> Vec<u8> {
        [0, 2, self.number, self.step_limit].map(word).concat()
    }
}

pub fn encode(count: usize, columns: &[Column], bytes: &mut Vec<u8>) {
    let sections = columns.iter().flat_map(Column::sections);
    bytes.extend([count, sections.clone().map(|section| 1 + section.len()).sum()].map(word).as_flattened());
    for section in sections {
        bytes.extend(word(section.len()));
        bytes.extend(section.iter().flat_map(|word| word.to_le_bytes()));
    }
}

struct Header {
    done: usize,
    status: usize,
    text_start: usize,
    end: usize,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<Self> {
        let [done, status, size, text_len] =
            bytes.as_chunks().0.first_chunk()?.map(|word| u32::from_le_bytes(word) as usize);
        let text_start = HEADER_BYTES + WORD_BYTES * size;
        Some(Self { done, status, text_start, end: text_start + text_len })
    }
}

fn sections(mut words: &[[u8; WORD_BYTES]]) -> impl Iterator<Item = &[[u8; WORD_BYTES]]> {
    std::iter::from_fn(move || {
        let len = u32::from_le_bytes(*words.split_off_first()?);
        words.split_off(..len as usize)
    })
}

/// Waits for the reply to so many cases, and adds it to `reply`.
pub fn receive(
    child: &mut Child,
    asked: usize,
    limits: Limits,
    names: &Names,
    needs: &Needs,
    reply: &mut Reply,
) -> Result<Option<End>, Halt> {
    let is_sound = |header: &Header| {
        header.status <= PROBES
            && if header.status == FINE { header.done == asked } else { header.done < asked.max(1) }
    };
    let is_complete = |bytes: &[u8]| {
        Header::read(bytes).is_some_and(|header| !is_sound(&header) || bytes.len() >= header.end)
    };
    if let Some(end) = child.wait(limits, is_complete)? {
        return Ok(Some(end));
    }
    let Some(header) = Header::read(&child.received).filter(is_sound) else { return Ok(Some(End::Flood)) };
    let words = child.received[HEADER_BYTES..header.text_start].as_chunks().0;
    if reply.answers.read(header.done, sections(words)).is_none() {
        reply.answers.clear();
        return Ok(Some(End::Flood));
    }
    let text = String::from_utf8_lossy(&child.received[header.text_start..header.end]).into_owned();
    child.received.drain(..header.end);
    reply.stop = match header.status {
        PROBES if header.done == 0 && reply.probes.is_empty() && !text.is_empty() => {
            reply.probes = text;
            return receive(child, asked, limits, names, needs, reply);
        }
        PROBES => return Ok(Some(End::Flood)),
        MALFORMED => Some(Actual::Malformed(serde_json::from_str(&text).unwrap_or(Value::String(text)))),
        THROWN => Some(failure::thrown(&text, names, needs)?),
        OUT_OF_MEMORY => Some(Actual::Memory(format!("needs more than {} MiB", limits.memory_bytes >> 20))),
        NOT_FOUND => Some(failure::not_found(&text, names, needs)?),
        SYNTAX_ERROR => return Err(failure::syntax_error(&text, names, needs)),
        _ => None,
    };
    Ok(None)
}

/// Waits for one of the two replies that come before any request.
pub fn greeting(
    child: &mut Child,
    limits: Limits,
    names: &Names,
    needs: &Needs,
) -> Result<Option<End>, Halt> {
    let mut reply = Reply::new(Type::INT);
    let end = receive(child, 0, limits, names, needs, &mut reply)?;
    reply.stop.map_or(Ok(end), |actual| Err(Halt::Loading(actual)))
}
