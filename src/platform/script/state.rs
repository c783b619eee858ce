//! What `state` prints and `expect` checks.

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use crate::text::quoted;
use crate::ui::App;

pub fn state(app: &App) -> Value {
    let shown = app.shown();
    let (game, bounds) = (shown.play.game(), shown.grid.bounds);
    let rows = game.tiles().chunks(game.size().width());
    json!({
        "phase": game.phase(),
        "width": game.size().width(),
        "height": game.size().height(),
        "mines": game.spec().mines(),
        "mode": shown.mode,
        "remaining": game.remaining(),
        "mines_left": game.mines_left(),
        "elapsed_ms": shown.elapsed_ms,
        "rows": rows.map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect::<Vec<String>>(),
        "board_px": [bounds.x, bounds.y, bounds.width, bounds.height],
        "fullscreen": app.settings().fullscreen,
        "paused": shown.play.is_paused(),
        "assisted": shown.play.notes().assisted,
        "verdict": shown.verdict,
        "coach": shown.caption,
        "screen": app.screen_name(),
        "notice": app.notice(),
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
