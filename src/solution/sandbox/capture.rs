//! Keeping the start and the end of output that may never stop.

use crate::support::text::counted;

/// A compiler may have hundreds of errors to tell, about a program that holds as many edits.
const KEPT: usize = 256 << 10;

#[derive(Default)]
pub struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped: u64,
}

impl Capture {
    pub fn push(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        let excess = self.tail.len().saturating_sub(KEPT);
        self.tail.drain(..excess);
        self.dropped += excess as u64;
    }

    pub fn clear(&mut self) {
        self.head.clear();
        self.tail.clear();
        self.dropped = 0;
    }

    pub fn text(&self) -> String {
        let gap = if self.dropped > 0 {
            format!("\n[{} left out]\n", counted(self.dropped, "byte"))
        } else {
            String::new()
        };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}
