//! A table in a text file, which can be written back as it came.

use csv::{ReaderBuilder, StringRecord, Terminator, WriterBuilder};

use super::headings::{Role, role_of};

/// Without this mark, Excel misreads every name that is not ASCII.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The headings must be within this many rows of the top, and this many bytes.
const MOST_ROWS_ABOVE_HEADINGS: usize = 20;
const MOST_BYTES_TO_HEADINGS: usize = 64_000;

#[derive(Clone, Debug)]
pub struct Table {
    pub rows: Vec<StringRecord>,
    pub separator: u8,
    /// The index of the row that has the headings.
    pub heading_row: usize,
    has_windows_line_ends: bool,
}

fn rows_of(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    reader.into_records().flatten()
}

pub fn is_email(cell: &str) -> bool {
    cell.trim().split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
        && !cell.trim().contains([' ', ',', ';', '\t', '<', '|'])
}

/// The separator, and the index of the row of headings: those with which the most headings make sense.
pub fn layout(text: &str) -> Option<(u8, usize)> {
    let start = &text[..text.floor_char_boundary(MOST_BYTES_TO_HEADINGS)];
    let mut best = None;
    for separator in SEPARATORS {
        let rows: Vec<StringRecord> = rows_of(start, separator).take(MOST_ROWS_ABOVE_HEADINGS).collect();
        let first_email = rows.iter().position(|row| row.len() > 1 && row.iter().any(is_email));
        for (index, row) in rows.iter().enumerate().take(first_email.unwrap_or(rows.len())) {
            let roles: Vec<Role> = row.iter().map(role_of).collect();
            let is_above_emails = first_email == Some(index + 1);
            let rank = (roles.iter().filter(|&&role| role != Role::Unknown).count(), row.len());
            let says_who = is_above_emails || roles.iter().any(|role| role.says_who());
            if says_who && best.is_none_or(|(best_rank, _)| rank > best_rank) {
                best = Some((rank, (separator, index)));
            }
        }
    }
    best.map(|(_, layout)| layout)
}

impl Table {
    /// Reads at most `most_rows` rows. `None` if no row has a heading for names or addresses.
    pub fn read(text: &str, most_rows: usize) -> Option<Self> {
        let (separator, heading_row) = layout(text)?;
        let rows = rows_of(text, separator).take(most_rows).collect();
        let has_windows_line_ends = text.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
        Some(Self { rows, separator, heading_row, has_windows_line_ends })
    }

    pub fn headings(&self) -> &StringRecord {
        &self.rows[self.heading_row]
    }

    /// A short row's missing cells are empty.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).unwrap_or_default().trim()
    }

    pub fn set_cell(&mut self, row: usize, column: usize, text: &str) {
        let mut cells = self.cells(row, column + 1);
        cells[column] = text.to_owned();
        self.rows[row] = cells.into();
    }

    /// Puts an empty column before the one with this index, in every row from the headings on.
    pub fn insert_column(&mut self, column: usize) {
        for row in self.heading_row..self.rows.len() {
            let mut cells = self.cells(row, column);
            cells.insert(column, String::new());
            self.rows[row] = cells.into();
        }
    }

    /// A row's cells, with empty ones added to make at least `least`.
    fn cells(&self, row: usize, least: usize) -> Vec<String> {
        let mut cells: Vec<String> = self.rows[row].iter().map(String::from).collect();
        cells.resize(least.max(cells.len()), String::new());
        cells
    }

    /// The file's text. It is always UTF-8, with a byte order mark wherever Excel would need one.
    pub fn text(&self) -> String {
        let terminator = if self.has_windows_line_ends { Terminator::CRLF } else { Terminator::Any(b'\n') };
        let text = write(&self.rows, WriterBuilder::new().delimiter(self.separator).terminator(terminator));
        if text.is_ascii() { text } else { BYTE_ORDER_MARK.to_owned() + &text }
    }
}

pub fn write(rows: &[StringRecord], style: &mut WriterBuilder) -> String {
    let mut writer = style.flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("memory takes every write");
    }
    String::from_utf8(writer.into_inner().expect("memory takes every write")).expect("the cells are text")
}
