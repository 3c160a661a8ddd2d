use std::sync::Arc;

use ed25519_dalek::SigningKey;

use super::LeagueRefusal::*;
use super::*;
use crate::game::{Actor, Command, Refusal, StoredState};
use crate::pack::Pack;
use crate::units::{Amount, Timestamp};

const MARKET: &str = include_str!("../../../../../tests/cases/market.toml");
const SEED: u32 = 7;

fn key() -> SigningKey {
    SigningKey::from_bytes(&[1; 32])
}

fn fresh(pack: &str) -> State {
    State::new(Arc::new(Pack::parse(pack, "market").unwrap()), SEED)
}

fn ticket(state: &State, game: u8, seed: u32) -> Event {
    Event::League(
        Ticket::issue(
            &key(),
            [game; 16],
            "ada",
            &state.pack().fingerprint(),
            seed,
            Timestamp::SIMULATION_START,
        )
        .into(),
    )
}

fn in_league(pack: &str) -> State {
    let mut state = fresh(pack);
    state
        .apply(&ticket(&state, 1, SEED), Actor::Player, None)
        .unwrap();
    state
}

fn play(state: &mut State, line: &str) -> Result<(), Refusal> {
    state.apply(&state.decide(&line.parse().unwrap())?, Actor::Player, None)
}

fn give(state: &mut State, command: LeagueCommand) -> Result<(), Refusal> {
    state.apply(
        &state.decide(&Command::League(command.into()))?,
        Actor::Player,
        None,
    )
}

fn coins(count: u64) -> Goods {
    Goods {
        count,
        good: Good::Resource(Id::new("coin").unwrap()),
    }
}

fn deposit(what: &str, count: u64) -> LeagueCommand {
    let from = what
        .parse()
        .map_or_else(|_| Holding::Resource(Id::new(what).unwrap()), Holding::Slot);
    LeagueCommand::Deposit(Deposit { count, from })
}

fn settle(number: u64, accepted: bool) -> LeagueCommand {
    LeagueCommand::Settle(Settle { accepted, number })
}

fn receipt(game: u8, number: u64, goods: Goods) -> LeagueCommand {
    LeagueCommand::Withdraw(Receipt::issue(
        &key(),
        &hex::encode([game; 16]),
        number,
        1,
        goods,
    ))
}

fn held(state: &State) -> Amount {
    state.resources().next().unwrap().amount
}

#[test]
fn a_ticket_fits_only_the_beginning_of_its_own_game() {
    let (mut state, other) = (fresh(MARKET), fresh(&MARKET.replace("1000", "1001")));
    for misfit in [ticket(&state, 1, SEED + 1), ticket(&other, 1, SEED)] {
        assert_eq!(
            state.apply(&misfit, Actor::Player, None),
            Err(BadTicket.into())
        );
    }
    play(&mut state, "use sweep").unwrap();
    assert_eq!(
        state.apply(&ticket(&state, 1, SEED), Actor::Player, None),
        Err(BadTicket.into())
    );
    assert_eq!(give(&mut state, deposit("coin", 1)), Err(NoLeague.into()));
}

#[test]
fn undo_and_redo_cross_no_deposit_and_no_withdrawal() {
    let mut state = in_league(MARKET);
    for command in [
        deposit("coin", 10),
        settle(1, true),
        receipt(1, 1, coins(4)),
    ] {
        play(&mut state, "use sweep").unwrap();
        let before = state.clone();
        play(&mut state, "use sweep").unwrap();
        state
            .apply(
                &state.decide(&Command::Undo).unwrap(),
                Actor::Player,
                Some(&before),
            )
            .unwrap();
        give(&mut state, command).unwrap();
        assert_eq!(
            [play(&mut state, "undo"), play(&mut state, "redo")],
            [Err(Refusal::NothingToUndo), Err(Refusal::NothingToRedo)]
        );
    }
    assert_eq!(held(&state), 994.into());
}

