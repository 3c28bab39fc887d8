//! Measures the ledger through gRPC, on a private Postgres that syncs every commit to disk:
//! `cargo run --release --example transfers -- --accounts 10`.

use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::Parser;
use futures_util::future::try_join_all;
use mansfield_local::{DataFolder, postgres};
use mansfield_proto::ledger::{instruction::Kind, ledger_service_client::LedgerServiceClient, *};
use mansfield_runtime::{Role, database, grpc::Wire};
use tokio::net::TcpListener;
use uuid::Uuid;

type Client = LedgerServiceClient<Wire>;

const BUY_IN: i64 = 1_000_000_000;
const STATEMENT_LINES: [usize; 2] = [1_000, 100_000];

#[derive(Parser)]
struct Arguments {
    /// Players who pay each other at random
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(2..=100_000))]
    accounts: u32,
    /// Calls under way at once
    #[arg(long, default_value_t = 64)]
    callers: usize,
    /// Transfers in a call, each an instruction with its own id
    #[arg(long, default_value_t = 1)]
    batch: usize,
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    /// Time a page of a short and of a long statement instead
    #[arg(long)]
    statements: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let folder = tempfile::tempdir()?;
    let postgres = postgres::start(&DataFolder::lock(folder.path())?)?;
    database::migrate(&postgres.url()).await?;
    let context = mansfield_local::context(Role::Ledger, &postgres.url(), &[])?;
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let client = Client::new(context.security.wire(&format!("http://{}", listener.local_addr()?), None)?);
    tokio::spawn(mansfield_ledger::serve(context, listener, mansfield_local::flags(&[])?));

    if arguments.statements {
        time_statements(&client).await?;
    } else {
        time_transfers(&client, &arguments).await?;
    }
    let problems = client.clone().audit(AuditRequest::default()).await?.into_inner().problems;
    ensure!(problems.is_empty(), "the audit found {problems:?}");
    Ok(())
}

async fn time_transfers(client: &Client, arguments: &Arguments) -> anyhow::Result<()> {
    let (room, purses) = (new_id(), (0..arguments.accounts).map(|_| new_id()).collect::<Vec<_>>());
    for purse in &purses {
        let player = new_id();
        let hold = Hold { purse: purse.clone(), player: player.clone(), amount: BUY_IN, room: room.clone() };
        apply(client, [grant(&player), Kind::Hold(hold)]).await?;
    }
    let transfer = || {
        let from = rand::random_range(0..purses.len());
        let to = (from + rand::random_range(1..purses.len())) % purses.len();
        let payment =
            Payment { from: purses[from].clone(), to: purses[to].clone(), amount: 1, reason: "stake".into() };
        Kind::Settle(Settle { room: room.clone(), payments: vec![payment], closing_purses: vec![] })
    };
    let began = Instant::now();
    let caller = async |_| {
        let mut made = 0;
        while began.elapsed() < Duration::from_secs(arguments.seconds) {
            apply(client, std::iter::repeat_with(transfer).take(arguments.batch)).await?;
            made += arguments.batch;
        }
        anyhow::Ok(made)
    };
    let made: usize = try_join_all((0..arguments.callers).map(caller)).await?.into_iter().sum();
    println!(
        "{:.0} transfers a second on {} accounts",
        made as f64 / began.elapsed().as_secs_f64(),
        purses.len()
    );
    Ok(())
}

async fn time_statements(client: &Client) -> anyhow::Result<()> {
    for lines in STATEMENT_LINES {
        let player = new_id();
        for _ in 0..lines / 500 {
            apply(client, vec![grant(&player); 500]).await?;
        }
        // Both lengths read the same number of pages, so the short statement is read many times over.
        let mut request = GetStatementRequest { player, limit: 50, ..Default::default() };
        let (pages, began) = (2_000, Instant::now());
        for _ in 0..pages {
            request.after = client.clone().get_statement(request.clone()).await?.into_inner().next;
        }
        println!("{:.2?} a page of 50, in a statement of {lines} lines", began.elapsed() / pages);
    }
    Ok(())
}

fn new_id() -> String {
    Uuid::now_v7().to_string()
}

fn grant(player: &str) -> Kind {
    Kind::Grant(Grant {
        player: player.into(),
        amount: BUY_IN,
        reason: "welcome".into(),
        note: String::new(),
    })
}

async fn apply(client: &Client, kinds: impl IntoIterator<Item = Kind>) -> anyhow::Result<()> {
    let instruction = |kind| Instruction { id: new_id(), traceparent: String::new(), kind: Some(kind) };
    let request = ApplyRequest { instructions: kinds.into_iter().map(instruction).collect() };
    let outcomes = client.clone().apply(request).await?.into_inner().outcomes;
    outcomes.into_iter().find_map(|outcome| outcome.refusal).map_or(Ok(()), |refusal| Err(refusal.into()))
}
