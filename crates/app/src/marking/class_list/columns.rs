//! Which column of a class list takes the marks, what they are out of there, and filling it in.

use serde::{Deserialize, Serialize};

use super::headings::{
    Role, is_a_total, is_from_a_course_site, is_from_moodles_gradebook, item_name, maximum_in,
};
use super::table::Table;
use super::{ClassList, ClassListFile, ListedStudent};
use crate::assignment::{Assignment, Mark};
use crate::in_words::assignment::title_or_untitled;
use crate::marking::cells::as_text;
use crate::marking::person::on_one_line;
use crate::names::plain_words;
use crate::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    Existing(usize),
    /// A column is added, with the assignment's title.
    New,
}

/// What the marks in a column are out of, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maximum {
    /// The teacher has said.
    Chosen(Mark),
    Stated(Mark),
    /// Moodle's gradebook does not say, so this is its default. If the true maximum is lower, it refuses the marks.
    MoodlesDefault(Mark),
    /// The file does not say, so the marks stay out of the assignment's own total.
    Unscaled(Mark),
}

impl Maximum {
    pub fn mark(self) -> Mark {
        let (Self::Chosen(mark) | Self::Stated(mark) | Self::MoodlesDefault(mark) | Self::Unscaled(mark)) =
            self;
        mark
    }
}

/// Where the marks go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub column: Column,
    pub heading: String,
    pub maximum: Maximum,
}

impl ClassList {
    pub fn heading(&self, column: usize) -> String {
        on_one_line(self.table.cell(self.table.heading_row, column))
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.students.iter().map(move |student| self.table.cell(student.rows[0], column))
    }

    /// The columns that could take marks.
    pub fn mark_columns(&self) -> Vec<usize> {
        // A mark may also be a dash, or a short word such as "EX" or "absent".
        const LONGEST_MARK: usize = 16;
        let could_take_marks = |&column: &usize| {
            let heading = self.heading(column);
            let stated_maximum = self.maximum_row.map_or("", |row| self.table.cell(row, column));
            // Canvas writes "(read only)" there, in the course's language.
            let is_read_only = stated_maximum.starts_with(['(', '（']);
            let has_marks = self.cells(column).all(|cell| cell.len() <= LONGEST_MARK)
                && self.cells(column).any(|cell| !cell.chars().any(char::is_alphabetic));
            match self.roles[column] {
                Role::Mark => true,
                Role::Unknown if heading.is_empty() || is_read_only || is_a_total(&heading) => false,
                Role::Unknown => has_marks || is_from_a_course_site(&heading),
                _ => false,
            }
        };
        (0..self.roles.len()).filter(could_take_marks).collect()
    }

    /// The one column with this heading. What a course site adds to an assignment's name may be left out.
    pub fn column_named(&self, name: &str) -> Option<usize> {
        let name = plain_words(name);
        let with = |words_of: fn(&str) -> Vec<String>| {
            let columns = (0..self.roles.len()).filter(|&column| !self.roles[column].says_who());
            only(columns.filter(|&column| !name.is_empty() && words_of(&self.heading(column)) == name))
        };
        with(plain_words).or_else(|| with(|heading| plain_words(item_name(heading)))).or_else(|| {
            with(|heading| plain_words(heading.split(['(', '[', '/']).next().unwrap_or_default()))
        })
    }

    /// The column for the marks, if there can be no doubt about it.
    pub fn evident_column(&self, title: &str) -> Option<Column> {
        let candidates = self.mark_columns();
        let is_meant = |&column: &usize| {
            self.roles[column] == Role::Mark
                || is_from_a_course_site(&self.heading(column))
                || self.first_stated_maximum(column).is_some()
                || self.cells(column).all(|cell| !cell.chars().any(char::is_alphanumeric))
        };
        // A grading worksheet is for one assignment, whatever other columns it has.
        let in_worksheet =
            self.columns_with(Role::Maximum).next().and_then(|_| only(self.columns_with(Role::Mark)));
        match in_worksheet.or_else(|| self.column_named(title)) {
            Some(column) => Some(Column::Existing(column)),
            None if candidates.is_empty() => Some(Column::New),
            None => only(candidates.into_iter()).filter(is_meant).map(Column::Existing),
        }
    }

