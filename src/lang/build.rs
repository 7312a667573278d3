//! From a solution that was found to a program that can be started.

use std::cell::OnceCell;
use std::path::Path;

use super::{Candidate, Found, Job, Kit, Language, Recipe, siblings};
use crate::sandbox::Launch;
use crate::sandbox::leftovers::Scratch;
use crate::solver::{Halt, Missing};
use crate::source::entry;
use crate::source::isolate::{Keep, isolate};
use crate::source::outline::Outline;
use crate::source::unit::Unit;
use crate::text::abridge;
use crate::worker::{Names, Program, Protocol};

const MESSAGE_LINES: usize = 14;

pub struct Built {
    pub program: Program,
    /// How the build falls short of LeetCode's.
    pub note: Option<&'static str>,
    /// Another way to run it, for where `program` fails, with the note that a result then gets.
    pub second_reading: Option<(Program, &'static str)>,
    /// Holds the files of a solution that needs no build, and so is not cached.
    _folder: Option<Scratch>,
}

impl From<Program> for Built {
    fn from(program: Program) -> Self {
        Self { program, note: None, second_reading: None, _folder: None }
    }
}

/// How much of the code goes into an attempt.
#[derive(Clone, Copy)]
enum Extent {
    /// Only what the entry needs.
    Needed,
    /// That, with helpers from elsewhere.
    Borrowed,
    /// Not even the fields and initialisers that nothing names, which may be scaffolding.
    Named,
    /// Everything, in case the parser misjudged what is needed.
    Whole,
}

impl Candidate {
    pub fn build(&self, kit: &Kit) -> Result<Built, Halt> {
        let result = self.try_extents(kit);
        if let Err(Halt::Compile(_) | Halt::Needs(_)) = result {
            self.language.canary(kit)?;
        }
        result
    }

    fn try_extents(&self, kit: &Kit) -> Result<Built, Halt> {
        let grammar = &self.language.grammar;
        let is_sound = !grammar.parse(self.text.clone()).root().has_error();
        let extents: &[_] = match (grammar.compiled, is_sound) {
            (false, _) => &[Extent::Borrowed],
            (true, true) => &[Extent::Needed, Extent::Borrowed, Extent::Named, Extent::Whole],
            (true, false) => &[Extent::Whole, Extent::Needed, Extent::Borrowed, Extent::Named],
        };
        let helpers = OnceCell::new();
        let (mut tried, mut first_failure) = (Vec::new(), None);
        for text in extents.iter().filter_map(|&extent| self.text_of(extent, &helpers)) {
            if tried.iter().any(|earlier: &String| earlier.split_whitespace().eq(text.split_whitespace())) {
                continue;
            }
            tried.push(text.clone());
            for recipe in self.recipes(text, kit)? {
                match self.follow(&recipe, kit) {
                    Err(Halt::Compile(message)) => first_failure.get_or_insert((message, recipe.lacks)),
                    other => return other,
                };
            }
        }
        let (message, lacks) = first_failure.unwrap_or_default();
        let missing = lacks.in_message(&message);
        let message = self.names().restore(message.trim());
        let message =
            message.lines().take(MESSAGE_LINES).map(|line| abridge(line, 300)).collect::<Vec<_>>().join("\n");
        Err(match missing {
            Some(missing) if is_sound => Halt::Needs(Missing { details: message, ..missing }),
            _ => Halt::Compile(message),
        })
    }

    /// Finding the helpers parses a whole folder, so it is done once, and only if they are wanted.
    fn text_of(&self, extent: Extent, helpers: &OnceCell<String>) -> Option<String> {
        let helpers = match extent {
            Extent::Borrowed | Extent::Named => helpers.get_or_init(|| siblings::helpers(self)).as_str(),
            Extent::Needed | Extent::Whole => "",
        };
        let parsed = self.language.grammar.parse(self.text.clone() + helpers);
        let outline = Outline::new(&self.language.grammar, &parsed);
        let entries = entry::find(&outline);
        match (extent, entries.iter().find(|entry| entry.range.start == self.entry.range.start)) {
            // In the whole, the call might reach another solution of the same name.
            (Extent::Whole, _) => (entries.len() <= 1).then(|| self.text.clone()),
            (_, Some(entry)) => Some(isolate(
                &outline,
                &entries,
                entry,
                &(0..self.text.len()),
                if let Extent::Named = extent { Keep::Named } else { Keep::Effects },
            )),
            (_, None) => Some(self.text.clone()),
        }
    }

    fn recipes(&self, text: String, kit: &Kit) -> Result<Vec<Recipe>, Halt> {
        let parsed = self.language.grammar.parse(text);
        let unit = Unit { outline: &Outline::new(&self.language.grammar, &parsed), entry: &self.entry };
        (self.language.recipes)(&Job {
            unit,
            file: &self.language.file_name(),
            folder: crate::store::folder_of(&self.path),
            kit,
        })
    }

    fn follow(&self, recipe: &Recipe, kit: &Kit) -> Result<Built, Halt> {
        let scratch = recipe.build.is_empty().then(Scratch::new).transpose()?;
        let folder = match &scratch {
            Some(scratch) => recipe.write_files(scratch.path()).map(|()| scratch.path().to_owned())?,
            None => kit.build(recipe)?,
        };
        let program = |run: &Launch| kit.program(run.in_folder(&folder), Protocol::Frames, self.names());
        let second_reading = recipe.second_reading.as_ref().map(|(run, note)| (program(run), *note));
        Ok(Built { program: program(&recipe.run), note: recipe.note, second_reading, _folder: scratch })
    }

    fn names(&self) -> Names {
        Names { built: self.language.file_name(), shown: self.path.display().to_string() }
    }
}

impl Language {
    /// Builds a solution that is known to be sound, so any failure is the machine's.
    pub fn canary(&self, kit: &Kit) -> Result<Built, Halt> {
        let built = match super::find(Path::new(&self.file_name()), self.canary) {
            Found::Solutions(candidates) => candidates[0].try_extents(kit),
            _ => Err(Halt::Compile("no solution was found in it".to_owned())),
        };
        built.map_err(|halt| match halt {
            Halt::Compile(message) | Halt::Needs(Missing { details: message, .. }) => {
                Halt::Machine(format!("the {} toolchain cannot build a sound sample: {message}", self.name))
            }
            other => other,
        })
    }
}
