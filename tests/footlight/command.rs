//! Running the built command.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use tempfile::TempDir;

/// A path from the repository's root.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// How a run ended.
#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A process that ends with the test, however the test ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// An empty working folder to run the command in, with no display.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        std::fs::read(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), contents).unwrap();
    }

    /// Copies a file or folder of the repository to the same place here.
    pub fn copy(&self, path: &str) {
        match repository(path).read_dir() {
            Ok(entries) => {
                entries.for_each(|entry| self.copy(&format!("{path}/{}", entry.unwrap().file_name().display())))
            }
            Err(_) => self.write(path, std::fs::read(repository(path)).unwrap()),
        }
    }

    /// The command, with arguments that are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_footlight"));
        command.args(arguments.split(' ')).current_dir(&self.0).env("XDG_RUNTIME_DIR", self.0.path());
        command.env("XDG_CONFIG_HOME", self.0.path());
        command.env_remove("FOOTLIGHT_ASSETS");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Runs what must succeed with no warning from a document, and gives its output.
    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert!(outcome.code == Some(0) && !outcome.err.contains(": warning: "), "{arguments}: {outcome:#?}");
        outcome.out
    }
}
