//! Reads a lesson from data/learn. docs/architecture.md gives the format.

use serde::{Deserialize, Serialize};

use super::Topic;
use crate::link::{Link, Page, read_list};
use turnwise_core::sequence::{Game, Number, Position, Sequence};
use turnwise_core::solver::pairing;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// In the Markdown of [`crate::prose`].
    pub text: String,
    /// A link to the board or the triangle that is shown, if any.
    pub figure: String,
    pub sequences: Vec<Sequence>,
    pub pairs: Vec<[Number; 2]>,
    pub pointed: Vec<Number>,
    pub task: Task,
    pub hint: String,
    /// Only the tests need these.
    #[serde(skip)]
    pub statements: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    #[default]
    Read,
    /// Taking this number leads to the next step.
    Tap(Number),
    /// A block of this length follows the pointer.
    Slide(usize),
    /// The best move is to be found.
    Move,
    /// The top of the selected entry, which is hidden, is to be found.
    Count,
}

/// `{value|kind settings}`: something that a lesson states, for a test to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub value: String,
    pub kind: String,
    /// Link parameters that replace the figure's.
    pub settings: String,
}

impl Lesson {
    /// `None` for a fault in the file, which a test rules out.
    pub fn of(topic: Topic) -> Option<Self> {
        let sources: Vec<&str> = topic.source().split_once('\n')?.1.split("\n---").collect();
        let step = |(place, source): (usize, &&str)| Step::parse(source, sources.get(place + 1).copied());
        Some(Self { steps: sources.iter().enumerate().map(step).collect::<Option<_>>()? })
    }
}

fn figure_of(source: &str) -> &str {
    source.lines().find_map(|line| line.strip_prefix("@show ")).unwrap_or_default()
}

fn game_of(source: &str) -> Option<Game> {
    if let Page::Play(setup) = Link::read(figure_of(source)).link.page { Some(setup.game) } else { None }
}

impl Step {
    fn parse(source: &str, next: Option<&str>) -> Option<Self> {
        let (mut step, mut text) =
            (Self { figure: figure_of(source).into(), ..Self::default() }, String::new());
        for line in source.lines() {
            let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
            let numbers = || {
                read_list("numbers", rest, 1..=256)
                    .ok()?
                    .into_iter()
                    .map(Number::new)
                    .collect::<Option<Vec<_>>>()
            };
            match (command, rest) {
                ("@show", _) => {}
                ("@draw", _) => {
                    let wanted = numbers()?;
                    step.sequences.push(
                        game_of(source)?
                            .rules()
                            .sequences()
                            .find(|sequence| sequence.numbers().eq(wanted.iter().copied()))?,
                    );
                }
                ("@pairs", _) => step.pairs = pairing(&Position::from(&game_of(source)?))?,
                ("@point", _) => step.pointed = numbers()?,
                ("@tap", _) => {
                    step.task = Task::Tap(*game_of(next?)?.moves().get(game_of(source)?.moves().len())?)
                }
                ("@slide", _) => step.task = Task::Slide(rest.parse().ok()?),
                ("@try", "move") => step.task = Task::Move,
                ("@try", "count") => step.task = Task::Count,
                ("@hint", _) => step.hint = rest.into(),
                _ if command.starts_with('@') => return None,
                _ => text.extend([line, "\n"]),
            }
        }
        let mut pieces = text.split('{');
        step.text = pieces.next()?.into();
        for piece in pieces {
            let (statement, after) = piece.split_once('}')?;
            let (value, check) = statement.split_once('|')?;
            let (kind, settings) = check.split_once(' ').unwrap_or((check, ""));
            step.text.extend([value, after]);
            step.statements.push(Statement {
                value: value.into(),
                kind: kind.into(),
                settings: settings.into(),
            });
        }
        Some(step)
    }
}
