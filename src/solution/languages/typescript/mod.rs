//! TypeScript, compiled to JavaScript. Types are not checked: a file's own settings and
//! declarations are not here, and without them right code would fail.

use serde_json::json;

use super::javascript::{self, NODE};
use super::programs::Programs;
use super::{Language, is_braced};
use crate::judge::solver::Halt;
use crate::solution::build::{Job, Recipe, Tool};
use crate::solution::probes::Probing;
use crate::solution::source::outline::{Grammar, Namesakes};

static COMPILER: Tool = Tool {
    variable: "GRIDFUZZ_TSC",
    programs: &["tsc"],
    version: "--version",
    oldest: &[5, 6],
    locate: None,
    how_to_get: "npm install --global typescript",
};

pub static TYPESCRIPT: Language = Language {
    name: "typescript",
    tags: &["ts", "typescript", "mts", "cts", "tsx"],
    // A file with no types of its own may import modules that have them.
    hints: &["number", "string", "from '.", "from \"."],
    is_heading: |line, code| is_braced(line, code, &[": number"]),
    grammar: Grammar {
        language: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
        role: javascript::role,
        compiled: false,
        namesakes: Namesakes::Replace,
        implicit_return: false,
    },
    shares_folder: false,
    tools: &[&COMPILER, &NODE],
    optional_tools: &[],
    probing: Probing {
        shapes: concat!(include_str!("../javascript/shapes.scm"), include_str!("shapes.scm")),
        build_millis: 600,
        ..javascript::JAVASCRIPT.probing
    },
    programs: Programs { ..javascript::JAVASCRIPT.programs },
    letter: None,
    canary: "function sample(grid: number[][]) { return 0; }",
    recipes,
};

fn recipes(job: &Job) -> Result<Vec<Recipe>, Halt> {
    let mut recipe = javascript::recipe(job)?;
    let sources: Vec<_> =
        recipe.files.iter().map(|(name, _)| name).filter(|name| name.ends_with(".ts")).collect();
    // With settings of its own, the compiler looks for none in the folders above.
    let settings = json!({
        "files": sources,
        "compilerOptions": {
            "noCheck": true,
            "noResolve": true,
            "sourceMap": true,
            "target": "es2022",
            "module": "commonjs",
            "esModuleInterop": true,
            "preserveConstEnums": true,
            "lib": ["es5"],
            "types": [],
        },
    });
    recipe.files.push(("tsconfig.json".to_owned(), settings.to_string()));
    let compile = job.context.tool(&COMPILER)?.launch(["--project", "tsconfig.json", "--pretty", "false"]);
    recipe.build.push(job.context.tool(&NODE)?.offer_to(compile).with_env(javascript::ENVIRONMENT));
    Ok(vec![recipe])
}
