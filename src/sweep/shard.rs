//! Which boards a shard takes. Stored reports depend on this, so it is part of their format.
//!
//! A space is cut into blocks, and the blocks are dealt out in rounds, one to each shard. Boards
//! with low indices have few mines and cost more, so each round starts its deal at another shard.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

fn block_len(boards: u64) -> u64 {
    (boards / 4096).clamp(64, 4096)
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    pub fn rounds(self, boards: u64) -> u64 {
        boards.div_ceil(block_len(boards) * u64::from(self.count))
    }

    /// How many boards this shard takes in its first `rounds` rounds.
    pub fn boards_in(self, boards: u64, rounds: u64) -> u64 {
        let Some(last) = rounds.checked_sub(1) else { return 0 };
        let block = self.boards(boards, last);
        last * block_len(boards) + (block.end - block.start)
    }

    /// This shard's block of a round, in a space of `boards` boards. In the last it may be empty.
    pub fn boards(self, boards: u64, round: u64) -> Range<u64> {
        let (count, len) = (u64::from(self.count), block_len(boards));
        let scrambled = round.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let start = (round * count + (u64::from(self.index) + scrambled) % count).saturating_mul(len);
        start.min(boards)..start.saturating_add(len).min(boards)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index), Ok(count))) if index < count => Ok(Self { index, count }),
            _ => Err("expected K/N with K from 0 to N-1, such as 0/8"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
