//! An upgrade from the last release and a rollback to it, on one database. `./dev upgrade` builds that
//! release, and runs this.
//!
//! A case is begun under one build and finished under the other: add it to [`cross`]. What holds in only one
//! direction is a test of its own, made of [`open`] and [`change_to`].
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[allow(dead_code, unused_imports, reason = "the system tests use the rest")]
#[path = "../system/harness/mod.rs"]
mod harness;

mod daily;
mod marked;
mod matches;
mod sessions;
mod tickets;
mod tournaments;

use std::path::{Path, PathBuf};

use futures_util::future::join_all;

use crate::{
    harness::{Cluster, command, shipped},
    matches::Match,
    sessions::Sessions,
    tickets::WaitingTicket,
};

fn released() -> PathBuf {
    std::env::var_os("RELEASED_BINARY").expect("./dev upgrade runs these tests").into()
}

/// Bots pause before they move, so that a change of build finds them in mid-match.
async fn open(build: PathBuf) -> Cluster {
    let plan = Cluster::plan().running(build).set("MANSFIELD_BOT_DELAY_MS", 5);
    plan.set("MANSFIELD_TICKET_EXPIRY_SECONDS", 3600).open().await
}

/// As an operator does it: migrates, and then replaces one role at a time. `meanwhile` runs after each.
async fn change_to(cluster: &mut Cluster, build: &Path, mut meanwhile: impl AsyncFnMut()) {
    run(build, "migrate", cluster);
    for process in &mut cluster.processes {
        assert!(process.stop().await.success());
        process.program = build.to_owned();
        process.start();
        process.ready().await;
        meanwhile().await;
    }
}

#[track_caller]
fn run(build: &Path, name: &str, cluster: &Cluster) {
    let output = command(build).args([name, "--database-url", &cluster.database_url]).output().unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{build:?} {name}: {}", String::from_utf8_lossy(&said));
}

fn assert_both_builds_audit_clean(cluster: &Cluster) {
    run(&released(), "audit", cluster);
    run(&shipped(), "audit", cluster);
}

/// Begins every case under the build that is running, and finishes it under another.
async fn cross(cluster: &mut Cluster, build: &Path) -> Vec<Match> {
    let mut matches = Match::begin_all(cluster).await;
    let sessions = Sessions::begin(cluster).await;
    let ticket = WaitingTicket::begin(cluster).await;
    let mixed = Match::cassino(cluster).await;
    assert_both_builds_audit_clean(cluster);

    change_to(cluster, build, async || mixed.make_a_move().await).await;

    assert_both_builds_audit_clean(cluster);
    matches.push(mixed);
    join_all(matches.iter_mut().map(Match::finish)).await;
    sessions.finish(cluster).await;
    ticket.finish(cluster).await;
    cluster.assert_all_settled().await;
    assert_both_builds_audit_clean(cluster);
    matches
}

#[tokio::test]
async fn what_is_begun_under_either_build_is_finished_under_the_other() {
    let mut cluster = open(released()).await;
    let upgraded = cross(&mut cluster, &shipped()).await;
    let rolled_back = cross(&mut cluster, &released()).await;

    join_all(upgraded.iter().map(Match::assert_still_reads_the_same)).await;
    change_to(&mut cluster, &shipped(), async || ()).await;
    join_all(rolled_back.iter().map(Match::assert_still_reads_the_same)).await;
}
