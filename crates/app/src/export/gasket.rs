//! The gasket as a PNG picture, or as letters for a terminal.

use std::io::{self, Write};
use std::iter;
use std::sync::mpsc::{Sender, channel};

use png::{EncodingError, StreamWriter};
use turnwise_core::Ending;
use turnwise_core::cards::Gasket;

use super::error::ExportError;
use super::writer::{Pieces, letters};
use crate::catalogue::sentences;
use crate::page::TriangleSetup;
use crate::say;
use crate::triangle::residue_colour;

/// A small gasket is enlarged to about this many pixels a side.
const LEAST_SIDE: usize = 1024;
const WHITE: [u8; 3] = [255; 3];

fn title(TriangleSetup { rules, ending, modulus, .. }: &TriangleSetup) -> String {
    match ending {
        Ending::Loses(player) => say!(export_gasket, player, rules, modulus),
        Ending::Draw => say!(export_gasket_draw, rules, modulus),
    }
}

pub fn text(setup: &TriangleSetup) -> Pieces<'_> {
    let caption = sentences([
        say!(export_title_sentence, title = title(setup)),
        letters(&setup.rules),
        say!(export_gasket_letters),
    ]);
    let mut gasket = Gasket::new(setup.rules.clone(), setup.ending, setup.modulus);
    let rows = (1..=setup.rows).map(move |n| {
        let indent = " ".repeat(setup.rows - n);
        let letters: String = gasket.row(n).iter().flat_map(|&residue| [' ', letter(residue)]).collect();
        format!("{indent}{letters}\n")
    });
    Box::new(iter::once(caption + "\n\n").chain(rows).map(|text| Ok(text.into_bytes())))
}

fn letter(residue: u8) -> char {
    match char::from_digit(residue.into(), 36) {
        Some('0') | None => '.',
        Some(letter) => letter,
    }
}

pub fn picture(setup: &TriangleSetup) -> Result<Pieces<'_>, ExportError> {
    let rows = setup.rows;
    // Each row is set in by half an entry, so an entry is an even number of pixels.
    let half_entry = LEAST_SIDE.div_ceil(2 * rows);
    let entry = 2 * half_entry;
    let side = entry * rows;
    // In the palette, white comes after the remainders.
    let background = setup.modulus;

    let (sender, written) = channel();
    let mut stream = Some(start_picture(setup, side as u32, ChannelWriter(sender))?);
    let mut gasket = Gasket::new(setup.rules.clone(), setup.ending, setup.modulus);
    Ok(Box::new((1..=rows).map(move |n| {
        let mut line = vec![background; half_entry * (rows - n)];
        line.extend(gasket.row(n).iter().flat_map(|&residue| iter::repeat_n(residue, entry)));
        line.resize(side, background);
        if let Some(stream) = &mut stream {
            stream.write_all(&line.repeat(entry)).map_err(EncodingError::from)?;
        }
        if let Some(stream) = stream.take_if(|_| n == rows) {
            stream.finish()?;
        }
        Ok(written.try_iter().flatten().collect())
    })))
}

fn start_picture(
    setup: &TriangleSetup,
    side: u32,
    writer: ChannelWriter,
) -> Result<StreamWriter<'static, ChannelWriter>, EncodingError> {
    let colours = (0..setup.modulus).map(|residue| residue_colour(residue, setup.modulus));
    let palette: Vec<u8> = colours.chain([WHITE]).flatten().collect();
    let mut encoder = png::Encoder::new(writer, side, side);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::Filter::Up);
    // More programs show a PNG's plain text chunk than its international one, but it cannot hold every language.
    let title = title(setup);
    if title.is_ascii() {
        encoder.add_text_chunk("Title".into(), title)?;
    } else {
        encoder.add_itxt_chunk("Title".into(), title)?;
    }
    encoder.write_header()?.into_stream_writer()
}

/// Sends the PNG encoder's output down a channel, so that the file can be given out a row at a time.
struct ChannelWriter(Sender<Vec<u8>>);

impl Write for ChannelWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec()).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
