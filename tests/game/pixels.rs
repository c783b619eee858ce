//! What is drawn.

use std::collections::HashSet;

use crate::home::Home;
use crate::player::{Player, SMALL, Screenshot, WIN, board_px};

fn panel_has(shot: &Screenshot, colour: [u8; 3]) -> bool {
    shot.area([0, 0, shot.width, board_px(&shot.state)[1]]).iter().filter(|&&pixel| pixel == colour).count() > 1000
}

fn is_dimmed(before: &[[u8; 3]], after: &[[u8; 3]]) -> bool {
    before.as_flattened().iter().zip(after.as_flattened()).all(|(before, after)| (before / 2).abs_diff(*after) <= 1)
}

#[test]
fn equal_cells_look_alike_and_all_others_differ() {
    let mut player = Player::start(&SMALL);
    let playing = player.look("click left 6 0; click left 1 1; click right 0 0; click right 1 0");
    assert_eq!(playing.cell(3, 0), playing.cell(5, 4));
    assert_eq!(playing.cell(0, 4), playing.cell(0, 2), "a covered mine gives itself away");
    let kinds = [(6, 0), (3, 0), (3, 1), (1, 1), (0, 0), (0, 2)];
    assert_eq!(kinds.map(|(x, y)| playing.cell(x, y)).iter().collect::<HashSet<_>>().len(), kinds.len());

    let lost = player.look("click left 2 0; wait 2000");
    let kinds = [(0, 0), (1, 0), (2, 0), (2, 2), (0, 2)];
    assert_eq!(kinds.map(|(x, y)| lost.cell(x, y)).iter().collect::<HashSet<_>>().len(), kinds.len());
    assert!(lost.cell(2, 0).contains(&[0xe0, 0x2d, 0x3c]), "the fatal mine is above the overlay");
}

#[test]
fn in_the_classic_theme_the_overlay_halves_the_board_and_spares_the_panel() {
    let home = Home::with_settings("theme = 'classic'");
    let mut player = home.start(&SMALL);
    let playing = player.look("click left 6 0");
    assert!(panel_has(&playing, [100, 100, 16]));

    let lost = player.look("click left 2 2; wait 2000");
    assert!(is_dimmed(&playing.cell(6, 0), &lost.cell(6, 0)) && is_dimmed(&playing.cell(6, 3), &lost.cell(6, 3)));
    assert!(panel_has(&lost, [150, 0, 16]) && lost.pixels[0] == playing.pixels[0]);

    let won = player.look(&format!("key F2; {WIN}; wait 2000"));
    assert!(is_dimmed(&playing.cell(4, 0), &won.cell(4, 0)) && panel_has(&won, [200, 200, 0]));
}

#[test]
fn in_the_other_themes_the_digits_stand_above_the_overlay() {
    let mut player = Player::start(&SMALL);
    let won = player.look(&format!("{WIN}; wait 2000"));
    let face = won.cell(4, 0)[won.cell(4, 0).len() / 3];
    assert!(
        face.iter().all(|&channel| channel <= 128)
            && won.cell(3, 1).iter().any(|pixel| pixel.iter().all(|&channel| channel > 160))
    );
    assert!(panel_has(&won, [200, 200, 0]) && won.cell(0, 0).contains(&[0xff, 0xc8, 0x3d]), "a flag is a gold coin");
}

#[test]
fn held_buttons_press_the_cells_that_they_would_open() {
    let mut player = Player::start(&SMALL);
    let rest = player.look("click left 1 1; click right 0 0");
    let mut pressed = |steps: &str| {
        let shot = player.look(steps);
        let cells = (0..5).flat_map(|y| (0..7).map(move |x| (x, y)));
        cells.filter(|&(x, y)| shot.cell(x, y) != rest.cell(x, y)).collect::<Vec<_>>()
    };
    let around = [(1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
    assert_eq!(pressed("down left 5 1"), [(5, 1)]);
    assert_eq!(pressed("move 4 3"), [(4, 3)]);
    assert_eq!(pressed("move 0 0"), []);
    assert_eq!(pressed("move 1 1"), around);
    assert_eq!(pressed("down right 1 1"), around);
    assert_eq!(pressed("focus lost"), []);
    assert_eq!(pressed("down middle 1 1"), around);
    assert_eq!(pressed("up middle 1 1"), []);
}

#[test]
fn tiny_cells_are_drawn_where_they_are_hit() {
    let mut player = Player::start(&["--size", "150x100", "--mines", "10"]);
    for size in ["700 500", "1100 900", "1900 1300"] {
        let shot = player.look(&format!("key F2; resize {size}; wheel -40; click right 149 3; click right 0 90"));
        assert_eq!(format!("{} {}", shot.width, shot.height), size);
        assert_eq!(shot.cell(149, 3), shot.cell(0, 90));
        assert_eq!(shot.cell(148, 3), shot.cell(0, 91));
        assert_ne!(shot.cell(149, 3), shot.cell(148, 3));
    }
}
