//! Border by word operations.
//!
//! The cells of the start's colour become bits, and a flood picks out the component. Its inside
//! is what survives a shift in each of the four directions; the rest is the border.

use crate::grid::Shape;
use crate::grid::bits::{Backend, Flood, Lanes, Plane, Word, with_lanes};
use crate::problem::{Kernel, Move};
use crate::problems::border::Border;

#[derive(Default)]
pub struct Bitset {
    backend: Backend,
    shape: Shape,
    small: Option<Word>,
    planes: [Plane; 2],
    flood: Flood,
}

impl Bitset {
    pub fn on(backend: Backend) -> Self {
        Self { backend, ..Self::default() }
    }

    #[inline(always)]
    fn paint_large(&mut self, lanes: impl Lanes, grid: &mut [u16], Move { at, paint }: Move<Border>) {
        let colour = grid[self.shape.index(at)];
        let [component, scratch] = &mut self.planes;
        for strip in component.strips() {
            for (cells, same) in strip.rows(grid).zip(&mut component[strip]) {
                *same = lanes.find_u16(cells, colour);
            }
        }
        scratch.assign(component.iter());
        self.flood.drain::<false>(scratch, at);
        component.iter_mut().zip(scratch.iter()).for_each(|(same, elsewhere)| *same ^= elsewhere);

        let border = scratch;
        border.assign(component.across().zip(component.down()).map(|(across, down)| exposed(across, down)));
        for strip in border.strips() {
            for (cells, &mask) in strip.rows_mut(grid).zip(&border[strip]) {
                if mask != 0 {
                    lanes.fill_u16(cells, mask, paint);
                }
            }
        }
    }
}

#[inline(always)]
fn paint_small(lanes: impl Lanes, layout: Word, grid: &mut [u16], start: usize, paint: u16) {
    let same = lanes.find_u16(grid, grid[start]);
    let mut component = 1 << start;
    loop {
        let (across @ [left, _, right], down @ [up, _, below]) =
            (layout.across(component), layout.down(component));
        let grown = (component | left | right | up | below) & same;
        if grown == component {
            return lanes.fill_u16(grid, exposed(across, down), paint);
        }
        component = grown;
    }
}

/// The members that lack a neighbour on some side.
#[inline(always)]
fn exposed([left, own, right]: [u64; 3], [up, _, below]: [u64; 3]) -> u64 {
    own & !(left & right & up & below)
}

impl Kernel<Border> for Bitset {
    fn reserve(&mut self, shape: Shape) {
        self.flood.reserve(shape);
    }

    fn load_cells(&mut self, shape: Shape, _: &[u16]) {
        if self.shape != shape {
            self.shape = shape;
            self.small = Word::of(self.shape);
            self.planes.iter_mut().for_each(|plane| plane.reshape(shape));
        }
    }

    fn apply(&mut self, grid: &mut [u16], play: Move<Border>) {
        match self.small {
            Some(layout) => with_lanes!(self.backend, |lanes| paint_small(
                lanes,
                layout,
                grid,
                self.shape.index(play.at),
                play.paint
            )),
            None => with_lanes!(self.backend, |lanes| self.paint_large(lanes, grid, play)),
        }
    }
}