    fn first_stated_maximum(&self, column: usize) -> Option<Mark> {
        self.students.iter().find_map(|student| self.stated_maximum(column, student))
    }

    fn stated_maximum(&self, column: usize, student: &ListedStudent) -> Option<Mark> {
        let in_cell =
            |row, column| Mark::read(self.table.cell(row, column)).filter(|&mark| mark > Mark::ZERO);
        let in_own_row = || in_cell(student.rows[0], self.columns_with(Role::Maximum).next()?);
        maximum_in(&self.heading(column)).or_else(|| in_cell(self.maximum_row?, column)).or_else(in_own_row)
    }

    /// Where the marks go. `None` if the teacher has yet to choose a column.
    pub fn target(&self, file: &ClassListFile, assignment: &Assignment) -> Option<Target> {
        let column = file.column.or_else(|| self.evident_column(&assignment.title))?;
        let (heading, stated) = match column {
            Column::Existing(column) => (self.heading(column), self.first_stated_maximum(column)),
            Column::New => (self.new_heading(assignment), None),
        };
        let maximum = match (file.out_of, stated) {
            (Some(chosen), _) => Maximum::Chosen(chosen),
            (None, Some(stated)) => Maximum::Stated(stated),
            (None, None) if is_from_moodles_gradebook(&heading) => Maximum::MoodlesDefault(Mark::whole(100)),
            (None, None) => Maximum::Unscaled(assignment.marks()),
        };
        Some(Target { column, heading, maximum })
    }

    fn new_heading(&self, assignment: &Assignment) -> String {
        let title = as_text(&on_one_line(&title_or_untitled(assignment)));
        // Brightspace takes no other kind of heading.
        if self.roles.contains(&Role::EndOfLine) { format!("{title} Points Grade") } else { title }
    }

    /// The list with its marks filled in. `marks` has an item for each student, and each is out of `most`. A student
    /// with no mark keeps their cell as it was.
    pub(in crate::marking) fn filled(&self, target: &Target, marks: &[Option<Mark>], most: Mark) -> Table {
        let mut table = self.table.clone();
        let feedback = self.columns_with(Role::Feedback).next();
        let column = match target.column {
            Column::Existing(column) => column,
            Column::New => {
                let widest =
                    table.rows[table.heading_row..].iter().map(|row| row.len()).max().unwrap_or_default();
                let column = self.columns_with(Role::EndOfLine).next().unwrap_or(widest);
                table.insert_column(column);
                table.set_cell(table.heading_row, column, &target.heading);
                self.maximum_row
                    .inspect(|&row| table.set_cell(row, column, &target.maximum.mark().to_string()));
                column
            }
        };
        let decimal_mark = if self.has_decimal_commas() { "," } else { "." };
        for (student, mark) in self.students.iter().zip(marks) {
            let Some(mark) = *mark else { continue };
            let maximum = match target.maximum {
                Maximum::Stated(first) => self.stated_maximum(column, student).unwrap_or(first),
                other => other.mark(),
            };
            let scaled = Mark::nearest(mark.share_of(most) * maximum.value());
            for &row in &student.rows {
                table.set_cell(row, column, &scaled.to_string().replace('.', decimal_mark));
                // A teacher's own comment stays, but ours from an earlier upload would be out of date.
                let is_free = |&column: &usize| {
                    let comment = self.table.cell(row, column);
                    comment.is_empty() || comment.starts_with("Turnwise:")
                };
                if let Some(feedback) = feedback.filter(is_free) {
                    table.set_cell(row, feedback, &say!(class_list_feedback, mark, most));
                }
            }
        }
        table
    }

    /// Whether its own numbers have decimal commas. If it has no decimals, semicolons between its cells say so.
    fn has_decimal_commas(&self) -> bool {
        let cells = self.table.rows.iter().flatten();
        let mut decimals =
            cells.filter(|cell| cell.len() < 10 && cell.contains(['.', ',']) && Mark::read(cell).is_some());
        decimals.next().map_or(self.table.separator == b';', |decimal| decimal.contains(','))
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
