//! Music and effects for Athanor's own frontends. Sounds follow the cues of the view.
//!
//! The device is opened, and files are read, on another thread, so no screen waits for them.

mod clips;
mod director;
mod mixer;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use athanor_core::flow::App;
use athanor_core::view::View;
use kira::backend::cpal::CpalBackend;

use self::director::{Director, Order};
use self::mixer::{Mixer, Problem};

const DEVICE_CHECK: Duration = Duration::from_millis(500);

/// Plays what the views that it is shown call for.
#[doc(hidden)]
pub struct Player {
    director: Director,
    orders: Sender<Order>,
    problems: Receiver<Problem>,
}

impl Player {
    /// Also adds the settings for sound to the app.
    pub fn start(app: &mut App) -> Self {
        app.offer_sound();
        let ((orders, inbox), (report, problems)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            // ALSA would print its complaints over the terminal game.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            let mut mixer = Mixer::<CpalBackend>::new(report);
            loop {
                // A device that has gone keeps a core busy until it is closed.
                match inbox.recv_timeout(if mixer.output.is_some() {
                    DEVICE_CHECK
                } else {
                    Duration::MAX
                }) {
                    Ok(order) => mixer.take(order),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                mixer.check_device();
            }
        });
        Self {
            director: Director::default(),
            orders,
            problems,
        }
    }

    /// Plays the view's new cues, and tells the app why anything is silent.
    pub fn follow(&mut self, view: &View, app: &mut App) {
        self.director
            .orders_for(view)
            .into_iter()
            .for_each(|it| drop(self.orders.send(it)));
        self.problems
            .try_iter()
            .for_each(|it| app.tell_of_silence(it.word(view.words)));
    }

    /// Closes the device until the next view, so that a hidden window costs nothing.
    pub fn rest(&mut self) {
        self.director
            .rest()
            .into_iter()
            .for_each(|it| drop(self.orders.send(it)));
    }
}
