//! Reads the values of the flags that are not link parameters, with the same number reader that links use.

use std::time::Duration;

use turnwise_app::link::{read_amount, read_number};

/// More than any one machine has cores, so a larger number is a slip.
const MOST_THREADS: usize = 1024;
const MEGABYTE: f64 = 1_048_576.0;

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    read_amount(text)
        .filter(|(_, unit)| ["", "s", "sec", "second", "seconds"].contains(&unit.as_str()))
        .and_then(|(seconds, _)| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, like 30 or 0.5")
}

pub fn bytes(text: &str) -> Result<usize, &'static str> {
    let megabytes = read_amount(text).and_then(|(amount, unit)| match unit.as_str() {
        "" | "m" | "mb" | "mib" => Some(amount),
        "g" | "gb" | "gib" => Some(amount * 1024.0),
        _ => None,
    });
    let megabytes = megabytes
        .filter(|&megabytes| megabytes >= 1.0)
        .ok_or("give a size of at least 1M, like 500M or 8G")?;
    Ok((megabytes * MEGABYTE) as usize)
}

pub fn threads(text: &str) -> Result<u16, String> {
    read_number("threads", text, 1..=MOST_THREADS)
        .map(|threads| threads as u16)
        .map_err(|problem| problem.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_type_them() {
        for (text, expected) in [
            ("30", 30.0),
            ("0,5", 0.5),
            ("٠٫٥", 0.5),
            (".5s", 0.5),
            ("3 600", 3600.0),
            ("1e3", 1000.0),
            ("２ s\u{202c}", 2.0),
            ("0,250", 0.25),
        ] {
            assert_eq!(seconds(text), Ok(Duration::from_secs_f64(expected)), "{text}");
        }
        for text in ["", "soon", "-1", "5m", "1:30", "nan", "inf", "1 5", "1,2,3"] {
            assert!(seconds(text).is_err(), "{text}");
        }
        for (text, megabytes) in
            [("500", 500), ("８Ｇ", 8192), ("1,5 GB", 1536), ("1 000M", 1000), ("1,000M", 1000)]
        {
            assert_eq!(bytes(text), Ok(megabytes << 20), "{text}");
        }
        assert_eq!(threads("٤"), Ok(4));
        assert!(threads("0").is_err() && bytes("8K").is_err());
    }
}
