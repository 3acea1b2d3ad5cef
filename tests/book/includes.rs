//! What the pages include, and what they fail to.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use bfs_book::lang;
use regex::{Captures, Regex};

use super::{assert_none, files, source_of, text_of, tree};
use crate::support::root;

static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{\s*#\w+\s+(\S+?)\s*\}\}").unwrap());

pub struct Include {
    as_written: String,
    pub path: PathBuf,
    /// Empty for the whole file.
    pub anchor: String,
}

impl Include {
    fn new(file: &Path, found: &Captures) -> Self {
        let (name, anchor) = found[1].split_once(':').unwrap_or((&found[1], ""));
        Self {
            as_written: found[1].to_owned(),
            path: file.with_file_name(name),
            anchor: anchor.to_owned(),
        }
    }

    pub fn text(&self) -> Result<String, &'static str> {
        cut(&self.path, &self.anchor)
    }
}

/// The includes in `text`, which stands in `file`.
pub fn includes(file: &Path, text: &str) -> Vec<Include> {
    let found = INCLUDE.captures_iter(text);
    found.map(|found| Include::new(file, &found)).collect()
}

/// Reads the pages as mdbook does, and notes what is wrong.
#[derive(Default)]
struct Audit {
    used: HashSet<PathBuf>,
    faults: Vec<String>,
}

impl Audit {
    /// Included text may itself include.
    fn follow(&mut self, file: &Path, text: &str) {
        for include in includes(file, text) {
            match include.text() {
                Ok(included) => {
                    self.used.insert(include.path.canonicalize().unwrap());
                    self.follow(&include.path, &included);
                }
                Err(fault) => self.faults.push(format!("{}: {fault}", include.as_written)),
            }
        }
    }

    fn find_orphans(&mut self, snapshots: &Path) {
        for path in files(snapshots, "") {
            let name = path.strip_prefix(snapshots).unwrap();
            // A binary snapshot is two files, and pages include the one without the header.
            let is_header = text_of(&path).contains("\nsnapshot_kind: binary");
            let is_shown = self.used.contains(&path.canonicalize().unwrap());
            // insta leaves this beside a snapshot that differed.
            let is_draft = name.to_string_lossy().contains(".snap.new");
            if !is_shown && !is_header && !is_draft && !name.starts_with("unshown") {
                let name = name.display();
                self.faults.push(format!("{name}: no page shows it"));
            }
        }
    }

    fn find_pasted(&mut self, page: &str) {
        let block = Regex::new(r"(?s)```(?:rust|console)[^\n]*\n(.*?)```").unwrap();
        for found in block.captures_iter(page) {
            let is_pasted = |line: &&str| !line.is_empty() && !INCLUDE.is_match(line);
            if let Some(line) = found[1].lines().find(is_pasted) {
                self.faults.push(format!("{line}: pasted"));
            }
        }
    }
}

pub fn cut(path: &Path, anchor: &str) -> Result<String, &'static str> {
    let text = fs::read_to_string(path).map_err(|_| "no such file")?;
    if anchor.starts_with(|first: char| first.is_ascii_digit() || first == ':') {
        return Err("goes by line number");
    }
    let mut lines: Vec<_> = text.lines().collect();
    if !anchor.is_empty() {
        let find = |kind: &str| {
            let mark = format!("{kind}: {anchor}");
            let is_mark = |line: &&str| line.trim_end_matches([' ', '-', '>']).ends_with(&mark);
            lines.iter().position(is_mark).ok_or("no such anchor")
        };
        lines = lines[find("ANCHOR")?..find("ANCHOR_END")?].to_vec();
        lines.retain(|line| !line.contains("ANCHOR"));
    }
    let text = lines.join("\n");
    (!text.trim().is_empty()).then_some(text).ok_or("empty")
}

/// A page, with each include replaced by what it gives.
pub fn as_printed(page: &Path) -> String {
    expanded(page, &text_of(page))
}

fn expanded(file: &Path, text: &str) -> String {
    let included = |found: &Captures| {
        let include = Include::new(file, found);
        expanded(&include.path, &include.text().unwrap_or_default())
    };
    INCLUDE.replace_all(text, included).into_owned()
}

fn faults(root: &Path) -> Vec<String> {
    let mut audit = Audit::default();
    let sources = lang::ALL.iter().map(|&lang| root.join(source_of(lang)));
    for source in sources.filter(|source| source.exists()) {
        for page in files(&source, ".md") {
            audit.follow(&page, &text_of(&page));
            audit.find_pasted(&text_of(&page));
        }
    }
    audit.find_orphans(&root.join("tests/snapshots"));
    audit.faults
}

#[test]
fn every_include_gives_text_and_every_snapshot_is_shown() {
    assert_none(&faults(root()));
}

#[test]
fn every_page_is_in_the_summary() {
    for &lang in lang::ALL {
        let book = root().join(source_of(lang));
        let summary = text_of(&book.join("SUMMARY.md")) + "(SUMMARY.md)";
        for page in files(&book, ".md") {
            let name = page.strip_prefix(&book).unwrap().to_string_lossy();
            let link = format!("({})", name.replace('\\', "/"));
            assert!(summary.contains(&link), "{name}");
        }
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let page = indoc::indoc! {"
        {{#include ../a.rs:whole}}
        {{#include ../gone.rs}}
        {{#include ../a.rs:who}}
        {{#include ../a.rs:hollow}}
        {{#include ../a.rs:2:3}}
        ```rust
        let typed = 1;
        ```
    "};
    let code = "// ANCHOR: whole\nfn a() {}\n// ANCHOR_END: whole\n\
                // ANCHOR: hollow\n\n// ANCHOR_END: hollow\n";
    let broken = tree(&[
        ("book/page.md", page),
        ("a.rs", code),
        ("tests/snapshots/lost.snap", "text"),
        ("tests/snapshots/lost.snap.new", "other text"),
    ]);
    let expected = [
        "../gone.rs: no such file",
        "../a.rs:who: no such anchor",
        "../a.rs:hollow: empty",
        "../a.rs:2:3: goes by line number",
        "let typed = 1;: pasted",
        "lost.snap: no page shows it",
    ];
    assert_eq!(faults(broken.path()), expected);
}
