//! Text in TrueType and OpenType fonts. `cosmic-text` shapes, wraps and rasterises it; this keeps the results.

use super::list::{Area, Form, Mark, Picture, Texture};
use super::text::Style;
use super::{Color, DrawList, Font, Image, WHITE};
use crate::math::{Vec2, vec2};
use cosmic_text::{Attrs, Buffer, CacheKey, Fallback, FontSystem, Metrics, Shaping, SwashCache, SwashContent, fontdb};
use foldhash::{HashMap, quality::FixedState};
use statecade_assets::{Asset, Bytes, Cause, File, Load};
use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

/// The contents of a font file, known to hold a face.
struct FontFile(Arc<Bytes>);

impl Load for FontFile {
    fn load(file: &File) -> Result<Self, Cause> {
        let contents = Self(Arc::new(file.bytes().clone()));
        let usable = Typesetter::new([&contents].into_iter()).is_some();
        usable.then_some(contents).ok_or_else(|| "it is not a TrueType or OpenType font (.ttf, .otf or .ttc)".into())
    }
}

/// Keeps what has been used lately, up to twice a budget.
struct Recent<K, V> {
    young: HashMap<K, V>,
    old: HashMap<K, V>,
    spent: usize,
    budget: usize,
}

impl<K: Hash + Eq + Copy, V> Recent<K, V> {
    fn new(budget: usize) -> Self {
        Self { young: HashMap::default(), old: HashMap::default(), spent: 0, budget }
    }

    fn get(&mut self, key: K, make: impl FnOnce() -> V, bytes: impl FnOnce(&V) -> usize) -> &V {
        if self.spent > self.budget {
            (self.old, self.spent) = (std::mem::take(&mut self.young), 0);
        }
        self.young.entry(key).or_insert_with(|| {
            let value = self.old.remove(&key).unwrap_or_else(make);
            self.spent += 256 + bytes(&value);
            value
        })
    }
}

struct Layout {
    size: Vec2,
    letters: Vec<Letter>,
}

struct Letter {
    glyph: CacheKey,
    /// Its origin on the baseline, from the top left of the text.
    at: Vec2,
    line_width: f32,
}

struct Glyph {
    texture: Arc<Texture>,
    /// Its top left, from its origin.
    offset: Vec2,
    colored: bool,
}

/// One font's files, with the layouts and glyphs made from them.
struct Typesetter {
    shaper: Shaper,
    rasteriser: SwashCache,
    layouts: Recent<u64, Layout>,
    glyphs: Recent<(CacheKey, bool), Option<Glyph>>,
}

struct Shaper {
    system: FontSystem,
    face: fontdb::FaceInfo,
    /// The distance between lines, in ems.
    spacing: f32,
}

/// Prefers no system's fonts, so that text is the same everywhere.
struct OnlyOurFiles;

impl Fallback for OnlyOurFiles {
    fn common_fallback(&self) -> &[&'static str] {
        &[]
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        &[]
    }

    fn script_fallback(&self, _: unicode_script::Script, _: &str) -> &[&'static str] {
        &[]
    }
}

impl Typesetter {
    fn new<'a>(files: impl Iterator<Item = &'a FontFile>) -> Option<Self> {
        let mut fonts = fontdb::Database::new();
        files.for_each(|file| _ = fonts.load_font_source(fontdb::Source::Binary(file.0.clone())));
        let face = fonts.faces().next().filter(|face| !face.families.is_empty())?.clone();
        let mut system = FontSystem::new_with_locale_and_db_and_fallback("en".into(), fonts, OnlyOurFiles);
        let font = system.get_font(face.id, face.weight)?;
        let metrics = font.metrics();
        let spacing = (metrics.ascent - metrics.descent + metrics.leading) / f32::from(metrics.units_per_em);
        let shaper = Shaper { system, face, spacing: if spacing.is_finite() { spacing } else { 1.0 } };
        Some(Self {
            shaper,
            rasteriser: SwashCache::new(),
            layouts: Recent::new(1 << 20),
            glyphs: Recent::new(8 << 20),
        })
    }
}

