//! Tidying up that happens even after `kill -9`.

use std::{
    ffi::OsStr,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

/// A shell that waits on a pipe from this process, and runs its script when the kernel closes the pipe.
/// Dropping it calls it off.
pub struct Watchdog(Child);

impl Watchdog {
    /// The script finds `argument` in `$1`.
    pub fn set(script: &str, argument: impl AsRef<OsStr>) -> std::io::Result<Self> {
        Command::new("/bin/sh")
            .args(["-c", &format!("read -r _; {script}"), "mansfield-watchdog"])
            .arg(argument)
            .current_dir("/")
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map(Self)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
