//! `athanor-league serve`

use std::fs::File;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::num::{NonZeroU16, NonZeroU32};
use std::sync::Arc;
use std::time::Duration;

use athanor_core::text::{printable, printable_path};
use axum::serve::ListenerExt;
use rustix::fs::{FlockOperation, fcntl_lock};
use tokio::net::TcpListener;

use crate::league::League;
use crate::refusal::{Refusal, Result};
use crate::{Data, routes, store};

const TIDY_EVERY: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) data: Data,
    /// The address and port; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7780")]
    listen: SocketAddr,
    /// The address of a reverse proxy that does TLS, whose X-Forwarded-For is believed; can be repeated
    #[arg(long, value_name = "IP")]
    pub(crate) proxy: Vec<IpAddr>,
    /// What the pages call the league
    #[arg(long, default_value = "Athanor league")]
    pub(crate) name: String,
    /// How many uploads are checked at once; leave a core for everything else
    #[arg(long, value_name = "COUNT", default_value = "1")]
    pub(crate) audits: NonZeroU16,
    /// How long the check of one upload may take
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    pub(crate) audit_time: NonZeroU32,
    /// How much one account may store
    #[arg(long, value_name = "MIB", default_value = "128")]
    pub(crate) storage: u32,
}

pub(crate) fn run(options: Options) -> Result<()> {
    let (folder, listen) = (&options.data.data, options.listen);
    store::make_folder(folder)?;
    let lock = File::create(folder.join("lock"))?;
    // A check's process does not inherit this kind of lock.
    fcntl_lock(&lock, FlockOperation::NonBlockingLockExclusive).map_err(|_| {
        Refusal::broken(format!(
            "another league is running on {}; stop it first",
            printable_path(folder)
        ))
    })?;
    let league = Arc::new(League::open(options)?);
    tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(8)
        .build()?
        .block_on(serve(league, listen))
}

async fn serve(league: Arc<League>, listen: SocketAddr) -> Result<()> {
    let listener = TcpListener::bind(listen).await.map_err(|error| {
        Refusal::broken(format!(
            "cannot listen on {listen}: {error}; choose another --listen"
        ))
    })?;
    league.tidy().await?;
    let stop = stop_signal()?;
    writeln!(
        io::stdout(),
        "Listening on http://{}",
        listener.local_addr()?
    )?;
    let service = routes::router(&league).into_make_service_with_connect_info::<SocketAddr>();
    // Every change is one transaction that its client can repeat, so there is nothing to wait for.
    tokio::select! {
        served = axum::serve(listener.tap_io(|it| _ = it.set_nodelay(true)), service) => Ok(served?),
        () = keep_tidy(&league) => Ok(()),
        () = stop => Ok(()),
    }
}

async fn keep_tidy(league: &League) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        if let Err(refusal) = league.tidy().await {
            log(&refusal.cause);
        }
    }
}

fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    })
}

pub(crate) fn log(fault: &str) {
    let _ = writeln!(io::stderr(), "athanor-league: {}", printable(fault));
}
