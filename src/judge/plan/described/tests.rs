#![cfg(feature = "cli")]

use fastrand::Rng;

use crate::cases::mutate::{Hints, Mutation};
use crate::cases::{fuzz_bytes, generate};
use crate::contract::{Bounds, Cases};
use crate::grid::Shape;
use crate::judge::shrink::Shrinker;
use crate::problems::classic::Classic;
use crate::problems::described::tests::{PROBLEMS, bounds};
use crate::problems::described::{Case, Described, check, from_json};

fn assert_legal(case: &Case) {
    let arguments = Vec::from_iter(case.arguments());
    let again =
        from_json(case.constraints(), &arguments).unwrap_or_else(|error| panic!("{error}: {}", case.json()));
    assert_eq!(again.json(), case.json());
}

#[test]
fn cases_are_legal_as_they_are_made_mutated_decoded_swept_and_shrunk() {
    for bounds in PROBLEMS.map(bounds) {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..40 {
            let mut case = generate::case::<Described>(generate::shape(14, rng), bounds, rng);
            for _ in 0..8 {
                assert_legal(&case);
                case =
                    Mutation::choose(Hints { numbers: &[9, 70], distance: 3 }, rng).apply(&case, bounds, rng);
            }
            let mut shrinker = Shrinker::new(case, bounds);
            for _ in 0..20 {
                let Some(smaller) = shrinker.propose() else { break };
                assert_legal(&smaller);
                if rng.u8(..3) == 0 {
                    shrinker.accept(smaller);
                }
            }
            assert_legal(&fuzz_bytes::decode(&[(); 20].map(|()| rng.u8(..)), bounds));
        }
        let space = Described::family(bounds, 3).at(Shape::new(2, 2)).unwrap();
        assert!(space.cases().take(500).inspect(assert_legal).count() > 0);
    }
}

/// The wide boards cross a word of the bitset.
#[test]
fn generated_cases_of_each_classic_are_legal_and_get_one_answer_from_both_implementations() {
    for classic in Classic::all() {
        let (bounds, rng) = (Bounds::within(classic.constraints), &mut Rng::with_seed(23));
        let small = Vec::from_iter((0..200).map(|_| generate::shape(9, rng)));
        for shape in small.into_iter().chain([Shape::new(5, 130), Shape::new(66, 7), Shape::new(33, 33)]) {
            let case = generate::case::<Described>(shape, bounds, rng);
            let (answer, shown) =
                ((classic.reference)(&case), || format!("{}: {}", classic.signature(), case.json()));
            assert!(check(&case).is_ok(), "{}", shown());
            assert!(answer == (classic.second)(&case), "{}", shown());
            assert!(
                !classic.constraints.rules_out(&answer.column(classic.signature().answer).unwrap().json())
            );
        }
    }
}
