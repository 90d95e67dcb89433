//! Starting what a recording was made of: a screen of the showcase, the characters scene, or a story.

use std::path::Path;

use anyhow::Result;
use footlight_core::{App, Header};
use footlight_snapshot::StoryFile;

use crate::showcase::Source;

/// In a recording's header, a story's path follows this.
const STORY_PREFIX: &str = "story:";

pub fn start(source: &Source, header: &Header) -> Result<Box<dyn App>> {
    let Some(path) = header.app.strip_prefix(STORY_PREFIX) else {
        return source.start_as_recorded(header);
    };
    let mut story =
        StoryFile::open_with(Path::new(path), |it| drop(it.languages.splice(0..0, header.language.clone())))?;
    story.play()?;
    Ok(Box::new(story.player))
}

/// The header for input that goes on from the end of a story. It prints the story's own warnings.
pub fn story_header(path: &Path) -> Result<Header> {
    let (story, last) = crate::play_story(path)?;
    let header = Header::new(format!("{STORY_PREFIX}{}", path.display()), 0);
    Ok(Header { size: last.draw_list.size, scale: story.player.dp_ratio(), ..header })
}
