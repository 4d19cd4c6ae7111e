//! Unwraps a file or a paste: its encoding, and any mail with its attachments.

use std::collections::BTreeSet;

use encoding_rs::UTF_8;
use mail_parser::decoders::base64::base64_decode;
use mail_parser::mailbox::mbox::MessageIterator;
use mailparse::body::Body;
use mailparse::{MailHeaderMap, ParsedMail, parse_mail};
use serde::{Deserialize, Serialize};

use super::codes::codes_in;
use super::inbox::{MOST_HAND_INS, ReceivedCode};
use crate::assignment::HandIn;

/// The most input that is read at one time.
pub const MOST_MEGABYTES: usize = 20;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;
/// How often a mail may be forwarded or attached within another. Deeper ones are read as plain text.
const DEEPEST_ATTACHMENT: usize = 10;
/// Each line of a mail can start a mail, a part or a header, and each of those takes memory. The largest file has a
/// quarter of this many lines, if it is all attachments.
const MOST_LINES_OF_MAIL: usize = 1_000_000;
/// The most bytes in all the layers of one file. Decoding can make each layer larger than the one round it.
const MOST_BYTES_DECODED: usize = 5 * MOST_BYTES;

/// Why nothing is taken from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileRefusal {
    TooMuchMail,
    TooManyHandIns,
}

/// Finds the hand-ins in a file or a paste. Each is listed once, even if a mail has it both as text and as HTML.
pub fn find_hand_ins(source: &str, bytes: &[u8]) -> Result<Vec<ReceivedCode>, FileRefusal> {
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    let mut bytes_decoded = 0;
    let mut unread = vec![(bytes.to_vec(), 0)];
    while let Some((bytes, depth)) = unread.pop() {
        bytes_decoded += bytes.len();
        if bytes_decoded > MOST_BYTES_DECODED {
            return Err(FileRefusal::TooMuchMail);
        }
        let (text, ..) = UTF_8.decode(&bytes);
        let parts = if depth > DEEPEST_ATTACHMENT { Vec::new() } else { decoded_parts(&text)? };
        // A code that looks damaged in a raw mail may only be encoded, so it is read from the decoded parts.
        let codes = codes_in(&text).filter(|code| parts.is_empty() || HandIn::from_code(code).is_ok());
        for code in codes.filter(|code| seen.insert(code.clone())) {
            if found.len() == MOST_HAND_INS {
                return Err(FileRefusal::TooManyHandIns);
            }
            found.push(ReceivedCode { code, source: source.to_owned() });
        }
        unread.extend(parts.into_iter().rev().map(|part| (part, depth + 1)));
    }
    Ok(found)
}

/// The contents of each part of the mail in a text. There are none unless some of it is MIME mail.
fn decoded_parts(text: &str) -> Result<Vec<Vec<u8>>, FileRefusal> {
    if text.lines().nth(MOST_LINES_OF_MAIL).is_some() {
        return Err(FileRefusal::TooMuchMail);
    }
    let mailbox = mailbox(text);
    // The reader of mail-parser 0.11 fails its own assertions on broken mail, and has no limit on nesting.
    let mails = || mailbox.iter().filter_map(|mail| parse_mail(mail).ok());
    let mut parts = Vec::new();
    if mails().any(|mail| is_mime(&mail)) {
        for mail in mails() {
            parts.extend(mail.parts().filter(|part| part.subparts.is_empty()).map(contents));
        }
    }
    Ok(parts)
}

/// Splits an mbox file into its mails. Any other text is treated as a single mail.
fn mailbox(text: &str) -> Vec<Vec<u8>> {
    if text.starts_with("From ") {
        MessageIterator::new(text.as_bytes()).flatten().map(|mail| mail.unwrap_contents()).collect()
    } else {
        vec![text.trim_start().into()]
    }
}

/// Decodes the body of a part. If its Base64 was cut short, as much as arrived is decoded.
fn contents(part: &ParsedMail) -> Vec<u8> {
    match (part.get_body(), part.get_body_encoded()) {
        (Ok(text), _) => text.into_bytes(),
        (Err(_), Body::Base64(body)) => base64_decode(body.get_raw()).unwrap_or_default(),
        (Err(_), _) => Vec::new(),
    }
}

/// Whether a mail has MIME headers. Any text parses as a mail, but only a MIME mail can have an encoded body.
fn is_mime(mail: &ParsedMail) -> bool {
    ["Content-Type", "Content-Transfer-Encoding"]
        .iter()
        .any(|name| mail.headers.get_first_header(name).is_some())
}
