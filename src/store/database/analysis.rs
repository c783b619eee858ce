//! The position on the analysis board. Of several windows, the one that changed it last has its way.

use super::connection::Database;
use super::row::text;
use crate::board::Diagram;
use crate::store::error::Result;

impl Database {
    pub fn keep_diagram(&mut self, diagram: &Diagram) -> Result<()> {
        let unsure = serde_json::Value::from_iter(diagram.unsure.iter().map(|&cell| diagram.size.index(cell)));
        self.change("INSERT OR REPLACE INTO analysis VALUES (1, ?, ?)", (diagram.text(), unsure.to_string()))
    }

    pub fn diagram(&self) -> Result<Option<Diagram>> {
        let mut rows = self.select("SELECT position, unsure FROM analysis", [], |row| {
            let diagram = Diagram::read(text(row, 0)?.as_bytes()).ok()?;
            let unsure: Vec<usize> = serde_json::from_str(text(row, 1)?).ok()?;
            let cells =
                unsure.into_iter().filter(|&index| index < diagram.size.area()).map(|index| diagram.size.cell(index));
            Some(Diagram { unsure: cells.collect(), ..diagram })
        })?;
        Ok(rows.pop())
    }
}
