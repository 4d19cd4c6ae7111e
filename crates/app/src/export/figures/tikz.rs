//! A drawing as one `tikzpicture`, for `\input`. It uses the document's own typeface, and no TikZ library.

use std::collections::BTreeSet;

use super::drawing::{Align, Colour, Drawing, Item, Pen, Point, Shape, Text, rounded};
use crate::catalogue::join;
use crate::export::latex::escape;

pub fn write(Drawing { title, picture, key, .. }: &Drawing) -> String {
    let colours: BTreeSet<Colour> = picture.iter().chain(key).flat_map(colours_of).flatten().collect();
    let define = |&colour: &Colour| format!("\\definecolor{{{}}}{{HTML}}{{{}}}", name(colour), colour.hex);
    let colours = join(colours.iter().map(define), "\n");
    let [picture, key] = [picture, key].map(|items| join(items.iter().map(command), "\n"));
    format!(
        "% {title}\n% Needs \\usepackage{{tikz}}.\n\
         \\begin{{tikzpicture}}[x=1pt, y=-1pt, inner sep=0pt]\n\
         {colours}\n{picture}\n% The key\n{key}\n\
         \\end{{tikzpicture}}%\n"
    )
}

fn colours_of(item: &Item) -> [Option<Colour>; 2] {
    match item {
        Item::Path { fill, pen, .. } => [*fill, pen.map(|pen| pen.colour)],
        Item::Text(text) => [Some(text.colour), None],
    }
}

fn name(colour: Colour) -> String {
    format!("tw{}", colour.name)
}

fn command(item: &Item) -> String {
    match item {
        Item::Path { shape, fill, pen } => {
            let options = [fill.map(|colour| format!("fill={}", name(colour))), pen.map(stroke)];
            format!("\\path[{}] {};", join(options.into_iter().flatten(), ", "), path(shape))
        }
        Item::Text(Text { words, baseline, size, colour, align }) => {
            let anchor = match align {
                Align::Left => "base west",
                Align::Centre => "base",
                Align::Right => "base east",
            };
            let font = format!("\\fontsize{{{size}}}{{{size}}}\\selectfont");
            let options = format!("anchor={anchor}, text={}, font={font}", name(*colour));
            format!("\\node[{options}] at {} {{{}}};", pair(*baseline), escape(words))
        }
    }
}

fn stroke(Pen { colour, width, is_dashed }: Pen) -> String {
    let [dash, gap] = Pen::DASH;
    let dashes = if is_dashed { format!(", dash pattern=on {dash}pt off {gap}pt") } else { String::new() };
    format!("draw={}, line width={width}pt{dashes}", name(colour))
}

fn path(shape: &Shape) -> String {
    let through = |points: &[Point]| join(points.iter().copied().map(pair), " -- ");
    match shape {
        Shape::Line(points) => through(points),
        Shape::Polygon(points) => format!("{} -- cycle", through(points)),
        Shape::Circle(centre, radius) => format!("{} circle ({}pt)", pair(*centre), rounded(*radius)),
        Shape::Curve(points) => {
            let [from, leaving, arriving, to] = points.map(pair);
            format!("{from} .. controls {leaving} and {arriving} .. {to}")
        }
    }
}

fn pair(point: Point) -> String {
    let [x, y] = point.map(rounded);
    format!("({x},{y})")
}
