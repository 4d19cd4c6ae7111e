//! A drawing as SVG. web/svg-to-png.js paints it too, and knows only paths and text.

use super::drawing::{Align, Drawing, Item, Pen, Point, Shape, Text, rounded};
use crate::catalogue::join;
use html_escape::encode_double_quoted_attribute as escape;

/// A screen needs larger type than paper does.
const PIXELS_IN_A_POINT: f64 = 2.0;
const MARGIN: f64 = 4.0;

pub fn write(drawing: &Drawing) -> String {
    let [width, height] = drawing.size.map(|length| pixels(length + 2.0 * MARGIN).ceil());
    let title = escape(&drawing.title);
    let [picture, key] = [&drawing.picture, &drawing.key].map(|items| join(items.iter().map(element), "\n"));
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" role="img">
<title>{title}</title>
<path d="M0 0H{width}V{height}H0Z" fill="#fff"/>
<g class="picture">
{picture}
</g>
<g class="key">
{key}
</g>
</svg>
"##
    )
}

fn element(item: &Item) -> String {
    match item {
        Item::Path { shape, fill, pen } => {
            let fill = fill.map_or("none".to_owned(), |colour| format!("#{}", colour.hex));
            format!(r#"<path d="{}" fill="{fill}"{}/>"#, path(shape), pen.map(stroke).unwrap_or_default())
        }
        Item::Text(Text { words, baseline, size, colour, align }) => {
            let [x, y] = placed(*baseline);
            let size = pixels(f64::from(*size));
            let anchor = match align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let style = format!(r##"font-size="{size}" text-anchor="{anchor}" fill="#{}""##, colour.hex);
            format!(r#"<text x="{x}" y="{y}" {style}>{}</text>"#, escape(words))
        }
    }
}

fn stroke(Pen { colour, width, is_dashed }: Pen) -> String {
    let [dash, gap] = Pen::DASH.map(pixels);
    let dashes = if is_dashed { format!(r#" stroke-dasharray="{dash} {gap}""#) } else { String::new() };
    format!(r##" stroke="#{}" stroke-width="{}"{dashes}"##, colour.hex, pixels(width))
}

fn path(shape: &Shape) -> String {
    let through = |points: &[Point]| join(points.iter().copied().map(pair), "L");
    match *shape {
        Shape::Line(ref points) => format!("M{}", through(points)),
        Shape::Polygon(ref points) => format!("M{}Z", through(points)),
        Shape::Circle([x, y], radius) => {
            let [left, right] = [[x - radius, y], [x + radius, y]].map(pair);
            // A radius that is too small is widened to just reach, so each half is exact despite rounding.
            let half = format!("A{0} {0} 0 0 1", (pixels(radius) - 0.5).floor());
            format!("M{left}{half} {right}{half} {left}Z")
        }
        Shape::Curve(points) => {
            let [from, leaving, arriving, to] = points.map(pair);
            format!("M{from}C{leaving} {arriving} {to}")
        }
    }
}

fn pair(point: Point) -> String {
    let [x, y] = placed(point);
    format!("{x} {y}")
}

fn placed(point: Point) -> Point {
    point.map(|length| pixels(length + MARGIN))
}

fn pixels(length: f64) -> f64 {
    rounded(length * PIXELS_IN_A_POINT)
}
