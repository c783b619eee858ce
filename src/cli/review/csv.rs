//! A reviewed game as a row of CSV.

use anyhow::Result;
use serde_json::Value;

use super::Line;

/// The fields of the JSON that hold one value.
pub const HEADING: &str = "file,player,started,width,height,mines,result,time_ms,3bv,solved_3bv,openings,islands,zini,\
    left,right,chord,no_flags,estimated_ms,effective_clicks,path,rqp,stnb\n";

/// A spreadsheet would run a text that starts like a formula, unless an apostrophe leads it.
fn as_text(text: &str) -> String {
    let text = crate::text::printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub fn row(line: &Line) -> Result<String> {
    let fields = serde_json::to_value(line)?;
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(HEADING.trim_end().split(',').map(|column| match &fields[column] {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        other => other.to_string(),
    }))?;
    Ok(String::from_utf8(writer.into_inner()?)?.trim_end_matches('\n').into())
}
