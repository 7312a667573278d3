//! The names that course systems give to the files of an export.

use std::collections::HashMap;

use yaml_rust2::{Yaml, YamlLoader};

use crate::problems::built_in_called;
use crate::report::Author;

/// Where Gradescope keeps the names of those whose folders are only numbered.
pub const GRADESCOPE_INDEX: &str = "submission_metadata.yml";

/// Files that describe an export.
const INDEXES: [&str; 4] = [GRADESCOPE_INDEX, "metadata.yml", "index.html", "index.htm"];
const TABLES: [&str; 3] = [".csv", ".xls", ".xlsx"];

/// What Canvas writes in place of a file's number and name, for an address and for typed text.
const CANVAS_LINK: &str = "link.html";
const CANVAS_TEXT: &str = "text.html";

pub fn is_index(name: &str) -> bool {
    INDEXES.iter().any(|index| index.eq_ignore_ascii_case(name))
}

/// Whether it could be the list of grades that comes with an export.
pub fn is_table(name: &str) -> bool {
    TABLES.iter().any(|extension| name.ends_with(extension))
}

/// What a course system says in the name of an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Label<'a> {
    /// The same for all of one person's entries, and for nobody else's.
    pub owner: &'a str,
    /// What that person's row is called.
    pub row: &'a str,
    /// That person's name and number, or nothing.
    pub student: &'a str,
    pub id: &'a str,
    pub is_late: Option<bool>,
    /// The same for what was handed in together.
    pub attempt: &'a str,
    /// The name that its author gave it, or nothing.
    pub file: &'a str,
    pub is_canvas: bool,
    /// Whether it only points at work that lies elsewhere.
    pub is_link: bool,
}

impl<'a> Label<'a> {
    fn new(owner: &'a str, attempt: &'a str, file: &'a str) -> Self {
        Self { owner, row: owner, attempt, file, ..Self::default() }
    }

    pub fn author(&self) -> Author {
        let told = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        Author { student: told(self.student), id: told(self.id), late: self.is_late }
    }

    /// Whether more than its pattern shows that Canvas wrote it. People number their files too, by year or by problem.
    pub fn is_surely_canvas(&self) -> bool {
        const YEARS: std::ops::Range<u64> = 2000..2100;
        let is_ordinary = |id| id < 1000 || YEARS.contains(&id) || built_in_called(self.id).is_some();
        self.is_late == Some(true) || !self.id.parse().is_ok_and(is_ordinary)
    }

    /// Canvas turns `a.py` into `a-1.py` when it is handed in again, and the other files still ask for `a.py`.
    pub fn first_name_of_file(&self) -> Option<String> {
        let (stem, extension) = self.file.rsplit_once('.')?;
        let (stem, number) = stem.rsplit_once('-')?;
        (self.is_canvas && is_number(number)).then(|| format!("{stem}.{extension}"))
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

/// The label in each of a class's names, where it has one.
pub fn labels<'a>(names: &[&'a str]) -> Vec<Option<Label<'a>>> {
    // People put numbers in their own names too, but Canvas never gives two files the same. Only a name's first
    // reading counts here, since a student could put another's number into a later one.
    let mut uses = HashMap::<_, usize>::new();
    for number in names.iter().filter_map(|name| canvas(name).next()?.1) {
        *uses.entry(number).or_default() += 1;
    }
    let is_shared = |number: &str| uses.get(number).is_some_and(|&uses| uses > 1);
    let by_canvas =
        |name| canvas(name).find(|(_, number)| !number.is_some_and(is_shared)).map(|(label, _)| label);
    let label = |name| {
        moodle(name).or_else(|| blackboard(name)).or_else(|| brightspace(name)).or_else(|| by_canvas(name))
    };
    names.iter().copied().map(label).collect()
}

