//! What is limited, and to how much.

use std::str::FromStr;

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
    /// An address's requests with no token, or with a bad one.
    Address,
    /// An address's new guests and accounts.
    SignUps,
    /// An address's failures to sign in.
    SignIns,
    /// Wrong passwords for one account from one address.
    Passwords,
    /// Wrong passwords for one account from everywhere: wider, so that one stranger cannot lock its owner out.
    AccountPasswords,
}

/// All of `count` may be spent at once, and it comes back evenly over `seconds`.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub count: u32,
    pub seconds: u32,
}

const POLICIES: [(Policy, &str, u32, u32); 9] = [
    (Policy::Requests, "requests", 1800, 60),
    (Policy::Moves, "moves", 6000, 60),
    (Policy::Talk, "talk", 10, 30),
    (Policy::Advice, "advice", 30, 60),
    (Policy::Address, "address", 1200, 60),
    (Policy::SignUps, "sign_ups", 100, 3600),
    (Policy::SignIns, "sign_ins", 100, 900),
    (Policy::Passwords, "passwords", 10, 900),
    (Policy::AccountPasswords, "account_passwords", 100, 3600),
];

impl Policy {
    pub fn name(self) -> &'static str {
        POLICIES[self as usize].1
    }

    pub(super) fn usual(self) -> Budget {
        let (_, _, count, seconds) = POLICIES[self as usize];
        Budget { count, seconds }
    }
}

/// An operator's own budget for a policy.
#[derive(Clone, Copy, Debug)]
pub struct Override {
    pub(super) policy: Policy,
    pub(super) budget: Budget,
}

impl FromStr for Override {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (name, budget) = text.trim().split_once('=')?;
            let (count, seconds) = budget.split_once('/')?;
            let policy = POLICIES.iter().find(|entry| entry.1 == name)?.0;
            let budget = Budget { count: count.parse().ok()?, seconds: seconds.parse().ok()? };
            (budget.count > 0 && budget.seconds > 0).then_some(Self { policy, budget })
        };
        let names = POLICIES.map(|entry| entry.1).join(", ");
        parse().ok_or_else(|| format!("write POLICY=COUNT/SECONDS, both above 0; the policies are {names}"))
    }
}
