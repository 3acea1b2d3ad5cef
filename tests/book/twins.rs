//! A translation cannot drift from the English.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use bfs_book::lang::{self, ENGLISH, Lang};
use regex::Regex;
use sha1_smol::Sha1;

use super::includes::{Include, as_printed, includes};
use super::{assert_none, files, listings, source_of, text_of};
use crate::support::root;

/// Each English page, and its twin.
fn pages(lang: Lang) -> Vec<(PathBuf, PathBuf)> {
    let english = source_of(ENGLISH);
    let twin = |page: &Path| source_of(lang).join(page.strip_prefix(&english).unwrap());
    let pages = files(&english, ".md").into_iter();
    pages.map(|page| (page.clone(), twin(&page))).collect()
}

/// Says how two pages differ in something that they must share.
fn differences(twin: &Path, english: &[String], translated: &[String]) -> Vec<String> {
    let count = |all: &[String], item| all.iter().filter(|other| *other == item).count();
    let items: BTreeSet<_> = english.iter().chain(translated).collect();
    let fault = |item| match count(translated, item).cmp(&count(english, item)) {
        std::cmp::Ordering::Less => Some(format!("{} lacks {item}", twin.display())),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(format!("{} has an extra {item}", twin.display())),
    };
    items.into_iter().filter_map(fault).collect()
}

/// From the top of the checkout, with no `..`.
fn plain(path: &Path) -> PathBuf {
    let top = root().canonicalize().unwrap();
    let found = path.canonicalize().unwrap_or_else(|_| top.join(path));
    found.strip_prefix(&top).unwrap().to_owned()
}

/// What a page in `lang` includes in place of `include`: its twin, if it has one.
fn counterpart(include: &Include, lang: Lang) -> (PathBuf, String) {
    let (path, snapshots) = (plain(&include.path), Path::new("tests/snapshots"));
    let twin = path.strip_prefix(snapshots).ok();
    let twin = twin.map(|name| snapshots.join(lang.code).join(name));
    let path = twin.filter(|twin| twin.exists()).unwrap_or(path);
    listings::twin_of(include, lang).unwrap_or((path, include.anchor.clone()))
}

#[test]
fn twins_include_the_same() {
    let named = |(path, anchor): (PathBuf, String)| format!("{}:{anchor}", plain(&path).display());
    let of = |page: &Path| includes(page, &text_of(page)).into_iter();
    let mut faults = Vec::new();
    for &lang in &lang::ALL[1..] {
        for (page, twin) in pages(lang) {
            let wanted = Vec::from_iter(of(&page).map(|it| named(counterpart(&it, lang))));
            let found = Vec::from_iter(of(&twin).map(|it| named((it.path, it.anchor))));
            faults.extend(differences(&twin, &wanted, &found));
        }
    }
    assert_none(&faults);
}

#[test]
fn twins_link_to_the_same() {
    let link = Regex::new(r#"\]\(([^)\s]+)\)|\bhref="([^"]+)""#).unwrap();
    let links = |page: &Path| {
        let text = as_printed(page);
        let found = link.captures_iter(&text);
        let targets = found.map(|found| found.extract::<1>().1[0].to_owned());
        Vec::from_iter(BTreeSet::from_iter(targets))
    };
    let mut faults = Vec::new();
    for &lang in &lang::ALL[1..] {
        for (page, twin) in pages(lang) {
            faults.extend(differences(&twin, &links(&page), &links(&twin)));
        }
        let count = |lang| files(&source_of(lang), ".md").len();
        assert_eq!(count(lang), count(ENGLISH));
    }
    assert_none(&faults);
}

/// A twin's snapshot can lack a translation only if its words never went through a catalogue.
#[test]
fn no_chinese_page_has_an_english_sentence() {
    let run = Regex::new(r"[A-Za-z][a-z']*(?:,? [a-z][a-z']*){3,}").unwrap();
    let small_word = Regex::new(r"(?i)\b(the|an|is|are|of|to|and|it|that|with|no|not)\b").unwrap();
    let mut faults = Vec::new();
    for (_, twin) in pages(Lang::named("zh").unwrap()) {
        let text = as_printed(&twin);
        let runs = run.find_iter(&text).map(|run| run.as_str());
        let sentences = runs.filter(|run| small_word.is_match(run) && !OTHERS_WORDS.contains(run));
        faults.extend(sentences.map(|sentence| format!("{}: {sentence}", twin.display())));
    }
    assert_none(&faults);
}

/// Code, a wrong program's prompt, and what other programs say.
const OTHERS_WORDS: [&str; 9] = [
    "Enter the rows and columns",
    "if cell not in seen",
    "if other not in dist",
    "index out of bounds",
    "but the index is",
    "environment variable to display a backtrace",
    "Add the following commands when calling the compiler",
    "Allow updating records that have been modified more recently in",
    "Moodle than in the spreadsheet",
];

/// Each English text that is translated by hand, and its twin.
fn texts(lang: Lang) -> Vec<(PathBuf, PathBuf)> {
    let mut texts = files(Path::new("lessons/exercises"), "text.md");
    texts.extend(["README.md", ".ci/archive/README.txt"].map(PathBuf::from));
    let beside = |text: PathBuf| {
        let ending = format!("{}.{}", lang.code, text.extension().unwrap().display());
        (text.clone(), text.with_extension(ending))
    };
    let texts = texts.into_iter().map(beside);
    pages(lang).into_iter().chain(texts).collect()
}

#[test]
fn no_english_text_has_changed_since_its_twin_was_brought_up_to_date() {
    let mut faults = Vec::new();
    for &lang in &lang::ALL[1..] {
        let record = format!("locales/{}/twins.txt", lang.code);
        let recorded = text_of(Path::new(&record));
        for (text, twin) in texts(lang) {
            let digest = Sha1::from(fs::read(&text).unwrap()).digest();
            let name = text.to_string_lossy().replace('\\', "/");
            let line = format!("{digest}  {name}");
            if !twin.exists() || !recorded.lines().any(|old| old == line) {
                faults.push(format!(
                    "{name} is new or has changed. Bring {} up to date, and then make this its \
                     line in {record}:\n{line}",
                    twin.display()
                ));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_difference_is_told_from_either_side() {
    let [english, twin] = [["a", "a", "b"], ["a", "b", "c"]].map(|all| all.map(String::from));
    let expected = ["p.md lacks a", "p.md has an extra c"];
    assert_eq!(differences(Path::new("p.md"), &english, &twin), expected);
}
