//! Splits, routes, the coach and leaderboards.

use std::fs;

use serde_json::Value;

use crate::home::Home;

const BEST: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../replays/recordings/best.jsonl"
);
const SPRINT: &str = r#"
format = 1
name = "Sprint & <Co>"
resource.ore = {}
action.dig = { gives = { ore = 10 } }
factory.mole = { cost = { ore = 5 }, production = { ore = 1 } }
upgrade.oil = { name = "Oil <b>", cost = { ore = 10 }, type = "production-multiply", amount = 2 }
upgrade.wax = { cost = { ore = 10 }, type = "production-multiply", amount = 2 }
upgrade.again = { cost = { ore = 30 }, type = "restart", amount = 0.1 }
"#;

/// Plays a script, and exports it into the folder `runs`.
fn sprint(home: &Home, name: &str, script: &str, credits: &[&str]) {
    fs::write(home.path().join("sprint.toml"), SPRINT).expect("the pack is written");
    fs::create_dir_all(home.path().join("runs")).expect("the folder is made");
    let script = format!("use dig 9\n{}", script.replace(", ", "\n"));
    home.run_with(
        &["script", "-", "--pack", "./sprint.toml", "--save", name],
        script.as_bytes(),
    )
    .success();
    home.run(&[&["export", name, &format!("runs/{name}.jsonl")], credits].concat())
        .success();
}

fn read(home: &Home, file: &str) -> String {
    fs::read_to_string(home.path().join(file)).expect("the file was written")
}

/// The commands of the best recording as a script, with `blunder` before the one at `position`.
fn best_with(position: usize, blunder: &str) -> (String, u64) {
    let text = fs::read_to_string(BEST).expect("the recording is there");
    let (mut lines, mut commands, mut time, mut planted_at) = (Vec::new(), 0, 0, 0);
    for row in text
        .lines()
        .filter_map(|it| serde_json::from_str::<Value>(it).ok())
    {
        let (data, number) = (&row["data"], |value: &Value| value.as_u64().unwrap_or(1));
        let (id, kind) = (
            data["id"].as_str().unwrap_or_default(),
            row["kind"].as_str().unwrap_or_default(),
        );
        if let "tick" | "away" = kind {
            let ms = number(&data["ms"]) * number(&row["count"]);
            lines.push(format!("wait {ms}ms"));
            time += ms;
        } else if let "use" | "buy" | "restart" = kind {
            if commands == position {
                lines.push(blunder.to_owned());
                planted_at = time;
            }
            commands += 1;
            lines.push(format!(
                "{} {id} {}",
                if kind == "use" { "use" } else { "buy" },
                number(&data["count"])
            ));
        }
    }
    (lines.join("\n"), planted_at)
}

