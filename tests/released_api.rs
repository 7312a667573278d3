//! A program written against the API of version 0.1.0. It must compile and pass as it stands:
//! never edit it to follow a change in the crate.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe, catch_unwind};

use arbitrary::{Arbitrary, Unstructured};
use gridfuzz::{CaseError, Domain, Failure, Implementation, Verdict, border, reveal};
use serde_json::json;

type Board = Vec<Vec<char>>;
type Colours = Vec<Vec<i32>>;

#[test]
fn types_keep_their_traits() {
    fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn case<T: Eq + Hash + for<'a> Arbitrary<'a>>() {}
    fn label<T: Copy + Display + Eq>() {}
    fn ordered<T: Ord>() {}
    fn hashed<T: Hash>() {}
    fn error<T: Error>() {}
    fn any_failure<C>(failure: &Failure<C>) -> (&C, Verdict, &str, &dyn Error) {
        (failure.case(), failure.verdict(), failure.diagnosis(), failure)
    }

    let _ = [plain::<reveal::Case>, plain::<border::Case>, case::<reveal::Case>, case::<border::Case>];
    let _ = [plain::<Failure<reveal::Case>>, plain::<Failure<border::Case>>, plain::<CaseError>];
    let _ = [plain::<Domain>, plain::<Implementation>, plain::<Verdict>, error::<CaseError>];
    let _ = [label::<Domain>, label::<Implementation>, label::<Verdict>];
    let _ = [ordered::<Domain>, ordered::<Verdict>, hashed::<Domain>, hashed::<Implementation>];
    let failure = gridfuzz::check_reveal(|board, _| board).unwrap_err();
    assert_eq!(any_failure(&failure).1, Verdict::Wrong);
}

#[test]
fn the_functions_answer_and_panic_on_illegal_input() {
    let update_board: fn(Board, Vec<i32>) -> Board = gridfuzz::update_board;
    let color_border: fn(Colours, i32, i32, i32) -> Colours = gridfuzz::color_border;
    assert_eq!(update_board(vec![vec!['E', 'E', 'M']], vec![0, 0]), [['B', '1', 'M']]);
    assert_eq!(color_border(vec![vec![1, 1], vec![1, 2]], 0, 0, 3), [[3, 3], [3, 2]]);
    assert!(catch_unwind(|| update_board(vec![vec!['E', '?']], vec![0, 0])).is_err());
    assert!(catch_unwind(|| update_board(vec![vec!['E']], vec![0])).is_err());
    assert!(catch_unwind(|| color_border(vec![vec![1, 0]], 0, 0, 3)).is_err());
}

#[test]
fn a_right_function_passes() {
    let () = gridfuzz::assert_reveal(gridfuzz::update_board);
    let outcome: Result<(), Failure<border::Case>> = gridfuzz::check_border(gridfuzz::color_border);
    assert!(matches!(outcome, Ok(())));
}

#[test]
fn a_wrong_function_fails_with_its_smallest_case() {
    let outcome: Result<(), Failure<reveal::Case>> = gridfuzz::check_reveal(|board, _click| board);
    let failure = outcome.unwrap_err();
    assert_eq!(failure.case().board(), [['E']]);
    assert_eq!(failure.to_string(), format!("{failure:?}"));
    assert!(failure.to_string().contains(failure.diagnosis()));
    assert!(failure.to_string().contains(&failure.case().test_box()));

    let failure = gridfuzz::check_border(|grid, _row, _col, _color| grid).unwrap_err();
    assert_eq!(failure.diagnosis(), "returns the grid unchanged");
    assert_eq!(gridfuzz::check_border(|_, _, _, _| panic!("no")).unwrap_err().verdict(), Verdict::Crash);
    assert!(catch_unwind(|| gridfuzz::assert_reveal(|board, _| board)).is_err());
    assert!(catch_unwind(|| gridfuzz::assert_border(|grid, _, _, _| grid)).is_err());
}

#[test]
fn cases_give_their_arguments_and_answers() -> Result<(), CaseError> {
    let case = reveal::Case::new(&[['E', 'E', 'M']], [0, 1])?;
    let arguments: (Board, Vec<i32>) = (case.board(), case.click());
    assert_eq!(arguments, (vec![vec!['E', 'E', 'M']], vec![0, 1]));
    assert_eq!((case.rows(), case.cols(), case.domain()), (1_usize, 3_usize, Domain::Fresh));
    assert_eq!(case.test_box(), "[[\"E\",\"E\",\"M\"]]\n[0,1]");
    for &implementation in Implementation::ALL {
        assert_eq!(case.solve(implementation), [['E', '1', 'M']]);
    }

    let case = border::Case::new(&[vec![1, 1], vec![1, 2]], 1, 0, 3)?;
    let arguments: (Colours, i32, i32, i32) = (case.grid(), case.row(), case.col(), case.color());
    assert_eq!(arguments, (vec![vec![1, 1], vec![1, 2]], 1, 0, 3));
    assert_eq!((case.rows(), case.cols()), (2, 2));
    assert_eq!(case.test_box(), "[[1,1],[1,2]]\n1\n0\n3");
    assert_eq!(case.solve(Implementation::UnionFind), [[3, 3], [3, 2]]);
    Ok(())
}