#[test]
fn a_refused_deposit_comes_back_once() {
    let mut state = in_league(MARKET);
    give(&mut state, deposit("coin", 10)).unwrap();
    assert_eq!(held(&state), 990.into());
    assert_eq!(give(&mut state, deposit("coin", 1)), Err(Unsettled.into()));
    assert_eq!(
        give(&mut state, settle(2, false)),
        Err(NothingToSettle.into())
    );
    give(&mut state, settle(1, false)).unwrap();
    assert_eq!(
        give(&mut state, settle(1, false)),
        Err(NothingToSettle.into())
    );
    assert_eq!(held(&state), 1000.into());
}

#[test]
fn a_receipt_is_good_for_one_game_and_one_use() {
    let mut state = in_league(MARKET);
    let LeagueCommand::Withdraw(mut raised) = receipt(1, 1, coins(5)) else {
        unreachable!()
    };
    raised.goods.count = 50;
    for misfit in [
        receipt(2, 1, coins(5)),
        receipt(1, 2, coins(5)),
        LeagueCommand::Withdraw(raised),
    ] {
        assert_eq!(give(&mut state, misfit), Err(BadReceipt.into()));
    }
    give(&mut state, receipt(1, 1, coins(5))).unwrap();
    assert_eq!(
        give(&mut state, receipt(1, 1, coins(5))),
        Err(BadReceipt.into())
    );
    assert_eq!(held(&state), 1005.into());
}

#[test]
fn only_what_is_held_and_tradable_can_go() {
    let mut state = in_league(MARKET);
    play(&mut state, "shop buy key").unwrap();
    let before = state.clone();
    for (what, count) in [
        ("dust", 1),
        ("1", 1),
        ("2", 1),
        ("coin", 0),
        ("coin", 999),
        ("coin", u64::MAX),
        ("nothing", 1),
    ] {
        assert!(
            give(&mut state, deposit(what, count)).is_err(),
            "{what} {count}"
        );
    }
    assert_eq!(state, before);
    assert_eq!(
        state.tradable(),
        [(Holding::Resource(Id::new("coin").unwrap()), coins(998))]
    );
}

#[test]
fn no_goods_are_lost_to_a_full_store_or_made_by_rounding() {
    let mut state = in_league(MARKET);
    assert_eq!(state.room_for(&coins(4001)), 4000);
    assert_eq!(
        give(&mut state, receipt(1, 1, coins(4001))),
        Err(NoRoom("Coin".into()).into())
    );

    let mut rich = in_league(&MARKET.replace("start = 1000\nlimit = 5000", "start = 1e30"));
    assert_eq!(
        give(&mut rich, deposit("coin", 1)),
        Err(TooRich("coin".into()).into())
    );
}

#[test]
fn a_scroll_arrives_as_it_left_and_waits_if_the_satchel_is_full() {
    let pack = format!("{MARKET}[satchel]\nslots = 1");
    let (mut seller, mut buyer) = (in_league(&pack), in_league(&pack));
    play(&mut seller, "shop buy scroll").unwrap();
    play(&mut buyer, "shop buy key").unwrap();
    let scroll = seller.satchel().get(1).cloned().unwrap();
    give(&mut seller, deposit("1", 1)).unwrap();
    assert_eq!(seller.satchel().get(1), None);

    let goods = seller.league().unwrap().pending.clone().unwrap().goods;
    let Good::Scroll(mut absurd) = goods.good.clone() else {
        unreachable!()
    };
    Arc::make_mut(&mut absurd).spell.damage.0 = u64::MAX;
    assert_eq!(
        give(
            &mut buyer,
            receipt(
                1,
                1,
                Goods {
                    count: 1,
                    good: Good::Scroll(absurd)
                }
            )
        ),
        Err(Count.into())
    );
    give(&mut buyer, receipt(1, 1, goods)).unwrap();
    assert_eq!(buyer.world().belongings().waiting, [scroll]);
}

#[test]
fn a_snapshot_keeps_the_league_and_a_fork_does_not() {
    let mut state = in_league(MARKET);
    give(&mut state, deposit("coin", 10)).unwrap();
    let stored: StoredState = serde_json::from_str(&StoredState::of(&state).to_json()).unwrap();
    assert_eq!(
        stored.restore(state.shared_pack().clone()).as_ref(),
        Some(&state)
    );
    state.apply(&Event::Forked, Actor::Player, None).unwrap();
    assert_eq!(give(&mut state, settle(1, false)), Err(NoLeague.into()));
}
