//! The ledger: wallets, purses and pots, in double entry.
