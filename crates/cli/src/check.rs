//! `turnwise check`

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};
use turnwise_app::say;
use turnwise_checker::{Claim, check};
use turnwise_core::{Board, Player};

use crate::failure::{Exit, FAILED, Failure};
use crate::flags::TextOrJson;
use crate::memory::checker_limits;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file from `turnwise prove`
    file: PathBuf,
    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(Arguments { file: path, format }: &Arguments) -> Exit {
    let unreadable = |error| Failure::file("read", path, &error);
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();
    let limits = checker_limits();
    let verdict = limits.admit(length).and_then(|()| check(file, limits));
    let text = match (&verdict, format) {
        (Ok(claim), TextOrJson::Text) => format!("Proved: {claim}."),
        (Ok(claim), TextOrJson::Json) => as_json(claim).to_string(),
        (Err(rejection), TextOrJson::Text) => {
            return Err(Failure::Failed(format!("Not proved: {rejection}. {}", say!(proof_is_binary))));
        }
        (Err(rejection), TextOrJson::Json) => {
            json!({"valid": false, "reason": rejection.to_string()}).to_string()
        }
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if verdict.is_ok() { ExitCode::SUCCESS } else { FAILED.into() })
}

fn as_json(claim: &Claim) -> Value {
    let mut fields = json!({
        "valid": true,
        "n": claim.n(),
        "k": claim.k(),
        "board": if claim.wraps() { Board::Wrap } else { Board::Line },
        "first": if claim.creator_starts() { Player::Creator } else { Player::Breaker },
        "moves": claim.moves(),
        "winner": claim.creator_wins().map_or("tie", |is_creator| if is_creator { "creator" } else { "breaker" }),
    });
    if let Some(rules) = claim.rules() {
        fields["rules"] = rules.into();
    }
    fields
}
