//! What the headings of a class list mean. The words are those of the course sites' exports, and of teachers' own
//! sheets, in the languages of the page and a few more. They are compared without accents, capitals or spaces.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::assignment::Mark;
use crate::marking::person::is_bare_number;
use crate::names::plain_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    FullName,
    /// The first name, or the whole name if no column has the surname.
    Name,
    Surname,
    Email,
    Id,
    /// The heading says that the column is for a mark, but not for which assignment.
    Mark,
    /// Each row's own maximum.
    Maximum,
    Feedback,
    /// Brightspace's last column, which must stay last.
    EndOfLine,
    /// Something known that is not a mark.
    Other,
    Unknown,
}

const HEADINGS: &[(Role, &str)] = &[
    (
        Role::FullName,
        "full name|student|students|student name|pupil|learner|participant|nombre completo|nombre y apellidos|apellidos y nombre|estudiante|alumno|alumna|氏名|名前|フルネーム|生徒名|学生名",
    ),
    (
        Role::Name,
        "name|first name|given name|given names|forename|first|nombre|nombres|vorname|prénom|nome|名",
    ),
    (Role::Surname, "last name|surname|family name|last|apellido|apellidos|apellido(s)|nachname|nom|姓"),
    (
        Role::Id,
        "id|identifier|id number|student id|student number|student no|user id|username|login|sis user id|sis login id|integration id|orgdefinedid|identificador|número de id|nombre de usuario|usuario|matrícula|学籍番号|学生番号|idナンバー|ユーザ名",
    ),
    (Role::Mark, "grade|mark|marks|score|points|result|calificación|nota|puntos|評点|得点|点数"),
    (Role::Maximum, "maximum grade|maximum|max|out of|calificación máxima|最大評点|満点"),
    (Role::Feedback, "feedback comments|comentarios de retroalimentación|フィードバックコメント"),
    (Role::EndOfLine, "end-of-line indicator"),
    (
        Role::Other,
        "no|number|institution|department|section|group|groups|class|year|status|suspended|note|notes|comment|comments|feedback|online text|last access|availability|child course id|timestamp|last downloaded from this course|last modified (grade)|last modified (submission)|institución|departamento|grupo|clase|comentarios|observaciones|クラス|組|番号|出席番号|備考",
    ),
];

/// A heading with one of these words is for the name of something other than a student.
const OTHER_THINGS_NAMED: &str =
    "user|file|group|course|class|assignment|teacher|tutor|parent|school|sortable|preferred";
const EMAIL: &str = "email|correo|メール";
/// What stands in place of a name, in a row that gives each column's maximum.
const MAXIMUM_ROWS: &str =
    "points possible|out of|max|maximum|max marks|max points|marks available|puntos posibles|満点";
const SUMMARY_ROWS: &str = "total|totals|average|class average|mean|median|promedio|合計|平均";
/// A gradebook works these columns out for itself.
const TOTALS: &str = "total|average|subtotal";
/// What comes before a maximum in a heading, as in `<Numeric MaxPoints:20>` or `[Total Pts: up to 20 Score]`.
const BEFORE_A_MAXIMUM: [&str; 9] =
    ["maxpoints:", "total pts: up to", "total pts:", "out of", "(max", "sobre", " /", "(/", "grade/"];

fn plain(text: &str) -> String {
    // No heading that we know is long, and a cell may hold pages of text.
    const LONGEST: usize = 200;
    if text.len() > LONGEST { String::new() } else { plain_words(text).concat() }
}

fn is_among(text: &str, words: &str) -> bool {
    let text = plain(text);
    words.split('|').any(|word| plain(word) == text)
}

static ROLES: LazyLock<BTreeMap<String, Role>> = LazyLock::new(|| {
    let each = |&(role, headings): &(Role, &'static str)| {
        headings.split('|').map(move |heading| (plain(heading), role))
    };
    HEADINGS.iter().flat_map(each).collect()
});

pub fn role_of(heading: &str) -> Role {
    /// A longer heading is a title or a question.
    const MOST_WORDS: usize = 6;
    let letters = plain(heading);
    if let Some(&role) = ROLES.get(&letters) {
        return role;
    }
    let words = if letters.is_empty() { Vec::new() } else { plain_words(heading) };
    let has_word = |wanted: &str| words.iter().any(|word| wanted.split('|').any(|wanted| wanted == word));
    if words.len() > MOST_WORDS || heading.contains('@') || is_from_a_course_site(heading) {
        Role::Unknown
    } else if EMAIL.split('|').any(|word| letters.contains(&plain(word))) {
        Role::Email
    } else if has_word("name|names") && !has_word(OTHER_THINGS_NAMED) {
        Role::FullName
    } else {
        Role::Unknown
    }
}

impl Role {
    pub fn is_name(self) -> bool {
        matches!(self, Self::FullName | Self::Name | Self::Surname)
    }

    pub fn says_who(self) -> bool {
        self.is_name() || matches!(self, Self::Email | Self::Id)
    }
}

pub fn is_maximum_row(label: &str) -> bool {
    // "Max", written just so, is a student.
    is_among(label, MAXIMUM_ROWS) && label.trim() != "Max"
}

pub fn is_summary_row(label: &str) -> bool {
    is_among(label, SUMMARY_ROWS)
}

/// A heading without what a course site adds to the assignment's name.
pub fn item_name(heading: &str) -> &str {
    let name = heading.split(" Points Grade").next().unwrap_or_default();
    let name = name.split(" [Total Pts").next().unwrap_or_default().trim();
    let is_added = |ending: &str| is_bare_number(ending) || is_moodle_display(ending);
    match name.strip_suffix(')').and_then(|name| name.rsplit_once(" (")) {
        Some((name, ending)) if is_added(ending) => {
            name.split_once(": ").filter(|_| is_moodle_display(ending)).map_or(name, |(_, name)| name)
        }
        _ => name,
    }
}

fn is_moodle_display(word: &str) -> bool {
    is_among(word, "real|percentage|porcentaje|実データ|パーセンテージ")
}

/// Whether the column is from Moodle's gradebook, whose export does not give a maximum.
pub fn is_from_moodles_gradebook(heading: &str) -> bool {
    heading
        .trim()
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('))
        .is_some_and(|(_, word)| is_moodle_display(word))
}

/// Whether a course site has written the heading, for one of its assignments.
pub fn is_from_a_course_site(heading: &str) -> bool {
    item_name(heading) != heading.trim()
}

pub fn is_a_total(heading: &str) -> bool {
    plain_words(item_name(heading)).iter().any(|word| TOTALS.split('|').any(|total| total == word))
}

pub fn maximum_in(heading: &str) -> Option<Mark> {
    let heading = heading.to_lowercase();
    let number_after = |start| {
        let rest = heading.split_once(start)?.1.trim_start_matches([' ', ':', '.']);
        let length = rest
            .find(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter))
            .unwrap_or(rest.len());
        Mark::read(&rest[..length])
    };
    let stated = BEFORE_A_MAXIMUM.into_iter().find_map(number_after);
    stated.or(heading.contains('%').then(|| Mark::whole(100))).filter(|&maximum| maximum > Mark::ZERO)
}