/// The ways to read `student_[LATE_]USER_FILE_name` or `[LATE_]anon_ID_FILE_name`, each with the file's number.
/// The student's part and the name may both hold digits and underscores.
fn canvas(entry: &str) -> impl Iterator<Item = (Label<'_>, Option<&str>)> {
    entry.match_indices('_').filter_map(|(at, _)| {
        let (owner, rest) = (&entry[..at], &entry[at + 1..]);
        let (student, id) = owner.rsplit_once('_')?;
        (is_number(id) || ["anon", "LATE_anon"].contains(&student)).then_some(())?;
        let (number, file) = match rest {
            CANVAS_LINK | CANVAS_TEXT => (None, rest),
            _ => {
                let (number, file) = rest.split_once('_')?;
                (number.len() >= 3 && is_number(number)).then_some((Some(number), file))?
            }
        };
        let on_time = student.strip_suffix("_LATE").or(student.strip_prefix("LATE_"));
        let (student, is_late) =
            (Some(on_time.unwrap_or(student)).filter(|&name| name != "anon"), Some(on_time.is_some()));
        let label =
            Label { student: student.unwrap_or_default(), id, is_late, ..Label::new(owner, "", file) };
        Some((Label { is_canvas: true, is_link: rest == CANVAS_LINK, ..label }, number))
    })
}

/// `Jane Doe_12345_assignsubmission_file_solution.py`, or a folder without the last part.
fn moodle(entry: &str) -> Option<Label<'_>> {
    let (owner, rest) = entry.split_once("_assignsubmission_")?;
    let (student, id) = owner.rsplit_once('_').unwrap_or((owner, ""));
    Some(Label { student, id, ..Label::new(owner, "", rest.split_once('_').map_or("", |(_, name)| name)) })
}

/// `Homework 3_jdoe_attempt_2026-01-31-23-59-00_solution.py`, beside a `.txt` that describes the attempt.
fn blackboard(entry: &str) -> Option<Label<'_>> {
    let (owner, rest) = entry.split_once("_attempt_")?;
    let (time, name) = rest.split_at_checked("2026-01-31-23-59-00".len())?;
    let (id, file) = (owner.rsplit('_').next()?, name.strip_prefix('_').unwrap_or(""));
    time.split('-').all(is_number).then(|| Label { id, ..Label::new(owner, time, file) })
}

/// That description starts with `Name: Jane Doe (jdoe)`.
pub fn blackboard_author(description: &str) -> Option<Author> {
    let (student, id) = description
        .lines()
        .next()?
        .trim_end()
        .strip_prefix("Name: ")?
        .strip_suffix(')')?
        .rsplit_once(" (")?;
    Some(Author { student: Some(student.to_owned()), id: Some(id.to_owned()), late: None })
}

/// `12345-678 - Jane Doe - Mar 4, 2026 1159 PM - solution.py`, or a folder without the last part.
fn brightspace(entry: &str) -> Option<Label<'_>> {
    const GAP: &str = " - ";
    let (owner, rest) = entry.split_once(GAP)?;
    let (id, _) =
        owner.split_once('-').filter(|(user, assignment)| is_number(user) && is_number(assignment))?;
    // The date is written in the course's language, and a name may hold a dash.
    let has_year =
        |text: &str| text.split(|digit: char| !digit.is_ascii_digit()).any(|number| number.len() == 4);
    rest.match_indices(GAP).find_map(|(at, _)| {
        let after = &rest[at + GAP.len()..];
        let (date, file) = after.split_once(GAP).unwrap_or((after, ""));
        has_year(date).then(|| Label {
            row: &rest[..at],
            student: &rest[..at],
            id,
            ..Label::new(owner, date, file)
        })
    })
}

