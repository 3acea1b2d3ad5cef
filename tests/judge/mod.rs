//! The programs that stand outside cargo, built and run as their pages say.

pub mod chapter;
mod languages;
mod mistakes;
mod patterns;
mod shell;
mod starters;

use std::fs;

use crate::support::{Outcome, Transcript, command, root};
use shell::Shell;

/// A file under `lessons` as a reader copies it from the page.
fn listing(path: &str) -> String {
    let text = fs::read_to_string(root().join("lessons").join(path)).unwrap();
    let lines = text.split_inclusive('\n');
    lines.filter(|line| !line.contains("ANCHOR")).collect()
}

/// The same, with one slip made in it.
fn altered(path: &str, right: &str, wrong: &str) -> String {
    let text = listing(path);
    assert_eq!(text.matches(right).count(), 1, "{path}: {right}");
    text.replace(right, wrong)
}

/// The same, with one function replaced by its namesake in `judge/swaps`.
fn swapped(path: &str, function: &str) -> String {
    let mut text = listing(path);
    let start = text.find(&format!("fn {function}(")).unwrap();
    let length = text[start..].find("\n}\n").unwrap() + 3;
    let swap = listing(&format!("judge/swaps/{function}.rs"));
    text.replace_range(start..start + length, &swap);
    text
}

/// Code that a page gives in the middle of a sentence or a table.
#[track_caller]
fn quoted<'a>(page: &str, code: &'a str) -> &'a str {
    let text = fs::read_to_string(root().join(format!("book/{page}.md"))).unwrap();
    assert!(text.contains(&format!("`{code}`")), "{page}: {code}");
    code
}

#[track_caller]
fn assert_passes(exercise: &str, file: &str) {
    let shell = Shell::default().with(file, &listing(&format!("judge/{file}")));
    let mut check = command("bfs-book");
    check.current_dir(shell.folder());
    let outcome = Outcome::from(check.args(["check", exercise, file]).output().unwrap());
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

/// Cargo never sees these files. A judge may have an older Rust, and any edition.
#[test]
fn the_rust_is_formatted_and_passes_clippy() {
    let shell = Shell::default().with("clippy.toml", "msrv = '1.66'");
    for folder in ["judge", "patterns"] {
        for entry in fs::read_dir(root().join("lessons").join(folder)).unwrap() {
            let file = entry.unwrap().path().display().to_string();
            if file.ends_with(".rs") {
                shell.quietly(&format!("rustfmt --edition 2024 --check '{file}'"));
                let flags = "--edition 2024 --emit metadata -Dwarnings";
                shell.quietly(&format!("clippy-driver {flags} '{file}'"));
            }
        }
    }
    let swaps = root().join("lessons/judge/swaps").display().to_string();
    shell.quietly(&format!("rustfmt --edition 2024 --check '{swaps}'/*.rs"));
}

#[test]
pub fn recursion() {
    for search in ["marks", "unmarks", "improves"] {
        let transcript = Transcript::default().run(&format!("recursion {search}"));
        transcript.snapshot(&format!("recursion/{search}"));
    }
}
