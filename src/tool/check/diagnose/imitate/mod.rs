//! Imitates a program: tries every slip that the exercise allows for, to find one that gives its answers.

mod part;
mod slip;
mod two_ends;
mod wrong_search;

pub use slip::Slip;

use anyhow::Result;
use bfs_book::tr;
use bfs_book::words::sentences;

use super::finding::{Evidence, Finding};
use super::sample::{Sample, Search};
use super::study::Study;
use crate::check::judge::Stage;
use crate::exercise::model::Model;
use crate::exercise::space::Label;
use crate::mistake::catalogue::RECURSION;
use slip::{EXACT, Fit, count};
use two_ends::TwoEnds;
use wrong_search::{Discipline, MOST_ORDERED, Marking, WrongSearch, orders};

/// How many further inputs are tried: that a slip would do no harm on, that tell the slips
/// apart, and that the first of them would get wrong.
const HARMLESS: usize = 6;
const TELLING: usize = 10;
const HARMFUL: usize = 12;

/// Every label that any sample has.
pub fn labels(study: &Study) -> Vec<Label> {
    let mut all = Vec::new();
    for label in study
        .searches()
        .flat_map(|(_, search)| search.space.labels.iter().chain(&search.space.groups))
    {
        if !all.contains(label) {
            all.push(*label);
        }
    }
    all
}

fn wrong_searches(model: Model, study: &Study) -> Vec<Slip> {
    use {Discipline::*, Marking::*};
    let mut moves = labels(study);
    moves.retain(|label| label.is_move && !label.is_forbidden);
    let has_free_moves = study.has_free_moves();
    let has_layers = study.searches().any(|(_, search)| search.space.layers > 1);
    let kinds = [
        (
            !model.allows_any_order,
            Stack,
            &[OnEntry, OnLeaving][..],
            false,
        ),
        (
            !has_free_moves && !model.allows_any_order,
            Plain,
            &[Late],
            false,
        ),
        (has_free_moves, Plain, &[OnEntry], false),
        (has_free_moves, Deque, &[OnEntry], false),
        (has_free_moves, Swapped, &[OnEntry, OnLeaving], false),
        (has_layers, Deque, &[OnEntry, OnLeaving, Improving], true),
        (has_layers && has_free_moves, Plain, &[Improving], true),
    ];
    let wrong = |queue, marks, marks_places, price| WrongSearch {
        queue,
        marks,
        marks_places,
        price,
        order: Vec::new(),
        backwards: false,
    };
    let mut all = Vec::new();
    for (_, queue, marks, marks_places) in kinds.into_iter().filter(|kind| kind.0) {
        all.extend(
            marks
                .iter()
                .map(|&marks| wrong(queue, marks, marks_places, None)),
        );
    }
    for &label in moves.iter().filter(|_| model.counts_moves) {
        all.extend([-1, 0, 2].map(|price| wrong(Plain, OnEntry, false, Some((label, price)))));
    }
    let ordered = all.iter().flat_map(|wrong| wrong.in_every_order(&moves));
    ordered
        .map(|wrong| Slip {
            search: Some(wrong),
            ..Slip::default()
        })
        .collect()
}

/// There are thousands, so they are tried only on a program that is now and then a little too high.
fn from_both_ends(study: &Study) -> Vec<Slip> {
    let is_near = |sample: &Sample| matches!(sample.pairs().as_deref(), Some(&[(right, got)]) if right > 0 && (1..=2).contains(&(got - right)));
    if study.has_free_moves() || !study.failures().all(is_near) {
        return Vec::new();
    }
    let mut moves = labels(study);
    moves.retain(|label| label.is_move && !label.is_forbidden);
    let orders = orders(if moves.len() <= MOST_ORDERED {
        &moves
    } else {
        &[]
    });
    let pairs = orders
        .iter()
        .flat_map(|own| orders.iter().map(|other| [own.clone(), other.clone()]));
    let ways = [(0, false), (1, false), (0, true), (1, true)];
    let searches = pairs.flat_map(|orders| {
        ways.map(|(first, looks_late)| TwoEnds {
            orders: orders.clone(),
            first,
            looks_late,
        })
    });
    searches
        .map(|search| Slip {
            two_ends: Some(search),
            ..Slip::default()
        })
        .collect()
}

fn singles(model: Model, study: &Study) -> Vec<Slip> {
    let changes = labels(study)
        .into_iter()
        .map(|label| Slip::changing(&[label]));
    let swaps = [[true, false], [false, true], [true, true]].map(|swaps| Slip {
        swaps,
        ..Slip::default()
    });
    changes
        .chain(wrong_searches(model, study))
        .chain(swaps)
        .collect()
}

