//! A line chart that fits its container.

use turnwise_app::catalogue::join;
use turnwise_app::in_words::report::{AXIS, Plot, Series};
use yew::prelude::*;

use super::use_size;

const HEIGHT: i32 = 340;
/// A narrower chart would be all margin.
const LEAST_WIDTH: i32 = 200;
/// A wider chart would have to shrink too far to fit on paper.
const MOST_WIDTH: i32 = 800;
/// The margins. The marks of the axes stand in the left and the bottom, and the names of the series in the right.
const LEFT: i32 = 44;
const RIGHT: i32 = 76;
const RIGHT_WITH_KEY: i32 = 12;
const TOP: i32 = 12;
const BOTTOM: i32 = 28;
const LINE_OF_TEXT: i32 = 13;
/// A baseline this far below a point centres the text on it.
const TO_BASELINE: i32 = 4;
/// The number of series colours that the style sheet defines.
const COLOURS: usize = 6;
/// Paths round a point: a diamond, a disc, a square and a triangle.
const SHAPES: [&str; 4] =
    ["m-5 0l5-6l5 6l-5 6z", "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", "m-4-4h8v8h-8z", "m0-6l6 10h-12z"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub plot: Plot,
    /// For a few points and long names: each series has a shape that marks its points, and is named in a key.
    #[prop_or_default]
    pub has_key: bool,
}

#[component]
pub fn PlotView(&Props { ref plot, has_key }: &Props) -> Html {
    let node = use_node_ref();
    let width = use_size(&node).width.clamp(LEAST_WIDTH, MOST_WIDTH);
    let axes = Axes { width, right: if has_key { RIGHT_WITH_KEY } else { RIGHT } };
    let rules = join(plot.up.iter().map(|&(up, _)| format!("M{LEFT} {}H{}", axes.y(up), axes.x(AXIS))), "");
    let marks_up = plot.up.iter().map(|(up, text)| label("up", LEFT - 6, axes.y(*up) + TO_BASELINE, text));
    let marks_across =
        plot.across.iter().map(|(across, text)| label("across", axes.x(*across), HEIGHT - 8, text));
    let mut names_placed = Vec::new();
    // A name that would overlap another moves up, so the lowest is placed first to keep them in their curves' order.
    let mut all_series: Vec<&Series> = plot.series.iter().collect();
    if !has_key {
        all_series.sort_by_key(|series| series.points.last().map(|&[_, up]| up));
    }
    let curves = all_series.into_iter().map(|series| {
        let labels =
            if has_key { points_marked(series, axes) } else { name(series, axes, &mut names_placed) };
        curve(series, axes, labels)
    });
    html! {
        <div class="plot" ref={node}>
            <p class="quiet" aria-hidden="true">{&plot.title}</p>
            <svg role="img" aria-label={plot.title.clone()} viewBox={format!("0 0 {width} {HEIGHT}")}
                width={width.to_string()} height={HEIGHT.to_string()}>
                <path d={rules} />
                {for marks_up.chain(marks_across)}
                {for curves}
            </svg>
            if has_key { <ul class="colour-key">{for plot.series.iter().map(key_item)}</ul> }
        </div>
    }
}

/// Turns places on the axes into pixels.
#[derive(Clone, Copy)]
struct Axes {
    width: i32,
    right: i32,
}

impl Axes {
    fn x(self, across: u16) -> i32 {
        LEFT + i32::from(across) * (self.width - LEFT - self.right) / i32::from(AXIS)
    }

    fn y(self, up: u16) -> i32 {
        HEIGHT - BOTTOM - i32::from(up) * (HEIGHT - TOP - BOTTOM) / i32::from(AXIS)
    }
}

fn curve(series: &Series, axes: Axes, labels: Html) -> Html {
    let points = series.points.iter().map(|&[across, up]| format!("{},{}", axes.x(across), axes.y(up)));
    html! {
        <g class={class_of(series)}>
            <polyline pathLength={(!series.is_dashed).then_some("1")} points={join(points, " ")} />
            {labels}
        </g>
    }
}

fn class_of(series: &Series) -> Classes {
    classes!("series", colour_class(series.colour), series.is_dashed.then_some("dashed"))
}

fn points_marked(series: &Series, axes: Axes) -> Html {
    series.points.iter().map(|&[across, up]| mark(series, axes.x(across), axes.y(up))).collect()
}

fn mark(series: &Series, x: i32, y: i32) -> Html {
    let shape = SHAPES[series.colour % SHAPES.len()];
    html! { if !series.is_dashed { <path d={format!("M{x} {y}{shape}")} /> } }
}

fn key_item(series: &Series) -> Html {
    html! {
        <li>
            <svg class={class_of(series)} width="26" height="14" aria-hidden="true">
                <polyline pathLength={(!series.is_dashed).then_some("1")} points="0,7 26,7" />
                {mark(series, 13, 7)}
            </svg>
            {&series.name}
        </li>
    }
}

/// A series' name at its end, raised clear of the names already placed.
fn name(series: &Series, axes: Axes, names_placed: &mut Vec<[i32; 2]>) -> Html {
    let [left, mut top] = match series.points.last() {
        Some(&[across, up]) => [axes.x(across) + 7, axes.y(up) + TO_BASELINE],
        None => [0, 0],
    };
    if !series.name.is_empty() {
        while names_placed.iter().any(|&other| names_overlap(other, [left, top])) {
            top -= 1;
        }
        names_placed.push([left, top]);
    }
    label("", left, top, &series.name)
}

fn names_overlap(one: [i32; 2], other: [i32; 2]) -> bool {
    (one[0] - other[0]).abs() < RIGHT && (one[1] - other[1]).abs() < LINE_OF_TEXT
}

fn label(class: &'static str, x: i32, y: i32, text: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{text}</text> }
}

/// The class that colours a series, and whatever else stands for it.
pub fn colour_class(series: usize) -> String {
    format!("colour-{}", series % COLOURS)
}
