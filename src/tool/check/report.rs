//! What a check found, as data.

use bfs_book::tr;
use serde::{Deserialize, Serialize};

use crate::mistake::Diagnosis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    CompileError,
}

impl Verdict {
    const ALL: [Self; 7] = [
        Self::Pass,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::Crash,
        Self::CompileError,
    ];

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| verdict.id() == id)
    }

    /// The name that JSON and spreadsheets use.
    pub fn id(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::TimeLimit => "time-limit",
            Verdict::MemoryLimit => "memory-limit",
            Verdict::OutputLimit => "output-limit",
            Verdict::Crash => "crash",
            Verdict::CompileError => "compile-error",
        }
    }

    /// The name that people read.
    pub fn label(self) -> String {
        match self {
            Verdict::Pass => tr!(context = "a verdict", "pass"),
            Verdict::WrongAnswer => tr!(context = "a verdict", "wrong answer"),
            Verdict::TimeLimit => tr!(context = "a verdict", "time limit"),
            Verdict::MemoryLimit => tr!(context = "a verdict", "memory limit"),
            Verdict::OutputLimit => tr!(context = "a verdict", "output limit"),
            Verdict::Crash => tr!(context = "a verdict", "crash"),
            Verdict::CompileError => tr!(context = "a verdict", "compile error"),
        }
    }
}

/// A case that the program failed. The texts are whole and can be megabytes long, so show
/// them through [`excerpt`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub input: String,
    /// The input as a plain-text picture with a right route, if it is small enough.
    pub drawing: Option<String>,
    pub expected: String,
    /// Standard output, less the white space at its end.
    pub got: String,
    pub stderr: String,
    /// A sentence on what went wrong, where the two answers do not say it all.
    pub remark: Option<String>,
    /// Where long answers first differ: a line that is not blank and a value in it, from 0.
    pub difference: Option<(usize, usize)>,
}

/// A line of the learner's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Quote {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

impl Quote {
    pub fn of(code: Option<&str>, line: Option<usize>) -> Option<Self> {
        let (line, code) = (line?, code?);
        let text = code.lines().nth(line.checked_sub(1)?)?;
        let text = excerpt(text.trim_matches([' ', '\t']), 1);
        Some(Self { line, text })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    /// How many cases passed before one failed.
    pub passed: usize,
    /// Present unless the verdict is a pass or a compile error.
    pub failure: Option<Failure>,
    /// Present only when the evidence names a known mistake.
    pub diagnosis: Option<Diagnosis>,
    /// The line that the evidence points at.
    pub quote: Option<Quote>,
    /// What the checker saw, a sentence or two each, the most telling first. A diagnosis's
    /// finding is among them.
    pub observed: Vec<String>,
    /// For a slow program, a plain-text table of how its work grows.
    pub growth: Option<String>,
    /// For a compile error, what the compiler wrote.
    pub compiler_output: Option<String>,
    /// With `Options::every_case`, for each small case of a program that failed: whether it
    /// printed the right answer, even among a prompt or debugging. `None` if it was not run,
    /// because the program sleeps, or is slow and it no longer mattered. For a teacher's own
    /// problem it is whether each case passed, the large ones too.
    pub answered: Vec<Option<bool>>,
    /// With the same option: whether those answers are just what one known slip gives.
    pub is_one_slip: bool,
    /// With `Manner::files`: whether it failed because it does not read and write those files.
    #[serde(default)]
    pub misuses_files: bool,
}

impl Report {
    pub(super) fn new(verdict: Verdict, passed: usize) -> Self {
        Self {
            verdict,
            passed,
            failure: None,
            diagnosis: None,
            quote: None,
            observed: Vec::new(),
            growth: None,
            compiler_output: None,
            answered: Vec::new(),
            is_one_slip: false,
            misuses_files: false,
        }
    }
}

/// `text` with an escape, such as `\0`, for each character that cannot be seen or that could
/// steer a terminal.
pub fn visible(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\u{a0}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{feff}' => letter.escape_unicode().to_string(),
        _ if letter.is_control() && letter != '\t' => letter.escape_debug().to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(shown).collect()
}

/// At most `lines` lines of `text`, from its two ends, each made [`visible`] and cut to a
/// readable width.
pub fn excerpt(text: &str, lines: usize) -> String {
    const WIDTH: usize = 160;
    let tame = |line: &str| {
        let cut = line.chars().nth(WIDTH).map(|_| '…');
        visible(&line.chars().take(WIDTH).chain(cut).collect::<String>())
    };
    let all: Vec<&str> = text.trim_end().lines().collect();
    let shown: Vec<String> = if all.len() <= lines {
        all.into_iter().map(tame).collect()
    } else {
        let each = (lines - 1) / 2;
        let gap = tr!("… {lines} more lines …", lines = all.len() - 2 * each);
        let parts = [&all[..each], &[&gap], &all[all.len() - each..]];
        parts.concat().into_iter().map(tame).collect()
    };
    shown.join("\n")
}

#[cfg(test)]
mod tests {
    use super::excerpt;

    #[test]
    fn an_excerpt_keeps_both_ends_and_no_escape_codes() {
        assert_eq!(excerpt("a\r\nb\n\n", 3), "a\nb");
        assert_eq!(
            excerpt("a\nb\nc\n\x1b[2J", 3),
            "a\n… 2 more lines …\n\\u{1b}[2J"
        );
        assert_eq!(excerpt("7\0\u{200b}", 1), r"7\0\u{200b}");
        assert_eq!(excerpt(&"好".repeat(200), 3), "好".repeat(160) + "…");
    }
}
