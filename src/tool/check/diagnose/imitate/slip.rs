//! A search with one rule changed, and how its answers compare with a program's.

use bfs_book::tr;

use super::part::Part;
use super::two_ends::TwoEnds;
use super::wrong_search::WrongSearch;
use crate::check::diagnose::finding::{UNLIKELY, chance};
use crate::check::diagnose::sample::{Sample, Search};
use crate::check::diagnose::study::Study;
use crate::exercise::model::Model;
use crate::exercise::space::{Costs, GOAL_BEHIND, Label, Places, Rules};
use crate::mistake::{Mistake, catalogue};

/// One way of getting a search wrong.
#[derive(Clone, Default)]
pub struct Slip {
    /// Allowed things that it never does, and forbidden things that it does.
    pub changed: Vec<Label>,
    pub search: Option<WrongSearch>,
    pub two_ends: Option<TwoEnds>,
    /// Whether it swaps the row and the column of the start, and of the goal.
    pub swaps: [bool; 2],
    pub counts_one_more: bool,
}

/// How many exact wrong answers it takes to rule out an accident.
pub const EXACT: usize = 3;
/// Other orders, such as a greedy one, go wrong on a few of the same inputs as a stack.
const HARMED_BY_STACK: usize = 6;

/// How one run bears on a slip.
#[derive(PartialEq)]
pub enum Fit {
    Against,
    /// What a program with the slip would print here cannot be foretold.
    Unknown,
    /// It can, but the run tells nothing about the slip.
    Silent,
    /// The slip does no harm here, and the program is right.
    Unharmed,
    /// It printed the very answer that the slip gives, which is wrong.
    Same,
    /// The slip leaves no route, and the program finds none either.
    Stranded,
    /// The slip leaves no route, yet the program is right.
    Lucky,
}

impl Slip {
    pub fn changing(changed: &[Label]) -> Self {
        Self {
            changed: changed.to_vec(),
            ..Self::default()
        }
    }

    pub fn answer(&self, model: Model, search: &Search) -> Option<String> {
        let rules = search.space.under(&self.changed);
        if let Some(two_ends) = &self.two_ends {
            return two_ends.moves(rules).map(|moves| moves.to_string());
        }
        let costs = match &self.search {
            Some(wrong) => wrong.costs(rules)?,
            None if self.swaps.contains(&true) => self.swapped_costs(rules)?,
            None => rules.costs(),
        };
        let answer = (model.answer)(rules, &costs);
        let raised = |word: &str| match word.parse::<u64>() {
            Ok(count) => (count + u64::from(self.counts_one_more)).to_string(),
            Err(_) => word.to_owned(),
        };
        Some(answer.split(' ').map(raised).collect::<Vec<_>>().join(" "))
    }

    /// `None` if an end is then off the map or on a wall, where anything may happen.
    fn swapped_costs(&self, rules: Rules) -> Option<Costs> {
        let space = rules.space;
        let (Places::Cells(field), &[start], 1) = (&space.places, &space.starts[..], space.layers)
        else {
            return None;
        };
        let swapped = |cell: usize| {
            let (row, col) = (cell % field.cols, cell / field.cols);
            Some(row * field.cols + col)
                .filter(|&cell| row < field.rows && col < field.cols && !field.is_wall(cell))
        };
        let mut costs = rules.costs_from(if self.swaps[0] {
            swapped(start.to)?
        } else {
            start.to
        });
        if self.swaps[1] {
            let goal = space.goals.first()?.to;
            costs[goal] = costs[swapped(goal)?];
        }
        Some(costs)
    }

