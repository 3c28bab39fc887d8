//! Statements and their cursors.

use crate::bank::*;

#[tokio::test]
async fn pages_of_any_size_give_every_line_once_newest_first() {
    let (bank, [fanny, first, second, room]) = (Bank::open().await, ids());
    bank.must(&[grant(&fanny, 50), hold(&first, &fanny, 20), hold(&second, &fanny, 5), grant(&fanny, -3)])
        .await;
    bank.must(&[settle(&room, &[(&first, &second, 7, "stake")], &[&first])]).await;
    for limit in 1..=8 {
        let lines = |holds| bank.statement(&fanny, limit, holds);
        let all: Vec<_> = lines(true).await.iter().map(|line| (line.amount, line.held)).collect();
        assert_eq!(all, [(0, -13), (7, 0), (-7, 0), (-3, 0), (0, 5), (0, 20), (50, 0)]);
        assert_eq!(lines(false).await.iter().map(|line| line.amount).collect::<Vec<_>>(), [7, -7, -3, 50]);
    }
}

#[tokio::test]
async fn a_forged_or_borrowed_cursor_is_refused() {
    let (bank, [fanny, mary]) = (Bank::open().await, ids());
    bank.must(&[grant(&fanny, 1), grant(&fanny, 2), grant(&mary, 3)]).await;
    let next = bank.page(&fanny, "", 1, false).await.next;
    let moved = format!("01{}", &next[2..]);
    for (player, cursor) in
        [(&mary, &*next), (&fanny, &moved), (&fanny, &next[..18]), (&fanny, "' OR 1=1 --")]
    {
        let page = bank.page(player, cursor, 1, false).await;
        assert_eq!((page.refusal.unwrap().code, page.lines), ("bad_cursor".into(), vec![]));
    }
    assert_eq!(bank.page(&fanny, &next, 1, false).await.lines[0].amount, 1);
}
