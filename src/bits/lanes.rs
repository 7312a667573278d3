//! Moving up to 64 cells to the bits of a word and back.

use super::count_at;
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};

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

/// The instructions to use, chosen once at run time.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Backend {
    /// The back ends that this processor can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = [Avx2::detect().map(Self::Avx2), Avx512::detect().map(Self::Avx512)];
        #[cfg(not(target_arch = "x86_64"))]
        let vector: [Option<Self>; 0] = [];
        std::iter::once(Self::Portable).chain(vector.into_iter().flatten())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
        }
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }
}

/// Compiles `$work` once per back end and runs the copy for `$backend`.
macro_rules! with_lanes {
    ($backend:expr, |$lanes:ident| $work:expr) => {
        match $backend {
            $crate::bits::Backend::Portable => {
                let $lanes = $crate::bits::Portable;
                $lanes.enable(|| $work)
            }
            #[cfg(target_arch = "x86_64")]
            $crate::bits::Backend::Avx2($lanes) => $lanes.enable(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::bits::Backend::Avx512($lanes) => $lanes.enable(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(crate) use with_lanes;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::low_bits;

    /// Applies every operation to the first `len` cells. The rest shows any write beyond them.
    fn exercise(lanes: impl Lanes, len: usize, seed: u64) -> (u64, u64, Vec<u8>, Vec<u16>) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut bytes: Vec<u8> = (0..128).map(|_| rng.u8(..3)).collect();
        let mut words: Vec<u16> = (0..128).map(|_| [0, 1, 256, 257][rng.usize(..4)]).collect();
        let found = (lanes.find_u8(&bytes[..len], rng.u8(..3)), lanes.find_u16(&words[..len], rng.u16(..2)));
        let [a, b, c, counts @ ..] = [(); 7].map(|()| rng.u64(..) & low_bits(len));
        lanes.fill_u8(&mut bytes[..len], a, 200);
        lanes.fill_u16(&mut words[..len], b, 1000);
        lanes.spell(&mut bytes[..len], c, counts, b"0123456789abcdef");
        (found.0, found.1, bytes, words)
    }

    #[test]
    fn every_backend_matches_the_portable_one_at_every_length() {
        for backend in Backend::available() {
            for (len, seed) in (1..=64).flat_map(|len| (0..20).map(move |seed| (len, seed))) {
                let actual = with_lanes!(backend, |lanes| exercise(lanes, len, seed));
                assert_eq!(actual, exercise(Portable, len, seed), "{backend:?} on {len} cells");
            }
        }
    }
}
