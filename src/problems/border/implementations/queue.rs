//! Breadth-first search that finds the component, then paints the members that lack a neighbour.

use crate::grid::Shape;
use crate::problem::{Kernel, Move};
use crate::problems::border::Border;

/// Replaces a member's colour during a search. No colour is this large, and loading lowers any
/// cell that is.
const MEMBER: u16 = u16::MAX;

#[derive(Default)]
pub struct Queue {
    cols: usize,
    /// The grid inside a frame of zeros, so that the edge is just another colour.
    framed: Vec<u16>,
    /// Each member's index in `framed` and in the grid. Entries stay after their turn.
    members: Vec<(usize, usize)>,
}

impl Kernel<Border> for Queue {
    fn reserve(&mut self, shape: Shape) {
        self.members.reserve(shape.cells());
    }

    fn load_cells(&mut self, shape: Shape, cells: &[u16]) {
        self.cols = shape.cols;
        let width = self.cols + 2;
        self.framed.clear();
        self.framed.resize((shape.rows + 2) * width, 0);
        for (framed, row) in self.framed[width + 1..].chunks_mut(width).zip(cells.chunks_exact(shape.cols)) {
            framed.iter_mut().zip(row).for_each(|(framed, &cell)| *framed = cell.min(MEMBER - 1));
        }
    }

    fn apply(&mut self, grid: &mut [u16], Move { at, paint }: Move<Border>) {
        let Self { cols, framed, members } = self;
        let (cols, width) = (*cols, *cols + 2);
        let start = (at.row + 1) * width + at.col + 1;
        let colour = std::mem::replace(&mut framed[start], MEMBER);
        members.push((start, at.row * cols + at.col));
        let mut turn = 0;
        while let Some(&(place, cell)) = members.get(turn) {
            turn += 1;
            let sides = [
                (place - width, cell.wrapping_sub(cols)),
                (place - 1, cell.wrapping_sub(1)),
                (place + 1, cell + 1),
                (place + width, cell + cols),
            ];
            let mut members_beside = 0;
            for side in sides {
                if framed[side.0] == colour {
                    framed[side.0] = MEMBER;
                    members.push(side);
                }
                members_beside += u8::from(framed[side.0] == MEMBER);
            }
            if members_beside < 4 {
                grid[cell] = paint;
            }
        }
        for (place, _) in members.drain(..) {
            framed[place] = colour;
        }
    }
}
