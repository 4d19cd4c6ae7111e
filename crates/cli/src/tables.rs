//! The tables that a file of results can fill: the standard game's, and a variant's.

use turnwise_app::wording::cases_files::{conflict, refusal, variant_conflict};
use turnwise_core::Rules;
use turnwise_core::cases::{CaseTable, Record, RecordError};
use turnwise_core::variants::{Variant, VariantRecord, VariantTable};

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The file that results are saved in. It holds nothing else.
    Table,
    /// What jobs printed, among which a shell or a scheduler may have written.
    Jobs,
}

/// Each error is a clause, to follow a colon.
pub trait Table {
    type Record: Copy;

    /// `None` for a search that was stopped.
    fn parse(&self, line: &str, source: Source) -> Result<Option<Self::Record>, String>;

    /// Whether the record is news.
    fn accept(&mut self, record: Self::Record) -> Result<bool, String>;

    fn line(record: Self::Record) -> String;
}

impl Table for CaseTable {
    type Record = Record;

    fn parse(&self, line: &str, _: Source) -> Result<Option<Record>, String> {
        Record::parse(line).map_err(|error| refusal(error, "standard", Record::VERSION))
    }

    fn accept(&mut self, record: Record) -> Result<bool, String> {
        self.add(record).map_err(conflict)
    }

    fn line(record: Record) -> String {
        record.to_line()
    }
}

/// Variants can share a file, but a command works on one of them.
pub struct OneVariant {
    pub variant: Variant,
    pub all: VariantTable,
}

impl OneVariant {
    pub fn is_open(&self, rules: Rules) -> bool {
        self.all.known(self.variant, rules).is_none()
    }
}

impl Table for OneVariant {
    type Record = VariantRecord;

    fn parse(&self, line: &str, source: Source) -> Result<Option<VariantRecord>, String> {
        let record = VariantRecord::parse(line).and_then(|record| match record {
            Some(other) if source == Source::Jobs && other.variant != self.variant => {
                Err(RecordError::OtherRules(other.variant.name().into()))
            }
            _ => Ok(record),
        });
        record.map_err(|error| refusal(error, self.variant.name(), VariantRecord::VERSION))
    }

    fn accept(&mut self, record: VariantRecord) -> Result<bool, String> {
        self.all.add(record).map_err(|known| variant_conflict(record, known))
    }

    fn line(record: VariantRecord) -> String {
        record.to_line()
    }
}