    pub fn fit(&self, model: Model, sample: &Sample) -> Fit {
        let Some(search) = &sample.search else {
            return Fit::Unknown;
        };
        let is_about_walled_start = self
            .changed
            .iter()
            .any(|label| label.mistake == Some(&catalogue::START_ON_WALL));
        // On a lone wall, the start's test and the goal's are one.
        if search.has_walled_end() && (!is_about_walled_start || search.costs.len() == 1) {
            return Fit::Unknown;
        }
        // Beyond the rules, as beyond the end of a line, there may be no end of states to try.
        if sample.trial.ran_out() && self.changed.iter().any(|label| label.is_forbidden) {
            return Fit::Unknown;
        }
        let Some(answer) = self.answer(model, search) else {
            return Fit::Unknown;
        };
        let is_same = sample.gist.as_ref() == Some(&answer);
        match (answer.as_str(), search.answer.as_str()) {
            ("-1", "-1") => Fit::Silent,
            ("-1", _) if sample.failed() && sample.claims_a_route() => Fit::Against,
            ("-1", _) if sample.failed() => Fit::Stranded,
            ("-1", _) => Fit::Lucky,
            (own, right) if is_same && own != right => Fit::Same,
            // A start on the goal is often dealt with apart.
            (_, "0") if is_same || self.counts_one_more || search.starts_on_goal() => Fit::Silent,
            _ if is_same => Fit::Unharmed,
            // So is a goal that only steps back can reach, with one subtraction.
            _ if !sample.failed() && search.space.facts.contains(&GOAL_BEHIND) => Fit::Silent,
            _ => Fit::Against,
        }
    }

    /// `None` if any run is against it. Failures come first, as most slips fall at the first.
    pub fn fits(&self, model: Model, study: &Study) -> Option<Vec<Fit>> {
        let passes = study.samples.iter().filter(|sample| !sample.failed());
        let fits = study
            .failures()
            .chain(passes)
            .map(|sample| self.fit(model, sample));
        let fits: Vec<_> = fits
            .map(|fit| (fit != Fit::Against).then_some(fit))
            .collect::<Option<_>>()?;
        let [same, stranded, lucky] = count(&fits, [Fit::Same, Fit::Stranded, Fit::Lucky]);
        // Some programs get past a missing move by a shortcut of their own, but seldom.
        (same + stranded > 4 * lucky).then_some(fits)
    }

    pub fn is_borne_out(&self, model: Model, study: &Study) -> bool {
        let fits = self.fits(model, study).unwrap_or_default();
        let [same, stranded, lucky, unharmed] =
            count(&fits, [Fit::Same, Fit::Stranded, Fit::Lucky, Fit::Unharmed]);
        let harmed = same + stranded;
        let is_no_accident =
            same >= EXACT || chance(harmed, harmed + lucky, harmed + lucky + unharmed) < UNLIKELY;
        // Two unlike changes can be made to fit any program that mostly finds no route.
        let is_mixed = self
            .changed
            .windows(2)
            .any(|pair| pair[0].mistake != pair[1].mistake);
        let enough = if self.is_stack() { HARMED_BY_STACK } else { 2 };
        // Of the many searches from both ends, one would fit a few answers by chance.
        let must_be_exact = is_mixed || self.two_ends.is_some() || self.swaps.contains(&true);
        harmed >= enough
            && same + unharmed >= EXACT
            && is_no_accident
            && (same >= EXACT || !must_be_exact)
    }

    /// Each thing that it gets wrong.
    pub fn parts(&self) -> Vec<Part> {
        let others = [
            self.search.as_ref().map(Part::of),
            self.two_ends.as_ref().map(|_| Part::FirstContact),
            self.swaps[0].then_some(Part::SwapsStart),
            self.swaps[1].then_some(Part::SwapsGoal),
            self.counts_one_more.then_some(Part::CountsOneMore),
        ];
        let labels = self.changed.iter().copied().map(Part::Changes);
        labels.chain(others.into_iter().flatten()).collect()
    }

    /// The first of its mistakes, if every part of it has a name.
    pub fn mistake(&self) -> Option<&'static Mistake> {
        let mistakes = self.parts().into_iter().map(Part::mistake);
        mistakes.collect::<Option<Vec<_>>>()?.first().copied()
    }

    pub fn is_stack(&self) -> bool {
        self.mistake() == Some(&catalogue::STACK)
    }

    /// Completes "a search that…".
    pub fn does(&self) -> String {
        let parts = self.parts().into_iter().map(Part::does);
        let both = |does, also| tr!("{does}, and {also}", does, also);
        parts.reduce(both).unwrap_or_default()
    }
}

pub fn count<const N: usize>(fits: &[Fit], kinds: [Fit; N]) -> [usize; N] {
    kinds.map(|kind| fits.iter().filter(|&fit| *fit == kind).count())
}
