//! A running program as a source of lines, held to limits on its time, memory and output.

use std::collections::VecDeque;
use std::io::{self, BufRead, PipeReader, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::transcript::Transcript;
use crate::error::{Error, Result, bail};
use crate::job::Progress;
use crate::platform::process::ProcessTree;
use crate::solve::{Fault, FaultKind};

/// The exit status of the stub that Windows has in place of Python, and of a command that `cmd` lacks.
const NOT_INSTALLED: i32 = 9009;
const CHUNK_BYTES: usize = 1 << 16;
const CHUNKS_IN_FLIGHT: usize = 16;
/// The most replies that may queue once the program's input pipe is full.
const MOST_UNREAD: usize = 1 << 14;
const POLL: Duration = Duration::from_millis(5);
/// Measuring memory reads the list of all processes. Most runs end before this, and never pay for it.
const MEMORY_POLL: Duration = Duration::from_millis(100);
/// For the rest of the output, where a process that could not be killed holds the pipe open.
const LAST_WAIT: Duration = Duration::from_millis(500);
/// The most bytes that are not UTF-8. A few only mean that a program uses another encoding.
const MOST_NOT_TEXT: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Pipe {
    Output,
    Error,
}

/// Why no more lines come.
pub(super) enum Ending {
    Exited,
    OutOfTime,
    /// It crashed, or was stopped for its output or its memory.
    Failed(Fault),
}

/// What has come on one stream, and is not yet a line.
#[derive(Default)]
struct Pending {
    bytes: VecDeque<u8>,
    /// The line that has begun.
    line: Vec<u8>,
    total: usize,
}

impl Pending {
    fn add(&mut self, chunk: &[u8]) {
        self.bytes.extend(chunk);
        self.total += chunk.len();
    }

    /// With `is_last`, a line needs no line feed.
    fn line(&mut self, is_last: bool) -> Option<Vec<u8>> {
        self.bytes.read_until(b'\n', &mut self.line).ok()?;
        let is_whole = self.line.ends_with(b"\n") || (is_last && !self.line.is_empty());
        is_whole.then(|| std::mem::take(&mut self.line))
    }
}

pub(super) struct Process {
    tree: ProcessTree,
    input: Option<SyncSender<Vec<u8>>>,
    /// The program's end of its input, kept to find out what it left unread.
    unread: PipeReader,
    sent: u64,
    chunks: Receiver<(Pipe, Vec<u8>)>,
    pending: [Pending; 2],
    /// The limit for each of its two outputs.
    most_bytes: usize,
    not_text: usize,
    most_memory: u64,
    /// The bytes in use when they were last measured, and the program's age then.
    memory: u64,
    measured_at: Duration,
    is_drained: bool,
    status: Option<ExitStatus>,
    began: Instant,
    pub(super) transcript: Transcript,
}

impl Process {
    pub(super) fn start(words: &[String], most_bytes: usize, most_memory: u64) -> Result<Self> {
        Self::spawn(words, most_bytes, most_memory).map_err(|source| {
            let name = &words[0];
            let is_here =
                source.kind() == io::ErrorKind::NotFound && std::path::Path::new(name).is_file();
            let hint = is_here.then(|| format!(" (write ./{name}, or put its interpreter first)"));
            Error::io(format!("cannot start {name}{}", hint.unwrap_or_default()), source)
        })
    }

    fn spawn(words: &[String], most_bytes: usize, most_memory: u64) -> io::Result<Self> {
        let ((unread, mut feed), output, error) = (io::pipe()?, io::pipe()?, io::pipe()?);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(unread.try_clone()?).stdout(output.1).stderr(error.1);
        // Otherwise what Python prints before it hangs is lost, and comes out of order.
        command.env("PYTHONUNBUFFERED", "1");
        let tree = ProcessTree::spawn(&mut command)?;

        let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
        for (stream, mut pipe) in [(Pipe::Output, output.0), (Pipe::Error, error.0)] {
            let (sender, mut chunk) = (sender.clone(), vec![0; CHUNK_BYTES]);
            std::thread::Builder::new().spawn(move || {
                while let Ok(length @ 1..) = pipe.read(&mut chunk)
                    && sender.send((stream, chunk[..length].to_vec())).is_ok()
                {}
            })?;
        }
        let (input, messages) = mpsc::sync_channel::<Vec<u8>>(MOST_UNREAD);
        std::thread::Builder::new()
            .spawn(move || messages.iter().try_for_each(|message| feed.write_all(&message)))?;
        Ok(Self {
            tree,
            input: Some(input),
            unread,
            sent: 0,
            chunks,
            pending: Default::default(),
            most_bytes,
            not_text: 0,
            most_memory,
            memory: 0,
            measured_at: Duration::ZERO,
            is_drained: false,
            status: None,
            began: Instant::now(),
            transcript: Transcript::default(),
        })
    }

    /// It never waits. It fails when far too much is unread.
    pub(super) fn send(&mut self, message: Vec<u8>) -> bool {
        let length = message.len() as u64;
        let is_sent = self.input.as_ref().is_some_and(|input| input.try_send(message).is_ok());
        self.sent += if is_sent { length } else { 0 };
        is_sent
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    pub(super) fn age(&self) -> Duration {
        self.began.elapsed()
    }

    pub(super) fn has_printed_binary(&self) -> bool {
        self.not_text > 0
    }

    /// The next line of its standard output, if that comes before it is `deadline` old. Its
    /// standard error goes to the transcript.
    pub(super) fn next_line(
        &mut self,
        deadline: Duration,
        progress: &Progress,
    ) -> Result<Result<String, Ending>> {
        loop {
            while let Some(line) = self.pending[Pipe::Error as usize].line(self.is_drained) {
                self.transcript.add_error(&String::from_utf8_lossy(&line));
            }
            if let Some(line) = self.pending[Pipe::Output as usize].line(self.is_drained) {
                let invalid = line.utf8_chunks().flat_map(|chunk| chunk.invalid());
                self.not_text += invalid.chain(line.iter().filter(|&&byte| byte == 0)).count();
                let text = String::from_utf8_lossy(&line);
                return Ok(Ok(text.trim_start_matches('\u{FEFF}').trim_end().to_owned()));
            }
            if self.status.is_some_and(|status| status.code() == Some(NOT_INSTALLED)) {
                bail!("Windows did not find the command; for Python, write py in place of python3");
            }
            if let Some(ending) = self.ending(deadline) {
                return Ok(Err(ending));
            }
            progress.report(self.age().as_millis() as u64, deadline.as_millis() as u64)?;
            self.receive()?;
        }
    }

    fn ending(&self, deadline: Duration) -> Option<Ending> {
        let failed = |kind, text| Some(Ending::Failed(Fault::new(kind, text)));
        for (stream, name) in self.pending.iter().zip(["standard output", "standard error"]) {
            if stream.total > self.most_bytes {
                let text =
                    format!("stopped for printing over {} MiB to {name}", self.most_bytes >> 20);
                return failed(FaultKind::TooMuchOutput, text);
            }
        }
        if self.not_text > MOST_NOT_TEXT {
            let most = MOST_NOT_TEXT >> 10;
            let text = format!("stopped for printing over {most} KiB that are not text (UTF-8)");
            return failed(FaultKind::NotText, text);
        }
        if self.memory > self.most_memory {
            let text = format!("stopped for using over {} MiB of memory", self.most_memory >> 20);
            return failed(FaultKind::OutOfMemory, text);
        }
        match self.status {
            None => (self.age() > deadline).then_some(Ending::OutOfTime),
            // A child that escaped being killed can hold the pipes open.
            Some(_) if !self.is_drained && self.age() <= deadline + LAST_WAIT => None,
            Some(status) if status.success() => Some(Ending::Exited),
            Some(status) => failed(FaultKind::Crashed, format!("crashed ({status})")),
        }
    }

    fn receive(&mut self) -> Result<()> {
        match self.chunks.recv_timeout(if self.status.is_some() { LAST_WAIT } else { POLL }) {
            Ok((stream, chunk)) => self.pending[stream as usize].add(&chunk),
            Err(RecvTimeoutError::Timeout) => self.is_drained |= self.status.is_some(),
            // It may have closed its outputs and gone on.
            Err(RecvTimeoutError::Disconnected) if self.is_drained => std::thread::sleep(POLL / 10),
            Err(RecvTimeoutError::Disconnected) => self.is_drained = true,
        }
        if self.status.is_none() {
            if self.age() > self.measured_at + MEMORY_POLL {
                (self.memory, self.measured_at) = (self.tree.memory(), self.age());
            }
            let status = self.tree.root.try_wait();
            self.status =
                status.map_err(|error| Error::io("cannot wait for the program", error))?;
            // Its children would hold the pipes open.
            self.transcript.left_processes = self.status.is_some() && self.tree.kill();
        }
        Ok(())
    }

    /// Kills what still runs. Also tells whether the program never read any of its input.
    pub(super) fn finish(mut self) -> (Transcript, bool) {
        self.tree.kill();
        self.close_input();
        // What it wrote just before it was stopped is often the cause.
        let chunks = std::iter::from_fn(|| self.chunks.recv_timeout(LAST_WAIT).ok());
        let errors = &mut self.pending[Pipe::Error as usize];
        for (_, chunk) in chunks.take(4 * CHUNKS_IN_FLIGHT).filter(|chunk| chunk.0 == Pipe::Error) {
            errors.add(&chunk);
        }
        while let Some(line) = errors.line(true) {
            self.transcript.add_error(&String::from_utf8_lossy(&line));
        }
        let unread = io::copy(&mut self.unread, &mut io::sink());
        (self.transcript, self.sent > 0 && unread.is_ok_and(|unread| unread == self.sent))
    }
}
