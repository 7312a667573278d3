#![cfg(feature = "cli")]

use super::*;

/// The end of a `[grid]` table, and any arguments.
pub const PROBLEMS: [&str; 9] = [
    "type = 'int[][]'\nrange = [-2147483648, 2147483647]\nmax_cells = 30",
    "type = 'int[][]'\nrange = [0, 999]\nsquare = true\npermutation = true\nfixed = [{ at = [-1, 0], value = 0 }]",
    "type = 'int[][]'\nrange = [-9, 9]\nsorted = 'row-major'\n[[argument]]\nname = 't'\ntype = 'long'\nrange = [-9000000000, 9]",
    "type = 'int[][]'\nrange = [1, 200]\nsorted = 'rows-and-cols'\ndistinct = true\n[[argument]]\nname = 'c'\ntype = 'cell'",
    "type = 'string[]'\nvalues = ['.', '#', 'S', 'E']\ncount = { S = [1, 1], E = [1, 2], '#' = [0, 20] }",
    "type = 'char[][]'\nvalues = ['.', '+']\n[[argument]]\nname = 'p'\ntype = 'position'\non = ['.']\n\
     [[argument]]\nname = 'c'\ntype = 'col'\n[[argument]]\nname = 'r'\ntype = 'row'\non = ['+']\n[[argument]]\nname = 'q'\ntype = 'row'",
    "type = 'char[][]'\nrange = ['a', 'z']\n[[argument]]\nname = 'w'\ntype = 'string'\nlength = [0, 9]\nmax_paths = 40\n\
     [[argument]]\nname = 'ws'\ntype = 'string[]'\nlength = [1, 4]\nitems = [2, 30]",
    "type = 'int[][]'\nvalues = [2147483647, -1, 0]\n[[argument]]\nname = 'other'\ntype = 'grid'",
    "type = 'int[][]'\nvalues = [0, 1]\nconnected = [1]\nreach_edge = [0]",
];

pub fn bounds(grid: &str) -> Bounds {
    let text = format!(
        "format = 1\nentry = 'f'\nreference = 'f'\nanswer = 'int'\n[grid]\nrows = [2, 12]\ncols = [1, 12]\n{grid}"
    );
    Bounds::within(file::read(&text, "p").unwrap().constraints.kept())
}

#[test]
fn a_case_that_breaks_a_constraint_is_refused_with_the_reason() {
    for (problem, arguments, reason) in [
        (0, "[[[1]]]", "the grid is 1x1, but must have 2 to 12 rows"),
        (0, "[[[1],[1.5]]]", "must be of the type int[][]"),
        (1, "[[[1,2],[0,4]]]", "a permutation of 2x2 ends at 3"),
        (1, "[[[0,2],[1,3]]]", "row 1, column 0 is 1, but must be 0"),
        (2, "[[[1,2],[2,3]], 0]", "row 1, column 0 is 2, which is too low"),
        (2, "[[[1],[2]], 10]", "`t` must be -9000000000 to 9"),
        (3, "[[[1,2],[2,3]], 1]", "which an earlier cell is too"),
        (4, r#"[["S.", "SE"]]"#, "2 cells are S, but 1 must be"),
        (4, r#"[["Sx", ".E"]]"#, "is x, but must be one of . # S E"),
        (5, r#"[[["."],["+"]], [1,0], 0, 1, 0]"#, "`p` must point at one of ."),
        (5, r#"[[["."],["+"]], [0,0], 0, -1, 0]"#, "`c` must point at a cell of the 2x1 grid"),
        (6, r#"[[["a"],["b"]], "", ["a","a"]]"#, "`ws` must have 2 to 30 words, all different"),
        (7, "[[[0],[0]], [[0,0]]]", "`other` must be 2x1 too"),
        (8, "[[[1,0],[0,1]]]", "row 1, column 1 is 1, but has no way over such cells to the first of them"),
        (8, "[[[1,1,1],[1,0,1],[1,1,1]]]", "is 0, but has no way over such cells to the edge"),
    ] {
        let arguments: Vec<_> = serde_json::from_str(arguments).unwrap();
        let error = from_json(bounds(PROBLEMS[problem]).described(), &arguments).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_snake_and_a_spiral_rise_through_every_cell() {
    let values = crate::contract::constraints::Values::Range(0..=99);
    for (relief, shape) in [cells::Relief::Snake, cells::Relief::Spiral]
        .into_iter()
        .flat_map(|it| Shape::up_to(30).map(move |shape| (it, shape)))
    {
        let grid = relief.cells(
            &values,
            &Grid::filled(shape, false),
            cells::Scale::Least,
            false,
            &mut Rng::with_seed(0),
        );
        let mut path = Vec::from_iter(shape.positions());
        path.sort_by_key(|&pos| grid[pos]);
        assert!(
            path.windows(2).all(|pair| pair[0].distance(pair[1]) == 1 && grid[pair[0]] + 1 == grid[pair[1]]),
            "{grid:?}"
        );
    }
}