/// The slips to try, in groups from the simplest.
fn groups(model: Model, study: &Study) -> Vec<Vec<Slip>> {
    let labels = labels(study);
    let mut singles = singles(model, study);
    let plus_one = |slip: &Slip| Slip {
        counts_one_more: true,
        ..slip.clone()
    };
    let mut pairs: Vec<_> = singles
        .iter()
        // A swap does nothing on many inputs, so with a second slip it would fit too much.
        .filter(|slip| model.counts_moves && !slip.swaps.contains(&true))
        .map(plus_one)
        .collect();
    singles.extend(model.counts_moves.then(|| plus_one(&Slip::default())));
    for (index, &label) in labels.iter().enumerate() {
        pairs.extend(
            labels[..index]
                .iter()
                .map(|&other| Slip::changing(&[other, label])),
        );
    }
    // A table of moves can be wrong in many places at once.
    let moves: Vec<_> = labels.into_iter().filter(|label| label.is_move).collect();
    let subsets = |size| {
        let sets = (0..1_u32 << moves.len()).filter(|set| set.count_ones() == size);
        let members = |set: u32| {
            (0..moves.len())
                .filter(|bit| set >> bit & 1 == 1)
                .map(|bit| moves[bit])
                .collect::<Vec<_>>()
        };
        sets.map(|set| Slip::changing(&members(set))).collect()
    };
    [singles, pairs, from_both_ends(study)]
        .into_iter()
        .chain((3..=4).map(subsets))
        .collect()
}

/// Whether some one slip gives the very answers that the program has given so far.
pub fn fits_already(study: &Study) -> bool {
    let Some(model) = study.model else {
        return false;
    };
    let mut slips = groups(model, study).into_iter().take(1).flatten();
    slips.any(|slip| slip.is_borne_out(model, study))
}

/// The simplest slips that give the program's answers, and go on to do so on further inputs.
fn that_fit(study: &mut Study) -> Result<Vec<Slip>> {
    let Some(model) = study.model.filter(|_| study.failures().next().is_some()) else {
        return Ok(Vec::new());
    };
    for mut slips in groups(model, study) {
        slips.retain(|slip| slip.fits(model, study).is_some());
        if slips.is_empty() {
            continue;
        }
        let answers = |search: &Search| {
            slips
                .iter()
                .map(|slip| slip.answer(model, search))
                .collect::<Vec<_>>()
        };
        // Passes bear a slip out too, and a program that lacks a move may have had hardly any.
        let is_unharmed = |search: &Search| {
            !search.is_cut_off && answers(search).contains(&Some(search.answer.clone()))
        };
        let passes = study.routed().filter(|(sample, _)| !sample.failed());
        study.try_more(
            HARMLESS.saturating_sub(passes.count()),
            Stage::Testing,
            is_unharmed,
        )?;
        study.try_more(TELLING, Stage::Testing, |search| {
            answers(search).windows(2).any(|pair| pair[0] != pair[1])
        })?;
        study.try_more(HARMFUL, Stage::Testing, |search| {
            answers(search)[0].as_ref() != Some(&search.answer)
        })?;
        slips.retain(|slip| slip.is_borne_out(model, study));
        let misses =
            |slip: &Slip| count(&slip.fits(model, study).unwrap_or_default(), [Fit::Lucky]);
        let fewest = slips.iter().map(misses).min();
        slips.retain(|slip| Some(misses(slip)) == fewest);
        if !slips.is_empty() {
            return Ok(slips);
        }
    }
    Ok(Vec::new())
}

/// For a program that fits no slip exactly, as when it has two faults or an order of moves of
/// its own: the one slip that, in some order, gives most of its wrong answers.
pub fn nearest(study: &mut Study) -> Result<Option<Finding>> {
    Ok(best_likeness(study))
}

fn best_likeness(study: &Study) -> Option<Finding> {
    let (model, failures) = (study.model?, study.failures().count());
    let mut slips = singles(model, study);
    slips.retain(|slip| !slip.is_stack());
    let score = |slips: Vec<Slip>| {
        let gives = |(sample, search): &(&Sample, &Search)| {
            slips.iter().any(|slip| {
                slip.answer(model, search)
                    .is_some_and(|answer| sample.gist == Some(answer))
            })
        };
        let is_off =
            |(sample, search): &(&Sample, &Search)| sample.gist.as_ref() != Some(&search.answer);
        // Most slips are soon out, and so are never tried on the longer inputs.
        let mut missed = study.searches().filter(is_off).filter(|pair| !gives(pair));
        if missed.nth(failures / 3).is_some() {
            return None;
        }
        let explained: Vec<_> = study.searches().filter(is_off).filter(gives).collect();
        // Every fault that loses the route prints the same -1, so that alone points at none.
        explained
            .iter()
            .find(|(sample, _)| sample.gist.as_deref() != Some("-1"))?;
        let explained = explained.len();
        // Where no order of moves would save such a search, the program must seldom be right.
        let spared = || {
            study
                .searches()
                .filter(|pair| !is_off(pair) && !gives(pair))
                .count()
        };
        // A move that is made wrongly can look much like one that is left out.
        let mistake = slips[0].mistake().filter(|_| slips[0].search.is_some());
        (explained >= 4 && 4 * spared() <= explained).then_some((explained, mistake, slips))
    };
    let mut scores: Vec<_> = by_kind(slips).into_iter().filter_map(score).collect();
    let explained = scores.iter().map(|score| score.0).max()?;
    scores.retain(|score| score.0 == explained);
    let mut ways: Vec<_> = scores.iter().map(|score| score.2[0].does()).collect();
    ways.sort();
    let sentence = match &ways[..] {
        [does] => tr!(
            "On most of its failures, it prints just what a search can if it {does}.",
            does
        ),
        [does, other] => tr!(
            "On most of its failures, it prints just what a search can if it {does}, or if it {other}.",
            does,
            other
        ),
        _ => return None,
    };
    let mistake = scores[0]
        .1
        .filter(|_| 10 * explained >= 9 * failures && ways.len() == 1);
    let is_close = 3 * explained >= 2 * failures;
    let slips = scores.swap_remove(0).2;
    let shows = move |sample: &Sample| {
        let gives = |slip: &Slip| slip.answer(model, sample.search.as_ref()?);
        sample.gist.is_some() && slips.iter().any(|slip| gives(slip) == sample.gist)
    };
    is_close.then(|| {
        Finding::new(Evidence::Resembles, sentence)
            .named(mistake)
            .shown_by(shows)
    })
}

