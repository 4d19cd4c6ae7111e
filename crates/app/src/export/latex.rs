//! A whole document that needs only LaTeX's standard packages. The triangle shrinks to fit its page.

use super::{EXCEPTION_NOTE, LAYOUT_NOTE, Writer, is_exception, title, widest_number};
use crate::link::TriangleSetup;
use turnwise_core::cards::Entry;

const MOST_ROWS_UPRIGHT: usize = 15;

/// What goes before and after a body.
pub fn document(page: &str) -> [String; 2] {
    let head = format!(
        "\\documentclass{{article}}\n\\usepackage[{page},margin=15mm]{{geometry}}\n\\usepackage{{graphicx}}\n\
         \\pagestyle{{empty}}\n\\begin{{document}}\n\\begin{{center}}\n"
    );
    [head, "\\end{center}\n\\end{document}\n".to_owned()]
}

pub struct Latex<'a>(pub &'a TriangleSetup);

impl Latex<'_> {
    fn document(&self) -> [String; 2] {
        document(if self.0.rows > MOST_ROWS_UPRIGHT { "landscape" } else { "portrait" })
    }
}

impl Writer for Latex<'_> {
    fn head(&mut self) -> String {
        format!(
            "{}{}.\\\\\n{LAYOUT_NOTE}\n\n\\bigskip\n\\def\\entry#1{{\\makebox[{}pt]{{$\\displaystyle #1$}}}}\n\
             \\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{\\begin{{tabular}}{{c}}\n",
            self.document()[0],
            title(self.0),
            5 * widest_number(self.0) + 16
        )
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let mut gap = "";
        let entry = |entry: &Entry| {
            let mark = if is_exception(entry) { "\\rlap{$^*$}" } else { "" };
            match self.0.show.write(&entry.chance) {
                (top, Some(bottom)) => {
                    gap = "[10pt]";
                    format!("\\entry{{\\frac{{{top}}}{{{bottom}}}{mark}}}")
                }
                (top, None) => format!("\\entry{{{top}{mark}}}"),
            }
        };
        let row: String = entries.iter().map(entry).collect();
        format!("{row}\\\\{gap}\n")
    }

    fn foot(&mut self, any_exception: bool) -> String {
        let note = if any_exception { format!("\n\\medskip $^*$ {EXCEPTION_NOTE}\n") } else { String::new() };
        format!("\\end{{tabular}}}}\n{note}{}", self.document()[1])
    }
}
