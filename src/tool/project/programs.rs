//! Which files of a project are the learner's programs, and which of them a command means.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bfs_book::tr;

use super::Project;
use crate::chapter::statement_address;
use crate::exercise::Exercise;
use crate::source::{Language, Saved};

/// Where a project keeps its starter for `exercise`, or the file that stands in for one.
pub(super) fn starter_path(exercise: &Exercise, language: Language) -> String {
    match language {
        Language::Rust => format!("src/bin/{}.rs", exercise.name),
        _ => format!("{}.{}", exercise.name, language.build().endings[0]),
    }
}

impl Project {
    /// The file that a command means if it names none. That is the starter's, unless a Rust
    /// project has the learner's work in the C++ file and none in the Rust one.
    pub fn file_of(&self, exercise: &Exercise) -> PathBuf {
        let [usual, cpp] = [self.language(), Language::Cpp].map(|it| self.path(exercise, it));
        match !is_work(exercise, &usual) && is_work(exercise, &cpp) {
            true => cpp,
            false => usual,
        }
    }

    /// `file_of`, for a command that will run it. A note says if another may have been meant.
    pub fn file_to_run(&self, exercise: &Exercise) -> Result<PathBuf> {
        let (name, file) = (exercise.name, self.file_of(exercise));
        let other = self.work_on(exercise).find(|other| *other != file);
        let shown = file.display();
        let note = match (Language::of(&file), other.as_deref().map(Path::display)) {
            (Some(Language::Rust), Some(other)) => tr!(
                "note: this checks the Rust file; for the other, run: bfs-book check {name} {other}",
                name,
                other
            ),
            (Some(Language::Rust), None) => return Ok(file),
            (_, Some(other)) => tr!(
                "note: this checks the C++ file; for the other, run: bfs-book check {name} {other}",
                name,
                other
            ),
            _ if is_work(exercise, &file) => return Ok(file),
            _ if file.exists() => {
                tr!(
                    "note: {shown} is still the starter. Write your part, and save it",
                    shown
                )
            }
            _ if self.has_starter(exercise) => bail!(tr!(
                "{shown} is missing. For a fresh starter, run: {init}",
                shown,
                init = self.init_command()
            )),
            _ => bail!(tr!(
                "{name} has no C++ starter. Read its statement in the book \
                 ({page}), and write the whole program in {shown}",
                name,
                page = statement_address(name),
                shown
            )),
        };
        eprintln!("{note}");
        Ok(file)
    }

    /// The program for one of `exercises` that was saved last. A starter does not count.
    pub fn last_edited<'a>(&self, exercises: &'a [Exercise]) -> Option<(&'a Exercise, PathBuf)> {
        let files = exercises
            .iter()
            .flat_map(|exercise| self.work_on(exercise).map(move |file| (exercise, file)));
        files.max_by_key(|(_, file)| file.metadata().and_then(|facts| facts.modified()).ok())
    }

    /// The learner's programs for this exercise, in any language. A starter does not count.
    pub(super) fn work_on(&self, exercise: &Exercise) -> impl Iterator<Item = PathBuf> {
        let rust = self.path(exercise, Language::Rust);
        let files = self.other_files_of(exercise).chain([rust]);
        files.filter(|file| is_work(exercise, file))
    }

    /// The files for this exercise in languages other than Rust.
    fn other_files_of(&self, exercise: &Exercise) -> impl Iterator<Item = PathBuf> + use<> {
        let capital = exercise.name[..1].to_uppercase() + &exercise.name[1..];
        let mut files = Vec::new();
        for language in Language::ALL
            .into_iter()
            .filter(|&language| language != Language::Rust)
        {
            let names = [exercise.name]
                .into_iter()
                .chain((language == Language::Java).then_some(&*capital));
            for file in names.map(|name| format!("{name}.{}", language.build().endings[0])) {
                files.extend([
                    self.folder.join(&file),
                    self.folder.join("src/bin").join(file),
                ]);
            }
        }
        files.into_iter().filter(|file| file.is_file())
    }

    pub(super) fn has_cpp_program(&self) -> bool {
        let is_there = |exercise| self.path(exercise, Language::Cpp).is_file();
        Exercise::all().iter().any(is_there)
    }

    fn path(&self, exercise: &Exercise, language: Language) -> PathBuf {
        self.folder.join(starter_path(exercise, language))
    }
}

/// Whether `file` is there, and is more than a starter.
fn is_work(exercise: &Exercise, file: &Path) -> bool {
    Saved::read(file, None).is_ok_and(|saved| !exercise.is_untouched(&saved.text))
}
