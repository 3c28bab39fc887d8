//! A matchmaker dies at each step, and another finishes or undoes it.

use mansfield_proto::matchmaking::TicketStatus;

use crate::house::*;

#[tokio::test]
async fn a_crash_before_the_hold_ends_with_the_players_seated() {
    let (house, (_silent, nowhere)) = (House::open().await, listener().await);
    let doomed = house.matchmaker_calling(&nowhere, &house.engine_url, &[]).await;
    let [jane, kitty] = house.players().await;
    let requests = [cassino(&jane, 2), cassino(&kitty, 2)];
    for request in requests.clone() {
        let mut client = doomed.client();
        tokio::spawn(async move { client.create_ticket(request).await });
    }
    house.until("SELECT count(*) = 2 FROM tickets WHERE state = 'holding'").await;
    drop(doomed);

    let heir = house.matchmaker(&[]).await;
    assert_eq!(heir.room_of(&requests[0].id, &jane).await, heir.room_of(&requests[1].id, &kitty).await);
    assert_eq!((house.held(&jane).await, house.held(&kitty).await), (BUY_IN, BUY_IN));
    house.assert_books_are_right(&heir).await;
}

#[tokio::test]
async fn a_crash_after_the_hold_holds_nothing_twice() {
    let house = House::open().await;
    let (doomed, [jane]) = (house.matchmaker(&[]).await, house.players().await);
    doomed.create(cassino(&jane, 2)).await.unwrap();
    drop(doomed);
    house.execute("UPDATE tickets SET state = 'holding', due_at = now()").await;

    let heir = house.matchmaker(&[]).await;
    house.until_nothing_is_owed().await;
    assert_eq!((heir.list(&jane, None).await.len(), house.held(&jane).await), (1, BUY_IN));
}

#[tokio::test]
async fn a_crash_on_either_side_of_the_opening_ends_in_the_room_that_was_claimed() {
    let (house, (_silent, nowhere)) = (House::open().await, listener().await);
    let doomed = house.matchmaker_calling(&house.ledger_url, &nowhere, &[]).await;
    let [jane, kitty] = house.players().await;
    let janes = doomed.create(cassino(&jane, 2)).await.unwrap();
    doomed.create(cassino(&kitty, 2)).await.unwrap();
    house.until("SELECT count(*) = 2 FROM tickets WHERE state = 'claimed'").await;
    assert_eq!(doomed.get(&janes.id, &jane).await.unwrap().status(), TicketStatus::Waiting);
    let too_late = doomed.cancel(&janes.id, &jane).await.unwrap_err();
    house.assert_books_are_right(&doomed).await;
    drop(doomed);

    let heir = house.matchmaker(&[]).await;
    let room = heir.room_of(&janes.id, &jane).await;
    assert!(too_late.detail.contains(&room));
    house.execute("UPDATE tickets SET state = 'claimed', ended_at = NULL, due_at = now()").await;
    assert_eq!(heir.room_of(&janes.id, &jane).await, room);
    assert_eq!((house.rooms(&kitty).await, house.held(&kitty).await), (vec![room], BUY_IN));
    house.assert_books_are_right(&heir).await;
}

#[tokio::test]
async fn a_crash_between_cancelling_and_releasing_ends_with_the_player_repaid() {
    let (house, (_silent, nowhere)) = (House::open().await, listener().await);
    let [jane] = house.players().await;
    let ticket = house.matchmaker(&[]).await.create(cassino(&jane, 2)).await.unwrap();
    let doomed = house.matchmaker_calling(&nowhere, &house.engine_url, &[]).await;
    assert_eq!(doomed.cancel(&ticket.id, &jane).await.unwrap().status(), TicketStatus::Cancelled);
    house.assert_books_are_right(&doomed).await;
    drop(doomed);
    assert_eq!(house.held(&jane).await, BUY_IN);

    let _heir = house.matchmaker(&[]).await;
    house.until_held(&jane, 0).await;
}

#[tokio::test]
async fn the_audit_finds_a_ticket_without_its_purse_and_a_purse_without_its_ticket() {
    let house = House::open().await;
    let (matchmaker, [jane]) = (house.matchmaker(&[]).await, house.players().await);
    matchmaker.create(cassino(&jane, 2)).await.unwrap();
    house.execute("UPDATE tickets SET purse = gen_random_uuid()").await;
    let report = house.audit(&matchmaker).await;
    assert_eq!((report.ok, report.problems.len()), (false, 2));
    for fault in ["is open, but no room or ticket has it", "is at a table or in a queue, but is not open"] {
        assert!(report.problems.iter().any(|problem| problem.ends_with(fault)), "{report:?}");
    }
}
