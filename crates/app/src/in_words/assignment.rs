//! An assignment's questions and answers, in words.

use turnwise_core::{Board, Ending, Game, Player, Rules};

use super::cards::rules_in_words;
use super::game::goal;
use super::variant::rule_of;
use crate::assignment::{
    Answer, AnswerKey, Assignment, Attempt, ExerciseStatus, Mark, OrderCount, PosedQuestion, Question,
    QuestionKind, StudentExercise,
};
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
        QuestionKind::WhoWins | QuestionKind::Claim => say!(kind_who_wins),
        QuestionKind::LeastN => say!(kind_least_n),
        QuestionKind::Gaps => say!(kind_gaps),
        QuestionKind::Orders => say!(kind_orders),
        QuestionKind::Chance => say!(kind_chance),
        QuestionKind::WorstSeat | QuestionKind::SeatAndCount => say!(kind_worst_seat),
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
        Question::Beat { game, side, .. } => {
            let aim = match side {
                _ if game.variant().builds(Player::Breaker) => say!(ask_beat_as_builder, side),
                Player::Creator => say!(ask_beat_as_creator),
                Player::Breaker => say!(ask_beat_as_breaker),
            };
            sentences([goal_and_variant(game.rules()), aim])
        }
        Question::FindMove(game) => {
            sentences([how_to_play(game.rules()), say!(ask_find_move, side = to_move(game))])
        }
        Question::WhoWins(game) => {
            sentences([how_to_play(game.rules()), say!(ask_who_wins, side = to_move(game))])
        }
        Question::Claim(game) => {
            sentences([how_to_play(game.rules()), say!(ask_claim, side = to_move(game))])
        }
        Question::LeastN(rules) => {
            let (k, first) = (rules.k(), rules.first());
            let question = match rules.board() {
                Board::Wrap => say!(ask_least_circle, k, first),
                _ => say!(ask_least_line, k, first),
            };
            sentences([turns(*rules), question])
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
        Question::SeatAndCount { rules, deck } => {
            sentences([rules_in_words(rules), say!(ask_deck, deck), say!(ask_seat_and_count)])
        }
        Question::Look(Page::Learn(LearnSetup::Lesson { topic, .. })) => {
            say!(ask_lesson, title = topic.title())
        }
        Question::Look(_) => say!(ask_demonstration),
    }
}

/// The goal, with the rule that sets a variant apart.
fn goal_and_variant(rules: Rules) -> String {
    let is_for_creator = !rules.variant().builds(Player::Breaker) || rules.board() == Board::Wrap;
    sentences(is_for_creator.then(|| goal(rules)).into_iter().chain(rule_of(rules)))
}

fn turns(rules: Rules) -> String {
    rule_of(rules).unwrap_or_else(|| say!(ask_turns))
}

pub fn how_to_play(rules: Rules) -> String {
    sentences(
        [goal_and_variant(rules)].into_iter().chain(rules.variant().is_standard().then(|| say!(ask_turns))),
    )
}

/// One line, for a teacher's list.
pub fn summary(question: &Question) -> String {
    match question.rules().map(Rules::variant).filter(|variant| !variant.is_standard()) {
        Some(variant) => say!(summary_variant, variant, summary = summary_without_variant(question)),
        None => summary_without_variant(question),
    }
}

fn summary_without_variant(question: &Question) -> String {
    match question {
        Question::Beat { game, side, .. } => say!(summary_beat, board = board(game), side),
        Question::FindMove(game) | Question::WhoWins(game) | Question::Claim(game) => {
            say!(summary_position, board = board(game), side = to_move(game))
        }
        Question::LeastN(rules) if rules.board() == Board::Wrap => {
            say!(summary_least_circle, k = rules.k(), first = rules.first())
        }
        Question::LeastN(rules) => say!(summary_least_line, k = rules.k(), first = rules.first()),
        Question::Gaps { rules, rows, gaps, .. } => say!(summary_gaps, players = rules.players(), rows, gaps),
        Question::Orders { rules, deck, .. }
        | Question::Chance { rules, deck, .. }
        | Question::WorstSeat { rules, deck }
        | Question::SeatAndCount { rules, deck } => {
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
        Answer::Claim { side, ref moves } => say!(answer_claim, side, moves = comma_list(moves)),
        Answer::SeatAndCount { seat, count } => {
            say!(answer_seat_and_count, player = seat, count = grouped(count))
        }
        Answer::Seen => say!(answer_seen),
    }
}

/// The right answer, in words. `key` is the answer key of [`PosedQuestion::unmoved`].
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
            match posed.question {
                Question::SeatAndCount { .. } => say!(
                    key_seat_and_count,
                    players,
                    count = grouped(worst.count),
                    total = grouped(worst.total)
                ),
                _ => say!(key_worst_seat, players, chance = chance(worst)),
            }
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

/// What an exercise is worth now, or what it has earned. `None` where every right answer earns one mark.
pub fn worth_in_words(exercise: &StudentExercise, attempt: &Attempt) -> Option<String> {
    let posed = &exercise.posed;
    let (status, earned, most) = (exercise.status(attempt), exercise.mark(attempt), posed.worth);
    let this_try = attempt.tries + usize::from(status != ExerciseStatus::Playing);
    match status {
        _ if !posed.scoring.is_weighted() || most == Mark::ZERO => None,
        _ if status.is_over() => Some(say!(doing_earned, earned, most)),
        _ if earned > Mark::ZERO => Some(say!(doing_earned_so_far, earned, most)),
        _ if posed.worth_at(this_try) < most => {
            Some(say!(doing_worth_less, worth = posed.worth_at(this_try), most))
        }
        _ if posed.worth_at(2) < most && exercise.most_tries != Some(1) => {
            Some(say!(doing_worth_halving, most))
        }
        _ => Some(say!(doing_worth, most)),
    }
}
