//! An assignment's questions and answers, in words.

use turnwise_core::{Board, Ending, Game, Player};

use super::cards::rules_in_words;
use super::game::goal;
use crate::assignment::{Answer, AnswerKey, Assignment, OrderCount, PosedQuestion, Question, QuestionKind};
use crate::catalogue::{comma_list, grouped, or_list, sentences};
use crate::page::{LearnSetup, Page};
use crate::say;

pub fn title_or_untitled(assignment: &Assignment) -> String {
    if assignment.title.trim().is_empty() { say!(title_assignment) } else { assignment.title.clone() }
}

pub fn size_in_words(assignment: &Assignment) -> String {
    say!(set_size, exercises = assignment.exercises.len(), marks = assignment.marks())
}

/// The name under which a teacher chooses a kind of question.
pub fn kind_name(kind: QuestionKind) -> String {
    match kind {
        QuestionKind::Beat => say!(kind_beat),
        QuestionKind::FindMove => say!(kind_find_move),
        QuestionKind::WhoWins => say!(kind_who_wins),
        QuestionKind::LeastN => say!(kind_least_n),
        QuestionKind::Gaps => say!(kind_gaps),
        QuestionKind::Orders => say!(kind_orders),
        QuestionKind::Chance => say!(kind_chance),
        QuestionKind::WorstSeat => say!(kind_worst_seat),
        QuestionKind::Look => say!(kind_look),
    }
}

pub fn heading(question: &Question) -> String {
    match question {
        Question::Look(Page::Learn(_)) => say!(heading_lesson),
        Question::Look(_) => say!(heading_demonstration),
        _ => kind_name(question.kind()),
    }
}

/// The whole question, for a student.
pub fn task(question: &Question) -> String {
    match question {
        Question::Beat { game, side: Player::Creator, .. } => {
            sentences([goal(game.rules()), say!(ask_beat_as_creator)])
        }
        Question::Beat { game, .. } => sentences([goal(game.rules()), say!(ask_beat_as_breaker)]),
        Question::FindMove(game) => {
            sentences([goal(game.rules()), say!(ask_turns), say!(ask_find_move, side = to_move(game))])
        }
        Question::WhoWins(game) => {
            sentences([goal(game.rules()), say!(ask_turns), say!(ask_who_wins, side = to_move(game))])
        }
        Question::LeastN(rules) if rules.board() == Board::Wrap => {
            sentences([say!(ask_turns), say!(ask_least_circle, k = rules.k(), first = rules.first())])
        }
        Question::LeastN(rules) => {
            sentences([say!(ask_turns), say!(ask_least_line, k = rules.k(), first = rules.first())])
        }
        Question::Gaps { rules, ending, .. } => {
            sentences([rules_in_words(rules), say!(ask_gaps, loser = loser(*ending))])
        }
        Question::Orders { rules, ending, deck } => {
            sentences([rules_in_words(rules), say!(ask_deck, deck), say!(ask_orders, loser = loser(*ending))])
        }
        Question::Chance { rules, ending, deck } => {
            sentences([rules_in_words(rules), say!(ask_deck, deck), say!(ask_chance, loser = loser(*ending))])
        }
        Question::WorstSeat { rules, deck } => {
            sentences([rules_in_words(rules), say!(ask_deck, deck), say!(ask_worst_seat)])
        }
        Question::Look(Page::Learn(LearnSetup::Lesson { topic, .. })) => {
            say!(ask_lesson, title = topic.title())
        }
        Question::Look(_) => say!(ask_demonstration),
    }
}