/// Puts together those that differ only in what is not told, such as their order of moves.
fn by_kind(slips: Vec<Slip>) -> Vec<Vec<Slip>> {
    let mut kinds: Vec<Vec<Slip>> = Vec::new();
    for slip in slips {
        let parts = slip.parts();
        match kinds.iter_mut().rfind(|kind| kind[0].parts() == parts) {
            Some(kind) => kind.push(slip),
            None => kinds.push(vec![slip]),
        }
    }
    kinds
}

pub fn finding(study: &mut Study) -> Result<Option<Finding>> {
    Ok(told(that_fit(study)?, study))
}

/// Names a mistake only if all the slips that fit agree on it.
fn told(mut slips: Vec<Slip>, study: &Study) -> Option<Finding> {
    // A search that queues wrongly can look like one that lacks a move, and seldom the reverse.
    if slips.iter().any(|slip| slip.search.is_none()) {
        slips.retain(|slip| slip.search.is_none());
    }
    // Where a stack gives the same answers as something else, the source would have shown it.
    let stack_line = study.source.and_then(|source| source.stack_line());
    if study.source.is_some() && stack_line.is_none() && !slips.iter().all(Slip::is_stack) {
        slips.retain(|slip| !slip.is_stack());
    }
    let (model, slip) = (study.model?, slips.first()?.clone());
    let mistake = slip
        .mistake()
        .filter(|&own| slips.iter().all(|other| other.mistake() == Some(own)));
    let rival = slips.iter().find(|other| other.parts() != slip.parts());
    let does = slip.does();
    let likeness = match rival.filter(|_| mistake.is_none()).map(Slip::does) {
        None => tr!("Your program behaves like a search that {does}.", does),
        Some(other) => tr!(
            "Your program behaves like a search that {does}, or like one that {other}.",
            does,
            other
        ),
    };
    let fits = slip.fits(model, study)?;
    let [same, stranded] = count(&fits, [Fit::Same, Fit::Stranded]);
    let failures = study.failures().count();
    // `fits` has the failures first.
    let [unknown] = count(&fits[..failures], [Fit::Unknown]);
    let tally = match same + stranded == failures {
        true if study.passes().next().is_none() => tr!("It does so on every small input tried."),
        true => tr!("It fails just where that matters."),
        // The same slip may be behind the rest too, so they show no second fault.
        false if same + stranded + unknown == failures => String::new(),
        false => tr!("That accounts for this failure, but not for all."),
    };
    let sentence = sentences([likeness, tally]);
    // Every fault that loses the route prints the same, so only other answers are foretold.
    let evidence = if same >= EXACT {
        Evidence::Reproduced
    } else {
        Evidence::Fitted
    };
    let mut finding = Finding::new(evidence, sentence).named(mistake);
    if slip.is_stack() {
        finding = by_recursion(finding.at(stack_line), study);
    }
    let shows = move |sample: &Sample| matches!(slip.fit(model, sample), Fit::Same | Fit::Stranded);
    Some(finding.shown_by(shows))
}

/// A function that calls itself goes in the same order as a stack, and its source shows which it is.
fn by_recursion(stack: Finding, study: &Study) -> Finding {
    let searches = study
        .source
        .map_or(Vec::new(), |source| source.recursive_searches());
    let Some(search) = searches.first().filter(|_| stack.line.is_none()) else {
        // A greedy order can give the same answers too, so the source must bear the name out.
        let is_borne_out = study.source.is_none() || stack.line.is_some();
        let mistake = stack.mistake.filter(|_| is_borne_out);
        return stack.named(mistake);
    };
    let (name, line) = (search.name, search.line);
    let sentence = tr!(
        "`{name}` searches by calling itself, at line {line}, and its answers are just those of a search that goes depth-first.",
        name,
        line
    );
    Finding::new(stack.evidence, sentence)
        .named(&RECURSION)
        .at(line)
}
