//! The parts of a mail, or of all the mail in an mbox.

use mail_parser::decoders::base64::base64_decode;
use mail_parser::mailbox::mbox::MessageIterator;
use mailparse::body::Body;
use mailparse::{MailHeaderMap, ParsedMail, parse_mail};

use super::limits::FileRefusal;

/// Each line of a mail can start a mail, a part or a header, and each of those takes memory. The largest file has a
/// quarter of this many lines, if it is all attachments.
const MOST_LINES_OF_MAIL: usize = 1_000_000;

/// The contents of each part of the mail in a text. There are none unless some of it is MIME mail.
pub fn decoded_parts(text: &str) -> Result<Vec<Vec<u8>>, FileRefusal> {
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
    let is_text = part.ctype.mimetype.starts_with("text/");
    let body = if is_text { part.get_body().map(String::into_bytes) } else { part.get_body_raw() };
    match (body, part.get_body_encoded()) {
        (Ok(bytes), _) => bytes,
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
