//! Unwraps a file or a paste: its encoding, and any mail with its attachments.

use std::collections::BTreeSet;

use encoding_rs::UTF_8;
use mail_parser::decoders::base64::base64_decode;
use mail_parser::mailbox::mbox::MessageIterator;
use mailparse::body::Body;
use mailparse::{MailHeaderMap, ParsedMail, parse_mail};

use super::codes::codes_in;
use super::inbox::ReceivedCode;
use crate::assignment::HandIn;

/// The most input that is read at one time.
pub const MOST_MEGABYTES: usize = 20;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;
/// How often a mail may be forwarded or attached within another. Deeper ones are read as plain text.
const DEEPEST_ATTACHMENT: usize = 10;

/// Finds the hand-ins in a file or a paste. Each is listed once, even if a mail has it both as text and as HTML.
pub fn find_hand_ins(source: &str, bytes: &[u8]) -> Vec<ReceivedCode> {
    let mut seen = BTreeSet::new();
    let codes = codes_in_file(bytes, 0).into_iter().filter(|code| seen.insert(code.clone()));
    codes.map(|code| ReceivedCode { code, source: source.to_owned() }).collect()
}

fn codes_in_file(bytes: &[u8], depth: usize) -> Vec<String> {
    let (text, ..) = UTF_8.decode(bytes);
    let mut codes = codes_in(&text);
    let mailbox = mailbox(&text);
    // The reader of mail-parser 0.11 fails its own assertions on broken mail, and has no limit on nesting.
    let mails = || mailbox.iter().filter_map(|mail| parse_mail(mail).ok());
    if depth > DEEPEST_ATTACHMENT || !mails().any(|mail| is_mime(&mail)) {
        return codes;
    }
    // A code that looked damaged in the raw mail may only have been encoded, so it is read from the decoded parts.
    codes.retain(|code| HandIn::from_code(code).is_ok());
    for mail in mails() {
        for part in mail.parts().filter(|part| part.subparts.is_empty()) {
            codes.extend(codes_in_file(&contents(part), depth + 1));
        }
    }
    codes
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
