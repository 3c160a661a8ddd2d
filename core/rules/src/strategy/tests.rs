//! How bots play is tested on real logs, in `athanor-history`.

use super::schema;

#[test]
fn the_schema_and_the_manual_have_every_key() {
    assert_eq!(
        schema() + "\n",
        include_str!("../../../../docs/strategy.schema.json"),
        "run `athanor pack schema --strategy`"
    );
    crate::fixtures::assert_all_keys_in(&schema(), include_str!("../../../../docs/strategies.md"));
}
