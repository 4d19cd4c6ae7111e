//! Reads the file once, from start to end, holding none of it.

use std::io::{BufReader, Bytes, Read};

use crate::rejection::Flaw;

/// The most bytes in a line of text, which is more than any claim needs.
const LONGEST_LINE: usize = 2000;

pub struct Input<R> {
    bytes: Bytes<BufReader<R>>,
    pub offset: u64,
    limit: u64,
}

impl<R: Read> Input<R> {
    pub fn new(file: R, limit: u64) -> Self {
        Self { bytes: BufReader::with_capacity(1 << 16, file).bytes(), offset: 0, limit }
    }

    pub fn byte(&mut self) -> Result<u8, Flaw> {
        let byte = self.bytes.next().ok_or(Flaw::Truncated)?.map_err(Flaw::Unreadable)?;
        self.offset += 1;
        if self.offset > self.limit { Err(Flaw::TooLarge(self.limit / 1_000_000)) } else { Ok(byte) }
    }

    /// Reads a number stored as seven bits to a byte, lowest first. The top bit says that more bytes follow.
    pub fn whole_number(&mut self) -> Result<u64, Flaw> {
        let mut number = 0;
        for shift in (0..35).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 127) << shift;
            if byte < 128 {
                break;
            }
        }
        Ok(number)
    }

    pub fn line(&mut self) -> Result<String, Flaw> {
        let mut line = String::new();
        while line.len() < LONGEST_LINE {
            match self.byte()? {
                b'\n' => return Ok(line),
                byte @ b' '..=b'~' => line.push(byte.into()),
                _ => break,
            }
        }
        Err(Flaw::NotAProof)
    }

    pub fn end(&mut self) -> Result<(), Flaw> {
        match self.bytes.next().transpose().map_err(Flaw::Unreadable)? {
            None => Ok(()),
            Some(_) => Err(Flaw::TrailingBytes),
        }
    }
}
