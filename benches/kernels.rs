//! One click on a 50x50 board, from a plain grid in to a plain grid out. It ends with the ratios.

mod common;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
use gridfuzz::Implementation;
use gridfuzz::internals::{self, Border, Case, Grid, Kernel, Pattern, Pos, Problem, Reveal, Shape};

const BOARDS: [(&str, Pattern); 4] = [
    ("empty", Pattern::Open),
    ("sparse", Pattern::Scatter(2)),
    ("dense", Pattern::Scatter(8)),
    ("serpentine", Pattern::Serpentine),
];

type Named<P> = Vec<(String, Box<dyn Kernel<P>>)>;

/// The four implementations, and the bitset on each back end that is not the default.
fn kernels<P: Problem>(bitsets: impl Iterator<Item = (&'static str, Box<dyn Kernel<P>>)>) -> Named<P> {
    let mut others: Named<P> =
        bitsets.map(|(backend, kernel)| (format!("bitset-{backend}"), kernel)).collect();
    others.pop();
    Implementation::ALL.iter().map(|&which| (which.to_string(), P::kernel(which))).chain(others).collect()
}

type Work<'a> = (&'a str, Box<dyn FnMut() + 'a>);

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
        group.bench_function(*name, |bencher| bencher.iter(&mut *work));
    }
    format!("{name}: {}\n", ratios(&mut works))
}

fn measure<P: Problem, T: Clone + PartialEq + From<P::Cell>>(
    criterion: &mut Criterion,
    mut kernels: Named<P>,
    textbook: impl Fn(&mut [Vec<T>], &Case<P>),
) -> String {
    let mut summary = String::new();
    for (board, pattern) in BOARDS {
        let case =
            &internals::widest_flood(&internals::plain::<P>(pattern, Shape::new(50, 50), Pos::default()));
        let (grid, textbook) = (internals::parts(case).0, &textbook);
        let nested = grid.nested(T::from);
        let mut answer = nested.clone();
        textbook(&mut answer, case);
        let expected = answer.clone();
        let by_the_book = move || {
            answer.clone_from(black_box(&nested));
            textbook(black_box(&mut answer), case);
        };
        let mut works: Vec<Work> = vec![("textbook", Box::new(by_the_book))];
        for (name, kernel) in &mut kernels {
            let mut answer = Grid::default();
            kernel.solve(case, &mut answer);
            assert!(answer.nested(T::from) == expected, "{name} differs from the textbook");
            works.push((name, Box::new(move || kernel.solve(black_box(case), black_box(&mut answer)))));
        }
        let mut copy = Grid::default();
        works.push(("copy", Box::new(move || black_box(&mut copy).copy_from(black_box(grid)))));
        summary += &compare(criterion, &format!("{}/{board}", P::KIND), works);
    }
    summary + &every_click(criterion, &mut kernels[..Implementation::ALL.len()])
}

/// Every click of one board, which is loaded once.
fn every_click<P: Problem>(
    criterion: &mut Criterion,
    kernels: &mut [(String, Box<dyn Kernel<P>>)],
) -> String {
    let case = internals::plain::<P>(Pattern::Scatter(8), Shape::new(50, 50), Pos::default());
    let (grid, moves) = (internals::parts(&case).0, &internals::every_move(&case));
    let mut works: Vec<Work> = Vec::new();
    for (name, kernel) in kernels {
        let mut answer = Grid::default();
        let work = move || {
            kernel.load(grid);
            for &play in moves {
                answer.copy_from(grid);
                kernel.apply(black_box(answer.cells_mut()), play);
            }
        };
        works.push((name, Box::new(work)));
    }
    compare(criterion, &format!("{}/every-click", P::KIND), works)
}

fn main() {
    let quick = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = quick.sample_size(10).nresamples(2000).configure_from_args();
    let reveal =
        measure::<Reveal, char>(&mut criterion, kernels(internals::reveal_bitsets()), |board, case| {
            let at = internals::parts(case).1.at;
            common::update_board(board, at.row as i32, at.col as i32);
        });
    let border =
        measure::<Border, i32>(&mut criterion, kernels(internals::border_bitsets()), |grid, case| {
            common::color_border(grid, case.row(), case.col(), case.color());
        });
    print!("{reveal}{border}");
}
