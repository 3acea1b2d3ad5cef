//! `bfs-book check` as a learner and a script meet it.

pub mod problems;

use std::fs;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{check, tool, with_sum};
use crate::support::{Outcome, Transcript, answer, command, root};

/// The solution of `grid`, with "down" twice in its list of moves and no "up".
fn never_moves_up() -> String {
    let solution = fs::read_to_string(root().join("lessons/exercises/grid/solution.rs")).unwrap();
    solution.replace("(-1, 0)", "(1, 0)")
}

#[test]
pub fn a_failure_is_drawn_named_and_saved_for_replay() {
    let session = Transcript::default().with("grid.rs", &never_moves_up());
    let session = session.run("bfs-book check grid grid.rs");
    session.snapshot("checker/report");
    let saved = fs::read(session.folder().join("failed-inputs/grid.txt")).unwrap();
    assert_eq!(answer("lesson3", saved), "7");
}

#[test]
pub fn json_holds_the_same_report() {
    let session = Transcript::default().with("grid.rs", &never_moves_up());
    let session = session.run("bfs-book check grid grid.rs --json");
    session.snapshot("checker/json");
}

#[test]
fn a_large_failure_is_shrunk_to_the_size_at_which_it_starts() {
    let folder = TempDir::new().unwrap();
    let code = never_moves_up().replace("(1, 0), (1, 0)", "(1, 0), (-1, 0)");
    let code = code.replace("vec![false; cols]", "[false; 64]");
    fs::write(folder.path().join("grid.rs"), code).unwrap();
    let report = check(folder.path(), &["grid", "grid.rs"]);
    assert_eq!(report["verdict"], "crash");
    assert_eq!(report["input"], format!("1 65\n{}0\n", "0 ".repeat(64)));
    assert_eq!(report["mistake"], "out-of-range");
}

#[test]
fn run_checks_any_command() {
    let run = |exercise, program| {
        let line = format!("\"{}\"", command(program).get_program().display());
        check(root(), &[exercise, "--run", &line])
    };
    let report = run("line", "lesson5");
    assert_eq!(report["verdict"], "pass");
    assert_eq!(report["observed"], json!([]));
    for field in ["input", "expected", "got", "mistake", "line"] {
        assert_eq!(report.get(field), Some(&Value::Null));
    }
    assert_eq!(run("grid", "stack")["mistake"], "stack");
}

#[test]
fn a_compile_error_is_shown_as_the_compiler_wrote_it() {
    let folder = TempDir::new().unwrap();
    for (file, code, words) in [
        ("a.rs", "fn main() { queue }", "cannot find value `queue`"),
        ("a.cpp", "int main() { queue; }", "a.cpp:1:14: error"),
        ("a.c", "int main() { queue; }", "a.c:1:14: error"),
        ("a.py", "while queue", "SyntaxError"),
        ("a.java", "class A { int b = queue; }", "cannot find symbol"),
    ] {
        fs::write(folder.path().join(file), code).unwrap();
        let report = check(folder.path(), &["grid", file]);
        assert_eq!(report["verdict"], "compile-error");
        let message = report["message"].as_str().unwrap();
        assert!(message.contains(words), "{message}");
        assert_eq!(report["line"], 1, "{file}");
    }
}

#[test]
fn what_cannot_be_checked_exits_with_2_and_says_why() {
    let folder = TempDir::new().unwrap();
    let refused = |outcome: Outcome, words: &str| {
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
        assert!(outcome.stderr.contains(words), "{}", outcome.stderr);
    };
    for (file, compiler) in [("a.rs", "rustc"), ("a.cpp", "g++"), ("a.py", "python")] {
        fs::write(folder.path().join(file), "").unwrap();
        let mut checker = command("bfs-book");
        checker.current_dir(&folder).env("PATH", folder.path());
        let output = checker.args(["check", "grid", file, "--json"]).output();
        refused(output.unwrap().into(), compiler);
    }
    fs::write(folder.path().join("a.js"), "").unwrap();
    fs::write(folder.path().join("line.cpp.txt"), "").unwrap();
    for (args, words) in [
        (&["grid", "a.js"][..], "--run"),
        (&["line", "line.cpp"], "Rename it line.cpp"),
        (&["line", "line.cpp.txt"], "Rename it line.cpp"),
        (&[], "name the EXERCISE"),
        (&["grid", "absent.rs"], "cannot read absent.rs"),
        (&["grid", "--run", "no-such-command"], "cannot run"),
        (&["grid"], "name the FILE"),
        (&["gird", "a.rs"], "no exercise is called `gird`"),
    ] {
        refused(tool(folder.path(), &[&["check"], args].concat()), words);
    }
}

