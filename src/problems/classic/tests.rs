use serde_json::Value;

use super::{Classic, FOLDERS};
use crate::contract::{Bounds, Cases};
use crate::grid::Shape;
use crate::problems::described::{self, Described};

#[test]
fn every_folder_is_listed_once_in_the_order_of_the_numbers() {
    let numbers = Classic::all().iter().map(|classic| classic.signature().titles[0].parse::<u16>().unwrap());
    assert!(numbers.is_sorted_by(|one, next| one < next));
    assert_eq!(Classic::all().len(), FOLDERS.dirs().count());
}

#[test]
fn both_implementations_give_the_answers_of_the_corpus() {
    for classic in Classic::all() {
        assert!(classic.entries().count() >= 2, "{}", classic.signature().problem);
        for file in classic.entries() {
            let entry: Value = serde_json::from_slice(file.contents()).unwrap();
            let arguments = classic.signature().arguments_in(&entry["input"]).unwrap();
            let case = described::from_json(classic.constraints, &arguments).unwrap();
            for solve in [classic.reference, classic.second] {
                let answer = solve(&case).column(classic.signature().answer).unwrap().json();
                assert_eq!(answer, entry["expected"], "{}", file.path().display());
            }
        }
    }
}

#[test]
fn a_space_of_permutations_has_each_once() {
    let swim = Classic::all().iter().find(|classic| classic.signature().titles[0] == "778").unwrap();
    let space =
        |side| Described::family(Bounds::within(swim.constraints), 3).at(Shape::new(side, side)).unwrap();
    assert_eq!((space(2).len, space(3).len), (24, 362_880));
    assert_eq!(std::collections::HashSet::<_>::from_iter(space(2).cases()).len(), 24);
}
