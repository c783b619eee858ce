//! A line of text that the player edits. The screen keeps the text, and a [`Caret`] beside it.

use std::ops::Range;

use cosmic_text::fontdb::Database;
use cosmic_text::{Action, Attrs, Buffer, Cursor, Edit as _, Editor, FontSystem, Metrics, Motion, Selection, Shaping};

use super::{Align, Control, GAP, Key, Role, Style, Ui};
use crate::ui::paint::{Item, Rect};
use crate::words::Msg;

/// A code can be far longer than its field, so only this many characters on each side of the caret are shaped.
const SHOWN_EACH_SIDE: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The text must hold no line break.
    Insert(String),
    Key(Action),
    Clear,
    SelectAll,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Caret {
    /// The whole text is selected, so typing replaces it.
    All,
    /// The caret is before this byte.
    At(usize),
    #[default]
    End,
}

impl Caret {
    /// The text may have changed since the caret was placed.
    fn index(self, text: &str) -> usize {
        if let Self::At(index) = self { text.floor_char_boundary(index) } else { text.len() }
    }

    /// Says what a key that types nothing does. A new press of an arrow at the text's edge does nothing, and
    /// so is left to move the focus.
    pub fn edit_for(self, key: &Key, is_repeat: bool) -> Option<Edit> {
        Some(Edit::Key(match key.name.as_str() {
            "Backspace" | "Delete" if key.ctrl => return Some(Edit::Clear),
            "A" if key.ctrl => return Some(Edit::SelectAll),
            "Backspace" => Action::Backspace,
            "Delete" => Action::Delete,
            _ if key.ctrl || key.alt => return None,
            "Left" if self == Self::All => Action::Motion(Motion::Home),
            "Left" if self != Self::At(0) || is_repeat => Action::Motion(Motion::Previous),
            "Right" if self != Self::End || is_repeat => Action::Motion(Motion::Next),
            "Home" => Action::Motion(Motion::Home),
            "End" => Action::Motion(Motion::End),
            _ => return None,
        }))
    }

    /// Carries out `edit` on `text`. Of an insertion it takes only as much as keeps the text within `most_chars`.
    pub fn apply(&mut self, edit: Edit, text: &mut String, most_chars: usize) {
        let mut editor = Editor::new(Buffer::new_empty(Metrics::new(1.0, 1.0)));
        editor.with_buffer_mut(|buffer| buffer.set_text(text, &Attrs::new(), Shaping::Basic, None));
        editor.set_cursor(Cursor::new(0, self.index(text)));
        if *self == Self::All || edit == Edit::Clear {
            editor.set_selection(Selection::Line(editor.cursor()));
        }
        let goes_left = edit == Edit::Key(Action::Motion(Motion::Previous));
        match edit {
            Edit::Insert(typed) => {
                let kept = if *self == Self::All { 0 } else { text.chars().count() };
                editor.insert_string(&String::from_iter(typed.chars().take(most_chars.saturating_sub(kept))), None);
            }
            // These actions go by the text and not by its glyphs, so they need no font.
            Edit::Key(action) => {
                editor.action(&mut FontSystem::new_with_locale_and_db(String::new(), Database::new()), action)
            }
            Edit::Clear => _ = editor.delete_selection(),
            Edit::SelectAll => {
                *self = Self::All;
                return;
            }
        }
        *text = editor.with_buffer(|buffer| buffer.lines[0].text().into());
        let index = editor.cursor().index;
        *self = if index == text.len() && !goes_left { Self::End } else { Self::At(index) };
    }
}

