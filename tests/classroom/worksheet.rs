//! Reads each problem off the printed sheet, gives it to a lesson, and compares the key.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

use serde_json::Value;

use super::Desk;
use crate::support::{Transcript, answer, in_each_language, run, snapshot};

/// Each piece of `text` that starts after `open` and ends before the next `close`.
fn pieces<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let rests = text.split(open).skip(1);
    rests
        .map(|rest| rest.split(close).next().unwrap())
        .collect()
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.flat_map(str::parse).collect()
}

fn spaced<'a>(items: impl IntoIterator<Item = &'a (impl ToString + 'a)>) -> String {
    let items: Vec<_> = items.into_iter().map(ToString::to_string).collect();
    items.join(" ")
}

/// One problem, as the student's sheet has it, and all that the key writes into it.
struct PrintedQuestion {
    sheet: String,
    key: Vec<String>,
    /// The rows that the key draws, where it has lines.
    drawn: Vec<String>,
}

/// The students' page and the key, as the command writes them.
fn printed(options: &str) -> [String; 2] {
    let desk = Desk::new();
    desk.run(&format!("worksheet {options} --out ."));
    ["worksheets.html", "answers.html"].map(|name| desk.read(name))
}

/// The problem of one kind from each sheet.
fn problems(pages: &[String; 2], kind: &str) -> Vec<PrintedQuestion> {
    let open = format!("<section class=\"{kind}\">");
    let [sheets, keys] = pages.each_ref().map(|p| pieces(p, &open, "</section>"));
    assert!(!sheets.is_empty() && sheets.len() == keys.len());
    let problem = |(sheet, key): (&str, &str)| {
        let mut rubbed_out = key.to_owned();
        let [written, drawn] = ["span", "svg"].map(|tag| {
            let (open, close) = (format!("<{tag} class=\"answer\">"), format!("</{tag}>"));
            let answers = pieces(key, &open, &close);
            for answer in &answers {
                rubbed_out = rubbed_out.replacen(&format!("{open}{answer}{close}"), "", 1);
            }
            answers.into_iter().map(String::from).collect()
        });
        assert_eq!(rubbed_out, sheet);
        PrintedQuestion {
            sheet: sheet.to_owned(),
            key: written,
            drawn,
        }
    };
    sheets.into_iter().zip(keys).map(problem).collect()
}

impl PrintedQuestion {
    /// As a lesson's input. With the edges sorted, each node's neighbours are too.
    fn graph(&self) -> String {
        let labels = pieces(&self.sheet, "<text", "<").into_iter().map(numbers);
        let at: HashMap<_, _> = labels.map(|n| ((n[0], n[1]), n[2])).collect();
        // Each name, such as `x1`, holds a number too.
        let ends = |n: Vec<usize>| (at[&(n[1], n[3])], at[&(n[5], n[7])]);
        let lines = pieces(&self.sheet, "<line", ">").into_iter().map(numbers);
        let mut edges: Vec<_> = lines.map(ends).map(|(u, v)| [u.min(v), u.max(v)]).collect();
        edges.sort();
        edges.insert(0, [at.len(), edges.len()]);
        edges.iter().map(|pair| spaced(pair) + "\n").collect()
    }

    fn maze(&self) -> String {
        let letter = |cell: &str| {
            let signs = [("wall", '*'), (">S<", 'S'), (">T<", 'T')];
            let sign = signs.iter().find(|(sign, _)| cell.contains(sign));
            sign.map_or('.', |&(_, letter)| letter)
        };
        let row = |row| pieces(row, "<td", "</td>").into_iter().map(letter);
        let table = pieces(&self.sheet, "class=\"maze\"", "</table>")[0];
        let rows = pieces(table, "<tr>", "</tr>").into_iter().skip(1);
        rows.flat_map(|cells| row(cells).chain(['\n'])).collect()
    }

    /// Each position that the key draws, with the one that its line comes from, and its row.
    fn tree(&self) -> Vec<(usize, Option<usize>, usize)> {
        let (mut tree, mut above) = (Vec::new(), HashMap::new());
        for (row, drawing) in self.drawn.iter().enumerate() {
            let lines = pieces(drawing, "<line", ">").into_iter().map(numbers);
            let from: HashMap<_, _> = lines.map(|n| (n[5], above[&n[1]])).collect();
            let labels: Vec<_> = pieces(drawing, "<text", "<")
                .into_iter()
                .map(numbers)
                .collect();
            tree.extend(labels.iter().map(|n| (n[2], from.get(&n[0]).copied(), row)));
            above = labels.iter().map(|n| (n[0], n[2])).collect();
        }
        tree
    }

