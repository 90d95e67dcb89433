//! `footlight inspect`

use std::path::Path;

use anyhow::Result;
use footlight_core::{Call, ElementInfo};
use serde_json::{Value, json};

pub fn run(path: &Path) -> Result<()> {
    let player = &mut crate::play_story(path)?.0.player;
    crate::print(json!({
        "elements": player.ui().elements().into_iter().map(element).collect::<Value>(),
        "focus": player.ui().focused().and_then(|element| element.id).unwrap_or_default(),
        "data": player.data(),
        "calls": player.calls().iter().map(call).collect::<Value>(),
    }))
}

fn element(ElementInfo { tag, id, rect, text }: ElementInfo) -> Value {
    let hundredths = |length: f32| (f64::from(length) * 100.0).round() / 100.0;
    let bounds = [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(hundredths);
    let mut row = json!({ "tag": tag, "box": bounds });
    if let Some(id) = id {
        row["id"] = id.into();
    }
    if !text.trim_ascii().is_empty() {
        row["text"] = text.into();
    }
    row
}

fn call(Call { name, arguments }: &Call) -> Value {
    std::iter::once(json!(name)).chain(arguments.iter().map(|argument| json!(argument))).collect()
}
