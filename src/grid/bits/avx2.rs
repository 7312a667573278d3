//! [`Lanes`] on 256-bit vectors.
//!
//! AVX2 cannot load or store part of a vector of bytes. A slice is therefore covered by whole
//! vectors, the last of which overlaps the one before. Slices shorter than a vector go to the
//! portable code.

use std::arch::x86_64::*;

use super::{Lanes, Portable};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1")).then_some(Self(()))
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load<T>(cells: &[T], at: usize) -> __m256i {
    let cells = &cells[at..at + 32 / size_of::<T>()];
    // SAFETY: `cells` spans 32 bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(cells.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store<T: Into<u16>>(cells: &mut [T], at: usize, vector: __m256i) {
    let cells = &mut cells[at..at + 32 / size_of::<T>()];
    // SAFETY: `cells` spans 32 bytes of `u8` or `u16`, for which any bits are valid.
    unsafe { _mm256_storeu_si256(cells.as_mut_ptr().cast(), vector) }
}

/// All ones in byte `i` where bit `at + i` is set.
#[inline]
#[target_feature(enable = "avx2")]
fn widen_to_u8(bits: u64, at: usize) -> __m256i {
    const EACH_BYTE: i64 = 0x0101_0101_0101_0101;
    let source_byte = _mm256_setr_epi64x(0, EACH_BYTE, 2 * EACH_BYTE, 3 * EACH_BYTE);
    let own_bit = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
    // Shifting in the vector lets both halves of a row share one move out of the scalar registers.
    let shifted = _mm256_srlv_epi64(_mm256_set1_epi64x(bits as i64), _mm256_set1_epi64x(at as i64));
    _mm256_cmpeq_epi8(_mm256_and_si256(_mm256_shuffle_epi8(shifted, source_byte), own_bit), own_bit)
}

/// All ones in 16-bit lane `i` where bit `i` is set.
#[inline]
#[target_feature(enable = "avx2")]
fn widen_to_u16(bits: u16) -> __m256i {
    let own_bit =
        load(&const { [1u16, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768] }, 0);
    _mm256_cmpeq_epi16(_mm256_and_si256(_mm256_set1_epi16(bits as i16), own_bit), own_bit)
}

/// Replaces the bytes in `mask` with those of `values(offset)`.
#[inline]
#[target_feature(enable = "avx2")]
fn blend_u8(cells: &mut [u8], mask: u64, values: impl Fn(usize) -> __m256i) {
    let last = cells.len() - 32;
    let blended = |at: usize| _mm256_blendv_epi8(load(cells, at), values(at), widen_to_u8(mask, at));
    // Both loads come first: a load that overlaps a fresh store would stall.
    let (head, tail) = (blended(0), blended(last));
    store(cells, 0, head);
    store(cells, last, tail);
}

#[inline]
#[target_feature(enable = "avx2")]
fn find_u8(cells: &[u8], value: u8) -> u64 {
    let found = |at: usize| {
        let equal = _mm256_cmpeq_epi8(load(cells, at), _mm256_set1_epi8(value as i8));
        u64::from(_mm256_movemask_epi8(equal) as u32) << at
    };
    found(0) | found(cells.len() - 32)
}

#[inline]
#[target_feature(enable = "avx2")]
fn find_u16(cells: &[u16], value: u16) -> u64 {
    let equal = |at: usize| _mm256_cmpeq_epi16(load(cells, at), _mm256_set1_epi16(value as i16));
    let found = |first: usize, second: usize| {
        // Packing interleaves the halves of its operands; the permutation puts them in order.
        let packed =
            _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(equal(first), equal(second)));
        let bits = u64::from(_mm256_movemask_epi8(packed) as u32);
        (bits & 0xffff) << first | (bits >> 16) << second
    };
    let last = cells.len() - 16;
    if last < 16 { found(0, last) } else { found(0, 16) | found(last - 16, last) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn fill_u16(cells: &mut [u16], mask: u64, value: u16) {
    let last = cells.len() - 16;
    let blended = |cells: &[u16], at: usize| {
        _mm256_blendv_epi8(
            load(cells, at),
            _mm256_set1_epi16(value as i16),
            widen_to_u16((mask >> at) as u16),
        )
    };
    let tail = blended(cells, last);
    for at in [0, 16, 32] {
        if at < last {
            store(cells, at, blended(cells, at));
        }
    }
    store(cells, last, tail);
}

#[inline]
#[target_feature(enable = "avx2")]
fn spell<const SLICES: usize>(cells: &mut [u8], mask: u64, counts: [u64; SLICES], symbols: &[u8; 16]) {
    let symbols = _mm256_broadcastsi128_si256(load_symbols(symbols));
    blend_u8(cells, mask, |at| {
        // A set bit widens to -1, so doubling and subtracting reads the slices as a binary number.
        let mut count = _mm256_setzero_si256();
        for slice in counts.into_iter().rev() {
            count = _mm256_sub_epi8(_mm256_add_epi8(count, count), widen_to_u8(slice, at));
        }
        _mm256_shuffle_epi8(symbols, count)
    });
}

#[inline(always)]
pub(super) fn load_symbols(symbols: &[u8; 16]) -> __m128i {
    // SAFETY: the array spans 16 bytes, the load needs no alignment, and x86-64 has SSE2.
    unsafe { _mm_loadu_si128(symbols.as_ptr().cast()) }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn find_u8(self, cells: &[u8], value: u8) -> u64 {
        if cells.len() < 32 {
            return Portable.find_u8(cells, value);
        }
        // SAFETY: `self` proves AVX2.
        unsafe { find_u8(cells, value) }
    }

    #[inline(always)]
    fn find_u16(self, cells: &[u16], value: u16) -> u64 {
        if cells.len() < 16 {
            return Portable.find_u16(cells, value);
        }
        // SAFETY: `self` proves AVX2.
        unsafe { find_u16(cells, value) }
    }

    #[inline(always)]
    fn fill_u8(self, cells: &mut [u8], mask: u64, value: u8) {
        if cells.len() < 32 {
            return Portable.fill_u8(cells, mask, value);
        }
        // SAFETY: `self` proves AVX2.
        unsafe {
            let values = _mm256_set1_epi8(value as i8);
            blend_u8(cells, mask, |_| values);
        }
    }

    #[inline(always)]
    fn fill_u16(self, cells: &mut [u16], mask: u64, value: u16) {
        if cells.len() < 16 {
            return Portable.fill_u16(cells, mask, value);
        }
        // SAFETY: `self` proves AVX2.
        unsafe { fill_u16(cells, mask, value) }
    }

    #[inline(always)]
    fn spell(self, cells: &mut [u8], mask: u64, counts: [u64; 4], symbols: &[u8; 16]) {
        if cells.len() < 32 {
            return Portable.spell(cells, mask, counts, symbols);
        }
        // SAFETY: `self` proves AVX2.
        unsafe {
            // Counts above three are rare, and cost as much again.
            match counts {
                [ones, twos, 0, 0] => spell(cells, mask, [ones, twos], symbols),
                _ => spell(cells, mask, counts, symbols),
            }
        }
    }
}
