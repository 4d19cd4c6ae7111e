//! `turnwise check`

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};
use turnwise_checker::{Claim, Limits, check};

use crate::failure::{Exit, FAILED, Failure};
use crate::flags::TextOrJson;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file from `turnwise prove`
    file: PathBuf,
    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(Arguments { file: path, format }: &Arguments) -> Exit {
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
    let (length, file) = opened.map_err(|error| Failure::file("read", path, &error))?;
    let limits = Limits::COMMAND_LINE;
    let verdict = limits.admit(length).and_then(|()| check(file, limits));
    let text = match (&verdict, format) {
        (Ok(claim), TextOrJson::Text) => format!("Proved: {claim}."),
        (Ok(claim), TextOrJson::Json) => as_json(claim).to_string(),
        (Err(rejection), TextOrJson::Text) => {
            return Err(Failure::Failed(format!("Not proved: {rejection}.")));
        }
        (Err(rejection), TextOrJson::Json) => {
            json!({"valid": false, "reason": rejection.to_string()}).to_string()
        }
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if verdict.is_ok() { ExitCode::SUCCESS } else { FAILED.into() })
}

fn as_json(claim: &Claim) -> Value {
    let mut object = json!({"valid": true});
    for (name, text) in claim.fields() {
        object[name] = match name {
            "moves" => text.split('-').filter_map(|number| number.parse::<u16>().ok()).collect(),
            _ => text.parse::<u16>().map_or_else(|_| text.into(), Value::from),
        };
    }
    object
}
