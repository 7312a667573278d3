//! Choosing, once, which [`Lanes`](super::Lanes) to use.

#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};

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
            $crate::grid::bits::Backend::Portable => {
                let $lanes = $crate::grid::bits::Portable;
                $lanes.enable(|| $work)
            }
            #[cfg(target_arch = "x86_64")]
            $crate::grid::bits::Backend::Avx2($lanes) => $lanes.enable(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::grid::bits::Backend::Avx512($lanes) => $lanes.enable(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(crate) use with_lanes;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::bits::{Lanes, count_at, low_bits};

    #[derive(Clone, Copy)]
    struct CellByCell;

    fn write<T>(cells: &mut [T], mask: u64, value: impl Fn(usize) -> T) {
        (0..cells.len()).filter(|place| mask >> place & 1 == 1).for_each(|place| cells[place] = value(place));
    }

    impl Lanes for CellByCell {
        fn enable<R>(self, work: impl FnOnce() -> R) -> R {
            work()
        }

        fn find_u8(self, cells: &[u8], value: u8) -> u64 {
            cells.iter().enumerate().map(|(place, &cell)| u64::from(cell == value) << place).sum()
        }

        fn find_u16(self, cells: &[u16], value: u16) -> u64 {
            cells.iter().enumerate().map(|(place, &cell)| u64::from(cell == value) << place).sum()
        }

        fn fill_u8(self, cells: &mut [u8], mask: u64, value: u8) {
            write(cells, mask, |_| value);
        }

        fn fill_u16(self, cells: &mut [u16], mask: u64, value: u16) {
            write(cells, mask, |_| value);
        }

        fn spell(self, cells: &mut [u8], mask: u64, counts: [u64; 4], symbols: &[u8; 16]) {
            write(cells, mask, |place| symbols[count_at(counts, place)]);
        }
    }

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
    fn every_backend_matches_the_definition_at_every_length() {
        for backend in Backend::available() {
            for (len, seed) in (1..=64).flat_map(|len| (0..20).map(move |seed| (len, seed))) {
                let actual = with_lanes!(backend, |lanes| exercise(lanes, len, seed));
                assert_eq!(actual, exercise(CellByCell, len, seed), "{backend:?} on {len} cells");
            }
        }
    }
}
