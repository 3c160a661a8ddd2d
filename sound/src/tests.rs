//! Real games, whose mix is rendered to a WAV file and measured.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use athanor_core::flow::Launch;
use athanor_core::input::{Frontend, Input, Key};
use athanor_core::session::{ManualClock, Saves};
use athanor_core::units::{Millis, Timestamp};
use kira::backend::{Backend, Renderer};

use super::*;
use crate::clips::Clip;

const RATE: u32 = 44_100;
const BLOCK_MS: u64 = 10;
const SPEC: hound::WavSpec = hound::WavSpec {
    channels: 1,
    sample_rate: RATE,
    bits_per_sample: 32,
    sample_format: hound::SampleFormat::Float,
};

/// A device that is read by hand.
struct Tape(Option<Renderer>);

impl crate::mixer::Device for Tape {
    fn settings() -> Option<()> {
        Some(())
    }
}

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn write(path: &Path, samples: impl IntoIterator<Item = f32>) {
    let mut file = hound::WavWriter::create(path, SPEC).unwrap();
    samples
        .into_iter()
        .for_each(|it| file.write_sample(it).unwrap());
}

fn square_wave(seconds: f32) -> impl Iterator<Item = f32> {
    (0..(seconds * RATE as f32) as u32).map(|at| if at / 200 % 2 == 0 { 1.0 } else { -1.0 })
}

/// Plays for three seconds, with each command at its time in ms. Returns the mix, and what the player was told.
fn render(folder: &Path, settings: &str, commands: &[(u64, &str)]) -> (Vec<f32>, Vec<Problem>) {
    fs::write(folder.join("settings.toml"), settings).unwrap();
    let clock = Arc::new(ManualClock::new(Timestamp::SIMULATION_START));
    let launch = Launch::new(Frontend::Desktop, Saves::in_folder(folder.join("saves")))
        .with_settings(folder.join("settings.toml"));
    let mut app = launch.with_clock(clock.clone()).inline();
    app.ask_before_marks(false);
    let (report, problems) = mpsc::channel();
    let (mut director, mut mixer, mut mix) =
        (Director::default(), Mixer::<Tape>::new(report), Vec::new());
    for time in (0..3000).step_by(BLOCK_MS as usize) {
        commands
            .iter()
            .filter(|(at, _)| *at == time)
            .for_each(|(_, it)| {
                app.input(
                    it.strip_prefix("key ")
                        .and_then(|it| it.parse().ok())
                        .map_or(Input::Command((*it).to_owned()), |it| Key::Char(it).into()),
                )
            });
        app.pump();
        director
            .orders_for(&app.view())
            .into_iter()
            .for_each(|it| mixer.take(it));
        let mut block = [0.0; 2 * RATE as usize * BLOCK_MS as usize / 1000];
        if let Some(Tape(Some(renderer))) = mixer.output.as_mut().map(|it| it.manager.backend_mut())
        {
            renderer.on_start_processing();
            renderer.process(&mut block, 2);
        }
        mix.extend(block.iter().step_by(2));
        clock.advance(Millis::new(BLOCK_MS));
        // Music is decoded on another thread.
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let file = folder.join("mix.wav");
    write(&file, mix);
    (
        hound::WavReader::open(file)
            .unwrap()
            .samples()
            .map(Result::unwrap)
            .collect(),
        problems.try_iter().collect(),
    )
}

fn at(ms: usize) -> usize {
    ms * RATE as usize / 1000
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

/// Whether the mix is that built-in effect and nothing else, for a tenth of a second.
fn starts_with(mix: &[f32], name: &str) -> bool {
    let sound = Clip::find(name, &Default::default(), None)
        .unwrap()
        .decode()
        .unwrap();
    let errors = |lag: usize| {
        sound.frames[..at(100)]
            .iter()
            .zip(&mix[lag..])
            .map(|(it, heard)| it.left - heard)
            .collect::<Vec<_>>()
    };
    (0..8).any(|lag| peak(&errors(lag)) < 0.005)
}

const EFFECTS_ONLY: &str = "music = 0\neffects = 100\n";

#[test]
fn each_cue_plays_its_sound_at_its_time() {
    let folder = tempfile::tempdir().unwrap();
    let (mix, problems) = render(
        folder.path(),
        EFFECTS_ONLY,
        &[(500, "use breathe"), (1000, "buy dragon"), (2000, "undo")],
    );
    assert_eq!(
        (
            peak(&mix[..at(500)]),
            peak(&mix[at(800)..at(1000)]),
            problems
        ),
        (0.0, 0.0, vec![])
    );
    for (time, name) in [(500, "used"), (1000, "refused"), (2000, "undone")] {
        assert!(
            starts_with(&mix[at(time)..], name) && !starts_with(&mix[at(time)..], "bought"),
            "{name}"
        );
    }
}

#[test]
fn a_descent_has_sounds_and_music_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cave.toml"), "format = 2\nname = 'Cave'\nresource.gold = {}\nlabyrinth.pays.gold = 1\nhero.ada.mind = 'greedy'\nmonster.bat.mind = 'gnome'").unwrap();
    let repack = format!("repack {}", folder.path().join("cave.toml").display());
    let (mix, problems) = render(
        folder.path(),
        EFFECTS_ONLY,
        &[(100, &repack), (1500, "descend")],
    );
    assert_eq!(problems, []);
    assert!(starts_with(&mix[at(1500)..], "descended"));

    let music = |commands| {
        render(
            tempfile::tempdir().unwrap().path(),
            "music = 100\neffects = 0",
            commands,
        )
        .0
    };
    let (above, below) = (music(&[]), music(&[(100, &repack), (200, "descend")]));
    let crossings = |mix: &[f32]| {
        mix[at(1000)..]
            .windows(2)
            .filter(|it| it[0] * it[1] < 0.0)
            .count()
    };
    assert!(peak(&below[at(1000)..]) > 0.02);
    assert!(crossings(&above).abs_diff(crossings(&below)) > crossings(&above) / 10);
}

#[test]
fn a_trade_and_a_talk_are_heard() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("square.toml"), "format = 2\nname = 'Square'\nresource.coin.start = 9\nitem.herb.value.coin = 1\nfolk.ann.line.hello.say = 'Hello'").unwrap();
    let repack = format!("repack {}", folder.path().join("square.toml").display());
    let (mix, _) = render(
        folder.path(),
        EFFECTS_ONLY,
        &[(100, &repack), (1000, "shop buy herb"), (2000, "talk ann")],
    );
    assert!(starts_with(&mix[at(1000)..], "traded") && starts_with(&mix[at(2000)..], "spoken"));
}

