//! A sequence from the triangle, to copy or to look up.

use turnwise_app::in_words::cards::Terms;
use turnwise_app::jobs::tools::ReadStrand;
use turnwise_app::link::read_number;
use turnwise_app::page::{ROWS_OF_A_STRAND, TriangleSetup};
use turnwise_app::say;
use turnwise_core::cards::{Deck, Strand};
use yew::prelude::*;

use super::drawer::Drawer;
use crate::widgets::{CopyBox, Field, Form, awaited, edit, labelled, select};
use crate::worker::use_job;

/// Its column and its diagonal have more to show than those at the triangle's edges.
const USUAL_ENTRY: Deck = Deck { n: 4, m: 2 };

/// The column and the diagonal through the selected entry.
pub fn strands_through(selected: Option<Deck>) -> [Strand; 2] {
    let Deck { n, m } = selected.filter(|deck| deck.n <= ROWS_OF_A_STRAND).unwrap_or(USUAL_ENTRY);
    [Strand::Column(m), Strand::Diagonal(n - m)]
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub strand: Strand,
    pub on_change: Callback<TriangleSetup>,
}

#[component]
pub fn StrandTool(&Props { ref setup, strand, ref on_change }: &Props) -> Html {
    let state = use_job(Some(ReadStrand { rules: setup.rules.clone(), ending: setup.ending, strand }));
    let on_strand = edit(setup, on_change, |setup, strand| setup.tools.strand = Some(strand));
    let [column, diagonal] = strands_through(setup.selected);
    let choices = [
        (if matches!(strand, Strand::Column(_)) { strand } else { column }, say!(strand_column)),
        (if matches!(strand, Strand::Diagonal(_)) { strand } else { diagonal }, say!(strand_diagonal)),
        (Strand::RowSums, say!(strand_row_sums)),
        (Strand::DiagonalSums, say!(strand_diagonal_sums)),
        (Strand::Exceptions, say!(strand_exceptions)),
    ];
    html! {
        <Drawer title={say!(strand_open)} on_close={edit(setup, on_change, |setup, ()| setup.tools.strand = None)}>
            <Form settings={meaning(strand)}>
                <div class="row">
                    {select(&say!(strand_choice), choices, strand, on_strand.clone())}
                    {place_field(strand, on_strand)}
                </div>
            </Form>
            <p class="quiet">{meaning(strand)}</p>
            {awaited(state.last_finished.as_deref().map(terms).unwrap_or_default(), &state)}
        </Drawer>
    }
}

fn meaning(strand: Strand) -> String {
    let rows = ROWS_OF_A_STRAND;
    match strand {
        Strand::Column(_) => say!(strand_is_column, rows),
        Strand::Diagonal(_) => say!(strand_is_diagonal, rows),
        Strand::RowSums => say!(strand_is_row_sums, rows),
        Strand::DiagonalSums => say!(strand_is_diagonal_sums, rows),
        Strand::Exceptions => say!(strand_is_exceptions),
    }
}

fn place_field(strand: Strand, on_strand: Callback<Strand>) -> Option<Html> {
    let (label, letter, value, range, with): (_, _, _, _, fn(usize) -> Strand) = match strand {
        Strand::Column(reds) => (say!(strand_reds), "m", reds, 1..=ROWS_OF_A_STRAND, Strand::Column),
        Strand::Diagonal(blacks) => {
            (say!(strand_blacks), "n−m", blacks, 0..=ROWS_OF_A_STRAND - 1, Strand::Diagonal)
        }
        _ => return None,
    };
    let apply = Callback::from(move |text: String| {
        on_strand.emit(with(read_number(letter, &text, range.clone())?));
        Ok(())
    });
    Some(labelled(&label, html! { <Field label={label.clone()} {letter} {value} {apply} /> }))
}

fn terms(Terms { text, look_up }: &Terms) -> Html {
    if text.is_empty() {
        return html! { <p>{say!(strand_none, rows = ROWS_OF_A_STRAND)}</p> };
    }
    html! { <>
        <CopyBox label={say!(strand_terms)} action={say!(copy)} text={text.clone()} rows=3 />
        <p class="only-printed">{text}</p>
        if let Some(href) = look_up.clone() {
            <p class="not-printed">
                <a {href} target="_blank" rel="noopener noreferrer">{say!(strand_look_up)}</a>{" "}
                <span class="quiet">{say!(strand_oeis)}</span>
            </p>
        }
    </> }
}
