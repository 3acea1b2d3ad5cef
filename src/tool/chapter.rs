//! Places in the book, for messages that send a learner back to one.

use std::fmt;

pub use bfs_book::Chapter;
use bfs_book::lang::{Lang, Msg};
use bfs_book::tr;

/// The address of a page of the book, in the edition of the current language.
pub fn in_book(address: &str) -> String {
    Lang::current().folder() + address
}

pub fn statement_address(exercise: &str) -> String {
    in_book(&format!("practice/exercises.html#{exercise}"))
}

pub fn solution_address(exercise: &str) -> String {
    in_book(&format!("practice/solutions.html#{exercise}"))
}

#[derive(Clone, Copy, Debug)]
pub enum Page {
    Chapter(u8),
    /// Its name without the `.md`, and its title.
    Unnumbered(&'static str, Msg),
}

#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub page: Page,
    /// The heading's, which is the same in every edition.
    pub id: &'static str,
    pub heading: Msg,
}

impl Section {
    /// Where it is in an edition of the built book, such as `mazes.html#no-route`.
    pub fn address(&self) -> String {
        let page = match self.page {
            Page::Chapter(number) => Chapter::numbered(number).page,
            Page::Unnumbered(name, _) => name,
        };
        format!("{page}.html#{}", self.id)
    }

    pub fn page_title(&self) -> Msg {
        match self.page {
            Page::Chapter(number) => Chapter::numbered(number).title,
            Page::Unnumbered(_, title) => title,
        }
    }
}

/// Reads as `chapter 3, "No route"`.
impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let heading = self.heading;
        f.write_str(&match self.page {
            Page::Chapter(number) => tr!("chapter {number}, \"{heading}\"", number, heading),
            Page::Unnumbered(_, title) => tr!("\"{heading}\", in \"{title}\"", heading, title),
        })
    }
}
