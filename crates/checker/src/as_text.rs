//! Signs that a rejected file was treated as text. They only ever explain a rejection.

const MAGIC: &[u8] = b"turnwise-proof ";
const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

/// What an editor or a transfer did to a file. Each variant's message says what it means.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Change {
    #[error("its line ends were converted (CRLF)")]
    LineEnds,
    #[error("a byte order mark (BOM) was put in front")]
    ByteOrderMark,
    #[error("it was re-encoded as UTF-16")]
    Utf16,
    #[error("it was re-encoded as UTF-8")]
    Utf8,
    #[error("a line end was added to it")]
    LastLineEnd,
}

/// `head` is the file's beginning.
pub fn change_in(head: &[u8]) -> Option<Change> {
    if head.strip_prefix(UTF8_MARK).is_some_and(|rest| rest.starts_with(MAGIC)) {
        return Some(Change::ByteOrderMark);
    }
    if !head.starts_with(MAGIC) {
        let narrowed = head.iter().filter(|byte| ![0, 0xfe, 0xff].contains(*byte));
        return narrowed.take(MAGIC.len()).eq(MAGIC).then_some(Change::Utf16);
    }
    if head.iter().find(|byte| b"\r\n".contains(byte)) == Some(&b'\r') {
        return Some(Change::LineEnds);
    }
    // A proof's own high bytes almost never make whole characters. The head may end inside one.
    let chunk = head.utf8_chunks().next()?;
    let is_all_text = chunk.valid().len() + chunk.invalid().len() == head.len();
    (is_all_text && !chunk.valid().is_ascii()).then_some(Change::Utf8)
}
