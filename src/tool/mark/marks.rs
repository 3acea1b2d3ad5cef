//! The result for each student and exercise, from which every output is written.
//!
//! These types are stored in the output folder, so a change to one is a change of that format.
//! A field that may be absent can be added within a version.
//! They hold plain text only, and need nothing of the checker that made them.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use bfs_book::tr;
use serde::{Deserialize, Serialize};

use super::download::Owner;
use super::wording::each_of;
use crate::check::Verdict;

/// The points for a pass.
pub const FULL: u32 = 3;

#[derive(Default, Serialize, Deserialize)]
pub struct Marks {
    pub settings: Settings,
    pub exercises: Vec<SetExercise>,
    pub rows: Vec<StudentRow>,
    /// A line for each file that is no student's.
    pub notes: Vec<String>,
    /// Where the layout could be read in two ways.
    pub doubts: Vec<String>,
}

/// The options that `--add` takes over from the run before, so that all are marked alike.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    pub only: Vec<String>,
    pub seed: Option<u64>,
    pub packages: Vec<PathBuf>,
    /// The roster's text.
    pub roster: Option<String>,
    pub column: Option<String>,
    pub book: Option<String>,
    #[serde(default)]
    pub files: bool,
    /// The name of the one that was asked for.
    pub encoding: Option<String>,
    /// The code of the run's language, which `--add` does not take over.
    pub lang: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SetExercise {
    pub name: String,
    pub title: String,
    /// A problem package, and not one of the book's.
    pub is_teachers: bool,
    pub is_bug_hunt: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StudentRow {
    pub owner: Owner,
    /// The owner's, and the id if another student has that name too.
    pub name: String,
    pub late: bool,
    /// Known only from the roster.
    pub absent: bool,
    /// One for each exercise that is marked.
    pub marks: Vec<Mark>,
    /// Exercises that were handed in, but were left out by `--only`.
    pub unasked: Vec<String>,
    /// A line for each file that is not marked and may matter.
    pub notes: Vec<String>,
    /// The feedback, where it was written by a release that kept nothing else.
    pub old_page: Option<String>,
    /// The code of the language in which it was first marked.
    pub lang: Option<String>,
    /// By the code of each language, since `--add` no longer has the files to word these from.
    #[serde(default)]
    pub wordings: BTreeMap<String, Wording>,
}

/// What is said of a student's files.
#[derive(Clone, Serialize, Deserialize)]
pub struct Wording {
    pub notes: Vec<String>,
    /// The two parts of each [`Outcome::Missing`] that has a note, by its exercise.
    pub missing: BTreeMap<String, (String, String)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub exercise: String,
    /// More than one only with [`Outcome::Ambiguous`].
    pub programs: Vec<KeptCode>,
    pub outcome: Outcome,
    /// A program that lacks the exercise's name: the one that was marked, or one that may have
    /// been meant.
    pub misnamed: Option<String>,
    /// A compiled program that was handed in without its source.
    pub compiled: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct KeptCode {
    /// Where a teacher finds it.
    pub shown: String,
    /// Where the student finds it.
    pub own: String,
    pub code: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Outcome {
    Checked(Box<Checked>),
    /// With a note for the teacher, and the student's next step.
    Missing {
        note: String,
        next: String,
    },
    /// Several different programs could be the one.
    Ambiguous,
    /// No fault of the program, as when a compiler is missing.
    NotChecked(String),
    /// A row of a `marks.csv`, and nothing more.
    Carried {
        verdict: String,
        mistake: Option<NamedMistake>,
        note: String,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Checked {
    /// A digest of all that decided the rest.
    pub key: String,
    /// From `key::basis`. Release 0.1.0 kept none, and had another rule for points.
    pub basis: Option<String>,
    /// For a teacher's own problem: the cases that it passed, and how many there are.
    pub cases: Option<(usize, usize)>,
    pub verdict: String,
    pub points: u32,
    /// Why it has those points, as a sentence.
    pub reason: String,
    pub has_search: bool,
    /// Whether it has 0 because it does not use the files that `--files` asks for.
    #[serde(default)]
    pub misuses_files: bool,
    /// The code of the language of its sentences.
    pub lang: Option<String>,
    /// The sentence to read first. Empty for a pass.
    pub cause: String,
    /// What else the checker saw.
    pub observed: Vec<String>,
    pub line: Option<usize>,
    pub mistake: Option<NamedMistake>,
    /// Captions and texts: the failing case, or the compiler's message.
    pub exhibits: Vec<(Caption, String)>,
    /// A digest of the code without its comments and layout.
    pub print: String,
    pub is_solution: bool,
}

/// What an exhibit is. The stored names are fixed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Caption {
    #[serde(rename = "The compiler's message")]
    Compiler,
    Input,
    Drawn,
    Expected,
    #[serde(rename = "Your program printed")]
    Printed,
    #[serde(rename = "Standard error")]
    Stderr,
    #[serde(rename = "How its work grows")]
    Growth,
}

/// A named mistake.
#[derive(Clone, Serialize, Deserialize)]
pub struct NamedMistake {
    pub id: String,
    pub title: String,
    pub explanation: String,
    /// What to reread, in words, and where it is in the built book.
    pub section: String,
    pub address: String,
}

impl Checked {
    /// Such as `7/10`.
    pub fn tally(&self) -> Option<String> {
        self.cases.map(|(right, all)| format!("{right}/{all}"))
    }
}

impl Mark {
    pub fn without_program(exercise: &str, outcome: Outcome) -> Self {
        Self {
            exercise: exercise.to_owned(),
            programs: Vec::new(),
            outcome,
            misnamed: None,
            compiled: None,
        }
    }

    /// The name that the spreadsheet uses.
    pub fn verdict(&self) -> &str {
        match &self.outcome {
            Outcome::Checked(checked) => &checked.verdict,
            Outcome::Carried { verdict, .. } => verdict,
            Outcome::Missing { .. } => "missing",
            Outcome::Ambiguous => "ambiguous",
            Outcome::NotChecked(_) => "not-checked",
        }
    }

    pub fn label(&self) -> String {
        match self.verdict() {
            "missing" if self.misnamed.is_some() => tr!("misnamed"),
            "missing" if self.compiled.is_some() => tr!("no source"),
            "missing" => tr!(context = "a verdict", "missing"),
            "ambiguous" => tr!("ambiguous"),
            "not-checked" => tr!("not checked"),
            id => Verdict::with_id(id).map_or(id.to_owned(), Verdict::label),
        }
    }

    pub fn checked(&self) -> Option<&Checked> {
        match &self.outcome {
            Outcome::Checked(checked) => Some(checked),
            _ => None,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict() == "pass"
    }

    pub fn is_missing(&self) -> bool {
        self.verdict() == "missing"
    }

    pub fn is_held_up(&self) -> bool {
        matches!(self.verdict(), "ambiguous" | "not-checked")
    }

    pub fn failed(&self) -> bool {
        !self.passed() && !self.is_missing() && !self.is_held_up()
    }

    /// None until the teacher has stepped in: what was not judged is not a zero.
    pub fn points(&self) -> Option<u32> {
        match (self.checked(), self.verdict()) {
            (Some(checked), _) => Some(checked.points),
            (_, "pass") => Some(FULL),
            (_, "missing" | "compile-error") => Some(0),
            _ => None,
        }
    }

    pub fn mistake(&self) -> Option<&NamedMistake> {
        match &self.outcome {
            Outcome::Checked(checked) => checked.mistake.as_ref(),
            Outcome::Carried { mistake, .. } => mistake.as_ref(),
            _ => None,
        }
    }

    pub fn file(&self) -> String {
        each_of(self.programs.iter().map(|p| p.shown.as_str()))
    }

    /// Why it has no verdict, or none but `missing`, or that its name was overlooked.
    pub fn note(&self) -> String {
        let (files, name) = (self.file(), &self.exercise);
        match &self.outcome {
            Outcome::Checked(_) => String::from_iter(self.misnamed.iter().map(|own| {
                tr!(
                    "{own} is not named {name}, and was marked as the only program",
                    own,
                    name
                )
            })),
            Outcome::Ambiguous if self.misnamed.is_some() => tr!(
                "{files} are different programs, and none is named {name}; rename the one to mark",
                files,
                name
            ),
            Outcome::Ambiguous => tr!(
                "{files} are different programs named {name}; remove all but one",
                files,
                name
            ),
            Outcome::Missing { note, .. }
            | Outcome::NotChecked(note)
            | Outcome::Carried { note, .. } => note.clone(),
        }
    }
}

impl StudentRow {
    pub fn total(&self) -> Option<u32> {
        let total: Option<u32> = self.marks.iter().map(Mark::points).sum();
        total.filter(|_| !self.marks.is_empty())
    }

    pub fn mark(&self, exercise: &str) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.exercise == exercise)
    }

    /// Whether `other` is the same student, handing in again. A name alone says so only where
    /// no id says otherwise.
    pub fn is(&self, other: &Owner) -> bool {
        match self.owner.id.is_empty() || other.id.is_empty() {
            true => self.name == other.name,
            false => self.owner.has_id_of(other),
        }
    }
}

impl Marks {
    /// Each mark, after the place of its row.
    pub fn all(&self) -> impl Iterator<Item = (usize, &Mark)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(place, row)| row.marks.iter().map(move |mark| (place, mark)))
    }

    pub fn most(&self) -> u32 {
        FULL * self.exercises.len() as u32
    }

    /// Gives each row a name of its own, and puts them in order of it.
    pub fn name_rows(&mut self) {
        let mut uses = BTreeMap::new();
        for row in &self.rows {
            *uses.entry(row.owner.name.to_lowercase()).or_insert(0) += 1;
        }
        for row in &mut self.rows {
            let Owner { name, id, .. } = &row.owner;
            let is_clear = id.is_empty() || uses[&name.to_lowercase()] == 1;
            row.name = if is_clear {
                name.clone()
            } else {
                format!("{name} ({id})")
            };
        }
        self.rows.sort_by_cached_key(|row| row.name.to_lowercase());
    }

    /// The address of each row's feedback: safe in a link and on any system, and distinct in any
    /// letter case.
    pub fn pages(&self) -> Vec<String> {
        let mut taken = HashSet::new();
        let name = |row: &StudentRow| {
            let stem = file_stem(&row.name);
            let (mut name, mut number) = (stem.clone(), 1);
            while !taken.insert(name.to_lowercase()) {
                number += 1;
                name = format!("{stem}-{number}");
            }
            format!("feedback/{name}.html")
        };
        self.rows.iter().map(name).collect()
    }
}

pub fn file_stem(name: &str) -> String {
    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || " -_()".contains(c);
    let safe = name.chars().map(|c| if is_safe(c) { c } else { '_' });
    let stem: String = safe.take(50).collect();
    // Windows keeps these for devices, and one is a given name.
    let is_reserved = ["", "con", "prn", "aux", "nul"].contains(&stem.to_lowercase().trim());
    stem + if is_reserved { "_" } else { "" }
}
