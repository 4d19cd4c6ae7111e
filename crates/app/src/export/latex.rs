//! A whole document, or a fragment for `\input`, that needs only LaTeX's standard packages. The triangle shrinks to fit
//! its page.

use turnwise_core::cards::SignedEntry;

use super::writer::{Writer, is_exception, letters, title_sentence, widest_number, written};
use crate::page::TriangleSetup;
use crate::say;
use crate::triangle::Written;

const MOST_ROWS_UPRIGHT: usize = 15;
const POINTS_FOR_A_DIGIT: usize = 5;
const POINTS_BETWEEN_ENTRIES: usize = 16;

pub const NEEDS_GRAPHICX: &str = "% Needs \\usepackage{graphicx}.\n";
/// Shrinks the group that follows it, if that is wider than the line.
pub const FITTED: &str = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}";

/// The text before and after the body of a whole document. `page` is "portrait" or "landscape".
pub fn document(page: &str) -> [String; 2] {
    let head = format!(
        "\\documentclass{{article}}\n\\usepackage[{page},margin=15mm]{{geometry}}\n\\usepackage{{graphicx}}\n\
         \\pagestyle{{empty}}\n\\begin{{document}}\n\\begin{{center}}\n"
    );
    [head, "\\end{center}\n\\end{document}\n".to_owned()]
}

/// The text before and after a body that goes in someone's own document. Definitions in the body do not leak out.
pub fn fragment() -> [String; 2] {
    [format!("{NEEDS_GRAPHICX}\\begin{{center}}\n"), "\\end{center}\n".to_owned()]
}

/// Keeps LaTeX from reading any of a text as a command.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', letter]),
            '\\' => escaped.push_str("\\textbackslash{}"),
            '^' => escaped.push_str("\\textasciicircum{}"),
            '~' => escaped.push_str("\\textasciitilde{}"),
            '×' => escaped.push_str("$\\times$"),
            _ => escaped.push(letter),
        }
    }
    escaped
}

pub struct Latex<'a> {
    pub setup: &'a TriangleSetup,
    pub is_fragment: bool,
}

impl Latex<'_> {
    fn document(&self) -> [String; 2] {
        if self.is_fragment {
            return fragment();
        }
        document(if self.setup.rows > MOST_ROWS_UPRIGHT { "landscape" } else { "portrait" })
    }

    fn entry(&self, entry: &SignedEntry) -> String {
        let mark = if is_exception(entry) { "\\rlap{$^*$}" } else { "" };
        match written(self.setup.show, entry) {
            Written { top, bottom: Some(bottom) } => format!("\\entry{{\\frac{{{top}}}{{{bottom}}}{mark}}}"),
            Written { top, bottom: None } => format!("\\entry{{{top}{mark}}}"),
        }
    }
}

impl Writer for Latex<'_> {
    fn head(&self) -> String {
        let [opening, _] = self.document();
        let title = escape(&title_sentence(self.setup));
        let layout = escape(&say!(export_layout));
        let letters = escape(&letters(&self.setup.rules));
        let width = POINTS_FOR_A_DIGIT * widest_number(self.setup) + POINTS_BETWEEN_ENTRIES;
        format!(
            "{opening}{title}\\\\*\n{letters}\\\\*\n{layout}\n\n\\nopagebreak\\bigskip\n\
             \\def\\entry#1{{\\makebox[{width}pt]{{$\\displaystyle #1$}}}}\n\
             {FITTED}{{\\begin{{tabular}}{{c}}\n"
        )
    }

    fn row(&self, entries: &[SignedEntry]) -> String {
        let row: String = entries.iter().map(|entry| self.entry(entry)).collect();
        let gap = if self.setup.show.is_fraction() { "[10pt]" } else { "" };
        format!("{row}\\\\{gap}\n")
    }

    fn foot(&self, any_exception: bool) -> String {
        let [_, closing] = self.document();
        let mut foot = String::from("\\end{tabular}}\n");
        if any_exception {
            foot += &format!("\n\\nopagebreak\\medskip $^*$ {}\n", escape(&say!(export_exception)));
        }
        foot + &closing
    }
}
