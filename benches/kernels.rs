//! One click on a 50x50 board, through the public solvers. It ends with the ratios.

mod common;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
use gridfuzz::internals::{self, Border, Case, Grid, Kernel, Pattern, Pos, Problem, Reveal, Shape};
use gridfuzz::{Implementation, border, reveal};

const BOARDS: [(&str, Pattern); 4] = [
    ("empty", Pattern::Open),
    ("sparse", Pattern::Scatter(2)),
    ("dense", Pattern::Scatter(8)),
    ("serpentine", Pattern::Serpentine),
];

/// A problem, in the ways that a user can solve it.
trait Measured: Problem {
    /// LeetCode's type for a cell.
    type Wide: Clone + PartialEq + From<Self::Cell>;

    /// The usual recursive solution.
    fn textbook(grid: &mut [Vec<Self::Wide>], case: &Case<Self>);

    /// The crate's function with LeetCode's signature.
    fn function(grid: Vec<Vec<Self::Wide>>, case: &Case<Self>) -> Vec<Vec<Self::Wide>>;

    /// The public solver, set to play the case's move.
    fn solver(implementation: Implementation, case: &Case<Self>) -> impl FnMut(&mut [Self::Cell]);

    /// The bitset as it runs on a processor without the vector instructions that it knows.
    fn portable() -> Box<dyn Kernel<Self>>;
}

impl Measured for Reveal {
    type Wide = char;

    fn textbook(board: &mut [Vec<char>], case: &reveal::Case) {
        let at = internals::parts(case).1.at;
        common::update_board(board, at.row as i32, at.col as i32);
    }

    fn function(board: Vec<Vec<char>>, case: &reveal::Case) -> Vec<Vec<char>> {
        gridfuzz::update_board(board, case.click())
    }

    fn solver(implementation: Implementation, case: &reveal::Case) -> impl FnMut(&mut [u8]) {
        let (mut solver, at) = (reveal::Solver::new(implementation), internals::parts(case).1.at);
        move |board| solver.solve(board, case.cols(), [at.row, at.col]).unwrap()
    }

    fn portable() -> Box<dyn Kernel<Self>> {
        internals::bitsets::<Reveal>().next().unwrap().1
    }
}

impl Measured for Border {
    type Wide = i32;

    fn textbook(grid: &mut [Vec<i32>], case: &border::Case) {
        common::color_border(grid, case.row(), case.col(), case.color());
    }

    fn function(grid: Vec<Vec<i32>>, case: &border::Case) -> Vec<Vec<i32>> {
        gridfuzz::color_border(grid, case.row(), case.col(), case.color())
    }

    fn solver(implementation: Implementation, case: &border::Case) -> impl FnMut(&mut [u16]) {
        let (mut solver, play) = (border::Solver::new(implementation), internals::parts(case).1);
        move |grid| solver.solve(grid, case.cols(), [play.at.row, play.at.col], play.paint).unwrap()
    }

    fn portable() -> Box<dyn Kernel<Self>> {
        internals::bitsets::<Border>().next().unwrap().1
    }
}

type Work<'a> = (String, Box<dyn FnMut() + 'a>);

/// Each one's best time against the first's. Short rounds alternate, so a busy spell hits all alike.
fn ratios(works: &mut [Work]) -> String {
    let mut best = vec![f64::MAX; works.len()];
    let deadline = Instant::now() + Duration::from_secs(3);
    while Instant::now() < deadline {
        for ((_, work), best) in works.iter_mut().zip(&mut best) {
            let (start, calls) = (Instant::now(), (200e-6 / *best).max(1.0) as u32);
            (0..calls).for_each(|_| work());
            *best = best.min(start.elapsed().as_secs_f64() / f64::from(calls));
        }
    }
    let others =
        works.iter().zip(&best).skip(1).map(|((name, _), time)| format!("{name} {:.1}x", best[0] / time));
    format!("{} {:.1} µs; {}", works[0].0, best[0] * 1e6, others.collect::<Vec<_>>().join(", "))
}

fn compare(criterion: &mut Criterion, name: &str, mut works: Vec<Work>) -> String {
    let mut group = criterion.benchmark_group(name);
    for (name, work) in &mut works {
        group.bench_function(name.as_str(), |bencher| bencher.iter(&mut *work));
    }
    format!("{name}: {}\n", ratios(&mut works))
}

/// One click, in every way. Each call starts by copying the board, since solving overwrites it.
fn one_click<P: Measured>(case: &Case<P>) -> Vec<Work<'_>> {
    let grid = internals::parts(case).0;
    let nested = grid.nested(P::Wide::from);
    let expected = P::function(nested.clone(), case);
    let mut works: Vec<Work> = Vec::new();

    let (input, mut answer) = (nested.clone(), nested.clone());
    P::textbook(&mut answer, case);
    assert!(answer == expected, "the textbook differs");
    let textbook = move || {
        answer.clone_from(black_box(&input));
        P::textbook(black_box(&mut answer), case);
    };
    works.push(("textbook".into(), Box::new(textbook)));

    for &implementation in Implementation::ALL {
        let (mut solve, mut answer) = (P::solver(implementation, case), grid.clone());
        solve(answer.cells_mut());
        assert!(answer.nested(P::Wide::from) == expected, "{implementation} differs");
        let work = move || {
            answer.copy_from(black_box(grid));
            solve(black_box(answer.cells_mut()));
        };
        works.push((implementation.to_string(), Box::new(work)));
    }

    let (mut kernel, mut answer) = (P::portable(), Grid::default());
    let portable = move || kernel.solve(black_box(case), black_box(&mut answer));
    works.push(("bitset-portable".into(), Box::new(portable)));

    let function = move || drop(black_box(P::function(black_box(&nested).clone(), case)));
    works.push(("function".into(), Box::new(function)));

    let mut copy = Grid::default();
    works.push(("copy".into(), Box::new(move || black_box(&mut copy).copy_from(black_box(grid)))));
    works
}

/// Every click of one board, which is loaded once, as in a sweep.
fn every_click<P: Problem>(case: &Case<P>) -> Vec<Work<'_>> {
    let grid = internals::parts(case).0;
    let work = |&implementation: &Implementation| -> Work {
        let (mut kernel, mut answer) = (P::kernel(implementation), Grid::default());
        let moves = internals::every_move(case);
        let work = move || {
            kernel.load(grid);
            for &play in &moves {
                answer.copy_from(grid);
                kernel.apply(black_box(answer.cells_mut()), play);
            }
        };
        (implementation.to_string(), Box::new(work))
    };
    Implementation::ALL.iter().map(work).collect()
}

fn measure<P: Measured>(criterion: &mut Criterion) -> String {
    let plain = |pattern| internals::plain::<P>(pattern, Shape::new(50, 50), Pos::default());
    let mut summary = String::new();
    for (board, pattern) in BOARDS {
        let case = internals::widest_flood(&plain(pattern));
        summary += &compare(criterion, &format!("{}/{board}", P::signature().problem), one_click(&case));
    }
    let dense = plain(Pattern::Scatter(8));
    summary + &compare(criterion, &format!("{}/every-click", P::signature().problem), every_click(&dense))
}

fn main() {
    let quick = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = quick.sample_size(10).nresamples(2000).configure_from_args();
    let summaries = [measure::<Reveal>(&mut criterion), measure::<Border>(&mut criterion)];
    print!("{}", summaries.concat());
}
