//! Lists the text that has no room, which neither a screen reader nor a test can see. Debug builds only.

use std::path::PathBuf;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

/// With `ATHANOR_CUT_TEXT=FILE`, keeps that file up to date, with a text on each line.
pub(crate) fn watch() {
    let Some(file) = std::env::var_os("ATHANOR_CUT_TEXT").map(PathBuf::from) else {
        return;
    };
    glib::timeout_add_local(Duration::from_millis(200), move || {
        let cut: String = gtk::Window::list_toplevels().iter().map(within).collect();
        let _ = glib::file_set_contents(&file, cut.as_bytes());
        glib::ControlFlow::Continue
    });
}

fn within(widget: &gtk::Widget) -> String {
    // A teaser has its whole text a click or a tooltip away, and the title is the toolkit's.
    let may_be_cut = widget.has_css_class("teaser") || widget.is::<adw::WindowTitle>();
    if may_be_cut || !widget.is_mapped() || widget.width() == 0 {
        return String::new();
    }
    let children = std::iter::successors(widget.first_child(), |it| it.next_sibling());
    let own = cut_text(widget).map(|it| format!("{it}\n"));
    own.into_iter()
        .chain(children.map(|it| within(&it)))
        .collect()
}

fn cut_text(widget: &gtk::Widget) -> Option<glib::GString> {
    if let Some(label) = widget.downcast_ref::<gtk::Label>() {
        return label.layout().is_ellipsized().then(|| label.text());
    }
    let line = widget.downcast_ref::<gtk::Inscription>()?;
    let (text, layout) = (line.text()?, crate::widgets::fit::layout(line));
    (layout.line_count() > 1 && layout.pixel_size().1 > widget.height() + 1).then_some(text)
}
