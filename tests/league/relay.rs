//! A relay between a game and the league, which makes one request go wrong.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::server::Server;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Moment {
    /// The league has not heard of the request.
    Before,
    /// The league has the whole request, or is about to.
    During,
    /// The league has answered, and the game has not heard.
    After,
    /// The game is acting on the answer.
    Delivered,
}

/// So many requests pass, and the next is held at that moment until the receiver's message is dropped.
type Plan = Option<(usize, Moment, Sender<Sender<()>>)>;

pub(crate) struct Relay {
    pub(crate) url: String,
    plan: Arc<Mutex<Plan>>,
}

impl Relay {
    pub(crate) fn to(server: Arc<Mutex<Server>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let (url, plan) = (
            format!("http://{}", listener.local_addr().expect("an address")),
            Arc::new(Mutex::new(Plan::None)),
        );
        let (shared, server) = (plan.clone(), Arc::downgrade(&server));
        // The game makes one request on each connection.
        thread::spawn(move || {
            for game in listener.incoming().flatten() {
                let Some(address) = server
                    .upgrade()
                    .map(|it| it.lock().expect("no panic").address.clone())
                else {
                    return;
                };
                let mut plan = shared.lock().expect("no panic");
                let fault = plan
                    .take_if(|(passing, ..)| *passing == 0)
                    .map(|(_, moment, tell)| (moment, tell));
                plan.iter_mut().for_each(|(passing, ..)| *passing -= 1);
                thread::spawn(move || drop(pass(game, &address, fault)));
            }
        });
        Self { url, plan }
    }

    pub(crate) fn hold(&self, passing: usize, moment: Moment) -> Receiver<Sender<()>> {
        let (tell, held) = mpsc::channel();
        *self.plan.lock().expect("no panic") = Some((passing, moment, tell));
        held
    }

    pub(crate) fn let_all_pass(&self) {
        *self.plan.lock().expect("no panic") = None;
    }
}

fn pass(
    mut game: TcpStream,
    address: &str,
    fault: Option<(Moment, Sender<Sender<()>>)>,
) -> io::Result<()> {
    let stops_at = |moment| {
        let (release, released) = mpsc::channel();
        let is_held = fault
            .as_ref()
            .is_some_and(|(planned, tell)| *planned == moment && tell.send(release).is_ok());
        is_held && released.recv().is_err()
    };
    if stops_at(Moment::Before) {
        return Ok(());
    }
    let mut league = TcpStream::connect(address)?;
    let (mut from, mut to) = (game.try_clone()?, league.try_clone()?);
    thread::spawn(move || {
        let _ = io::copy(&mut from, &mut to);
        to.shutdown(Shutdown::Both)
    });
    let mut bytes = vec![0; 1 << 16];
    let mut relay = || -> io::Result<()> {
        league.set_read_timeout(Some(std::time::Duration::from_millis(5)))?;
        let mut is_first = true;
        loop {
            match league.read(&mut bytes) {
                Ok(0) => return Ok(()),
                Ok(count) if bytes[..count] == *b"HTTP/1.1 100 Continue\r\n\r\n" => {
                    game.write_all(&bytes[..count])?
                }
                Ok(_) if is_first && (stops_at(Moment::During) || stops_at(Moment::After)) => {
                    return Ok(());
                }
                Ok(count) => {
                    game.write_all(&bytes[..count])?;
                    if std::mem::take(&mut is_first) {
                        stops_at(Moment::Delivered);
                    }
                }
                // The league is taking its time, as it does for an audit.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    if is_first && stops_at(Moment::During) {
                        return Ok(());
                    }
                }
                Err(error) => return Err(error),
            }
        }
    };
    let _ = relay();
    game.shutdown(Shutdown::Both)
}
