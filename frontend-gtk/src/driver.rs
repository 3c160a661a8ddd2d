//! The loop that feeds input to the core's [`App`] and shows its view.

use std::time::Duration;

use athanor_core::flow::Launch;
use athanor_core::input::{Action, Input};
use athanor_core::log::LogError;
use gtk::glib;

use crate::window::Window;

/// SIGHUP, SIGINT and SIGTERM.
#[cfg(unix)]
const ENDING_SIGNALS: [i32; 3] = [1, 2, 15];

/// How widgets reach the flows. Input is queued, so no signal handler runs inside an update.
#[derive(Clone)]
pub(crate) struct Sender(async_channel::Sender<Option<Input>>);

impl Sender {
    pub(crate) fn send(&self, input: impl Into<Input>) {
        // It fails only once the loop has ended.
        let _ = self.0.try_send(Some(input.into()));
    }

    /// Asks for the window to be brought up to date.
    pub(crate) fn refresh(&self) {
        let _ = self.0.try_send(None);
    }
}

pub(crate) async fn drive(application: &adw::Application, launch: Launch) -> Result<(), LogError> {
    let (sender, inbox) = async_channel::unbounded();
    let sender = Sender(sender);
    let waker = sender.clone();
    let mut app = launch.spawn(move || waker.refresh());

    #[cfg(unix)]
    for signal in ENDING_SIGNALS {
        let sender = sender.clone();
        glib::unix_signal_add_local_once(signal, move || sender.send(Action::Quit));
    }

    let mut window = Window::new(application, &sender);
    while let Ok(first) = glib::future_with_timeout(app.rest(), inbox.recv())
        .await
        .unwrap_or(Ok(None))
    {
        let waiting = std::iter::from_fn(|| inbox.try_recv().ok());
        first
            .into_iter()
            .chain(waiting.flatten())
            .for_each(|input| app.input(input));
        app.allow_animations(
            window.is_on_screen()
                && gtk::Settings::default().is_none_or(|it| it.is_gtk_enable_animations()),
        );
        app.pump();
        if app.is_finished() {
            break;
        }
        if window.is_on_screen() {
            window.show(app.view());
            // However long that took, the window gets to draw before the next update.
            glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO).await;
        }
    }
    window.hide();
    app.close()
}
