//! How many of the catalogue's faults each source of cases catches, and after how many cases.
//!
//! The fuzzer's row comes from `cargo fuzz run catalogue`.

use gridfuzz::internals::{self, Border, Case, Problem, Reveal, Survivors};
use gridfuzz::{Domain, strategy};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

const DRAWS: usize = 10_000;

fn print_row(source: &str, mut found: Vec<(&str, Option<u64>)>) {
    found.sort_by_key(|&(_, cases)| cases);
    let (missed, caught) = found.split_at(found.partition_point(|(_, cases)| cases.is_none()));
    let [median, last] =
        [caught.len() / 2, caught.len() - 1].map(|index| caught[index].1.unwrap_or_default());
    let missed: Vec<_> = missed.iter().map(|(name, _)| *name).collect();
    println!(
        "{source:16} {} of {}, half by case {median}, the last by case {last}; missed: {missed:?}",
        caught.len(),
        found.len()
    );
}

fn first_catches<P: Problem>(cases: impl IntoIterator<Item = Case<P>>) -> Vec<(&'static str, Option<u64>)> {
    let (mut survivors, mut found) = (Survivors::<P>::default(), Vec::new());
    for (count, case) in (1..).zip(cases) {
        found.extend(survivors.strike(&case).into_iter().map(|name| (name, Some(count))));
    }
    found.into_iter().chain(survivors.names().into_iter().map(|name| (name, None))).collect()
}

fn table<P: Problem>(strategy: impl Strategy<Value = Case<P>>) {
    let mut runner = TestRunner::deterministic();
    let drawn = std::iter::repeat_with(|| strategy.new_tree(&mut runner).unwrap().current()).take(DRAWS);
    print_row(&format!("{} corpus", P::signature().problem), first_catches(internals::built_in_cases::<P>()));
    print_row(&format!("{} sweep", P::signature().problem), first_catches(internals::swept::<P>()));
    print_row(&format!("{} proptest", P::signature().problem), first_catches(drawn));
    print_row(&format!("{} check", P::signature().problem), internals::campaign_cases::<P>());
}

fn main() {
    table::<Reveal>(strategy::reveal(Domain::Played, 50));
    table::<Border>(strategy::border(50));
}
