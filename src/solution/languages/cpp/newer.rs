//! Telling from an error that a solution uses a part of C++20 or C++23 that the compiler lacks.

use crate::judge::solver::Missing;
use crate::solution::build::diagnostics::Diagnostic;
use crate::solution::languages::c::undeclared_name;
use crate::solution::source::syntax;

// What came to libstdc++ after version 10.
const IN_STD: &str = "bind_back bit_cast byteswap expected flat_map flat_multimap flat_multiset \
    flat_set format format_to formatter forward_like from_range generator invoke_r mdspan dextents extents \
    move_only_function print println to_underlying unexpected unreachable vformat";
const IN_RANGES: &str = "to contains contains_subrange starts_with ends_with find_last find_last_if \
    find_last_if_not fold_left fold_left_first fold_left_with_iter fold_left_first_with_iter fold_right \
    fold_right_last iota shift_left shift_right zip_view enumerate_view cartesian_product_view adjacent_view \
    chunk_view chunk_by_view slide_view stride_view repeat_view join_with_view range_adaptor_closure";
const IN_VIEWS: &str = "adjacent adjacent_transform as_const as_rvalue cartesian_product chunk chunk_by enumerate \
    join_with lazy_split pairwise pairwise_transform repeat slide stride zip zip_transform";

/// Members, each after a word from the name of its type.
const MEMBERS: &[(&str, &str)] = &[
    ("std", "append_range assign_range insert_range prepend_range push_range"),
    ("basic_string", "contains resize_and_overwrite"),
    ("basic_string_view", "contains"),
    ("optional", "and_then or_else transform"),
];

pub const DEDUCING_THIS: &str = "deducing `this`";

/// A part of the language, what gcc and clang say without it, and what the line then holds.
struct Syntax(&'static str, &'static [&'static str], &'static [&'static str]);

const NOT_STATIC: &[&str] = &["static member function"];

const SYNTAX: &[Syntax] = &[
    Syntax(
        DEDUCING_THIS,
        &["expected identifier before 'this'", "expected parameter declarator"],
        &["this "],
    ),
    Syntax(
        "static lambdas",
        &["'static' invalid in lambda", "expected body of lambda", "before 'static'"],
        &[") static", "] static"],
    ),
    Syntax(
        "lambdas without `()`",
        &["expected '{' before", "lambda requires '()'"],
        &["] mutable", "] ->", "]->"],
    ),
    Syntax("static operators", NOT_STATIC, &["operator()", "operator[]"]),
    Syntax(
        "subscripts with several indices",
        &["exactly one argument", "must be a binary operator"],
        &["operator[]"],
    ),
    Syntax(
        "the suffix `z`",
        &["\"\"uz'", "\"\"z'", "\"\"zu'", "\"\"UZ'", "suffix 'uz'", "suffix 'z'"],
        &[""],
    ),
    Syntax("`if consteval`", &["expected '('"], &["if consteval", "if !consteval"]),
    Syntax(
        "`auto(x)`",
        &["invalid use of 'auto'", "expected primary-expression before 'auto'"],
        &["auto(", "auto{"],
    ),
    Syntax("`using enum`", &["before 'enum'"], &["using enum"]),
];

pub fn compiler_with(feature: &str) -> Missing {
    Missing::new(format!("a C++ compiler that has {feature}"))
        .with_remedy("conda install -c conda-forge gxx (14 or later), and set GRIDFUZZ_CXX")
}

pub fn missing(errors: &[Diagnostic], source: &str) -> Option<Missing> {
    let feature = |error| library_part(error, source).or_else(|| language_part(error, source));
    errors.iter().find_map(feature).map(|feature| compiler_with(&feature))
}

fn language_part(error: &Diagnostic, source: &str) -> Option<String> {
    let line = error.line_in(source);
    let fits =
        |Syntax(_, said, held): &&Syntax| error.says_any(said) && held.iter().any(|code| line.contains(code));
    SYNTAX.iter().find(fits).map(|Syntax(name, ..)| (*name).to_owned())
}

fn library_part(error: &Diagnostic, source: &str) -> Option<String> {
    let name = undeclared_name(error)?.rsplit("::").next()?;
    let is_among = |names: &str| syntax::words(names).any(|known| known == name);
    let scope: Vec<_> = error.quoted().filter(|quoted| *quoted != name).flat_map(syntax::words).collect();
    let is_opened = |namespace: &str| {
        let mut directives =
            source.split("using namespace").skip(1).filter_map(|rest| rest.split(';').next());
        directives.any(|directive| directive.ends_with(namespace))
    };
    let namespaces = [("std", IN_STD), ("ranges", IN_RANGES), ("views", IN_VIEWS)];
    let holds = |(namespace, names): &(&str, &str)| {
        is_among(names)
            && if scope.is_empty() {
                *namespace == "std" || is_opened(namespace)
            } else {
                scope.contains(namespace)
            }
    };
    if error.says_any(&["has no member named", "' in 'std::"]) && !error.says_any(&["has not been declared"])
    {
        let is_new = MEMBERS.iter().any(|(owner, names)| scope.contains(owner) && is_among(names));
        return is_new.then(|| format!("the member {name}"));
    }
    namespaces.into_iter().find(holds).map(|(namespace, _)| format!("{namespace}::{name}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::build::diagnostics::errors;

    fn feature(text: &str, line: &str) -> Option<String> {
        let message = format!("gridfuzz_solution.cpp:1:9: error: {text}");
        let missing = missing(&errors(&message), line)?;
        Some(missing.what.trim_start_matches("a C++ compiler that has ").to_owned())
    }

    #[test]
    fn both_compilers_words_for_a_newer_part_are_understood() {
        for (text, line, expected) in [
            ("‘to’ is not a member of ‘std::ranges’", "", "ranges::to"),
            ("no member named 'enumerate' in namespace 'std::ranges::views'", "", "views::enumerate"),
            ("‘fold_left’ has not been declared in ‘std::ranges’", "", "ranges::fold_left"),
            ("‘println’ was not declared in this scope; did you mean ‘printf’?", "", "std::println"),
            ("no template named 'flat_set'", "", "std::flat_set"),
            ("‘zip’ was not declared in this scope", "using namespace std::views;", "views::zip"),
            ("‘class std::vector<int>’ has no member named ‘append_range’", "", "the member append_range"),
            ("no member named 'append_range' in 'std::vector<int>'", "", "the member append_range"),
            ("expected identifier before ‘this’", "int f(this S& self)", DEDUCING_THIS),
            ("‘static’ invalid in lambda", "auto f = [] static {};", "static lambdas"),
        ] {
            assert_eq!(feature(text, line).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn a_mistake_needs_no_newer_compiler() {
        for text in [
            "‘too’ is not a member of ‘std::ranges’; did you mean ‘to’?",
            "‘zip’ was not declared in this scope",
            "‘class std::vector<int>’ has no member named ‘contains’",
            "‘class std::vector<int>’ has no member named ‘print’",
            "expected ‘;’ before ‘println’",
        ] {
            assert_eq!(feature(text, "// ranges::to"), None, "{text}");
        }
    }
}
