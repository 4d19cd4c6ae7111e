//! Hand-ins in zips and documents, and the limits on unpacking them.

use std::io::{Cursor, Write};

use turnwise_app::marking::FileRefusal::{self, *};
use turnwise_app::marking::{MOST_BYTES, MOST_BYTES_OF_ZIP, MOST_FILES, MOST_HAND_INS, find_hand_ins};
use turnwise_core::task::Task;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::senders::code;

fn zip<Name: ToString>(files: impl IntoIterator<Item = (Name, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, contents) in files {
        zip.start_file(name.to_string(), options).unwrap();
        zip.write_all(&contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Makes a zip's directory say that each of its first few files unpacks to `size`.
fn declaring(size: usize, files: usize, mut zip: Vec<u8>) -> Vec<u8> {
    const SIZE_IN_ENTRY: usize = 24;
    let entries: Vec<usize> =
        (0..zip.len()).filter(|&place| zip[place..].starts_with(b"PK\x01\x02")).collect();
    for entry in &entries[..files] {
        zip[entry + SIZE_IN_ENTRY..][..4].copy_from_slice(&(size as u32).to_le_bytes());
    }
    zip
}

fn ada() -> Vec<u8> {
    code("Ada", 3, 1).into_bytes()
}

/// Checks the paths of the whole hand-ins in a file called `z`, and of what is refused.
#[track_caller]
fn check(bytes: &[u8], hand_ins: &[&str], unused: &[(&str, FileRefusal)]) {
    let found = Task::new(find_hand_ins("z", bytes)).finish();
    assert!(!found.hand_ins.iter().any(|hand_in| hand_in.is_damaged()));
    let sources: Vec<&str> = found.hand_ins.iter().map(|hand_in| &hand_in.source[..]).collect();
    let refusals: Vec<_> = found.unused.iter().map(|file| (&file.path[..], file.reason)).collect();
    assert_eq!((&sources[..], &refusals[..]), (hand_ins, unused));
}

#[test]
fn zips_are_opened_three_deep() {
    let three = zip([("b", zip([("c", zip([("ada.txt", ada()), ("__MACOSX/._ada.txt", ada())]))]))]);
    check(&three, &["z/b/c/ada.txt"], &[]);
    check(&zip([("a", three)]), &[], &[("z/a/b/c", ZipsTooDeep)]);
}

#[test]
fn a_document_is_read_as_its_reader_sees_it() {
    let code = code("Ada", 3, 1).replace('-', "</w:t><w:noBreakHyphen/><w:t>");
    let (start, end) = code.split_at(4);
    let xml = format!(
        "<w:p><w:r><w:t>{start}</w:t></w:r><w:del><w:r><w:delText>OOPS</w:delText></w:r></w:del>\
         <w:r><w:rPr><w:b/></w:rPr><w:t>{end}</w:t></w:r></w:p>"
    );
    let document = zip([("word/document.xml", xml.into_bytes())]);
    check(&document, &["z"], &[]);
    check(&zip([("ada.docx", document)]), &["z/ada.docx"], &[]);
}

#[test]
fn a_bad_file_is_named_and_spoils_no_other_at_any_depth() {
    // A bomb may say how large it is, or claim to be smaller.
    for (size, reason) in [(MOST_BYTES + 1, TooLarge), (10, BrokenZip)] {
        let files = [("bomb", vec![0; 100]), ("cut.zip", b"PK\x03\x04".to_vec()), ("ada.txt", ada())];
        let lying = declaring(size, 1, zip(files));
        check(&lying, &["z/ada.txt"], &[("z/bomb", reason), ("z/cut.zip", BrokenZip)]);
        check(&zip([("a", lying)]), &["z/a/ada.txt"], &[("z/a/bomb", reason), ("z/a/cut.zip", BrokenZip)]);
    }
    let with_workbook = zip([("sums.xlsx", zip([("xl/workbook.xml", Vec::new())])), ("ada.txt", ada())]);
    check(&zip([("a", with_workbook)]), &["z/a/ada.txt"], &[("z/a/sums.xlsx", Workbook)]);
}

#[test]
fn each_limit_on_a_zip_holds() {
    let empty_files = |count| zip((0..count).map(|name: usize| (name, Vec::new())));
    let of_20_megabytes = |count| declaring(MOST_BYTES, count, empty_files(count));
    check(&of_20_megabytes(21), &[], &[("z", UnpacksTooLarge)]);
    check(&zip([("a", of_20_megabytes(2)), ("b", ada())]), &["z/b"], &[("z/a", UnpacksTooLarge)]);
    check(&empty_files(MOST_FILES + 1), &[], &[("z", UnpacksTooLarge)]);

    // Documents count by what they unpack to, however little text they have.
    let document = declaring(MOST_BYTES, 1, zip([("word/document.xml", Vec::new())]));
    check(&zip((0..21).map(|name| (name, document.clone()))), &[], &[("z", UnpacksTooLarge)]);

    let mut too_large = vec![0; MOST_BYTES_OF_ZIP + 1];
    too_large[..4].copy_from_slice(b"PK\x03\x04");
    check(&too_large, &[], &[("z", TooLarge)]);
    let hand_in = ada();
    check(&zip((0..=MOST_HAND_INS).map(|name| (name, hand_in.clone()))), &[], &[("z", TooManyHandIns)]);
}
