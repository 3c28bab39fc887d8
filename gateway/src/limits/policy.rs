//! What is limited, and to how much.

use std::{num::NonZeroU32, str::FromStr, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// A player's requests, moves apart.
    Requests,
    /// A player's moves, so that nothing else they do can cost them a turn.
    Moves,
    /// A player's table talk.
    Talk,
    /// A player's hints, reviews and replays, each of which is work for an engine.
    Advice,
    /// A player's invitations and friend requests.
    Invitations,
    /// An address's requests with no token; and, counted apart, with a bad one.
    Address,
    /// An address's new guests and accounts.
    SignUps,
    /// An address's wrong passwords; and, counted apart, its wrong admin tokens.
    SignIns,
    /// Wrong passwords for one account from one address.
    Passwords,
    /// Wrong passwords for one account from all the addresses that it has not signed in from.
    AccountPasswords,
    /// An address's wrong sign-in links; and, counted apart, its wrong recovery codes and an account's wrong confirmations.
    Codes,
    /// The e-mail addresses that an account gives.
    Emails,
    /// An address's requests for a sign-in link.
    Recoveries,
    /// A player's reports of others.
    Reports,
    /// A player's exports of their data.
    Exports,
    /// A player's new clubs and tournaments.
    Events,
    /// A player's entries to tournaments, and joinings of clubs.
    Entries,
}

/// All of `count` may be spent at once, and it comes back evenly over `seconds`.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub count: NonZeroU32,
    pub seconds: NonZeroU32,
}

impl Budget {
    pub fn window(self) -> Duration {
        Duration::from_secs(self.seconds.get().into())
    }

    /// How long one takes to come back.
    pub fn period(self) -> Duration {
        self.window() / self.count.get()
    }
}

const POLICIES: [(Policy, &str, u32, u32); 17] = [
    (Policy::Requests, "requests", 1800, 60),
    (Policy::Moves, "moves", 6000, 60),
    (Policy::Talk, "talk", 10, 30),
    (Policy::Advice, "advice", 30, 60),
    (Policy::Invitations, "invitations", 120, 3600),
    (Policy::Address, "address", 1200, 60),
    (Policy::SignUps, "sign_ups", 100, 3600),
    (Policy::SignIns, "sign_ins", 100, 900),
    (Policy::Passwords, "passwords", 10, 900),
    (Policy::AccountPasswords, "account_passwords", 100, 3600),
    (Policy::Codes, "codes", 10, 900),
    (Policy::Emails, "emails", 10, 86_400),
    (Policy::Recoveries, "recoveries", 20, 3600),
    (Policy::Reports, "reports", 10, 3600),
    (Policy::Exports, "exports", 5, 3600),
    (Policy::Events, "events", 60, 3600),
    (Policy::Entries, "entries", 120, 3600),
];

impl Policy {
    pub fn name(self) -> &'static str {
        POLICIES[self as usize].1
    }
}

/// Each policy's budget, indexed by the policy. The last override of a policy wins.
pub fn budgets(overrides: &[Override]) -> [Budget; POLICIES.len()] {
    POLICIES.map(|(policy, _, count, seconds)| {
        let [count, seconds] = [count, seconds].map(|it| NonZeroU32::new(it).unwrap_or(NonZeroU32::MIN));
        overrides.iter().rfind(|it| it.policy == policy).map_or(Budget { count, seconds }, |it| it.budget)
    })
}

/// An operator's own budget for a policy.
#[derive(Clone, Copy, Debug)]
pub struct Override {
    policy: Policy,
    budget: Budget,
}

impl FromStr for Override {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (name, budget) = text.trim().split_once('=')?;
            let (count, seconds) = budget.split_once('/')?;
            let policy = POLICIES.iter().find(|entry| entry.1.eq_ignore_ascii_case(name.trim()))?.0;
            let budget = Budget { count: count.trim().parse().ok()?, seconds: seconds.trim().parse().ok()? };
            Some(Self { policy, budget })
        };
        let names = POLICIES.map(|entry| entry.1).join(", ");
        parse().ok_or_else(|| format!("write POLICY=COUNT/SECONDS, both above 0; the policies are {names}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_policy_is_in_its_own_row() {
        assert!(POLICIES.iter().enumerate().all(|(row, entry)| entry.0 as usize == row));
    }

    #[test]
    fn the_last_override_wins_and_leaves_other_policies_alone() {
        let budgets = budgets(&["talk=1/1", " talk=5/60"].map(|text| text.parse().unwrap()));
        assert_eq!(budgets[Policy::Talk as usize].period(), Duration::from_secs(12));
        assert_eq!(budgets[Policy::Advice as usize].period(), Duration::from_secs(2));
    }

    #[test]
    fn an_override_needs_a_known_policy_and_two_numbers_above_zero() {
        for text in ["talk=0/60", "talk=5/0", "talk=5", "talk=-1/60", "chat=5/60"] {
            assert!(text.parse::<Override>().is_err(), "{text}");
        }
    }
}
