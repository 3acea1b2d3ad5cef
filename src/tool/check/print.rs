//! A report as a learner reads it: the cause, then the input, then what to do next.

use std::path::Path;

use bfs_book::{tr, trn};
use unicode_width::UnicodeWidthStr;

use super::report::{Failure, Report, Verdict, excerpt};
use super::target::Target;
use super::{compile_error, difference};
use crate::chapter::{in_book, solution_address, statement_address};
use crate::exercise::playable::can_play;
use crate::exercise::{Exercise, Problem};
use crate::process::stderr::LEFT_OUT;
use crate::source::Language;
use crate::terminal::{BAD, BOLD, GOOD, indent, wrap};

/// A longer or wider input is only described.
const INPUT_LINES: usize = 25;
const INPUT_WIDTH: usize = 160;
/// A pass on fewer of someone's own cases than this shows little.
const FEW_CASES: usize = 10;

/// `files` is the flag of that name, and `saved` is the file that holds the failing input.
pub fn report(target: &Target, files: bool, report: &Report, saved: Option<&Path>) -> String {
    let (name, verdict) = (target.exercise.name, report.verdict.label());
    let mut paragraphs = Vec::new();
    if report.verdict == Verdict::Pass {
        let verdict = format!("{GOOD}{verdict}{GOOD:#}");
        paragraphs.push(match report.passed {
            1 => tr!("{name}: {verdict}, the only case", name, verdict),
            cases => tr!("{name}: {verdict}, all {cases} cases", name, verdict, cases),
        });
        paragraphs.extend(cause(report));
        paragraphs.extend(after_a_pass(target, report.passed));
    } else {
        let verdict = format!("{BAD}{verdict}{BAD:#}");
        paragraphs.push(tr!("{name}: {verdict}", name, verdict));
        match &report.failure {
            Some(failure) => {
                paragraphs.extend(cause(report));
                paragraphs.extend(failing_case(failure));
                let problem = target.exercise.problem;
                paragraphs.extend(problem.map(|it| by_the_statement(it, report)));
                paragraphs.extend(next_steps(target, files, report, saved));
            }
            None => paragraphs.push(compile_error::text(report)),
        }
    }
    paragraphs.join("\n\n") + "\n"
}

/// Where no mistake is named, the statement may have been misread, so its format follows.
fn by_the_statement(Problem { link, format, .. }: &Problem, report: &Report) -> String {
    let valid = wrap(&tr!(
        "This input is valid by the statement ({link}), though the judge's own tests may have \
         none like it.",
        link
    ));
    match report.diagnosis {
        Some(_) => valid,
        None => format!("{valid}\n{}", wrap(format.text())),
    }
}

fn after_a_pass(target: &Target, cases: usize) -> Option<String> {
    match target.exercise {
        Exercise {
            problem: Some(Problem { link, .. }),
            ..
        } => Some(wrap(&tr!(
            "The judge ({link}) has tests and limits of its own. If it still rejects this \
             program, look at its limits on time and memory, at its compiler, and at the spaces \
             and line ends that it asks for.",
            link
        ))),
        Exercise { own: Some(_), .. } => (cases < FEW_CASES).then(|| {
            wrap(&tr!(
                "A pass on so few cases shows little: most wrong programs get a statement's \
                 examples right. Add the smallest input, the largest, and any that the statement \
                 treats apart, such as one with no route."
            ))
        }),
        exercise => Some(what_follows(target, exercise)),
    }
}

fn what_follows(target: &Target, exercise: &Exercise) -> String {
    let page = solution_address(exercise.name);
    let solution = tr!("Compare yours with the book's solution ({page}).", page);
    let next = match &target.project {
        Some(project) => project.next_after(exercise),
        None => next_in_the_book(exercise, target.file.as_deref().and_then(Language::of)),
    };
    let Some(Exercise { name, text, .. }) = next else {
        return solution;
    };
    let page = statement_address(name);
    let next = tr!(
        "Next is {name}: {title} ({page}).",
        name,
        title = text.title,
        page
    );
    format!("{solution}\n{next}")
}

/// From one exercise with a C++ starter, a C++ reader goes on to the next that has one.
fn next_in_the_book(done: &Exercise, language: Option<Language>) -> Option<&'static Exercise> {
    let is_set = |exercise: &Exercise| exercise.starter_in(Language::Cpp).is_some();
    let is_cpp_course = language == Some(Language::Cpp) && is_set(done);
    done.later()
        .iter()
        .find(|next| !is_cpp_course || is_set(next))
}

fn cause(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(diagnosis) = &report.diagnosis {
        let mistake = diagnosis.mistake;
        let title = tr!("The mistake: {title}", title = mistake.title);
        let title = format!("{BOLD}{title}{BOLD:#}");
        lines.push(tr!("{title} ({id})", title, id = mistake.id));
    }
    lines.extend(report.observed.iter().map(|sentence| wrap(sentence)));
    let seen = (!lines.is_empty()).then(|| lines.join("\n"));
    let quote = report
        .quote
        .as_ref()
        .map(|quote| format!("{:5} | {}", quote.line, quote.text));
    let growth = report.growth.as_ref().map(|table| indent("  ", table));
    [seen, quote, growth].into_iter().flatten().collect()
}

