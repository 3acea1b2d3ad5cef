//! Causes that a compiler's own words leave a beginner to guess. Each must fit the first error.

use bfs_book::{msg, tr};
use encoding_rs::UTF_8;
use regex_lite::Regex;

use super::first::FirstError;
use crate::chapter::in_book;
use crate::chapter::{Page, Section};
use crate::source::outline::Outline;
use crate::source::{Language, Saved};

pub struct Cause {
    pub sentence: String,
    /// Where it is, if that is better known than the compiler says.
    pub line: Option<usize>,
}

pub fn of(first: &FirstError, language: Language, code: &str) -> Option<Cause> {
    look_alike(first, language, code).or_else(|| match language {
        Language::Rust => signed_offset(first),
        Language::C | Language::Cpp => {
            windows_only(first, &Outline::of(language, code)).or_else(|| too_large(first))
        }
        Language::Java | Language::Python => None,
    })
}

/// For a file that is known to compile once it is saved as UTF-8.
pub fn encoding(first: Option<&FirstError>, language: Language, saved: &Saved) -> Option<Cause> {
    let error = first.and_then(|first| first.line);
    let is_c = matches!(language, Language::C | Language::Cpp);
    let mut swallows = saved
        .swallows()
        .filter(|swallow| is_c && swallow.encoding.is_some());
    let name = saved.encoding.name();
    if let Some(line) = swallows.next().map(|swallow| swallow.line) {
        let sentence = tr!(
            "The file is saved as {name}, in which the comment on line {line} ends with the byte \
             for a backslash, so the compiler takes the next line for more of the comment. Save \
             the file as UTF-8: then it compiles.",
            name,
            line
        );
        let line = Some(line);
        return Some(Cause { sentence, line });
    }
    let before = saved
        .foreign_lines()
        .filter(|&line| Some(line) <= error)
        .last();
    let line = before.or(saved.foreign_lines().next())?;
    let sentence = tr!(
        "Line {line} is saved as {name}, which {language} cannot read there. Save the file as \
         UTF-8: then it compiles.",
        line,
        name,
        language = language.build().name
    );
    let line = Some(line);
    Some(Cause { sentence, line })
}

/// The same source as UTF-8, without the comment that would make Python read it otherwise.
pub fn as_utf8(saved: &Saved) -> Saved {
    let lines = saved.text.split_inclusive('\n').enumerate();
    let lines = lines.map(|(at, line)| match at < 2 && line.starts_with('#') {
        true => line
            .replace("coding:", "coding")
            .replace("coding=", "coding"),
        false => line.to_owned(),
    });
    Saved::new(lines.collect(), UTF_8)
}

/// What was meant by a character that a Chinese keyboard, a web page or a word processor gives.
fn plain(odd: char) -> Option<char> {
    Some(match odd {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(odd as u32 - 0xff01 + '!' as u32)?,
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' | '—' => '-',
        '\u{a0}' | '\u{3000}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{feff}' => ' ',
        _ => return None,
    })
}

fn look_alike(first: &FirstError, language: Language, code: &str) -> Option<Cause> {
    // A token loses any white space at its end, so an odd space is given something to follow it.
    let spaced = code.chars().flat_map(|letter| {
        let is_odd_space = plain(letter) == Some(' ');
        [Some(letter), is_odd_space.then_some('_')]
    });
    let code: String = spaced.flatten().collect();
    let tokens = Outline::of(language, &code).tokens;
    // A compiler may take the character for part of a name, and stumble only on the next line.
    let error = first.line?;
    let mut lines = tokens.iter().map(|token| token.line);
    let previous = lines.rfind(|&line| line < error).unwrap_or(error);
    let (line, odd, meant) = (tokens.iter())
        .filter(|token| (previous..=error).contains(&token.line))
        .filter(|token| !token.text.contains(['"', '\'']))
        .flat_map(|token| token.text.chars().map(|letter| (token.line, letter)))
        .find_map(|(line, odd)| Some((line, odd, plain(odd)?)))?;
    let number = format!("U+{:04X}", odd as u32);
    let sentence = match (odd, meant) {
        ('\u{a0}', _) => tr!(
            "Line {line} has a no-break space ({number}), which comes with code that is copied \
             from a web page. Replace each with an ordinary space.",
            line,
            number
        ),
        ('\u{3000}', _) => tr!(
            "Line {line} has a full-width space ({number}). Replace it with an ordinary space.",
            line,
            number
        ),
        (_, ' ') => tr!(
            "Line {line} has a character that cannot be seen ({number}). Type the line again.",
            line,
            number
        ),
        ('\u{3001}'.., _) => tr!(
            "Line {line} has a full-width {odd} where it needs {meant} instead. Switch your \
             keyboard to English, and type it again.",
            line,
            odd,
            meant
        ),
        _ => tr!(
            "Line {line} has {odd} ({number}) where it needs a plain {meant} instead. A Chinese \
             keyboard or a word processor puts in such look-alikes, so type it again.",
            line,
            odd,
            number,
            meant
        ),
    };
    let line = Some(line);
    Some(Cause { sentence, line })
}

