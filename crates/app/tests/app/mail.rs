//! Mail that is broken, or nested without end, hides no hand-in that is encoded beside it.

use data_encoding::BASE64_MIME;
use turnwise_app::assignment::HandIn;
use turnwise_app::marking::{FileRefusal, MOST_HAND_INS, find_hand_ins};
use turnwise_core::task::Task;

use crate::assignment_format::sample_codes;
use crate::marking::codes_in;

const FORWARDED: &str = "Content-Type: message/rfc822\n";

fn in_base64(text: &str) -> String {
    format!("Content-Transfer-Encoding: base64\n\n{}", BASE64_MIME.encode(text.as_bytes()))
}

fn mail_of(parts: [&str; 2]) -> String {
    format!("Content-Type: multipart/mixed; boundary=b\n\n--b\n{}\n--b\n{}\n--b--\n", parts[0], parts[1])
}

fn refusal_of(bytes: &[u8]) -> FileRefusal {
    Task::new(find_hand_ins("", bytes)).finish().unused[0].reason
}

fn names_in(mail: &str) -> Vec<String> {
    let found = codes_in(mail.as_bytes());
    found
        .iter()
        .filter_map(|received| HandIn::from_code(&received.code).ok())
        .map(|whole| whole.name)
        .collect()
}

#[test]
fn a_broken_part_hides_no_hand_in_before_or_after_it() {
    let hand_in = in_base64(&sample_codes()[0]);
    let forwarded_without_end = format!("{FORWARDED}\n").repeat(10_000);
    for broken in [
        &format!("{FORWARDED}\n{FORWARDED}\n"),
        &format!("{FORWARDED}{}", in_base64(&forwarded_without_end)),
        "Content-Type: multipart/mixed; boundary=c\n\n--c\n\nIt is never closed.",
        "Content-Type: multipart/mixed; boundary=c\n\n--cContent-Type: text/plain\n\nHello\n--c--",
        "Content-Transfer-Encoding: base64\n\n#",
    ] {
        for parts in [[broken, &hand_in], [&hand_in, broken]] {
            assert_eq!(names_in(&mail_of(parts)), ["Ada"], "{broken:.80}");
        }
    }
}

#[test]
fn an_encoded_hand_in_is_found_in_mail_that_was_forwarded_ten_times() {
    let mail = format!("{FORWARDED}\n").repeat(10) + &in_base64(&sample_codes()[0]);
    assert_eq!(names_in(&mail), ["Ada"]);
}

#[test]
fn a_mail_that_is_cut_short_gives_the_hand_in_that_came_whole() {
    let mail = in_base64(&format!("{}\nThank you, and see you on Monday.", sample_codes()[0]));
    for lost in 1..=8 {
        assert_eq!(names_in(&mail[..mail.len() - lost]), ["Ada"], "without {lost} bytes");
    }
}

#[test]
fn a_file_that_would_fill_the_memory_or_the_inbox_is_refused() {
    let tiny_mails = "From a\n\nb\n\n".repeat(300_000);
    assert_eq!(refusal_of(tiny_mails.as_bytes()), FileRefusal::TooMuchMail);
    let ada = HandIn::from_code(&sample_codes()[0]).unwrap();
    let code = |place: usize| HandIn { name: place.to_string(), ..ada.clone() }.code() + "\n";
    let class = |size| (0..size).map(code).collect::<String>();
    assert_eq!(codes_in(class(MOST_HAND_INS).as_bytes()).len(), MOST_HAND_INS);
    assert_eq!(refusal_of(class(MOST_HAND_INS + 1).as_bytes()), FileRefusal::TooManyHandIns);
}
