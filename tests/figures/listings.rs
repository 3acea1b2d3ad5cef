//! The listings that the chapters print: each traced program, less its tracing.

use std::fs;
use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

use crate::support::{built, root, snapshot_file};

/// Each traced program's name, and all that stands above its `main` once the tracing is cut.
fn listings() -> Vec<(String, String)> {
    let listing = |path: &Path| {
        let source = fs::read_to_string(path).ok()?;
        let (search, _) = source.split_once("\nfn main(")?;
        let lines = bfs_book::without_tracing(search).into_iter();
        let text = lines.map(|(_, line)| line + "\n").collect();
        let name = path.file_stem()?.to_str()?.to_owned();
        search.contains("&mut impl Trace").then_some((name, text))
    };
    let files = WalkDir::new(root().join("lessons")).sort_by_file_name();
    let files = files.into_iter().map(Result::unwrap);
    let mut listings: Vec<_> = files.filter_map(|file| listing(file.path())).collect();
    // Chapter 1 shows what the depth-first search does, but not its code.
    listings.retain(|(name, _)| name != "depth_first");
    assert!(listings.len() >= 8);
    listings
}

fn assert_succeeds(command: &mut Command) {
    let output = command.output().unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&said)
    );
}

#[test]
fn the_chapters_print_no_tracing() {
    for (name, text) in listings() {
        let anchored = &text[text.find("// ANCHOR").unwrap()..];
        assert!(!anchored.to_lowercase().contains("trace"), "{anchored}");
        snapshot_file(&format!("listings/{name}.rs"), anchored);
    }
}

#[test]
fn what_is_left_is_formatted_and_compiles() {
    let folder = tempfile::tempdir().unwrap();
    // Only `main`, which is gone, used the searches and some of the imports.
    let mut modules = "#![allow(dead_code, unused_imports)]\n".to_owned();
    for (name, text) in listings() {
        fs::write(folder.path().join(format!("{name}.rs")), text).unwrap();
        modules += &format!("\nmod {name};\n");
    }
    fs::write(folder.path().join("lib.rs"), modules).unwrap();
    let tool = |name: &str| {
        let mut command = Command::new(name);
        command.current_dir(folder.path());
        command.args(["--edition=2024", "lib.rs"]);
        command
    };
    let style = root().join("lessons/rustfmt.toml");
    assert_succeeds(
        tool("rustfmt")
            .args(["--check", "--config-path"])
            .arg(style),
    );
    let library = built();
    assert_succeeds(
        tool("rustc")
            .args(["--crate-type=lib", "--emit=metadata", "--deny=warnings"])
            .arg(format!(
                "--extern=bfs_book={}",
                library.join("libbfs_book.rlib").display()
            ))
            .arg(format!("-Ldependency={}", library.join("deps").display())),
    );
}