/// Headers and functions that only Windows has, and for which a judge's program has no use.
const NEEDLESS: &str = r"^((?i:conio|windows|direct|tchar|dos|stdafx)\.h|_?getche?|_?kbhit|Sleep)$";

/// What every system has in place of a name that only Windows has.
fn portable(name: &str) -> Option<&str> {
    const CHECKED: &str = "^([fs]?(scanf|printf)|f(re)?open|str(n?cpy|n?cat|tok)|memcpy)_s$";
    match name {
        "__int64" => Some("long long"),
        "gets_s" => Some("fgets"),
        "itoa" | "_itoa" | "_itoa_s" => Some("snprintf"),
        "stricmp" | "_stricmp" => Some("strcasecmp"),
        _ => name.strip_suffix("_s").filter(|_| fits(CHECKED, name)),
    }
}

fn windows_only(first: &FirstError, source: &Outline) -> Option<Cause> {
    const MISSING: &str = "No such file|not found|not declared|undeclared|undefined reference\
        |does not name|unknown type|implicit declaration";
    // There, the name is more likely to lack its header.
    if cfg!(windows) || !fits(MISSING, first.words) {
        return None;
    }
    // Only the first name is the missing one. A later one is the compiler's suggestion.
    let quoted = Regex::new(r"^([\w.]+): |[‘'`]([\w.]+)")
        .ok()?
        .captures(first.words)?;
    let name = quoted.get(1).or(quoted.get(2))?.as_str();
    let sentence = match portable(name) {
        None if !fits(NEEDLESS, name) => return None,
        None => tr!(
            "Only Windows has `{name}`, and most judges run Linux. A judge's program does not \
             need it, so take it out, with whatever uses it.",
            name
        ),
        Some(other) => {
            tr!(
                "Only Windows has `{name}`, and most judges run Linux. Use `{other}` instead.",
                name,
                other
            )
        }
    };
    let used = source.find(name).next().map(|at| source.tokens[at].line);
    let line = first.line.or(used);
    Some(Cause { sentence, line })
}

fn too_large(first: &FirstError) -> Option<Cause> {
    let sentence = tr!(
        "Its arrays are too large to exist: together they take more than 2 GB. Work \
        out each one's size from the statement's limits."
    );
    let signs = "^relocation truncated to fit: R_X86_64_(PC)?32|^size of array .* exceeds maximum";
    fits(signs, first.words).then_some(Cause {
        sentence,
        line: None,
    })
}

fn signed_offset(first: &FirstError) -> Option<Cause> {
    const SIGNS: &str = "cannot (add|subtract|add-assign) `&?(i\\d+|isize)` (to|from) `&?usize`\
        |cannot (add|subtract) `&?usize` (to|from) `&?(i\\d+|isize)`|`usize: Neg`\
        |operator `-` to type `usize`|expected `usize`, found `(i\\d+|isize)`\
        |cannot be indexed by `(i\\d+|isize)`";
    let section = Section {
        page: Page::Chapter(3),
        id: "staying-inside",
        heading: msg!("Staying inside"),
    };
    fits(SIGNS, &first.block).then(|| Cause {
        sentence: tr!(
            "A `usize` cannot be negative, so Rust will not mix it with a signed number. To take \
             a step that may be negative, use `checked_add_signed`, as in {section} ({address}).",
            section,
            address = in_book(&section.address())
        ),
        line: None,
    })
}

fn fits(pattern: &str, text: &str) -> bool {
    Regex::new(pattern).expect("it is fixed").is_match(text)
}
