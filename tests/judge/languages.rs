//! "C++, Python and LeetCode".

use super::chapter::{EXAMPLE, assert_solves_cases, assert_solves_towns};
use super::{Shell, altered, assert_passes, listing, quoted};
use crate::support::Transcript;

#[test]
fn cpp() {
    Shell::default()
        .with("maze.cpp", &listing("judge/maze.cpp"))
        .with("example.txt", EXAMPLE)
        .run("g++ -std=c++11 -O2 -Wall -Wextra maze.cpp -o maze")
        .run("./maze < example.txt")
        .snapshot("languages/cpp");
    assert_passes("maze", "maze.cpp");
}

#[test]
fn an_array_for_the_queue_and_files_for_the_input() {
    // With no walls and the goal taken last, the array is filled to its end.
    let open = format!("{}\n", ".".repeat(100)).repeat(100);
    let largest = format!("100 100\nS{}T\n", &open[1..open.len() - 2]);
    let shell = Shell::default().with("maze.cpp", &listing("judge/olympiad.cpp"));
    shell.quietly("g++ -std=c++11 -fsanitize=bounds -Wall -Wextra maze.cpp -o maze");
    let shell = shell.with("maze.in", &largest);
    assert_eq!(shell.quietly("./maze && cat maze.out"), "198\n");

    let check = Transcript::default()
        .with("maze.cpp", &listing("judge/olympiad.cpp"))
        .run(quoted("languages", "bfs-book check maze maze.cpp --files"));
    assert!(check.text().contains("maze: pass"), "{}", check.text());
}

#[test]
fn python() {
    let shared = altered(
        "judge/maze.py",
        "[[-1] * cols for _ in range(rows)]",
        "[[-1] * cols] * rows",
    );
    let unguarded = altered(
        "judge/maze.py",
        "0 <= nr < rows and 0 <= nc < cols",
        "nr < rows and nc < cols",
    );
    Shell::default()
        .with("maze.py", &listing("judge/maze.py"))
        .with("shared.py", &shared)
        .with("unguarded.py", &unguarded)
        .with("example.txt", EXAMPLE)
        .run("python3 maze.py < example.txt")
        .snapshot("languages/python")
        .run("python3 shared.py < example.txt")
        .snapshot("languages/shared")
        .run("python3 unguarded.py < example.txt")
        .snapshot("languages/unguarded");
    assert_passes("maze", "maze.py");
}

#[test]
fn the_stress_test_in_cpp() {
    let [right, wrong] = ["d < 4", "d < 3"].map(|code| quoted("languages", code));
    let shell = Shell::default()
        .with("compare.cpp", &listing("judge/compare.cpp"))
        .with("maze.cpp", &listing("judge/maze.cpp"))
        .with("slip.cpp", &altered("judge/maze.cpp", right, wrong));
    shell.quietly("g++ -std=c++11 maze.cpp -o maze");
    let shell = shell
        .run("g++ -std=c++11 -Wall -Wextra compare.cpp -o compare")
        .run("g++ -std=c++11 slip.cpp -o slip")
        .run("./compare ./slip ./maze")
        .snapshot("languages/compare");
    let same = shell.quietly("./compare \"env ./maze\" ./maze");
    assert_eq!(same, "no difference found\n");
    // Two programs that crash print the same thing: nothing.
    let crashed = shell.outcome("./compare false false");
    assert_eq!(crashed.stdout, "false failed on input.txt\n");
}

#[test]
fn nodes_with_names() {
    let shell = Shell::default()
        .with("towns.cpp", &listing("judge/towns.cpp"))
        .with("towns.py", &listing("judge/towns.py"));
    shell.quietly("g++ -std=c++11 -Wall -Wextra towns.cpp -o towns");
    assert_solves_towns(&shell, "./towns");
    assert_solves_towns(&shell, "python3 towns.py");
}

#[test]
fn several_cases_in_cpp() {
    let heads = [
        "int cases; cin >> cases; while (cases--)",
        "while (cin >> rows >> cols && rows != 0)",
        "while (cin >> rows >> cols)",
    ];
    let mut program = altered("judge/maze.cpp", "int main()", "void one_case()");
    let body = program
        .split_once("cin >> rows >> cols;")
        .unwrap()
        .1
        .to_owned();
    // One program for all three, since each build takes a second.
    program += "int main(int, char** args) { int rows, cols;\n";
    for (ending, head) in heads.into_iter().enumerate() {
        let head = quoted("languages", head);
        let size = ["cin >> rows >> cols;", "", ""][ending];
        program += &format!("if (*args[1] == '{ending}') {{ {head} {{ {size} {body} }}\n");
    }
    let shell = Shell::default().with("cases.cpp", &(program + "}"));
    shell.quietly("g++ -std=c++11 cases.cpp -o cases");
    for ending in 0..heads.len() {
        assert_solves_cases(ending, &shell, &format!("./cases {ending}"));
    }
}

#[test]
fn several_cases_in_python() {
    let [words, number, maze, heads @ ..] = [
        "words = iter(sys.stdin.read().split())",
        "int(next(words))",
        "[next(words) for _ in range(rows)]",
        "for _ in range(int(next(words))):",
        "while (rows := int(next(words))) != 0:",
        "for rows in map(int, words):",
    ]
    .map(|code| quoted("languages", code));
    for (ending, head) in heads.into_iter().enumerate() {
        let rows = if ending == 0 { number } else { "rows" };
        let body = format!("rows, cols = {rows}, {number}; print(fewest_moves({maze}))");
        let shell = Shell::default()
            .with("maze.py", &listing("judge/maze.py"))
            .with(
                "cases.py",
                &format!("from maze import *\n{words}\n{head} {body}\n"),
            );
        assert_solves_cases(ending, &shell, "python3 cases.py");
    }
}

#[test]
fn leetcode() {
    for file in ["leetcode.rs", "leetcode.cpp", "leetcode.py"] {
        assert_passes("maze", file);
    }
    Shell::default()
        .with("leetcode.cpp", &listing("judge/leetcode.cpp"))
        .quietly("g++ -std=c++11 -Wall -Wextra -fsyntax-only leetcode.cpp");
}
