//! Builds the style sheet and the icon into the binary.

fn main() {
    glib_build_tools::compile_resources(&["data"], "data/resources.xml", "athanor.gresource");
}
