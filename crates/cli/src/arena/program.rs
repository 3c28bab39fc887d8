//! A process that answers a line with a line. Nothing that it does can make us wait past a deadline.

use std::{
    fmt, io,
    process::{ExitStatus, Stdio},
    time::Duration,
};

use mansfield_local::Watchdog;
use nix::{
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStdout, Command},
    time::timeout,
};

/// As for a move that is posted or replayed.
const LONGEST_ANSWER_BYTES: u64 = 16 << 10;
/// From the end of its input until it is killed.
const TIME_TO_END: Duration = Duration::from_secs(1);

/// Its methods need a Tokio runtime.
pub struct Program {
    child: Child,
    output: BufReader<ChildStdout>,
    /// It has a process group of its own, so that whatever it starts is stopped with it.
    group: Pid,
    /// Ctrl-C does not reach that group.
    _watchdog: Watchdog,
}

/// Why there is no answer.
pub enum Silence {
    Ended(ExitStatus),
    Closed,
    NotReading,
    Late(Duration),
    TooLong,
}

impl Program {
    pub fn start(command: &str) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", command]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = shell.kill_on_drop(true).spawn()?;
        let (id, output) = child.id().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let _watchdog = Watchdog::set(r#"kill -s KILL -- "-$1""#, id.to_string())?;
        Ok(Self { child, output: BufReader::new(output), group: Pid::from_raw(id.cast_signed()), _watchdog })
    }

    pub async fn ask(&mut self, line: &str, patience: Duration) -> Result<String, Silence> {
        let mut if_late = Silence::NotReading;
        let exchange = async {
            if let Some(input) = &mut self.child.stdin {
                // If it has gone, its last words or its exit status say more than a broken pipe.
                let _ = input.write_all(line.as_bytes()).await;
            }
            if_late = Silence::Late(patience);
            self.read_answer().await
        };
        match timeout(patience, exchange).await {
            Ok(Err(Silence::Closed)) => {
                let status = timeout(patience, self.child.wait()).await.ok().and_then(Result::ok);
                Err(status.map_or(Silence::Closed, Silence::Ended))
            }
            Ok(answer) => answer,
            // Something that it started may be holding its output open.
            Err(_) => Err(self.child.try_wait().ok().flatten().map_or(if_late, Silence::Ended)),
        }
    }

    /// The next line that is not blank.
    async fn read_answer(&mut self) -> Result<String, Silence> {
        let (mut output, mut line) = ((&mut self.output).take(LONGEST_ANSWER_BYTES), Vec::new());
        loop {
            line.clear();
            let count = output.read_until(b'\n', &mut line).await.unwrap_or(0);
            if output.limit() == 0 && !line.ends_with(b"\n") {
                return Err(Silence::TooLong);
            }
            match String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim() {
                "" if count == 0 => return Err(Silence::Closed),
                "" => {}
                answer => return Ok(answer.to_owned()),
            }
        }
    }

    pub fn end_input(&mut self) {
        self.child.stdin = None;
    }

    pub async fn stop(mut self) {
        let _ = timeout(TIME_TO_END, self.child.wait()).await;
        let _ = killpg(self.group, Signal::SIGKILL);
        let _ = timeout(TIME_TO_END, self.child.wait()).await;
    }
}

impl fmt::Display for Silence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ended(status) => {
                let advice = match status.code() {
                    Some(0) => ". It must answer every line, until its input ends",
                    Some(126) => ". To the shell, that is a file that may not be run",
                    Some(127) => ". To the shell, that is a command that was not found",
                    _ => "",
                };
                write!(formatter, "ended without answering ({status}){advice}")
            }
            Self::Closed => write!(formatter, "closed its standard output without answering"),
            Self::NotReading => write!(formatter, "is not reading its standard input"),
            Self::Late(patience) => write!(
                formatter,
                "gave no answer in {} s. It must end each with a newline, and flush it; --turn-seconds allows longer",
                patience.as_secs()
            ),
            Self::TooLong => {
                write!(formatter, "wrote {} KiB with no whole answer", LONGEST_ANSWER_BYTES >> 10)
            }
        }
    }
}