    fn line(&self) -> String {
        let task = numbers(pieces(&self.sheet, "class=\"task\"", "</p>")[0]);
        format!("{} {} {}\n", task[3], task[0], task[1])
    }
}

/// Each node that a lesson queues, in order, with the node that found it and its distance.
fn queued(lesson: &str, input: &str) -> Vec<(usize, Option<usize>, usize)> {
    let trace: Value = serde_json::from_str(&run(lesson, &["--trace"], input).stdout).unwrap();
    let events = trace["events"].as_array().unwrap().iter();
    let events = events.filter(|event| event["type"] == "start" || event["type"] == "discover");
    let field = |event: &Value, name: &str| event[name].as_u64().map(|n| n as usize);
    let entry = |e| Some((field(e, "node")?, field(e, "from"), field(e, "moves")?));
    events.map(|event| entry(event).unwrap()).collect()
}

const KINDS: [&str; 4] = ["queue", "distances", "route", "line"];

/// Some plain problems of one kind, and some varied ones.
fn both_sets(kind: &str) -> impl Iterator<Item = PrintedQuestion> {
    static SETS: LazyLock<[[String; 2]; 2]> =
        LazyLock::new(|| ["--count 15 --seed 7", "--count 30 --seed 7 --varied"].map(printed));
    SETS.iter().flat_map(move |pages| problems(pages, kind))
}

#[test]
fn the_rounds_are_lesson_2s() {
    for problem in both_sets("queue") {
        let queued = queued("lesson2", &problem.graph());
        let (mut queue, mut expected) = (VecDeque::from([1]), Vec::new());
        for &(node, _, distance) in &queued {
            assert_eq!(queue.pop_front(), Some(node));
            queue.extend(queued.iter().filter(|e| e.1 == Some(node)).map(|e| e.0));
            let waiting = if queue.is_empty() {
                "empty".into()
            } else {
                spaced(&queue)
            };
            expected.extend([node.to_string(), distance.to_string(), waiting]);
        }
        assert_eq!(problem.key, expected);
        assert_eq!(queued.len(), 9);
    }
}

#[test]
fn the_distances_are_lesson_3s() {
    for problem in both_sets("distances") {
        let maze = problem.maze();
        let mut cells = queued("lesson3", &maze);
        cells.sort();
        let mut expected: Vec<_> = cells.iter().map(|cell| cell.2.to_string()).collect();
        expected.push(answer("lesson3", &maze));
        assert_eq!(problem.key, expected);
        assert!(cells.len() == 29 && (8..=12).contains(&numbers(&expected[29])[0]));
    }
}

#[test]
fn the_table_and_route_are_lesson_4s() {
    for problem in both_sets("route") {
        let maze = problem.maze();
        let explained = run("lesson4", &["--explain"], &maze).stdout;
        let table = pieces(&explained, "id  from  cell\n", "\n\n")[0];
        let (table, walk) = table.split_once("The ids on the walk back: ").unwrap();
        let rows: Vec<_> = table.trim_end().lines().map(numbers).collect();
        let start = format!("<td>({}, {})</td>", rows[0][1], rows[0][2]);
        assert!(problem.sheet.contains(&start));
        let cells = |n: &Vec<usize>| [n[1].to_string(), format!("({}, {})", n[2], n[3])];
        let mut expected: Vec<_> = rows[1..].iter().flat_map(cells).collect();
        expected.extend([walk.into(), answer("lesson4", &maze).replace('\n', " ")]);
        assert_eq!(problem.key, expected);
        assert!(rows.len() == 11 && (5..=7).contains(&numbers(walk).len()));
    }
}

#[test]
fn the_layers_are_lesson_5s() {
    for problem in both_sets("line") {
        let line = problem.line();
        let (mut queued, goal) = (queued("lesson5", &line), numbers(&line)[2]);
        queued.truncate(queued.iter().position(|e| e.0 == goal).unwrap() + 1);
        let layer = |d| spaced(queued.iter().filter(|e| e.2 == d).map(|e| &e.0));
        let from = |&node: &usize| queued.iter().find(|e| e.0 == node)?.1;
        let walk: Vec<_> = std::iter::successors(Some(goal), from).collect();
        let mut expected: Vec<_> = (0..6).map(layer).collect();
        if !problem.drawn.is_empty() {
            assert_eq!(problem.tree(), queued);
            expected.clear();
        }
        expected.extend([answer("lesson5", &line), spaced(walk.iter().rev())]);
        assert_eq!(problem.key, expected);
        assert!((5..=6).contains(&walk.len()) && (20..=26).contains(&queued.len()));
    }
}

