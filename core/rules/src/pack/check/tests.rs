use super::problems;
use crate::pack::{Pack, PackFile, builtin};

/// Each problem's line, underlined text and message, for the template with some text replaced.
fn after(edits: &[(&str, &str)]) -> String {
    let source = edits
        .iter()
        .fold(Pack::TEMPLATE.to_owned(), |source, (from, to)| {
            assert!(source.contains(from), "{from}");
            source.replacen(from, to, 1)
        });
    let brief = |it: &crate::pack::Problem| {
        format!("{} {} «{}» {}", it.level, it.line, it.text, it.message)
    };
    problems(&source, "my.toml", None)
        .iter()
        .map(brief)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn every_shipped_pack_is_free_of_problems() {
    assert_eq!(after(&[]), "");
    for name in builtin::names() {
        assert_eq!(PackFile::read(name.as_ref()).unwrap().check(), [], "{name}");
    }
}

#[test]
fn errors_and_warnings_come_together_and_one_slip_shows_once() {
    insta::assert_snapshot!(after(&[
        ("name = \"Orchard\"", "name = My orchard"),
        ("1.15", "0.9"),
        ("gives = { apples", "gives = { aples"),
        ("production = { cider = 1 }", "prodution = { cider = inf }"),
        ("apples = 150", "apples = -150"),
        ("apples = 3000", "apples = 5001"),
    ]), @"
    error 8 «My orchard» text needs quotes
    warning 11 «0.9» prices fall with each purchase
    error 28 «aples» there is no resource `aples`
    error 43 «prodution» unknown key `prodution`
    error 43 «inf» `cider` is not a number
    error 49 «-150» `apples` is negative
    warning 64 «5001» `harvest-fair` can never be reached: it needs more than 5000 `apples`, the highest limit in reach
    ");
}

#[test]
fn a_limit_that_only_its_own_price_would_raise_is_out_of_reach() {
    insta::assert_snapshot!(after(&[("apples = 300,", "apples = 501,")]), @"
    warning 56 «501» `barn` can never be reached: it needs more than 500 `apples`, the highest limit in reach
    warning 64 «3000» `harvest-fair` can never be reached: it needs more than 500 `apples`, the highest limit in reach
    ");
}

#[test]
fn what_can_never_be_reached_is_found_with_its_cause() {
    insta::assert_snapshot!(after(&[("cost = { apples = 100 }", "cost = { cider = 1 }")]), @"
    warning 40 «1» `press` can never be reached: it needs more `cider` than can be made without it
    warning 56 «50» `barn` can never be reached: it needs more `cider` than can be made without it
    warning 64 «3000» `harvest-fair` can never be reached: it needs more than 500 `apples`, the highest limit in reach
    ");
    insta::assert_snapshot!(after(&[("tree = 5", "tree = 60")]), @"warning 23 «60» `cider` can never be reached: at most 45 of `tree` can be had");
    let both = "amount = 0.25\nrequires = { upgrade = ['bees', 'barn'] }";
    insta::assert_snapshot!(after(&[("amount = 2\n", "amount = 2\nexcludes = 'barn'\n"), ("amount = 0.25", both)]), @"warning 68 «['bees', 'barn']» `harvest-fair` can never be reached: `bees` and `barn` exclude each other");
}

#[test]
fn idle_resources_free_factories_and_missing_pictures_are_found() {
    insta::assert_snapshot!(after(&[
        ("[action.pick]", "[resource.pears]\n[resource.pips]\nicon = 'pips.png'\n[action.pick]"),
        ("apples = 0.5", "apples = 0.5, pips = 1"),
        ("apples = 10 }", "apples = 0.5 }"),
("amount = 2\n", "amount = 1\n"),
("[upgrade.bees]", "[factory.gnome]\ncost.apples = 1\n[upgrade.bees]"),
    ]), @"
    warning 26 «pears» nothing makes `pears`
    warning 27 «pips» nothing needs `pips`
    warning 28 «'pips.png'» the picture `pips.png` is not built in
    warning 37 «cost» `tree` is free
    warning 50 «gnome» `gnome` makes nothing, and nothing needs it
    warning 57 «1» `bees` gains nothing
    ");
}

#[test]
fn a_picture_must_be_an_svg_or_a_png_inside_the_packs_folder() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("pack");
    std::fs::create_dir_all(folder.join("art")).unwrap();
    let huge = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01\0\0\0\x01\0\0";
    for (file, bytes) in [
        ("../secret.svg", &b"<svg/>"[..]),
        ("art/ok.svg", b"<svg/>"),
        ("text.svg", b"hello"),
        ("huge.png", huge),
    ] {
        std::fs::write(folder.join(file), bytes).unwrap();
    }
    let read = |file: &str| crate::pack::from_disk::picture(&folder, file).map(drop);
    let outside = Err("is outside the pack's folder".to_owned());

    assert_eq!(read("art/ok.svg"), Ok(()));
    assert_eq!(read("../secret.svg"), outside);
    assert_eq!(
        read(outer.path().join("secret.svg").to_str().unwrap()),
        outside
    );
    assert_eq!(read("text.svg"), Err("is neither SVG nor PNG".to_owned()));
    assert_eq!(
        read("huge.png"),
        Err("has a side of over 2048 pixels".to_owned())
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../secret.svg", folder.join("link.svg")).unwrap();
        assert_eq!(read("link.svg"), outside);
    }
}

#[test]
fn a_guess_never_causes_a_second_error() {
    let source = include_str!("../../../../../tests/cases/unknown-keys.toml");
    let found = problems(source, "my.toml", None);
    let messages: Vec<_> = found.iter().map(|it| it.message.as_str()).collect();
    assert_eq!(messages, ["unknown key `cost`", "unknown key `cooldown`"]);
    assert!(found[1].hint.starts_with("it needs `format = 2`"));

    for edit in [
        ("limit = 500", "limits = 'none'"),
        ("amount = 2", "amount = 2\nefects = 'none'"),
        (
            "cost = { apples = 100 }",
            "cost = { apples = 100 }\ncost-factories.prss = 1",
        ),
    ] {
        assert_eq!(
            after(&[edit]).matches("error").count(),
            1,
            "{}",
            after(&[edit])
        );
    }
}

#[test]
fn an_upgrade_that_only_unlocks_things_needs_no_type() {
    let bare = (
        "type = \"production-multiply\"\nfactory = \"tree\"\namount = 2",
        "",
    );
    assert!(after(&[bare]).ends_with("`bees` does nothing, and nothing requires it"));
    assert_eq!(
        after(&[bare, ("{ factory = { tree = 5 } }", "{ upgrade = 'bees' }")]),
        ""
    );
}

#[test]
fn an_author_can_accept_a_warning_for_one_thing_or_for_all() {
    let free = |accept| {
        after(&[
            ("cost = { apples = 10 }", accept),
            ("cost = { apples = 100 }", ""),
        ])
    };
    assert_eq!(free("").lines().count(), 2);
    assert!(
        free("accept = ['free']").ends_with("`press` is free")
            && !free("accept = 'free'").contains("tree")
    );
    assert_eq!(free("accept = 'useless'").lines().count(), 2);
    assert!(free("accept = 'gratis'").contains("unknown accept `gratis`"));
    assert_eq!(
        after(&[
            ("format = 2", "format = 2\naccept = 'free'"),
            ("cost = { apples = 10 }", "")
        ]),
        ""
    );
}

#[test]
fn mistakes_in_a_scene_and_its_sounds_are_found() {
    let scene = "[sound]\nwon = 'fanfare.ogg'\n[scene]\nnight = 'dusk.svg'\nframes.trea = 'x.svg'
        zone = [{ area = [60, 0, 50, 10] }, { area = [0, 0, 9, 9], motion = 'flie', size = 90, items = 'pres' }]\n[story";
    insta::assert_snapshot!(after(&[("[story", scene)]), @"
    warning 70 «'fanfare.ogg'» the sound `fanfare.ogg` is not built in
    warning 72 «'dusk.svg'» the picture `dusk.svg` is not built in
    error 73 «trea» there is no `trea` to show
    error 74 «[60, 0, 50, 10]» `area` must be left, top, width and height in percent, inside the scene
    error 74 «'flie'» unknown motion `flie`
    error 74 «90» `size` must be from 1 to 40 percent
    error 74 «'pres'» there is no `pres` to use or buy
    ");
}

#[test]
fn lines_that_cannot_be_reached_and_talks_that_cannot_end_are_found() {
    let source =
        "format = 2\nname = 'Talk'\naccept = ['unwinnable']\nflag.idle = {}\n[folk.ann.line]
hello = { say = 'a', answer = [{ say = 'b', go-to = 'one' }, { say = 'c' }] }
one = { say = 'd', answer = { say = 'e', go-to = 'two' } }
two = { say = 'f', answer = { say = 'g', go-to = 'one', chance = '50%', or-else = 'two' } }
lost = { say = 'h' }
late = { say = 'i', opens-when.formula = '= flag(idle)' }";
    let found: Vec<_> = problems(source, "my.toml", None)
        .iter()
        .map(|it| format!("{} {}", it.line, it.message))
        .collect();
    insta::assert_snapshot!(found.join("\n"), @"
    4 no answer sets the flag `idle`
    7 from the line `one`, the talk with `ann` cannot end
    9 `ann` can never say the line `lost`
    ");
}