#[test]
fn every_brick_has_a_sound_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    for brick in athanor_core::items::Brick::NAMES {
        let pack = format!(
            "format = 2\nname = 'Duel'\nlabyrinth = {{}}\nelement.fire = {{}}\nbrick.{brick} = {{}}\nhero.ada.mind = 'greedy'
spells = {{ names = [['A', 'A', 'A'], ['A', 'A', 'A'], ['A', 'A', 'A']], miss = '0%', critical = '0%', damage = 1, range = 30, cast = '100ms' }}
floor = {{ maze = \"#.@#\\n## #\\n## #\\n## #\\n##M#\" , scatter = '0s' }}
monster.imp = {{ mind = 'gnome', speed = 10 }}"
        );
        fs::write(folder.path().join("duel.toml"), pack).unwrap();
        let repack = format!("repack {}", folder.path().join("duel.toml").display());
        let lines = [
            (0, &*repack),
            (10, "grant scroll fire 1 2"),
            (20, "equip 1"),
            (30, "descend"),
            (1100, "key d"),
            (1200, "key 1"),
        ];
        let (mix, _) = render(tempfile::tempdir().unwrap().path(), EFFECTS_ONLY, &lines);
        assert!(
            (1200..2000)
                .step_by(10)
                .any(|time| starts_with(&mix[at(time)..], brick)),
            "{brick}"
        );
    }
}

#[test]
fn music_and_effects_have_a_volume_each() {
    let loudness = |settings, commands| {
        peak(&render(tempfile::tempdir().unwrap().path(), settings, commands).0)
    };
    let click = &[(500, "use breathe")][..];
    let share = loudness("music = 0\neffects = 50", click) / loudness(EFFECTS_ONLY, click);
    assert!((share - 0.5).abs() < 0.01);
    assert!(loudness("music = 100\neffects = 0", &[]) > 0.02);
    assert_eq!(loudness("music = 0\neffects = 0", click), 0.0);
}

#[test]
fn an_effect_cuts_off_another() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("refused.wav"), square_wave(2.0));
    let (mix, _) = render(
        folder.path(),
        &format!("{EFFECTS_ONLY}sound-pack = '.'"),
        &[(100, "buy dragon"), (500, "use breathe")],
    );
    assert!(peak(&mix[at(400)..at(500)]) > 0.25);
    assert_eq!(peak(&mix[at(700)..]), 0.0);
}

#[test]
fn the_loudest_files_all_at_once_do_not_clip() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["music", "used", "bought", "refused", "achieved"] {
        write(&folder.path().join(format!("{name}.wav")), square_wave(2.0));
    }
    let mut commands = vec![(100, "use breathe 10"), (200, "buy butterfly")];
    commands.extend((3..25).map(|it| (it * 100, "buy dragon")));
    let (mix, _) = render(
        folder.path(),
        "music = 100\neffects = 100\nsound-pack = '.'",
        &commands,
    );
    // The renderer cuts off at 1, so a peak below that is one that was never clipped.
    assert!((0.7..1.0).contains(&peak(&mix)), "{}", peak(&mix));
}

#[test]
fn a_pack_brings_its_own_sound() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("thud.wav"), square_wave(1.0));
    let pack = folder.path().join("pack.toml");
    fs::write(&pack, "format = 1\nname = 'Pit'\nresource.ore = {}\naction.dig.gives.ore = 1\nsound.used = 'thud.wav'").unwrap();
    let (mix, _) = render(
        folder.path(),
        EFFECTS_ONLY,
        &[
            (100, &format!("repack {}", pack.display())),
            (1500, "use dig"),
        ],
    );
    assert!(peak(&mix[at(2300)..at(2400)]) > 0.25);
}

#[test]
fn a_bad_file_means_silence_and_one_notice() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("used.ogg"), "OggS, and nothing more").unwrap();
    write(&folder.path().join("refused.wav"), square_wave(10.5));
    let commands = [
        (100, "use breathe"),
        (200, "use breathe"),
        (300, "buy dragon"),
        (400, "buy dragon"),
    ];
    let (mix, problems) = render(
        folder.path(),
        "sound-pack = '.'\nown-music = 'gone.mp3'",
        &commands,
    );
    assert_eq!(peak(&mix), 0.0);
    assert!(
        matches!(
            problems[..],
            [Problem::Missing(_), Problem::Broken(_), Problem::TooLong(_)]
        ),
        "{problems:?}"
    );
}
