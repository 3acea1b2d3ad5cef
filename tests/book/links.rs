//! Local links: in the built book, where headings have their ids, and in the maintainers' docs.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use regex::Regex;

use super::{assert_none, files, text_of, tree};
use crate::support::root;

/// The ids of each page that has been read, since thousands of links lead to a few pages.
type Ids = HashMap<PathBuf, HashSet<String>>;

fn is_local(link: &str) -> bool {
    !["http://", "https://", "data:"]
        .iter()
        .any(|start| link.starts_with(start))
}

/// Each link in a site that leads to no file, or to no id within it.
pub fn dead_links(site: &Path) -> Vec<String> {
    let link = Regex::new(r#"<(?:a|img|link|script)\b[^>]*\b(?:href|src)="([^"]*)""#).unwrap();
    let (mut dead, mut ids) = (Vec::new(), Ids::new());
    for page in files(site, ".html") {
        let text = text_of(&page);
        for (_, [link]) in link.captures_iter(&text).map(|found| found.extract()) {
            if is_local(link) && !leads_somewhere(&page, link, &mut ids) {
                let page = page.strip_prefix(site).unwrap().display();
                dead.push(format!("{page}: {link}"));
            }
        }
    }
    dead
}

fn leads_somewhere(page: &Path, link: &str, ids: &mut Ids) -> bool {
    let (name, id) = link.split_once('#').unwrap_or((link, ""));
    let target = match name {
        "" => page.to_owned(),
        _ => page.with_file_name(name),
    };
    let has_id = |target| {
        let ids = ids.entry(target).or_insert_with_key(|page| ids_in(page));
        ids.contains(id)
    };
    target.is_file() && (id.is_empty() || target.canonicalize().is_ok_and(has_id))
}

fn ids_in(page: &Path) -> HashSet<String> {
    let text = text_of(page);
    let rests = text.split(" id=\"").skip(1);
    rests
        .flat_map(|rest| rest.split('"').next())
        .map(String::from)
        .collect()
}

#[test]
fn a_missing_page_and_a_missing_heading_are_found() {
    let links = ["b.html#here", "b.html#there", "c.html"];
    let page = links.map(|link| format!("<a href=\"{link}\">")).concat();
    let site = tree(&[("a.html", &page), ("b.html", "<h2 id=\"here\">")]);
    let expected = ["a.html: b.html#there", "a.html: c.html"];
    assert_eq!(dead_links(site.path()), expected);
}

#[test]
fn the_readme_and_the_docs_link_to_files_that_exist() {
    let link = Regex::new(r"\]\(([^)#]+)").unwrap();
    let mut dead = Vec::new();
    let docs = files(&root().join("docs"), ".md");
    for page in docs
        .into_iter()
        .chain(["README.md", "README.zh.md"].map(|name| root().join(name)))
    {
        for found in link.captures_iter(&text_of(&page)) {
            if is_local(&found[1]) && !page.with_file_name(&found[1]).exists() {
                dead.push(format!("{}: {}", page.display(), &found[1]));
            }
        }
    }
    assert_none(&dead);
}
