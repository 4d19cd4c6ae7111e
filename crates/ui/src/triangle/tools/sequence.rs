//! A sequence from the triangle, to copy or to look up.

use turnwise_app::in_words::cards::Terms;
use turnwise_app::jobs::tools::ReadSequence;
use turnwise_app::link::read_number;
use turnwise_app::page::{ROWS_OF_A_SEQUENCE, TriangleSetup};
use turnwise_app::say;
use turnwise_core::cards::{Deck, TopsSequence};
use yew::prelude::*;

use super::drawer::Drawer;
use crate::widgets::{CopyBox, Field, Form, awaited, edit, labelled, select};
use crate::worker::use_job;

/// The entry to use when none is selected. Its column and diagonal show more than those at the triangle's edges.
const USUAL_ENTRY: Deck = Deck { n: 4, m: 2 };

/// The column and the diagonal through the selected entry.
pub fn sequences_through(selected: Option<Deck>) -> [TopsSequence; 2] {
    let Deck { n, m } = selected.filter(|deck| deck.n <= ROWS_OF_A_SEQUENCE).unwrap_or(USUAL_ENTRY);
    [TopsSequence::Column(m), TopsSequence::Diagonal(n - m)]
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub sequence: TopsSequence,
    pub on_change: Callback<TriangleSetup>,
}

#[component]
pub fn SequenceTool(&Props { ref setup, sequence, ref on_change }: &Props) -> Html {
    let state = use_job(Some(ReadSequence {
        rules: setup.rules.clone(),
        ending: setup.ending,
        sequence,
        minus: setup.subtracted(),
    }));
    let on_sequence = edit(setup, on_change, |setup, sequence| setup.tools.sequence = Some(sequence));
    let [column, diagonal] = sequences_through(setup.selected);
    let choices = [
        (if matches!(sequence, TopsSequence::Column(_)) { sequence } else { column }, say!(sequence_column)),
        (
            if matches!(sequence, TopsSequence::Diagonal(_)) { sequence } else { diagonal },
            say!(sequence_diagonal),
        ),
        (TopsSequence::RowSums, say!(sequence_row_sums)),
        (TopsSequence::DiagonalSums, say!(sequence_diagonal_sums)),
        (TopsSequence::Exceptions, say!(sequence_exceptions)),
    ];
    html! {
        <Drawer title={say!(sequence_open)} on_close={edit(setup, on_change, |setup, ()| setup.tools.sequence = None)}>
            <Form settings={meaning(sequence)}>
                <div class="row">
                    {select(&say!(sequence_choice), choices, sequence, on_sequence.clone())}
                    {place_field(sequence, on_sequence)}
                </div>
            </Form>
            <p class="quiet">{meaning(sequence)}</p>
            {awaited(state.last_finished.as_deref().map(terms).unwrap_or_default(), &state)}
        </Drawer>
    }
}

fn meaning(sequence: TopsSequence) -> String {
    let rows = ROWS_OF_A_SEQUENCE;
    match sequence {
        TopsSequence::Column(_) => say!(sequence_is_column, rows),
        TopsSequence::Diagonal(_) => say!(sequence_is_diagonal, rows),
        TopsSequence::RowSums => say!(sequence_is_row_sums, rows),
        TopsSequence::DiagonalSums => say!(sequence_is_diagonal_sums, rows),
        TopsSequence::Exceptions => say!(sequence_is_exceptions),
    }
}

fn place_field(sequence: TopsSequence, on_sequence: Callback<TopsSequence>) -> Option<Html> {
    let (label, letter, value, range, with): (_, _, _, _, fn(usize) -> TopsSequence) = match sequence {
        TopsSequence::Column(reds) => {
            (say!(sequence_reds), "m", reds, 1..=ROWS_OF_A_SEQUENCE, TopsSequence::Column)
        }
        TopsSequence::Diagonal(blacks) => {
            (say!(sequence_blacks), "n−m", blacks, 0..=ROWS_OF_A_SEQUENCE - 1, TopsSequence::Diagonal)
        }
        _ => return None,
    };
    let apply = Callback::from(move |text: String| {
        on_sequence.emit(with(read_number(letter, &text, range.clone())?));
        Ok(())
    });
    Some(labelled(&label, html! { <Field label={label.clone()} {letter} {value} {apply} /> }))
}

fn terms(Terms { text, look_up }: &Terms) -> Html {
    if text.is_empty() {
        return html! { <p>{say!(sequence_none, rows = ROWS_OF_A_SEQUENCE)}</p> };
    }
    html! { <>
        <CopyBox label={say!(sequence_terms)} action={say!(copy)} text={text.clone()} rows=3 />
        <p class="only-printed">{text}</p>
        if let Some(href) = look_up.clone() {
            <p class="not-printed">
                <a {href} target="_blank" rel="noopener noreferrer">{say!(sequence_look_up)}</a>{" "}
                <span class="quiet">{say!(sequence_oeis)}</span>
            </p>
        }
    </> }
}
