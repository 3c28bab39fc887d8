//! The thread's CPU time, as a measurement for criterion.

use criterion::measurement::{Measurement, ValueFormatter, WallTime};
use nix::time::ClockId;

/// In nanoseconds, as criterion's own clock is.
pub struct CpuTime;

fn now() -> f64 {
    std::time::Duration::from(ClockId::CLOCK_THREAD_CPUTIME_ID.now().unwrap()).as_nanos() as f64
}

impl Measurement for CpuTime {
    type Intermediate = f64;
    type Value = f64;

    fn start(&self) -> f64 {
        now()
    }

    fn end(&self, start: f64) -> f64 {
        now() - start
    }

    fn add(&self, one: &f64, other: &f64) -> f64 {
        one + other
    }

    fn zero(&self) -> f64 {
        0.0
    }

    fn to_f64(&self, value: &f64) -> f64 {
        *value
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        WallTime.formatter()
    }
}
