//! One click on a 50x50 board, from a plain grid in to a plain grid out. It ends with the ratios.

mod common;

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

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

/// Returns the name of each group, with the names in it.
fn measure<P: Problem, T: Clone + PartialEq + From<P::Cell>>(
    criterion: &mut Criterion,
    mut kernels: Named<P>,
    textbook: impl Fn(&mut [Vec<T>], &Case<P>),
) -> Vec<(String, Vec<String>)> {
    let mut groups = Vec::new();
    let names: Vec<_> = kernels.iter().map(|(name, _)| name.clone()).chain(["copy".to_owned()]).collect();
    for (board, pattern) in BOARDS {
        let case =
            internals::widest_flood(&internals::plain::<P>(pattern, Shape::new(50, 50), Pos::default()));
        let (grid, _) = internals::parts(&case);
        let (nested, mut answer) = (grid.nested(T::from), Grid::default());
        let mut nested_answer = nested.clone();
        textbook(&mut nested_answer, &case);
        let expected = nested_answer.clone();

        let name = format!("{}/{board}", P::KIND);
        let mut group = criterion.benchmark_group(&name);
        group.bench_function("textbook", |bencher| {
            bencher.iter(|| {
                nested_answer.clone_from(black_box(&nested));
                textbook(black_box(&mut nested_answer), &case);
            });
        });
        for (name, kernel) in &mut kernels {
            kernel.solve(&case, &mut answer);
            assert!(answer.nested(T::from) == expected, "{name} differs from the textbook");
            group.bench_function(&*name, |bencher| {
                bencher.iter(|| kernel.solve(black_box(&case), black_box(&mut answer)))
            });
        }
        group.bench_function("copy", |bencher| {
            bencher.iter(|| black_box(&mut answer).copy_from(black_box(grid)))
        });
        group.finish();
        groups.push((name, names.clone()));
    }

    // Every click of one board, which is loaded once.
    let case = internals::plain::<P>(Pattern::Scatter(8), Shape::new(50, 50), Pos::default());
    let (grid, moves, mut answer) =
        (internals::parts(&case).0, internals::every_move(&case), Grid::default());
    let mut group = criterion.benchmark_group(format!("{}/every-click", P::KIND));
    for (name, kernel) in kernels.iter_mut().take(Implementation::ALL.len()) {
        group.sample_size(10).bench_function(&*name, |bencher| {
            bencher.iter(|| {
                kernel.load(grid);
                for &play in &moves {
                    answer.copy_from(grid);
                    kernel.apply(black_box(answer.cells_mut()), play);
                }
            });
        });
    }
    groups
}

fn median_nanoseconds(folder: &Path, group: &str, name: &str) -> Option<f64> {
    let path = folder.join(group.replace('/', "_")).join(name).join("new/estimates.json");
    serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).ok()?).ok()?["median"]["point_estimate"]
        .as_f64()
}

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    let quick = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .nresamples(2000);
    let mut criterion = quick.output_directory(&folder).configure_from_args();
    let mut groups =
        measure::<Reveal, char>(&mut criterion, kernels(internals::reveal_bitsets()), |board, case| {
            let at = internals::parts(case).1.at;
            common::update_board(board, at.row as i32, at.col as i32);
        });
    groups.extend(measure::<Border, i32>(
        &mut criterion,
        kernels(internals::border_bitsets()),
        |grid, case| {
            common::color_border(grid, case.row(), case.col(), case.color());
        },
    ));
    for (group, names) in groups {
        let Some(textbook) = median_nanoseconds(&folder, &group, "textbook") else { continue };
        let ratio = |name: &String| {
            Some(format!("{name} {:.1}x", textbook / median_nanoseconds(&folder, &group, name)?))
        };
        println!(
            "{group}: textbook {:.1} µs; {}",
            textbook / 1e3,
            names.iter().filter_map(ratio).collect::<Vec<_>>().join(", ")
        );
    }
}
