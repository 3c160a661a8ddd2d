//! Tooltips that stay true while they are shown. Setting a widget's tooltip at every tick would keep it from appearing.

use std::cell::RefCell;
use std::rc::Rc;

use athanor_core::view::Detail;
use gtk::prelude::*;

use crate::widgets::{paragraph, set_paragraph};

type Source = Rc<dyn Fn() -> Option<Detail>>;

thread_local! {
    static LABEL: gtk::Label = paragraph("", &["numeric"]);
    static SOURCE: RefCell<Option<Source>> = RefCell::default();
}

pub(crate) fn explain(
    widget: &impl IsA<gtk::Widget>,
    detail: impl Fn() -> Option<Detail> + 'static,
) {
    let source: Source = Rc::new(detail);
    widget.set_has_tooltip(true);
    widget.connect_query_tooltip(move |_, _, _, _, tooltip| {
        SOURCE.set(Some(source.clone()));
        LABEL.with(|label| {
            label.set_max_width_chars(60);
            tooltip.set_custom(Some(label));
            write(label).is_some()
        })
    });
}

pub(crate) fn refresh() {
    LABEL.with(|label| label.is_mapped().then(|| write(label)));
}

fn write(label: &gtk::Label) -> Option<()> {
    let detail = SOURCE.with_borrow(Clone::clone)?()?;
    let lines: Vec<&str> = std::iter::once(detail.title.as_str())
        .chain(detail.facts())
        .collect();
    set_paragraph(label, &lines.join("\n"));
    Some(())
}
