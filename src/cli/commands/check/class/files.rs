//! Getting at each student's files, apart from everybody else's.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::ensure;

use super::archive::{self, Room};
use super::course_systems::Label;
use super::roster::{Entry, Roster, Student};
use crate::cli::discover::{File, Listing};
use crate::cli::outputs::Outputs;
use crate::report::Unjudged;
use crate::solution::find;
use crate::solution::sandbox::cleanup::Scratch;
use crate::solution::source::sought::Sought;

const ADDRESS: &str = "it is the address of work that lies elsewhere";
const LINK: &str = "it is a link or a special file, and a submission is only what was handed in itself";

/// The files of one submission.
#[derive(Default)]
pub struct Handed {
    pub listing: Listing,
    /// The folders that hold them, and nothing of anybody else's.
    pub roots: Vec<PathBuf>,
    /// What of it cannot be had.
    pub refused: Vec<Unjudged>,
}

/// Unpacks and copies into folders of ours.
pub struct Unpacker {
    pub scratch: Scratch,
    folders_made: usize,
    room: Room,
    /// What the class's own zip holds, could not be unpacked, and is nobody's so far.
    pub refused: Vec<Unjudged>,
}

impl Unpacker {
    pub fn new() -> io::Result<Self> {
        Ok(Self { scratch: Scratch::new()?, folders_made: 0, room: Room::default(), refused: Vec::new() })
    }

    fn new_folder(&mut self) -> PathBuf {
        self.folders_made += 1;
        self.scratch.path().join(self.folders_made.to_string())
    }

    pub fn roster(&mut self, class: &Path, outputs: &Outputs, sought: Sought) -> anyhow::Result<Roster> {
        if class.metadata()?.is_dir() {
            return Roster::read(class, class, false, outputs, sought);
        }
        ensure!(archive::is_zip(class), "--each takes a folder or a zip");
        let folder = self.new_folder();
        self.room.start_a_share();
        self.refused.extend(self.room.unpack(class, class, 0, &folder)?);
        Roster::read(&folder, class, true, outputs, sought)
    }

    pub fn files_of(&mut self, Student { entries, .. }: &Student) -> Handed {
        let is_own = |refusal: &mut Unjudged| {
            entries.iter().any(|(entry, _)| Path::new(&refusal.path).starts_with(&entry.shown))
        };
        let mut handed =
            Handed { refused: self.refused.extract_if(.., is_own).collect(), ..Handed::default() };
        let (mut waiting, mut loose) = (Vec::new(), Vec::new());
        for &(entry, label) in entries {
            match entry.kind {
                _ if label.is_link => handed.refused.push(Unjudged::new(&entry.shown, ADDRESS.to_owned())),
                kind if kind.is_dir() => waiting.push((handed.add_root(&entry.path, &entry.shown), 1)),
                kind if kind.is_file() => loose.push((entry, label)),
                _ => handed.refused.push(Unjudged::new(&entry.shown, LINK.to_owned())),
            }
        }
        waiting.push((self.set_apart(&loose, &mut handed), 1));
        self.room.start_a_share();
        while let Some((files, nesting)) = waiting.pop() {
            for file in files {
                if !(file.is_archive() && archive::is_zip(&file.path)) {
                    handed.listing.files.push(file);
                    continue;
                }
                let folder = self.new_folder();
                match self.room.unpack(&file.path, &file.shown, nesting, &folder) {
                    Ok(refused) => handed.refused.extend(refused),
                    Err(error) => {
                        handed.refused.push(Unjudged::new(&file.shown, format!("it is refused: {error}")))
                    }
                }
                waiting.extend(folder.is_dir().then(|| (handed.add_root(&folder, &file.shown), nesting + 1)));
            }
        }
        handed.listing.files.sort_by(|one, other| one.shown.cmp(&other.shown));
        handed
    }

    /// Copies files that lie among other people's into a folder for each attempt, under their authors' names.
    fn set_apart(&mut self, loose: &[(&Entry, Label)], handed: &mut Handed) -> Vec<File> {
        let (mut folders, mut files) = (BTreeMap::new(), Vec::new());
        let (mut renamed, mut versions) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for (entry, label) in loose {
            let folder = folders.entry(label.attempt).or_insert_with(|| self.new_folder());
            match copy(entry, label.file, folder) {
                Ok(path) => {
                    renamed.extend(label.first_name_of_file().map(|name| (path.clone(), folder.join(name))));
                    versions.entry(label.file).or_default().push(path.clone());
                    files.push(File::in_submission(path, entry.shown.clone()));
                }
                Err(error) => {
                    handed.refused.push(Unjudged::new(&entry.shown, format!("it cannot be read: {error}")))
                }
            }
        }
        // A helper is also offered under its first name, and to each attempt if it was handed in only once.
        // Such a link is not judged, and is not made where the name is taken.
        let only_versions = versions.values().filter_map(|paths| paths.first().filter(|_| paths.len() == 1));
        let lent = only_versions.flat_map(|path| {
            folders.values().map(|folder| (path.clone(), folder.join(path.file_name().unwrap_or_default())))
        });
        renamed.into_iter().rev().chain(lent).for_each(|(path, link)| _ = fs::hard_link(path, link));
        handed.roots.extend(folders.into_values());
        files
    }
}

fn copy(entry: &Entry, own_name: &str, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let path = Some(folder.join(own_name)).filter(|path| !archive::is_litter(own_name) && !path.exists());
    let path = path.unwrap_or_else(|| folder.join(&entry.name));
    fs::copy(&entry.path, &path).map(|_| path)
}

impl Handed {
    /// The files below a folder of this submission, but for links that lead out of it.
    fn add_root(&mut self, folder: &Path, shown: &Path) -> Vec<File> {
        let Listing { mut files, unreadable_folders } = Listing::of_folder(folder, shown);
        let root = folder.canonicalize().unwrap_or_default();
        let leads_out = |file: &mut File| file.path.canonicalize().is_ok_and(|real| !real.starts_with(&root));
        // Others are such as a virtual environment's link to its interpreter.
        let may_be_work = |file: &File| {
            find::is_source(&file.path) || file.path.is_dir() || file.is_archive() || file.is_document()
        };
        let links = files.extract_if(.., leads_out).filter(may_be_work);
        self.refused.extend(links.map(|link| Unjudged::new(&link.shown, LINK.to_owned())));
        self.listing.unreadable_folders.extend(unreadable_folders);
        self.roots.push(folder.to_owned());
        files
    }
}
