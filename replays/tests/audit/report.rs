//! The page of charts, and the series behind it.

use athanor_core::pack::Pack;
use athanor_replays::{Options, Report, Verdict};

use crate::forge::Folder;

const HOSTILE: &str = r#"
format = 1
name = "<script>alert(1)</script>"
resource-limit = 100
resource.ore.name = "=cmd|\"</svg><img src=x>\u001b[2J"
action.dig.gives.ore = 1
factory.mole = { name = "<b>", cost.ore = 1, production.ore = 2 }
upgrade.win = { name = "</table>", cost.ore = 2, type = "restart", amount = 1 }
"#;

fn written(
    waits: &[&str],
    write: fn(&Report, &mut dyn std::io::Write) -> std::io::Result<()>,
) -> String {
    let (folder, pack) = (
        Folder::new(),
        Pack::parse(HOSTILE, "").expect("a valid pack"),
    );
    let save = |wait: &&str| {
        folder.save(
            &format!("<{wait}>.athanor"),
            &pack,
            &format!("use dig\nbuy mole\nwait {wait}\nbuy win"),
        )
    };
    let report = Report::new(
        &waits.iter().map(save).collect::<Vec<_>>(),
        &Options::default(),
    )
    .expect("valid runs");
    let mut bytes = Vec::new();
    write(&report, &mut bytes).expect("room in memory");
    String::from_utf8(bytes).expect("UTF-8")
}

#[test]
fn text_from_packs_stays_text_in_a_page_that_needs_nothing_else() {
    let page = written(&["60s"], Report::write_html);
    for markup in [
        "<script", "<img", "<b>", "<60s>", "\x1b", "http:", "https:", "href=",
    ] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert!(page.contains("&lt;script&gt;alert(1)"));
}

#[test]
fn runs_are_overlaid_with_their_differences_and_losses() {
    let page = written(&["60s", "55s", "72.5s"], Report::write_html);
    for fact in ["−0:05.0", "+0:12.5", "<td>20</td><td>10</td><td>45</td>"] {
        assert!(page.contains(fact), "{fact}");
    }
    let first_chart = page.split("figure>").nth(1).unwrap();
    assert_eq!(first_chart.matches("<polyline").count(), 3);
}

#[test]
fn the_series_are_exact_and_no_longer_for_a_longer_game() {
    let series = written(&["50s"], Report::write_csv);
    let mut reader = csv::Reader::from_reader(series.as_bytes());
    let row = reader
        .records()
        .map(Result::unwrap)
        .find(|row| &row[1] == "12300")
        .unwrap();
    assert_eq!((&row[2], &row[5]), ("resource", "24.6"));
    assert!(row[4].starts_with("'=cmd"));
    assert_eq!(
        written(&["500d"], Report::write_csv).lines().count(),
        series.lines().count()
    );
}

#[test]
fn a_history_that_fails_its_audit_gets_no_report() {
    let (folder, mut rows) = (Folder::new(), Folder::rows("use breathe"));
    rows[1]["data"]["count"] = 2.into();
    let error = Report::new(&[folder.recording("bad.jsonl", &rows)], &Options::default())
        .err()
        .unwrap();
    assert_eq!(error.verdict(), Verdict::Invalid);
}
