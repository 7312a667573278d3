//! JSON that is as safe to print as it is to parse.

use serde::Serialize;

use super::Report;
use crate::support::text::is_disruptive;

/// One line of JSON. Escapes that JSON does not require keep terminals and CI logs from acting on it.
pub fn line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("our reports have only string keys");
    let mut safe = String::with_capacity(json.len() + 1);
    for character in json.replace("##[", "#\\u0023[").chars() {
        match character {
            _ if is_disruptive(character) => safe += &format!("\\u{:04x}", u32::from(character)),
            _ => safe.push(character),
        }
    }
    safe + "\n"
}

pub fn render(report: &Report) -> String {
    line(report)
}
