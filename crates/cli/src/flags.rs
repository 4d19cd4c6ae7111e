//! Flags that mirror link parameters. They stay text until the link reader checks them, so that the
//! command line and the page accept the same values and refuse them in the same words.

use turnwise_app::catalogue::or_list;
use turnwise_app::export::Format;
use turnwise_app::link::{Cause, Problem, Reading, is_parameter};
use turnwise_app::page::{CasesSetup, Keyword, Page, TriangleSetup, View};
use turnwise_core::Game;

use crate::failure::{Failure, warn};
use crate::link_argument;

/// Declares the flags of one view, each as its field and then its parameter's name.
macro_rules! link_flags {
    ($name:ident { $($(#[$attribute:meta])* $field:ident $flag:literal,)+ }) => {
        #[derive(clap::Args)]
        pub struct $name {
            /// A Turnwise link, whole or from its "?"; flags beat its values
            link: Option<String>,
            $(
                $(#[$attribute])*
                #[arg(long = $flag, allow_negative_numbers = true)]
                $field: Option<String>,
            )+
        }

        impl $name {
            fn read(&self, view: View) -> Result<Page, Failure> {
                read(self.link.as_deref(), &[$(($flag, self.$field.as_deref())),+], view)
            }
        }
    };
}

link_flags!(PlayFlags {
    /// The board's size, from 2 to 256 [default: 9]
    n "n",
    /// The sequence's length, from 2 to 16 [default: 3]
    k "k",
    /// line or wrap [default: line]
    board "board",
    /// Who starts: creator or breaker [default: creator]
    first "first",
    /// The moves so far, like 7-6-9
    moves "moves",
    /// standard, both, or breaker-2 to breaker-9 [default: standard]
    rules "rules",
});

link_flags!(TriangleFlags {
    /// How many play, from 1 to 20 [default: 4, or 2 with a goal over 1]
    p "p",
    /// Cards drawn in a turn: one number for all, or one each, like 1-2-3 [default: 1]
    s "s",
    /// The red card that loses: one number for all, or one each [default: 1]
    g "g",
    /// Whose turns make one round, like 1-2-2-1 [default: 1 to p]
    order "order",
    /// Which red cards count together: total, turn or run [default: total]
    lose "lose",
    /// The player whose losses are shown, or draw [default: 1]
    v "v",
    /// How many rows, from 1 to 1,000; for a gasket, to 4,096 [default: 10]
    rows "rows",
    /// fractions, reduced, numerators, decimals or gasket [default: fractions]
    show "show",
    /// The gasket's modulus, from 2 to 36 [default: 2]
    modulus "mod",
    #[arg(hide = true)]
    s1 "s1",
    #[arg(hide = true)]
    s2 "s2",
    #[arg(hide = true)]
    g1 "g1",
    #[arg(hide = true)]
    g2 "g2",
    #[arg(hide = true)]
    rules "rules",
});

link_flags!(CasesFlags {
    /// The boards' sizes: one, or a range [default: 3-40]
    n "n",
    /// The sequences' lengths: one, or a range [default: 3-7]
    k "k",
    /// line, wrap or both [default: both]
    board "board",
    /// creator, breaker or both [default: both]
    first "first",
    /// standard, both, or breaker-2 to breaker-9 [default: standard]
    rules "rules",
});

fn read(link: Option<&str>, flags: &[(&str, Option<&str>)], view: View) -> Result<Page, Failure> {
    let mut fields = link.map(link_argument::read).transpose()?.unwrap_or_default();
    for (name, value) in flags {
        if let Some(value) = value {
            fields.set(name, value);
        }
    }
    let names_its_view = fields.get("view").is_some();
    // Only `view` itself can name the table, and the table's link may leave it out.
    if view == View::Cases && !names_its_view {
        fields.set("view", view.word());
    }
    let Reading { link, problems } = fields.read(view);
    if !problems.is_empty() {
        return Err(problems.into());
    }
    if link.page.view() != view {
        return Err(wrong_view(&link.page, view));
    }
    for (name, _) in fields.iter().filter(|&(name, _)| is_parameter(name) && !view.reads(name)) {
        // If the link names its view, a stray name like `s` is more likely a tracking parameter than a setting.
        if !names_its_view {
            return Err(Failure::bad_input(format!(
                "Cannot use {name}: it is not a parameter of view={}.",
                view.word()
            )));
        }
        warn(format!("{name} is ignored: it is not a parameter of view={}.", view.word()));
    }
    Ok(link.page)
}

fn wrong_view(page: &Page, wanted: View) -> Failure {
    vec![Problem::new("view", page.view().word(), Cause::WrongView { wanted: wanted.word() })].into()
}

impl PlayFlags {
    /// The game, up to the move that the link shows.
    pub fn game(&self) -> Result<Game, Failure> {
        match self.read(View::Play)? {
            Page::Play(setup) => Ok(setup.shown()),
            other => Err(wrong_view(&other, View::Play)),
        }
    }
}

impl CasesFlags {
    pub fn setup(&self) -> Result<CasesSetup, Failure> {
        match self.read(View::Cases)? {
            Page::Cases(setup) => Ok(setup),
            other => Err(wrong_view(&other, View::Cases)),
        }
    }
}

impl TriangleFlags {
    pub fn setup(&self) -> Result<TriangleSetup, Failure> {
        match self.read(View::Triangle)? {
            Page::Triangle(setup) => Ok(setup),
            other => Err(wrong_view(&other, View::Triangle)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

pub fn format(text: &str) -> Result<Format, String> {
    Format::from_word(&text.trim().to_ascii_lowercase())
        .ok_or_else(|| format!("give {}", or_list(Format::all().map(Format::word))))
}

/// The format, as `--fragment` changes it.
pub fn as_fragment(format: Format, fragment: bool) -> Result<Format, Failure> {
    match (format, fragment) {
        (Format::Latex, true) => Ok(Format::LatexFragment),
        // TikZ is always a fragment.
        (Format::Tikz, _) | (_, false) => Ok(format),
        (_, true) => Err(Failure::bad_input("--fragment needs --format latex.")),
    }
}
