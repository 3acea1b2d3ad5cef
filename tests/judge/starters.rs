//! A folder that `init --cpp` made, as used on a computer with no Rust.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use super::{Shell, listing};
use crate::support::{Outcome, Transcript, command, in_each_language, snapshot};

const HOMEWORK: [&str; 4] = ["grid", "maze", "route", "line"];

/// Runs the tool with nothing on the path that holds Rust.
fn tool(shell: &Shell, line: &str) -> Outcome {
    let path = env::var_os("PATH").unwrap();
    let has_no_rust = |folder: &PathBuf| !folder.join("rustc").exists();
    let has_cpp = |folder: &PathBuf| folder.join("g++").exists();
    let path = env::split_paths(&path).filter(|folder| has_no_rust(folder) || has_cpp(folder));
    let mut tool = command("bfs-book");
    tool.env("PATH", env::join_paths(path).unwrap());
    tool.current_dir(shell.folder()).args(line.split(' '));
    tool.output().unwrap().into()
}

fn project() -> Shell {
    let shell = Shell::default();
    assert_eq!(tool(&shell, "init . --cpp").status, Some(0));
    shell
}

fn solution(name: &str) -> String {
    listing(&format!("exercises/{name}/solution.cpp"))
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.is_file());
    files
        .map(|file| (file.clone(), fs::read(file).unwrap()))
        .collect()
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "no `{words}` in:\n{text}");
}

#[test]
fn getting_started() {
    let shell = project();
    in_each_language(|| {
        let init = Transcript::default().run("bfs-book init practice --cpp");
        init.snapshot("languages/init");
        let list = tool(&shell, "list").stdout;
        snapshot("languages/list", &format!("$ bfs-book list\n{list}"));
    });
    let list = tool(&shell, "list").stdout;
    assert_says(&list, "0 of 4 passed. Next, edit grid.cpp");
    assert_says(&list, "no C++ starter");
    for name in HOMEWORK {
        assert!(shell.folder().join(format!("inputs/{name}.txt")).is_file());
        for _ in 0..3 {
            let hint = tool(&shell, &format!("hint {name}"));
            assert_eq!((hint.status, hint.stderr.as_str()), (Some(0), ""));
            assert!(!hint.stdout.contains("In the starter"), "{}", hint.stdout);
        }
    }
}

#[test]
fn a_starter_does_not_count_as_work() {
    let shell = project();
    // As Notepad might save it, with a comment added.
    let starter = fs::read_to_string(shell.folder().join("maze.cpp")).unwrap();
    let resaved = format!("\u{feff}// Mine\n{starter}").replace('\n', "\r\n");
    let shell = shell.with("maze.cpp", &resaved);
    assert_says(
        &tool(&shell, "check").stderr,
        "no exercise has been edited yet",
    );

    assert_says(
        &tool(&shell, "replay maze").stderr,
        "maze.cpp is still the starter",
    );

    let class = Shell::default().with("class/ada/maze.cpp", &resaved);
    assert_eq!(tool(&class, "init class/ada --cpp").status, Some(0));
    tool(&class, "mark class --only maze --out marks");
    let marks = fs::read_to_string(class.folder().join("marks/marks.csv")).unwrap();
    assert_says(&marks, "ada,maze,missing,");
}

#[test]
fn check_and_replay_find_the_file_and_lead_to_the_next_starter() {
    let visit = "q.pop();\ncerr << \"visit \" << node.position << '\\n';";
    let shell = project().with("line.cpp", &solution("line").replace("q.pop();", visit));
    let check = tool(&shell, "check");
    assert_eq!(check.status, Some(0), "{check:?}");
    assert_says(&check.stdout, "Next is grid");
    let replay = tool(&shell, "replay line");
    assert_eq!((replay.status, replay.stderr.as_str()), (Some(0), ""));
    assert_says(&tool(&shell, "list").stdout, "1 of 4 passed");
}

#[test]
fn a_file_that_is_in_no_project_leads_to_the_next_starter_too() {
    let shell = Shell::default().with("mine.cpp", &solution("maze"));
    assert_says(&tool(&shell, "check maze mine.cpp").stdout, "Next is route");
}

#[test]
fn an_exercise_with_no_file_says_how_to_get_one() {
    let shell = project();
    for line in ["check knight", "replay knight", "hint knight"] {
        assert_says(&tool(&shell, line).stderr, "knight has no C++ starter");
    }
    fs::remove_file(shell.folder().join("grid.cpp")).unwrap();
    assert_says(&tool(&shell, "check grid").stderr, "bfs-book init . --cpp");

    let shell = shell.with("knight.cpp", "int main() {}");
    assert_says(&tool(&shell, "list").stdout, "0 of 5 passed");
    let shell = shell.with(".bfs-book.json", "");
    assert_says(&tool(&shell, "list").stderr, "`bfs-book init . --cpp`");
}

#[test]
fn either_kind_of_init_adds_to_the_other_and_overwrites_nothing() {
    for [first, second] in [["init .", "init . --cpp"], ["init . --cpp", "init ."]] {
        let shell = Shell::default();
        tool(&shell, first);
        tool(&shell, "hint grid");
        let shell = shell
            .with("grid.cpp", "mine")
            .with("inputs/grid.txt", "mine");
        let before = contents(shell.folder());
        assert_eq!(tool(&shell, second).status, Some(0));
        let after = contents(shell.folder());
        assert!(before.iter().all(|(file, bytes)| after[file] == *bytes));
        for added in ["maze.cpp", "src/bin/maze.rs"] {
            assert!(shell.folder().join(added).is_file(), "{added}");
        }
        assert_says(&tool(&shell, "list").stdout, "layers");
        // The Rust file is still the starter.
        assert_says(&tool(&shell, "check grid").stdout, "grid.cpp");
    }
}

#[test]
#[ignore = "slow"]
fn each_starter_compiles_and_fails_and_each_solution_passes() {
    let mut shell = project();
    for name in HOMEWORK {
        // It runs, and finds no route in the example, which has one.
        let line = format!("g++ -std=c++11 {name}.cpp -o starter && ./starter < inputs/{name}.txt");
        assert_eq!(shell.quietly(&line), "-1\n", "{name}");
        let starter = fs::read_to_string(shell.folder().join(format!("{name}.cpp"))).unwrap();
        assert!(!starter.contains("Its answer:\n//\n//     -1"), "{name}");

        shell = shell.with(&format!("{name}.cpp"), &solution(name));
        let check = tool(&shell, &format!("check {name}"));
        assert_eq!(check.status, Some(0), "{check:?}");
        assert_eq!(check.stdout.contains("Next is"), name != "line");
    }
    assert_says(&tool(&shell, "list").stdout, "All 4 passed");
}
