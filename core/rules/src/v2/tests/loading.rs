//! What the loader refuses, and where it points.

use crate::document;
use crate::game::Version;
use crate::pack::load;

#[test]
fn what_has_no_closed_form_is_refused_with_its_place_and_reason() {
    #[rustfmt::skip]
    let cases = [
        ("factory.g.cost.a = '= 2 * held(a)'", "held(a)", "stepped(held(a), 1.01)"),
        ("factory.g.production.b = '= n'", "n", "only in a price"),
        ("factory.g.cost.a = '= 2 ** n'", "*", "write `^`"),
        ("value.x.is = '= value(y)'\nvalue.y.is = '= 1 + value(x)'", "value(x)", "circle"),
        ("factory.g.breeds.h = 1\nfactory.h.breeds.g = 1", "breeds", "circle"),
        ("factory.g = { limit = 5 }\nfactory.h.breeds.g = 1", "5", "no `limit`"),
        ("factory.g.breeds.f = 1\nfactory.h.consumes.a = 1", "1", "nothing may consume"),
        ("factory.g.consumes.b = 1\nfactory.h = { consumes.a = 1, production.b = 2 }", "1", "move `h` above it"),
        ("factory.g = { limit = 1e7, decay.every = '2s' }", "decay", "to die out"),
        ("factory.g.growth.every = '1s'", "growth", "unbounded work"),
        ("factory.g.production.a = '= stepped(earned(a), 1.01)'", "stepped(earned(a), 1.01)", "unbounded work"),
        ("factory.g.production.b = '= stepped(earned(a), 1.0001) + stepped(held(a), 1.0001)'", "stepped(earned(a), 1.0001)", "larger ratio"),
    ];
    for (sections, text, reason) in cases {
        let source = format!(
            "format = 2\nname = 'T'\nresource = {{ a = {{}}, b = {{}} }}\nfactory.f.production.a = 1\n{sections}"
        );
        let problems =
            document::load(&source, "", |it| load::pack(it, Version::LATEST)).unwrap_err();
        let [problem] = &problems[..] else {
            panic!("{sections}: {problems:?}")
        };
        let line = source.lines().nth(problem.line - 1).unwrap();
        assert!(
            problem.text == text && line[problem.column - 1..].starts_with(text),
            "{problem}"
        );
        assert!(problem.to_string().contains(reason), "{problem}");
    }
}