/// One line, for a teacher's list.
pub fn summary(question: &Question) -> String {
    match question {
        Question::Beat { game, side, .. } => say!(summary_beat, board = board(game), side),
        Question::FindMove(game) | Question::WhoWins(game) => {
            say!(summary_position, board = board(game), side = to_move(game))
        }
        Question::LeastN(rules) if rules.board() == Board::Wrap => {
            say!(summary_least_circle, k = rules.k(), first = rules.first())
        }
        Question::LeastN(rules) => say!(summary_least_line, k = rules.k(), first = rules.first()),
        Question::Gaps { rules, rows, gaps, .. } => say!(summary_gaps, players = rules.players(), rows, gaps),
        Question::Orders { rules, deck, .. }
        | Question::Chance { rules, deck, .. }
        | Question::WorstSeat { rules, deck } => {
            say!(summary_deck, players = rules.players(), deck)
        }
        Question::Look(Page::Learn(LearnSetup::Lesson { topic, .. })) => topic.title(),
        Question::Look(page) => page.play_setup().map(|setup| board(&setup.game)).unwrap_or_default(),
    }
}

pub fn answer_in_words(answer: &Answer) -> String {
    match *answer {
        Answer::Moves(ref moves) => comma_list(moves),
        Answer::Move(value) => say!(value_alone, value),
        Answer::Winner(value) => say!(value_alone, value),
        Answer::Whole(value) => grouped(value),
        Answer::Tops(ref tops) => comma_list(tops.iter().map(u64::to_string)),
        Answer::Fraction { top, bottom } => format!("{top}/{bottom}"),
        Answer::Decimal { digits, places: 0 } => digits.to_string(),
        Answer::Decimal { digits, places } => {
            let padded = format!("{digits:0width$}", width = usize::from(places) + 1);
            let (whole, part) = padded.split_at(padded.len() - usize::from(places));
            say!(answer_decimal, whole, part)
        }
        Answer::Seat(player) => say!(cards_player, player),
        Answer::Seen => say!(answer_seen),
    }
}

/// The right answer, in words. `key` is the answer key of the question as the teacher set it.
pub fn key_in_words(posed: &PosedQuestion, key: &AnswerKey) -> String {
    match (&posed.question, posed.own_key(key)) {
        (Question::Beat { side, .. }, _) => say!(key_can_be_won, side),
        (_, AnswerKey::NoneNeeded) => say!(key_unmarked),
        (_, AnswerKey::WinningMoves(moves)) => or_list(moves),
        (_, AnswerKey::Winner(side)) => answer_in_words(&Answer::Winner(side)),
        (_, AnswerKey::LeastN(n)) => n.to_string(),
        (_, AnswerKey::Triangle(rows)) => answer_in_words(&Answer::Tops(
            posed.gaps.iter().map(|gap| rows[gap.n - 1][gap.m - 1].count).collect(),
        )),
        (Question::Chance { .. }, AnswerKey::Orders(orders)) => chance(orders),
        (_, AnswerKey::Orders(orders)) => grouped(orders.count),
        (_, AnswerKey::Seats(seats)) => {
            let worst = seats.iter().copied().max_by_key(|seat| seat.count).expect("a game has a player");
            let places = (1..).zip(&seats).filter(|(_, seat)| **seat == worst);
            let players = or_list(places.map(|(place, _)| answer_in_words(&Answer::Seat(place))));
            say!(key_worst_seat, players, chance = chance(worst))
        }
    }
}

/// Makes a file name like `marks-Week-3.csv`. Only the letters and digits of `text` are kept.
pub fn file_name(start: &str, text: &str, extension: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", [start].into_iter().chain(words).collect::<Vec<_>>().join("-"))
}

fn chance(OrderCount { count, total }: OrderCount) -> String {
    answer_in_words(&Answer::Fraction { top: count, bottom: total })
}

fn to_move(game: &Game) -> Player {
    game.mover(game.moves().len())
}

fn loser(ending: Ending) -> String {
    match ending {
        Ending::Loses(player) => say!(cards_player, player),
        Ending::Draw => say!(triangle_nobody),
    }
}

fn board(game: &Game) -> String {
    let rules = game.rules();
    let (n, k, moves) = (rules.n(), rules.k(), game.moves().len());
    match rules.board() {
        Board::Wrap => say!(summary_circle, k, n, moves),
        _ => say!(summary_line, k, n, moves),
    }
}
