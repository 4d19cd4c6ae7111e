//! A SCORM 1.2 package: a zip of the single file and a manifest. docs/reference/stored-formats.md describes it.

use std::io::{Cursor, Write};

use html_escape::encode_double_quoted_attribute as escape;
use turnwise_app::in_words::report::File;
use turnwise_app::jobs::Download;
use turnwise_app::jobs::teaching::PackScorm;
use turnwise_app::say;
use turnwise_core::task::pause;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const PAGE: &str = "index.html";
/// The page is megabytes long, and a worker that is silent for long is taken for dead.
const BYTES_IN_A_SLICE: usize = 1 << 16;

pub async fn pack(job: &PackScorm) -> Download {
    let bytes = zipped(job).await.map_err(|error| error.to_string())?;
    Ok(File { name: file_name(&job.title), bytes, note: say!(scorm_upload) })
}

async fn zipped(job: &PackScorm) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("imsmanifest.xml", options)?;
    zip.write_all(manifest(job).as_bytes())?;
    zip.start_file(PAGE, options)?;
    for slice in job.page.as_bytes().chunks(BYTES_IN_A_SLICE) {
        zip.write_all(slice)?;
        pause().await;
    }
    Ok(zip.finish()?.into_inner())
}

/// Some hosts refuse an upload whose name has spaces or letters outside ASCII.
fn file_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let parts: Vec<&str> = ["turnwise"].into_iter().chain(words).collect();
    format!("{}.zip", parts.join("-").to_ascii_lowercase())
}

/// It gives no mastery score, with which a host would pass or fail a student who has only begun. A host keeps
/// students' records for as long as the item's identifier stays the same.
fn manifest(PackScorm { title, identifier, .. }: &PackScorm) -> String {
    let is_outside_xml = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let title = title.replace(is_outside_xml, " ");
    let title = if title.trim().is_empty() { say!(title_assignment) } else { escape(&title).into_owned() };
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="{identifier}-organization">
    <organization identifier="{identifier}-organization">
      <title>{title}</title>
      <item identifier="{identifier}-item" identifierref="{identifier}-page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="{identifier}-page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
