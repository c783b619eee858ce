//! A narration as AccessKit's tree.
//!
//! Orca 43 is silent on live regions, and on a new label of the focused node. So each turn gives that node a new id, which
//! every screen reader takes for a move of the focus, and speaks.

use std::hash::{BuildHasher, Hash};

use accesskit::{Action, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use rustc_hash::FxBuildHasher;

use crate::ui::kit::{self, Control};
use crate::ui::narration::{Narration, Spot};
use crate::ui::paint::Rect;

fn id(name: impl Hash) -> NodeId {
    NodeId(FxBuildHasher.hash_one(name))
}

fn id_of(spot: &Spot, narration: &Narration) -> NodeId {
    id((spot, (*spot == narration.focus).then_some(narration.turn)))
}

pub fn spot_of(node: NodeId, narration: &Narration) -> Option<Spot> {
    let controls = narration.controls.iter().map(|(control, _)| Spot::Control(control.id.clone()));
    controls.chain([Spot::Cell, Spot::Screen]).find(|spot| id_of(spot, narration) == node)
}

fn node(role: Role, label: &str, rect: Rect) -> Node {
    let mut node = Node::new(role);
    if matches!(role, Role::Label | Role::TextRun) {
        node.set_value(label)
    } else {
        node.set_label(label)
    }
    node.set_bounds(accesskit::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into()));
    node
}

fn pressable(mut node: Node) -> Node {
    node.add_action(Action::Focus);
    node.add_action(Action::Click);
    node
}

fn control_node(control: &Control<()>) -> Node {
    let role = match control.role {
        kit::Role::Switch => Role::CheckBox,
        kit::Role::Field => Role::TextInput,
        kit::Role::Slider => Role::Slider,
        kit::Role::Card => return node(Role::Label, &control.label, control.rect),
        kit::Role::Button | kit::Role::Row | kit::Role::Area | kit::Role::Map => Role::Button,
    };
    let mut node = pressable(node(role, &control.label, control.rect));
    control.is_on.into_iter().for_each(|is_on| node.set_toggled(is_on.into()));
    if !control.enabled {
        node.set_disabled();
    }
    node
}

pub fn of(narration: &Narration) -> TreeUpdate {
    let news_at = |spot: &Spot| if *spot == narration.focus { narration.news.as_str() } else { "" };
    let joined = |first: &str, second: &str| format!("{first} {second}").trim().to_owned();
    let (mut nodes, mut root) = (Vec::new(), node(Role::Window, &narration.title, narration.window));
    let mut add = |parent: &mut Node, id: NodeId, node: Node| {
        parent.push_child(id);
        nodes.push((id, node));
    };

    if let Some(board) = &narration.board {
        let mut grid = node(Role::Grid, &board.label, board.rect);
        let cell = node(Role::GridCell, &joined(news_at(&Spot::Cell), &board.cell_label), board.cell_rect);
        add(&mut grid, id_of(&Spot::Cell, narration), pressable(cell));
        add(&mut root, id("board"), grid);
    } else if narration.focus == Spot::Screen {
        let label = if narration.news.is_empty() { &narration.title } else { &narration.news };
        let mut screen = node(Role::Group, label, narration.window);
        screen.add_action(Action::Focus);
        add(&mut root, id_of(&Spot::Screen, narration), screen);
    }
    for (index, (text, rect)) in narration.texts.iter().enumerate() {
        add(&mut root, id(index), node(Role::Label, text, *rect));
    }
    for (control, more) in &narration.controls {
        let (spot, mut own) = (Spot::Control(control.id.clone()), control_node(control));
        // On macOS a description becomes a help tag, which is spoken late or only on request.
        if cfg!(target_os = "macos") && control.role != kit::Role::Card {
            own.set_label(joined(news_at(&spot), &control.label));
            own.set_description(more.as_str());
        } else {
            own.set_description(joined(news_at(&spot), more));
        }
        if let Some(value) = &control.value {
            let mut run = node(Role::TextRun, value, control.rect);
            run.set_character_lengths(value.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<u8>>());
            add(&mut own, id((id_of(&spot, narration).0, "value")), run);
        }
        add(&mut root, id_of(&spot, narration), own);
    }
    nodes.push((id("window"), root));
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(id("window"))),
        tree_id: TreeId::ROOT,
        focus: id_of(&narration.focus, narration),
    }
}
