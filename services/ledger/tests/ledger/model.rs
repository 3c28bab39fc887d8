//! The ledger's contract as a few maps, and random instructions checked against it.

use std::collections::{HashMap, HashSet};

use mansfield_proto::ledger::{Instruction, Settle, instruction::Kind};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::bank::*;

type Outcome = Result<(), &'static str>;

#[derive(Clone, Default)]
struct Purse {
    player: String,
    room: Option<String>,
    open: bool,
}

#[derive(Clone, Default)]
struct Fish {
    /// By player, purse or room.
    balances: HashMap<String, i64>,
    purses: HashMap<String, Purse>,
}

impl Fish {
    fn add(&mut self, account: &str, amount: i64) -> Outcome {
        let balance = self.balances.entry(account.into()).or_default();
        *balance += amount;
        if *balance < 0 { Err("too_few_fish") } else { Ok(()) }
    }

    fn pay(&mut self, from: &str, to: &str, amount: i64) -> Outcome {
        self.add(from, -amount).and_then(|()| self.add(to, amount))
    }

    fn of(&self, account: &str) -> i64 {
        self.balances.get(account).copied().unwrap_or(0)
    }

    fn release(&mut self, id: &str) -> Outcome {
        let purse = self.purses.entry(id.into()).or_default();
        purse.open = false;
        let player = purse.player.clone();
        self.pay(id, &player, self.of(id))
    }

    fn at_table<'a>(&mut self, party: &'a str, room: &'a str) -> Result<&'a str, &'static str> {
        if party == POT {
            return Ok(room);
        }
        let purse = self.purses.get_mut(party).ok_or("no_such_purse")?;
        if !purse.open {
            return Err("purse_closed");
        }
        if purse.room.get_or_insert(room.into()) == room { Ok(party) } else { Err("purse_elsewhere") }
    }

    fn settle(&mut self, Settle { room, payments, closing_purses }: &Settle) -> Outcome {
        for payment in payments {
            let (from, to) = (self.at_table(&payment.from, room)?, self.at_table(&payment.to, room)?);
            self.pay(from, to, payment.amount)?;
        }
        closing_purses.iter().try_for_each(|purse| self.at_table(purse, room).map(drop))?;
        for purse in closing_purses.iter().cycle().take(self.of(room) as usize) {
            self.pay(room, purse, 1)?;
        }
        closing_purses.iter().try_for_each(|purse| self.release(purse))
    }

    fn apply(&mut self, kind: &Kind) -> Outcome {
        match kind {
            Kind::Grant(grant) => self.add(&grant.player, grant.amount),
            Kind::Hold(hold) => {
                let purse = Purse { player: hold.player.clone(), room: None, open: true };
                match self.purses.insert(hold.purse.clone(), purse) {
                    Some(old) => Err(if old.open { "purse_exists" } else { "purse_closed" }),
                    None => self.pay(&hold.player, &hold.purse, hold.amount),
                }
            }
            Kind::Release(release) => self.release(&release.purse),
            Kind::Settle(settle) => self.settle(settle),
        }
    }
}

#[derive(Default)]
pub struct Model {
    fish: Fish,
    answered: HashMap<String, (Kind, &'static str)>,
}

impl Model {
    pub fn apply(&mut self, instruction: &Instruction) -> &'static str {
        let kind = instruction.kind.as_ref().unwrap();
        let (first, outcome) = self.answered.entry(instruction.id.clone()).or_insert_with(|| {
            let mut after = self.fish.clone();
            (kind.clone(), after.apply(kind).map(|()| self.fish = after).err().unwrap_or(APPLIED))
        });
        if first == kind { outcome } else { "id_reused" }
    }

    /// Every wallet and statement is checked, since a zero sum would hide a double payment.
    pub async fn assert_agrees(&self, bank: &Bank, players: &[String]) {
        let open: HashSet<_> =
            self.fish.purses.iter().filter(|(_, purse)| purse.open).map(|(id, _)| id).collect();
        for player in players {
            let own = open.iter().filter(|id| self.fish.purses[**id].player == *player);
            let (balance, held) = (self.fish.of(player), own.map(|id| self.fish.of(id)).sum());
            assert_eq!(bank.wallet(player).await, (balance, held));
            let lines = bank.statement(player, 37, false).await;
            assert_eq!(lines.iter().map(|line| line.amount).sum::<i64>(), balance + held);
        }
        let audit = bank.audit().await;
        assert_eq!(audit.open_purses.iter().collect::<HashSet<_>>(), open);
        assert_eq!(audit.minted, self.fish.balances.values().sum::<i64>());
        // Random releases strand pots, which the audit is right to report.
        assert!(audit.problems.iter().all(|problem| problem.starts_with("pot ")), "{:?}", audit.problems);
    }
}

fn random_instruction(
    random: &mut StdRng,
    players: &[String],
    purses: &[String],
    rooms: &[String],
) -> Instruction {
    let player = players.choose(random).unwrap();
    let room = &rooms[usize::from(random.random_ratio(1, 8))];
    let some: Vec<_> = purses.sample(random, 2).map(String::as_str).collect();
    let amount = random.random_range(0..8);
    match random.random_range(0..16) {
        0 => grant(player, random.random_range(-30..60)),
        1..=6 => hold(some[0], player, 5 * amount),
        7 => release(some[0]),
        8..=10 => settle(room, &[(some[0], POT, amount, "ante")], &[]),
        11..=14 => {
            settle(room, &[(some[0], some[1], amount, "stake"), (POT, some[0], amount / 3, "pot")], &[])
        }
        _ => settle(room, &[(some[0], POT, amount, "ante")], &some),
    }
}

#[tokio::test]
async fn random_and_repeated_instructions_get_the_models_answers() {
    let (bank, players) = (Bank::open().await, ids::<4>());
    let (mut random, mut model) = (StdRng::seed_from_u64(1814), Model::default());
    let (mut sent, mut seen) = (Vec::<Instruction>::new(), HashSet::new());
    for _ in 0..40 {
        let (purses, rooms) = (ids::<4>(), ids::<2>());
        for _ in 0..5 {
            let first = sent.len();
            for _ in 0..random.random_range(1..14) {
                let fresh = random_instruction(&mut random, &players, &purses, &rooms);
                sent.push(
                    match (random.random_range(0..20), sent[first.saturating_sub(30)..].choose(&mut random)) {
                        (0 | 1, Some(earlier)) => earlier.clone(),
                        (2, Some(earlier)) => Instruction { id: earlier.id.clone(), ..fresh },
                        _ => fresh,
                    },
                );
            }
            let expected: Vec<_> = sent[first..].iter().map(|instruction| model.apply(instruction)).collect();
            assert_eq!(bank.send(random.random_range(0..2), &sent[first..]).await, expected);
            seen.extend(expected);
        }
    }
    assert_eq!(seen.len(), 7, "every outcome should come up, not just {seen:?}");
    model.assert_agrees(&bank, &players).await;
}
