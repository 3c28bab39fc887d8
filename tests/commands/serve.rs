//! `mansfield serve`.

use std::fs;

use mansfield_local::Stores;
use nix::sys::signal::Signal;
use serde_json::Value;

use crate::program::*;

const SECRET: &str = "known-to-this-test-alone";

#[tokio::test]
async fn a_role_is_alive_before_it_is_ready_logs_json_and_drains_on_sigterm() {
    let (url, log) =
        (Stores::shared().unwrap().empty_database().await.unwrap(), tempfile::NamedTempFile::new().unwrap());
    let mut serve =
        command(PROGRAM, &["serve", "ledger", "--listen", "127.0.0.1:0", "--monitor-listen", "127.0.0.1:0"]);
    serve
        .env("MANSFIELD_DATABASE_URL", &url)
        .env("MANSFIELD_SERVICE_SECRET", SECRET)
        .stderr(log.reopen().unwrap());
    let mut ledger = Running::start(&mut serve).await;
    let (monitor, client) = (ledger.next_url().await, reqwest::Client::builder().no_proxy().build().unwrap());
    let status = async |path| client.get(format!("{monitor}{path}")).send().await.unwrap().status().as_u16();
    assert_eq!(
        [status("/healthz").await, status("/readyz").await, status("/metrics").await],
        [200, 503, 200]
    );

    mansfield_runtime::database::migrate(&url).await.unwrap();
    eventually("the ledger is ready", async || status("/readyz").await == 200).await;
    assert_eq!(ledger.end(Signal::SIGTERM).await.0, Some(0));
    let log = fs::read_to_string(log.path()).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.last().unwrap()["message"], "stopped");
}

#[tokio::test]
async fn a_role_names_the_setting_that_it_lacks() {
    let mut serve = command(PROGRAM, &["serve", "matchmaking", "--listen", "127.0.0.1:0"]);
    assert_fails(&mut serve, "MANSFIELD_DATABASE_URL").await;
    serve.env("MANSFIELD_DATABASE_URL", mansfield_local::fresh_database().await.unwrap());
    assert_fails(&mut serve, "MANSFIELD_SERVICE_SECRET").await;
    assert_fails(serve.env("MANSFIELD_SERVICE_SECRET", SECRET), "MANSFIELD_LEDGER_URL").await;
}
