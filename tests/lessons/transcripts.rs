//! The terminal sessions that chapters 1 to 8 show.

use indoc::indoc;

use crate::support::{Transcript, in_each_language};

/// A session that has one of the checkout's inputs, which the chapter prints itself.
fn with_input(name: &str) -> Transcript {
    Transcript::default().with_copy_of(&format!("lessons/inputs/{name}.txt"))
}

/// Snapshots one program run on one of the checkout's inputs.
fn show(snapshot: &str, program: &str, input: &str, flags: &str) {
    let line = format!("{program} lessons/inputs/{input}.txt {flags}");
    with_input(input).run(line.trim_end()).snapshot(snapshot);
}

fn session() -> Transcript {
    Transcript::default()
}

#[test]
fn introduction() {
    let maze = indoc! {"
        3 4
        S**.
        ....
        ***T
    "};
    let own = session()
        .cat("my-maze.txt", maze)
        .run("lesson3 my-maze.txt");
    own.snapshot("introduction/own-input");
}

#[test]
fn ripples() {
    show("ripples/run", "lesson1", "graph", "");
    show("ripples/depth-first", "depth_first", "graph", "");
    let ring = indoc! {"
        5 5
        1 2
        2 3
        3 4
        4 5
        5 1
    "};
    session()
        .cat("five.txt", ring)
        .run("lesson1 five.txt")
        .snapshot("ripples/ring");
}

#[test]
fn queue() {
    show("queue/run", "lesson2", "graph", "");
    in_each_language(|| {
        show("queue/explain", "lesson2", "graph", "--explain");
        session().run("marked_late").snapshot("queue/marked-late");
    });
}

#[test]
fn mazes() {
    with_input("grid")
        .with_copy_of("lessons/inputs/maze.txt")
        .run("lesson3 lessons/inputs/grid.txt")
        .run("lesson3 lessons/inputs/maze.txt")
        .snapshot("mazes/run");
    with_input("grid")
        .with_copy_of("lessons/inputs/maze.txt")
        .run("stack lessons/inputs/grid.txt")
        .run("stack lessons/inputs/maze.txt")
        .snapshot("mazes/stack");
    session()
        .cat("one-cell.txt", "1 1\n0\n")
        .run("lesson3 one-cell.txt")
        .run("early_goal one-cell.txt")
        .snapshot("mazes/early-goal");
}

#[test]
fn route() {
    show("route/run", "lesson4", "route", "");
    in_each_language(|| show("route/explain", "lesson4", "route", "--explain"));
    show("route/leaving-order", "leaving_order", "route", "");
}

#[test]
fn line() {
    session().echo("100 5 17", "greedy").snapshot("line/greedy");
    in_each_language(|| {
        let right = session().echo("10 2 7", "lesson5 --explain");
        right.snapshot("line/explain");
    });
    session()
        .echo("8 4 7", "lesson5")
        .echo("7 4 7", "lesson5")
        .snapshot("line/past");
    let wrong = session().echo("100 5 17", "step_back");
    wrong.echo("100 5 17", "lesson5").snapshot("line/step-back");
    let bound = session().echo("15 0 15", "lesson5");
    bound.echo("16 0 15", "lesson5").snapshot("line/bound");
}

#[test]
fn many_starts() {
    show("many-starts/run", "lesson6", "fire", "");
    session()
        .cat("two-ends.txt", "1 4\nS..S\n")
        .run("lesson6 two-ends.txt")
        .run("starts_in_turn two-ends.txt")
        .snapshot("many-starts/in-turn");
    let rooms = indoc! {"
        3 5
        0 0 1 0 0
        1 1 0 1 0
        0 0 1 0 0
    "};
    let regions = session().cat("rooms.txt", rooms).run("regions rooms.txt");
    regions.snapshot("many-starts/regions");
}

#[test]
fn zero_one() {
    show("zero-one/run", "lesson7", "walls", "");
    let corner = indoc! {"
        2 2
        0 0
        1 0
    "};
    let wrong = session()
        .cat("corner.txt", corner)
        .run("plain_queue corner.txt");
    wrong.snapshot("zero-one/plain-queue");
    in_each_language(|| {
        let right = session()
            .with("corner.txt", corner)
            .run("lesson7 corner.txt --explain");
        right.snapshot("zero-one/explain");
    });
    session()
        .echo("4 1 4", "free_doubling")
        .snapshot("zero-one/free-doubling");
}

#[test]
fn puzzle() {
    with_input("puzzle")
        .run("lesson8 lessons/inputs/puzzle.txt")
        .echo("8 6 7 2 5 4 3 0 1", "lesson8")
        .echo("2 1 3 4 5 6 7 8 0", "lesson8")
        .snapshot("puzzle/run");
    show("puzzle/first-contact", "first_contact", "ring", "");
}

#[test]
pub fn searches_that_take_seconds() {
    session().run("every_route").snapshot("mazes/every-route");
    session().run("one_way").snapshot("puzzle/one-way");
    session().run("both_ends").snapshot("puzzle/both-ends");
}

#[test]
fn traces() {
    Transcript::default()
        .echo("ST", "lesson3 --trace")
        .snapshot("reference/trace");
}
