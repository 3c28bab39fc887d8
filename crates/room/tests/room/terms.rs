use mansfield_games::catalogue;
use mansfield_room::{Origin, Refusal, Request, Terms};

use crate::support::*;

const PUBLIC: Terms = Terms {
    for_fish: true,
    rated: true,
    advised: false,
    watchable: true,
    listed: true,
    origin: Origin::Player,
};

fn on(terms: Terms) -> Table {
    let mut table = Table::open(Request {
        terms,
        invite: None,
        guests: vec![sitter(EDMUND, None)],
        ..request("cassino", 2)
    });
    table.reload(catalogue());
    assert_eq!(table.room.charter().terms(), terms);
    table
}

fn is_marked(table: &Table) -> bool {
    table.log[0].contains("opened_needing")
}

#[test]
fn the_usual_rooms_are_stored_as_the_first_release_stored_them() {
    for (private, practice, has_host) in
        [(false, false, true), (true, false, true), (true, true, true), (false, false, false)]
    {
        let terms = Terms::usual(private, practice, has_host);
        let (invite, host) = (private.then(|| INVITE.to_owned()), has_host.then(|| sitter(FANNY, None)));
        let mut table = Table::open(Request {
            terms,
            invite,
            host,
            guests: vec![sitter(EDMUND, None)],
            ..request("whist", 4)
        });
        assert!(!is_marked(&table) && !table.log[0].contains("terms"));
        table.ask(|room| room.leaving(EDMUND)).unwrap();
        table.reload(catalogue());
        assert_eq!(table.room.charter().terms(), terms);
    }
}

#[test]
fn each_term_holds_apart_from_the_others_and_marks_the_room() {
    let usual = on(PUBLIC);
    assert!(usual.room.is_rated() && usual.room.may_watch(MARY) && !is_marked(&usual));
    assert_eq!(usual.room.seen_for_advice(FANNY).err(), Some(Refusal::NotAdvised));

    let unrated = on(Terms { rated: false, ..PUBLIC });
    assert!(!unrated.room.is_rated() && unrated.room.buy_in().is_some());

    let advised = on(Terms { advised: true, ..PUBLIC });
    assert!(advised.room.seen_for_advice(FANNY).is_ok() && advised.room.buy_in().is_some());

    let mut for_love = on(Terms { for_fish: false, ..PUBLIC });
    for_love.play_until(|table| table.room.is_over());
    assert!(for_love.debts.is_empty() && for_love.room.is_rated());

    let unwatched = on(Terms { watchable: false, ..PUBLIC });
    assert_eq!(unwatched.room.check_admitted(MARY, ""), Err(Refusal::NotSeated));
    assert!(unwatched.room.may_watch(FANNY) && !unwatched.room.may_watch(MARY));

    let (unlisted, drawn) =
        (on(Terms { listed: false, ..PUBLIC }), on(Terms { origin: Origin::Tournament, ..PUBLIC }));
    assert!([unrated, advised, for_love, unwatched, unlisted, drawn].iter().all(is_marked));
}

#[test]
fn a_room_where_the_house_has_a_seat_is_never_rated() {
    assert!(
        !Table::open(Request { terms: PUBLIC, invite: None, bots: 1, ..request("cassino", 2) })
            .room
            .is_rated()
    );
}

#[test]
fn the_first_releases_options_are_stored_letter_for_letter_as_it_stored_them() {
    for (game, seats, options) in [
        ("cassino", 4, r#"{"target":21}"#),
        ("commerce", 12, r#"{"deals":100}"#),
        ("cribbage", 2, r#"{"variant":"six_card"}"#),
        ("quadrille", 4, r#"{"deals":1}"#),
        ("speculation", 9, r#"{"deals":3,"variant":"austen"}"#),
        ("vingt-un", 8, r#"{"deals":12,"ties_pay_dealer":true}"#),
        ("whist", 4, r#"{"variant":"short","rubber":true}"#),
    ] {
        let table = Table::open(Request { options: Some(options.to_owned()), ..request(game, seats) });
        assert!(table.log[0].contains(options) && !is_marked(&table), "{game}");
        let released: serde_json::Value = serde_json::from_str(options).unwrap();
        assert!(
            released
                .as_object()
                .unwrap()
                .iter()
                .all(|(name, value)| table.look(FANNY)["options"][name] == *value)
        );
    }
}

#[test]
fn later_games_and_later_forms_of_old_ones_are_marked_and_replay() {
    for (game, seats, options) in [
        ("cribbage", 3, "{}"),
        ("cribbage", 4, "{}"),
        ("whist", 4, r#"{"variant":"tricks"}"#),
        ("whist", 4, r#"{"variant":"tricks","deals":2,"trumps":"H"}"#),
        ("modern-casino", 2, "{}"),
        ("piquet", 2, r#"{"variant":"rubicon"}"#),
        ("loo", 7, "{}"),
    ] {
        let mut table = Table::open(Request { options: Some(options.to_owned()), ..request(game, seats) });
        assert!(is_marked(&table), "{game} {options}");
        let shown = table.look(FANNY)["options"].clone();
        table.reload(catalogue());
        assert_eq!((table.room.left_alone(), &table.look(FANNY)["options"]), (None, &shown));
    }
}
