use super::*;

const START: &str = "format = 1\nentry = \"f\"\nreference = \"f.py\"\nanswer = \"int\"\n";
const GRID: &str = "[grid]\ntype = \"int[][]\"\nrows = [2, 5]\ncols = [2, 5]\nrange = [0, 2]\n";

#[test]
fn an_error_names_its_line_and_its_key() {
    let with = |more: &str| format!("{START}{GRID}{more}\n");
    let changed = |old, new| with("").replace(old, new);
    let argument = |more: &str| with(&format!("[[argument]]\nname = \"k\"\n{more}"));
    for (text, expected) in [
        (String::new(), "1: `format`: it is missing"),
        (
            changed("format = 1", "format = 2\nnew = 1"),
            "1: `format`: this gridfuzz reads format 1; upgrade it",
        ),
        (format!("```toml\n{START}"), "1: key with no value"),
        (
            changed("format = 1", "format =\u{a0}1"),
            "1: `format`: string values must be quoted, expected literal string; the line has an unusual space, U+00A0",
        ),
        (changed("entry = \"f\"\n", ""), "1: `entry`: it is missing"),
        (changed("\"f\"", "\"f(x)\""), "2: `entry`: \"f(x)\" is no name"),
        (changed("\"int\"", "\"float\""), "4: `answer`: it must be int"),
        (changed("\"int\"", "\"int\"\ncompare = \"any-order\""), "5: `compare`: only a list"),
        (changed("\"int\"", "\"int\"\ntime_limit = nan"), "5: `time_limit`: it must be"),
        (changed("rows = [2, 5]\n", ""), "5: `grid.rows`: it is missing"),
        (changed("rows = [2, 5]", "rows = [5, 2]"), "7: `grid.rows`: it must be a pair"),
        (changed("rows = [2, 5]", "rows = 5"), "7: `grid.rows`: invalid type"),
        (changed("rows = [2, 5]", "rows = [0, 5]"), "7: `grid.rows`: a grid has at least"),
        (
            changed("[2, 5]", "[2000, 5000]"),
            "8: `grid.cols`: the smallest grid has more cells than the limit",
        ),
        (changed("[0, 2]", "[0, 3000000000]"), "9: `grid.range`: \"3000000000\" is no 32-bit integer"),
        (changed("range = [0, 2]", "values = [1, 1]"), "9: `grid.values`: it lists 1 twice"),
        (with("sqare = true"), "10: `grid.sqare`: unknown field `sqare`"),
        (with("max_cells = 3"), "10: `grid.max_cells`: no grid meets this"),
        (with("distinct = true"), "10: `grid.distinct`: no grid meets this"),
        (with("count = { 1 = [26, 30] }"), "10: `grid.count`: no grid meets this"),
        (with("count = { 7 = [1, 1] }"), "10: `grid.count`: 7 is none of the grid's values"),
        (with("fixed = [{ at = [5, 0], value = 0 }]"), "10: `grid.fixed`: no grid meets this"),
        (
            with("count = { 1 = [0, 0] }\nfixed = [{ at = [0, 0], value = 1 }]"),
            "5: `grid`: no case was found",
        ),
        (with("connected = [7]"), "10: `grid.connected`: 7 is none of the grid's values"),
        (changed("\"int\"", "\"bool\"\nanswer_range = [0, 1]"), "5: `answer_range`: it is only for"),
        (argument("type = \"cell\"\nmax_paths = 9"), "13: `argument.max_paths`: it is only for string"),
        (argument("type = \"float\""), "12: `argument.type`: unknown variant `float`"),
        (argument("type = \"int\""), "12: `argument.range`: an argument of this type needs it"),
        (argument("type = \"row\"\nrange = [0, 1]"), "13: `argument.range`: it is only for int and long"),
        (argument("type = \"string\"\nlength = [1, 2]"), "12: `argument.values`: the grid has no letters"),
        (with("[program]\ninput = \"{n}\\n{grid}\""), "11: `program.input`: {n} is none of"),
        (with("[program]\nbase = 1"), "10: `program.input`: it is missing"),
        (with("[program]\ninput = \"{grid}\"\nbase = 2"), "12: `program.base`: it must be 0 or 1"),
        (
            with("[program]\ninput = \"{grid}\"\nseparator = \"\"").replace("[0, 2]", "[0, 10]"),
            "12: `program.separator`: only numbers of one digit",
        ),
        (
            with("[program]\ninput = \"{grid}\"").replace("answer = \"int\"\n", ""),
            "1: `answer`: it is missing",
        ),
    ] {
        let error = read(&text, "p").err().unwrap_or_else(|| panic!("{text} is read")).to_string();
        assert!(error.starts_with(expected), "{error}, for\n{text}");
    }
}
