//! The table of cases, exports and QR codes.

use qrcodegen::QrCodeEcc;
use turnwise_app::export::{
    Destination, ExportError, Format, chart_figure, experiment_file, export, export_cases, export_least,
    import_advice, position_figure, poster,
};
use turnwise_app::in_words::report::File;
use turnwise_app::in_words::{cases_claims, cases_thresholds};
use turnwise_app::jobs::tools::{ExportTriangle, QrCode, ToolJob};
use turnwise_app::jobs::{Download, EncodedAnswer, Job};
use turnwise_core::cases::{CaseRange, CaseTable, Known, SlideClaims};
use turnwise_core::sequence::Variant;
use turnwise_core::task::pause;

use crate::laboratory_jobs::{find_first_difference, read_sequence, try_formula};
use crate::reporter::Reporter;

pub async fn run(job: ToolJob, reporter: Reporter<'_>) -> EncodedAnswer {
    match job {
        ToolJob::LookUpCases(job) => job.encode_answer(&stored_cases(&job.0).await),
        ToolJob::FindThresholds(job) => {
            job.encode_answer(&cases_thresholds::thresholds(&CaseTable::stored(), &job.0))
        }
        ToolJob::CheckSlideClaims(job) => {
            job.encode_answer(&cases_claims::report(&SlideClaims::check(&CaseTable::stored())))
        }
        ToolJob::ExportCases(job) => {
            let name = with_rules("cases", job.0.variant);
            job.encode_answer(&text_file(&name, job.1, || export_cases(&CaseTable::stored(), &job.0, job.1)))
        }
        ToolJob::ExportLeast(job) => {
            let name = with_rules("least-n", job.0.variant);
            job.encode_answer(&text_file(&name, job.1, || export_least(&CaseTable::stored(), &job.0, job.1)))
        }
        ToolJob::ExportChart(job) => job.encode_answer(&text_file("least-n-chart", job.1, || {
            chart_figure(&CaseTable::stored(), &job.0, job.1)
        })),
        ToolJob::ExportPosition(job) => {
            job.encode_answer(&text_file(&with_rules("position", job.0.variant()), job.1, || {
                position_figure(&job.0, job.1)
            }))
        }
        ToolJob::ExportExperiment(job) => job.encode_answer(&Ok(experiment_file(&job.0, job.1))),
        ToolJob::ExportTriangle(job) => {
            job.encode_answer(&triangle_file(&job, reporter).await.map_err(|error| error.to_string()))
        }
        ToolJob::ExportPoster(job) => {
            let file = |bytes| File { name: "triangle.png".to_owned(), bytes, note: String::new() };
            job.encode_answer(&poster(&job.0).map(file).map_err(|error| error.to_string()))
        }
        ToolJob::FindFirstDifference(job) => job.encode_answer(&find_first_difference(&job).await),
        ToolJob::ReadSequence(job) => job.encode_answer(&read_sequence(&job)),
        ToolJob::TestFormula(job) => job.encode_answer(&try_formula(&job).await),
        ToolJob::DrawQrCode(job) => job.encode_answer(&qr_code(&job.text)),
    }
}

async fn stored_cases(range: &CaseRange) -> Vec<Option<Known>> {
    let table = CaseTable::stored();
    let mut cases = Vec::new();
    for rules in range.cases() {
        cases.push(table.known(rules));
        pause().await;
    }
    cases
}

/// A file's name tells a variant from the standard game.
fn with_rules(name: &str, variant: Variant) -> String {
    if variant.is_standard() { name.to_owned() } else { format!("{name}-{}", variant.name()) }
}

fn text_file(name: &str, format: Format, write: impl FnOnce() -> Option<String>) -> Download {
    let text =
        format.in_its_language(write).ok_or_else(|| ExportError::NoSuchFormat { format }.to_string())?;
    Ok(File { name: format!("{name}.{}", format.extension()), bytes: text.into(), note: String::new() })
}

async fn triangle_file(
    ExportTriangle(setup, format): &ExportTriangle,
    reporter: Reporter<'_>,
) -> Result<File, ExportError> {
    let mut bytes = Vec::new();
    for (row, piece) in export(setup, *format, Destination::Page)?.enumerate() {
        bytes.extend(piece?);
        reporter.after_row(row.min(setup.rows), setup.rows).await;
    }
    let note = if *format == Format::Csv { import_advice(setup.rows) } else { String::new() };
    Ok(File { name: format!("triangle.{}", format.extension()), bytes, note })
}

fn qr_code(text: &str) -> Option<QrCode> {
    // The least error correction gives the largest modules, which scan from the back of a room.
    let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size();
    let modules = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    Some(QrCode { side, path: dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect() })
}
