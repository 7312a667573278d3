use std::sync::Mutex;

use super::*;
use crate::contract::Rules;
use crate::contract::{Case, Cases, Domain, Faults, Implementation, Kernel, Move};
use crate::grid::{Grid, Shape};
use crate::judge::ImplementationSet;
use crate::problems::border::Border;
use crate::problems::reveal::Reveal;

fn fresh_record<P: Rules>(space: &Space<P>, shard: Shard) -> Record {
    let scope = Scope { domain: Domain::Fresh, colours: 2, solution: None };
    Record::new(scope, shard, Vec::new(), vec![Part::new(P::signature().problem.clone(), space.clone())])
}

fn sweep<P: crate::contract::Problem>(
    mut record: Record,
    space: &Space<P>,
    threads: usize,
    panel: fn() -> ImplementationSet<P>,
    watch: impl Fn(&mut Record) + Sync,
) -> Record {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    run(
        &pool,
        (&mut record, 0),
        (space, &crate::judge::oracle::Kernels),
        || FlagshipExaminer(panel()),
        false,
        watch,
    )
    .unwrap();
    record
}

fn count<P: crate::contract::Problem>(domain: Domain, colours: u16, rows: usize, cols: usize) -> u64 {
    let space = P::family(crate::contract::Bounds::of(domain), colours).at(Shape::new(rows, cols)).unwrap();
    let record = sweep(fresh_record(&space, Shard::WHOLE), &space, 2, ImplementationSet::built_in, |_| {});
    assert_eq!(record.mismatches, 0);
    record.cases
}

#[test]
fn counts_match_the_formulas() {
    assert_eq!(count::<Reveal>(Domain::Fresh, 2, 3, 4), (1 << 12) * 12);
    assert_eq!(count::<Reveal>(Domain::Played, 2, 3, 3), 86_867);
    assert_eq!(count::<Reveal>(Domain::Played, 2, 3, 4), 2_885_444);
    assert_eq!(count::<Reveal>(Domain::Any, 2, 2, 2), 11u64.pow(3) * 2 * 4);
    assert_eq!(count::<Border>(Domain::Fresh, 2, 3, 4), (1 << 12) * 12 * 3);
    assert_eq!(count::<Border>(Domain::Fresh, 3, 3, 3), 3u64.pow(9) * 9 * 4);
}

#[derive(Default)]
struct FloodsFourWays(Grid<u8>, Option<crate::contract::Fault<Reveal>>);

impl Kernel<Reveal> for FloodsFourWays {
    fn load_cells(&mut self, shape: Shape, cells: &[u8]) {
        self.0 = Grid::from_cells(shape, cells);
    }

    fn apply(&mut self, cells: &mut [u8], play: Move<Reveal>) {
        let fault = self.1.get_or_insert_with(|| {
            Reveal::catalogue().into_iter().find(|fault| fault.name == "floods-4-ways").unwrap()
        });
        cells.copy_from_slice(fault.answer(&Case { grid: self.0.clone(), play }).unwrap().cells());
    }
}

fn planted() -> ImplementationSet<Reveal> {
    ImplementationSet::new(vec![
        ("recursive".to_owned(), Reveal::kernel(Implementation::Recursive)),
        ("planted".to_owned(), Box::<FloodsFourWays>::default()),
    ])
}

fn space() -> Space<Reveal> {
    Reveal::family(crate::contract::Bounds::of(Domain::Fresh), 2).at(Shape::new(3, 4)).unwrap()
}

fn whole() -> Record {
    sweep(fresh_record(&space(), Shard::WHOLE), &space(), 1, planted, |_| {})
}

#[test]
fn a_planted_fault_is_found_at_its_lowest_case_on_any_number_of_threads() {
    let mut kernel = FloodsFourWays::default();
    let failing: Vec<_> = space()
        .cases()
        .filter(|case| {
            let mut answer = Grid::default();
            kernel.solve(case, &mut answer);
            answer != case.expected()
        })
        .collect();
    let record = whole();
    assert_eq!(record.mismatches, failing.len() as u64);
    assert_eq!(record.parts[0].first_mismatch.as_ref().unwrap().input, failing[0].json());
    assert_eq!(sweep(fresh_record(&space(), Shard::WHOLE), &space(), 5, planted, |_| {}), record);
}

