//! The marks as a table: our own, or the class list filled in. Each can be a file, or text to paste into a spreadsheet.

use csv::{StringRecord, Terminator, WriterBuilder};

use super::cells::as_text;
use super::class_list::table::{BYTE_ORDER_MARK, write};
use super::class_list::{ClassList, Target};
use super::marked_hand_in::RejectedHandIn;
use super::person::on_one_line;
use super::sheet::MarkSheet;
use super::student::Student;
use crate::assignment::Mark;
use crate::catalogue::{in_english, with_decimal_mark};

impl MarkSheet {
    pub fn csv(&self) -> String {
        // A field that holds the comment character is quoted, and so stays whole where semicolons also split.
        let text =
            write(&self.records(), WriterBuilder::new().terminator(Terminator::CRLF).comment(Some(b';')));
        BYTE_ORDER_MARK.to_owned() + &text
    }

    /// The rows of [`Self::csv`] with tabs between their cells, which every spreadsheet splits when they are pasted.
    pub fn for_pasting(&self) -> String {
        let cell =
            |cell: &str| if Mark::read(cell).is_some() { with_decimal_mark(cell) } else { cell.to_owned() };
        let rows: Vec<StringRecord> =
            self.records().iter().map(|row| row.iter().map(cell).collect()).collect();
        write(&rows, WriterBuilder::new().delimiter(b'\t'))
    }

    /// The class list's own file, with the marks filled in. It must be the list that the sheet was made with.
    pub fn filled_class_list(&self, list: &ClassList, target: &Target) -> String {
        let mut marks = vec![None; list.students.len()];
        for student in &self.students {
            student.place_on_list.inspect(|&place| marks[place] = student.mark());
        }
        list.filled(target, &marks, self.assignment.marks()).text()
    }

    fn records(&self) -> Vec<StringRecord> {
        let has_ids = self.students.iter().any(|student| !student.id.is_empty());
        let numbered = |word| self.marked_exercises().map(move |place| format!("{word}_{}", place + 1));
        let mut headings = ["name", "total", "out_of"].map(String::from).to_vec();
        headings.extend(numbered("mark").chain(numbered("tries")));
        headings.extend(["note", "file", "id"].map(String::from));
        let students = self.students.iter().map(|student| self.student_record(student));
        let rejected = self.rejected.iter().map(|rejected| self.rejected_record(rejected));
        let width = headings.len() - usize::from(!has_ids);
        [headings].into_iter().chain(students).chain(rejected).map(|record| record[..width].into()).collect()
    }

    /// Where there is no mark the cell is left empty, so that it is not taken for 0.
    fn student_record(&self, student: &Student) -> Vec<String> {
        let answers =
            || self.marked_exercises().map(|place| student.counted().map(|work| &work.answers[place]));
        let totals = [student.mark(), student.mark().map(|_| self.assignment.marks())];
        let marks = totals.into_iter().chain(answers().map(|answer| Some(answer?.mark)));
        let tries = answers().map(|answer| Some(answer?.attempt.tries.to_string()));
        let mut record = vec![as_text(&student.name)];
        record.extend(marks.map(|mark| Some(mark?.to_string())).chain(tries).map(Option::unwrap_or_default));
        record
            .extend([&in_english(|| student.note()), student.source(), &student.id].map(without_semicolons));
        record
    }

    fn rejected_record(&self, rejected: &RejectedHandIn) -> Vec<String> {
        let mut record = vec![as_text(&rejected.name)];
        record.extend(vec![String::new(); 2 + 2 * self.marked_exercises().count()]);
        record.extend([
            in_english(|| rejected.note()),
            without_semicolons(&rejected.received.source),
            String::new(),
        ]);
        record
    }
}

/// Makes others' text safe for a later cell. In a spreadsheet that splits only at semicolons, quotes protect only the
/// first field of a line.
fn without_semicolons(text: &str) -> String {
    as_text(&on_one_line(&text.replace(';', " ")))
}
