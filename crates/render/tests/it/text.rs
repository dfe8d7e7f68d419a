use crate::*;

const SANS: Font = Font::file("sans.ttf").or("arabic.ttf").or("devanagari.ttf").or("japanese.otf").size(20.0);

fn written(text: &str, options: impl FnOnce(TextOptions) -> TextOptions) -> Image {
    use_the_gallerys_fonts();
    render(200, 200, |screen| drop(options(screen.text(text, screen.center()))))
}

#[test]
fn text_is_written_in_the_built_in_font() {
    let expected = "...... #####. ..#... ..#... ..#... ..#... ..#... ..#... ...... ......";
    assert_draws(expected, |screen| _ = screen.text('T', screen.center()).centered());
    assert_eq!(Font::BUILT_IN.measure("Привет\n42"), vec2(36.0, 20.0));
    assert_eq!(Font::BUILT_IN.size(20.0).measure("e\u{301}"), vec2(12.0, 20.0));
}

#[test]
fn lines_wrap_between_words_or_failing_that_within_one() {
    for (text, wrapped) in [
        ("one two three", "one two\nthree"),
        ("a well-kept   one", "a well-\nkept\none"),
        ("extraordinary\r\n\r\nit", "extraor\ndinary\n\nit"),
        ("  indented", "  inden\nted"),
    ] {
        assert!(
            written(text, |text| text.wrap(45.0).centered()) == written(wrapped, |text| text.centered()),
            "{text:?}"
        );
        assert_eq!(Font::BUILT_IN.measure_wrapped(text, 45.0), Font::BUILT_IN.measure(wrapped));
    }
}

#[test]
fn text_stays_within_its_measure_and_all_but_fills_it() {
    use_the_gallerys_fonts();
    let texts = ["Some words to wrap", "Unbreakableword", "مرحبا بالعالم سلام", "こんにちは、世界", "नमस्ते दुनिया"];
    for (font, text) in texts.map(|text| (SANS, text)).into_iter().chain([(Font::BUILT_IN, texts[0])]) {
        let size = font.measure_wrapped(text, 80.0);
        assert!(size.x <= 80.0 && size.y >= 2.0 * font.line_height(), "{text}: {size}");
        for (align, share) in [(Align::Left, 0.0), (Align::Center, 0.5), (Align::Right, 1.0)] {
            let ink = lit(&written(text, |text| text.font(font).wrap(80.0).align(align))).unwrap();
            let room = Rect::new(vec2(100.0 - size.x * share, 100.0), size).grown(2.0);
            assert!(room.contains(ink.min) && room.contains(ink.max - 1.0), "{text}: {ink:?} in {room:?}");
            assert!(ink.size().x > size.x * 0.8, "{text}: {ink:?} in {room:?}");
        }
    }
}

#[test]
fn both_kinds_of_font_count_lines_alike_and_fit_their_own_measure() {
    use_the_gallerys_fonts();
    for font in [SANS, Font::BUILT_IN] {
        for (text, lines) in [("", 0.0), ("a", 1.0), ("a\n", 1.0), ("\n", 1.0), ("a\r\nb", 2.0), ("a\n\nb", 3.0)] {
            assert_eq!(font.measure(text).y, lines * font.line_height(), "{text:?}");
        }
        assert_eq!(font.measure_wrapped("fit to it", font.measure("fit to it").x), font.measure("fit to it"));
    }
}

#[test]
fn letters_are_kerned_joined_and_put_in_reading_order() {
    use_the_gallerys_fonts();
    let apart = |text: &str| text.chars().map(|letter| SANS.measure(letter).x - 1.0).sum::<f32>();
    let big = SANS.size(200.0);
    assert!(big.measure("AV").x < big.measure('A').x + big.measure('V').x - 4.0);
    assert!(SANS.measure("بببب").x < apart("بببب") * 0.75);
    // The first word of right-to-left text is the one on the right.
    let right_end = |text| {
        let image = written(text, |text| text.font(SANS).align(Align::Right));
        Image::from_fn(25, 40, |x, y| image.pixel(75 + x, 100 + y))
    };
    assert_eq!(lit(&right_end("سلام بالعالم")).map(|ink| ink.max.y), lit(&right_end("سلام")).map(|ink| ink.max.y));
    assert!(written("e\u{301}", |text| text.font(SANS)) == written("é", |text| text.font(SANS)));
}

#[test]
fn a_crisp_font_has_no_shades() {
    let shades =
        |font| written("Crisp", |text| text.font(font)).pixels().iter().any(|pixel| ![BLACK, WHITE].contains(pixel));
    assert_eq!([SANS, SANS.crisp()].map(shades), [true, false]);
}

#[test]
fn at_full_resolution_letters_are_made_larger_and_not_stretched() {
    use_the_gallerys_fonts();
    let mut dense = DrawList::new(20, 30);
    dense.set_density(3.0);
    Screen::new(&mut dense).text("g", Vec2::ZERO).font(SANS);
    let (dense, large) = (CpuRenderer::new().render(&dense).clone(), written("g", |text| text.font(SANS.size(60.0))));
    let ink = |image: &Image| image.pixels().iter().filter(|&&pixel| pixel != BLACK).copied().collect::<Vec<_>>();
    assert!(ink(&dense) == ink(&large));
}

#[test]
fn no_size_is_too_absurd_for_a_font_file() {
    for number in [f32::NAN, f32::INFINITY, -3.0, 0.0, 1e-9, 1e9] {
        written("Hi", |text| text.font(SANS.size(number)).wrap(number));
        let ink = lit(&written("Hi", |text| text.font(SANS).scale(number)));
        assert!(ink.is_none() || !(0.0..1.0).contains(&number));
    }
}

#[test]
fn a_file_that_is_no_font_is_named() {
    let unwound = std::panic::catch_unwind(|| written("Hi", |text| text.font(Font::file("OFL.txt")))).unwrap_err();
    let error = unwound.downcast::<statecade_assets::Error>().unwrap().to_string();
    assert!(error.contains("OFL.txt: it is not a TrueType or OpenType font"), "{error}");
}
