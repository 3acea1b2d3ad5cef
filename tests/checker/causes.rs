//! Each way of proving a cause, on a program in `causes/` that calls for it. A file's name begins
//! with its exercise.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::check;
use crate::support::root;

fn report_on(file: &str) -> Value {
    let exercise = file.split('-').next().unwrap();
    check(&root().join("tests/checker/causes"), &[exercise, file])
}

/// Each row is a file, the mistake or "-", the line or 0, and words that must be said.
fn assert_told(rows: &[(&str, &str, u64, &str)]) {
    for &(file, mistake, line, words) in rows {
        let report = report_on(file);
        let told = (
            report["mistake"].as_str().unwrap_or("-"),
            report["line"].as_u64().unwrap_or(0),
        );
        assert_eq!(told, (mistake, line), "{file}: {report}");
        assert!(
            report["observed"].to_string().contains(words),
            "{file}: {report}"
        );
    }
}

#[test]
fn a_line_is_blamed_only_if_mending_it_helps() {
    assert_told(&[
        ("grid-shared-rows.py", "-", 5, "repeats one list"),
        ("grid-rows-replaced.py", "off-by-one", 0, "1 too many"),
    ]);
}

#[test]
fn a_second_fault_is_hinted_at_only_where_a_run_shows_one() {
    let right = fs::read_to_string(root().join("lessons/exercises/grid/solution.cpp")).unwrap();
    // This is wrong on a lone wall too, where no slip foretells an answer.
    let one = right.replace("if (!is_open(0, 0)) return -1;", "");
    let two = one.replace("    // END\n    return -1;", "    return 0;");
    for (code, is_hinted) in [(one, false), (two, true)] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("grid.cpp"), code).unwrap();
        let report = check(folder.path(), &["grid", "grid.cpp"]);
        assert_eq!(report["mistake"], "start-on-wall", "{report}");
        let said = report["observed"].to_string();
        assert_eq!(said.contains("not for all"), is_hinted, "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn each_kind_of_mend_is_tried() {
    assert_told(&[
        ("grid-last-getchar.cpp", "off-by-one", 0, "1 too many"),
        (
            "maze-swapped-start.rs",
            "rows-cols",
            0,
            "the start's row and column",
        ),
        ("distances-huge-matrix.c", "-", 3, "40 GB"),
        ("line-void-main.c", "-", 6, "void main"),
        (
            "escape-stops-with-the-fire.py",
            "-",
            16,
            "status other than 0",
        ),
        ("line-never-taken.c", "-", 10, "never takes that entry"),
        ("line-shift-jis.cpp", "-", 16, "Shift_JIS"),
        ("knight-depth-cap.cpp", "out-of-range", 6, "The number 200"),
        ("grid-wiped-distance.c", "-", 24, "without `cell[r][c] = 0`"),
    ]);
}

#[test]
#[ignore = "slow"]
fn the_input_is_varied_and_a_crash_is_placed() {
    assert_told(&[
        ("teams-input-order.py", "-", 0, "in another order"),
        ("escape-last-fire.py", "-", 0, "were not there"),
        ("maze-split-row.py", "-", 5, "still reading the input"),
        (
            "distances-no-marks.py",
            "recursion",
            13,
            "entered again and again",
        ),
    ]);
}

#[test]
#[ignore = "slow"]
fn an_index_out_of_range_is_warned_of_unless_it_is_never_read() {
    let lucky = report_on("shelter-slot-minus-one.c");
    assert_eq!(
        (&lucky["verdict"], &lucky["line"]),
        (&"pass".into(), &15.into())
    );
    let unread = report_on("turns-unread-reference.cpp");
    assert!(
        !unread["observed"].to_string().contains("index"),
        "{unread}"
    );
}
