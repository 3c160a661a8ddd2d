//! What an audit tells about valid histories, alone and side by side.

use std::fs;

use athanor_core::log::{Moment, Source};
use athanor_core::pack::Pack;
use athanor_replays::{Mark, Options, Review, Verdict};
use serde_json::{Value, json};

use crate::forge::{Folder, audit, reference, rehash, review};

const SPRINT: &str = r#"
format = 1
name = "=Sprint"
resource.ore = {}
action.dig.gives.ore = 1
upgrade.win = { cost.ore = 2, type = "restart", amount = 1 }
"#;

fn marks(audit: &Value) -> Vec<&str> {
    audit["marks"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|it| it["mark"].as_str())
        .collect()
}

#[test]
fn the_reference_runs_pass_tick_by_tick_and_keep_their_fingerprint() {
    let mut options = Options::default();
    options.every_tick = true;
    let review = review(&[reference("")], &options);
    let sources = review["sources"].as_array().unwrap();
    assert_eq!(sources.len(), 6);
    assert!(sources.iter().all(|it| it["verdict"] == "valid"));
    let (descents, others): (Vec<_>, Vec<_>) = sources
        .iter()
        .partition(|it| it["pack"]["name"] == "Labyrinth");
    assert_eq!(
        (
            &descents[0]["pack"]["fingerprint"],
            &descents[0]["descents"][0]["score"]
        ),
        (&json!("135b5139d37fd769"), &json!(450))
    );
    for source in others {
        assert_eq!(
            source["pack"],
            json!({ "name": "Alchemist", "fingerprint": "a89fa6784d1ea78c", "built_in": "classic" }),
            "{source}"
        );
    }
}

#[test]
fn the_report_on_a_save_tells_its_sessions_times_marks_and_splits() {
    let (path, mut text) = (reference("sessions.athanor"), Vec::new());
    Review::new(std::slice::from_ref(&path), &Options::default())
        .write_text(&mut text)
        .unwrap();
    insta::assert_snapshot!(
        String::from_utf8(text)
            .unwrap()
            .replace(path.to_str().unwrap(), "sessions.athanor")
    );
}

#[test]
fn more_than_twenty_uses_and_buys_within_a_second_are_marked() {
    let folder = Folder::new();
    let marks_of = |name, text| marks(&audit(folder.save(name, &Pack::classic(), text))).join(" ");
    assert_eq!(
        marks_of(
            "twenty",
            "use breathe 10\nuse breathe 10\nwait 1s\nbuy butterfly"
        ),
        "simulated"
    );
    assert_eq!(
        marks_of(
            "more",
            "use breathe 10\nuse breathe 10\nwait 900ms\nbuy butterfly"
        ),
        "simulated fast-input"
    );
}

#[test]
fn bots_and_forks_are_marked() {
    let (folder, mut rows) = (Folder::new(), Folder::rows("use breathe 10\nbuy butterfly"));
    (rows[1]["actor"], rows[2]["actor"]) = (json!("queue"), json!("autopilot"));
    rehash(&mut rows);
    assert_eq!(
        audit(folder.recording("no-bots.jsonl", &rows))["failure"]["check"],
        "rules"
    );
    assert_eq!(
        marks(&audit(reference("hive-and-bots.jsonl"))),
        ["undo", "speed", "grant", "repack", "queue", "autopilot"]
    );

    let fork = folder.0.path().join("fork.athanor");
    Source::open(&reference("win.jsonl"))
        .unwrap()
        .fork_to("10m5.05s".parse::<Moment>().unwrap(), &fork)
        .unwrap();
    let review = review(&[reference("win.jsonl"), fork], &Options::default());
    assert_eq!(
        (
            marks(&review["sources"][1]),
            &review["sources"][1]["game_ms"]
        ),
        (vec!["forked"], &json!(605_000))
    );
    assert!(
        review["sources"][1]["shares_beginning"]["with"]
            .as_str()
            .unwrap()
            .ends_with("win.jsonl")
    );
}

#[test]
fn a_folder_is_ranked_by_pack_with_marked_runs_apart_and_bad_files_passed() {
    let folder = Folder::new();
    let pack = |text: &str| Pack::parse(text, "").unwrap();
    let reworded = pack(&SPRINT.replace("=Sprint", "Dash"));
    let run = |seconds| format!("away 1h\nuse dig 2\nwait {seconds}s\nbuy win\nwait 1s");
    folder.save("a.athanor", &pack(SPRINT), &run(30));
    folder.save("b.athanor", &reworded, &run(20));
    fs::copy(
        folder.save("c.athanor", &pack(SPRINT), &run(20)),
        folder.0.path().join("d.athanor"),
    )
    .unwrap();
    folder.save(
        "e.athanor",
        &pack(SPRINT),
        "use dig 2\nbuy win\nundo\nwait 5s\nbuy win",
    );
    folder.save("f.athanor", &pack(&SPRINT.replace("= 2", "= 1")), &run(40));
    folder.save("g.athanor", &pack(SPRINT), "use dig");
    folder.file("h.jsonl", "nonsense");
    folder.file("notes.txt", "not looked at");

    let mut options = Options::default();
    options.allow = vec![Mark::Simulated];
    let (review, mut csv) = (
        Review::new(&[folder.0.path().to_owned()], &options),
        Vec::new(),
    );
    review.write_csv(&mut csv).unwrap();
    let csv = String::from_utf8(csv)
        .unwrap()
        .replace(&format!("{}/", folder.0.path().display()), "");
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let rows: Vec<String> = reader
        .records()
        .map(|row| {
            [0, 1, 2, 3, 5, 11, 12]
                .map(|at| row.as_ref().unwrap()[at].to_owned())
                .join("|")
        })
        .collect();
    let expected = [
        "a.athanor|valid|3|30000|'=Sprint||",
        "b.athanor|valid|1|20000|Dash||",
        "c.athanor|valid|1|20000|'=Sprint||a.athanor",
        "d.athanor|valid||20000|'=Sprint|c.athanor|",
        "e.athanor|valid||5000|'=Sprint||",
        "f.athanor|valid|1|40000|'=Sprint||",
        "g.athanor|valid|||'=Sprint||",
        "h.jsonl|unreadable|||||",
    ];
    assert_eq!(
        (rows, review.verdict()),
        (expected.map(String::from).to_vec(), Verdict::Unreadable)
    );
}

#[test]
fn a_recording_verifies_however_it_was_saved() {
    let (folder, clean) = (
        Folder::new(),
        fs::read_to_string(reference("undo-across-restart.jsonl")).unwrap(),
    );
    let values = || {
        clean
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
    };
    let variants: [Vec<u8>; 6] = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        format!("\n{}", clean.replace('\n', "\n \n\n")).into(),
        clean
            .trim_end()
            .replace("\":", "\" : ")
            .replace(",\"", " ,\t\"")
            .into(),
        values()
            .map(|line| format!("{line}\n"))
            .collect::<String>()
            .into(),
        values()
            .map(|line| format!("{line:#}\n"))
            .collect::<String>()
            .into(),
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ];
    let head = audit(reference("undo-across-restart.jsonl"))["head"].take();
    for (position, variant) in variants.into_iter().enumerate() {
        let audit = audit(folder.file("variant.jsonl", variant));
        assert_eq!(audit["head"], head, "{position}: {}", audit["failure"]);
    }
}
