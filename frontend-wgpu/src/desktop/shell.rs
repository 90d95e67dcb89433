//! The event loop.

use std::time::Instant;

use footlight_app::Request;
use footlight_draw::{DrawList, UVec2, uvec2};
use footlight_host::Host;
use footlight_input::{FrameInput, InputEvent};
use footlight_play::App;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{CursorIcon, Fullscreen, WindowId};

use super::clipboard::Clipboard;
use super::events::Translator;
use super::pace::Pace;
#[cfg(feature = "accesskit")]
use super::reader::Reader;
use super::screen::{Outcome, Screen};
use super::{Error, Options};

/// What other threads send to the event loop.
#[cfg(feature = "accesskit")]
type Message = accesskit_winit::Event;
#[cfg(not(feature = "accesskit"))]
type Message = ();

/// Opens the window when winit allows it, and keeps the error that ended the loop.
pub struct Shell<'a> {
    app: &'a mut dyn App,
    options: Options,
    #[cfg_attr(not(feature = "accesskit"), expect(dead_code, reason = "only screen readers send messages"))]
    proxy: EventLoopProxy<Message>,
    running: Option<Running>,
    error: Option<Error>,
}

/// All that exists only while the window does.
struct Running {
    screen: Screen,
    #[cfg(feature = "accesskit")]
    reader: Reader,
    translator: Translator,
    host: Host,
    clipboard: Clipboard,
    pace: Pace,
    /// What has happened since the last step.
    input: FrameInput,
    picture: DrawList,
    /// Whether the last attempt to show the picture has to be repeated.
    must_retry: bool,
    is_focused: bool,
    /// Whether the app wants the pointer locked, which it is only while the window has the focus.
    wants_lock: bool,
}

impl<'a> Shell<'a> {
    pub fn new(app: &'a mut dyn App, options: Options, proxy: EventLoopProxy<Message>) -> Self {
        Self { app, options, proxy, running: None, error: None }
    }

    pub fn finish(self) -> Result<(), Error> {
        self.error.map_or(Ok(()), Err)
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.error = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.running.is_none() {
            match Running::start(event_loop, self) {
                Ok(running) => self.running = Some(running),
                Err(error) => self.fail(event_loop, error),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(running) = self.running.as_mut().filter(|_| !event_loop.exiting()) else { return };
        #[cfg(feature = "accesskit")]
        running.reader.observe(&event);
        running.translator.translate(&event, &mut running.input.events);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => running.follow_monitor(),
            WindowEvent::Resized(size) => {
                running.screen.size = size;
                running.screen.window.request_redraw();
            }
            WindowEvent::Focused(is_focused) => {
                running.host.pads.set_focused(is_focused, &mut running.input.events);
                running.is_focused = is_focused;
                running.follow_lock();
            }
            WindowEvent::Occluded(false) => running.screen.window.request_redraw(),
            WindowEvent::RedrawRequested => match running.screen.show(&running.picture) {
                Ok(outcome) => running.must_retry = outcome == Outcome::TryAgain,
                Err(error) => self.fail(event_loop, error),
            },
            _ => {}
        }
    }

    #[cfg(feature = "accesskit")]
    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        if let Some(running) = self.running.as_mut().filter(|_| !event_loop.exiting()) {
            running.input.events.extend(running.reader.translate(&message));
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Some(running) = &mut self.running {
            running.translator.observe(&event, &mut running.input.events);
        }
    }

    // The app steps here rather than on redraws, which a hidden window does not get.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(running) = self.running.as_mut().filter(|_| !event_loop.exiting()) else { return };
        let poll_interval = running.host.poll(&mut running.input.events);
        let now = Instant::now();
        if running.due().is_some_and(|due| due <= now) {
            running.step(self.app, now, event_loop);
        }
        let next_poll = poll_interval.map(|interval| now + interval);
        let wake = running.due().into_iter().chain(next_poll).min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    // The surface has to go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.running = None;
    }
}

impl Running {
    fn start(event_loop: &ActiveEventLoop, shell: &Shell) -> Result<Self, Error> {
        let options = &shell.options;
        let screen = Screen::open(event_loop, options)?;
        let (size, scale) = (screen.size, screen.window.scale_factor());
        let size = uvec2(size.width, size.height).max(UVec2::ONE);
        let events = vec![InputEvent::Resize(size), InputEvent::Scale(scale as f32)];
        let mut running = Self {
            #[cfg(feature = "accesskit")]
            reader: Reader::connect(event_loop, screen.window.clone(), shell.proxy.clone()),
            screen,
            translator: Translator::new(scale),
            host: Host::new(options.config_folder.clone(), &options.virtual_devices),
            clipboard: Clipboard::default(),
            pace: Pace::new(Instant::now(), options.longest_rest),
            input: FrameInput { events, ..FrameInput::default() },
            picture: DrawList::default(),
            must_retry: false,
            is_focused: true,
            wants_lock: false,
        };
        running.follow_monitor();
        Ok(running)
    }

    fn follow_monitor(&mut self) {
        let monitor = self.screen.window.current_monitor();
        self.pace.set_refresh_rate(monitor.and_then(|monitor| monitor.refresh_rate_millihertz()));
    }

    fn follow_lock(&mut self) {
        let is_locked = self.wants_lock && self.is_focused;
        if std::mem::replace(&mut self.translator.is_locked, is_locked) != is_locked {
            self.screen.lock_pointer(is_locked);
        }
    }

    fn due(&self) -> Option<Instant> {
        self.pace.due(self.must_retry || !self.input.events.is_empty())
    }

    fn step(&mut self, app: &mut dyn App, now: Instant, event_loop: &ActiveEventLoop) {
        self.input.dt = self.pace.begin_step(now);
        let frame = app.step(&self.input);
        self.input.events.clear();
        self.pace.end_step(&frame);
        for diagnostic in &frame.diagnostics {
            eprintln!("{diagnostic}");
        }
        for request in &frame.requests {
            match request {
                Request::Cursor(name) => self.screen.window.set_cursor(name.parse::<CursorIcon>().unwrap_or_default()),
                Request::WriteClipboard(text) => self.clipboard.write(text),
                Request::ReadClipboard => self.input.events.extend(self.clipboard.read().map(InputEvent::Paste)),
                Request::TextInput(caret) => self.screen.place_input_method(*caret),
                Request::Quit => event_loop.exit(),
                Request::LockPointer(is_locked) => {
                    self.wants_lock = *is_locked;
                    self.follow_lock();
                }
                Request::Fullscreen(is_on) => {
                    self.screen.window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)))
                }
                Request::Vsync(is_on) => {
                    self.screen.set_vsync(*is_on);
                    self.pace.has_vsync = *is_on;
                }
                Request::FrameLimit(limit) => self.pace.limit = *limit,
                Request::Sound(_) | Request::File(..) | Request::Rumble(..) | Request::Led(..) => {
                    self.host.serve(request, &mut self.input.events);
                }
            }
        }
        #[cfg(feature = "accesskit")]
        if let Some(tree) = frame.accessibility {
            self.reader.tell(tree);
        }
        if frame.changed || self.must_retry || frame.draw_list.size != self.picture.size {
            self.screen.window.request_redraw();
        }
        self.picture = frame.draw_list;
    }
}
