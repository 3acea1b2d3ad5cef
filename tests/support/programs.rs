//! Finds and runs the package's binaries and examples.

use std::ffi::{OsStr, OsString};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Output};
use std::sync::{LazyLock, Once};
use std::{env, iter};

use bfs_book::lang::{self, ENGLISH, Lang};

/// What a finished program left behind.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

pub(super) fn is_example(program: &str) -> bool {
    program != "bfs-book" && !program.starts_with("lesson")
}

fn binaries() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_bfs-book")).parent().unwrap()
}

/// The folder that holds the library and `examples`. Cargo leaves the library out unless asked
/// for it, and the examples too when one test target is named.
pub fn built() -> &'static Path {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(super::root());
        cargo.args(["build", "--quiet", "--lib", "--examples"]);
        cargo.args(cfg!(feature = "book").then_some("--features=book"));
        cargo.arg(if cfg!(debug_assertions) {
            "--profile=test"
        } else {
            "--release"
        });
        assert!(cargo.status().unwrap().success());
    });
    binaries()
}

/// The PATH, with a bare Python first. The tests start it thousands of times, and the system's
/// may load packages at each start.
pub fn path() -> &'static OsStr {
    static PATH: LazyLock<OsString> = LazyLock::new(|| {
        let python = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
        let mut venv = Command::new("python3");
        // With no Python, only the tests that need one should fail.
        _ = venv
            .args(["-m", "venv", "--without-pip"])
            .arg(&python)
            .status();
        let usual = env::var_os("PATH").unwrap();
        env::join_paths(iter::once(python.join("bin")).chain(env::split_paths(&usual))).unwrap()
    });
    &PATH
}

/// A command that starts `bfs-book`, a lesson, or an example such as `stack`.
pub fn command(program: &str) -> Command {
    let mut command = if is_example(program) {
        Command::new(built().join("examples").join(program))
    } else {
        Command::new(binaries().join(program))
    };
    pass_language(command.env("PATH", path()));
    command
}

/// Has `command` speak the current language. For English, it is left to choose.
pub fn pass_language(command: &mut Command) {
    match Lang::current() {
        ENGLISH => command.env_remove(lang::VARIABLE),
        other => command.env(lang::VARIABLE, other.code),
    };
}

/// Runs a program with `input` redirected to it.
pub fn run(program: &str, args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command(program).args(args).stdin(stdin).output();
    output.unwrap().into()
}

/// What a program, which must succeed, answers to `input`, less the last line end.
pub fn answer(program: &str, input: impl AsRef<[u8]>) -> String {
    let outcome = run(program, &[], input);
    let complaint = outcome
        .stderr
        .lines()
        .find(|line| !line.starts_with("note: "));
    assert_eq!((outcome.status, complaint), (Some(0), None));
    outcome.stdout.trim_end().to_owned()
}
