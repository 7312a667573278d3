//! Arguments from columns, and answers into them. `contract/column.rs` has their form.
//!
//! `Usual` is the type that LeetCode would declare, and says what is in the column. `Self` is the one that the
//! solution declares. Both traits take many values at once, so a row is converted in one loop.

use std::collections::{BTreeSet, HashSet, LinkedList, VecDeque};
use std::iter::once;

/// A number as it travels.
pub type Word = [u8; 4];

pub fn word(length: usize) -> Word {
    (length as u32).to_le_bytes()
}

pub fn length(word: Word) -> usize {
    u32::from_le_bytes(word) as usize
}

fn take<'a>(section: &mut &'a [Word], count: usize) -> &'a [Word] {
    let (taken, rest) = section.split_at(count);
    *section = rest;
    taken
}

/// Takes a length, and so many words after it.
pub fn take_list<'a>(words: &mut &'a [Word]) -> &'a [Word] {
    let count = length(take(words, 1)[0]);
    take(words, count)
}

fn fill<T>(values: &mut [T], section: &mut &[Word], mut convert: impl FnMut(i32) -> T) {
    for (&word, value) in take(section, values.len()).iter().zip(values) {
        *value = convert(i32::from_le_bytes(word));
    }
}

fn fitted<T: TryFrom<Number>, Number>(number: Number) -> T {
    T::try_from(number).ok().expect("an argument does not fit the type of its parameter")
}

pub trait Argument<Usual>: Default {
    fn read(values: &mut [Self], sections: &mut [&[Word]]);
}

impl<T: Default + TryFrom<i32>> Argument<i32> for T {
    fn read(values: &mut [T], sections: &mut [&[Word]]) {
        fill(values, &mut sections[0], fitted);
    }
}

impl<T: Default + TryFrom<i64>> Argument<i64> for T {
    fn read(values: &mut [T], sections: &mut [&[Word]]) {
        for value in values {
            *value = fitted(i64::from_le_bytes(take(&mut sections[0], 2).as_flattened().try_into().unwrap()));
        }
    }
}

impl Argument<bool> for bool {
    fn read(values: &mut [bool], sections: &mut [&[Word]]) {
        fill(values, &mut sections[0], |number| number != 0);
    }
}

impl<T: Default + From<u8>> Argument<char> for T {
    fn read(values: &mut [T], sections: &mut [&[Word]]) {
        fill(values, &mut sections[0], |code| T::from(code as u8));
    }
}

impl Argument<String> for String {
    fn read(values: &mut [String], sections: &mut [&[Word]]) {
        for (&len, value) in take(&mut sections[0], values.len()).iter().zip(values) {
            *value = take(&mut sections[1], length(len)).iter().map(|code| char::from(code[0])).collect();
        }
    }
}

impl<Usual, T: Argument<Usual>> Argument<Vec<Usual>> for Vec<T> {
    #[inline(always)]
    fn read(lists: &mut [Self], sections: &mut [&[Word]]) {
        for (&len, list) in take(&mut sections[0], lists.len()).iter().zip(lists) {
            if list.len() != length(len) {
                *list = Vec::with_capacity(length(len));
                list.resize_with(length(len), T::default);
            }
            T::read(list, &mut sections[1..]);
        }
    }
}

#[diagnostic::on_unimplemented(
    message = "the function returns `{Self}` where the problem asks for `{Usual}`"
)]
pub trait Answer<Usual> {
    /// Tells whether they all fit.
    fn write<'a>(values: impl Iterator<Item = &'a Self>, sections: &mut [Vec<Word>]) -> bool
    where
        Self: 'a;
}

/// Implements [`Answer`] with the body of its function.
macro_rules! answer {
    ([$($generics:tt)*] $usual:ty, $declared:ty, |$values:pat_param, $sections:ident| $body:expr) => {
        impl<$($generics)*> Answer<$usual> for $declared {
            #[inline(always)]
            fn write<'a>($values: impl Iterator<Item = &'a Self>, $sections: &mut [Vec<Word>]) -> bool
            where
                Self: 'a,
            {
                $body
            }
        }
    };
}

fn put(section: &mut Vec<Word>, numbers: impl Iterator<Item = Option<i32>>) -> bool {
    let mut fit = true;
    section.extend(numbers.map(|number| {
        fit &= number.is_some();
        number.unwrap_or(0).to_le_bytes()
    }));
    fit
}

answer!([T: Copy + TryInto<i32>] i32, T, |values, sections| {
    put(&mut sections[0], values.map(|&value| value.try_into().ok()))
});

answer!([T: Copy + TryInto<i64>] i64, T, |values, sections| {
    let halves = |long: Option<i64>| [0, 32].map(|shift| long.map(|long| (long >> shift) as i32));
    put(&mut sections[0], values.flat_map(|&value| halves(value.try_into().ok())))
});

answer!([T: Copy + TryInto<i32>] bool, T, |values, sections| {
    put(&mut sections[0], values.map(|&value| value.try_into().ok().filter(|bit| bit >> 1 == 0)))
});

answer!([T: Copy + Into<char>] char, T, |values, sections| {
    put(&mut sections[0], values.map(|&value| Some(value.into() as i32)))
});

answer!([T: AsRef<str>] String, T, |mut values, sections| values.all(|text| {
    sections[0].push(word(text.as_ref().chars().count()));
    put(&mut sections[1], text.as_ref().chars().map(|letter| Some(letter as i32)))
}));

answer!([Usual, T: Answer<Usual>] Vec<Usual>, (T, T), |mut pairs, sections| pairs.all(|(first, second)| {
    sections[0].push(word(2));
    T::write(once(first).chain(once(second)), &mut sections[1..])
}));

macro_rules! lists {
    ($($list:ty $(where $size:ident)?),*) => {$(
        answer!([Usual, T: Answer<Usual> $(, const $size: usize)?] Vec<Usual>, $list, |mut lists, sections| {
            lists.all(|list| {
                sections[0].push(word(list.len()));
                T::write(list.iter(), &mut sections[1..])
            })
        });
    )*};
}

lists!(Vec<T>, [T; N] where N, &[T], VecDeque<T>, LinkedList<T>, HashSet<T>, BTreeSet<T>);
