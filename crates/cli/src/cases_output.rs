//! What `turnwise cases` prints, and in which format.

use turnwise_app::export::{Format, chart_figure, export_cases, export_least};
use turnwise_core::cases::{CaseRange, CaseTable};

use crate::failure::Failure;
use crate::flags::{as_fragment, format};

#[derive(clap::Args)]
pub struct CasesOutput {
    /// Solve nothing; print only the table of the least n with which Creator wins
    #[arg(long, conflicts_with_all = ["prove", "list_open"])]
    least: bool,
    /// Solve nothing; print only the chart of that table, as svg or tikz (standard rules only)
    #[arg(long, conflicts_with_all = ["prove", "list_open", "least"])]
    pub chart: bool,
    /// text, json, csv, markdown or latex
    #[arg(long, default_value = "text", default_value_if("chart", "true", "svg"), value_parser = format)]
    pub format: Format,
    /// With latex: leave out the preamble, for \input
    #[arg(long)]
    fragment: bool,
}

impl CasesOutput {
    /// Whether it is only the least n, as a table or a chart.
    pub fn is_a_summary(&self) -> bool {
        self.least || self.chart
    }

    /// Refuses a format that does not suit what is printed.
    pub fn checked_format(&self) -> Result<Format, Failure> {
        match (self.chart, self.format) {
            (true, Format::Svg | Format::Tikz) => as_fragment(self.format, self.fragment),
            (true, _) => Err(Failure::bad_input("The chart can be svg or tikz.")),
            (false, Format::Svg | Format::Png | Format::Tikz) => Err(Failure::bad_input(
                "The table of cases can be text, json, csv, markdown or latex. For a picture, give --chart.",
            )),
            (false, format) => as_fragment(format, self.fragment),
        }
    }

    pub fn text(&self, table: &CaseTable, range: &CaseRange) -> Result<String, Failure> {
        let export = match (self.chart, self.least) {
            (true, _) => chart_figure,
            (_, true) => export_least,
            _ => export_cases,
        };
        Ok(export(table, range, self.checked_format()?).expect("the format was checked"))
    }
}