/// A form of several short texts.
#[derive(Clone)]
pub struct Fields<const N: usize> {
    /// Each one's id and label.
    names: [(&'static str, Msg); N],
    most_chars: usize,
    pub texts: [String; N],
    /// The field that is being typed in, and its caret. In any other, typing replaces the whole text.
    pub typing: Option<(usize, Caret)>,
}

impl<const N: usize> Fields<N> {
    pub fn new(names: [(&'static str, Msg); N], most_chars: usize, texts: [String; N]) -> Self {
        Self { names, most_chars, texts, typing: None }
    }

    /// The index of the field that has the focus.
    pub fn focused(&self, focus: Option<&str>) -> Option<usize> {
        self.names.iter().position(|&(id, _)| focus == Some(id))
    }

    pub fn caret(&self, field: usize) -> Caret {
        self.typing.filter(|&(typed_in, _)| typed_in == field).map_or(Caret::All, |(_, caret)| caret)
    }

    pub fn edit(&mut self, field: usize, edit: Edit) {
        let mut caret = self.caret(field);
        caret.apply(edit, &mut self.texts[field], self.most_chars);
        self.typing = Some((field, caret));
    }

    /// Draws `fields` side by side under their labels, and takes them off the top of `room`. A click sends `select`.
    pub fn draw<M>(&self, ui: &mut Ui<M>, room: &mut Rect, fields: Range<usize>, select: impl Fn(usize) -> M) {
        let (count, gap) = (fields.len(), ui.px(GAP));
        let labels = room.cut_top(ui.line_height(Style::Small) + gap / 2).columns(count, gap);
        for ((field, above), place) in fields.zip(labels).zip(ui.control_row(room).columns(count, gap)) {
            let (id, label) = self.names[field];
            ui.caption(&ui.words.get(label), above, Align::Left);
            let control = Control::new(id, Role::Field, ui.words.get(label), place, select(field));
            ui.field(control, &self.texts[field], self.caret(field));
        }
    }
}

impl<M> Ui<'_, M> {
    /// Draws a text field. A text that is too wide for it slides, so that the caret shows.
    pub fn field(&mut self, control: Control<M>, text: &str, caret: Caret) {
        let (theme, font, hair) = (self.theme, self.font(Style::Body), self.px(1));
        let has_focus = self.interaction.focus.as_ref() == Some(&control.id);
        let (rect, inside) = (control.rect, control.rect.pad(self.px(GAP + GAP / 2), self.px(GAP)));
        self.filled_control(Control { value: self.is_spoken.then(|| text.into()), ..control }, theme.control);

        let at = caret.index(text);
        let start = text[..at].char_indices().nth_back(SHOWN_EACH_SIDE).map_or(0, |(index, _)| index);
        let end = text[at..].char_indices().nth(SHOWN_EACH_SIDE).map_or(text.len(), |(index, _)| at + index);
        let shown = &text[start..end];
        let (width, caret_x) = (self.fonts.width(shown, font), self.fonts.caret_x(shown, font, at - start));
        let slid = (caret_x - inside.width / 2).min(width - inside.width).max(0);
        let written = Rect { x: inside.x - slid, width, ..inside };

        self.push(Item::Clip(Some(Rect { x: inside.x - hair, width: inside.width + 2 * hair, ..rect })));
        if has_focus && caret == Caret::All && !text.is_empty() {
            self.fill(written.pad(-hair, 0), theme.accent.with_alpha(56));
        } else if has_focus {
            self.fill(Rect { x: written.x + caret_x, width: hair, ..written }, theme.text);
        }
        self.lettering(shown, written, Align::Left, font, theme.text);
        self.push(Item::Clip(None));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A step is a key's name, or else text to insert. `|` marks the caret in the result.
    fn after(text: &str, mut caret: Caret, steps: &str) -> String {
        let mut text = text.to_owned();
        for step in steps.split(' ') {
            let key = Key::parse(step, |name| Some(name.into())).unwrap();
            let edit = caret.edit_for(&key, true).unwrap_or(Edit::Insert(step.into()));
            caret.apply(edit, &mut text, 6);
        }
        text.insert(caret.index(&text), '|');
        text
    }

    #[test]
    fn keys_edit_at_the_caret() {
        for (text, caret, steps, expected) in [
            ("", Caret::End, "Backspace Delete Left Right a", "a|"),
            ("abc", Caret::End, "Left Left x", "ax|bc"),
            ("abc", Caret::End, "Home Delete Right Backspace End x", "cx|"),
            ("王小明", Caret::End, "Left Backspace 大", "王大|明"),
            ("ae\u{301}b", Caret::End, "Left Left Delete", "a|b"),
            ("abcd", Caret::End, "Left 12345", "abc12|d"),
            ("abc", Caret::At(1), "ctrl+Backspace", "|"),
            ("王", Caret::At(2), "x", "x|王"),
            ("123456", Caret::All, "7", "7|"),
            ("30", Caret::All, "Backspace", "|"),
            ("30", Caret::All, "Left 1", "1|30"),
            ("30", Caret::All, "Right 1", "301|"),
        ] {
            assert_eq!(after(text, caret, steps), expected, "{text}: {steps}");
        }
    }
}
