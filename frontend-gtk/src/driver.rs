//! The loop that feeds input to the core's [`App`] and shows its view.

use std::time::Duration;

use athanor_core::flow::{App, Launch};
use athanor_core::input::{Action, Input, Key};
use athanor_core::log::LogError;
use athanor_core::view::Words;
use athanor_sound::Player;
use gtk::glib;

use crate::notification::Notifier;
use crate::window::Window;
use crate::window_state;

/// SIGHUP, SIGINT and SIGTERM.
#[cfg(unix)]
const ENDING_SIGNALS: [i32; 3] = [1, 2, 15];

/// How widgets reach the flows. Input is queued, so no signal handler runs inside an update.
#[derive(Clone)]
pub(crate) struct Sender {
    queue: async_channel::Sender<Option<Sent>>,
    /// For the labels that widgets write themselves.
    pub(crate) words: Words,
}

enum Sent {
    Input(Input),
    /// A key, and a fallback key to use if the first has no action.
    Key(Key, Option<Key>),
}

impl Sent {
    fn give_to(self, app: &mut App) {
        match self {
            Self::Input(input) => app.input(input),
            Self::Key(typed, Some(latin)) if app.action_for(typed).is_none() => app.input(latin),
            Self::Key(typed, _) => app.input(typed),
        }
    }
}

impl Sender {
    pub(crate) fn send(&self, input: impl Into<Input>) {
        // It fails only once the loop has ended.
        let _ = self.queue.try_send(Some(Sent::Input(input.into())));
    }

    pub(crate) fn send_key(&self, typed: Key, latin: Option<Key>) {
        let _ = self.queue.try_send(Some(Sent::Key(typed, latin)));
    }

    /// Asks for the window to be brought up to date.
    pub(crate) fn refresh(&self) {
        let _ = self.queue.try_send(None);
    }
}

pub(crate) async fn drive(application: &adw::Application, launch: Launch) -> Result<(), LogError> {
    let (queue, inbox) = async_channel::unbounded();
    let waker = queue.clone();
    let mut app = launch.spawn(move || drop(waker.try_send(None)));
    let sender = Sender {
        queue,
        words: app.words(),
    };

    #[cfg(unix)]
    for signal in ENDING_SIGNALS {
        let sender = sender.clone();
        glib::unix_signal_add_local_once(signal, move || sender.send(Action::Quit));
    }

    let mut window = Window::new(application, &sender);
    let (mut player, mut notifier, mut notifies) =
        (Player::start(&mut app), Notifier::default(), false);
    while let Ok(first) = glib::future_with_timeout(app.rest(), inbox.recv())
        .await
        .unwrap_or(Ok(None))
    {
        let waiting = std::iter::from_fn(|| inbox.try_recv().ok());
        first
            .into_iter()
            .chain(waiting.flatten())
            .for_each(|sent| sent.give_to(&mut app));
        let (has_focus, is_on_screen) = (window_state::has_focus(), window.is_on_screen());
        app.set_focused(has_focus);
        app.allow_animations(
            is_on_screen && gtk::Settings::default().is_none_or(|it| it.is_gtk_enable_animations()),
        );
        app.pump();
        if app.is_finished() {
            break;
        }
        if !is_on_screen {
            player.rest();
            notifies.then(|| notifier.follow(&app.view(), has_focus, application));
        } else {
            let view = app.view();
            notifies = view.notifies;
            notifier.follow(&view, has_focus, application);
            player.follow(&view, &mut app);
            window.show(view, has_focus);
            // Yield, so that the window can draw before the next update, however long this one took.
            glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO).await;
        }
    }
    window.hide();
    app.close()
}
