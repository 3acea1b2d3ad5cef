//! `bfs-book read`: builds the book in every language, from the checkout or else from the copy of
//! its sources that the tool carries.

mod students;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};
use bfs_book::lang::{self, Lang};
use bfs_book::tr;
use include_dir::{Dir, include_dir};
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::output::{self, File};
use crate::terminal;

/// Each edition's pages and settings, and every folder that a page includes from.
static SOURCES: &[(&str, Dir)] = &[
    ("book", include_dir!("$CARGO_MANIFEST_DIR/book")),
    ("book-zh", include_dir!("$CARGO_MANIFEST_DIR/book-zh")),
    ("locales", include_dir!("$CARGO_MANIFEST_DIR/locales")),
    ("lessons", include_dir!("$CARGO_MANIFEST_DIR/lessons")),
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
    (
        "tests/snapshots",
        include_dir!("$CARGO_MANIFEST_DIR/tests/snapshots"),
    ),
];

pub fn run(out: Option<&Path>, for_students: bool) -> Result<ExitCode> {
    match out {
        Some(folder) => write(folder, for_students)?,
        None => open(for_students)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn open(for_students: bool) -> Result<()> {
    let folder = own_folder()?.with_file_name(if for_students { "students" } else { "book" });
    build(&folder, for_students)?;
    let index = announce(&folder)?;
    if opener::open_browser(index).is_err() {
        terminal::print(&(tr!("No browser could be started, so open that file yourself.") + "\n"))?;
    }
    Ok(())
}

/// mdbook empties the folder that it builds into, so it never gets the user's.
fn write(folder: &Path, for_students: bool) -> Result<()> {
    output::probe(folder)?;
    if for_students {
        students::probe(folder)?;
    }
    let built = TempDir::new()?;
    build(built.path(), for_students)?;
    let files = files_in(built.path())?;
    if for_students {
        students::clear(folder)?;
    }
    terminal::print(&output::write(folder, &files)?)?;
    announce(folder).map(drop)
}

fn announce(folder: &Path) -> Result<PathBuf> {
    let index = edition_in(folder, Lang::current()).join("index.html");
    terminal::print(&(tr!("The book is at {path}", path = index.display()) + "\n"))?;
    Ok(index)
}

fn edition_in(site: &Path, lang: Lang) -> PathBuf {
    match lang == lang::ENGLISH {
        true => site.to_owned(),
        false => site.join(lang.code),
    }
}

/// The book's repository, if cargo started the tool there.
fn checkout() -> Option<PathBuf> {
    let is_ours = env::var_os("CARGO_PKG_NAME")? == env!("CARGO_PKG_NAME");
    env::var_os("CARGO_MANIFEST_DIR")
        .filter(|_| is_ours)
        .map(PathBuf::from)
}

/// Under `cargo book`, where `mdbook build` puts it. Otherwise, the user's cache.
pub fn own_folder() -> Result<PathBuf> {
    let parent = match checkout() {
        Some(checkout) => checkout.join("target"),
        None => dirs::cache_dir()
            .with_context(|| {
                tr!("there is no cache folder to put the book in. Name a folder with --out")
            })?
            .join("bfs-book"),
    };
    Ok(parent.join("book"))
}

fn unpack(root: &Path) -> Result<PathBuf> {
    fs::write(root.join("book.toml"), include_str!("../../book.toml"))?;
    for (name, sources) in SOURCES {
        fs::create_dir_all(root.join(name))?;
        sources.extract(root.join(name))?;
    }
    Ok(root.to_owned())
}

fn build(folder: &Path, for_students: bool) -> Result<()> {
    let scratch = TempDir::new()?;
    // cargo does not rebuild the tool for a new file, so the tool's copy may lack one.
    let root = checkout().map_or_else(|| unpack(scratch.path()), Ok)?;
    // English comes first, and must: its folder holds the others, and mdbook empties it.
    for &lang in lang::ALL {
        let mut book = MDBook::load_with_config(&root, settings(&root, lang)?)?;
        if for_students {
            students::abridge(&mut book, lang)?;
        }
        book.config.build.build_dir = edition_in(folder, lang);
        book.build().with_context(|| {
            tr!(
                "cannot build the book in {folder}",
                folder = folder.display()
            )
        })?;
    }
    if for_students {
        students::remove_copies(folder)?;
    }
    Ok(())
}

/// `book.toml`, with a translation's `book.json` in place of its `[book]` table.
fn settings(root: &Path, lang: Lang) -> Result<Config> {
    let mut config = Config::from_disk(root.join("book.toml"))?;
    config.update_from_env()?;
    if lang != lang::ENGLISH {
        let table = fs::read(root.join("locales").join(lang.code).join("book.json"))?;
        config.set("book", serde_json::from_slice::<Value>(&table)?)?;
        // The page for a missing address finds its styles and scripts by this.
        let key = "output.html.site-url";
        let site = config.get::<String>(key)?.unwrap_or_default();
        config.set(
            key,
            format!("{}/{}", site.trim_end_matches('/'), lang.folder()),
        )?;
    }
    Ok(config)
}

fn files_in(folder: &Path) -> Result<Vec<File<Vec<u8>>>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy();
            files.push((name.replace('\\', "/"), fs::read(&path)?));
        }
    }
    Ok(files)
}
