//! What `state` prints and `expect` checks.

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use crate::generate::Luck;
use crate::text::quoted;
use crate::ui::App;
use crate::ui::kit::Control;
use crate::ui::paint::Rect;

fn corner_and_size(rect: Rect) -> [i32; 4] {
    [rect.x, rect.y, rect.width, rect.height]
}

fn control(control: &Control<()>) -> Value {
    json!({
        "id": control.id,
        "role": control.role,
        "label": control.label,
        "rect": corner_and_size(control.rect),
        "enabled": control.enabled,
    })
}

pub fn state(app: &App) -> Value {
    let shown = app.shown_game();
    let game = shown.timed.game();
    let rows = game.tiles().chunks(game.size().width());
    json!({
        "phase": game.phase(),
        "width": game.size().width(),
        "height": game.size().height(),
        "mines": shown.has_total.then(|| game.spec().mines()),
        "mode": shown.mode,
        "strict": shown.timed.luck() == Luck::Strict,
        "rescues": shown.timed.notes().rescues,
        "remaining": game.remaining(),
        "mines_left": shown.has_total.then(|| game.mines_left()),
        "elapsed_ms": shown.elapsed_ms,
        "rows": rows.map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect::<Vec<String>>(),
        "board_px": corner_and_size(shown.view.grid(app.layout()).bounds),
        "fullscreen": app.settings().fullscreen,
        "paused": shown.timed.is_paused(),
        "assisted": shown.timed.notes().assisted,
        "can_set_record": shown.can_set_record,
        "verdict": shown.verdict,
        "coach": shown.view.tutor.lesson().map(|lesson| lesson.sentence(app.words(), game)),
        "screen": app.screen(),
        "notice": app.notice(),
        "controls": app.controls().iter().map(control).collect::<Vec<_>>(),
    })
}

pub fn expect(app: &App, field: &str, expected: &str) -> Result<()> {
    let actual = match state(app).get(field) {
        None => bail!("{} is no field of `state`", quoted(field)),
        Some(Value::Array(_)) => bail!("`{field}` is a list; `expect` takes single values"),
        Some(Value::String(text)) => text.clone(),
        Some(value) => value.to_string(),
    };
    ensure!(actual == expected, "expected {field} to be {}, but it is `{actual}`", quoted(expected));
    Ok(())
}