#[test]
fn source_in_utf_16_is_read_and_another_encoding_is_named() {
    let folder = with_sum(&[]);
    for (file, code) in [
        ("a.rs", "fn main() { print!(\"九\") }"),
        ("a.c", "#include <stdio.h>\r\nint main() { puts(\"九\"); }"),
        ("a.py", "print('九')\r\n"),
    ] {
        let code = format!("\u{feff}{code}");
        let bytes: Vec<u8> = code.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.path().join(file), bytes).unwrap();
        assert_eq!(check(folder.path(), &["sum", file])["got"], "九");
    }
    fs::write(folder.path().join("a.py"), b"\n\nprint(0) # caf\xe9\n").unwrap();
    let report = check(folder.path(), &["sum", "a.py"]);
    assert_eq!(report["verdict"], "compile-error");
    assert!(report["message"].as_str().unwrap().contains("utf-8"));
}

#[test]
fn a_file_in_another_language_is_pointed_out() {
    let folder = TempDir::new().unwrap();
    tool(folder.path(), &["init", "."]);
    fs::write(folder.path().join("line.py"), "print(0)").unwrap();
    let note = tool(folder.path(), &["check", "line"]).stderr;
    assert!(note.contains("bfs-book check line line.py"), "{note}");
}

#[test]
fn a_move_missing_from_the_line_points_to_the_lines_chapter() {
    let folder = TempDir::new().unwrap();
    let never_doubles = "n, a, b = map(int, input().split())\nprint(abs(a - b))";
    fs::write(folder.path().join("a.py"), never_doubles).unwrap();
    let report = tool(folder.path(), &["check", "line", "a.py"]).stdout;
    assert!(report.contains("(missing-move)"), "{report}");
    assert!(report.contains("Reread chapter 5"), "{report}");
}

#[test]
fn with_no_name_it_checks_what_was_edited_last() {
    let folder = TempDir::new().unwrap();
    tool(folder.path(), &["init", "."]);
    assert!(
        tool(folder.path(), &["check"])
            .stderr
            .contains("no exercise has been edited")
    );
    let edits = [("src/bin/grid.rs", "grid"), ("line.py", "line")];
    for (hours, (file, name)) in (1..).zip(edits) {
        fs::write(folder.path().join(file), "half a program (").unwrap();
        let opened = fs::File::options()
            .write(true)
            .open(folder.path().join(file));
        let later = SystemTime::now() + Duration::from_secs(3600 * hours);
        opened.unwrap().set_modified(later).unwrap();
        let outcome = tool(folder.path(), &["check"]);
        assert!(
            outcome
                .stdout
                .starts_with(&format!("{name}: compile error"))
        );
        assert!(outcome.stderr.contains(file), "{}", outcome.stderr);
    }
    assert_eq!(check(folder.path(), &["line.py"])["exercise"], "line");
}

#[test]
fn a_hint_speaks_of_the_starter_only_to_a_learner_who_uses_it() {
    let folder = TempDir::new().unwrap();
    let speaks = || {
        tool(folder.path(), &["hint", "hammer", "3"])
            .stdout
            .contains("starter")
    };
    assert!(!speaks());
    tool(folder.path(), &["init", "."]);
    assert!(speaks());
    fs::write(folder.path().join("grid.py"), "print(0)").unwrap();
    assert!(!speaks());
}
