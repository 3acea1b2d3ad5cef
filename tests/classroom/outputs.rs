//! What `mark` writes, and what it must leave alone.

use std::fs;

use super::{Desk, contents, programs};

#[cfg(unix)]
#[test]
fn names_and_messages_stay_text() {
    let desk = Desk::with(&[
        "=1+1/grid.rs",
        "<b>#?/grid.rs",
        "_b___/grid.rs",
        "张伟/grid.rs",
    ]);
    desk.save(
        "class/Roy, \"Z\"/grid.rs",
        r#"fn main() { print!("<script>") }"#,
    );
    desk.mark();
    let marks = desk.read("marks/marks.csv");
    assert!(marks.starts_with("\u{feff}student,exercise,verdict,mistake,"));
    for row in ["'=1+1,", "张伟,", "\"Roy, \"\"Z\"\"\",grid,wrong-answer"] {
        assert!(marks.contains(&format!("\r\n{row}")), "{marks}");
    }
    let summary = desk.read("marks/summary.html");
    let pages = contents(&desk.path("marks/feedback"));
    assert_eq!(pages.len(), 5);
    assert!(!summary.contains("<b>#"));
    for (name, page) in pages {
        let page = String::from_utf8(page).unwrap();
        assert!(summary.contains(&format!("href=\"feedback/{name}\"")));
        assert!(!page.contains("<script>") && !page.contains("<b>#"));
        assert!(!page.contains(desk.0.path().to_str().unwrap()));
    }
}

#[test]
fn a_second_run_replaces_its_own_files_and_keeps_the_teachers() {
    let desk = Desk::with(&["ann/grid.rs", "bo/grid.rs", "cy/grid.rs"]);
    desk.mark();
    fs::remove_dir_all(desk.path("class/bo")).unwrap();
    assert!(!desk.mark().contains("kept"));
    assert!(!desk.path("marks/feedback/bo.html").exists());

    fs::remove_dir_all(desk.path("class/cy")).unwrap();
    desk.save("marks/feedback/cy.html", "Well done");
    for kept in ["marks.kept-1.csv", "marks.kept-2.csv"] {
        desk.save("marks/marks.csv", kept);
        assert!(desk.mark().contains(kept));
    }
    assert_eq!(desk.read("marks/marks.kept-1.csv"), "marks.kept-1.csv");
    assert_eq!(desk.read("marks/feedback/cy.html"), "Well done");
    assert_eq!(desk.rows(1), ["ann"]);
}

#[test]
fn the_marks_may_stand_beside_the_students_but_not_among_their_files() {
    let desk = Desk::with(&["ann/grid.rs"]);
    for out in ["class", "class/ann", "class/ann/new", "new/../class/ann"] {
        let outcome = desk.try_run(&format!("mark class --out {out}"));
        assert!(outcome.stderr.contains("is among the submissions"), "{out}");
    }
    assert_eq!(contents(desk.0.path()).len(), 1);
    fs::create_dir(desk.path("class/marks")).unwrap();
    for out in ["class/marks", "class/marks", "marks"] {
        let printed = desk.run(&format!("mark class --out {out}"));
        assert!(printed.starts_with("1 student,"), "{printed}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_found_before_any_checking() {
    let desk = Desk::with(&["ann/grid.rs"]);
    desk.save("file", "");
    let outcome = desk.try_run("mark class --out file/marks");
    assert!(outcome.stderr.starts_with("error: cannot write file/marks"));
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let desk = Desk::with(&["ann/grid.c", "bo/maze.c"]);
    desk.mark_without_compilers("");
    assert_eq!(desk.rows(3)[0], "ann,grid,not-checked");
    assert!(desk.read("marks/summary.html").contains("gcc"));
    assert_eq!(desk.lines("marks/grades.csv"), ["ann,,,0,", "bo,,0,,"]);

    desk.mark();
    assert_eq!(desk.rows(3)[0], "ann,grid,compile-error");
}

#[test]
#[ignore = "waits for each limit"]
fn programs_that_run_wild_change_no_other_verdict() {
    let desk = Desk::with(&["ann/line.rs"]);
    for (student, body) in [
        ("bo", "panic!()"),
        ("cy", "loop {}"),
        ("di", r#"loop { print!("{:9999}", 1) }"#),
    ] {
        desk.save(
            &format!("class/{student}/line.rs"),
            format!("fn main() {{ {body} }}"),
        );
    }
    desk.save("class/ed/line.rs", programs::right("line"));
    desk.run("mark class --out marks --jobs 5");
    let expected = [
        "ann,line,compile-error",
        "bo,line,crash",
        "cy,line,time-limit",
        "di,line,output-limit",
        "ed,line,pass",
    ];
    assert_eq!(desk.rows(3), expected);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_run_keeps_the_old_marks_and_leaves_nothing_behind() {
    use std::path::Path;
    use std::process::Stdio;
    use std::time::Duration;

    use nix::sys::signal::{SIGINT, kill};
    use nix::unistd::Pid;

    use crate::support::command;

    let desk = Desk::with(&["ann/grid.rs"]);
    desk.mark();
    let before = contents(&desk.path("marks"));
    let id_file = desk.path("id");
    let sleeper = format!(
        "fn main() {{ std::fs::write({id_file:?}, std::process::id().to_string()).unwrap(); \
         loop {{ std::thread::park() }} }}"
    );
    desk.save("class/bo/grid.rs", sleeper);
    fs::create_dir(desk.path("tmp")).unwrap();

    let mut tool = command("bfs-book");
    tool.current_dir(&desk.0).env("TMPDIR", desk.path("tmp"));
    tool.args(["mark", "class", "--out", "marks"]);
    let mut tool = tool.stderr(Stdio::null()).spawn().unwrap();
    let id = loop {
        assert!(tool.try_wait().unwrap().is_none());
        match fs::read_to_string(&id_file) {
            Ok(id) if !id.is_empty() => break id,
            _ => std::thread::sleep(Duration::from_millis(20)),
        }
    };
    kill(Pid::from_raw(tool.id() as i32), SIGINT).unwrap();
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    assert!(!Path::new("/proc").join(id).exists());
    assert_eq!(contents(&desk.path("marks")), before);
    assert!(contents(&desk.path("tmp")).is_empty());
}
