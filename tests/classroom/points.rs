//! What a program earns, and what is noted of it.

use super::programs::right;
use super::{Desk, LINE};

/// Each student's total, for these programs for `line`.
fn totals(desk: &Desk, programs: &[&str], options: &str) -> Vec<String> {
    for (place, code) in programs.iter().enumerate() {
        desk.save(&format!("class/s{place}/line.c"), code);
    }
    desk.run(&format!("mark class --out marks{options}"));
    assert!(
        desk.read("marks/grades.csv")
            .starts_with("\u{feff}student,id,line,total\r\n")
    );
    let rows = desk.lines("marks/grades.csv");
    rows.iter()
        .flat_map(|row| row.rsplit(',').next())
        .map(str::to_owned)
        .collect()
}

/// It has a loop, to read with.
fn without_search(answer: &str) -> String {
    format!(
        r#"#include <stdio.h>
        int main() {{
            int v[3];
            for (int i = 0; i < 3; i++) scanf("%d", &v[i]);
            int n = v[0], a = v[1], b = v[2];
            printf("%d", {answer});
        }}"#
    )
}

#[test]
fn a_search_earns_points_and_a_guess_does_not() {
    let programs = [
        LINE,
        &LINE.replace("scanf", r#"puts("n A B?"); scanf"#),
        &LINE.replace("i < 3", "i < 2"),
        &LINE.replace("moves[b]", "moves[b] * 7 + 5"),
        &without_search("0"),
        &without_search("a > b ? a - b : b - a"),
    ];
    let desk = Desk::new();
    assert_eq!(totals(&desk, &programs, ""), ["3", "2", "2", "1", "0", "0"]);
    assert_eq!(desk.rows(4)[5], "s5,line,wrong-answer,");
}

#[test]
fn points_follow_the_answers_and_not_the_name_of_a_fault() {
    let programs = [
        &LINE.replace("scanf", "*(volatile int *)0 = 0; scanf"),
        &LINE.replace("moves[a] = 0", "moves[a] = 1"),
    ];
    let programs = programs.map(String::as_str);
    assert_eq!(totals(&Desk::new(), &programs, ""), ["1", "2"]);
}

#[test]
#[ignore = "waits for a limit"]
fn a_search_that_is_endless_on_a_few_cases_earns_points_for_the_rest() {
    let endless = "for (volatile int x = a; x == 0 && b == 1;); printf";
    assert_eq!(
        totals(&Desk::new(), &[&LINE.replace("printf", endless)], ""),
        ["2"]
    );
}

#[test]
fn a_search_that_the_source_hides_is_known_by_its_answers() {
    let hidden = LINE.replace("while", "REPEAT").replace("for ", "EACH ");
    let hidden = format!("#define REPEAT while\n#define EACH for\n{hidden}");
    let prompting = hidden.replace("scanf", r#"puts("n A B?"); scanf"#);
    assert_eq!(totals(&Desk::new(), &[&prompting], ""), ["2"]);
}

#[test]
fn the_teachers_own_problem_needs_no_search_but_more_than_a_constant() {
    let desk = Desk::new();
    for (number, (input, answer)) in [
        ("9 1 1", "0"),
        ("9 2 2", "0"),
        ("9 1 4", "3"),
        ("9 4 2", "2"),
    ]
    .iter()
    .enumerate()
    {
        desk.save(&format!("gap/data/secret/{number}.in"), input);
        desk.save(&format!("gap/data/secret/{number}.ans"), answer);
    }
    desk.save("class/ann/gap.c", without_search("b - a"));
    desk.save("class/bo/gap.c", without_search("0"));
    desk.run("mark class --out marks --exercise gap");
    assert_eq!(desk.lines("marks/grades.csv"), ["ann,,2,2", "bo,,0,0"]);
    let rows = desk.read("marks/marks.csv");
    let cases: Vec<_> = rows
        .lines()
        .flat_map(|row| row.rsplit(',').next())
        .collect();
    assert_eq!(cases, ["cases", "3/4", "2/4"]);
}

#[test]
#[ignore = "looks for a cause in a program of hundreds of comparisons"]
fn a_table_of_the_public_answers_fails_under_a_seed() {
    let desk = Desk::new();
    let log = desk.path("log");
    let entry = r#""n == %d && a == %d && b == %d ? %d : ", n, a, b, moves[b]"#;
    let spy = format!(r#"fprintf(fopen({log:?}, "a"), {entry}); printf"#);
    totals(&desk, &[&LINE.replace("printf", &spy)], "");
    let table = without_search(&(desk.read("log") + "-1"));
    assert_eq!(totals(&desk, &[&table], ""), ["3"]);
    assert!(desk.read("marks/summary.html").contains("would fail under"));
    assert_eq!(totals(&desk, &[&table, LINE], " --seed 1"), ["0", "3"]);
}

#[test]
fn programs_that_differ_only_in_comments_and_layout_are_noted() {
    let desk = Desk::new();
    desk.save("class/ann/line.py", "print(1 +) # mine");
    desk.save("class/bo/line.py", "# by Bo\r\nprint( 1+ )\r\n");
    desk.save("class/cy/line.py", "print(2 +)");
    desk.save("class/di/line.rs", right("line").replace("    ", "\t"));
    desk.save(
        "class/ed/line.py",
        include_str!("../../lessons/judge/maze.py"),
    );
    desk.mark();
    let rows = desk.lines("marks/marks.csv");
    let notes: Vec<_> = rows.iter().flat_map(|row| row.rsplit(',').nth(1)).collect();
    let same = |other| format!("the same as {other} apart from comments and layout");
    let expected = [
        same("that of bo"),
        same("that of ann"),
        "".into(),
        same("the book's solution"),
        same("a program that the book prints"),
    ];
    assert_eq!(notes, expected);
    assert!(!desk.read("marks/feedback/bo.html").contains("the same as"));
}

#[test]
fn the_teachers_own_exercise_is_marked_by_its_present_cases() {
    let desk = Desk::new();
    desk.save("two-way/problem.yaml", "name: Two ways\n");
    desk.save("two-way/data/secret/1.in", "10 2 7\n");
    desk.save("class/ann_7_90_two-way-1.c", LINE);
    for (answer, row) in [("3", "ann,two-way,pass"), ("4", "ann,two-way,wrong-answer")] {
        desk.save("two-way/data/secret/1.ans", answer);
        desk.run("mark class --out marks --exercise two-way");
        assert_eq!(desk.rows(3), [row]);
    }
    assert!(
        desk.read("marks/feedback/ann.html")
            .contains("check ./two-way two-way.c<")
    );
}
