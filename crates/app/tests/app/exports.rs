use turnwise_app::export::{Destination, Format, export, import_advice, latex_escape};
use turnwise_app::page::Keyword;
use turnwise_app::triangle::residue_colour;

use crate::triangle::setup;

fn bytes(link: &str, format: Format, destination: Destination) -> Result<Vec<u8>, String> {
    let setup = setup(link);
    let pieces = export(&setup, format, destination).map_err(|error| error.to_string())?;
    Ok(pieces.flat_map(Result::unwrap).collect())
}

fn text(link: &str, format: Format) -> String {
    String::from_utf8_lossy(&bytes(link, format, Destination::Stream).unwrap()).into()
}

#[test]
fn each_format_has_the_entries_and_names_its_game() {
    for (format, entry) in [
        (Format::Text, "16/35"),
        (Format::Csv, "\r\n7,3,16,35,0.457142857143,true,false,,457142857143E-12\r\n"),
        (Format::Markdown, "| 16/35 |"),
        (Format::Latex, r"\frac{16}{35}"),
        (Format::Svg, ">16</text>"),
        (Format::Png, "IEND"),
    ] {
        let text = text("p=4", format);
        assert!(text.contains(entry) && text.contains("Player 1 loses (p = 4"), "{text}");
    }
}

#[test]
fn a_spreadsheet_is_warned_of_long_counts_and_meets_no_semicolon() {
    assert!(!text("rows=53", Format::Csv).contains("15 digits"));
    let long = text("s=1-2&rows=54", Format::Csv);
    assert!(long.contains("15 digits") && !long.contains(';'));
}

#[test]
fn the_notes_in_a_csv_file_are_quoted_and_say_what_the_page_says() {
    let csv = text("p=4&rows=54", Format::Csv);
    let notes: Vec<&str> = csv.lines().filter_map(|line| line.split('"').nth(1)).collect();
    let [title, long_counts, commas] = notes[..] else { panic!("{notes:?}") };
    assert_eq!(title, "Chance that Player 1 loses (p = 4 / s = 1 / g = 1)");
    assert_eq!(import_advice(54), format!("{commas} {long_counts}"));
    assert_eq!(import_advice(53), commas);
}

#[test]
fn json_keeps_its_released_bytes() {
    let expected = concat!(
        r#"{"p":2,"s":[1,2],"g":[2,3],"v":"draw","rows":["#,
        r#"[{"count":"1","total":"1","n":1,"m":1,"pascal_like":null,"draw_possible":true}],"#,
        r#"[{"count":"2","total":"2","n":2,"m":1,"pascal_like":null,"draw_possible":true},"#,
        r#"{"count":"1","total":"1","n":2,"m":2,"pascal_like":null,"draw_possible":true}]]}"#,
        "\n"
    );
    assert_eq!(text("s=1-2&g=2-3&v=draw&rows=2", Format::Json), expected);
}

#[test]
fn a_caption_cannot_be_a_latex_command() {
    assert_eq!(latex_escape(r"50% & \b{x}"), r"50\% \& \textbackslash{}b\{x\}");
}

#[test]
fn the_last_column_is_the_decimal_with_no_separator() {
    let csv = text("p=20&v=15&rows=40", Format::Csv);
    assert!(csv.starts_with("n,m,count,total,decimal,pascal_like,draw_possible,note,scientific\r\n"));
    assert_eq!(csv.lines().count(), 1 + 40 * 41 / 2);
    for line in csv.lines().skip(1) {
        let fields: Vec<&str> = line.split(',').collect();
        let scientific = fields[fields.len() - 1];
        assert!(!scientific.contains('.'), "{line}");
        assert_eq!(scientific.parse::<f64>().unwrap(), fields[4].parse::<f64>().unwrap(), "{line}");
    }
}

#[test]
fn a_shortened_number_shows_its_size() {
    for (digits, short) in [
        ("999999999", "999999999"),
        ("1000000000", "1.00×10⁹"),
        ("21090682613", "2.11×10¹⁰"),
        ("9994999999", "9.99×10⁹"),
        ("9995000000", "1.00×10¹⁰"),
        (&"27".repeat(150), "2.73×10²⁹⁹"),
    ] {
        assert_eq!(turnwise_app::catalogue::shortened(digits), short);
    }
}

#[test]
fn an_export_past_its_limit_is_refused_with_the_reason() {
    for format in Format::all().filter(|&format| format != Format::Tikz) {
        let refusal = bytes("rows=301", format, Destination::Page).err();
        let limit = match format {
            Format::Png => None,
            Format::Latex => Some("30 rows,"),
            Format::Svg => Some("100 rows,"),
            _ => Some("300 rows in the page"),
        };
        assert_eq!(refusal.is_some(), limit.is_some());
        assert!(refusal.unwrap_or_default().contains(limit.unwrap_or_default()));
    }
}

#[test]
fn the_picture_decodes_to_the_remainders() {
    let file = bytes("p=4&rows=8&mod=7", Format::Png, Destination::Stream).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 1024);
    // Entry (7, 3) has the top 16, and entries are 128 pixels a side.
    assert_eq!(pixels[(6 * 128 + 64) * 1024 + 3 * 128], 16 % 7);
    assert_eq!(reader.info().palette.as_ref().unwrap()[6..9], residue_colour(2, 7));
}
