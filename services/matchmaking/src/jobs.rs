//! What every replica does in the background.

use std::time::Duration;

use mansfield_proto::engine::{Consumer, Fact};
use mansfield_runtime::{Context, clients::Engines, jobs::Job};

use crate::{
    metrics::Metrics, queues::Queues, results::Match, steps::Steps, store, tournaments::Tournaments,
};

/// For reach that has widened, and for tickets that another replica took in just before it died.
const PAIRING_INTERVAL: Duration = Duration::from_millis(400);
const POLL_INTERVAL: Duration = Duration::from_millis(500);
const EXPIRY_INTERVAL: Duration = Duration::from_secs(1);
const PRUNING_INTERVAL: Duration = Duration::from_secs(600);
const STEPS_AT_ONCE: u32 = 512;
const RESULTS_AT_ONCE: u32 = 500;
const PRUNED_AT_ONCE: u32 = 10_000;
const TOURNAMENTS_AT_ONCE: u32 = 16;
/// Each takes its entries and its tables with it.
const TOURNAMENTS_PRUNED_AT_ONCE: u32 = 10;

pub async fn run(
    context: &Context,
    queues: &Queues,
    steps: &Steps,
    tournaments: &Tournaments,
    engines: &Engines,
    metrics: &Metrics,
    enough_opponents: u8,
) {
    let job = |name, interval| Job::new(context, name, interval);
    let rate = |facts: Vec<Fact>| async move {
        let matches: Vec<_> = facts.iter().filter_map(Match::of).collect();
        metrics.rated.add(store::results::record(&context.database, &matches, enough_opponents).await?, &[]);
        Ok(())
    };
    tokio::join!(
        job("pair tickets", PAIRING_INTERVAL).woken_by(&steps.ticket_held).repeat(|| queues.pair()),
        job("expire tickets", EXPIRY_INTERVAL).repeat(|| queues.expire()),
        job("take a ticket's next step", POLL_INTERVAL).woken_by(&queues.step_due).work(
            STEPS_AT_ONCE,
            |most| steps.claim(most),
            |ticket| steps.attempt(ticket)
        ),
        job("rate matches", POLL_INTERVAL).consume(engines, Consumer::Ratings, RESULTS_AT_ONCE, rate),
        job("carry on a tournament", POLL_INTERVAL).woken_by(&tournaments.step_due).work(
            TOURNAMENTS_AT_ONCE,
            |most| store::tournaments::claim(&context.database, most),
            |(id,)| tournaments.carry_on(id)
        ),
        job("record tournaments' and clubs' results", POLL_INTERVAL).consume(
            engines,
            Consumer::Organised,
            RESULTS_AT_ONCE,
            |facts| tournaments.record(facts)
        ),
        job("prune old tournaments", PRUNING_INTERVAL).prune(TOURNAMENTS_PRUNED_AT_ONCE, |most| {
            tournaments.forget_idle();
            store::tournaments::prune(&context.database, most)
        }),
        job("prune old bulletins", PRUNING_INTERVAL)
            .prune(PRUNED_AT_ONCE, |most| store::bulletins::prune(&context.database, most)),
        job("prune empty clubs", PRUNING_INTERVAL)
            .prune(TOURNAMENTS_PRUNED_AT_ONCE, |most| store::clubs::prune(&context.database, most)),
        job("prune clubs' old rooms", PRUNING_INTERVAL)
            .prune(PRUNED_AT_ONCE, |most| store::club_rooms::prune(&context.database, most)),
        job("prune old tickets", PRUNING_INTERVAL)
            .prune(PRUNED_AT_ONCE, |most| store::queues::prune(&context.database, most)),
        job("prune old results", PRUNING_INTERVAL)
            .prune(PRUNED_AT_ONCE, |most| store::results::prune(&context.database, most)),
    );
}
