//! A person's work, as one value: [`Work`]. Actions change it, with no side effect, and [`SavedWork`] saves it.

mod assignments;
mod experiment;
mod games;
mod history;
mod next_games;
mod play_log;
mod practice;
mod result;
mod saving;
mod session;
mod state;
mod ticks;

pub use self::assignments::AssignmentWork;
pub use self::experiment::{CaseTrial, Comparison, Experiment, ExperimentAction};
pub use self::games::{GameAction, Games};
pub use self::history::{Arrival, HistoryUpdate};
pub use self::next_games::{easier_game, harder_game, winnable_game};
pub use self::practice::{ExerciseId, Practice, PracticeAction, PracticeLog};
pub use self::result::{game_result, puzzle_result};
pub use self::saving::{SaveProblem, SavedWork};
pub use self::session::{Session, SessionAction};
pub use self::state::{Action, Work};
pub use self::ticks::{Tick, Ticks};
