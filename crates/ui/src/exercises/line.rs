//! A position with its explanation drawn, and the moves that follow it, one at a time.

use turnwise_app::in_words::game::caption;
use turnwise_app::in_words::steps::Line;
use turnwise_app::say;
use yew::prelude::*;

use crate::figures::board::{Annotations, BoardView};
use crate::widgets::tool_button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub line: Line,
}

#[component]
pub fn LineView(Props { line }: &Props) -> Html {
    let stepped = use_state_eq(|| None::<(Line, usize)>);
    let shown = stepped.as_ref().filter(|(of, _)| of == line).map_or(line.start, |(_, shown)| *shown);
    let step_to = |moves: usize| {
        let (stepped, line) = (stepped.setter(), line.clone());
        Callback::from(move |()| stepped.set(Some((line.clone(), moves))))
    };
    let game = line.game.rewound(shown);
    let (position, has_moved) = (game.position(), shown > line.start);
    let mut annotations = Annotations::of(&game, has_moved);
    match &line.explanation {
        _ if has_moved => {}
        Some(explanation) => annotations.draw_explanation(&position, explanation),
        None => annotations.pointed = line.pointed.iter().copied().collect(),
    }
    let length = line.game.moves().len();
    html! {
        <div class="stack shown-line">
            <BoardView {position} {annotations} last_move={game.moves().last().copied()} />
            if length > line.start {
                <div class="row middle not-printed">
                    {tool_button(&say!(lesson_back), has_moved, step_to(shown.saturating_sub(1)))}
                    {tool_button(&say!(doing_next_move), shown < length, step_to(shown + 1))}
                </div>
                <p class="quiet centred not-printed" aria-live="polite">{has_moved.then(|| caption(&game))}</p>
            }
        </div>
    }
}
