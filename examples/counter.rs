//! A first window.

use footlight_core::{App, Call, Frame, MemoryFiles, Model, Ui, input::FrameInput};

#[derive(Model)]
struct Counter {
    count: u32,
}

struct Game(Ui, Counter);

impl App for Game {
    fn step(&mut self, input: &FrameInput) -> Frame {
        self.0.handle::<Call>(input, &mut ("counter", &mut self.1));
        self.0.frame(&("counter", &mut self.1))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut ui = Ui::new(MemoryFiles::default().with_text("counter.rml", include_str!("counter.rml")));
    ui.load("counter.rml")?;
    Ok(footlight_wgpu::desktop::run(&mut Game(ui, Counter { count: 0 }), Default::default())?)
}