#[test]
fn cases_are_read_by_their_argument_names() {
    let (case, json) =
        (reveal::Case::new(&[['E']], [0, 0]).unwrap(), json!({"board": [["E"]], "click": [0, 0]}));
    assert_eq!(serde_json::from_value::<reveal::Case>(json).unwrap(), case);
    let (case, json) =
        (border::Case::new(&[[1]], 0, 0, 2).unwrap(), json!({"grid": [[1]], "row": 0, "col": 0, "color": 2}));
    assert_eq!(serde_json::from_value::<border::Case>(json).unwrap(), case);
}

#[test]
fn errors_keep_their_variants() {
    let error = |rows: &[&[char]], click| reveal::Case::new(rows, click).unwrap_err();
    assert_eq!(error(&[], [0, 0]), CaseError::Empty);
    assert_eq!(error(&[&['E'], &[]], [0, 0]), CaseError::Ragged { row: 1, found: 0, expected: 1 });
    assert_eq!(error(&[&['E'; 1001]], [0, 0]), CaseError::TooLarge { rows: 1, cols: 1001 });
    assert_eq!(error(&[&['E']], [-1, 0]), CaseError::Outside { row: -1_i64, col: 0, rows: 1, cols: 1 });
    assert_eq!(error(&[&['B']], [0, 0]), CaseError::Revealed { row: 0, col: 0, cell: 'B' });
    assert_eq!(
        error(&[&['?']], [0, 0]),
        CaseError::UnknownCell {
            row: 0,
            col: 0,
            found: "?".to_owned(),
            allowed: "M, E, B or a digit from 1 to 8"
        }
    );
    assert_eq!(
        border::Case::new(&[[1]], 0, 0, 0),
        Err(CaseError::Argument { name: "color", found: "0".to_owned(), allowed: "a colour from 1 to 1000" })
    );
}

#[test]
fn enums_keep_their_names() {
    use Implementation::{Bitset, Queue, Recursive, UnionFind};
    use Verdict::{CompileError, Crash, Memory, Pass, Skipped, Timeout, Wrong};

    let implementations = [Recursive, Queue, UnionFind, Bitset];
    assert!(Implementation::ALL.starts_with(&implementations));
    assert_eq!(implementations.map(|one| one.to_string()), ["recursive", "queue", "union-find", "bitset"]);

    let verdicts = [Pass, Wrong, Crash, Timeout, Memory, CompileError, Skipped];
    let names = ["pass", "wrong", "crash", "timeout", "memory", "compile-error", "skipped"];
    assert!(verdicts.is_sorted());
    assert_eq!(verdicts.map(|verdict| verdict.to_string()), names);
    assert_eq!(json!(verdicts), json!(names));
    assert_eq!(serde_json::from_value::<Vec<Verdict>>(json!(names)).unwrap(), verdicts);

    let domains = [Domain::Fresh, Domain::Played, Domain::Any];
    let names = domains.map(|domain| match domain {
        Domain::Fresh => "fresh",
        Domain::Played => "played",
        Domain::Any => "any",
    });
    assert!(domains.is_sorted());
    assert_eq!(domains.map(|domain| domain.to_string()), names);
    assert_eq!(json!(domains), json!(names));
    assert_eq!(serde_json::from_value::<Vec<Domain>>(json!(names)).unwrap(), domains);
}

#[test]
fn any_bytes_make_a_legal_case() {
    for bytes in [&b""[..], b"\x03\x04 some bytes from a fuzzer"] {
        let case = reveal::Case::arbitrary(&mut Unstructured::new(bytes)).unwrap();
        assert_eq!(gridfuzz::update_board(case.board(), case.click()), case.solve(Implementation::Queue));
        let case = border::Case::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
        assert_eq!(border::Case::new(&case.grid(), case.row(), case.col(), case.color()), Ok(case));
    }
}

#[cfg(feature = "proptest")]
#[test]
fn strategies_keep_to_their_limits() {
    use gridfuzz::strategy;
    use proptest::strategy::{Strategy, ValueTree};
    use proptest::test_runner::TestRunner;

    fn draw<T>(strategy: &(impl Strategy<Value = T> + Clone), runner: &mut TestRunner) -> T {
        strategy.new_tree(runner).unwrap().current()
    }

    let runner = &mut TestRunner::deterministic();
    for _ in 0..20 {
        let case: reveal::Case = draw(&strategy::reveal(Domain::Played, 6_usize), runner);
        assert!(case.rows().max(case.cols()) <= 6 && case.domain() <= Domain::Played);
        let case: border::Case = draw(&strategy::border(0), runner);
        assert_eq!((case.rows(), case.cols()), (1, 1));
    }
}
