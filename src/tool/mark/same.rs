//! Programs that are the same apart from comments and layout. That is a fact, and no accusation.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use bfs_book::lang::{self, comments};
use bfs_book::tr;
use include_dir::{Dir, include_dir};
use sha1_smol::Sha1;

use super::marks::{Marks, SetExercise};
use super::wording::{and_more, each_of};
use crate::source::Language;

/// The whole programs that the students' book prints.
static PRINTED: [Dir; 3] = [
    include_dir!("$CARGO_MANIFEST_DIR/lessons/cpp"),
    include_dir!("$CARGO_MANIFEST_DIR/lessons/judge"),
    include_dir!("$CARGO_MANIFEST_DIR/lessons/patterns"),
];

/// A cell of a spreadsheet names this many.
const MOST_NAMED: usize = 3;

pub struct Group<'a> {
    pub task: &'a SetExercise,
    /// The places of the students' rows.
    pub rows: Vec<usize>,
    pub likeness: Likeness,
}

/// What the programs are the same as.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Printed,
    Solution,
    EachOther,
}

/// A digest of the code without its comments and layout.
pub fn print(language: Language, code: &str) -> String {
    Sha1::from(language.tokens(code).join("\0"))
        .digest()
        .to_string()
}

/// Less the words in `todo!` and `unreachable!`, which differ between the editions.
pub fn in_any_language(code: &str) -> String {
    Vec::from_iter(code.lines().map(comments::without_note)).join("\n")
}

pub fn is_same(language: Language, one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(in_any_language);
    language.tokens(&one) == language.tokens(&other)
}

/// The [`print`] of each of [`PRINTED`], in each edition.
fn printed() -> HashSet<String> {
    let files = PRINTED.iter().flat_map(Dir::files);
    let programs = files.filter_map(|file| Language::of(file.path()).zip(file.contents_utf8()));
    let in_each = |(language, code)| {
        let shown = move |lang: &lang::Lang| lang.during(|| comments::translated(code));
        lang::ALL
            .iter()
            .map(shown)
            .map(move |code| print(language, &code))
    };
    programs.flat_map(in_each).collect()
}

pub fn groups(marks: &Marks) -> Vec<Group<'_>> {
    static PRINTS: LazyLock<HashSet<String>> = LazyLock::new(printed);
    let mut groups = BTreeMap::new();
    for (place, row) in marks.rows.iter().enumerate() {
        for (column, (task, mark)) in marks.exercises.iter().zip(&row.marks).enumerate() {
            let Some(program) = mark.checked() else {
                continue;
            };
            let likeness = match (PRINTS.contains(&program.print), program.is_solution) {
                (true, _) => Likeness::Printed,
                (_, true) => Likeness::Solution,
                _ => Likeness::EachOther,
            };
            let group = groups.entry((column, &program.print));
            group
                .or_insert(Group {
                    task,
                    rows: Vec::new(),
                    likeness,
                })
                .rows
                .push(place);
        }
    }
    groups.retain(|_, group| group.likeness != Likeness::EachOther || group.rows.len() > 1);
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|((column, _), group)| (*column, group.rows[0]));
    groups.into_iter().map(|(_, group)| group).collect()
}

impl Group<'_> {
    /// What the programs are the same as.
    pub fn likeness(&self) -> String {
        match self.likeness {
            Likeness::Printed => tr!("a program that the book prints"),
            Likeness::Solution => tr!("the book's solution"),
            Likeness::EachOther => tr!("each other"),
        }
    }

    /// For the row at `place`.
    pub fn note(&self, marks: &Marks, place: usize) -> String {
        let others = self.rows.iter().filter(|&&other| other != place);
        let names: Vec<_> = others.map(|&other| &*marks.rows[other].name).collect();
        if self.likeness != Likeness::EachOther {
            let like = self.likeness();
            return tr!("the same as {like} apart from comments and layout", like);
        }
        let named = each_of(names.iter().copied().take(MOST_NAMED));
        let names = and_more(named, names.len().saturating_sub(MOST_NAMED));
        tr!(
            "the same as that of {names} apart from comments and layout",
            names
        )
    }
}
