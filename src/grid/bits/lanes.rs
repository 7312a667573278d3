//! Moving up to 64 cells to the bits of a word and back.

use super::count_at;

/// Conversions between a slice of at most 64 cells and a word whose bit `i` stands for cell `i`.
///
/// A value of the type proves that the processor has the instructions. Masks must have no bit
/// beyond the slice.
pub trait Lanes: Copy {
    /// Runs `work` where the compiler may use these instructions for whatever it inlines.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    fn find_u8(self, cells: &[u8], value: u8) -> u64;

    fn find_u16(self, cells: &[u16], value: u16) -> u64;

    fn fill_u8(self, cells: &mut [u8], mask: u64, value: u8);

    fn fill_u16(self, cells: &mut [u16], mask: u64, value: u16);

    /// Sets each cell in `mask` to the symbol for its bit-sliced count.
    fn spell(self, cells: &mut [u8], mask: u64, counts: [u64; 4], symbols: &[u8; 16]);
}

/// A cell at a time, on any processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

#[inline(always)]
fn find<T: Copy + Eq>(cells: &[T], value: T) -> u64 {
    cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == value))
}

#[inline(always)]
fn write<T>(cells: &mut [T], mut mask: u64, value: impl Fn(usize) -> T) {
    while mask != 0 {
        let place = mask.trailing_zeros() as usize;
        cells[place] = value(place);
        mask &= mask - 1;
    }
}

impl Lanes for Portable {
    #[inline(never)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn find_u8(self, cells: &[u8], value: u8) -> u64 {
        find(cells, value)
    }

    #[inline(always)]
    fn find_u16(self, cells: &[u16], value: u16) -> u64 {
        find(cells, value)
    }

    #[inline(always)]
    fn fill_u8(self, cells: &mut [u8], mask: u64, value: u8) {
        write(cells, mask, |_| value);
    }

    #[inline(always)]
    fn fill_u16(self, cells: &mut [u16], mask: u64, value: u16) {
        write(cells, mask, |_| value);
    }

    #[inline(always)]
    fn spell(self, cells: &mut [u8], mask: u64, counts: [u64; 4], symbols: &[u8; 16]) {
        write(cells, mask, |place| symbols[count_at(counts, place)]);
    }
}
