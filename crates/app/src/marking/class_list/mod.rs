//! A course's own list of its students. Every course site takes its own export back with one column filled in, so
//! one reader serves them all, and a teacher's own sheet too.

mod columns;
mod headings;
mod lookup;
pub(super) mod table;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::columns::{Column, Maximum, Target};
use self::headings::{Role, is_maximum_row, is_summary_row, role_of};
pub(super) use self::lookup::Lookup;
use self::table::{Table, is_email};
use super::archives::is_zip;
use super::codes::codes_in;
use super::limits::MOST_BYTES;
use super::person::Person;
use super::text::decode;
use crate::assignment::Mark;
use crate::in_words::assignment::file_name;

pub const MOST_STUDENTS: usize = 5000;
/// Rows with no student in them, such as titles and blank ones, may be as many again.
const MOST_ROWS: usize = 2 * MOST_STUDENTS;
const MOST_COLUMNS: usize = 1000;

/// A class list as a teacher gave it, with what they have chosen for it. This is what the page stores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassListFile {
    pub name: String,
    pub text: String,
    /// Where the marks go, if the teacher has said.
    pub column: Option<Column>,
    /// What the marks are scaled to, if the teacher has said.
    pub out_of: Option<Mark>,
}

impl ClassListFile {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, ClassListError> {
        if is_zip(bytes) || bytes.starts_with(OLD_WORKBOOK) {
            return Err(ClassListError::Workbook);
        }
        if bytes.len() > MOST_BYTES {
            return Err(ClassListError::TooLong);
        }
        let text = decode(bytes);
        ClassList::read(&text)?;
        Ok(Self { name: name.to_owned(), text, column: None, out_of: None })
    }

    /// The name for the file once it is filled in. Its ending stays, since course sites go by that.
    pub fn name_with_marks(&self) -> String {
        let (stem, ending) = self.name.rsplit_once('.').unwrap_or((&self.name, "csv"));
        file_name("marks", stem, ending)
    }

    pub fn list(&self) -> Option<ClassList> {
        ClassList::read(&self.text).ok()
    }
}

/// How a file of Excel's old format begins.
const OLD_WORKBOOK: &[u8] = b"\xd0\xcf\x11\xe0";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClassListError {
    NoHeadings,
    NoStudents,
    TooLong,
    Workbook,
}

#[derive(Clone, Debug)]
pub struct ListedStudent {
    pub person: Person,
    /// What a teacher's decisions about the student are stored under. No two students have the same key.
    pub key: String,
    /// A form has a row for each time that the student answered it.
    rows: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct ClassList {
    table: Table,
    roles: Vec<Role>,
    /// The row that gives each column's maximum, if there is one.
    maximum_row: Option<usize>,
    pub students: Vec<ListedStudent>,
}

impl ClassList {
    /// Whether a text begins as a class list does. It is quick, however long the text is.
    pub(super) fn has_headings(text: &str) -> bool {
        table::layout(text).is_some()
    }

    pub fn read(text: &str) -> Result<Self, ClassListError> {
        let table = Table::read(text, MOST_ROWS + 1).ok_or(ClassListError::NoHeadings)?;
        if table.rows.len() > MOST_ROWS || table.headings().len() > MOST_COLUMNS {
            return Err(ClassListError::TooLong);
        }
        let roles = (0..table.headings().len()).map(|column| role_of_column(&table, column)).collect();
        let mut list = Self { table, roles, maximum_row: None, students: Vec::new() };
        list.read_students();
        match list.students.len() {
            0 => Err(ClassListError::NoStudents),
            1..=MOST_STUDENTS => Ok(list),
            _ => Err(ClassListError::TooLong),
        }
    }

    fn read_students(&mut self) {
        let mut by_key: BTreeMap<String, usize> = BTreeMap::new();
        for row in self.table.heading_row + 1..self.table.rows.len() {
            let person = self.person_in(row);
            let label = self.table.rows[row].iter().find(|cell| !cell.trim().is_empty()).unwrap_or_default();
            let has_one_label = person.ids.len() + usize::from(!person.name.is_empty()) <= 1;
            // An address outlasts Moodle's participant number, which is new for each assignment.
            let mut key =
                if person.ids.is_empty() { person.key() } else { person.best_known_id().to_owned() };
            if has_one_label && (is_maximum_row(label) || is_maximum_row(&person.name)) {
                self.maximum_row = Some(row);
                continue;
            }
            let is_heading = self.table.rows[row] == *self.table.headings();
            if key.is_empty() || is_heading || (has_one_label && is_summary_row(label)) {
                continue;
            }
            if let Some(&earlier) = by_key.get(&key) {
                let earlier = &mut self.students[earlier];
                if !person.ids.is_empty() && earlier.person.name == person.name {
                    earlier.rows.push(row);
                    continue;
                }
                key = format!("{key} in row {}", row + 1);
            }
            by_key.insert(key.clone(), self.students.len());
            self.students.push(ListedStudent { person, key, rows: vec![row] });
        }
    }

    fn columns_with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    fn person_in(&self, row: usize) -> Person {
        let cells = |role| self.columns_with(role).map(move |column| self.table.cell(row, column));
        let first = |role| cells(role).find(|cell| !cell.is_empty()).unwrap_or_default();
        let name = match (first(Role::FullName), first(Role::Name), first(Role::Surname)) {
            // Japanese, Chinese and Korean names have the surname first.
            ("", name, surname) if surname.chars().any(|letter| letter >= '\u{3040}') => {
                format!("{surname} {name}")
            }
            (full, name, surname) if full.is_empty() || !(name.is_empty() || surname.is_empty()) => {
                format!("{name} {surname}")
            }
            (full, ..) => full.to_owned(),
        };
        Person::new(&name, cells(Role::Email).filter(|cell| is_email(cell)).chain(cells(Role::Id)))
    }

    /// The hand-ins that stand in a student's own rows.
    pub(super) fn codes_of<'a>(&'a self, student: &'a ListedStudent) -> impl Iterator<Item = String> {
        let cells = student.rows.iter().flat_map(|&row| self.table.rows[row].iter().enumerate());
        let is_answer =
            |&(column, _): &(usize, &str)| self.roles.get(column).is_none_or(|role| !role.says_who());
        cells.filter(is_answer).flat_map(|(_, cell)| codes_in(cell))
    }
}

fn role_of_column(table: &Table, column: usize) -> Role {
    let mut cells = (table.heading_row + 1..table.rows.len()).map(|row| table.cell(row, column));
    match role_of(table.cell(table.heading_row, column)) {
        Role::Unknown if cells.find(|cell| !cell.is_empty()).is_some_and(is_email) => Role::Email,
        role => role,
    }
}
