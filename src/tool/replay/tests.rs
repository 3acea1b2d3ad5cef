//! Searches of every small case, written in many styles, as the judge of order sees them.

use std::collections::HashSet;
use std::sync::LazyLock;

use fastrand::Rng;

use super::order::{self, Printed, Why};
use super::problem::Problem;
use super::visits::Stream;
use crate::exercise::Exercise;
use crate::exercise::kit::{Form, Shape};
use crate::exercise::playable::{can_play, model_of};

/// The tests of the tool as a whole cover the larger ones.
const MOST_BYTES: usize = 200;
const MOST_PLACES: usize = 130;

fn every_exercise() -> impl Iterator<Item = &'static Exercise> {
    Exercise::all().iter().chain(Exercise::problems())
}

static PROBLEMS: LazyLock<Vec<(&str, Problem)>> = LazyLock::new(|| problems().collect());

fn problems() -> impl Iterator<Item = (&'static str, Problem)> {
    every_exercise().flat_map(|exercise| {
        let cases = exercise.small_cases().iter();
        cases
            .filter(|case| case.input.len() <= MOST_BYTES)
            .filter_map(|case| {
                let (name, input) = (exercise.name, &case.input);
                let problem = Problem::read(exercise, input).ok();
                assert_eq!(
                    problem.is_some(),
                    can_play(exercise, input),
                    "{name}\n{input}"
                );
                let problem = problem.filter(|it| it.places().count() <= MOST_PLACES)?;
                assert_eq!(problem.case.input, *input);
                Some((name, problem))
            })
    })
}

fn fault(
    problem: &Problem,
    order: &[usize],
    first: usize,
    answer: Printed,
) -> Option<(usize, Why)> {
    let layers = problem.space.layers;
    let line = |&place: &usize| match problem.field() {
        Some(field) => {
            let cell = place / layers;
            let (row, col) = (cell / field.cols + first, cell % field.cols + first);
            match problem.form() {
                Form::CellAndKey => format!("visit {row} {col} {}\n", place % layers),
                _ => format!("visit {row} {col}\n"),
            }
        }
        None => format!("visit {}\n", problem.spelling(place)),
    };
    let text: String = order.iter().map(line).collect();
    let visits = Stream::read(&text, problem).unwrap().visits;
    let fault = order::read(problem, &visits, answer).fault;
    fault.map(|fault| (fault.at, fault.why))
}

/// Dijkstra's algorithm with ties broken at random, which can make any right order.
fn right_order(problem: &Problem, rng: &mut Rng, is_backwards: bool) -> Vec<usize> {
    let rules = problem.space.under(&[]);
    let places = problem.places().filter(|&place| !problem.is_blocked(place));
    let moves = places.flat_map(|from| rules.steps(from).map(move |it| (from, it.to, it.cost)));
    let turned = |(from, to, cost)| {
        if is_backwards {
            (to, from, cost)
        } else {
            (from, to, cost)
        }
    };
    let moves: Vec<_> = moves.map(turned).collect();
    let (mut starts, mut ends) = (&problem.space.starts, &problem.space.goals);
    if is_backwards {
        (starts, ends) = (ends, starts);
    }
    let is_end = |place| ends.iter().any(|end| end.to == place);
    let [
        shows_repeats,
        joins_if_taken,
        stops_on_leaving,
        stops_on_sight,
    ] = [(); 4].map(|()| rng.bool());

    let open = starts.iter().filter(|start| !problem.is_blocked(start.to));
    let mut heap: Vec<_> = open.map(|start| (0, start.to)).collect();
    let (mut order, mut taken) = (Vec::new(), HashSet::new());
    loop {
        rng.shuffle(&mut heap);
        heap.sort_by_key(|&(cost, _)| -cost);
        let Some((cost, place)) = heap.pop() else {
            return order;
        };
        let is_new = taken.insert(place);
        order.extend((is_new || shows_repeats).then_some(place));
        if stops_on_leaving && is_end(place) {
            return order;
        }
        for &(_, to, more) in moves.iter().filter(|it| is_new && it.0 == place) {
            if stops_on_sight && is_end(to) {
                return order;
            }
            heap.extend((joins_if_taken || !taken.contains(&to)).then_some((cost + more, to)));
        }
    }
}

/// Searches from each node that is still unseen, in a random order of nodes.
fn piece_by_piece(problem: &Problem, rng: &mut Rng) -> Vec<usize> {
    let (mut starts, mut order) = (Vec::from_iter(problem.places()), Vec::new());
    rng.shuffle(&mut starts);
    for start in starts {
        let costs = problem.space.under(&[]).costs_from(start);
        let is_new = |node: &usize| costs[*node].is_some() && !order.contains(node);
        let mut piece: Vec<_> = problem.places().filter(is_new).collect();
        piece.sort_by_key(|&node| costs[node]);
        order.extend(piece);
    }
    order
}

#[test]
fn the_exercises_served_are_those_of_one_search_whose_states_can_be_written() {
    let refused = every_exercise().filter(|it| model_of(it).is_err());
    let mut refused: Vec<_> = refused.map(|exercise| exercise.name).collect();
    refused.sort();
    let expected = "abreast escape rooms turns";
    assert_eq!(refused.join(" "), expected);
}

#[test]
fn no_right_order_is_faulted_whatever_the_program_then_prints() {
    let mut rng = Rng::with_seed(1);
    for (name, problem) in &*PROBLEMS {
        for answer in [Printed::Right, Printed::Wrong, Printed::Wrong] {
            let is_backwards = problem.goal().is_some() && rng.bool();
            let order = match problem.is_in_pieces {
                true => piece_by_piece(problem, &mut rng),
                false => right_order(problem, &mut rng, is_backwards),
            };
            let fault = fault(problem, &order, rng.usize(0..2), answer);
            assert_eq!(fault, None, "{name} {order:?}\n{}", problem.case.input);
        }
    }
}

/// The true distances say where a stack first passes over a nearer place.
#[test]
fn a_stack_is_faulted_at_its_first_step_out_of_order() {
    let mut faults = 0;
    for (name, problem) in &*PROBLEMS {
        let Problem { space, model, .. } = problem;
        // On the line, a search may leave out some nearer places. With several starts, a short
        // order can be read from 0 or from 1.
        if problem.task.shape == Shape::Line || space.starts.len() > 1 || problem.has_costs() {
            continue;
        }
        let rules = space.under(&[]);
        let mut stack: Vec<_> = rules.open(&space.starts).map(|start| start.to).collect();
        let (mut seen, mut order): (HashSet<_>, _) = (stack.iter().copied().collect(), Vec::new());
        while let Some(place) = stack.pop() {
            order.push(place);
            stack.extend(
                rules
                    .steps(place)
                    .map(|it| it.to)
                    .filter(|&to| seen.insert(to)),
            );
        }
        let costs = rules.costs();
        let is_early = |&at: &usize| {
            order[at..]
                .iter()
                .any(|&later| costs[later] < costs[order[at]])
        };
        let expected = (0..order.len())
            .find(is_early)
            .filter(|_| !model.allows_any_order);
        let found = fault(problem, &order, 0, Printed::Wrong);
        assert_eq!(
            found.map(|it| it.0),
            expected,
            "{name}\n{}",
            problem.case.input
        );
        assert!(matches!(found, None | Some((_, Why::TooEarly(_)))));
        faults += usize::from(found.is_some());
    }
    assert!(faults > 100, "{faults}");
}
