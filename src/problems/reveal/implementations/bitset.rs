//! Reveal by word operations.
//!
//! Bit-sliced adders count the mines around 64 cells at once. The hidden cells that count zero
//! are *blank*; a click floods its region of blanks, and that region grown by one cell in every
//! direction is what gets revealed.

use std::hint::select_unpredictable;

use crate::contract::{Kernel, Move};
use crate::grid::bits::{
    Backend, Flood, Lanes, Plane, Word, add_three, add_three_pairs, count_at, with_lanes,
};
use crate::grid::{Pos, Shape};
use crate::problems::reveal::{BLANK, EXPLODED, HIDDEN, MINE, Reveal, SHOWN};

#[derive(Default)]
pub struct Bitset {
    backend: Backend,
    shape: Shape,
    small: Option<Small>,
    large: Large,
}

impl Bitset {
    pub fn on(backend: Backend) -> Self {
        Self { backend, ..Self::default() }
    }
}

impl Kernel<Reveal> for Bitset {
    fn reserve(&mut self, shape: Shape) {
        self.large.flood.reserve(shape);
    }

    fn load_cells(&mut self, shape: Shape, cells: &[u8]) {
        if self.shape != shape {
            self.shape = shape;
            self.small = Word::of(self.shape).map(|layout| Small { layout, ..Small::default() });
        }
        match &mut self.small {
            Some(small) => with_lanes!(self.backend, |lanes| small.load(lanes, cells)),
            None => with_lanes!(self.backend, |lanes| self.large.load(lanes, shape, cells)),
        }
    }

    #[inline(always)]
    fn apply(&mut self, board: &mut [u8], Move { at, .. }: Move<Reveal>) {
        let click = self.shape.index(at);
        let mines = match &self.small {
            Some(small) => count_at(small.counts, click),
            None => self.large.count(at),
        };
        board[click] = select_unpredictable(board[click] == MINE, EXPLODED, SHOWN[mines]);
        match &self.small {
            _ if board[click] != BLANK => {}
            Some(small) => with_lanes!(self.backend, |lanes| small.flood(lanes, board, click)),
            None => with_lanes!(self.backend, |lanes| self.large.flood(lanes, board, at)),
        }
    }
}

#[inline(always)]
fn any<const N: usize>(words: [u64; N]) -> u64 {
    words.into_iter().fold(0, |any, word| any | word)
}

/// A board of one word.
#[derive(Default)]
struct Small {
    layout: Word,
    hidden: u64,
    counts: [u64; 4],
}

impl Small {
    #[inline(always)]
    fn load(&mut self, lanes: impl Lanes, cells: &[u8]) {
        self.hidden = lanes.find_u8(cells, HIDDEN);
        let [ones, twos] = add_three(self.layout.across(lanes.find_u8(cells, MINE)));
        self.counts = add_three_pairs(self.layout.down(ones), self.layout.down(twos));
    }

    #[inline(always)]
    fn flood(&self, lanes: impl Lanes, board: &mut [u8], click: usize) {
        let blank = self.hidden & !any(self.counts);
        let mut region = 1 << click;
        loop {
            let grown = any(self.layout.down(any(self.layout.across(region))));
            if grown & blank == region {
                return lanes.spell(board, grown & self.hidden, self.counts, SHOWN);
            }
            region = grown & blank;
        }
    }
}

/// A board of one or more words per row.
#[derive(Default)]
struct Large {
    hidden: Plane,
    blank: Plane,
    /// The mines among each cell and the two beside it. Three rows of these add up to a count,
    /// which is worked out only for rows that show a digit.
    ones: Plane,
    twos: Plane,
    scratch: [Plane; 3],
    flood: Flood,
}

impl Large {
    #[inline(always)]
    fn load(&mut self, lanes: impl Lanes, shape: Shape, cells: &[u8]) {
        let Self { hidden, blank, ones, twos, scratch: [mines, second, third], .. } = self;
        if hidden.shape() != shape {
            [&mut *hidden, blank, ones, twos, mines, second, third]
                .into_iter()
                .for_each(|plane| plane.reshape(shape));
        }
        for strip in hidden.strips() {
            for ((cells, hidden), mines) in strip.rows(cells).zip(&mut hidden[strip]).zip(&mut mines[strip]) {
                (*hidden, *mines) = (lanes.find_u8(cells, HIDDEN), lanes.find_u8(cells, MINE));
            }
        }
        for ((one, two), three) in ones.iter_mut().zip(twos.iter_mut()).zip(mines.across()) {
            [*one, *two] = add_three(three);
        }
        let near_mines = ones.down().zip(twos.down()).map(|(ones, twos)| any(ones) | any(twos));
        blank.assign(hidden.iter().zip(near_mines).map(|(hidden, near)| hidden & !near));
    }

    fn count(&self, pos: Pos) -> usize {
        let (word, bit) = self.hidden.locate(pos);
        count_at(add_three_pairs(self.ones.down_at(word), self.twos.down_at(word)), bit)
    }

    #[inline(always)]
    fn flood(&mut self, lanes: impl Lanes, board: &mut [u8], click: Pos) {
        let [region, widened, shown] = &mut self.scratch;
        region.assign(self.blank.iter());
        self.flood.drain::<true>(region, click);
        region.iter_mut().zip(self.blank.iter()).for_each(|(left, blank)| *left ^= blank);
        widened.assign(region.across().map(any));
        shown.assign(widened.down().zip(self.hidden.iter()).map(|(near, hidden)| any(near) & hidden));

        for strip in shown.strips() {
            let sums = self.ones.down_strip(strip).zip(self.twos.down_strip(strip));
            for ((cells, (&shown, &region)), (ones, twos)) in
                strip.rows_mut(board).zip(shown[strip].iter().zip(&region[strip])).zip(sums)
            {
                match shown {
                    0 => {}
                    _ if shown == region => lanes.fill_u8(cells, shown, BLANK),
                    _ => lanes.spell(cells, shown, add_three_pairs(ones, twos), SHOWN),
                }
            }
        }
    }
}
