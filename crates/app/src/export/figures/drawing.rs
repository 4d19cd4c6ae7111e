//! A picture that is independent of any file format. Lengths are in TeX's points, from the top left.

/// With a paragraph's indent, this still fits the 345 points of a line in LaTeX's `article`.
pub const MOST_WIDTH: f64 = 324.0;

pub type Point = [f64; 2];

/// The light theme's colours, from web/styles/tokens.css.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour {
    pub name: &'static str,
    pub hex: &'static str,
}

impl Colour {
    pub const WHITE: Self = Self { name: "White", hex: "FFFFFF" };
    pub const INK: Self = Self { name: "Ink", hex: "1D2330" };
    pub const QUIET: Self = Self { name: "Quiet", hex: "565E6D" };
    pub const RULE: Self = Self { name: "Rule", hex: "E2DDD0" };
    pub const CREATOR: Self = Self { name: "Creator", hex: "0B5CC4" };
    pub const BREAKER: Self = Self { name: "Breaker", hex: "B3470B" };
    pub const BREAKER_TINT: Self = Self { name: "BreakerTint", hex: "FBE9DD" };
    pub const GREEN: Self = Self { name: "Green", hex: "146C36" };
    pub const VIOLET: Self = Self { name: "Violet", hex: "7B3FB3" };
    pub const AMBER: Self = Self { name: "Amber", hex: "6F5200" };
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub is_dashed: bool,
}

impl Pen {
    /// The length of a dash, and of a gap.
    pub const DASH: [f64; 2] = [2.5, 1.5];

    pub const fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, is_dashed: false }
    }

    pub const fn dashed(colour: Colour, width: f64) -> Self {
        Self { colour, width, is_dashed: true }
    }
}

pub enum Shape {
    Line(Vec<Point>),
    Polygon(Vec<Point>),
    Circle(Point, f64),
    /// A cubic Bézier curve.
    Curve([Point; 4]),
}

impl Shape {
    pub fn square([x, y]: Point, reach: f64) -> Self {
        let corners = [[-reach, -reach], [reach, -reach], [reach, reach], [-reach, reach]];
        Self::Polygon(corners.map(|[across, down]| [x + across, y + down]).into())
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Text {
    pub words: String,
    pub baseline: Point,
    /// The type size in points, from 6 to 10, for which LaTeX has fonts.
    pub size: u8,
    pub colour: Colour,
    pub align: Align,
}

pub enum Item {
    Path { shape: Shape, fill: Option<Colour>, pen: Option<Pen> },
    Text(Text),
}

impl Item {
    pub fn stroke(shape: Shape, pen: Pen) -> Self {
        Self::Path { shape, fill: None, pen: Some(pen) }
    }

    /// Makes a text whose digits are vertically centred on the point.
    pub fn text(words: impl ToString, [x, y]: Point, size: u8, colour: Colour, align: Align) -> Self {
        let baseline = [x, y + 0.34 * f64::from(size)];
        Self::Text(Text { words: words.to_string(), baseline, size, colour, align })
    }
}

pub struct Drawing {
    /// A description for someone who cannot see the drawing.
    pub title: String,
    pub size: Point,
    /// Each is painted over those before it.
    pub picture: Vec<Item>,
    /// The key is kept apart from the picture, so that an author with a caption of their own can cut it out.
    pub key: Vec<Item>,
}

/// Rounds a length to one decimal place, for writing in a file.
pub fn rounded(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 10.0).round() / 10.0 + 0.0
}
