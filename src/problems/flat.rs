//! What the two public solvers share: a kernel that plays on a caller's own slice.

use std::fmt;

use crate::contract::{CaseError, Implementation, Kernel, MAX_SIDE, Move, Rules};
use crate::grid::{Pos, Shape};

pub struct FlatSolver<P: Rules> {
    implementation: Implementation,
    kernel: Box<dyn Kernel<P>>,
    /// The last shape that the kernel made room for.
    reserved: Shape,
}

impl<P: Rules> FlatSolver<P> {
    pub fn new(implementation: Implementation, kernel: Box<dyn Kernel<P>>) -> Self {
        Self { implementation, kernel, reserved: Shape::default() }
    }

    /// Plays a legal move in place.
    pub fn play(&mut self, shape: Shape, cells: &mut [P::Cell], play: Move<P>) {
        if self.reserved != shape {
            self.kernel.reserve(shape);
            self.reserved = shape;
        }
        self.kernel.load_cells(shape, cells);
        self.kernel.apply(cells, play);
    }
}

impl<P: Rules> fmt::Debug for FlatSolver<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.implementation.fmt(f)
    }
}

/// The shape of `len` cells in rows of `cols`, and the start within it.
pub fn locate(len: usize, cols: usize, [row, col]: [usize; 2]) -> Result<(Shape, Pos), CaseError> {
    if len == 0 {
        return Err(CaseError::Empty);
    }
    if !len.is_multiple_of(cols) {
        return Err(CaseError::argument("cols", &cols.into(), "a divisor of the number of cells"));
    }
    let rows = len / cols;
    let (shape, start) = (Shape::new(rows, cols), Pos::new(row, col));
    if shape.longest_side() > MAX_SIDE {
        return Err(CaseError::TooLarge { rows, cols });
    }
    if !shape.contains(start) {
        let [row, col] = [row, col].map(|index| i64::try_from(index).unwrap_or(i64::MAX));
        return Err(CaseError::Outside { row, col, rows, cols });
    }
    Ok((shape, start))
}