fn failing_case(failure: &Failure) -> Vec<String> {
    let mut paragraphs = vec![input(failure), answers(failure)];
    paragraphs.extend(failure.remark.as_deref().map(wrap));
    // The lines that `replay` reads are of no use here.
    let gap = tr!("[much more is left out here]") + "\n";
    let stderr = failure.stderr.replace(LEFT_OUT, &gap);
    let lines = stderr.lines().filter(|line| !line.starts_with("visit "));
    let stderr = lines
        .skip_while(|line| line.trim().is_empty())
        .collect::<Vec<_>>()
        .join("\n");
    if !stderr.is_empty() {
        paragraphs.push(titled(&tr!("Standard error:"), &excerpt(&stderr, 11)));
    }
    paragraphs
}

fn input(Failure { input, drawing, .. }: &Failure) -> String {
    let lines = input.lines().count();
    if lines > INPUT_LINES || input.lines().any(|line| line.len() > INPUT_WIDTH) {
        let first = excerpt(input.lines().next().unwrap_or(""), 1);
        let title = trn!(
            "The input is too large to show. It has {n} line, and begins:",
            "The input is too large to show. It has {n} lines, and begins:",
            lines
        );
        return titled(&title, &first);
    }
    let input = titled(
        &tr!(context = "a report", "Input:"),
        &excerpt(input, INPUT_LINES),
    );
    match drawing {
        Some(drawing) => side_by_side(
            &input,
            &titled(&tr!(context = "a report", "Drawn:"), drawing),
        ),
        None => input,
    }
}

fn answers(failure: &Failure) -> String {
    let [expected, got] = [&failure.expected, &failure.got].map(|text| match failure.difference {
        Some(place) => difference::marked(text, place),
        None if text.is_empty() => tr!(context = "an empty answer", "nothing"),
        None => excerpt(text, 15),
    });
    match expected.contains('\n') || got.contains('\n') {
        true => side_by_side(
            &titled(&tr!(context = "a report", "Expected:"), &expected),
            &titled(&tr!(context = "a report", "Printed:"), &got),
        ),
        false => tr!("Expected: {expected}\nPrinted:  {got}", expected, got),
    }
}

fn titled(title: &str, block: &str) -> String {
    format!("{title}\n{}", indent("  ", block))
}

/// Two blocks in columns, or one under the other if they would not fit 80 columns.
fn side_by_side(left: &str, right: &str) -> String {
    let width = |text: &str| text.lines().map(str::width).max().unwrap_or(0);
    let column = width(left) + 4;
    if column + width(right) > 80 {
        return format!("{left}\n\n{right}");
    }
    let height = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let lines = (0..height).map(|_| {
        let (left, right) = (left.next().unwrap_or(""), right.next().unwrap_or(""));
        let gap = " ".repeat(column - left.width());
        format!("{left}{gap}{right}").trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn next_steps(target: &Target, files: bool, report: &Report, saved: Option<&Path>) -> Vec<String> {
    let exercise = target.exercise;
    let mut paragraphs = Vec::new();
    if let Some(diagnosis) = &report.diagnosis {
        let section = diagnosis.section();
        let page = in_book(&section.address());
        let reread = wrap(&tr!("Reread {section} ({page}).", section, page));
        paragraphs.push(format!(
            "{}\n{reread}",
            wrap(diagnosis.mistake.explanation.text())
        ));
    }
    let mut lines = Vec::new();
    if let Some(file) = saved {
        lines.push(tr!("The input is saved as {file}.", file = file.display()));
        let watch = |lesson| {
            tr!(
                "To watch a right search of it: lesson{lesson} {file} --explain",
                lesson,
                file = word(file)
            )
        };
        lines.extend(exercise.setup.task.lesson.map(watch));
        let failure = report.failure.as_ref();
        if failure.is_some_and(|failure| can_play(exercise, &failure.input)) {
            lines.push(tr!(
                "To watch your own: {command}",
                command = replay_command(target, files)
            ));
        }
    }
    if report.diagnosis.is_none() && exercise.is_books() {
        lines.push(tr!(
            "For a hint: bfs-book hint {name}",
            name = exercise.name
        ));
    }
    paragraphs.extend((!lines.is_empty()).then(|| lines.join("\n")));
    paragraphs
}

fn replay_command(target: &Target, files: bool) -> String {
    let usual = target
        .project
        .as_ref()
        .filter(|_| target.exercise.is_books())
        .map(|it| it.file_of(target.exercise));
    let is_needed = |file: &&Path| target.command.is_some() || Some(*file) != usual.as_deref();
    let file = target.file.as_deref().filter(is_needed).map(word);
    let run = target
        .command
        .as_ref()
        .map(|line| format!("--run {}", word(Path::new(line))));
    let start = format!("bfs-book replay {}", target.exercise.name);
    let files = files.then(|| "--files".to_owned());
    let words: Vec<_> = [Some(start), file, run, files]
        .into_iter()
        .flatten()
        .collect();
    words.join(" ")
}

/// A path as one word of a command, in the shells of this system.
fn word(file: &Path) -> String {
    let file = file.display().to_string();
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "/.-_".contains(letter) || cfg!(windows) && letter == '\\'
    };
    match file.chars().all(is_plain) {
        true => file,
        false if cfg!(windows) => format!("\"{file}\""),
        false => format!("'{}'", file.replace('\'', r"'\''")),
    }
}
