//! A line chart that fits its container.

use turnwise_app::report::{AXIS, Plot, Series};
use turnwise_app::words::join;
use yew::prelude::*;

use super::use_size;

const HEIGHT: i32 = 280;
/// A wider chart would have to shrink too far to fit on paper.
const MOST_WIDTH: i32 = 800;
const LEFT: i32 = 44;
const RIGHT: i32 = 76;
const TOP: i32 = 12;
const BOTTOM: i32 = 28;
const LINE_OF_TEXT: i32 = 13;
const COLOURS: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub plot: Plot,
}

#[component]
pub fn PlotView(Props { plot }: &Props) -> Html {
    let node = use_node_ref();
    let width = use_size(&node).width.clamp(200, MOST_WIDTH);
    let x = |across: u16| LEFT + i32::from(across) * (width - LEFT - RIGHT) / i32::from(AXIS);
    let y = |up: u16| HEIGHT - BOTTOM - i32::from(up) * (HEIGHT - TOP - BOTTOM) / i32::from(AXIS);
    let label = |class: &'static str, x: i32, y: i32, text: &str| html! { <text {class} x={x.to_string()} y={y.to_string()}>{text}</text> };
    let rules = join(plot.up.iter().map(|&(up, _)| format!("M{LEFT} {}H{}", y(up), x(AXIS))), "");
    let ticks = (plot.up.iter().map(|(up, text)| label("up", LEFT - 6, y(*up) + 4, text)))
        .chain(plot.across.iter().map(|(across, text)| label("across", x(*across), HEIGHT - 8, text)));
    let mut taken: Vec<[i32; 2]> = Vec::new();
    let line = |Series { name, colour, is_dashed, points }: &Series| {
        let [left, mut top] = points.last().map_or([0, 0], |&[across, up]| [x(across) + 7, y(up) + 4]);
        if !name.is_empty() {
            while taken
                .iter()
                .any(|other| (other[0] - left).abs() < RIGHT && (other[1] - top).abs() < LINE_OF_TEXT)
            {
                top -= 1;
            }
            taken.push([left, top]);
        }
        html! {
            <g class={format!("series colour-{}{}", colour % COLOURS, if *is_dashed { " dashed" } else { "" })}>
                <polyline pathLength={(!is_dashed).then_some("1")}
                    points={join(points.iter().map(|&[across, up]| format!("{},{}", x(across), y(up))), " ")} />
                {label("", left, top, name)}
            </g>
        }
    };
    html! {
        <div class="plot" ref={node}>
            <p class="quiet" aria-hidden="true">{&plot.title}</p>
            <svg role="img" aria-label={plot.title.clone()} width={width.to_string()} height={HEIGHT.to_string()}
                viewBox={format!("0 0 {width} {HEIGHT}")}>
                <path d={rules} />{for ticks}{for plot.lines.iter().map(line)}
            </svg>
        </div>
    }
}
