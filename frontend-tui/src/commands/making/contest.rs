//! `athanor contest`

use std::io::{self, Write};
use std::path::PathBuf;

use athanor_core::labyrinth::find_mind;
use athanor_core::log::Source;
use athanor_core::session::{Packs, Script};
use athanor_replays::{ContestTerms, MindContest, Spellbook};

use crate::commands::{existing_save, new_save};
use crate::failure::Failure;
use crate::output::{write_json, write_table};
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The minds that compete: greedy, careful, expert, one of the pack's, or the path of a file
    #[arg(long, value_name = "MIND", required = true, num_args = 1..)]
    hero: Vec<PathBuf>,
    /// Minds for the monsters, in turn, in place of their own
    #[arg(long, value_name = "MIND", num_args = 1..)]
    monsters: Vec<PathBuf>,
    /// Lend each hero each of these in turn: none, a rarity from 1 to 5, or a brick
    #[arg(long, value_name = "KIND", num_args = 1..)]
    spellbook: Vec<Spellbook>,
    /// The floor on which each descent begins
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100))]
    floor: u64,
    /// How many descents each hero makes
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    mazes: u64,
    /// The same seed gives the same mazes
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// The name or the path of a pack with a labyrinth
    #[arg(long, default_value = "labyrinth")]
    pack: PathBuf,
    /// Play with this save's pack and hero; if it is a new name, keep the winner's first descent under it
    #[arg(long)]
    save: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let minds = |names: &[PathBuf]| {
        names
            .iter()
            .map(|it| find_mind(it).map_err(Failure::unusable))
            .collect::<Result<Vec<_>, _>>()
    };
    let (heroes, monsters) = (minds(&args.hero)?, minds(&args.monsters)?);
    let lender = args
        .save
        .as_deref()
        .and_then(|it| existing_save(it).ok())
        .filter(|it| it.path().exists());
    let target = args
        .save
        .as_deref()
        .filter(|_| lender.is_none())
        .map(new_save)
        .transpose()?;
    if target.is_some() && !monsters.is_empty() {
        return Err(Failure::unusable(
            "a save cannot hold monsters with other minds; leave out --monsters, or give them those minds in a pack",
        ));
    }
    if target.is_some() && (args.floor > 1 || !args.spellbook.is_empty()) {
        return Err(Failure::unusable(
            "a save begins on the first floor, with no spells; leave out --save, or --floor and --spellbook",
        ));
    }
    let mut script = Script::seeded(
        &Packs::of_user()
            .unwrap_or_default()
            .find(&args.pack)?
            .load()?,
        args.seed,
    )?;
    let head = match lender {
        Some(save) => Source::open(save.path())?.into_log()?.head()?,
        None => script.session().head().clone(),
    };
    if !args.spellbook.is_empty() && head.state().pack().gear.magic.is_none() {
        return Err(Failure::unusable(
            "the pack has no spells; leave out --spellbook, or give it a [spells] section",
        ));
    }
    let contest = Progress::during("playing", || {
        MindContest::new(
            head.state(),
            &heroes,
            ContestTerms {
                monsters: &monsters,
                spellbooks: &args.spellbook,
                mazes: args.mazes,
                seed: args.seed,
                floor: args.floor,
            },
        )
    })
    .map_err(Failure::unusable)?;
    if let Some(save) = target {
        contest.record_first(&mut script)?;
        script.session().copy_to(save.path())?;
        writeln!(
            io::stderr(),
            "Kept the winner's first descent as `{}`.",
            save.name()
        )?;
    }

    let mut out = io::stdout().lock();
    if args.json {
        return Ok(write_json(&mut out, &contest)?);
    }
    let rows = contest.ranking.iter().map(|it| {
        vec![
            it.spellbook
                .as_ref()
                .map_or(it.mind.clone(), |book| format!("{} with {book}", it.mind)),
            format!("{:.0}", it.score),
            it.best.to_string(),
            format!("{:.1}%", it.cleared * 100.0),
            format!("{:.2}", it.floors),
        ]
    });
    write_table(
        &mut out,
        &[
            "mind",
            ">mean score",
            ">best",
            ">first floors",
            ">mean floors",
        ],
        rows.collect(),
    )?;
    Ok(writeln!(
        out,
        "\ndescents each: {}, seed: {}, steps in all: {}",
        contest.mazes, contest.seed, contest.steps
    )?)
}
