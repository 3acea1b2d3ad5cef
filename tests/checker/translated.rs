//! A report in another language says the same as the English one.

use std::fs;

use bfs_book::lang;
use serde_json::Value;

use super::{check, with_sum};
use crate::support::root;

/// Takes the wording out of a report, and leaves what programs read.
fn take_sentences(report: &mut Value) -> Vec<Value> {
    report["message"].take();
    serde_json::from_value(report["observed"].take()).unwrap()
}

#[test]
fn every_language_gives_the_same_verdict_mistake_and_line() {
    let bound = root().join("lessons/exercises/line/wrong/position_zero_left_out.c");
    let stray = "int table[3], a, b;\nint main() {\nscanf(\"%d%d\", &a, &b);\ntable[a + b] = 0;\n";
    let lucky = format!("#include <stdio.h>\n{stray}puts(\"3\"); }}");
    let folder = with_sum(&[
        ("bound.c", &fs::read(bound).unwrap()),
        ("lucky.c", lucky.as_bytes()),
        ("wide.c", "int main() {\nreturn 0；}".as_bytes()),
    ]);
    for (args, verdict, (field, value)) in [
        (
            ["line", "bound.c"],
            "wrong-answer",
            ("mistake", Value::from("wrong-bound")),
        ),
        (["sum", "lucky.c"], "pass", ("line", 5.into())),
        (["sum", "wide.c"], "compile-error", ("line", 2.into())),
    ] {
        let mut english = check(folder.path(), &args);
        assert!(
            english["verdict"] == verdict && english[field] == value,
            "{english}"
        );
        let originals = take_sentences(&mut english);
        for lang in &lang::ALL[1..] {
            let mut other = lang.during(|| check(folder.path(), &args));
            let sentences = take_sentences(&mut other);
            assert_eq!((&other, sentences.len()), (&english, originals.len()));
            assert!(
                sentences.iter().all(|it| !originals.contains(it)),
                "{sentences:?}"
            );
        }
    }
}
