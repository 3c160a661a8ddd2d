//! A progress indicator on the terminal. It appears only if the work takes long.

use std::sync::Arc;
use std::time::Duration;

use athanor_replays::Options;
use indicatif::{ProgressBar, ProgressStyle};

pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {pos} rows read in {elapsed}");
        Self(
            ProgressBar::no_length()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())),
        )
    }

    /// For [`Self::set_share`].
    pub(crate) fn of_share(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{spinner} {msg}: {pos}% in {elapsed}");
        let bar = ProgressBar::new(100)
            .with_message(doing)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.enable_steady_tick(Duration::from_millis(200));
        Self(bar)
    }

    /// How much of the work is done, from 0 to 1.
    pub(crate) fn set_share(&self, share: f64) {
        self.0.set_position((share * 100.0) as u64);
    }

    /// Shows that `work` is going on.
    pub(crate) fn during<T>(doing: &str, work: impl FnOnce() -> T) -> T {
        let style = ProgressStyle::with_template("{spinner} {msg} for {elapsed}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
        let progress = Self(
            ProgressBar::no_length()
                .with_style(style)
                .with_message(doing.to_owned()),
        );
        progress.0.enable_steady_tick(Duration::from_millis(200));
        work()
    }

    /// Options for an audit or a report, which then count their rows here.
    pub(crate) fn audit_options(&self) -> Options {
        let mut options = Options::default();
        options.progress = Some(Arc::new(self.reporter()));
        options
    }

    /// To be called with the number of rows read since the last call.
    pub(crate) fn reporter(&self) -> impl Fn(u64) + Send + Sync + 'static {
        let bar = self.0.clone();
        move |rows| bar.inc(rows)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
