use mansfield_bots::advise;
use mansfield_games::Seat;

use crate::support::Sitting;

#[test]
fn a_discard_is_explained_by_what_is_kept_and_a_card_by_the_one_led() {
    let mut sitting = Sitting::new("piquet", 2, 10, Some(r#"{"variant": "rubicon"}"#), 0);
    sitting.deal(
        "AS KS QS JS TS AH AD 7H 8H 7D 8D 7C  KH QH JH KD QD JD AC KC QC 9S 9H 9D  8S 7S TH TD 8C JC TC 9C",
    );
    let best =
        |sitting: &Sitting, seat| advise(&sitting.game.seen_by(Seat(seat)), 0).unwrap().moves.remove(0);
    let discard = best(&sitting, 0);
    let kept =
        "you keep a point of 5 in spades, a sequence of 5 to the ace of spades and 3 aces, and draw 5 cards.";
    assert!(discard.sentence.contains(kept), "{discard:?}");

    sitting.play(discard.action.get());
    sitting.play(r#"{"type": "discard", "cards": ["9S", "9H", "9D"]}"#);
    sitting.play(r#"{"type": "play", "card": "TH"}"#);
    let answer = best(&sitting, 1);
    assert!(answer.sentence.contains("it beats the ten of hearts, which scores 1"), "{answer:?}");
}
