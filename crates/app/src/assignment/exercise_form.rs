//! An exercise while a teacher works on it.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{CardRules, Deck, Ending};
use turnwise_core::sequence::{ByPlayer, Position, Setup, Unreachable, game_reaching};
use turnwise_core::solver::Level;
use turnwise_core::{Game, Number, Player, Rules};

use super::definition::Exercise;
use super::question::{GAP_ROWS_RANGE, Question, QuestionKind};
use super::refusal::Refusal;
use super::scoring::Scoring;
use super::versions::{Ranges, Variation};
use crate::page::{LearnSetup, Page, Topic};

/// The contents of the exercise editor. The form holds the settings of every kind of question, so that changing the
/// kind loses none, and they need not make a valid question yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExerciseForm {
    pub kind: QuestionKind,
    pub prompt: String,
    pub rules: Rules,
    /// The numbers that the teacher has placed, in order. Numbers above n are kept, in case the board grows again.
    pub placed: Vec<(Number, Player)>,
    pub side: Player,
    pub level: Level,
    pub cards: CardRules,
    pub ending: Ending,
    pub deck: Deck,
    pub rows: usize,
    pub gaps: usize,
    /// The question, if the kind is [`QuestionKind::Look`].
    pub look: Question,
    /// Version 1 of the drafts has none of these.
    #[serde(default)]
    pub marking: MarkingForm,
}

/// What an exercise is worth, and whether each student has their own numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkingForm {
    pub weight: usize,
    pub wants_versions: bool,
    /// The teacher's ranges. With `None`, they accept ours.
    pub ranges: Option<Ranges>,
    /// The exercise that is being edited. Its versions stay while its question does, so that its hand-ins still count.
    pub original: Option<Exercise>,
}

impl Default for MarkingForm {
    fn default() -> Self {
        Self { weight: 1, wants_versions: true, ranges: None, original: None }
    }
}

impl Default for ExerciseForm {
    fn default() -> Self {
        Self {
            kind: QuestionKind::Beat,
            prompt: String::new(),
            // Luck wins with three in nine, so the editor would refuse the usual first board.
            rules: Rules::default().with_size(13, 4).expect("it is a board"),
            placed: Vec::new(),
            side: Player::Creator,
            level: Level::Perfect,
            cards: CardRules::default(),
            ending: Ending::Loses(1),
            deck: Deck { n: 6, m: 2 },
            rows: 6,
            gaps: 3,
            look: Question::Look(Page::Learn(LearnSetup::Lesson { topic: Topic::Rules, step: 1 })),
            marking: MarkingForm::default(),
        }
    }
}

impl From<&Exercise> for ExerciseForm {
    fn from(exercise @ Exercise { question, prompt, weight, variation }: &Exercise) -> Self {
        let wants_versions = !variation.versions().is_empty()
            || !question.can_have_versions()
            || *variation == Variation::Fixed;
        let marking =
            MarkingForm { weight: *weight, wants_versions, ranges: None, original: Some(exercise.clone()) };
        let mut form =
            Self { kind: question.kind(), prompt: prompt.clone(), marking, ..Self::about(&question.page()) };
        if let Question::Gaps { gaps, .. } = *question {
            form.gaps = gaps;
        }
        form
    }
}

impl ExerciseForm {
    /// Fills a form with a page's settings, and chooses the kind of question that best suits the page.
    pub fn about(page: &Page) -> Self {
        let mut form = Self::default();
        if let Ok(look) = Question::about(QuestionKind::Look, page, 0) {
            form.look = look;
        }
        match page {
            Page::Play(setup) | Page::Challenge(_, setup) => {
                form.set_game(&setup.shown());
                form.kind = QuestionKind::FindMove;
                if let Some((side, level)) = setup.seats.person_and_computer() {
                    form = Self { kind: QuestionKind::Beat, side, level, ..form };
                }
                if setup.is_watching || setup.shown().is_over() {
                    form.kind = QuestionKind::Look;
                }
            }
            Page::Learn(LearnSetup::Puzzle { game: Some(game), .. }) => {
                form.set_game(game);
                form.kind = QuestionKind::FindMove;
            }
            Page::Triangle(setup) => {
                form.kind = if setup.selected.is_some() { QuestionKind::Chance } else { QuestionKind::Gaps };
                form.cards = setup.rules.clone();
                form.ending = setup.ending;
                form.deck = setup.selected.unwrap_or(form.deck);
                form.rows = setup.rows.clamp(*GAP_ROWS_RANGE.start(), *GAP_ROWS_RANGE.end());
            }
            Page::Cards(setup) => {
                form = Self {
                    kind: QuestionKind::WorstSeat,
                    cards: setup.rules.clone(),
                    deck: setup.deck,
                    ..form
                };
            }
            _ => form.kind = QuestionKind::Look,
        }
        form
    }

