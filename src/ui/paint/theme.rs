//! The four themes.

use super::colour::{Colour, rgb};
use crate::store::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Theme {
    pub bevelled: bool,
    pub background: Colour,
    pub surface: Colour,
    /// Buttons and fields on a surface have this fill.
    pub control: Colour,
    pub line: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub accent: Colour,
    pub danger: Colour,
    /// The grout shows between cells.
    pub grout: Colour,
    pub covered: Colour,
    pub covered_edge: Colour,
    pub open: Colour,
    pub flag: Colour,
    /// The ink on a covered cell.
    pub pole: Colour,
    /// The ink on an open cell.
    pub mine: Colour,
    pub digits: [Colour; 8],
}

const fn digits(hex: [u32; 8]) -> [Colour; 8] {
    let [a, b, c, d, e, f, g, h] = hex;
    [rgb(a), rgb(b), rgb(c), rgb(d), rgb(e), rgb(f), rgb(g), rgb(h)]
}

static LIGHT: Theme = Theme {
    bevelled: false,
    background: rgb(0xe6eaf1),
    surface: rgb(0xffffff),
    control: rgb(0xedf0f6),
    line: rgb(0xd3d9e4),
    text: rgb(0x1c2433),
    muted: rgb(0x4c576b),
    accent: rgb(0x2459c4),
    danger: rgb(0xb81f30),
    grout: rgb(0xe6eaf1),
    covered: rgb(0x9fbbe6),
    covered_edge: rgb(0x83a2d4),
    open: rgb(0xfcfdfe),
    flag: rgb(0xc4162a),
    pole: rgb(0x1c2433),
    mine: rgb(0x1c2433),
    digits: digits([0x1f62d6, 0x1a7f37, 0xd02635, 0x5b2fb3, 0x9a4a00, 0x00787f, 0x1c2433, 0x666e7d]),
};

static DARK: Theme = Theme {
    bevelled: false,
    background: rgb(0x11151c),
    surface: rgb(0x1b212c),
    control: rgb(0x2a3342),
    line: rgb(0x374256),
    text: rgb(0xeef2f8),
    muted: rgb(0xb0bbcd),
    accent: rgb(0x7db1ff),
    danger: rgb(0xff8f98),
    grout: rgb(0x11151c),
    covered: rgb(0x465878),
    covered_edge: rgb(0x364561),
    open: rgb(0x1d2430),
    flag: rgb(0xff8a8f),
    pole: rgb(0xf4f7fb),
    mine: rgb(0xeef2f8),
    digits: digits([0x6fb1ff, 0x62d386, 0xff7d85, 0xc3a2ff, 0xffb35c, 0x4fd8d8, 0xeef2f8, 0x9aa5b8]),
};

static CLASSIC: Theme = Theme {
    bevelled: true,
    background: rgb(0xb9b9b9),
    surface: rgb(0xdcdcdc),
    control: rgb(0xf2f2f2),
    line: rgb(0x8e8e8e),
    text: rgb(0x000000),
    muted: rgb(0x3c3c3c),
    accent: rgb(0x10208c),
    danger: rgb(0x8f0010),
    grout: rgb(0x8e8e8e),
    covered: rgb(0xc2c2c2),
    covered_edge: rgb(0x747474),
    open: rgb(0xdadada),
    flag: rgb(0xd00000),
    pole: rgb(0x000000),
    mine: rgb(0x000000),
    digits: digits([0x0a14e6, 0x006a00, 0xba0000, 0x000070, 0x700000, 0x00646a, 0x000000, 0x5a5a5a]),
};

/// No two digits that often meet differ only as red does from green.
static HIGH_CONTRAST: Theme = Theme {
    bevelled: false,
    background: rgb(0x000000),
    surface: rgb(0x000000),
    control: rgb(0x2e2e2e),
    line: rgb(0x9a9a9a),
    text: rgb(0xffffff),
    muted: rgb(0xe0e0e0),
    accent: rgb(0x4cc2ff),
    danger: rgb(0xffb000),
    grout: rgb(0x4a4a4a),
    covered: rgb(0xd6d6d6),
    covered_edge: rgb(0x9a9a9a),
    open: rgb(0x000000),
    flag: rgb(0x0038b8),
    pole: rgb(0x000000),
    mine: rgb(0xffffff),
    digits: digits([0x5cc0ff, 0xfff04d, 0xff8a2a, 0xffffff, 0xff8fd0, 0x35e0b5, 0xb9a8ff, 0xb4b4b4]),
};

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Light => &LIGHT,
            ThemeName::Dark => &DARK,
            ThemeName::Classic => &CLASSIC,
            ThemeName::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// A control's fill under the pointer, which may be pressing it.
    pub fn touched(&self, fill: Colour, is_pressed: bool) -> Colour {
        fill.mix(self.text, if is_pressed { 0.14 } else { 0.07 })
    }

    /// Colours the classes that the art uses.
    pub(super) fn style_sheet(&self) -> String {
        let Self { covered, covered_edge, open, flag, pole, mine, .. } = self;
        let digits = (1..).zip(self.digits).map(|(digit, colour)| format!(".digit-{digit}{{stroke:{colour}}}"));
        format!(
            ".covered{{fill:{covered}}} .covered-edge{{fill:{covered_edge}}} .open{{fill:{open}}} \
             .flag{{fill:{flag};stroke:{flag}}} .pole{{stroke:{pole}}} .mine{{fill:{mine};stroke:{mine}}} \
             .cross{{stroke:{mine}}} .cross-rim{{stroke:{open}}} {}",
            digits.collect::<String>()
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::store::StoredName;
    use crate::ui::paint::Sprite;

    #[test]
    fn contrast_is_that_of_wcag() {
        assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 1e-3);
        assert!((rgb(0x767676).contrast(Colour::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn a_badge_gets_the_ink_that_reads_better() {
        assert_eq!([Colour::PLAYING, Colour::LOST, Colour::SUPPOSED].map(Colour::ink), [Colour::WHITE; 3]);
        assert_eq!([Colour::WON, Colour::GOLD].map(Colour::ink), [Colour::BLACK; 2]);
    }

    #[test]
    fn every_digit_and_label_has_a_contrast_of_at_least_4_5() {
        for theme in ThemeName::ALL.iter().map(|&name| Theme::named(name)) {
            let mut pairs: Vec<(Colour, Colour)> = theme.digits.map(|digit| (digit, theme.open)).into();
            pairs.extend([(theme.mine, theme.open), (theme.pole, theme.covered), (theme.surface, theme.text)]);
            pairs.extend([
                (theme.danger, theme.surface),
                (theme.muted, theme.background),
                (theme.muted, theme.control),
            ]);
            let on_accent = theme.accent.ink();
            let on_surface = [theme.text, theme.muted];
            for (inks, fill) in
                [(&on_surface[..], theme.surface), (&[theme.text], theme.control), (&[on_accent], theme.accent)]
            {
                let states = [fill, theme.touched(fill, false), theme.touched(fill, true)];
                pairs.extend(inks.iter().flat_map(|&ink| states.map(|state| (ink, state))));
            }
            pairs.extend((0..Sprite::SHADES).map(|shade| (Colour::BLACK, Colour::of_risk(shade))));
            for (ink, fill) in pairs {
                assert!(ink.contrast(fill) >= 4.5, "{ink} on {fill} has {}", ink.contrast(fill));
            }
            assert!(theme.flag.contrast(theme.covered) >= 3.0, "the flag on {}", theme.covered);
            assert_eq!(HashSet::from(theme.digits).len(), 8);
        }
    }
}