impl Shaper {
    fn layout<'a>(&mut self, layouts: &'a mut Recent<u64, Layout>, size: f32, text: &str, wrap: f32) -> &'a Layout {
        let key = FixedState::default().hash_one((size.to_bits(), wrap.to_bits(), text));
        layouts.get(key, || self.shape(size, text, wrap), |layout| size_of_val(&layout.letters[..]))
    }

    fn shape(&mut self, size: f32, text: &str, wrap: f32) -> Layout {
        let line_height = (size * self.spacing).round().max(1.0);
        let mut buffer = Buffer::new_empty(Metrics::new(size, line_height));
        let face = &self.face;
        let attributes = Attrs::new().family(fontdb::Family::Name(&face.families[0].0));
        let attributes = attributes.weight(face.weight).style(face.style).stretch(face.stretch);
        buffer.set_size(wrap.is_finite().then_some(wrap), None);
        buffer.set_text(text, &attributes, Shaping::Advanced, Some(cosmic_text::Align::Left));
        buffer.shape_until_scroll(&mut self.system, false);
        let mut layout = Layout { size: Vec2::ZERO, letters: Vec::new() };
        // As with `str::lines`, a last line with nothing in it does not count.
        let paragraphs =
            buffer.lines.len() - usize::from(buffer.lines.last().is_some_and(|last| last.text().is_empty()));
        for line in buffer.layout_runs().take_while(|line| line.line_i < paragraphs) {
            let line_width = line.line_w.ceil();
            let left = line.glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0);
            layout.size = layout.size.max(vec2(line_width, line.line_top + line_height));
            layout.letters.extend(line.glyphs.iter().map(|glyph| {
                Letter {
                    glyph: CacheKey::new(
                        glyph.font_id,
                        glyph.glyph_id,
                        size,
                        (0.0, 0.0),
                        glyph.font_weight,
                        glyph.cache_key_flags,
                    )
                    .0,
                    at: vec2(glyph.x - left, line.line_y.round()) + vec2(glyph.x_offset, -glyph.y_offset) * size,
                    line_width,
                }
            }));
        }
        layout
    }
}

fn rasterise(rasteriser: &mut SwashCache, system: &mut FontSystem, glyph: CacheKey, crisp: bool) -> Option<Glyph> {
    let drawn = rasteriser.get_image_uncached(system, glyph).filter(|drawn| !drawn.data.is_empty())?;
    let (place, colored) = (drawn.placement, drawn.content == SwashContent::Color);
    let ink = |cover: u8| [255, 255, 255, if crisp { cover / 128 * 255 } else { cover }];
    let rgba = if colored { drawn.data } else { drawn.data.into_iter().flat_map(ink).collect() };
    let texture = Texture::new(Image::from_rgba(place.width, place.height, &rgba).ok()?);
    Some(Glyph { texture, offset: vec2(place.left as f32, -place.top as f32), colored })
}

fn with_typesetter<T>(font: Font, work: impl FnOnce(&mut Typesetter) -> T) -> T {
    // By the addresses of their files, which change when one is reloaded.
    thread_local!(static TYPESETTERS: RefCell<HashMap<[usize; 4], Typesetter>> = RefCell::default());
    let files = font.files.map(|name| name.map(|name| Asset::<FontFile>::file(name.0).get()));
    let key = files.map(|file| file.map_or(0, |file| std::ptr::from_ref(file).addr()));
    TYPESETTERS.with_borrow_mut(|all| {
        let new = || Typesetter::new(files.into_iter().flatten()).expect("each file was tried as it was loaded");
        work(all.entry(key).or_insert_with(new))
    })
}

pub(super) fn measure(font: Font, text: &str, wrap: f32) -> Vec2 {
    with_typesetter(font, |setter| setter.shaper.layout(&mut setter.layouts, font.pixels(), text, wrap).size)
}

/// Adds the marks of the list's text. Each glyph is made at the size that it is shown, so none is stretched.
pub(super) fn write(list: &mut DrawList, style: &Style) {
    let Style { font, scale, anchor, .. } = *style;
    with_typesetter(font, |Typesetter { shaper, rasteriser, layouts, glyphs }| {
        let layout = shaper.layout(layouts, font.pixels(), &list.text, style.wrap / scale);
        // Hard-edged letters are pixel art, and grow as sprites do.
        let shown = font.size(font.pixels() * if font.crisp { 1.0 } else { scale * style.detail });
        let dot = if font.crisp { scale } else { 1.0 / style.detail };
        let (size, dot) = ((shown.pixels() * 4.0).round() / 4.0, dot * (shown.size / shown.pixels()));
        for letter in &layout.letters {
            let key = CacheKey { font_size_bits: size.to_bits(), ..letter.glyph };
            let bytes = |glyph: &Option<Glyph>| glyph.as_ref().map_or(0, |glyph| glyph.texture.image().as_rgba().len());
            let make = || rasterise(rasteriser, &mut shaper.system, key, font.crisp);
            let Some(Glyph { texture, offset, colored }) = glyphs.get((key, font.crisp), make, bytes) else { continue };
            let area = Area::ALL.within(texture.image().width(), texture.image().height());
            let from_anchor = (letter.at - vec2(letter.line_width, layout.size.y) * anchor) * scale;
            let at = style.at + ((from_anchor / dot + 0.5).floor() + offset) * dot;
            let color = if *colored { Color { a: style.color.a, ..WHITE } } else { style.color };
            let form = Form::Sprite(Picture::Texture(list.place(texture)), area);
            list.frame.marks.push(Mark::new(form, at, area.size() * dot, color));
        }
    });
}
