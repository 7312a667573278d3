//! Telling an attempt that gave no solution from a file that is no attempt.

use std::path::Path;

use super::Found;

/// A reason for each attempt in the file that is not among what was `found`.
pub fn unjudged_attempts(_path: &Path, _text: &str, found: &Found) -> Vec<String> {
    match found {
        Found::Refused(why) => vec![why.clone()],
        _ => Vec::new(),
    }
}
