//! Who handed in what: the entries at the top of a class, by their owner.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, FileType};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::archive;
use super::course_systems::{self, GRADESCOPE_INDEX, Label};
use crate::cli::console::MAX_INPUT_BYTES;
use crate::cli::discover;
use crate::cli::outputs::Outputs;
use crate::report::Author;
use crate::solution::source::sought::Sought;
use crate::support::decode::{decode, read_file};

/// A file or a folder at the top of the class.
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub shown: PathBuf,
    /// Its own, where it is a link.
    pub kind: FileType,
    sought: Sought,
}

impl Entry {
    fn holds_a_solution(&self) -> bool {
        self.kind.is_file() && discover::holds_a_solution(&self.path, self.sought)
    }

    /// Whose attempt it describes, if it is such a file.
    fn author(&self) -> Option<Author> {
        let bytes = self.kind.is_file().then(|| read_file(&self.path, MAX_INPUT_BYTES).ok())??;
        course_systems::blackboard_author(&decode(&bytes))
    }

    /// Whether it could be all that one student handed in.
    fn is_work(&self) -> bool {
        self.kind.is_dir() || archive::is_zip(&self.path) || self.holds_a_solution()
    }
}

/// One row of the class.
pub struct Student<'a> {
    pub name: String,
    pub author: Author,
    pub entries: Vec<(&'a Entry, Label<'a>)>,
}

pub struct Roster {
    entries: Vec<Entry>,
    /// The students, where an index has them, by their entries.
    indexed: HashMap<String, Author>,
    /// Whether a course system made it.
    is_export: bool,
}

impl Roster {
    /// The class in `folder`. One that `was_zipped` may have gained a folder round all that it holds.
    pub fn read(
        folder: &Path,
        shown: &Path,
        was_zipped: bool,
        outputs: &Outputs,
        sought: Sought,
    ) -> anyhow::Result<Self> {
        let mut roster = Self::at(folder, shown, outputs, sought)?;
        while let [only] = &roster.entries[..]
            && only.kind.is_dir()
            && !roster.is_export
        {
            let inner = Self::at(&only.path, &only.shown, outputs, sought)?;
            let is_of_several = || inner.entries.iter().filter(|entry| entry.is_work()).nth(1).is_some();
            if !(inner.is_export || (was_zipped && is_of_several())) {
                break;
            }
            roster = inner;
        }
        Ok(roster)
    }

    fn at(folder: &Path, shown: &Path, outputs: &Outputs, sought: Sought) -> anyhow::Result<Self> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if !(archive::is_litter(&name) || outputs.writes_to(&path)) {
                entries.push(Entry {
                    sought,
                    shown: shown.join(&name),
                    name,
                    path,
                    kind: entry.file_type()?,
                });
            }
        }
        entries.sort_by(|one, other| one.name.cmp(&other.name));
        let index = entries.iter().find(|entry| entry.name == GRADESCOPE_INDEX && entry.kind.is_file());
        let indexed = index.map(read_authors).transpose()?.unwrap_or_default();
        let is_labelled: Vec<_> = labels(&entries).iter().map(Option::is_some).collect();
        let is_export = index.is_some() || is_labelled.contains(&true);
        let is_about_the_class = |entry: &Entry| match is_export {
            // An index may quote what students wrote, code included.
            true => course_systems::is_index(&entry.name) || course_systems::is_table(&entry.name),
            false => course_systems::is_index(&entry.name) && !entry.holds_a_solution(),
        };
        let kept = entries
            .into_iter()
            .zip(is_labelled)
            .filter(|(entry, is_labelled)| *is_labelled || !is_about_the_class(entry));
        Ok(Self { entries: kept.map(|(entry, _)| entry).collect(), indexed, is_export })
    }

    /// Entries that a course system has labelled as one person's stay together.
    pub fn students<'a>(&'a self) -> Vec<Student<'a>> {
        let mut by_owner = BTreeMap::<_, Vec<_>>::new();
        for (entry, label) in self.entries.iter().zip(labels(&self.entries)) {
            let indexed = self.indexed.get(&entry.name).and_then(|author| author.student.as_ref());
            let (name, row) = (&entry.name, indexed.unwrap_or(&entry.name));
            let label = label.unwrap_or(Label { owner: name, row, file: name, ..Label::default() });
            by_owner.entry(label.owner).or_default().push((entry, label));
        }
        let mut namesakes = HashMap::<_, usize>::new();
        by_owner.values().for_each(|entries| *namesakes.entry(entries[0].1.row).or_default() += 1);
        let student = |entries: Vec<(&'a Entry, Label<'a>)>| {
            let (first, label @ Label { owner, row, .. }) = entries[0];
            let name = if namesakes[row] > 1 { format!("{row} ({owner})") } else { row.to_owned() };
            let described = || {
                entries
                    .iter()
                    .filter(|(_, label)| label.file.is_empty())
                    .find_map(|(entry, _)| entry.author())
            };
            let author =
                self.indexed.get(&first.name).cloned().or_else(described).unwrap_or_else(|| label.author());
            Student { name, author, entries }
        };
        by_owner.into_values().map(student).collect()
    }
}

fn read_authors(index: &Entry) -> anyhow::Result<HashMap<String, Author>> {
    let names = || {
        anyhow::Ok(course_systems::gradescope_authors(&decode(&read_file(&index.path, MAX_INPUT_BYTES)?))?)
    };
    names().with_context(|| index.name.clone())
}

fn labels(entries: &[Entry]) -> Vec<Option<Label<'_>>> {
    let mut labels = course_systems::labels(&entries.iter().map(|entry| &*entry.name).collect::<Vec<_>>());
    // A class of `lab_1_70012_ann.py` and `lab_1_70013_bob.py` is not one student's work on Canvas.
    let by_canvas = entries
        .iter()
        .zip(&labels)
        .filter_map(|(entry, label)| Some((entry, label.filter(|it| it.is_canvas)?)));
    let by_canvas: Vec<_> = by_canvas.collect();
    let has_one_owner =
        by_canvas.iter().all(|(_, label)| label.owner == by_canvas[0].1.owner && !label.is_surely_canvas());
    if has_one_owner && by_canvas.iter().filter(|(entry, _)| entry.is_work()).nth(1).is_some() {
        labels.iter_mut().for_each(|label| *label = label.filter(|it| !it.is_canvas));
    }
    labels
}
