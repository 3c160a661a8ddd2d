//! `athanor scroll`

use std::io;
use std::path::PathBuf;

use athanor_core::game::Refusal;
use athanor_core::items::Origin;
use athanor_core::pack::Id;
use athanor_core::session::Packs;
use athanor_core::text::printable;
use athanor_core::units::Seq;

use crate::failure::Failure;
use crate::output::items_json::SpellJson;
use crate::output::{write_json, write_table};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name or the path of a pack with spells
    #[arg(long, default_value = "labyrinth")]
    pack: PathBuf,
    /// The id of one of its elements
    #[arg(long)]
    element: String,
    /// From 1 to 100
    #[arg(long, default_value_t = 1)]
    level: u64,
    /// From 1 to 5
    #[arg(long, default_value_t = 1)]
    rarity: u64,
    /// The same seed gives the same scrolls
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    count: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let pack = Packs::of_user()
        .unwrap_or_default()
        .find(&args.pack)?
        .load()?;
    let magic = pack.gear.magic.as_ref().ok_or_else(|| {
        Failure::unusable(format!(
            "the pack {} has no spells; leave out --pack, or give it a [spells] section",
            pack.name()
        ))
    })?;
    let element = Id::new(&args.element.trim().to_lowercase()).ok_or_else(|| {
        Failure::unusable(format!(
            "`{}` is not an id; give one such as `{}`",
            printable(&args.element),
            magic.elements.raw[0].id
        ))
    })?;
    let recipe = pack
        .gear
        .recipe(&element, args.level, args.rarity)
        .map_err(|it| Failure::unusable(Refusal::from(it)))?;
    let scrolls = (1..=args.count).map(|number| {
        magic.scroll(
            &recipe,
            args.level,
            &[args.seed, number],
            Origin {
                event: Seq::FIRST,
                number,
            },
        )
    });

    let mut out = io::BufWriter::new(io::stdout().lock());
    if args.json {
        write_json(
            &mut out,
            &scrolls.map(|it| SpellJson::of(&it)).collect::<Vec<_>>(),
        )?;
    } else {
        let rows = scrolls.map(|it| {
            let [damage, range, mana, wisdom] = [
                it.spell.damage,
                it.spell.range,
                it.spell.mana,
                it.spell.wisdom,
            ]
            .map(|it| format!("{:.1}", it.to_f64()));
            let bricks: Vec<_> = it.spell.bricks.iter().map(|it| it.name()).collect();
            vec![
                it.name,
                damage,
                range,
                it.spell.cast_ms.to_string(),
                mana,
                wisdom,
                it.value.to_string(),
                bricks.join(" "),
            ]
        });
        write_table(
            &mut out,
            &[
                "name", ">damage", ">range", ">cast ms", ">mana", ">wisdom", ">value", "bricks",
            ],
            rows.collect(),
        )?;
    }
    Ok(io::Write::flush(&mut out)?)
}
