//! The book as students get it: without the solutions and the teachers' pages.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use bfs_book::lang::{self, Lang};
use bfs_book::tr;
use mdbook_driver::MDBook;
use mdbook_driver::book::BookItem;
use mdbook_driver::builtin_renderers::MarkdownRenderer;
use regex_lite::{Captures, Regex};
use serde_json::Value;
use walkdir::WalkDir;

use crate::output;

/// Whether a file is kept from students. `name` is its path in the sources or in the site.
fn is_withheld(name: &str) -> bool {
    let mut translations = lang::ALL[1..].iter();
    let in_edition = translations.find_map(|lang| name.strip_prefix(&lang.folder()));
    let name = in_edition.unwrap_or(name);
    let is_homework = matches!(name, "teachers/homework.md" | "teachers/homework.html");
    name.starts_with("practice/solutions.") || name.starts_with("teachers/") && !is_homework
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// The names of the files below `folder`.
fn names_in(folder: &Path) -> impl Iterator<Item = String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    files.filter_map(move |file| Some(name_of(file.path().strip_prefix(folder).ok()?)))
}

/// Takes the withheld pages out before anything is made from them, and every link to them.
pub fn abridge(book: &mut MDBook, lang: Lang) -> Result<()> {
    // Included text has links too.
    book.book = book.preprocess_book(&MarkdownRenderer::new())?.0;
    lang.during(|| retitle_teachers_part(&mut book.book.items));
    retain_shown(&mut book.book.items);
    let links = LinkMender::new()?;
    book.book.for_each_chapter_mut(|chapter| {
        let page = chapter.path.as_deref().map(name_of).unwrap_or_default();
        chapter.content = links.mend(&page, &chapter.content);
    });
    // mdbook refuses a search setting for a page that is not there.
    let key = "output.html.search.chapter";
    if let Some(mut pages) = book.config.get::<BTreeMap<String, Value>>(key)? {
        pages.retain(|name, _| !is_withheld(name));
        book.config.set(key, pages)?;
    }
    Ok(())
}

/// mdbook copies every file that is not a page into `site`.
pub fn remove_copies(site: &Path) -> Result<()> {
    for name in names_in(site).filter(|name| is_withheld(name)) {
        fs::remove_file(site.join(name))?;
    }
    Ok(())
}

/// Only the homework is left of the part that begins with a teacher's page.
fn retitle_teachers_part(items: &mut [BookItem]) {
    for at in 1..items.len() {
        if let [BookItem::PartTitle(title), BookItem::Chapter(first)] = &mut items[at - 1..=at]
            && first
                .path
                .as_ref()
                .is_some_and(|path| path.starts_with("teachers"))
        {
            *title = tr!("For your class");
        }
    }
}

fn retain_shown(items: &mut Vec<BookItem>) {
    items.retain_mut(|item| match item {
        BookItem::Chapter(chapter) => {
            retain_shown(&mut chapter.sub_items);
            !is_withheld(&chapter.path.as_deref().map(name_of).unwrap_or_default())
        }
        _ => true,
    });
}

struct LinkMender {
    link: Regex,
    /// A sentence that sends the reader to a solution, and means nothing without one.
    to_a_solution: Regex,
}

impl LinkMender {
    fn new() -> Result<Self> {
        Ok(Self {
            link: Regex::new(r"\[([^\[\]]*)\]\(([^)#]+)[^)]*\)")?,
            to_a_solution: Regex::new(r#"(?s)<span class="to-solution">.*?</span>"#)?,
        })
    }

    /// Leaves only the words of each link that leads from `page` to a withheld one.
    fn mend(&self, page: &str, text: &str) -> String {
        let text = self.to_a_solution.replace_all(text, "");
        let mend = |link: &Captures| {
            let is_dead = is_withheld(&followed(page, &link[2]));
            link[usize::from(is_dead)].to_owned()
        };
        self.link.replace_all(&text, mend).into_owned()
    }
}

/// Where a relative `link` leads from `page`.
fn followed(page: &str, link: &str) -> String {
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            ".." => drop(parts.pop()),
            "." => {}
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Whether a file of the site may give an answer away.
fn tells(name: &str) -> bool {
    // These hold the text or the title of every page.
    let file = name.rsplit('/').next().unwrap_or(name);
    let has_all = ["searchindex", "toc-", "toc.", "print."]
        .iter()
        .any(|start| file.starts_with(start));
    is_withheld(name) || has_all && (file.ends_with(".js") || file.ends_with(".html"))
}

/// Refuses a folder that [`clear`] would leave answers in: an edited file is kept by renaming.
pub fn probe(folder: &Path) -> Result<()> {
    if let Some(name) = names_in(folder).find(|name| tells(name) && !output::is_ours(folder, name))
    {
        bail!(tr!(
            "{path} may hold answers, and is not this tool's to delete. \
             Move it away, or give --out a new folder",
            path = folder.join(name).display()
        ));
    }
    Ok(())
}

/// Clears `folder` of what the whole book may have left there.
pub fn clear(folder: &Path) -> Result<()> {
    // A page may have been edited while the book was being built.
    probe(folder)?;
    // A script or a style has its hash in its name, so the students' copy may not replace it.
    output::remove(folder, |name| {
        tells(name) || name.ends_with(".js") || name.ends_with(".css")
    })
}
