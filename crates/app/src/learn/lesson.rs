//! Reads a lesson's file. docs/lessons.md gives the format.

use turnwise_core::sequence::{Game, Number, Sequence};

use crate::link::Link;
use crate::page::{Keyword, Page, Topic};

const BETWEEN_STEPS: &str = "\n---";

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// One scene for each of the topic's [`Topic::steps`].
    pub scenes: Vec<Scene>,
}

/// All that one step of a lesson shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// In the Markdown of [`crate::in_words::markdown`].
    pub text: String,
    /// The board or the triangle.
    pub figure: Option<Page>,
    pub sequences: Vec<Sequence>,
    pub pairs: Vec<[Number; 2]>,
    pub pointed: Vec<Number>,
    pub activity: Activity,
    pub hint: String,
}

/// What the reader can do with a scene's figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Look,
    /// Taking this number leads to the next step.
    Tap(Number),
    /// A block of this length follows the pointer.
    Slide(usize),
    FindMove,
    /// The reader must find the numerator of the selected entry, which is hidden.
    CountOrders,
}

impl Lesson {
    /// `None` if the file is faulty or cut short, or is something else, such as a network's login page.
    pub fn read(topic: Topic, file: &str) -> Option<Self> {
        let (first_line, body) = file.split_once('\n')?;
        if first_line.strip_prefix("@lesson ")?.trim_ascii() != topic.word() {
            return None;
        }
        let mut scenes = Vec::new();
        let mut sources = body.split(BETWEEN_STEPS).peekable();
        while let Some(source) = sources.next() {
            scenes.push(Scene::read(source, sources.peek().copied())?);
        }
        (scenes.len() == topic.steps()).then_some(Self { scenes })
    }
}

impl Scene {
    fn read(source: &str, next_source: Option<&str>) -> Option<Self> {
        let mut scene = Self { figure: figure_of(source), ..Self::default() };
        let mut text = String::new();
        for line in source.lines() {
            let (command, argument) = line.split_once(' ').unwrap_or((line, ""));
            match (command, argument) {
                ("@show", _) => {}
                ("@draw", _) => scene.sequences.push(sequence_of(&game_of(source)?, &numbers(argument)?)?),
                ("@pair", _) => scene.pairs.push(numbers(argument)?.try_into().ok()?),
                ("@point", _) => scene.pointed = numbers(argument)?,
                ("@tap", _) => scene.activity = Activity::Tap(move_between(source, next_source?)?),
                ("@slide", _) => scene.activity = Activity::Slide(argument.parse().ok()?),
                ("@try", "move") => scene.activity = Activity::FindMove,
                ("@try", "count") => scene.activity = Activity::CountOrders,
                ("@hint", _) => scene.hint = argument.to_owned(),
                _ if command.starts_with('@') => return None,
                _ => {
                    text.push_str(line);
                    text.push('\n');
                }
            }
        }
        scene.text = without_checks(&text)?;
        Some(scene)
    }
}

fn figure_of(source: &str) -> Option<Page> {
    let link = source.lines().find_map(|line| line.strip_prefix("@show "))?;
    Some(Link::read(link).link.page)
}

fn game_of(source: &str) -> Option<Game> {
    match figure_of(source)? {
        Page::Play(setup) => Some(setup.game),
        _ => None,
    }
}

/// The first move that the next step has, and this one has not.
fn move_between(source: &str, next_source: &str) -> Option<Number> {
    let played = game_of(source)?.moves().len();
    game_of(next_source)?.moves().get(played).copied()
}

/// Reads a list like `1-4-7`.
fn numbers(list: &str) -> Option<Vec<Number>> {
    list.split('-').map(|digits| Number::new(digits.parse().ok()?)).collect()
}

fn sequence_of(game: &Game, numbers: &[Number]) -> Option<Sequence> {
    game.rules().sequences().find(|sequence| sequence.numbers().eq(numbers.iter().copied()))
}

/// Leaves just the value of each `{value|check}`. The check is for the tests.
fn without_checks(mut text: &str) -> Option<String> {
    let mut shown = String::new();
    while let Some((before, rest)) = text.split_once('{') {
        let (statement, after) = rest.split_once('}')?;
        let (value, _check) = statement.split_once('|')?;
        shown.push_str(before);
        shown.push_str(value);
        text = after;
    }
    shown.push_str(text);
    Some(shown)
}
