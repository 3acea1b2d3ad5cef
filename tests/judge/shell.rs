//! A terminal for programs that a reader builds by hand, outside cargo.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Outcome, path, snapshot};

/// A session in an empty folder. Each line goes to `sh` just as the page prints it.
pub struct Shell {
    folder: TempDir,
    pub text: String,
}

impl Default for Shell {
    fn default() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            text: String::new(),
        }
    }
}

impl Shell {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn with(self, name: &str, text: &str) -> Self {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// Records a line and its reply, whether or not it succeeds.
    pub fn run(mut self, line: &str) -> Self {
        let Outcome { stdout, stderr, .. } = self.outcome(line);
        self.text += &format!("$ {line}\n{stdout}{stderr}");
        self
    }

    /// What a line, which must succeed with no warning, prints. Nothing is recorded.
    #[track_caller]
    pub fn quietly(&self, line: &str) -> String {
        let outcome = self.outcome(line);
        let is_clean = outcome.status == Some(0) && outcome.stderr.is_empty();
        assert!(is_clean, "{line}\n{}{}", outcome.stdout, outcome.stderr);
        outcome.stdout
    }

    /// Holds what has been recorded to a snapshot, and clears the screen.
    pub fn snapshot(mut self, path: &str) -> Self {
        snapshot(path, &std::mem::take(&mut self.text));
        self
    }

    pub fn outcome(&self, line: &str) -> Outcome {
        let mut shell = Command::new("sh");
        shell.current_dir(self.folder()).args(["-c", line]);
        shell.env("PATH", path()).env_remove("RUST_BACKTRACE");
        shell.output().unwrap().into()
    }
}