#[test]
fn the_coach_puts_a_planted_blunder_first_and_knows_what_it_cost() {
    let (script, planted_at) = best_with(12, "wait 10m");
    let findings = Home::with_save("slow", &script)
        .run(&["coach", "slow", "--json"])
        .json()["findings"]
        .take();
    let numbers = |key| {
        findings
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[key].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    let (at, lost) = (numbers("at_ms"), numbers("lost_ms"));
    assert!(
        (2..=5).contains(&lost.len()) && lost.is_sorted_by(|one, next| one >= next),
        "{findings}"
    );
    assert!(
        at[0].abs_diff(planted_at) < 1000 && lost[0].abs_diff(600_000) < 30_000,
        "{planted_at} {findings}"
    );
    assert!(
        findings[0]["text"]
            .as_str()
            .unwrap()
            .contains("had been possible for 10 min")
    );
}

#[test]
fn the_coach_finds_a_purchase_that_never_paid_off() {
    let home = Home::new();
    let pack = SPRINT.replace("ore = 30", "ore = 200")
        + "factory.statue = { cost = { ore = 80 }, production = { ore = 0.001 } }";
    fs::write(home.path().join("dear.toml"), pack).unwrap();
    let time = |name, blunder| {
        let script =
            format!("use dig 9\nbuy mole\n{blunder}\nwait until held(ore) >= 200\nbuy again");
        home.run_with(
            &["script", "-", "--pack", "./dear.toml", "--save", name],
            script.as_bytes(),
        )
        .success();
        home.run(&["audit", name, "--json"]).json()["sources"][0]["won_ms"]
            .as_u64()
            .unwrap()
    };
    let cost = time("vain", "buy statue") - time("plain", "");
    let findings = home.run(&["coach", "vain", "--json"]).json()["findings"].take();
    let statue = findings.as_array().unwrap().iter().find(|it| {
        it["text"]
            .as_str()
            .unwrap()
            .starts_with("statue never paid off")
    });
    assert_eq!(
        statue.map(|it| &it["lost_ms"]),
        Some(&cost.into()),
        "{findings}"
    );
}

#[test]
fn the_best_run_has_a_route_of_about_twenty_steps() {
    let steps = Home::new().run(&["route", BEST, "--json"]).json()["steps"].take();
    assert!(
        (15..=25).contains(&steps.as_array().unwrap().len()),
        "{steps}"
    );
}

#[test]
fn livesplit_reads_the_attempts_the_personal_best_and_the_best_segments() {
    let home = Home::new();
    sprint(
        &home,
        "a",
        "wait 10s, buy oil, wait 20s, buy wax, wait 30s, buy again",
        &[],
    );
    sprint(&home, "b", "wait 7s, buy oil", &[]);
    sprint(&home, "c", "wait 40s, buy wax, wait 25h, buy again", &[]);
    home.run(&["splits", "runs", "--output", "all.lss"])
        .success();
    let run = livesplit_core::run::parser::livesplit::parse(&read(&home, "all.lss")).unwrap();
    let seconds = |time: livesplit_core::Time| time.real_time.map(|it| it.total_seconds() as u64);
    assert_eq!(
        (run.game_name(), run.attempt_count()),
        ("Athanor: Sprint & <Co>", 3)
    );
    let mut times: Vec<_> = run
        .attempt_history()
        .iter()
        .map(|it| seconds(it.time()))
        .collect();
    times.sort();
    assert_eq!(times, [None, Some(60), Some(90_040)]);
    let segments = run.segments().iter().map(|it| {
        (
            it.name(),
            seconds(it.personal_best_split_time()),
            seconds(it.best_segment_time()),
        )
    });
    assert_eq!(
        segments.collect::<Vec<_>>(),
        [
            ("Oil <b>", Some(10), Some(7)),
            ("wax", Some(30), Some(20)),
            ("again", Some(60), Some(30))
        ]
    );
    assert!(
        home.run(&["splits", "runs", BEST, "-o", "both.lss"])
            .failure()
            .contains("two economies")
    );
}

#[test]
fn a_leaderboard_has_the_best_run_of_each_runner_and_keeps_their_text_as_text() {
    let home = Home::new();
    let name = "<script>x</script>";
    sprint(
        &home,
        "a",
        "wait 30s, buy again",
        &["--runner", name, "--video", "https://example.org/?a=\"b\""],
    );
    sprint(
        &home,
        "b",
        "wait 40s, buy again",
        &["--runner", &name.to_uppercase()],
    );
    sprint(&home, "c", "buy mole, undo, wait 20s, buy again", &[]);
    let publish = || {
        home.run(&[
            "audit",
            "runs",
            "--allow",
            "simulated",
            "--html",
            "runs/site",
        ])
        .success()
    };
    publish();
    let page = read(&home, "runs/site/index.html");
    for text in [
        "By hand",
        "Anything goes",
        "&lt;script&gt;x",
        "0:30.0",
        "0:20.0",
        "has a better run",
        "?a=&quot;b&quot;",
    ] {
        assert!(page.contains(text), "{text}");
    }
    assert!(
        !page.to_lowercase().contains("<script")
            && !page.contains("0:40.0")
            && !page.contains(&*home.path().to_string_lossy())
    );

    fs::remove_file(home.path().join("runs/a.jsonl")).unwrap();
    publish();
    assert!(read(&home, "runs/site/index.html").contains("0:40.0"));
    let published = home.run(&["audit", "runs/site/runs", "--json"]).json();
    assert_eq!(published["sources"].as_array().unwrap().len(), 2);
}

#[test]
fn a_run_stands_on_a_board_once_whatever_was_played_after_its_win() {
    let home = Home::new();
    sprint(&home, "a", "wait 30s, buy again", &["--runner", "Ada"]);
    sprint(
        &home,
        "b",
        "wait 30s, buy again, use dig",
        &["--runner", "Eve"],
    );
    home.run(&["audit", "runs", "--allow", "simulated", "--html", "site"])
        .success();
    let page = read(&home, "site/index.html");
    assert_eq!(page.matches("0:30.0").count(), 1);
    assert!(page.contains("the same run as a.jsonl, but claimed by Eve instead of Ada"));
}

#[test]
fn a_leaderboard_overwrites_no_other_folder_and_links_only_to_the_web() {
    let home = Home::new();
    sprint(
        &home,
        "a",
        "buy again",
        &["--video", "https://example.org/"],
    );
    assert!(
        home.run(&["audit", "a", "--html", "runs"])
            .failure()
            .contains("it holds other files")
    );
    assert!(
        home.run(&["export", "a", "b.jsonl", "--video", "javascript:x"])
            .failure()
            .contains("starts with https://")
    );
    fs::write(
        home.path().join("runs/a.jsonl"),
        read(&home, "runs/a.jsonl").replace("https://example", "javascript://example"),
    )
    .unwrap();
    home.run(&["audit", "runs", "--allow", "simulated", "--html", "site"])
        .success();
    assert!(!read(&home, "site/index.html").contains("javascript"));
}

#[test]
fn a_long_beginning_is_compared_to_its_end() {
    let home = Home::new();
    let shared = "use dig\nwait 1s\n".repeat(4200);
    sprint(&home, "a", &format!("{shared}buy oil"), &[]);
    sprint(&home, "b", &format!("{shared}buy wax"), &[]);
    assert_eq!(
        home.run(&["audit", "runs", "--json"]).json()["sources"][1]["shares_beginning"]["commands"],
        4201
    );
}
