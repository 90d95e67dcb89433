//! A private X server.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use footlight_core::draw::{Color, UVec2, uvec2};
use footlight_snapshot::Picture;

use crate::command::{Process, Sandbox};

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub struct Display {
    /// For `DISPLAY`.
    pub name: String,
    _server: Process,
    sandbox: Sandbox,
}

impl Display {
    pub fn start() -> Self {
        let sandbox = Sandbox::new();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1400x800x24 -nolisten tcp -noreset -fbdir".split(' ')).arg(sandbox.path(""));
        let mut server =
            Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is needed; scripts/test installs it"));
        // It prints the number of a free display once it is ready.
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().expect("Xvfb did not start");
        let name = format!(":{}", number.unwrap());

        Self { name, _server: server, sandbox }
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool").args(arguments.split_whitespace()).env("DISPLAY", &self.name).output();
        let output = output.expect("xdotool is needed; scripts/test installs it");
        assert!(output.status.success(), "xdotool {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Reads the server's screen, which it keeps in the XWD format.
    fn screen(&self) -> impl Fn(UVec2) -> [u8; 4] {
        let dump = self.sandbox.read("Xvfb_screen0");
        let field = |index: usize| u32::from_be_bytes(dump[index * 4..][..4].try_into().unwrap());
        let (start, row_bytes) = (field(0) + field(19) * 12, field(12));
        move |at| {
            let bytes = &dump[(start + at.y * row_bytes + at.x * 4) as usize..];
            [bytes[2], bytes[1], bytes[0], 255]
        }
    }

    /// The top left part of the screen.
    pub fn picture(&self, size: UVec2) -> Picture {
        let places = (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y)));
        Picture::from_rgba(size, places.flat_map(self.screen()).collect()).unwrap()
    }

    pub fn pixel(&self, at: UVec2) -> Color {
        let [r, g, b, a] = self.screen()(at);
        Color::rgba(r, g, b, a)
    }

    /// Waits until a pixel has a colour.
    #[track_caller]
    pub fn wait_for(&self, at: UVec2, color: Color) {
        let deadline = Instant::now() + PATIENCE;
        while self.pixel(at) != color {
            assert!(Instant::now() < deadline, "the pixel at {at} is {:?}, and not {color:?}", self.pixel(at));
            std::thread::sleep(Duration::from_millis(25));
        }
    }
}
