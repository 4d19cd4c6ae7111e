//! The gasket as a PNG picture, or as letters for a terminal.

use std::io::{self, Write};
use std::sync::mpsc::{Sender, channel};

use super::Pieces;
use crate::link::TriangleSetup;
use turnwise_core::cards::{Gasket, residue_colour};

/// A small gasket is enlarged to about this many pixels a side.
const LEAST_SIDE: usize = 1024;

fn title(setup: &TriangleSetup) -> String {
    format!("Orders in which {} ({}), modulo {}", setup.ending, setup.rules, setup.modulus)
}

pub fn text(setup: &TriangleSetup) -> Pieces<'_> {
    let mut gasket = Gasket::new(setup.rules.clone(), setup.ending, setup.modulus);
    let letter =
        |&residue: &u8| [' ', char::from_digit(residue.into(), 36).filter(|_| residue > 0).unwrap_or('.')];
    let rows = (1..=setup.rows).map(move |n| {
        format!(
            "{}{}\n",
            " ".repeat(setup.rows - n),
            gasket.row(n).iter().flat_map(letter).collect::<String>()
        )
    });
    let head = format!("{}. A dot is 0, and a to z are 10 to 35.\n\n", title(setup));
    Box::new([head].into_iter().chain(rows).map(|text| Ok(text.into_bytes())))
}

/// Hands on what the encoder writes.
struct Outlet(Sender<Vec<u8>>);

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec()).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn picture(setup: &TriangleSetup) -> Result<Pieces<'_>, super::ExportError> {
    let (rows, modulus) = (setup.rows, setup.modulus);
    // Each row is set in by half an entry, so an entry is an even number of pixels.
    let half = LEAST_SIDE.div_ceil(2 * rows);
    let (side, (sender, written)) = (2 * half * rows, channel());
    let mut encoder = png::Encoder::new(Outlet(sender), side as u32, side as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(
        (0..modulus)
            .flat_map(|residue| residue_colour(residue, modulus))
            .chain([255; 3])
            .collect::<Vec<u8>>(),
    );
    encoder.set_filter(png::Filter::Up);
    encoder.add_text_chunk("Title".into(), title(setup))?;
    let mut stream = Some(encoder.write_header()?.into_stream_writer()?);
    let mut gasket = Gasket::new(setup.rules.clone(), setup.ending, modulus);
    Ok(Box::new((1..=rows).map(move |n| {
        let mut line = vec![modulus; half * (rows - n)];
        line.extend(gasket.row(n).iter().flat_map(|&residue| std::iter::repeat_n(residue, 2 * half)));
        line.resize(side, modulus);
        if let Some(stream) = &mut stream {
            stream.write_all(&line.repeat(2 * half)).map_err(png::EncodingError::from)?;
        }
        stream.take_if(|_| n == rows).map(png::StreamWriter::finish).transpose()?;
        Ok(written.try_iter().flatten().collect())
    })))
}
