//! What a teacher's package may ask for.

use indoc::indoc;

use super::PackageDesk;

const NEW: &str = "problem_format_version: 2025-09\nname:\n  en: Twice\n";

#[test]
fn a_package_needs_only_its_cases() {
    let folder = PackageDesk::with_package(&[]);
    assert_eq!(
        folder.verdict_on("print('YES')\nprint(2 * int(input()))"),
        "pass"
    );
    assert_eq!(folder.verdict_on("print('Yes 4.0')"), "wrong-answer");
}

#[test]
fn an_answer_may_end_in_out() {
    let case = [
        ("data/secret/2.in", "3\n"),
        ("data/secret/2.out", "Yes 6\n"),
    ];
    let wrong = PackageDesk::with_package(&case).check("print('Yes 4')");
    assert!(wrong.stdout.contains("Yes 6"), "{wrong:?}");
}

#[test]
fn files_saved_on_windows_are_read_as_clean_ones() {
    let folder = PackageDesk::with_package(&[
        (
            "problem.yaml",
            "\u{feff}validator_flags:\u{a0}space_change_sensitive\r\n",
        ),
        ("data/secret/1.in", "\u{feff}2\r"),
        ("data/secret/._1.in", "left by macOS"),
    ]);
    let utf16 = "\u{feff}b'2\\n'\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    folder.save("own/data/secret/1.ans", utf16.collect::<Vec<_>>());
    assert_eq!(
        folder.verdict_on("import sys\nprint(sys.stdin.buffer.read())"),
        "pass"
    );
    assert!(
        folder
            .check("print(b'2\\n', '')")
            .stdout
            .contains("every space")
    );
}

#[test]
fn a_groups_flags_add_to_the_problems_and_reach_down() {
    let folder = PackageDesk::with_package(&[
        ("problem.yaml", "validator_flags: case_sensitive\n"),
        (
            "data/secret/near/testdata.yaml",
            "output_validator_flags: float_tolerance 1e-2\n",
        ),
        ("data/secret/near/deep/1.in", "3\n"),
        ("data/secret/near/deep/1.ans", "Yes 6\n"),
    ]);
    let verdict = |first, second| {
        folder.verdict_on(&format!(
            "print('{first}' if input() == '2' else '{second}')"
        ))
    };
    assert_eq!(verdict("Yes 4", "Yes 6.001"), "pass");
    assert_eq!(verdict("Yes 4.001", "Yes 6"), "wrong-answer");
    assert_eq!(verdict("Yes 4", "yes 6"), "wrong-answer");
    assert_eq!(verdict("Yes 4", "Yes 7"), "wrong-answer");
}

#[test]
fn in_the_newer_format_a_cases_flags_replace_its_groups() {
    let folder = PackageDesk::with_package(&[
        ("problem.yaml", &format!("{NEW}constants:\n  eps: 0.5\n")),
        (
            "data/secret/test_group.yaml",
            "output_validator_args: [case_sensitive]\n",
        ),
        (
            "data/secret/1.yaml",
            "output_validator_args: [float_absolute_tolerance, '{{eps}}']\n",
        ),
        ("data/invalid_input/1.in", "no case"),
    ]);
    assert_eq!(folder.verdict_on("print('yes 4.4')"), "pass");
    assert_eq!(folder.verdict_on("print('Yes 4.6')"), "wrong-answer");
}

#[test]
fn limits_are_kept_wherever_they_are_written() {
    let slow = "import time\nwhile time.process_time() < 2: pass\nprint('Yes 4')";
    for setting in [
        (
            "problem.yaml",
            &*format!("{NEW}limits:\n  time_limit: 0.2\n"),
        ),
        ("domjudge-problem.ini", "timelimit = '0.2' ; seconds\n"),
        (".timelimit", "0.2\n"),
    ] {
        let folder = PackageDesk::with_package(&[setting]);
        folder.save("slow.py", slow);
        // As a command, it has no source in which to look for a cause.
        assert_eq!(folder.verdict("own", "--run=python3 slow.py"), "time-limit");
    }
    let folder =
        PackageDesk::with_package(&[("problem.yaml", "limits:\n  memory: 40\n  output: 1\n")]);
    let large = "import time\nheld = b'x' * (60 << 20)\ntime.sleep(2)\nprint('Yes 4')";
    assert_eq!(folder.verdict_on(large), "memory-limit");
    assert_eq!(
        folder.verdict_on("print('Yes', ' ' * (2 << 20), 4)"),
        "output-limit"
    );
}

/// Accepts any multiple of the input that is not its first flag.
const MULTIPLE: &str = indoc! {"
    import sys
    got = int(input())
    assert open(sys.argv[2]).read() == 'Yes 4\\n'
    if got % int(open(sys.argv[1]).read()) == 0 and [str(got)] != sys.argv[4:]:
        sys.exit(42)
    open(sys.argv[3] + 'judgemessage.txt', 'w').write(f'{got} will not do')
    sys.exit(43)
"};

#[test]
fn a_validator_gets_the_case_and_the_flags_and_has_its_say() {
    let folder = PackageDesk::with_package(&[
        ("problem.yaml", "validation: custom\nvalidator_flags: 8\n"),
        ("output_validators/multiple.py", MULTIPLE),
    ]);
    assert_eq!(folder.verdict_on("print(6)"), "pass");
    let wrong = folder.check("print(8)");
    assert!(wrong.status == Some(1) && wrong.stdout.contains("8 will not do"));

    let broken = folder.check("print('six')");
    assert_eq!(broken.status, Some(2));
    assert!(
        broken
            .stderr
            .contains("case secret/1, the problem's own validator")
    );
}

#[test]
fn a_validator_may_be_several_files_and_leaves_none_behind() {
    let main = "#include \"odd.h\"\nint main(void) { return 42 + odd(); }\n";
    let folder = PackageDesk::with_package(&[
        ("problem.yaml", NEW),
        ("output_validator/main.c", main),
        ("output_validator/odd.h", "int odd(void);\n"),
        (
            "output_validator/odd.c",
            "#include <stdio.h>\nint odd(void) { return getchar() % 2; }\n",
        ),
    ]);
    assert_eq!(folder.verdict_on("print(3)"), "wrong-answer");

    folder.save("program.py", "print(6)");
    let scratch = PackageDesk::empty();
    let mut tool = crate::support::command("bfs-book");
    tool.current_dir(&folder.0).env("TMPDIR", scratch.0.path());
    assert!(
        tool.args(["check", "own", "program.py"])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(scratch.0.path().read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_validator_may_build_itself_but_not_in_the_package() {
    let folder = PackageDesk::with_package(&[
        ("problem.yaml", "validation: custom\n"),
        (
            "output_validators/own/build",
            "#!/bin/sh\ncp verdict.sh run\n",
        ),
        (
            "output_validators/own/verdict.sh",
            "read status\nexit $status\n",
        ),
    ]);
    assert_eq!(folder.verdict_on("print(42)"), "pass");
    assert_eq!(folder.verdict_on("print(43)"), "wrong-answer");
    assert!(!folder.path("own/output_validators/own/run").exists());
}
