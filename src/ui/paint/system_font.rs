//! Glyphs that the bundled font lacks, Chinese above all, come from the system's fonts.

use ab_glyph::{Font, FontRef};
use fontdb::{Database, Family, ID, Query, Weight};

/// Faces with the letter forms of Taiwan, best first. Any other face that has the glyphs will do too.
const FAMILIES: &[&str] = &[
    "Noto Sans CJK TC",
    "Noto Sans TC",
    "Source Han Sans TC",
    "Source Han Sans TW",
    "Microsoft JhengHei",
    "PingFang TC",
    "Heiti TC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
];
const SAMPLE: &str = "踩雷開關";

fn has_chinese(database: &Database, id: ID) -> bool {
    let covers = |bytes: &[u8], index| {
        let face = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        SAMPLE
            .chars()
            .all(|character| face.outline(face.glyph_id(character)).is_some() && face.glyph_id(character).0 != 0)
            .then_some(())
    };
    database.with_face_data(id, covers).flatten().is_some()
}

/// A regular and a bold face. Searching takes a while, so this is for when a glyph is missed.
pub fn find() -> Option<[FontRef<'static>; 2]> {
    let mut database = Database::new();
    database.load_system_fonts();
    let families: Vec<Family> = FAMILIES.iter().map(|&name| Family::Name(name)).collect();
    let named = |weight| {
        database
            .query(&Query { families: &families, weight, ..Query::default() })
            .filter(|&id| has_chinese(&database, id))
    };
    let regular = named(Weight::NORMAL)
        .or_else(|| database.faces().map(|face| face.id).find(|&id| has_chinese(&database, id)))?;
    let bold = named(Weight::BOLD).unwrap_or(regular);
    let mut map = |id| {
        // SAFETY: the file is mapped, which is sound as long as nobody rewrites an installed font in place.
        let (bytes, index) = unsafe { database.make_shared_face_data(id) }?;
        FontRef::try_from_slice_and_index((**Box::leak(Box::new(bytes))).as_ref(), index).ok()
    };
    Some([map(regular)?, map(bold)?])
}
