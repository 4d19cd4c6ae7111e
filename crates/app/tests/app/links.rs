use proptest::prelude::*;
use proptest::sample::select;
use turnwise_app::link::*;
use turnwise_app::marking::assignment_in;
use turnwise_app::page::*;
use turnwise_core::Ending;
use turnwise_core::cards::{Deck, LONGEST_ORDER, TopsSequence};
use turnwise_core::cases::CaseRange;
use turnwise_core::sequence::{Game, Variant};

use crate::assignment_format::{every_kind, sample};
use crate::samples::{card_rules, games, rules, seeded};

/// The link as we would write it, and the notices.
fn reread(text: &str) -> (String, String) {
    let reading = Link::read(text);
    (reading.link.to_string(), reading.problems.iter().map(Problem::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn links_are_read_as_people_pass_them_on() {
    let written = "?view=play&n=13&k=4&board=wrap&first=breaker&creator=human&breaker=perfect&moves=7-6-9";
    for text in [
        "https://example.org/~me/?N=13&K=4&Board=Circle&first=B&moves=7,6,9",
        "?n=13&amp;k=4&AMP;board=wrap&amp;amp;first=b&#038;moves=7%2C6%2C9",
        "?n=13&k=4&board=wrap&first=b&moves=7, 6 - 9).",
        "?n=13&k=4&board=wrap&first=b&moves=(7, 6, 9)",
        "?n=13&k=4&board=wrap&first=b&moves=[7,6,9]",
        "?n=１３&k=４&board=wrap&first=b&moves=７，６，９。",
        "?utm_source=chat&n=13&k=4&board=wrap&first=b&moves=7+6+9?fbclid=a=b",
        "index.html#n=13&k=4&board=wrap&first=b&moves=7–6–9",
        "?n=5&n=13&k=4&board=wrap#k=5&first=b&moves=7-6-9",
        "?n%3D13%26k%3D4%26board%3Dwrap%26first%3Db%26moves%3D7-6-9",
        "?n=١٣&k=४&board=ｗｒａｐ&first=𝐛&moves=۷،۶،۹",
        "?\u{202a}n\u{200e}=\u{2066}1\u{2060}3\u{2069}&k=4\u{fe0f}&board=wrap&first=b&moves=7‐6−9%E2%80%AC",
        "?n=⑬&k=⁴&board=wrap&first=b&moves=7-6-9%3Futm_source%3Dx%26utm_medium%3Dy",
        "?n=13%26k%3D4&board＝wrap＆first＝b&moves=7-6-9?",
        "?n=13&k=4&board=wrap&first=b&moves=7-6-9&mode=dark&loc=en&mid=77&feed=rss&si=1&_s=2&lang=es&embedded=true",
        "?n=13&k=4&board=wrap&first=b&moves=7-6-9&ref=https%3A%2F%2Fexample.org%2F%3Fq%3D1%26n%3D5#top",
        " <https://example.org/?n=13&k=4&board=wrap&fir\r\nst=b&moves=7-6-9>\n",
    ] {
        assert_eq!(reread(text), (written.to_owned(), String::new()), "{text}");
    }
}

#[test]
fn an_assignments_link_opens_after_mail_has_broken_it() {
    let whole = sample("link.txt");
    let (start, end) = whole.split_at(whole.len() / 2);
    for gap in [" ", "%20", "\r\n", "\r\n  "] {
        let fields = Fields::parse(&format!("{start}{gap}{end}")).unwrap();
        assert_eq!(assignment_in(&fields).map(|(_, assignment)| assignment), Ok(every_kind()), "{gap:?}");
    }
}

#[test]
fn of_a_value_for_all_and_one_players_own_the_later_wins() {
    for (text, expected) in [
        ("?s=3&s1=2", "p=2&s=2-3&g=1&"),
        ("?s1=2&s=3", "p=2&s=3&g=1&"),
        ("?g=3&g2=2", "p=2&s=1&g=3-2&"),
        ("?g2=2&g=3", "p=2&s=1&g=3&"),
    ] {
        let (written, notices) = reread(text);
        assert!(written.contains(expected) && notices.is_empty(), "{text}: {written} {notices}");
    }
}

#[test]
fn a_language_is_one_of_those_that_the_page_has() {
    let languages = ["en", "pt", "pt-br"].map(String::from);
    for (given, expected) in [("PT", "pt"), ("pt-PT", "pt"), ("pt_BR", "pt-br"), ("ｅｎ-GB).", "en")] {
        let Reading { link, problems } = Link::read_in(&format!("?view=learn&lang={given}"), &languages);
        assert_eq!((link.to_string(), problems), (format!("?view=learn&lang={expected}"), Vec::new()));
    }
    let Reading { link, problems } = Link::read_in("?lang=fr", &languages);
    assert_eq!(link.language, None);
    assert_eq!(problems[0].to_string(), "Cannot use lang=fr: lang must be en, pt or pt-br.");
    assert_eq!(Link::read("?lang=fr"), Link::read(""));
}

#[test]
fn a_default_gives_way_to_a_given_value() {
    for (text, expected) in [
        ("", "view=play&n=9&k=3&board=line&first=creator&creator=human&breaker=perfect"),
        ("?k=14", "n=14&k=14"),
        ("?view=cards&m=20", "n=20&m=20"),
        ("?view=cards&n=2", "n=2&m=2"),
        ("?show=gasket&rows=4096", "rows=4096&show=gasket&mod=2"),
        ("?rules=Breaker–3&moves=5,1,2,3,6", "?view=play&rules=breaker-3&n=9&k=3"),
        ("?view=cases&rules=both", "?view=cases&rules=both&n=3-40"),
        ("?n=2", "n=2&k=2"),
        ("?p=3&k=4", "view=play"),
        ("?moves=3-4&lock=1", "moves=3-4&start=2&lock=1"),
        ("?lock=1", "start=0"),
        ("?rows=1,000", "view=triangle&p=4&s=1&g=1&v=1&rows=1000"),
        ("?s=1-2-3", "p=3&s=1-2-3&g=1"),
        ("?g=3", "p=2&s=1&g=3"),
        ("?s=1,000", "p=4&s=1000"),
        ("?s1=1&s2=2&g1=2&g2=3", "p=2&s=1-2&g=2-3"),
        ("?s=2&g2=3", "p=2&s=2&g=1-3"),
        ("?v=6", "p=6&s=1&g=1&v=6"),
        ("?n=20&m=3", "rows=20&n=20&m=3"),
        ("?diagonal=25", "rows=25"),
        ("?view=key&versions=4", "view=key&versions=4"),
    ] {
        let (written, notices) = reread(text);
        assert!(written.contains(expected) && notices.is_empty(), "{text}: {written} {notices}");
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_is_kept() {
    for (text, kept, notice) in [
        ("?n=300&k=4", "n=9&k=4", "Cannot use n=300: n must be a whole number from 2 to 256."),
        ("?n=5&k=7", "n=5&k=3", "Cannot use k=7: k cannot be more than n, which is 5."),
        ("?n=1.5", "n=9", "n=1.5"),
        ("?view=worksheet&versions=5", "view=worksheet", "versions must be a whole number from 1 to 4."),
        ("?board=Torus", "board=line", "Cannot use board=Torus: board must be line or wrap."),
        ("?moves=3-4-3-5", "moves=3-4", "move 3 is “3”, but Creator has already taken that number"),
        ("?moves=3-10", "moves=3", "the board has the numbers from 1 to 9"),
        ("?moves=3,-4", "moves=3", "move 2 is “-4”"),
        ("?moves=1-9-2-8-3-4", "moves=1-9-2-8-3", "the game is already over"),
        ("?rules=misere&moves=3", "breaker=perfect", "rules must be standard"),
        ("?rules=breaker-10&moves=3", "breaker=perfect", "standard, both, breaker-2, breaker-3"),
        ("?rules=both&moves=1-4-2-5-9-6-3", "moves=1-4-2-5-9-6", "the game is already over"),
        ("?rules=breaker-2&moves=5-4-6-6", "moves=5-4-6", "Breaker has already taken that number"),
        ("?view=learn&puzzle=1&rules=both&moves=5", "puzzle=1", "rules must be standard."),
        ("?k=99&moves=3", "breaker=perfect", "moves are for a board that could not be set up"),
        ("?moves=3&start=2", "moves=3", "start cannot be more than the number of moves"),
        ("?p=3&s=1-2&rows=10", "p=3&s=1&g=1&v=1&rows=10", "with 3 players, s must be"),
        ("?p=2&s=1-2-3", "p=2&s=1&g=1&v=1&rows=10", "with 2 players, s must be"),
        ("?view=cases&strategy=5-3-line-creator-9", "first=both", "strategy=5-3-line-creator-9"),
        ("?s=-1", "rows=10", "s=-1"),
        ("?s=1-2-3&g=1-2", "s=1-2-3&g=1&v=1&rows=10", "g=1-2"),
        ("?p=3&s1=2", "p=3&s=1&g=1&v=1&rows=10", "s1 is for two players"),
        ("?p=2&v=3", "v=1&rows=10", "v must be a player from 1 to 2, or draw"),
        ("?rows=5&n=7&m=2", "rows=5", "n cannot be more than rows"),
        ("?rows=1001", "rows=10", "from 1 to 1,000"),
        (&format!("?n=13&x={}", "x".repeat(8000)), "breaker=perfect", "the limit is 8,000 characters"),
    ] {
        let (written, notices) = reread(text);
        let ends_with_kept = written.ends_with(kept) || (!kept.contains("moves") && written.contains(kept));
        assert!(ends_with_kept && notices.contains(notice), "{text}: {written} {notices}");
    }
}

#[test]
fn a_value_at_its_limit_is_kept() {
    let longest_order = format!("order={}", ["2-1"; LONGEST_ORDER / 2].join("-"));
    for (view, kept) in [("cases", "n=3-5&k=5-6"), ("triangle", &longest_order)] {
        let (written, notices) = reread(&format!("?view={view}&{kept}"));
        assert!(written.contains(kept) && notices.is_empty(), "{written} {notices}");
    }
}

#[test]
fn a_setting_that_has_nothing_to_act_on_is_dropped() {
    for (link, idle) in [("?moves=3-4", "at=2&watch=1"), ("?view=triangle", "compare=difference")] {
        assert_eq!(Link::read(&format!("{link}&{idle}")).link, Link::read(link).link, "{idle}");
    }
}

#[test]
fn no_moves_are_played_on_a_board_that_was_refused() {
    for bad in ["rules=misere", "n=300", "k=99", "board=torus", "first=nobody"] {
        let (written, notices) = reread(&format!("?{bad}&moves=3-4"));
        assert_eq!(written, reread("").0, "{bad}");
        assert!(notices.contains("moves are for a board that could not be set up"), "{bad}: {notices}");
    }
}

#[test]
fn a_list_of_cases_is_never_taken_for_a_wider_range() {
    let cases = |k: &str| reread(&format!("?view=cases&k={k}"));
    for (given, expected) in
        [("3-5", "&k=3-5&"), ("3..5", "&k=3-5&"), ("3 to 5", "&k=3-5&"), ("3,4", "&k=3-4&")]
    {
        let (written, notices) = cases(given);
        assert!(written.contains(expected) && notices.is_empty(), "{given}: {written} {notices}");
    }
    for given in ["3,5", "3 5", "5-3", "3-4-6"] {
        let (written, notices) = cases(given);
        assert_eq!(written, reread("?view=cases").0, "{given}");
        assert!(notices.starts_with(&format!("Cannot use k={given}:")), "{given}: {notices}");
    }
}

#[test]
fn a_number_is_read_in_any_script_and_never_misread() {
    let read = |text: &str| read_number("n", text, 0..=100_000).ok();
    // Arabic, Persian, Devanagari, Bengali, Thai, Myanmar, full width, mathematical monospace and Adlam.
    for zero in ['٠', '۰', '०', '০', '๐', '၀', '０', '𝟶', '𞥐'] {
        let digits: Vec<char> = (zero..).take(10).collect();
        assert_eq!(read(&String::from_iter([digits[9], digits[0], digits[4]])), Some(904), "{zero}");
    }
    for text in ["1 000", "1\u{a0}000", "1\u{202f}000", "1’000", "١٬٠٠٠", "１，０００", "\u{61c}1000\u{202c}"]
    {
        assert_eq!(read(text), Some(1000), "{text}");
    }
    assert_eq!([read("⑳"), read("㊿"), read("¹³")], [Some(20), Some(50), Some(13)]);
    for text in ["10²", "1½", "½", "1 3", "1 00", "1 0000", "1,2345", "1.00", "1,5", "−3", "1?3", "\u{202c}"]
    {
        assert_eq!(read(text), None, "{text}");
    }
    assert_eq!(read_list("s", "1 000", 1..=1000), Ok(vec![1000]));
    assert_eq!(read_list("s", "1 100", 1..=1000), Ok(vec![1, 100]));
}

#[test]
fn damage_never_unlocks() {
    for (value, has_notice) in [
        ("1%E2%80%AC", false),
        ("1%3Futm_source%3Dx", false),
        ("1%26fbclid%3D0", false),
        ("١", false),
        ("", false),
        ("1Thanks", true),
        ("2", true),
        ("0x", true),
        ("%FF", true),
    ] {
        let reading = Link::read(&format!("?moves=3-4&lock={value}"));
        assert!(reading.link.to_string().ends_with("start=2&lock=1"), "{value}");
        assert_eq!(!reading.problems.is_empty(), has_notice, "{value}");
        assert!(reread(&format!("?view=cases&blank={value}")).0.ends_with("blank=1"), "{value}");
    }
    assert!(!Link::read("?lock=0%E2%80%AC").link.lock);
}

#[test]
fn a_near_miss_of_a_name_gets_a_warning_and_changes_nothing() {
    let good = "?n=13&k=4&first=creator&moves=7";
    for (slip, meant) in [
        ("frist=breaker", "first"),
        ("Bord=wrap", "board"),
        ("move=7-6", "moves"),
        ("creater=easy", "creator"),
        ("lokc=0", "lock"),
        ("row=5", "rows"),
        ("kk=5", "k"),
        ("k5", "k"),
        ("first:breaker", "first"),
        ("—k=5", "k"),
    ] {
        let (written, notices) = reread(&format!("{good}&{slip}"));
        assert_eq!(written, reread(good).0);
        assert!(notices.contains(&format!("If you meant {meant},")), "{slip}: {notices}");
    }
}

fn keyword<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    select(K::all().collect::<Vec<_>>())
}

fn play() -> impl Strategy<Value = Page> {
    let game = games(rules(256, 16), 12);
    (game, keyword(), keyword(), 0..13usize, 0..26usize, keyword(), any::<Option<u64>>()).prop_map(
        |(game, creator, breaker, start, at, hints, seed)| {
            let (start, played) = (start.min(game.moves().len()), game.moves().len());
            let at = (start..played).contains(&at).then_some(at);
            let is_watching = at.is_some_and(|at| at % 2 == 0);
            Page::Play(PlaySetup {
                game,
                seats: Seats { creator, breaker },
                start,
                at,
                is_watching,
                hints,
                seed,
            })
        },
    )
}

/// The same numbers are taken under a variant's rules, for as long as its game lasts.
fn variants() -> impl Strategy<Value = Page> {
    (select(Variant::all().collect::<Vec<_>>()), prop_oneof![play(), cases()]).prop_map(|(variant, page)| {
        match page {
            Page::Play(setup) => {
                let mut game = Game::new(setup.game.rules().with_variant(variant));
                let _ = setup.game.moves().iter().try_for_each(|&number| game.play(number));
                let start = setup.start.min(game.moves().len());
                Page::Play(PlaySetup { start, hints: setup.hints, ..PlaySetup::new(game, setup.seats) })
            }
            Page::Cases(setup) => Page::Cases(setup.with_variant(variant)),
            other => other,
        }
    })
}

fn triangles() -> impl Strategy<Value = Page> {
    (card_rules(), 0..5usize, 1..=1000usize, keyword(), 1..1200usize, 0..1000usize).prop_map(
        |(rules, v, rows, show, n, m)| {
            let ending = rules.endings().nth(v).unwrap_or(Ending::Draw);
            let selected = (n <= rows).then_some(Deck { n, m: m % n + 1 });
            let tools = Tools {
                pinned: (v > 2).then(|| Pinned { rules: rules.clone(), ending }),
                shows_difference: v > 3,
                sequence: [TopsSequence::Column(2), TopsSequence::Diagonal(0), TopsSequence::Exceptions]
                    .get(m % 6)
                    .copied(),
                formula: ["", "C(n−1, m) + 2² &?"].get(n % 4).map(|&text| text.to_owned()),
            };
            Page::Triangle(TriangleSetup {
                tools,
                rules,
                ending,
                rows,
                show,
                selected,
                modulus: (m % 35 + 2) as u8,
                diagonal: (1..=rows).contains(&m).then_some(m),
            })
        },
    )
}

fn cards() -> impl Strategy<Value = Page> {
    (card_rules(), 1..=1000usize, 0..1000usize, any::<Option<u64>>(), 0..=100_000usize).prop_map(
        |(rules, n, m, seed, deals)| {
            let sample = (deals % 2 == 1).then_some(m as u64);
            let guess = rules.endings().nth(m % 5);
            Page::Cards(CardsSetup {
                rules,
                deck: Deck { n, m: m % n + 1 },
                seed,
                drawn: m % n,
                deals,
                sample,
                guess,
            })
        },
    )
}

fn cases() -> impl Strategy<Value = Page> {
    let kind = (prop::option::of(keyword()), prop::option::of(keyword()));
    (16..=100usize, 2..=8usize, 0..9usize, kind, any::<bool>(), prop::option::of(rules(256, 16))).prop_map(
        |(n, k, more, (board, first), is_blank, strategy)| {
            let range =
                CaseRange { variant: Variant::Standard, n: n..=n + more, k: k..=k + more, board, first };
            Page::Cases(CasesSetup { range, is_blank, seconds: k, strategy })
        },
    )
}

fn learn() -> impl Strategy<Value = Page> {
    let lesson = (keyword::<Topic>(), 0..20usize)
        .prop_map(|(topic, step)| LearnSetup::Lesson { topic, step: step % topic.steps() + 1 });
    let puzzle = (1..=3usize, prop::option::of(games(rules(40, 6), 8)))
        .prop_map(|(grade, game)| LearnSetup::Puzzle { grade, game });
    prop_oneof![Just(LearnSetup::Contents), Just(LearnSetup::DailyPuzzle), lesson, puzzle]
        .prop_map(Page::Learn)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn links_go_there_and_back(
        page in prop_oneof![play(), triangles(), cards(), cases(), learn(), variants()], embed: bool, lock: bool,
            theme in prop::option::of(keyword())
    ) {
        let link = Link { embed, lock, theme, language: None, page };
        let text = link.to_string();
        prop_assert!(text[1..].chars().all(|letter| letter.is_ascii_alphanumeric() || "-=&".contains(letter)));
        prop_assert!(Fields::parse(&text).unwrap().iter().all(|(name, _)| link.page.view().reads(name)));
        prop_assert_eq!(Link::read(&text), Reading { link, problems: Vec::new() });
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(
        text in "(\\?view=(cases|cards|learn))?([?&#](n|k|m|p|s|g|v|s1|g2|rows|moves|start|at|lock|view|puzzle|strategy|drawn|diagonal)=([0-9,-]{0,6}|\\PC{0,4})){0,6}"
    ) {
        let link = Link::read(&text).link;
        prop_assert_eq!(Link::read(&link.to_string()), Reading { link, problems: Vec::new() });
    }
}

#[test]
fn a_mistyped_lock_still_locks() {
    for (link, is_locked) in [
        ("lokc=1", true),
        ("lock1", true),
        ("llock=yes", true),
        ("lokc=0", false),
        ("lokc=1&lock=0", false),
        ("loc=en", false),
    ] {
        assert_eq!(Link::read(link).link.lock, is_locked, "{link}");
    }
}

#[test]
fn a_point_groups_a_settings_digits_in_english_too() {
    assert_eq!(Link::read("view=triangle&rows=1.000"), Link::read("view=triangle&rows=1000"));
}
