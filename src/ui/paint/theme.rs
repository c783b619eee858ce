//! The four themes.

use super::Sprite;
use super::colour::{Colour, rgb};
use crate::store::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Theme {
    pub bevelled: bool,
    /// A flag is drawn as a gold coin.
    pub has_coins: bool,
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
    /// A covered cell turns this colour as its chance of a mine rises.
    pub risky: Colour,
    pub marks: MarkColours,
}

/// The coach's marks have these colours on open cells. On covered ones they come with a face to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MarkColours {
    /// The number that is being read, and its cells.
    pub first: Colour,
    pub second: Colour,
    pub supposed: Colour,
    pub broken: Colour,
}

const MARKS_ON_LIGHT: MarkColours =
    MarkColours { first: rgb(0xc25a00), second: rgb(0x00707e), supposed: rgb(0x6a30d0), broken: rgb(0xc0138a) };
const MARKS_ON_DARK: MarkColours =
    MarkColours { first: rgb(0xffab4d), second: rgb(0x5fdbe8), supposed: rgb(0xc9adff), broken: rgb(0xff7ad4) };

pub(super) const fn digits(hex: [u32; 8]) -> [Colour; 8] {
    let [a, b, c, d, e, f, g, h] = hex;
    [rgb(a), rgb(b), rgb(c), rgb(d), rgb(e), rgb(f), rgb(g), rgb(h)]
}

const LIGHT: Theme = Theme {
    bevelled: false,
    has_coins: false,
    background: rgb(0xe9eef6),
    surface: rgb(0xffffff),
    control: rgb(0xedf0f7),
    line: rgb(0xd6dce8),
    text: rgb(0x1c2433),
    muted: rgb(0x4c576b),
    accent: rgb(0x2459c4),
    danger: rgb(0xb81f30),
    grout: rgb(0xffffff),
    covered: rgb(0xa0c0f4),
    covered_edge: rgb(0x82a5e2),
    open: rgb(0xf2f5fa),
    flag: rgb(0xc4162a),
    pole: rgb(0x1c2433),
    mine: rgb(0x1c2433),
    digits: digits([0x1f62d6, 0x187b35, 0xcc2432, 0x5b2fb3, 0x9a4a00, 0x00787f, 0x1c2433, 0x646c7b]),
    risky: Colour::MINE,
    marks: MARKS_ON_LIGHT,
};

pub(super) const DARK: Theme = Theme {
    bevelled: false,
    has_coins: false,
    background: rgb(0x11151c),
    surface: rgb(0x1b212c),
    control: rgb(0x2a3342),
    line: rgb(0x374256),
    text: rgb(0xeef2f8),
    muted: rgb(0xb0bbcd),
    accent: rgb(0x7db1ff),
    danger: rgb(0xff8f98),
    grout: rgb(0x171c25),
    covered: rgb(0x465878),
    covered_edge: rgb(0x364561),
    open: rgb(0x202834),
    flag: rgb(0xff8a8f),
    pole: rgb(0xf4f7fb),
    mine: rgb(0xeef2f8),
    digits: digits([0x6fb1ff, 0x62d386, 0xff7d85, 0xc3a2ff, 0xffb35c, 0x4fd8d8, 0xeef2f8, 0x9aa5b8]),
    risky: rgb(0xa04a5c),
    marks: MARKS_ON_DARK,
};

const CLASSIC: Theme = Theme {
    bevelled: true,
    has_coins: false,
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
    risky: Colour::MINE,
    marks: MarkColours { first: rgb(0xa84c00), ..MARKS_ON_LIGHT },
};

/// No two digits that often meet differ only as red does from green.
pub(super) const HIGH_CONTRAST: Theme = Theme {
    bevelled: false,
    has_coins: false,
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
    risky: Colour::MINE,
    marks: MARKS_ON_DARK,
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

    /// A face for a covered cell on which a mark of this colour stands out.
    pub fn face_for(&self, mark: Colour) -> Colour {
        if self.open.is_dark() { self.open.mix(mark, 0.26) } else { mark.at_full_brightness().mix(Colour::WHITE, 0.72) }
    }

    /// A surface that is chosen, or that stands out from others, has this fill.
    pub fn chosen(&self) -> Colour {
        self.surface.mix(self.accent, 0.12)
    }

    /// A dark card casts no shadow that could be seen, so it gets an outline.
    pub fn outlines_cards(&self) -> bool {
        self.surface.is_dark()
    }

    /// The ink of good news. It is that of the 2, which every theme keeps apart from its colour for danger.
    pub fn success(&self) -> Colour {
        self.digits[1]
    }

    pub(super) fn tinted(&self, step: u8) -> Colour {
        self.covered.mix(self.risky, f32::from(step + 1) / f32::from(Sprite::TINTS))
    }

    /// Colours the classes that the art uses.
    pub(super) fn style_sheet(&self) -> String {
        let Self { covered, covered_edge, open, flag, pole, mine, .. } = self;
        let digits = (1..).zip(self.digits).map(|(digit, colour)| format!(".digit-{digit}{{stroke:{colour}}}"));
        format!(
            "svg{{color:{pole}}} .covered{{fill:{covered}}} .covered-edge{{fill:{covered_edge}}} .open{{fill:{open}}} \
             .flag{{fill:{flag};stroke:{flag}}} .pole{{stroke:{pole}}} .mine{{fill:{mine};stroke:{mine}}} {}",
            digits.collect::<String>()
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::store::StoredName;

    #[test]
    fn contrast_is_that_of_wcag() {
        assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 1e-3);
        assert!((rgb(0x767676).contrast(Colour::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn a_badge_gets_the_ink_that_reads_better() {
        assert_eq!([Colour::PLAYING, Colour::LOST].map(Colour::ink), [Colour::WHITE; 2]);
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
            pairs.extend((0..Sprite::TINTS).map(|step| (theme.pole, theme.tinted(step))));
            pairs.extend([(theme.accent, theme.surface), (theme.muted, theme.chosen())]);
            let MarkColours { first, second, supposed, broken } = theme.marks;
            for mark in [first, second, supposed, broken] {
                assert!(mark.contrast(theme.open).min(mark.contrast(theme.face_for(mark))) >= 3.0, "the mark {mark}");
            }
            for (ink, fill) in pairs {
                assert!(ink.contrast(fill) >= 4.5, "{ink} on {fill} has {}", ink.contrast(fill));
            }
            assert!(theme.flag.contrast(theme.covered) >= 3.0, "the flag on {}", theme.covered);
            assert_eq!(HashSet::from(theme.digits).len(), 8);
        }
    }
}
