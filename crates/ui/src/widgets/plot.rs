//! A line chart that fits its container.

use turnwise_app::report::{AXIS, Plot, Series};
use turnwise_app::words::join;
use yew::prelude::*;

use super::use_size;

const HEIGHT: i32 = 280;
/// A narrower chart would be all margin.
const LEAST_WIDTH: i32 = 200;
/// A wider chart would have to shrink too far to fit on paper.
const MOST_WIDTH: i32 = 800;
/// The margins. The marks of the axes stand in the left and the bottom, and the names of the series in the right.
const LEFT: i32 = 44;
const RIGHT: i32 = 76;
const TOP: i32 = 12;
const BOTTOM: i32 = 28;
const LINE_OF_TEXT: i32 = 13;
/// A baseline this far below a point centres the text on it.
const TO_BASELINE: i32 = 4;
/// As many as the style sheet has.
const COLOURS: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub plot: Plot,
}

#[component]
pub fn PlotView(Props { plot }: &Props) -> Html {
    let node = use_node_ref();
    let width = use_size(&node).width.clamp(LEAST_WIDTH, MOST_WIDTH);
    let axes = Axes { width };
    let rules = join(plot.up.iter().map(|&(up, _)| format!("M{LEFT} {}H{}", axes.y(up), axes.x(AXIS))), "");
    let marks_up = plot.up.iter().map(|(up, text)| label("up", LEFT - 6, axes.y(*up) + TO_BASELINE, text));
    let marks_across =
        plot.across.iter().map(|(across, text)| label("across", axes.x(*across), HEIGHT - 8, text));
    let mut names_placed = Vec::new();
    let curves = plot.series.iter().map(|series| curve(series, axes, &mut names_placed));
    html! {
        <div class="plot" ref={node}>
            <p class="quiet" aria-hidden="true">{&plot.title}</p>
            <svg role="img" aria-label={plot.title.clone()} viewBox={format!("0 0 {width} {HEIGHT}")}
                width={width.to_string()} height={HEIGHT.to_string()}>
                <path d={rules} />
                {for marks_up.chain(marks_across)}
                {for curves}
            </svg>
        </div>
    }
}

/// Turns places on the axes into pixels.
#[derive(Clone, Copy)]
struct Axes {
    width: i32,
}

impl Axes {
    fn x(self, across: u16) -> i32 {
        LEFT + i32::from(across) * (self.width - LEFT - RIGHT) / i32::from(AXIS)
    }

    fn y(self, up: u16) -> i32 {
        HEIGHT - BOTTOM - i32::from(up) * (HEIGHT - TOP - BOTTOM) / i32::from(AXIS)
    }
}

/// A series with its name at its end, raised clear of the names already placed.
fn curve(series: &Series, axes: Axes, names_placed: &mut Vec<[i32; 2]>) -> Html {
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
    let colour = format!("colour-{}", series.colour % COLOURS);
    let points = series.points.iter().map(|&[across, up]| format!("{},{}", axes.x(across), axes.y(up)));
    html! {
        <g class={classes!("series", colour, series.is_dashed.then_some("dashed"))}>
            <polyline pathLength={(!series.is_dashed).then_some("1")} points={join(points, " ")} />
            {label("", left, top, &series.name)}
        </g>
    }
}

fn names_overlap(one: [i32; 2], other: [i32; 2]) -> bool {
    (one[0] - other[0]).abs() < RIGHT && (one[1] - other[1]).abs() < LINE_OF_TEXT
}

fn label(class: &'static str, x: i32, y: i32, text: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{text}</text> }
}
