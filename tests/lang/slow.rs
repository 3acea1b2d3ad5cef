//! The translations of the transcripts that take seconds to make.

use bfs_book::lang;

use crate::checker::command::{self, problems};
use crate::checker::report;
use crate::judge::{self, chapter};
use crate::lessons::transcripts;

#[test]
#[ignore = "repeats slow tests"]
fn slow_transcripts_have_twins() {
    for lang in &lang::ALL[1..] {
        lang.during(|| {
            transcripts::searches_that_take_seconds();
            judge::recursion();
            chapter::the_maze_program_passes();
            command::a_failure_is_drawn_named_and_saved_for_replay();
            command::json_holds_the_same_report();
            problems::a_pass_says_that_the_judge_has_tests_of_its_own();
            problems::a_rejected_program_is_told_why_in_the_judges_own_format();
            report::a_fault_with_no_name_is_still_described();
        });
    }
}
