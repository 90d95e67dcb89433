//! A small game, as a user would write one.

use std::panic::{AssertUnwindSafe, catch_unwind};

use footlight_core::input::FrameInput;
use footlight_core::{App, Event, Frame, MemoryFiles, Model, Ui};

pub const MARKUP: &str = r#"<rml><head><style>
body { width: 100%; height: 100%; font-size: 16px; }
div, button, label { display: block; }
button { width: 120px; height: 30px; background-color: #246; tab-index: auto; nav: auto; transition: background-color 0.5s; }
button:hover { background-color: #48c; }
input { width: 120px; tab-index: auto; nav: auto; }
#coin { width: 30px; height: 30px; drag: clone; animation: 1s infinite spin; }
@keyframes spin { to { opacity: 0.5; } }
</style></head><body data-model="till">
<div id="gold">{{ gold }} gold</div>
<button id="buy" data-event-click="buy(5)"><span>Buy</span> rope</button>
<button data-event-click="buy(1)">Buy nails</button>
<label>Name <input id="name" type="text" data-value="name"/></label>
<input id="pin" type="password" data-value="pin"/>
<div id="coin"/><div id="jar" style="height: 30px" data-event-dragdrop="buy(10)"/>
<div id="sold-out" style="display: none"/>
</body></rml>"#;

#[derive(Clone, Debug, Default, PartialEq, Model)]
pub struct Till {
    pub gold: u32,
    pub name: String,
    pub pin: String,
}

#[derive(Event)]
enum Action {
    Buy(u32),
}

pub struct Shop {
    ui: Ui,
    pub till: Till,
    /// All the input that it has had.
    pub seen: Vec<FrameInput>,
}

impl Shop {
    pub fn new() -> Self {
        Self::of(MARKUP)
    }

    /// With one part of its markup changed.
    pub fn edited(from: &str, to: &str) -> Self {
        assert!(MARKUP.contains(from));
        Self::of(&MARKUP.replace(from, to))
    }

    fn of(markup: &str) -> Self {
        let mut ui = Ui::new(MemoryFiles::default().with_text("shop.rml", markup));
        ui.load("shop.rml").unwrap();
        Self { ui, till: Till { gold: 40, ..Till::default() }, seen: Vec::new() }
    }
}

impl App for Shop {
    fn step(&mut self, input: &FrameInput) -> Frame {
        self.seen.push(input.clone());
        for Action::Buy(price) in self.ui.handle(input, &mut ("till", &mut self.till)) {
            self.till.gold = self.till.gold.checked_sub(price).expect("the till is overdrawn");
        }
        self.ui.frame(&("till", &mut self.till))
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }
}

/// What `test` panics with.
#[track_caller]
pub fn failure<T>(test: impl FnOnce() -> T) -> String {
    let payload = catch_unwind(AssertUnwindSafe(test)).err().expect("it did not fail");
    payload.downcast_ref::<String>().cloned().unwrap_or_else(|| payload.downcast_ref::<&str>().unwrap().to_string())
}