/// The submitters, by their folder.
pub fn gradescope_authors(index: &str) -> Result<HashMap<String, Author>, yaml_rust2::ScanError> {
    let named = |(folder, about): (&Yaml, &Yaml)| {
        let submitters = about[":submitters"].as_vec()?;
        let all = |key: &str| {
            let text =
                |value: &Yaml| value.as_str().map(str::to_owned).or(value.as_i64().map(|it| it.to_string()));
            let values = Vec::from_iter(submitters.iter().filter_map(|submitter| text(&submitter[key])));
            (!values.is_empty()).then(|| values.join(", "))
        };
        Some((
            folder.as_str()?.to_owned(),
            Author { student: Some(all(":name")?), id: all(":sid"), late: None },
        ))
    };
    Ok(YamlLoader::load_from_str(index)?
        .iter()
        .filter_map(Yaml::as_hash)
        .flatten()
        .filter_map(named)
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read<const N: usize>(names: [&str; N]) -> Vec<Option<[&str; 3]>> {
        labels(&names).into_iter().map(|label| label.map(|it| [it.row, it.attempt, it.file])).collect()
    }

    #[test]
    fn each_system_names_the_student_the_attempt_and_the_file() {
        for (name, parts) in [
            ("doejane_12345_678901_my_solution.py", Some(["doejane_12345", "", "my_solution.py"])),
            ("doejane_LATE_12345_678901_529_a.py", Some(["doejane_LATE_12345", "", "529_a.py"])),
            ("group1_42_678901_a-1.py", Some(["group1_42", "", "a-1.py"])),
            ("de_la_cruz_42_text.html", Some(["de_la_cruz_42", "", "text.html"])),
            ("LATE_anon_k9ZpT_900007_a.py", Some(["LATE_anon_k9ZpT", "", "a.py"])),
            ("Jane Doe_12_assignsubmission_file_", Some(["Jane Doe_12", "", ""])),
            ("Jane Doe_12_assignsubmission_file_a.py", Some(["Jane Doe_12", "", "a.py"])),
            (
                "HW_3_700123_attempt_2026-01-31-23-59-00_a.py",
                Some(["HW_3_700123", "2026-01-31-23-59-00", "a.py"]),
            ),
            ("HW 3_jdoe_attempt_2026-01-31-23-59-00.txt", Some(["HW 3_jdoe", "2026-01-31-23-59-00", ""])),
            (
                "1-55 - Ana Ash - Mar 4, 2026 900 AM - a - b.py",
                Some(["Ana Ash", "Mar 4, 2026 900 AM", "a - b.py"]),
            ),
            ("1-55 - Ana Ash - Oak - 4 mars 2026 0900", Some(["Ana Ash - Oak", "4 mars 2026 0900", ""])),
            ("lab_1_2_ann.py", None),
            ("ann_attempt_2.py", None),
            ("1-2 - ann - a.py", None),
        ] {
            assert_eq!(read([name]), [parts]);
        }
    }

    #[test]
    fn each_system_tells_what_it_knows_of_the_author() {
        for (name, told) in [
            ("doejane_12345_678901_a.py", ("doejane", "12345", Some(false))),
            ("doejane_LATE_12345_678901_a.py", ("doejane", "12345", Some(true))),
            ("LATE_anon_k9ZpT_900007_a.py", ("", "k9ZpT", Some(true))),
            ("Jane Doe_12_assignsubmission_file_", ("Jane Doe", "12", None)),
            ("HW 3_jdoe_attempt_2026-01-31-23-59-00.txt", ("", "jdoe", None)),
            ("1-55 - Ana Ash - Mar 4, 2026 900 AM - a.py", ("Ana Ash", "1", None)),
        ] {
            assert_eq!(labels(&[name])[0].map(|it| (it.student, it.id, it.is_late)), Some(told));
        }
    }

    #[test]
    fn a_number_that_two_files_share_is_not_a_file_number() {
        assert_eq!(read(["lab_529_2026_ann.py", "lab_529_2026_bob.py"]), [None, None]);
        assert_eq!(
            read(["ann_1_900001_a.py", "eve_2_900002_900001_a.py"]),
            [Some(["ann_1", "", "a.py"]), Some(["eve_2", "", "900001_a.py"])]
        );
        assert_eq!(
            read(["team_1_12002_900003_a.py", "team_1_12002_900004_b.py"]),
            [Some(["team_1_12002", "", "a.py"]), Some(["team_1_12002", "", "b.py"])]
        );
    }
}
