//! A line for each hand-in, for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use super::sheet::{MarkSheet, MarkedHandIn, RejectedHandIn, on_one_line};
use crate::catalogue::in_english;

/// Without this mark, Excel misreads every name that is not ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

impl MarkSheet {
    pub fn csv(&self) -> String {
        // A field that holds the comment character is quoted, and so stays whole where semicolons also split.
        let mut writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .comment(Some(b';'))
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let students = self.students.iter().map(|student| self.student_record(student));
        let rejected = self.rejected.iter().map(|rejected| self.rejected_record(rejected));
        for record in [self.headings()].into_iter().chain(students).chain(rejected) {
            writer.write_record(record).expect("the records have one length");
        }
        String::from_utf8(writer.into_inner().expect("memory takes every write"))
            .expect("the fields are text")
    }

    fn headings(&self) -> Vec<String> {
        let numbered = |word| self.marked_exercises().map(move |place| format!("{word}_{}", place + 1));
        let mut record = ["name", "total", "out_of"].map(String::from).to_vec();
        record.extend(numbered("mark").chain(numbered("tries")));
        record.extend(["note", "file"].map(String::from));
        record
    }

    fn student_record(&self, student: &MarkedHandIn) -> Vec<String> {
        let answers = || self.marked_exercises().map(|place| &student.answers[place]);
        let numbers = [student.total(), self.marked_exercises().count()]
            .into_iter()
            .chain(answers().filter_map(|answer| answer.outcome.mark()))
            .chain(answers().map(|answer| answer.attempt.tries));
        let mut record = vec![as_text(&student.name)];
        record.extend(numbers.map(|number| number.to_string()));
        record.extend([in_english(|| student.note()), file_as_text(&student.received.source)]);
        record
    }

    /// The row of a rejected hand-in. Its marks are left empty, so that they are not taken for 0.
    fn rejected_record(&self, rejected: &RejectedHandIn) -> Vec<String> {
        let mut record = vec![as_text(&rejected.name)];
        record.extend(vec![String::new(); 2 + 2 * self.marked_exercises().count()]);
        record.extend([in_english(|| rejected.note()), file_as_text(&rejected.received.source)]);
        record
    }
}

/// An apostrophe goes before whatever a spreadsheet would take for a formula, a number, a date or a truth value.
fn as_text(text: &str) -> String {
    let small = text.to_lowercase();
    let may_be_a_date = MONTHS.iter().any(|month| small.starts_with(month))
        && small.ends_with(|last: char| last.is_numeric());
    let is_safe = text.chars().next().is_none_or(char::is_alphabetic)
        && !may_be_a_date
        && !["true", "false"].contains(&small.as_str());
    if is_safe { text.to_owned() } else { format!("'{text}") }
}

/// Makes a file's name safe, and removes its semicolons. In a spreadsheet that splits only at semicolons, quotes
/// protect only the first field of a line.
fn file_as_text(name: &str) -> String {
    as_text(&on_one_line(&name.replace(';', " ")))
}
