//! Where a card goes: beside the board where there is room, and else over a part of it that does not matter.

use crate::ui::kit::{GAP, Ui};
use crate::ui::paint::Rect;

/// A card's least width, and its best, in the interface's units.
const NARROWEST: i32 = 160;
const WIDEST: i32 = 248;
/// So many places are tried across the board, and down it.
const PLACES_A_SIDE: i32 = 13;

/// What a card must keep clear of.
pub struct Obstacles {
    pub board: Rect,
    pub never: Vec<Rect>,
    pub rather_not: Vec<Rect>,
}

/// The room to the right of the board and to its left, where that is enough for a card.
pub fn sides<M>(ui: &Ui<M>, board: Rect) -> impl Iterator<Item = Rect> + use<M> {
    let stage = ui.layout.stage;
    let gap = ui.px(GAP);
    let room = stage.right() - board.right() - gap;
    let width = room.min(ui.px(WIDEST));
    // In a wide window a card keeps a little away from the board.
    let apart = gap + (room - width).min(2 * gap);
    let sides =
        [Rect { x: board.right() + apart, width, ..stage }, Rect { x: board.x - apart - width, width, ..stage }];
    let has_room = room >= ui.px(NARROWEST) && board.x - stage.x >= room;
    sides.into_iter().filter(move |_| has_room)
}

/// A place for a card that `content` fills; `None` where every place would hide what must be seen.
pub fn place<'a, M>(
    ui: &mut Ui<'a, M>,
    obstacles: &Obstacles,
    content: impl Fn(&mut Ui<'a, M>, &mut Rect),
) -> Option<Rect> {
    let stage = ui.layout.stage;
    let is_free =
        |card: &Rect| card.height <= stage.height && !obstacles.never.iter().any(|&rect| rect.overlaps(*card));
    for side in sides(ui, obstacles.board) {
        let card = side.centred(side.width, ui.height_of(side.width, &content));
        if is_free(&card) {
            return Some(card);
        }
    }
    [ui.px(WIDEST), ui.px(NARROWEST)].into_iter().find_map(|width| {
        let middle = obstacles.board.centred(width, ui.height_of(width, &content)).kept_within(stage);
        let along =
            |start: i32, spare: i32| (0..PLACES_A_SIDE).map(move |step| start + spare * step / (PLACES_A_SIDE - 1));
        let others = along(stage.x, stage.width - width)
            .flat_map(|x| along(stage.y, stage.height - middle.height).map(move |y| Rect { x, y, ..middle }));
        let cost = |card: &Rect| {
            let hidden = obstacles.rather_not.iter().filter(|rect| rect.overlaps(*card)).count();
            (hidden, (card.x - middle.x).abs() + (card.y - middle.y).abs())
        };
        std::iter::once(middle).chain(others).filter(is_free).min_by_key(cost)
    })
}
