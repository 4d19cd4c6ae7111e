//! How hard a command may work, and the loop that runs it: progress, the time limit and Ctrl-C.

use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanCount, ProgressBar};
use turnwise_core::Rules;
use turnwise_core::engine::{Engine, ProvingEngine, proving_engine_for};
use turnwise_core::solver::Solver;
use turnwise_core::task::Task;

use crate::amounts::{bytes, seconds, threads};
use crate::memory::free_memory;

/// A command that ends sooner shows no progress, which would only flicker.
const QUIET_START: Duration = Duration::from_millis(500);

/// More threads would not speed the search, and would delay a stop, which waits until each has been scheduled.
const MOST_THREADS_FOR_A_CORE: usize = 2;

const USUAL_TABLE_MEMORY: usize = 2 << 30;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Effort {
    /// Give up after this long, and exit with 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// The most memory for the solver's table, like 500M or 8G; a plain number is megabytes [default: 2G, or a third of
    /// what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    pub memory: Option<usize>,
    /// How many threads search; more than two for each core are not started [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    pub threads: Option<u16>,
    /// Use no stored result
    #[arg(long)]
    pub no_book: bool,
}

impl Effort {
    /// The most bytes for the solver's table. By default that leaves most of a small machine's memory for a proof.
    pub fn table_memory(&self) -> usize {
        self.memory.unwrap_or_else(|| USUAL_TABLE_MEMORY.min(free_memory() / 3))
    }

    /// The engine for these rules, which uses no book.
    pub fn engine(&self, rules: Rules) -> Rc<dyn ProvingEngine> {
        proving_engine_for(rules, self.table_memory(), self.threads_to_start())
    }

    pub fn solver(&self) -> Solver {
        Solver::new(self.table_memory(), self.threads_to_start())
    }

    fn threads_to_start(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or(cores, usize::from).min(MOST_THREADS_FOR_A_CORE * cores)
    }

    /// Runs a job, and shows the progress of `engine`. `None` if the time limit or Ctrl-C came first.
    pub fn run<T>(&self, engine: &dyn Engine, job: impl Future<Output = T>) -> Option<T> {
        static HANDLER: Once = Once::new();
        // Without the handler, Ctrl-C simply ends the program.
        HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));
        // It draws only on a terminal.
        let progress = ProgressBar::new_spinner();
        let started = Instant::now();
        let result = Task::new(job).run_while(|| {
            let elapsed = started.elapsed();
            if elapsed > QUIET_START && !progress.is_hidden() {
                let seconds = elapsed.as_secs();
                let (positions, memory) =
                    (HumanCount(engine.positions()), HumanBytes(engine.bytes_used() as u64));
                progress.set_message(format!("{seconds} s, {positions} positions, {memory}; Ctrl-C stops"));
            }
            let has_time_left = self.time_limit.is_none_or(|limit| elapsed < limit);
            has_time_left && !was_interrupted()
        });
        progress.finish_and_clear();
        result
    }
}

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A reader or writer that fails after Ctrl-C. Writing or checking a large proof takes many seconds, and cannot pause.
pub struct Interruptible<T>(pub T);

fn unless_interrupted() -> io::Result<()> {
    if was_interrupted() { Err(io::Error::other("stopped by Ctrl-C")) } else { Ok(()) }
}

impl<T: Read> Read for Interruptible<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        unless_interrupted()?;
        self.0.read(buffer)
    }
}

impl<T: Write> Write for Interruptible<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_interrupted()?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
