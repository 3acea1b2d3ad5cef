//! The learner's own folder of exercises, and the commands that make and describe it.

pub mod hint;
pub mod init;
pub mod list;
mod programs;
mod progress;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use bfs_book::lang::Lang;
use bfs_book::tr;

use crate::chapter::in_book;
use crate::exercise::Exercise;
use crate::source::Language;
use crate::terminal;
use progress::Progress;

/// The width of a statement or a hint, which leaves room for a comment's mark.
const PROSE_COLUMNS: usize = 77;

/// A folder that `init` made, known by its progress file.
pub struct Project {
    /// Relative to the current folder, so that messages stay short.
    folder: PathBuf,
}

impl Project {
    /// The project that we are in, or else the only one directly below us.
    pub fn find() -> Option<Self> {
        Self::above().or_else(|| {
            let entries = fs::read_dir(".").ok()?.flatten();
            let mut below = entries.filter_map(|entry| Self::at(entry.file_name().into()));
            below.next().filter(|_| below.next().is_none())
        })
    }

    /// The project that we are in.
    pub fn above() -> Option<Self> {
        let depth = env::current_dir().ok()?.ancestors().count();
        let mut above = (0..depth).map(|up| std::iter::repeat_n("..", up).collect());
        above.find_map(Self::at)
    }

    pub fn at(folder: PathBuf) -> Option<Self> {
        Some(Self { folder }).filter(|project| project.progress_file().is_file())
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The language that it was made in, if it says.
    pub fn lang(&self) -> Option<Lang> {
        // A damaged file is told of by the command that needs it.
        Progress::load(&self.progress_file(), "").ok()?.lang()
    }

    /// The programming language of the starters. A folder that has both kinds is a Rust project, since
    /// every exercise has a starter there.
    pub fn language(&self) -> Language {
        let has = |name| self.folder.join(name).exists();
        let has_rust = has("Cargo.toml") || has("src/bin");
        let has_cpp = has(init::CPP_README_FILE) || self.has_cpp_program();
        match has_cpp && !has_rust {
            true => Language::Cpp,
            false => Language::Rust,
        }
    }

    /// Whether `init` writes a starter for `exercise` in a project of this language.
    fn has_starter(&self, exercise: &Exercise) -> bool {
        exercise.starter_in(self.language()).is_some()
    }

    /// The book's exercises that have a starter here, or that the learner has begun without one.
    pub fn exercises(&self) -> Result<Vec<&'static Exercise>> {
        let mut progress = self.progress()?;
        let is_set = |exercise: &&Exercise| {
            self.has_starter(exercise)
                || progress.of(exercise).passed.is_some()
                || self.work_on(exercise).next().is_some()
        };
        Ok(Exercise::all().iter().filter(is_set).collect())
    }

    /// What `list` says of the exercises that `exercises` leaves out, if there are any.
    pub fn about_the_rest(&self) -> Option<String> {
        let is_whole = self.exercises().ok()?.len() == Exercise::all().len();
        (!is_whole).then(|| {
            terminal::wrap(&tr!(
                "The book's other exercises have no C++ starter. To do one, read its statement \
                 ({page}), and write the whole program in a file named after it, such as \
                 knight.cpp.",
                page = in_book("practice/exercises.html")
            ))
        })
    }

    /// The first exercise after `done` that is still to be passed, going round from the last.
    pub fn next_after(&self, done: &Exercise) -> Option<&'static Exercise> {
        let mut progress = self.progress().ok()?;
        let rest = done.later().iter().chain(Exercise::all());
        rest.filter(|exercise| self.has_starter(exercise))
            .find(|exercise| progress.of(exercise).passed != Some(true))
    }

    pub fn holds(&self, file: &Path) -> bool {
        match (self.folder.join(".").canonicalize(), file.canonicalize()) {
            (Ok(folder), Ok(file)) => file.starts_with(folder),
            _ => false,
        }
    }

    pub fn record_check(&self, exercise: &Exercise, passed: bool) -> Result<()> {
        let mut progress = self.progress()?;
        progress.of(exercise).passed = Some(passed);
        progress.save(&self.progress_file())
    }

    fn progress(&self) -> Result<Progress> {
        Progress::load(&self.progress_file(), &self.init_command())
    }

    /// The command that puts back whatever is missing from this project.
    fn init_command(&self) -> String {
        let is_here = self.folder == Path::new("");
        let folder = if is_here {
            Path::new(".")
        } else {
            &self.folder
        };
        match self.language() {
            Language::Cpp => format!("bfs-book init {} --cpp", folder.display()),
            _ => format!("bfs-book init {}", folder.display()),
        }
    }

    fn progress_file(&self) -> PathBuf {
        self.folder.join(progress::FILE)
    }
}
