//! The system's screen reader, through AccessKit.

use std::sync::Arc;

use accesskit_winit::{Adapter, Event, WindowEvent as ReaderEvent};
use footlight_app::accesskit::TreeUpdate;
use footlight_app::assist_input;
use footlight_input::InputEvent;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

pub struct Reader {
    adapter: Adapter,
    window: Arc<Window>,
    is_on: bool,
}

impl Reader {
    /// Offers `window` to screen readers, and then shows it, since AccessKit must come first.
    pub fn connect(event_loop: &ActiveEventLoop, window: Arc<Window>, proxy: EventLoopProxy<Event>) -> Self {
        let adapter = Adapter::with_event_loop_proxy(event_loop, &window, proxy);
        window.set_visible(true);
        Self { adapter, window, is_on: false }
    }

    /// Passes on where the window is and whether it has the keyboard.
    pub fn observe(&mut self, event: &WindowEvent) {
        // For other events the adapter asks the window's size, which panics on X11 if it has just been destroyed.
        if self.is_on || matches!(event, WindowEvent::Focused(_)) {
            self.adapter.process_event(&self.window, event);
        }
    }

    /// The input that tells an app what the screen reader did.
    pub fn translate(&mut self, event: &Event) -> Option<InputEvent> {
        self.is_on = match &event.window_event {
            ReaderEvent::ActionRequested(request) => return assist_input(request),
            ReaderEvent::InitialTreeRequested => true,
            ReaderEvent::AccessibilityDeactivated => false,
        };
        if self.is_on {
            self.observe(&WindowEvent::Resized(self.window.inner_size()));
        }
        Some(InputEvent::ScreenReader(self.is_on))
    }

    pub fn tell(&mut self, tree: TreeUpdate) {
        self.adapter.update_if_active(|| tree);
    }
}
