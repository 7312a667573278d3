//! Reading kotlinc's errors.

use crate::judge::solver::Missing;
use crate::solution::build::blame::{self, Cause, ProjectImports};
use crate::solution::languages::java::releases::Jdk;

/// Words of the errors about a feature that this compiler knows of, but does not yet allow.
const TOO_NEW: &[&str] =
    &["is only available since language version", "is experimental and should be enabled"];

pub fn missing(message: &str, jdk: Jdk, imports: &ProjectImports) -> Option<Missing> {
    let lines: Vec<_> = message.lines().collect();
    blame::missing(lines.iter().enumerate().filter_map(|(index, line)| {
        let (place, error) = line.split_once(": error: ")?;
        let column: usize = place.rsplit(':').next()?.parse().ok()?;
        let code = lines.get(index + 1).copied().unwrap_or_default();
        let before: String = code.chars().take(column.saturating_sub(1)).collect();
        Some(cause(error, before.ends_with('.') || before.ends_with("::"), jdk, imports))
    }))
}

fn cause(error: &str, is_member: bool, jdk: Jdk, imports: &ProjectImports) -> Cause {
    if TOO_NEW.iter().any(|words| error.contains(words)) {
        let feature = error.split('"').nth(1).unwrap_or("a recent feature");
        let missing = Missing::new(format!("a newer Kotlin for {feature}"));
        return Cause::Missing(missing.with_remedy(super::COMPILER.how_to_get));
    }
    // Kotlin 1 has a colon before the name, and Kotlin 2 has quotes round it.
    let rest = error.strip_prefix("unresolved reference").unwrap_or_default();
    let Some(name) = crate::solution::source::syntax::words(rest).next() else { return Cause::Unclear };
    match jdk.lacks_type(name).or_else(|| jdk.lacks_method(None, name).filter(|_| is_member)) {
        Some(newer) => newer,
        // An import may bring an extension. What follows an unknown name is unknown too.
        None if is_member || name == "it" => {
            imports.named.get(name).map_or(Cause::Unclear, |path| Cause::Missing(Missing::new(path)))
        }
        None => imports.cause_of_unknown(name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_about_the_missing_thing_counts() {
        let imports =
            ProjectImports { named: [("Cell".into(), "util.Cell".into())].into(), ..Default::default() };
        let lacks = |message: &str| missing(message, Jdk(17), &imports).map(|missing| missing.what);
        let cell = "a.kt:2:1: error: unresolved reference 'Cell'.\nCell(1)\n^^^^\n";
        let typo = "a.kt:3:1: error: unresolved reference 'colour'.\ncolour\n^^^^^^\n";
        let clamp = "a.kt:2:6: error: unresolved reference: clamp\nMath.clamp(1, 2, 3)\n     ^\n";
        assert_eq!(lacks(cell).unwrap(), "util.Cell");
        assert_eq!(lacks(clamp).unwrap(), "Java 21 for `clamp`");
        assert_eq!(lacks(&format!("{cell}{typo}")), None);
    }
}
