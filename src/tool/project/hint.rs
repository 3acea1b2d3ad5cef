//! `bfs-book hint`: one hint at a time.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use bfs_book::tr;
use bfs_book::words::wrapped;

use super::{PROSE_COLUMNS, Project};
use crate::chapter::solution_address;
use crate::exercise::Exercise;
use crate::source::Language;
use crate::terminal::{self, BOLD};

pub fn run(name: &str, number: Option<usize>) -> Result<ExitCode> {
    let exercise = Exercise::named(name)?;
    let (name, hints) = (exercise.name, &exercise.text.hints);
    let count = hints.len();
    // Only a project can remember which hints have been given.
    let project = Project::find().filter(|_| number.is_none());
    let number = match &project {
        Some(project) => take_next(project, exercise)?,
        None => number.unwrap_or(1),
    };
    ensure!(
        (1..=count).contains(&number),
        tr!("{name} has hints 1 to {count}", name, count)
    );

    let again = format!("bfs-book hint {name}");
    let ending = if number == count {
        tr!(
            "That is the last hint. For an earlier one: bfs-book hint {name} 1\n\
             The book has a worked solution ({page}).",
            name,
            page = solution_address(name)
        )
    } else {
        let command = match project {
            Some(_) => again,
            None => format!("{again} {}", number + 1),
        };
        tr!("For a stronger one: {command}", command)
    };
    let hint = match uses_the_rust_starter(exercise) {
        true => hints[number - 1].whole(),
        false => hints[number - 1].without_starter(),
    };
    let hint = wrapped(&hint, PROSE_COLUMNS);
    let heading = tr!("Hint {number} of {count} for {name}", number, count, name);
    terminal::print(&format!("{BOLD}{heading}{BOLD:#}\n\n{hint}\n\n{ending}\n"))?;
    if Project::find().is_some_and(|project| !project.has_starter(exercise)) {
        let note = tr!(
            "note: {name} has no C++ starter. Its code in the book is in Rust",
            name
        );
        eprintln!("{note}");
    }
    Ok(ExitCode::SUCCESS)
}

/// Whether there is a Rust project, and the learner's latest work on this exercise, or else on any,
/// is not in another language.
fn uses_the_rust_starter(exercise: &Exercise) -> bool {
    let project = Project::find().filter(|project| project.language() == Language::Rust);
    project.is_some_and(|project| {
        let own = project.last_edited(std::slice::from_ref(exercise));
        let latest = own.or_else(|| project.last_edited(Exercise::all()));
        latest.is_none_or(|(_, file)| Language::of(&file) == Some(Language::Rust))
    })
}

/// The number of the first hint not yet given, or else of the last.
fn take_next(project: &Project, exercise: &Exercise) -> Result<usize> {
    let mut progress = project.progress()?;
    let record = progress.of(exercise);
    let number = record
        .hints
        .saturating_add(1)
        .min(exercise.text.hints.len());
    record.hints = number;
    progress.save(&project.progress_file())?;
    Ok(number)
}
