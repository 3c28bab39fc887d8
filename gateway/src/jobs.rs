//! What every gateway does by itself. Any number may do it at once.

use std::time::Duration;

use futures_util::TryFutureExt;
use mansfield_runtime::{
    Context,
    clients::{Engines, Matchmaking},
    jobs::Job,
};
use tokio_util::sync::CancellationToken;

use crate::{
    admin::{self, Moderation},
    audit::Auditor,
    daily::{self, Daily},
    friends, idempotency,
    identity::{self, Sessions},
    limits::Limits,
    link::Links,
    mail::{self, Outbox},
    notices::{self, Notices},
    players::{self, names},
    privacy::Erasures,
    reports,
    rooms::talk,
    settings::Settings,
    standing::{Lookout, QUEUE_INTERVAL},
    tournaments::{self, Watches},
    wallet::Grants,
    webhooks,
};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const PRUNED_AT_ONCE: u32 = 1000;

pub struct Jobs<'a> {
    pub context: &'a Context,
    pub settings: &'a Settings,
    pub engines: &'a Engines,
    pub links: &'a Links,
    pub matchmaking: &'a Matchmaking,
    pub sessions: &'a Sessions,
    pub limits: &'a Limits,
    pub grants: &'a Grants,
    pub auditor: &'a Auditor,
    pub notices: &'a Notices,
    pub daily: &'a Daily,
    pub lookout: &'a Lookout,
    pub outbox: &'a Outbox,
    pub sender: &'a webhooks::Sender,
    pub moderation: &'a Moderation,
    pub erasures: &'a Erasures,
    pub watches: &'a Watches,
}

impl Jobs<'_> {
    /// The jobs end at shutdown, but sessions, heartbeats and the lookout go on until this is dropped, after the drain.
    pub async fn run(self) {
        let Self {
            context,
            settings,
            engines,
            links,
            matchmaking,
            sessions,
            limits,
            grants,
            auditor,
            notices,
            daily,
            lookout,
            outbox,
            sender,
            moderation,
            erasures,
            watches,
        } = self;
        let (pool, job) = (&context.database, |name, interval| Job::new(context, name, interval));
        let (guest_days, session_days) = (settings.idle_guest_days, settings.idle_session_days);
        let mut through_the_drain = context.clone();
        through_the_drain.shutdown = CancellationToken::new();
        tokio::join!(
            become_ready(context, engines),
            sessions.follow_changes(),
            links.keep_beating(!sender.urls.is_empty()),
            lookout.run(Job::new(&through_the_drain, "look for players' rooms", QUEUE_INTERVAL)),
            grants.deliver_overdue(job("deliver grants", SECOND)),
            players::news::deliver(
                job("tell the services of a player", SECOND),
                notices,
                matchmaking,
                engines
            ),
            notices.collect(job("collect facts for notices", SECOND / 2), engines),
            daily.collect(job("collect results of the daily deal", SECOND / 2)),
            webhooks::collect(job("collect facts for webhooks", SECOND / 2), pool, engines, sender),
            tournaments::collect(
                job("collect tournaments' bulletins", SECOND / 2),
                matchmaking,
                notices,
                sender
            ),
            watches.run(job("look for changes to tournaments", SECOND / 2), matchmaking),
            webhooks::send(job("send webhooks", SECOND / 2), pool, sender),
            outbox.send(job("send mail", SECOND / 2)),
            auditor.run(job("audit the services", 3 * SECOND)),
            moderation.end_sanctions(job("end bans and silences", SECOND)),
            erasures.carry_on(job("take a name out of rooms", SECOND)),
            job("note which sessions are in use", MINUTE).repeat(|| {
                limits.prune();
                sessions.prune().map_ok(|()| false)
            }),
            job("fold new names", 10 * SECOND).repeat(|| names::fold_new(pool)),
            job("prune guests", 10 * MINUTE)
                .prune(PRUNED_AT_ONCE, |most| identity::prune::guests(pool, guest_days, most)),
            job("prune sessions", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| identity::prune::sessions(
                pool,
                session_days,
                most
            )),
            job("prune changes", 10 * MINUTE)
                .prune(PRUNED_AT_ONCE, |most| identity::prune::changes(pool, most)),
            players::departed::forget_ratings(job("forget ratings", 10 * SECOND), pool, matchmaking),
            job("prune notices", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| notices::prune(pool, most)),
            job("prune daily tries", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| daily::prune(pool, most)),
            job("prune friend requests", 10 * MINUTE)
                .prune(PRUNED_AT_ONCE, |most| friends::prune(pool, most)),
            job("prune keys", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| idempotency::prune(pool, most)),
            job("prune mail", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| mail::prune(pool, most)),
            job("prune webhooks", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| webhooks::prune(pool, most)),
            job("prune references", 10 * MINUTE)
                .prune(PRUNED_AT_ONCE, |most| webhooks::references::prune(pool, most)),
            job("prune links", 10 * MINUTE)
                .prune(PRUNED_AT_ONCE, |most| identity::prune::staff_links(pool, most)),
            job("prune talk", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| talk::prune(pool, most)),
            job("prune reports", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| reports::prune(pool, most)),
            job("prune the log", 10 * MINUTE).prune(PRUNED_AT_ONCE, |most| admin::log::prune(pool, most)),
        );
    }
}

/// Readiness does not follow the engines after that: a takeover would take every gateway out of service.
async fn become_ready(context: &Context, engines: &Engines) {
    while !engines.is_whole() {
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
    context.readiness.set_serving(true);
}
