//! The exercises, and the commands that hand them out and check them.

mod causes;
pub mod command;
mod compile_errors;
mod corpus;
pub mod exercises;
mod files;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod machines;
pub mod report;
mod toolchains;
mod translated;
mod wrong;

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Outcome, command};

/// Runs the course tool in `folder`.
fn tool(folder: &Path, args: &[&str]) -> Outcome {
    let output = command("bfs-book").current_dir(folder).args(args).output();
    output.unwrap().into()
}

/// A folder with `files`, and with a problem `sum` whose one case is to add 1 and 2. It takes a
/// single run to check, for tests of how a program is built.
fn with_sum(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let problem: [(&str, &[u8]); 3] = [
        ("sum/problem.yaml", b"name: Sum\n"),
        ("sum/data/secret/1.in", b"1 2\n"),
        ("sum/data/secret/1.ans", b"3\n"),
    ];
    for (name, bytes) in problem.iter().chain(files) {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    folder
}

/// What `check --json` reports, once its exit status is seen to agree.
fn check(folder: &Path, args: &[&str]) -> Value {
    let outcome = tool(folder, &[&["check", "--json"], args].concat());
    assert_eq!(outcome.stderr, "", "{args:?}");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(outcome.status, Some(i32::from(report["verdict"] != "pass")));
    report
}
