//! Doing less work never changes the picture.

use footlight_generate::documents::{self, IMAGE, markup};
use footlight_generate::seeded;
use footlight_source::MemoryFiles;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;

use crate::screen::Screen;

fn show(sheet: &str, body: &str, variables: &Value) -> Screen {
    Screen::of(MemoryFiles::default().with_text("screen.rml", &markup(sheet, body)).with("dot.tga", IMAGE), variables)
}

fn check_same(kept: &Screen, fresh: &Screen) -> Result<(), TestCaseError> {
    for (kept, fresh) in kept.ui.elements().iter().zip(fresh.ui.elements()) {
        prop_assert!(kept.rect.min.is_finite() && kept.rect.max.is_finite(), "{kept:?}");
        prop_assert_eq!(kept, &fresh);
    }
    let [kept, fresh] = [kept, fresh].map(|screen| screen.frame.draw_list.flatten());
    prop_assert!(kept == fresh, "with caches:\n{kept}\nwithout:\n{fresh}");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_frame_equals_one_made_with_no_caches(
        sheet in documents::sheet(true),
        body in documents::body(),
        frames in vec((0..80_u64, vec(prop_oneof![documents::edit(), documents::input()], 0..3)), 1..16),
    ) {
        let mut variables = documents::variables();
        let [mut kept, mut fresh] = [(); 2].map(|()| show(&sheet, &body, &variables));
        for (milliseconds, changes) in frames {
            let events: Vec<_> = changes.iter().filter_map(|change| change.apply(&mut variables)).collect();
            for screen in [&mut kept, &mut fresh] {
                screen.set(&variables);
                screen.step(milliseconds, events.clone());
            }
            fresh.ui.forget_caches();
            fresh.frame = fresh.ui.frame(&fresh.data);
            check_same(&kept, &fresh)?;
        }
    }

    #[test]
    fn edits_end_where_loading_the_final_data_does(
        sheet in documents::sheet(false),
        body in documents::body(),
        frames in vec(vec(documents::edit(), 1..3), 1..10),
    ) {
        let (mut variables, mut all_events) = (documents::variables(), Vec::new());
        let mut edited = show(&sheet, &body, &variables);
        for changes in frames {
            let events: Vec<_> = changes.iter().filter_map(|change| change.apply(&mut variables)).collect();
            all_events.extend(events.clone());
            edited.set(&variables);
            edited.step(16, events);
        }
        let mut loaded = show(&sheet, &body, &variables);
        loaded.step(16, all_events);
        check_same(&edited, &loaded)?;
    }
}
