//! Who a course site says that someone is.

use serde::{Deserialize, Serialize};

use crate::names::plain_words;

/// The sender of a hand-in, or a student on a class list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// It may be empty.
    pub name: String,
    /// E-mail addresses, user names and numbers, in small letters, with the most telling first.
    pub ids: Vec<String>,
}

/// What Moodle calls a student in a grading worksheet, in the languages of the page.
const PARTICIPANT: [&str; 3] = ["participante", "participant", "参加者"];

impl Person {
    pub fn new<'a>(name: &str, ids: impl IntoIterator<Item = &'a str>) -> Self {
        let mut ids: Vec<String> = ids.into_iter().map(tidy_id).filter(|id| !id.is_empty()).collect();
        ids.sort_by_key(|id| (!id.starts_with("participant "), !id.contains('@'), is_bare_number(id)));
        Self { name: on_one_line(name), ids }
    }

    /// What a teacher's decisions about this person are stored under.
    pub fn key(&self) -> String {
        self.ids.first().cloned().unwrap_or_else(|| plain_words(&self.name).join(" "))
    }

    /// The id by which a teacher is likeliest to know them. It may be empty.
    pub(super) fn best_known_id(&self) -> &str {
        self.ids.iter().find(|id| id.contains('@')).or(self.ids.first()).map_or("", String::as_str)
    }

    /// The sender whom a course site has named in the path of a downloaded file.
    pub fn in_path(path: &str) -> Option<Self> {
        let in_part = |part| in_moodle(part).or_else(|| in_blackboard(part)).or_else(|| in_brightspace(part));
        let parts = || path.rsplit(['/', '\\']);
        parts().find_map(in_part).or_else(|| parts().find_map(in_canvas))
    }
}

pub fn tidy_id(id: &str) -> String {
    // Brightspace puts # before an id, and a spreadsheet may put an apostrophe.
    let id = on_one_line(id).trim_start_matches(['#', '\'']).to_lowercase();
    // Some programs write every number with a decimal point.
    let id = id.strip_suffix(".0").filter(|whole| is_bare_number(whole)).unwrap_or(&id).to_owned();
    let number = PARTICIPANT.iter().find_map(|word| id.strip_prefix(word)).map(str::trim);
    match number.filter(|number| is_bare_number(number)) {
        Some(number) => format!("participant {number}"),
        None if id.chars().any(char::is_alphanumeric) => id,
        None => String::new(),
    }
}

/// Two lists may give the same bare number to different people.
pub fn is_bare_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Puts a text on one line, with single spaces and without the control characters that a terminal would obey.
pub fn on_one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `NAME_10_assignsubmission_file`
fn in_moodle(part: &str) -> Option<Person> {
    let (name, number) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    let is_anonymous = PARTICIPANT.contains(&name.to_lowercase().as_str());
    let name = if is_anonymous { "" } else { name };
    is_bare_number(number).then(|| Person::new(name, [format!("participant {number}").as_str()]))
}

/// `ASSIGNMENT_USERNAME_attempt_2026-10-01-12-00-00_FILE`
fn in_blackboard(part: &str) -> Option<Person> {
    let (start, rest) = part.split_once("_attempt_")?;
    let has_date = rest.split_once('-').is_some_and(|(year, _)| year.len() == 4 && is_bare_number(year));
    let (_, user_name) = start.rsplit_once('_').filter(|_| has_date)?;
    // Both the assignment's name and the user name may have underscores.
    let longer = start.match_indices('_').map(|(place, _)| &start[place + 1..]);
    Some(Person::new("", longer.filter(|longer| *longer != user_name).chain([user_name])))
}

/// `12345-678 - NAME - DATE`. The numbers are Brightspace's own, and are on no class list.
fn in_brightspace(part: &str) -> Option<Person> {
    let [numbers, name, _, ..] = part.split(" - ").collect::<Vec<_>>()[..] else { return None };
    let (student, assignment) = numbers.split_once('-')?;
    let is_brightspace =
        [student, assignment].iter().all(|number| number.len() > 2 && is_bare_number(number));
    is_brightspace.then(|| Person::new(name, [numbers]))
}

/// `lastfirst_LATE_123_4567_FILE`, where `LATE` and the second number may be missing.
fn in_canvas(part: &str) -> Option<Person> {
    let fields: Vec<&str> = part.split('_').filter(|field| !field.eq_ignore_ascii_case("late")).collect();
    let [name, id, next, ..] = fields[..] else { return None };
    // A teacher's own `week_2_3_ada.txt`, `math_101_ada.txt` or `homework_2026_10_05.txt` names no sender.
    let could_be_a_count_or_date = id.len() < 4 || (id.starts_with("20") && matches!(id.len(), 4 | 8));
    let has_canvas_ending = next == "text.html" || (next.len() > 2 && is_bare_number(next));
    let is_name =
        !name.is_empty() && name.chars().all(|letter| !letter.is_uppercase() && !letter.is_numeric());
    (is_name && is_bare_number(id) && (has_canvas_ending || !could_be_a_count_or_date))
        .then(|| Person::new(name, [id]))
}