#[test]
fn a_sweep_resumes_from_any_checkpoint() {
    let checkpoints = Mutex::new(Vec::new());
    sweep(fresh_record(&space(), Shard::WHOLE), &space(), 3, planted, |record| {
        checkpoints.lock().unwrap().push(record.clone())
    });
    for checkpoint in checkpoints.into_inner().unwrap().into_iter().step_by(16) {
        assert_eq!(sweep(checkpoint, &space(), 2, planted, |_| {}), whole());
    }
}

#[test]
fn shards_merge_into_the_whole_and_nothing_less() {
    let shard = |index| {
        (
            format!("{index}.json"),
            sweep(fresh_record(&space(), Shard { index, count: 3 }), &space(), 2, planted, |_| {}),
        )
    };
    let shards = [0, 1, 2].map(shard);
    let merged = |picked: &[usize]| merge(picked.iter().map(|&index| shards[index].clone()).collect());
    assert_eq!(merged(&[2, 0, 1]), Ok(whole()));
    assert_eq!(merged(&[0, 2]).unwrap_err(), "1 of 3 shards missing: 1");
    assert_eq!(merged(&[0, 1, 1, 2]).unwrap_err(), "shard 1/3 is repeated, in 1.json and 1.json");
    let unfinished = ("2.json".to_owned(), fresh_record(&space(), Shard { index: 2, count: 3 }));
    assert!(
        merge(vec![shards[0].clone(), shards[1].clone(), unfinished]).unwrap_err().contains("not finished")
    );
}

#[test]
fn shards_have_even_shares_of_the_boards_with_few_mines() {
    let boards = 1 << 25;
    let mines = |index| {
        let shard = Shard { index, count: 8 };
        (0..shard.rounds(boards)).map(|round| shard.boards(boards, round).start.count_ones()).sum::<u32>()
    };
    let totals = [0, 1, 2, 3, 4, 5, 6, 7].map(mines);
    assert!(totals.iter().max().unwrap() * 100 < totals.iter().min().unwrap() * 102, "{totals:?}");
}

/// Its flood loses the diagonal steps from one word to the next.
struct LosesDiagonalsBetweenWords(Shape);

impl Kernel<Reveal> for LosesDiagonalsBetweenWords {
    fn load_cells(&mut self, shape: Shape, _: &[u8]) {
        self.0 = shape;
    }

    fn apply(&mut self, cells: &mut [u8], play: Move<Reveal>) {
        let (shape, answer) = (self.0, Case { grid: Grid::from_cells(self.0, cells), play }.expected());
        let mut waiting = vec![play.at];
        while let Some(pos) = waiting.pop() {
            if std::mem::replace(&mut cells[shape.index(pos)], answer[pos]) == b'E' && answer[pos] == b'B' {
                let around = shape.neighbours(pos, &crate::grid::AROUND);
                waiting.extend(around.filter(|next| next.row == pos.row || next.col / 64 == pos.col / 64));
            }
        }
    }
}

#[test]
fn seams_find_a_fault_at_the_word_boundary_and_only_there() {
    let planted = || {
        ImplementationSet::new(vec![
            ("recursive".to_owned(), Reveal::kernel(Implementation::Recursive)),
            ("planted".to_owned(), Box::new(LosesDiagonalsBetweenWords(Shape::default()))),
        ])
    };
    assert_eq!(sweep(fresh_record(&space(), Shard::WHOLE), &space(), 1, planted, |_| {}).mismatches, 0);
    let (shape, seams) = seams::of_the_bitset(Shape::new(3, 4)).remove(0);
    let space =
        Reveal::family(crate::contract::Bounds::of(Domain::Fresh), 2).across(shape, seams.clone()).unwrap();
    let record = sweep(fresh_record(&space, Shard::WHOLE), &space, 2, planted, |_| {});
    let place = record.parts[0].first_mismatch.as_ref().unwrap().index / 4096;
    assert!(record.mismatches > 0 && seams.corners[place as usize] == [0, 62], "{place}");
    assert_eq!((record.cases, record.miscount()), (9 * 4096 * 12, None));
}

#[test]
fn a_flood_is_a_case_that_changes_more_than_one_cell() {
    let changed = |case: &Case<Reveal>| {
        case.expected().cells().iter().zip(case.grid.cells()).filter(|(new, old)| new != old).count()
    };
    assert_eq!(whole().floods, Some(space().cases().filter(|case| changed(case) > 1).count() as u64));
}
