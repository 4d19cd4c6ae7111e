//! Unwraps a file or a paste: its encoding, and any mail with its attachments.

use std::collections::BTreeSet;

use encoding_rs::UTF_8;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};

use super::codes::codes_in;
use super::pile::Received;
use crate::assignment::HandIn;

/// For what is read at one time.
pub const MOST_MEGABYTES: usize = 20;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;
/// How often an attached file may itself be a mail.
const DEEPEST_ATTACHMENT: usize = 4;

/// Each comes once, even from a mail that has it both as text and as HTML.
pub fn find_hand_ins(source: &str, bytes: &[u8]) -> Vec<Received> {
    let mut seen = BTreeSet::new();
    let codes = codes_in_file(bytes, 0).into_iter().filter(|code| seen.insert(code.clone()));
    codes.map(|code| Received { code, source: source.to_owned() }).collect()
}

fn codes_in_file(bytes: &[u8], depth: usize) -> Vec<String> {
    let (text, ..) = UTF_8.decode(bytes);
    let mut codes = codes_in(&text);
    let mailbox = mailbox(&text);
    let parser = MessageParser::default();
    let mut mails: Vec<Message> = mailbox.iter().filter_map(|mail| parser.parse(mail)).collect();
    if depth > DEEPEST_ATTACHMENT || !mails.iter().any(is_mime) {
        return codes;
    }
    // What looked damaged may only have been encoded.
    codes.retain(|code| HandIn::from_code(code).is_ok());
    while let Some(mail) = mails.pop() {
        for part in mail.parts {
            match part.body {
                PartType::Message(forwarded) => mails.push(forwarded),
                _ => codes.extend(codes_in_file(part.contents(), depth + 1)),
            }
        }
    }
    codes
}

/// The mails of an mbox file. Any other text is at most one.
fn mailbox(text: &str) -> Vec<Vec<u8>> {
    if text.starts_with("From ") {
        MessageIterator::new(text.as_bytes()).flatten().map(|mail| mail.unwrap_contents()).collect()
    } else {
        vec![text.trim_start().into()]
    }
}

/// Any text parses as a mail, but only this kind can hide its words.
fn is_mime(mail: &Message) -> bool {
    let has_header =
        |root: &MessagePart| root.content_type().is_some() || root.content_transfer_encoding().is_some();
    mail.parts.first().is_some_and(has_header)
}