    pub fn set_game(&mut self, game: &Game) {
        self.rules = game.rules();
        self.placed =
            game.moves().iter().enumerate().map(|(turn, &number)| (number, game.mover(turn))).collect();
    }

    pub fn set_cards(&mut self, cards: CardRules) {
        if let Ending::Loses(player) = &mut self.ending {
            *player = cards.players().min(*player);
        }
        self.cards = cards;
    }

    /// A free number becomes Creator's, then Breaker's, and then free again.
    pub fn tap(&mut self, number: Number) {
        match self.placed.iter().position(|&(other, _)| other == number) {
            None => self.placed.push((number, Player::Creator)),
            Some(place) if self.placed[place].1 == Player::Creator => self.placed[place].1 = Player::Breaker,
            Some(place) => drop(self.placed.remove(place)),
        }
    }

    fn on_the_board(&self) -> Vec<(Number, Player)> {
        self.placed.iter().copied().filter(|(number, _)| number.get() <= self.rules.n()).collect()
    }

    /// The numbers as they are placed, whether or not play could reach them.
    pub fn position(&self) -> Position {
        let placed = self.on_the_board();
        let owned = ByPlayer::from_fn(|side| {
            placed.iter().filter(|&&(_, owner)| owner == side).map(|&(number, _)| number).collect()
        });
        Position::try_from(Setup { rules: self.rules, owned, to_move: self.rules.first() })
            .unwrap_or(Position::opening(self.rules))
    }

    pub fn game(&self) -> Result<Game, Refusal> {
        let first = self.rules.first();
        let count = |side| self.position().owned_by(side).len();
        game_reaching(self.rules, &self.on_the_board()).map_err(|unreachable| match unreachable {
            Unreachable::Counts if self.rules.variant().turn_length(Player::Breaker) > 1 => {
                Refusal::TurnsOfVariant
            }
            Unreachable::Counts => {
                Refusal::Counts { first, own: count(first), others: count(first.opponent()) }
            }
            Unreachable::Illegal(_) => Refusal::GameOver,
        })
    }

    /// The exercise, without any versions that have yet to be made: see [`Self::needs_versions`].
    pub fn exercise(&self, scoring: Scoring) -> Result<Exercise, Refusal> {
        let question = self.question(scoring.kind_for(self.kind))?;
        let prompt = self.prompt.trim().to_owned();
        if !scoring.is_weighted() {
            return Ok(Exercise { prompt, ..question.into() });
        }
        let original = self.marking.original.as_ref().filter(|original| original.question == question);
        let kept = original.filter(|_| self.marking.wants_versions && self.marking.ranges.is_none());
        let variation = match kept.map(|original| &original.variation) {
            _ if question.is_pinned_by(&prompt) => Variation::Fixed,
            Some(versions @ Variation::Versions(_)) => versions.clone(),
            _ => Variation::Moved,
        };
        Ok(Exercise { question, prompt, weight: self.marking.weight, variation })
    }

    /// Whether the exercise that this form gave should get new versions.
    pub fn needs_versions(&self, exercise: &Exercise) -> bool {
        self.marking.wants_versions
            && exercise.question.can_have_versions()
            && exercise.variation == Variation::Moved
    }

    fn question(&self, kind: QuestionKind) -> Result<Question, Refusal> {
        let Self { side, level, ending, deck, rows, gaps, .. } = *self;
        let rules = self.cards.clone();
        let unchecked = match kind {
            QuestionKind::Beat => Question::Beat { game: self.game()?, side, level },
            QuestionKind::FindMove => Question::FindMove(self.game()?),
            QuestionKind::WhoWins => Question::WhoWins(self.game()?),
            QuestionKind::Claim => Question::Claim(self.game()?),
            QuestionKind::LeastN => Question::LeastN(self.rules),
            QuestionKind::Gaps => Question::Gaps { rules, ending, rows, gaps },
            QuestionKind::Orders => Question::Orders { rules, ending, deck },
            QuestionKind::Chance => Question::Chance { rules, ending, deck },
            QuestionKind::WorstSeat => Question::WorstSeat { rules, deck },
            QuestionKind::SeatAndCount => Question::SeatAndCount { rules, deck },
            QuestionKind::Look => self.look.clone(),
        };
        Question::about(kind, &unchecked.page(), gaps)
    }
}
