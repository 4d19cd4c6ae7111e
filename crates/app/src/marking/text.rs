//! Bytes as text.

use chardetng::EncodingDetector;

/// Spreadsheets save in their country's own encoding, and do not say which.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(None, true).decode(bytes).0.into_owned()
}
