//! Connects a student's progress to the gradebook of the course site that shows the page, if there is one.

use turnwise_app::assignment::{Assignment, ExerciseStatus, HandIn, ProgressAction};
use turnwise_app::gradebook::{GradeReport, GradebookStatus};
use yew::prelude::*;

use super::progress::ProgressHandle;
use super::student_exercises::StudentExercises;
use crate::gradebook::{learner, news, use_scorm, use_splice};
use crate::widgets::relay;

pub struct CourseSite {
    /// A message that tells the student what the gradebook did with their mark.
    pub news: Option<Html>,
    pub has_the_mark: bool,
    /// Whether the gradebook has named the student. If so, no other student can take over the device.
    pub knows_the_student: bool,
}

#[hook]
pub fn use_course_site(
    assignment: &Assignment,
    handle: &ProgressHandle,
    exercises: &StudentExercises,
) -> CourseSite {
    let here = &handle.progress.hand_in;
    let statuses: Option<Vec<ExerciseStatus>> = exercises.statuses.iter().copied().collect();
    let report = statuses.map(|statuses| GradeReport::new(assignment, here.clone(), &statuses));

    // A gradebook that lost its state may since have been given a new start, with less in it than this student's copy.
    let resume_unless_behind = relay(&handle.resume, {
        let here = here.clone();
        move |saved: HandIn| {
            (saved.student_seed == here.student_seed || tries(&saved) >= tries(&here)).then_some(saved)
        }
    });
    let scorm = use_scorm(report.clone(), resume_unless_behind);
    let splice = use_splice(report.filter(|_| handle.has_answered), handle.resume.clone());

    let learner = learner();
    let known_name = learner.as_ref().map(|learner| learner.name.clone()).filter(|_| here.name.is_empty());
    let change = handle.change.clone();
    use_effect_with((), move |()| {
        if let Some(name) = known_name {
            change.emit(ProgressAction::Name(name));
        }
    });

    let delivery = scorm.delivery.or(splice);
    CourseSite {
        news: delivery.map(|delivery| news(delivery, scorm.send_again)),
        has_the_mark: matches!(delivery, Some(GradebookStatus::Recorded(_) | GradebookStatus::Sent(_))),
        knows_the_student: learner.is_some(),
    }
}

fn tries(hand_in: &HandIn) -> usize {
    hand_in.attempts.iter().map(|attempt| attempt.tries).fold(0, usize::saturating_add)
}