#[test]
fn forty_students_share_no_answer_and_more_sheets_keep_the_first() {
    let (few, many) = (printed("--count 3"), printed("--count 60"));
    for kind in KINDS {
        let (few, many) = (problems(&few, kind), problems(&many, kind));
        assert!(few.iter().zip(&many).all(|(a, b)| a.sheet == b.sheet));
        for class in many.windows(40) {
            let keys: HashSet<_> = class.iter().map(|problem| &problem.key).collect();
            assert_eq!(keys.len(), 40, "{kind}");
        }
    }
}

#[test]
#[ignore = "draws three hundred sheets"]
fn three_hundred_varied_sheets_share_no_answer() {
    let pages = printed("--count 300 --seed 3 --varied");
    for kind in KINDS {
        let sheets = problems(&pages, kind);
        let keys: HashSet<_> = sheets.iter().map(|p| (&p.key, &p.drawn)).collect();
        assert_eq!(keys.len(), 300, "{kind}");
    }
}

#[test]
fn fifteen_varied_graphs_in_a_row_differ_in_their_distances() {
    let distances = |problem: &PrintedQuestion| spaced(problem.key.iter().skip(1).step_by(3));
    for row in problems(&printed("--count 60 --seed 3 --varied"), "queue").windows(15) {
        assert_eq!(row.iter().map(distances).collect::<HashSet<_>>().len(), 15);
    }
}

/// Teachers keep a seed in place of the sheets, so these snapshots must never change.
#[test]
fn a_seed_gives_the_same_sheets_for_ever() {
    snapshot("unshown/worksheet-seeds", &first_and_last(""));
    snapshot("unshown/worksheet-varied", &first_and_last(" --varied"));
}

/// The digests are of what version 0.1.0 wrote.
#[test]
fn plain_pages_are_the_same_to_the_byte() {
    for (seed, digest) in [
        ("", "e3db00fd082a5c8ab5111039841089cf2354617b"),
        (" --seed 4711", "0ff63c571ae577d4e0717a5da3579604cda8ac1a"),
    ] {
        let pages = printed(&format!("--count 45{seed}")).concat();
        assert_eq!(sha1_smol::Sha1::from(pages).digest().to_string(), digest);
    }
}

#[test]
fn only_a_missing_seed_gets_a_warning() {
    let stderr = |line| Desk::new().try_run(line).stderr;
    assert!(stderr("worksheet --count 1 --out .").contains("any student can print their key"));
    assert_eq!(stderr("worksheet --count 1 --seed 1 --out ."), "");
}

#[test]
fn the_command_that_teachers_are_shown() {
    let line = "bfs-book worksheet --varied --count 30 --seed 4711 --out sheets";
    in_each_language(|| {
        Transcript::default()
            .run(line)
            .snapshot("teachers/worksheet")
    });
}

fn first_and_last(flag: &str) -> String {
    let mut text = String::new();
    for seed in [0, 1, u64::MAX] {
        let pages = printed(&format!("--count 45 --seed {seed}{flag}"));
        let all = KINDS.map(|kind| problems(&pages, kind));
        for sheet in [0, 44] {
            let [graph, maze, route, line] = all.each_ref().map(|problems| &problems[sheet]);
            text += &format!("seed {seed}, sheet {}\n", sheet + 1);
            for input in [graph.graph(), maze.maze(), route.maze(), line.line()] {
                text += &format!("  {}\n", input.trim_end().replace('\n', " / "));
            }
        }
    }
    text
}

#[test]
fn a_teachers_own_sheet_is_kept() {
    let desk = Desk::new();
    desk.save("answers.html", "mine");
    assert!(desk.run("worksheet --count 1 --out .").contains("kept"));
    assert!(!desk.run("worksheet --count 2 --out .").contains("kept"));
    assert_eq!(desk.read("answers.kept-1.html"), "mine");
    assert_eq!(desk.try_run("worksheet --count 0 --out .").status, Some(2));
}

#[test]
fn only_the_key_shows_the_seed() {
    let desk = Desk::new();
    desk.run("worksheet --count 1 --seed 987654 --out .");
    assert!(desk.read("answers.html").contains("987654"));
    assert!(!desk.read("worksheets.html").contains("987654"));
}
