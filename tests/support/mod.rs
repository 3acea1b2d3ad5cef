//! Running the real programs, and keeping what they print as snapshots.

mod programs;
mod transcript;

pub use programs::{Outcome, answer, built, command, pass_language, path, run};
pub use transcript::{Transcript, snapshot, snapshot_file};

use std::fs;
use std::path::Path;

use bfs_book::{Chapter, lang};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Runs a test once for each language, in which the programs then speak and snapshots are kept.
pub fn in_each_language(test: impl Fn()) {
    for lang in lang::ALL {
        lang.during(&test);
    }
}

/// The numbers of the lessons that report their search, and so have `--trace` and a player.
pub fn traced_lessons() -> Vec<u8> {
    let is_traced = |number: &u8| {
        let source = fs::read_to_string(root().join(format!("lessons/lesson{number}.rs")));
        source.unwrap().contains("&mut impl Trace")
    };
    let numbers = Chapter::all().into_iter().map(|chapter| chapter.number);
    let traced: Vec<_> = numbers.filter(is_traced).collect();
    assert!(traced.len() >= 8);
    traced
}
