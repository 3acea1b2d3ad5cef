//! "From a blank file to a judge".

use pathfinding::prelude::bfs;
use regex::Regex;

use super::{Shell, altered, assert_passes, listing, quoted, swapped};
use crate::support::Transcript;

pub const EXAMPLE: &str = "3 4\nS**.\n....\n***T\n";
pub const TOWNS: &str = "3\nAsh Elm\nElm Fir\nOak Fir\nAsh Oak\n";
/// Three mazes, which take 5 moves, have no route, and take 1.
pub const CASES: &str = "3 4\nS**.\n....\n***T\n1 3\nS*T\n2 1\nT\nS\n";

/// Runs `command` on the towns, then on names that are on no road.
#[track_caller]
pub fn assert_solves_towns(shell: &Shell, command: &str) {
    let others = [("1 a b a z", "-1"), ("1 a b y z", "-1"), ("0 z z", "0")];
    for (input, answer) in [(TOWNS, "3")].into_iter().chain(others) {
        let printed = shell.quietly(&format!("echo '{input}' | {command}"));
        assert_eq!(printed.trim_end(), answer, "{input}");
    }
}

/// Runs `command` on the cases as they may end: by a count, by `0 0`, or by the input's end.
#[track_caller]
pub fn assert_solves_cases(ending: usize, shell: &Shell, command: &str) {
    let (before, after) = [("3\n", ""), ("", "0 0\n"), ("", "")][ending];
    let printed = shell.quietly(&format!("echo '{before}{CASES}{after}' | ({command})"));
    assert_eq!(printed, "5\n-1\n1\n");
}

#[test]
fn the_maze_program() {
    Shell::default()
        .with("maze.rs", &listing("judge/maze.rs"))
        .with("example.txt", EXAMPLE)
        .run("cat example.txt")
        .run("rustc -O maze.rs")
        .run("./maze < example.txt")
        .snapshot("judge/run");
}

#[test]
pub fn the_maze_program_passes() {
    Transcript::default()
        .with("maze.rs", &listing("judge/maze.rs"))
        .run("bfs-book check maze maze.rs")
        .snapshot("judge/check");
}

#[test]
fn the_graph_program() {
    assert_passes("distances", "graph.rs");
}

#[test]
fn nodes_with_names() {
    let shell = Shell::default()
        .with("towns.rs", &listing("judge/towns.rs"))
        .with("towns.txt", TOWNS)
        .run("cat towns.txt")
        .run("rustc towns.rs && ./towns < towns.txt")
        .snapshot("judge/towns");
    assert_solves_towns(&shell, "./towns");
}

#[test]
fn several_cases() {
    let counted = swapped("judge/maze.rs", "main");
    let looping = |head| counted.replace("for _ in 0..number(&mut words)", quoted("judge", head));
    let stop = quoted("judge", "if maze.rows == 0 { break; }");
    let print = "print_answer(&maze);";
    let programs = [
        counted.clone(),
        looping("loop").replace(print, &format!("{stop} {print}")),
        looping("while words.clone().next().is_some()"),
    ];
    for (ending, program) in programs.iter().enumerate() {
        let shell = Shell::default().with("maze.rs", program);
        assert_solves_cases(ending, &shell, "rustc maze.rs && ./maze");
    }
}

/// The endless line is no exercise, so the checker gets it as a problem package.
#[test]
fn the_endless_line_programs() {
    let package = |pairs: &[(i64, i64)]| {
        let mut shell = Shell::default().with("problem.yaml", "name: The endless line\n");
        for &(start, goal) in pairs {
            // Far looser bounds than the page's.
            let moves = |&at: &i64| [at + 1, at - 1, at * 2].into_iter();
            let next = |at: &i64| moves(at).filter(|to| to.abs() <= 4 * (start + goal) + 50);
            let answer = bfs(&start, next, |&at| at == goal).unwrap().len() - 1;
            let case = format!("data/secret/{start}-{goal}");
            shell = shell
                .with(&format!("{case}.in"), &format!("{start} {goal}\n"))
                .with(&format!("{case}.ans"), &format!("{answer}\n"));
        }
        shell
    };
    let small = [(0, 0), (0, 1), (1, 0), (4, 7), (5, 17), (9, 2), (0, 15)];
    let large = [(0, 100_000), (50_001, 100_000), (3, 65_535)];
    let both = [&small[..], &large].concat();
    for (file, pairs) in [("slow.rs", &small[..]), ("endless.rs", &both)] {
        assert_passes(package(pairs).folder().to_str().unwrap(), file);
    }
}

#[test]
fn a_guessed_bound_is_caught_and_the_proved_one_is_not() {
    let guess = altered("judge/endless.rs", "max(2 * goal)", "max(goal)");
    let mut shell = Shell::default().with("guess.rs", &guess);
    for file in ["endless.rs", "slow.rs", "compare.rs"] {
        shell = shell.with(file, &listing(&format!("judge/{file}")));
    }
    shell
        .run("rustc -O endless.rs")
        .run("echo 5 17 | ./endless")
        .run("echo 4 7 | ./endless")
        .run("echo 100000 0 | ./endless")
        .snapshot("judge/endless")
        .run("rustc -O guess.rs && rustc -O slow.rs && rustc -O compare.rs")
        .run("./compare ./guess ./slow")
        .run("./compare ./endless ./slow")
        .snapshot("judge/compare");
}

#[test]
fn the_stress_test_for_the_maze() {
    let never_up = altered("judge/maze.rs", "(-1, 0), ", "").replace("; 4]", "; 3]");
    let shell = Shell::default()
        .with("compare.rs", &swapped("judge/compare.rs", "make_input"))
        .with("slow_maze.rs", &listing("judge/slow_maze.rs"))
        .with("maze.rs", &listing("judge/maze.rs"))
        .with("never_up.rs", &never_up);
    shell.quietly("rustc compare.rs && rustc slow_maze.rs && rustc maze.rs && rustc never_up.rs");
    let example = shell.quietly(&format!("echo '{EXAMPLE}' | ./never_up"));
    assert_eq!(example, "5\n");
    let shell = shell
        .run("./compare ./never_up ./slow_maze")
        .run("./compare ./maze ./slow_maze");
    assert!(shell.text.ends_with("no difference found\n"));
    let shell = shell.snapshot("judge/compare-maze");

    // Two programs that crash print the same thing: nothing.
    let shell = shell.run("./compare false false");
    assert!(shell.text.ends_with("\nfalse crashed on input.txt\n"));
}

#[test]
fn a_panic_names_its_line() {
    let slip = altered("judge/maze.rs", "row >= maze.rows", "row > maze.rows");
    let mut shell = Shell::default()
        .with("maze.rs", &slip)
        .with("flat.txt", "1 2\nST\n")
        .run("cat flat.txt")
        .run("rustc maze.rs")
        .run("./maze < flat.txt");
    // Newer compilers add the thread's number, which changes with every run.
    let thread = Regex::new(r"\n+thread 'main'( \(\d+\))?").unwrap();
    shell.text = thread.replace(&shell.text, "\nthread 'main'").into_owned();
    shell.snapshot("judge/panic");
}
