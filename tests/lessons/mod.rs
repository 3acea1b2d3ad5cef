//! Lessons 1 to 8, and the programs that their chapters set beside them.

mod answers;
mod command_line;
mod cpp;
mod explain;
mod model;
mod trace;
pub mod transcripts;
mod walk_back;
mod worked;
