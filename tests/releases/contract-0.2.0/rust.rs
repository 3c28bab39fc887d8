//! Made by `public_items.py`. A generic type's members and a generic method cannot be named alone, and are left out.
#![allow(unused, deprecated, irrefutable_let_patterns, reason = "things are only named here")]

#[rustfmt::skip]
fn mansfield() {
    { use mansfield::run as It; }
}

#[rustfmt::skip]
fn mansfield_api() {
    { use mansfield_api::Advice as It; let _ = |it| if let It { unit: _, moves: _, .. } = it {}; }
    { use mansfield_api::GameEvent as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_api::GameOptions as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_api::LastDeal as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_api::Move as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_api::Problem as It; let _ = |it| if let It { r#type: _, title: _, status: _, code: _, detail: _, policy: _, retry_after: _, until: _, .. } = it {}; }
    { use mansfield_api::Review as It; let _ = |it| if let It { seat: _, unit: _, moves: _, examined: _, mistakes: _, .. } = it {}; }
    { use mansfield_api::Time as It; let _ = (It::from_ms, It::to_ms,); }
    { use mansfield_api::View as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_api::admin::AdminLog as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::admin::AdminLogEntry as It; let _ = |it| if let It { id: _, at: _, address: _, actor: _, act: _, target: _, amount: _, until: _, reason: _, outcome: _, .. } = it {}; }
    { use mansfield_api::admin::AdminPlayer as It; let _ = |it| if let It { player: _, ban_reason: _, banned_until: _, silence: _, role: _, issuer: _, external_id: _, created_at: _, seen_at: _, .. } = it {}; }
    { use mansfield_api::admin::AdminPlayerStanding as It; let _ = |it| if let It { player: _, standing: _, .. } = it {}; }
    { use mansfield_api::admin::AdminPlayers as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::admin::AdminRoomsQuery as It; let _ = |it| if let It { game: _, player: _, ended: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::admin::Audit as It; let _ = |it| if let It { ok: _, minted: _, in_wallets: _, held: _, pending_settlements: _, problems: _, .. } = it {}; }
    { use mansfield_api::admin::Engine as It; let _ = |it| if let It { id: _, url: _, shards: _, live_rooms: _, .. } = it {}; }
    { use mansfield_api::admin::Engines as It; let _ = |it| if let It { items: _, unowned_shards: _, .. } = it {}; }
    { use mansfield_api::admin::FailedWebhook as It; let _ = |it| if let It { id: _, message: _, url: _, r#type: _, attempts: _, error: _, next_attempt_at: _, created_at: _, .. } = it {}; }
    { use mansfield_api::admin::FailedWebhooks as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::admin::Granted as It; let _ = |it| if let It { balance: _, .. } = it {}; }
    { use mansfield_api::admin::History as It; let _ = |it| if let It { reported: _, reports_made: _, reports_dismissed: _, acts: _, .. } = it {}; }
    { use mansfield_api::admin::LatestAudit as It; let _ = |it| if let It { ok: _, problems: _, books_checked_at: _, purses_checked_at: _, .. } = it {}; }
    { use mansfield_api::admin::NewGrant as It; let _ = |it| if let It { amount: _, reason: _, .. } = it {}; }
    { use mansfield_api::admin::OperatorReason as It; let _ = |it| if let It { reason: _, .. } = it {}; }
    { use mansfield_api::admin::OverduePurse as It; let _ = |it| if let It { id: _, since: _, waits_for: _, player: _, room: _, fish: _, .. } = it {}; }
    { use mansfield_api::admin::PageQuery as It; let _ = |it| if let It { after: _, limit: _, .. } = it {}; }
    { use mansfield_api::admin::SearchQuery as It; let _ = |it| if let It { search: _, staff: _, .. } = it {}; }
    { use mansfield_api::admin::Stuck as It; let _ = |it| if let It { settlements: _, purses: _, erasures: _, .. } = it {}; }
    { use mansfield_api::admin::UnsentSettlement as It; let _ = |it| if let It { room: _, since: _, instructions: _, refusal: _, .. } = it {}; }
    { use mansfield_api::clubs::Club as It; let _ = |it| if let It { id: _, name: _, open: _, members: _, role: _, invite: _, created_at: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubChange as It; let _ = |it| if let It { name: _, open: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubInviteQuery as It; let _ = |it| if let It { invite: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubMember as It; let _ = |it| if let It { player: _, role: _, joined_at: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubMembers as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubRoom as It; let _ = |it| if let It { room: _, invite: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubRooms as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubRoomsQuery as It; let _ = |it| if let It { ended: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubStanding as It; let _ = |it| if let It { place: _, player: _, points: _, matches: _, wins: _, net: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubStandings as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubStandingsQuery as It; let _ = |it| if let It { game: _, from: _, to: _, time_zone: _, .. } = it {}; }
    { use mansfield_api::clubs::Clubs as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::clubs::ClubsQuery as It; let _ = |it| if let It { mine: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::clubs::Joining as It; let _ = |it| if let It { invite: _, .. } = it {}; }
    { use mansfield_api::clubs::MemberChange as It; let _ = |it| if let It { role: _, .. } = it {}; }
    { use mansfield_api::clubs::NewClub as It; let _ = |it| if let It { name: _, open: _, .. } = it {}; }
    { use mansfield_api::daily::DailyDay as It; let _ = |it| if let It { day: _, today: _, previous_day: _, ends_at: _, commitment: _, secret: _, .. } = it {}; }
    { use mansfield_api::daily::DailyDeal as It; let _ = |it| if let It { game: _, finishers: _, leader: _, .. } = it {}; }
    { use mansfield_api::daily::DailyDeals as It; let _ = |it| if let It { day: _, items: _, .. } = it {}; }
    { use mansfield_api::daily::DailyPlace as It; let _ = |it| if let It { place: _, player: _, result: _, finished_at: _, room: _, .. } = it {}; }
    { use mansfield_api::daily::DailyStandings as It; let _ = |it| if let It { day: _, game: _, finishers: _, items: _, next: _, .. } = it {}; }
    { use mansfield_api::daily::DailyStandingsQuery as It; let _ = |it| if let It { day: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::daily::DailyTries as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::daily::DailyTry as It; let _ = |it| if let It { day: _, game: _, room: _, ended_at: _, result: _, place: _, .. } = it {}; }
    { use mansfield_api::daily::Day as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_api::daily::DayQuery as It; let _ = |it| if let It { day: _, .. } = it {}; }
    { use mansfield_api::daily::RoomDaily as It; let _ = |it| if let It { day: _, ends_at: _, result: _, .. } = it {}; }
    { use mansfield_api::export::Export as It; let _ = |it| if let It { exported_at: _, player: _, standing: _, email: _, recovery: _, sessions: _, keys: _, friends: _, blocks: _, mutes: _, ratings: _, daily: _, notices: _, talk: _, reports: _, reported: _, acts: _, statement: _, matches: _, events: _, .. } = it {}; }
    { use mansfield_api::export::ExportedAct as It; let _ = |it| if let It { at: _, act: _, amount: _, reason: _, .. } = it {}; }
    { use mansfield_api::export::ExportedClub as It; let _ = |it| if let It { id: _, name: _, role: _, joined_at: _, matches: _, points: _, .. } = it {}; }
    { use mansfield_api::export::ExportedEvents as It; let _ = |it| if let It { clubs: _, tournaments: _, .. } = it {}; }
    { use mansfield_api::export::ExportedReport as It; let _ = |it| if let It { player: _, reason: _, status: _, created_at: _, closed_at: _, .. } = it {}; }
    { use mansfield_api::export::ExportedSession as It; let _ = |it| if let It { created_at: _, used_at: _, .. } = it {}; }
    { use mansfield_api::export::ExportedTournament as It; let _ = |it| if let It { id: _, name: _, organiser: _, entry: _, .. } = it {}; }
    { use mansfield_api::friends::Friend as It; let _ = |it| if let It { player: _, status: _, online: _, .. } = it {}; }
    { use mansfield_api::friends::Friends as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::keys::ApiKey as It; let _ = |it| if let It { id: _, name: _, scopes: _, created_at: _, used_at: _, last_used_at: _, .. } = it {}; }
    { use mansfield_api::keys::ApiKeys as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::keys::IssuedApiKey as It; let _ = |it| if let It { key: _, token: _, .. } = it {}; }
    { use mansfield_api::keys::NewApiKey as It; let _ = |it| if let It { name: _, scopes: _, .. } = it {}; }
    { use mansfield_api::mail::Email as It; let _ = |it| if let It { address: _, pending: _, invitations: _, turns: _, .. } = it {}; }
    { use mansfield_api::mail::EmailRemoval as It; let _ = |it| if let It { password: _, address: _, .. } = it {}; }
    { use mansfield_api::mail::MailChoices as It; let _ = |it| if let It { invitations: _, turns: _, .. } = it {}; }
    { use mansfield_api::mail::NewEmail as It; let _ = |it| if let It { address: _, password: _, .. } = it {}; }
    { use mansfield_api::mail::Unsubscribed as It; let _ = |it| if let It { kind: _, .. } = it {}; }
    { use mansfield_api::me::Deletion as It; let _ = |it| if let It { password: _, .. } = it {}; }
    { use mansfield_api::me::Me as It; let _ = |it| if let It { player: _, standing: _, role: _, silence: _, can_top_up: _, next_top_up_at: _, created_at: _, .. } = it {}; }
    { use mansfield_api::me::PasswordChange as It; let _ = |it| if let It { current_password: _, password: _, .. } = it {}; }
    { use mansfield_api::me::PlayerChange as It; let _ = |it| if let It { name: _, bot: _, .. } = it {}; }
    { use mansfield_api::me::Standing as It; let _ = |it| if let It { balance: _, held: _, rooms: _, tickets: _, invitations: _, hosting: _, .. } = it {}; }
    { use mansfield_api::me::Unseated as It; let _ = |it| if let It { invitations: _, hosting: _, .. } = it {}; }
    { use mansfield_api::moderation::Closure as It; let _ = |it| if let It { reason: _, .. } = it {}; }
    { use mansfield_api::moderation::Dismissal as It; let _ = |it| if let It { reason: _, .. } = it {}; }
    { use mansfield_api::moderation::KeptTalk as It; let _ = |it| if let It { room: _, player: _, name: _, text: _, at: _, .. } = it {}; }
    { use mansfield_api::moderation::NewReport as It; let _ = |it| if let It { player: _, club: _, tournament: _, invite: _, room: _, reason: _, .. } = it {}; }
    { use mansfield_api::moderation::Renaming as It; let _ = |it| if let It { name: _, reason: _, .. } = it {}; }
    { use mansfield_api::moderation::Report as It; let _ = |it| if let It { id: _, player: _, by: _, room: _, club: _, tournament: _, named: _, reason: _, talk: _, status: _, created_at: _, closed_at: _, .. } = it {}; }
    { use mansfield_api::moderation::ReportMade as It; let _ = |it| if let It { id: _, .. } = it {}; }
    { use mansfield_api::moderation::Reports as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::moderation::ReportsQuery as It; let _ = |it| if let It { status: _, player: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::moderation::Retitling as It; let _ = |it| if let It { name: _, reason: _, .. } = it {}; }
    { use mansfield_api::moderation::Sanction as It; let _ = |it| if let It { reason: _, until: _, .. } = it {}; }
    { use mansfield_api::notices::Notice as It; let _ = |it| if let It { id: _, r#type: _, at: _, read: _, about: _, .. } = it {}; }
    { use mansfield_api::notices::NoticeAbout as It; let _ = |it| if let It { room: _, previous_room: _, reason: _, amount: _, by: _, game: _, seats: _, stake: _, options: _, deadline: _, until: _, outcome: _, report: _, club: _, tournament: _, round: _, table: _, from_table: _, partner: _, place: _, .. } = it {}; }
    { use mansfield_api::notices::Notices as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::notices::NoticesRead as It; let _ = |it| if let It { through: _, .. } = it {}; }
    { use mansfield_api::notices::Sender as It; let _ = |it| if let It { id: _, name: _, .. } = it {}; }
    { use mansfield_api::partners::Allowance as It; let _ = |it| if let It { daily: _, left_today: _, .. } = it {}; }
    { use mansfield_api::partners::NewLink as It; let _ = |it| if let It { next: _, recovery: _, .. } = it {}; }
    { use mansfield_api::partners::NewPlayer as It; let _ = |it| if let It { name: _, external_id: _, .. } = it {}; }
    { use mansfield_api::partners::NewSeatedRoom as It; let _ = |it| if let It { game: _, seats: _, stake: _, players: _, reference: _, options: _, bots: _, bot_level: _, private: _, practice: _, turn_seconds: _, talk: _, wait_seconds: _, .. } = it {}; }
    { use mansfield_api::partners::NewWebhook as It; let _ = |it| if let It { url: _, .. } = it {}; }
    { use mansfield_api::partners::PartnerWebhook as It; let _ = |it| if let It { url: _, error: _, .. } = it {}; }
    { use mansfield_api::partners::SignInLink as It; let _ = |it| if let It { url: _, code: _, expires_at: _, .. } = it {}; }
    { use mansfield_api::partners::WebhookSecret as It; let _ = |it| if let It { secret: _, .. } = it {}; }
    { use mansfield_api::platform::Game as It; let _ = |it| if let It { description: _, levels: _, .. } = it {}; let _ = (It::of,); }
    { use mansfield_api::platform::GameList as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::platform::Games as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::platform::Health as It; let _ = |it| if let It { status: _, .. } = it {}; }
    { use mansfield_api::platform::PlatformSettings as It; let _ = |it| if let It { version: _, welcome: _, highest_stake: _, registration: _, table_talk: _, mail: _, top_up: _, top_up_below: _, oidc_issuers: _, public_url: _, providers: _, site_name: _, logo_url: _, terms_url: _, privacy_url: _, .. } = it {}; }
    { use mansfield_api::platform::Provider as It; let _ = |it| if let It { id: _, name: _, .. } = it {}; }
    { use mansfield_api::players::Leader as It; let _ = |it| if let It { rank: _, player: _, rating: _, matches: _, wins: _, .. } = it {}; }
    { use mansfield_api::players::Leaderboard as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::players::LeadersQuery as It; let _ = |it| if let It { limit: _, .. } = it {}; }
    { use mansfield_api::players::MatchesQuery as It; let _ = |it| if let It { game: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::players::NameQuery as It; let _ = |it| if let It { name: _, .. } = it {}; }
    { use mansfield_api::players::Player as It; let _ = |it| if let It { id: _, name: _, kind: _, bot_account: _, .. } = it {}; }
    { use mansfield_api::players::Players as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::players::Profile as It; let _ = |it| if let It { player: _, created_at: _, ratings: _, .. } = it {}; }
    { use mansfield_api::players::Rating as It; let _ = |it| if let It { game: _, rating: _, uncertainty: _, matches: _, wins: _, .. } = it {}; }
    { use mansfield_api::recovery::LinkCode as It; let _ = |it| if let It { code: _, .. } = it {}; }
    { use mansfield_api::recovery::LinkFollowed as It; let _ = |it| if let It { signed_in: _, next: _, recovery: _, .. } = it {}; }
    { use mansfield_api::recovery::NameAndCode as It; let _ = |it| if let It { name: _, code: _, .. } = it {}; }
    { use mansfield_api::recovery::NewRecovery as It; let _ = |it| if let It { address: _, .. } = it {}; }
    { use mansfield_api::recovery::NewRecoveryCode as It; let _ = |it| if let It { password: _, .. } = it {}; }
    { use mansfield_api::recovery::Recovery as It; let _ = |it| if let It { has_code: _, may_set_password: _, .. } = it {}; }
    { use mansfield_api::recovery::RecoveryAccepted as It; let _ = |it| if let It { link_seconds: _, .. } = it {}; }
    { use mansfield_api::recovery::RecoveryCode as It; let _ = |it| if let It { code: _, .. } = it {}; }
    { use mansfield_api::rooms::Deadline as It; let _ = |it| if let It { deadline: _, server_time: _, .. } = it {}; }
    { use mansfield_api::rooms::EarlyStart as It; let _ = |it| if let It { bots: _, .. } = it {}; }
    { use mansfield_api::rooms::Invitation as It; let _ = |it| if let It { url: _, qr_svg: _, .. } = it {}; }
    { use mansfield_api::rooms::InviteQuery as It; let _ = |it| if let It { invite: _, .. } = it {}; }
    { use mansfield_api::rooms::Invitee as It; let _ = |it| if let It { id: _, name: _, kind: _, .. } = it {}; }
    { use mansfield_api::rooms::MatchResult as It; let _ = |it| if let It { winners: _, places: _, .. } = it {}; let _ = (It::of,); }
    { use mansfield_api::rooms::NewMove as It; let _ = |it| if let It { turn: _, r#move: _, .. } = it {}; }
    { use mansfield_api::rooms::NewPause as It; let _ = |it| if let It { seconds: _, .. } = it {}; }
    { use mansfield_api::rooms::NewRoom as It; let _ = |it| if let It { game: _, seats: _, stake: _, options: _, bots: _, bot_level: _, private: _, practice: _, turn_seconds: _, seat: _, seed: _, talk: _, invited: _, sit: _, wait_seconds: _, club: _, .. } = it {}; }
    { use mansfield_api::rooms::NewSeat as It; let _ = |it| if let It { seat: _, invite: _, seed: _, .. } = it {}; }
    { use mansfield_api::rooms::NewSeed as It; let _ = |it| if let It { seed: _, .. } = it {}; }
    { use mansfield_api::rooms::NewTalk as It; let _ = |it| if let It { text: _, .. } = it {}; }
    { use mansfield_api::rooms::Presence as It; let _ = |it| if let It { connected: _, .. } = it {}; }
    { use mansfield_api::rooms::Record as It; let _ = |it| if let It { format: _, room: _, status: _, ended_at: _, game: _, rules_version: _, seats: _, stake: _, practice: _, options: _, players: _, net: _, dealer: _, shuffle: _, packs: _, moves: _, made_by: _, .. } = it {}; }
    { use mansfield_api::rooms::RecordsQuery as It; let _ = |it| if let It { game: _, since: _, after: _, .. } = it {}; }
    { use mansfield_api::rooms::ReviewQuery as It; let _ = |it| if let It { seat: _, invite: _, .. } = it {}; }
    { use mansfield_api::rooms::Room as It; let _ = |it| if let It { id: _, game: _, status: _, seq: _, seats: _, stake: _, buy_in: _, options: _, turn_seconds: _, private: _, practice: _, talk: _, daily: _, commitment: _, settlement: _, host: _, invite: _, tournament: _, club: _, players: _, invited: _, seat: _, turn: _, moved_seq: _, to_act: _, deadline: _, paused_until: _, server_time: _, legal: _, deals: _, scores: _, net: _, pot: _, view: _, last_deal: _, created_at: _, expires_at: _, ended_at: _, result: _, void_reason: _, .. } = it {}; }
    { use mansfield_api::rooms::RoomList as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::rooms::RoomPlayer as It; let _ = |it| if let It { seat: _, id: _, name: _, kind: _, bot: _, level: _, bot_account: _, chose_seat: _, seeded: _, played_by_house: _, no_show: _, connected: _, .. } = it {}; }
    { use mansfield_api::rooms::RoomQuery as It; let _ = |it| if let It { wait: _, invite: _, .. } = it {}; }
    { use mansfield_api::rooms::RoomSummary as It; let _ = |it| if let It { id: _, game: _, status: _, seats: _, stake: _, buy_in: _, options: _, turn_seconds: _, private: _, practice: _, tournament: _, club: _, daily: _, players: _, scores: _, net: _, created_at: _, ended_at: _, result: _, host: _, invited: _, to_act: _, deadline: _, expires_at: _, .. } = it {}; }
    { use mansfield_api::rooms::RoomUpdate as It; let _ = |it| if let It { seq: _, events: _, status: _, seat: _, turn: _, to_act: _, deadline: _, paused_until: _, legal: _, deals: _, scores: _, net: _, pot: _, view: _, players: _, invited: _, moved_seq: _, seats: _, buy_in: _, host: _, invite: _, last_deal: _, expires_at: _, ended_at: _, result: _, daily: _, void_reason: _, .. } = it {}; }
    { use mansfield_api::rooms::RoomsQuery as It; let _ = |it| if let It { game: _, status: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::rooms::SeatedMove as It; let _ = |it| if let It { seat: _, r#type: _, members: _, .. } = it {}; let _ = (It::new,); }
    { use mansfield_api::rooms::Step as It; }
    { use mansfield_api::rooms::StreamQuery as It; let _ = |it| if let It { invite: _, linger: _, .. } = it {}; }
    { use mansfield_api::rooms::Talk as It; let _ = |it| if let It { seat: _, player: _, name: _, kind: _, text: _, at: _, .. } = it {}; }
    { use mansfield_api::rules_page::RulesPage as It; let _ = |it| if let It { children: _, .. } = it {}; let _ = (It::parse,); }
    { use mansfield_api::sessions::IdTokenSignIn as It; let _ = |it| if let It { id_token: _, name: _, .. } = it {}; }
    { use mansfield_api::sessions::NameAndPassword as It; let _ = |it| if let It { name: _, password: _, .. } = it {}; }
    { use mansfield_api::sessions::NewAccount as It; let _ = |it| if let It { name: _, password: _, bot: _, .. } = it {}; }
    { use mansfield_api::sessions::NewGuest as It; let _ = |it| if let It { name: _, .. } = it {}; }
    { use mansfield_api::sessions::ProviderAuthorization as It; let _ = |it| if let It { url: _, verifier: _, .. } = it {}; }
    { use mansfield_api::sessions::ProviderSignIn as It; let _ = |it| if let It { code: _, state: _, verifier: _, .. } = it {}; }
    { use mansfield_api::sessions::SignedIn as It; let _ = |it| if let It { token: _, player: _, .. } = it {}; }
    { use mansfield_api::socket::SocketRequest as It; let _ = |it| if let It { id: _, op: _, token: _, room: _, after: _, invite: _, linger: _, turn: _, r#move: _, .. } = it {}; }
    { use mansfield_api::socket::Written as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_api::staff::Actor as It; let _ = |it| if let It { id: _, name: _, role: _, .. } = it {}; }
    { use mansfield_api::staff::Post as It; let _ = |it| if let It { role: _, actor: _, allowance: _, webhook: _, .. } = it {}; }
    { use mansfield_api::staff::RoleChange as It; let _ = |it| if let It { role: _, .. } = it {}; }
    { use mansfield_api::tickets::NewTicket as It; let _ = |it| if let It { game: _, seats: _, stake: _, options: _, partner: _, bots_after_seconds: _, .. } = it {}; }
    { use mansfield_api::tickets::Queue as It; let _ = |it| if let It { game: _, seats: _, stake: _, options: _, waiting: _, oldest_at: _, .. } = it {}; }
    { use mansfield_api::tickets::Queues as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::tickets::Ticket as It; let _ = |it| if let It { id: _, status: _, room: _, game: _, seats: _, stake: _, options: _, buy_in: _, partner: _, bots_after_seconds: _, created_at: _, .. } = it {}; }
    { use mansfield_api::tickets::Tickets as It; let _ = |it| if let It { items: _, .. } = it {}; }
    { use mansfield_api::tournaments::Cancellation as It; let _ = |it| if let It { keep_repeating: _, .. } = it {}; }
    { use mansfield_api::tournaments::DriveSeat as It; let _ = |it| if let It { round: _, table: _, partner: _, from_table: _, moves_up: _, .. } = it {}; }
    { use mansfield_api::tournaments::Fixture as It; let _ = |it| if let It { id: _, round: _, table: _, .. } = it {}; }
    { use mansfield_api::tournaments::NewEntry as It; let _ = |it| if let It { partner: _, invite: _, .. } = it {}; }
    { use mansfield_api::tournaments::NewTournament as It; let _ = |it| if let It { name: _, game: _, format: _, seats: _, options: _, rounds: _, entry_fee: _, turn_seconds: _, break_seconds: _, starts_at: _, club: _, repeats: _, time_zone: _, listed: _, .. } = it {}; }
    { use mansfield_api::tournaments::Participant as It; let _ = |it| if let It { id: _, name: _, kind: _, .. } = it {}; }
    { use mansfield_api::tournaments::RoundResult as It; let _ = |it| if let It { round: _, outcome: _, points: _, score: _, against: _, opponents_points: _, .. } = it {}; }
    { use mansfield_api::tournaments::Tie as It; let _ = |it| if let It { sides: _, winner: _, room: _, .. } = it {}; }
    { use mansfield_api::tournaments::Tournament as It; let _ = |it| if let It { summary: _, version: _, next_round_at: _, tables_playing: _, prize_fund: _, tie_breaks: _, tables: _, standings: _, bracket: _, others: _, room_invite: _, settlement: _, cancel_reason: _, next: _, organising: _, may_cancel: _, .. } = it {}; }
    { use mansfield_api::tournaments::TournamentQuery as It; let _ = |it| if let It { invite: _, top: _, after: _, wait: _, .. } = it {}; }
    { use mansfield_api::tournaments::TournamentStanding as It; let _ = |it| if let It { place: _, player: _, points: _, prize: _, status: _, partner: _, tie_breaks: _, results: _, seat: _, .. } = it {}; }
    { use mansfield_api::tournaments::TournamentSummary as It; let _ = |it| if let It { id: _, name: _, game: _, format: _, status: _, seats: _, options: _, pairs: _, round: _, rounds: _, entrants: _, entry_open: _, entry_fee: _, turn_seconds: _, break_seconds: _, starts_at: _, repeats: _, time_zone: _, organiser: _, club: _, club_name: _, created_at: _, ended_at: _, .. } = it {}; }
    { use mansfield_api::tournaments::TournamentTable as It; let _ = |it| if let It { round: _, number: _, room: _, players: _, finished: _, .. } = it {}; }
    { use mansfield_api::tournaments::Tournaments as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::tournaments::TournamentsQuery as It; let _ = |it| if let It { club: _, mine: _, ended: _, after: _, limit: _, .. } = it {}; }
    { use mansfield_api::wallet::Statement as It; let _ = |it| if let It { items: _, next: _, .. } = it {}; }
    { use mansfield_api::wallet::StatementLine as It; let _ = |it| if let It { amount: _, reason: _, room: _, at: _, note: _, held: _, .. } = it {}; }
    { use mansfield_api::wallet::StatementQuery as It; let _ = |it| if let It { after: _, limit: _, holds: _, .. } = it {}; }
    { use mansfield_api::wallet::TopUp as It; let _ = |it| if let It { amount: _, balance: _, .. } = it {}; }
    { use mansfield_api::webhooks::TournamentMessage as It; let _ = |it| if let It { r#type: _, timestamp: _, data: _, .. } = it {}; }
    { use mansfield_api::webhooks::WebhookMessage as It; let _ = |it| if let It { r#type: _, timestamp: _, data: _, .. } = it {}; }
    { use mansfield_api::webhooks::WebhookPlayer as It; let _ = |it| if let It { seat: _, id: _, external_id: _, name: _, bot: _, bot_account: _, side: _, score: _, net: _, .. } = it {}; }
    { use mansfield_api::webhooks::WebhookRoom as It; let _ = |it| if let It { room: _, game: _, status: _, stake: _, private: _, practice: _, players: _, result: _, to_act: _, deadline: _, reference: _, tournament: _, club: _, .. } = it {}; }
    { use mansfield_api::webhooks::WebhookStanding as It; let _ = |it| if let It { place: _, player: _, points: _, prize: _, .. } = it {}; }
    { use mansfield_api::webhooks::WebhookTournament as It; let _ = |it| if let It { tournament: _, club: _, game: _, format: _, status: _, round: _, rounds: _, entry_fee: _, standings: _, .. } = it {}; }
    { use mansfield_api::BotLevel as It; use It::{Novice as _, Steady as _, Sharp as _}; let _ = (It::ALL, It::as_str,); }
    { use mansfield_api::Code as It; use It::{MalformedJson as _, InvalidQuery as _, InvalidIdempotencyKey as _, NotAWebsocket as _, Unauthenticated as _, InvalidToken as _, WrongPassword as _, WrongCode as _, InvalidIdToken as _, WrongState as _, ProviderRefused as _, TooFewFish as _, Banned as _, InsufficientScope as _, SessionRequired as _, AdminOnly as _, WrongRole as _, Outranked as _, NotYourPlayer as _, Silenced as _, OriginRefused as _, RegistrationClosed as _, PasswordMismatch as _, InvalidLink as _, NotSeated as _, NotHost as _, NotOrganiser as _, NotMember as _, RemovedByOrganiser as _, OrganiserEntered as _, TalkOff as _, NotPractice as _, NotFound as _, PlayerNotFound as _, ProviderNotFound as _, KeyNotFound as _, WebhookNotFound as _, ReportNotFound as _, TicketNotFound as _, RoomNotFound as _, TournamentNotFound as _, ClubNotFound as _, NoDailyDeal as _, MethodNotAllowed as _, BodyTimedOut as _, NameTaken as _, NotAGuest as _, AccountRequired as _, MailOff as _, NoAddress as _, BotForGood as _, StillPlaying as _, KeyRevoked as _, TooManyKeys as _, TooManyMutes as _, TooManyFriends as _, TooManyFriendRequests as _, TooManyBlocks as _, TooManyReports as _, CapReached as _, CannotHoldRole as _, PlayerBanned as _, PlayerBlocked as _, TopUpNotNeeded as _, TopUpTooSoon as _, TopUpOff as _, RequestInProgress as _, TicketMatched as _, TooManyTickets as _, PurseNotAstray as _, WalletFull as _, RoomExists as _, RoomFull as _, SeatTaken as _, SeatKept as _, InvitationDeclined as _, NobodySeated as _, RoomStarted as _, RoomNotStarted as _, RoomPaused as _, RoomOver as _, RoomNotOver as _, DayNotOver as _, WrongTurn as _, PlayedByHouse as _, PausesUsed as _, TooManyRooms as _, TooManyWatchers as _, TooManyChanges as _, NoReplay as _, EntryClosed as _, TournamentFull as _, TournamentOver as _, TooFewEntrants as _, TooManyTournaments as _, TooManyClubs as _, ClubFull as _, ClubBusy as _, LastOrganiser as _, BodyTooLarge as _, UnsupportedMediaType as _, UnknownMember as _, InvalidMember as _, InvalidName as _, InvalidPassword as _, InvalidAddress as _, StakeTooHigh as _, IdempotencyKeyReused as _, BadPartner as _, BadTurnSeconds as _, BadWaitSeconds as _, BadInvited as _, BadTournament as _, BadDate as _, BadTimeZone as _, BadFriend as _, BadReport as _, BadBots as _, BadSeat as _, BadPause as _, BadText as _, BadCursor as _, BadLimit as _, RateLimited as _, TooManyStreams as _, Internal as _, Unavailable as _, Overloaded as _, Forbidden as _, NoSuchPurse as _, IdReused as _, PurseExists as _, PurseClosed as _, PurseElsewhere as _, BadCommand as _, BadId as _, InvalidInstruction as _, Rules as _}; let _ = (It::as_str, It::status, It::meaning, It::all,); }
    { use mansfield_api::clubs::ClubRole as It; use It::{Organiser as _, Member as _, Removed as _}; }
    { use mansfield_api::friends::FriendStatus as It; use It::{Asked as _, Asking as _, Friend as _}; }
    { use mansfield_api::keys::Scope as It; use It::{Read as _, Play as _, Admin as _}; }
    { use mansfield_api::me::MyEvent as It; use It::{Standing as _, Matched as _, RoomLeft as _, RoomStarted as _, YourTurn as _, TurnTaken as _, Unseated as _, RoomFinished as _, Settled as _}; let _ = (It::name,); }
    { use mansfield_api::me::MyFrame as It; use It::{Event as _, Notice as _}; let _ = (It::name,); }
    { use mansfield_api::platform::Registration as It; use It::{Open as _, Accounts as _, Closed as _}; }
    { use mansfield_api::players::PlayerKind as It; use It::{Guest as _, Account as _, Partner as _}; let _ = (It::as_str,); }
    { use mansfield_api::rooms::AnyEvent as It; use It::{Room as _, Game as _}; }
    { use mansfield_api::rooms::Mover as It; use It::{Player as _, Clock as _, House as _}; }
    { use mansfield_api::rooms::RoomEvent as It; use It::{RoomOpened as _, PlayerSat as _, PlayerLeft as _, PlayerRemoved as _, PlayerSeeded as _, PlayerInvited as _, InvitationDeclined as _, InvitationWithdrawn as _, InviteChanged as _, RoomStarted as _, TurnTimedOut as _, HouseTookSeat as _, PlayerResumed as _, RoomPaused as _, RoomUnpaused as _, RoomFinished as _, RoomVoided as _}; }
    { use mansfield_api::rooms::RoomFrame as It; use It::{Snapshot as _, Update as _, Presence as _, Deadline as _, Talk as _}; }
    { use mansfield_api::rooms::RoomStatus as It; use It::{Waiting as _, Playing as _, Finished as _, Void as _}; let _ = (It::as_str,); }
    { use mansfield_api::rooms::Settlement as It; use It::{Pending as _, Settled as _}; }
    { use mansfield_api::rooms::SitterKind as It; use It::{Guest as _, Account as _, Partner as _, House as _}; let _ = (It::of_person,); }
    { use mansfield_api::rules_page::RulesNode as It; use It::{Text as _, Element as _}; }
    { use mansfield_api::rules_page::RulesTag as It; use It::{H1 as _, H2 as _, H3 as _, P as _, Blockquote as _, Pre as _, Hr as _, Ul as _, Ol as _, Li as _, Table as _, Thead as _, Tbody as _, Tr as _, Th as _, Td as _, Strong as _, Em as _, Code as _, Br as _}; }
    { use mansfield_api::socket::SocketData as It; use It::{Room as _, Own as _}; }
    { use mansfield_api::socket::SocketId as It; use It::{Number as _, Text as _}; }
    { use mansfield_api::socket::SocketItem as It; use It::{Done as _, Refused as _, Frame as _}; let _ = (It::write_all,); }
    { use mansfield_api::socket::SocketOp as It; use It::{Hello as _, Follow as _, Unfollow as _, Move as _}; }
    { use mansfield_api::staff::Role as It; use It::{Moderator as _, Partner as _, Operator as _}; let _ = (It::as_str, It::named, It::includes,); }
    { use mansfield_api::tickets::TicketStatus as It; use It::{Waiting as _, Matched as _, Cancelled as _, Expired as _}; }
    { use mansfield_api::tournaments::EntrantStatus as It; use It::{Present as _, Absent as _, Withdrawn as _, KnockedOut as _}; }
    { use mansfield_api::tournaments::Format as It; use It::{Swiss as _, Knockout as _, RoundRobin as _, WhistDrive as _}; }
    { use mansfield_api::tournaments::Repeats as It; use It::{Weekly as _, Monthly as _}; }
    { use mansfield_api::tournaments::RoundOutcome as It; use It::{Playing as _, Won as _, Drawn as _, Lost as _, Bye as _, Walkover as _, NoShow as _, Void as _, Missed as _, Late as _}; }
    { use mansfield_api::tournaments::TieBreak as It; use It::{Wins as _, NetSpread as _, WinningSpreads as _, OpponentsPoints as _}; }
    { use mansfield_api::tournaments::TournamentStatus as It; use It::{Open as _, Playing as _, Finished as _, Cancelled as _}; }
    { use mansfield_api::erasure::renamed as It; }
    { use mansfield_api::game_components as It; }
    { use mansfield_api::daily::KEPT_DAYS as It; }
    { use mansfield_api::erasure::ERASED_NAME as It; }
}

#[rustfmt::skip]
fn mansfield_bots() {
    { use mansfield_bots::Advice as It; let _ = |it| if let It { unit: _, moves: _, .. } = it {}; }
    { use mansfield_bots::Mistake as It; let _ = |it| if let It { index: _, deal: _, made: _, better: _, cost: _, sentence: _, .. } = it {}; }
    { use mansfield_bots::Review as It; let _ = |it| if let It { seat: _, unit: _, moves: _, examined: _, mistakes: _, .. } = it {}; }
    { use mansfield_bots::Suggestion as It; let _ = |it| if let It { action: _, worth: _, sentence: _, .. } = it {}; }
    { use mansfield_bots::UnknownLevel as It; }
    { use mansfield_bots::arena::Arena as It; let _ = (It::new, It::between, It::sides, It::report,); }
    { use mansfield_bots::arena::Interval as It; let _ = |it| if let It { mean: _, low: _, high: _, .. } = it {}; let _ = (It::of_mean, It::of_share,); }
    { use mansfield_bots::arena::Played as It; let _ = |it| if let It { seats: _, dealer: _, packs: _, moves: _, net: _, .. } = it {}; }
    { use mansfield_bots::arena::Report as It; let _ = |it| if let It { matches: _, fish_a_match: _, share_of_wins: _, even_share: _, mean_thought_ms: _, longest_thought_ms: _, .. } = it {}; }
    { use mansfield_bots::arena::UnknownContestant as It; }
    { use mansfield_bots::Level as It; use It::{Novice as _, Steady as _, Sharp as _}; let _ = (It::ALL, It::as_str,); }
    { use mansfield_bots::Player as It; use It::{StandIn as _, House as _}; }
    { use mansfield_bots::Unit as It; use It::{Fish as _, Points as _, Tricks as _}; }
    { use mansfield_bots::arena::Contestant as It; use It::{House as _, Thumb as _, Random as _, Greedy as _}; let _ = (It::choose,); }
    { use mansfield_bots::thumb::Purse as It; use It::{Own as _, Borrowed as _}; }
    { use mansfield_bots::arena::Entrant as It; }
    { use mansfield_bots::thumb::RuleOfThumb as It; }
    { use mansfield_bots::advise as It; }
    { use mansfield_bots::choose as It; }
    { use mansfield_bots::levels as It; }
    { use mansfield_bots::odds::best_trump_holds as It; }
    { use mansfield_bots::odds::expected_crib as It; }
    { use mansfield_bots::odds::expected_hand as It; }
    { use mansfield_bots::review as It; }
    { use mansfield_bots::thumb::tricks::choose_card as It; }
    { use mansfield_bots::thumb::tricks::is_master as It; }
    { use mansfield_bots::train as It; }
}

#[rustfmt::skip]
fn mansfield_engine() {
    { use mansfield_engine::Settings as It; let _ = |it| if let It { advertise_url: _, bot_delay_ms: _, bot_threads: _, lease_ms: _, room_wait_seconds: _, rooms_per_player: _, rooms_per_engine: _, records_percent: _, pack_rooms_days: _, keep_rooms_days: _, .. } = it {}; }
    { use mansfield_engine::ShuffleKey as It; let _ = |it| if let It { secret: _, name: _, .. } = it {}; }
    { use mansfield_engine::SystemEntropy as It; }
    { use mansfield_engine::Entropy as It; }
    { use mansfield_engine::list_purses as It; }
    { use mansfield_engine::serve as It; }
    { use mansfield_engine::serve_games as It; }
    { use mansfield_engine::serve_with as It; }
    { use mansfield_engine::unpack_rooms as It; }
    { use mansfield_engine::Catalogue as It; }
}

#[rustfmt::skip]
fn mansfield_games() {
    { use mansfield_games::About as It; let _ = |it| if let It { id: _, name: _, summary: _, min_seats: _, max_seats: _, default_seats: _, options: _, buy_in: _, duration: _, austen: _, rules_page: _, .. } = it {}; }
    { use mansfield_games::BuyIn as It; let _ = |it| if let It { seats: _, stakes: _, .. } = it {}; }
    { use mansfield_games::Card as It; let _ = (It::ACE, It::KNAVE, It::QUEEN, It::KING, It::HIGH_ACE, It::new, It::rank, It::high_rank, It::suit, It::is_court, It::pips,); }
    { use mansfield_games::Cards as It; let _ = (It::NONE, It::ALL, It::of, It::of_suit, It::of_rank, It::of_ranks, It::with, It::without, It::less, It::contains, It::covers, It::len, It::is_empty, It::in_suit, It::in_rank, It::rank_bits, It::first, It::iter, It::to_vec,); }
    { use mansfield_games::Choice as It; let _ = |it| if let It { value: _, label: _, .. } = it {}; }
    { use mansfield_games::DailyTerms as It; let _ = |it| if let It { seats: _, options: _, summary: _, ranked_by: _, unit: _, .. } = it {}; }
    { use mansfield_games::Description as It; let _ = |it| if let It { about: _, rules_version: _, buy_ins: _, partners_at: _, variants: _, daily: _, .. } = it {}; }
    { use mansfield_games::Fault as It; let _ = |it| if let It { index: _, code: _, detail: _, .. } = it {}; }
    { use mansfield_games::Fish as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_games::GameOption as It; let _ = |it| if let It { name: _, label: _, range: _, .. } = it {}; }
    { use mansfield_games::InvalidRecord as It; }
    { use mansfield_games::Knowledge as It; }
    { use mansfield_games::Margins as It; let _ = |it| if let It { skunk: _, .. } = it {}; }
    { use mansfield_games::Names as It; let _ = (It::of, It::of_all,); }
    { use mansfield_games::NoCard as It; }
    { use mansfield_games::Open as It; let _ = |it| if let It { hands: _, heaps: _, .. } = it {}; }
    { use mansfield_games::Payment as It; let _ = |it| if let It { from: _, to: _, amount: _, reason: _, .. } = it {}; }
    { use mansfield_games::Proof as It; let _ = |it| if let It { version: _, room: _, day: _, secret: _, commitment: _, seeds: _, .. } = it {}; }
    { use mansfield_games::Quotation as It; let _ = |it| if let It { line: _, source: _, .. } = it {}; }
    { use mansfield_games::Reason as It; let _ = (It::ANTE, It::STAKE, It::LURCH, It::POOL, It::as_str,); }
    { use mansfield_games::Record as It; let _ = |it| if let It { rules: _, terms: _, dealer: _, packs: _, moves: _, shuffle: _, names: _, .. } = it {}; let _ = (It::read, It::read_among, It::replay, It::steps, It::story,); }
    { use mansfield_games::RecordedMove as It; let _ = |it| if let It { seat: _, json: _, .. } = it {}; }
    { use mansfield_games::Referee as It; }
    { use mansfield_games::Refusal as It; let _ = |it| if let It { code: _, detail: _, .. } = it {}; }
    { use mansfield_games::Schemas as It; let _ = |it| if let It { options: _, moves: _, view: _, other_views: _, event: _, last_deal: _, components: _, .. } = it {}; }
    { use mansfield_games::Seat as It; let _ = |it| if let It { 0: _, .. } = it {}; let _ = (It::index, It::next,); }
    { use mansfield_games::Seats as It; let _ = (It::NONE, It::all, It::of, It::with, It::without, It::less, It::contains, It::insert, It::is_empty, It::len, It::first,); }
    { use mansfield_games::Seen as It; let _ = |it| if let It { game: _, terms: _, seat: _, .. } = it {}; }
    { use mansfield_games::Shuffle as It; let _ = (It::new, It::of_day, It::pack, It::dealer, It::seating, It::house_seed, It::proof,); }
    { use mansfield_games::Step as It; }
    { use mansfield_games::StoredOptions as It; let _ = |it| if let It { json: _, suit_first_release: _, .. } = it {}; let _ = (It::of,); }
    { use mansfield_games::Table as It; let _ = |it| if let It { seats: _, stake: _, buy_in: _, status: _, deals: _, dealer: _, next_dealer: _, scores: _, net: _, pot: _, .. } = it {}; let _ = (It::new, It::eldest, It::after, It::holding, It::score_list, It::net_list,); }
    { use mansfield_games::Terms as It; let _ = |it| if let It { seats: _, stake: _, buy_in: _, options: _, .. } = it {}; }
    { use mansfield_games::Unheard as It; }
    { use mansfield_games::VariantTerms as It; let _ = |it| if let It { variant: _, max_seats: _, options: _, ignores: _, .. } = it {}; }
    { use mansfield_games::Verdict as It; let _ = |it| if let It { status: _, deals: _, to_act: _, scores: _, net: _, pot: _, legal: _, shuffle: _, .. } = it {}; }
    { use mansfield_games::cassino::Cassino as It; let _ = (It::tallies,); }
    { use mansfield_games::cassino::Options as It; let _ = |it| if let It { target: _, .. } = it {}; }
    { use mansfield_games::cassino::Pile as It; let _ = |it| if let It { seats: _, size: _, sweeps: _, .. } = it {}; }
    { use mansfield_games::cassino::Play as It; let _ = |it| if let It { seat: _, card: _, take: _, sweep: _, .. } = it {}; }
    { use mansfield_games::cassino::SideResult as It; let _ = |it| if let It { seats: _, tally: _, scored: _, .. } = it {}; }
    { use mansfield_games::cassino::Sight as It; let _ = |it| if let It { seats: _, side: _, hand: _, table: _, piles: _, unseen: _, stock: _, .. } = it {}; }
    { use mansfield_games::cassino::Summary as It; let _ = |it| if let It { sides: _, last_play: _, leftovers: _, last_capturer: _, winners: _, lurched: _, .. } = it {}; }
    { use mansfield_games::cassino::Tally as It; let _ = |it| if let It { cards: _, spades: _, most_cards: _, most_spades: _, great_cassino: _, little_cassino: _, aces: _, sweeps: _, points: _, .. } = it {}; let _ = (It::of,); }
    { use mansfield_games::cassino::View as It; let _ = |it| if let It { hand: _, hand_sizes: _, table: _, stock: _, piles: _, last_play: _, last_capturer: _, last_cards: _, target: _, legal_cut: _, .. } = it {}; }
    { use mansfield_games::commerce::Commerce as It; let _ = (It::interchange,); }
    { use mansfield_games::commerce::Options as It; let _ = |it| if let It { deals: _, .. } = it {}; }
    { use mansfield_games::commerce::ShownHand as It; let _ = |it| if let It { cards: _, worth: _, .. } = it {}; }
    { use mansfield_games::commerce::Sight as It; let _ = |it| if let It { seats: _, banking: _, phase: _, round: _, hand: _, unseen: _, .. } = it {}; }
    { use mansfield_games::commerce::Summary as It; let _ = |it| if let It { hands: _, winner: _, stood: _, pool: _, .. } = it {}; }
    { use mansfield_games::commerce::View as It; let _ = |it| if let It { deals: _, phase: _, trader: _, round: _, hand: _, worth: _, offered: _, stock: _, .. } = it {}; }
    { use mansfield_games::commerce::Worth as It; let _ = |it| if let It { kind: _, value: _, .. } = it {}; let _ = (It::of,); }
    { use mansfield_games::cribbage::Count as It; let _ = (It::cards, It::total, It::is_full, It::room, It::with, It::points,); }
    { use mansfield_games::cribbage::Cribbage as It; let _ = (It::pegged, It::pegged_by_seat, It::target,); }
    { use mansfield_games::cribbage::Item as It; let _ = |it| if let It { kind: _, points: _, cards: _, .. } = it {}; }
    { use mansfield_games::cribbage::Options as It; let _ = |it| if let It { variant: _, .. } = it {}; }
    { use mansfield_games::cribbage::Show as It; let _ = |it| if let It { seat: _, crib: _, cards: _, items: _, points: _, .. } = it {}; }
    { use mansfield_games::cribbage::Sight as It; let _ = |it| if let It { variant: _, seats: _, target: _, dealing: _, hand: _, starter: _, count: _, unseen: _, .. } = it {}; }
    { use mansfield_games::cribbage::Summary as It; let _ = |it| if let It { starter: _, played: _, pegged: _, shows: _, winner: _, lurch: _, winners: _, lurched: _, .. } = it {}; }
    { use mansfield_games::cribbage::View as It; let _ = |it| if let It { variant: _, target: _, phase: _, hand: _, hand_sizes: _, laid_away: _, crib_size: _, starter: _, played: _, count_from: _, total: _, go: _, back_pegs: _, .. } = it {}; }
    { use mansfield_games::json::GameEvent as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_games::json::GameOptions as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_games::json::LastDeal as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_games::json::Move as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_games::json::SeatedMove as It; let _ = |it| if let It { seat: _, r#type: _, members: _, .. } = it {}; let _ = (It::new,); }
    { use mansfield_games::json::View as It; let _ = |it| if let It { 0: _, .. } = it {}; }
    { use mansfield_games::loo::Flush as It; let _ = |it| if let It { seat: _, cards: _, .. } = it {}; }
    { use mansfield_games::loo::Loo as It; let _ = (It::interchange,); }
    { use mansfield_games::loo::Options as It; let _ = |it| if let It { deals: _, .. } = it {}; }
    { use mansfield_games::loo::Sight as It; let _ = |it| if let It { seat: _, trumps: _, hand: _, unseen: _, stock: _, pool: _, stayed: _, to_come: _, best: _, won: _, .. } = it {}; }
    { use mansfield_games::loo::Summary as It; let _ = |it| if let It { outcome: _, pool: _, turn_up: _, trumps: _, stayed: _, winner: _, flushes: _, pam: _, tricks: _, last_trick: _, looed: _, .. } = it {}; }
    { use mansfield_games::loo::Trumps as It; let _ = |it| if let It { 0: _, .. } = it {}; let _ = (It::ace, It::above, It::flush,); }
    { use mansfield_games::loo::View as It; let _ = |it| if let It { tricks: _, phase: _, deals: _, turn_up: _, trumps: _, stock: _, passed: _, stayed: _, exchanged: _, discards: _, drawn: _, loo: _, civil: _, duty: _, .. } = it {}; }
    { use mansfield_games::modern_casino::Build as It; let _ = |it| if let It { cards: _, value: _, owner: _, multiple: _, .. } = it {}; let _ = (It::new,); }
    { use mansfield_games::modern_casino::Builds as It; let _ = (It::cards, It::owned, It::place, It::remove,); }
    { use mansfield_games::modern_casino::ModernCasino as It; let _ = (It::tallies, It::promised,); }
    { use mansfield_games::modern_casino::Options as It; let _ = |it| if let It { variant: _, sweeps: _, target: _, .. } = it {}; }
    { use mansfield_games::modern_casino::Play as It; let _ = |it| if let It { seat: _, card: _, take: _, sweep: _, built: _, .. } = it {}; }
    { use mansfield_games::modern_casino::SideResult as It; let _ = |it| if let It { seats: _, tally: _, .. } = it {}; }
    { use mansfield_games::modern_casino::Sight as It; let _ = |it| if let It { options: _, seats: _, seat: _, side: _, hand: _, loose: _, builds: _, piles: _, unseen: _, stock: _, .. } = it {}; let _ = (It::check, It::list,); }
    { use mansfield_games::modern_casino::Summary as It; let _ = |it| if let It { sides: _, last_play: _, leftovers: _, last_capturer: _, winners: _, lurched: _, .. } = it {}; }
    { use mansfield_games::modern_casino::Values as It; let _ = (It::with, It::without, It::contains, It::is_empty,); }
    { use mansfield_games::modern_casino::View as It; let _ = |it| if let It { variant: _, sweeps: _, target: _, hand: _, hand_sizes: _, table: _, builds: _, stock: _, piles: _, last_play: _, last_capturer: _, last_cards: _, legal_cut: _, .. } = it {}; }
    { use mansfield_games::piquet::Award as It; let _ = |it| if let It { seat: _, cause: _, points: _, .. } = it {}; }
    { use mansfield_games::piquet::CarteBlanche as It; let _ = |it| if let It { seat: _, cards: _, .. } = it {}; }
    { use mansfield_games::piquet::Combination as It; let _ = |it| if let It { contest: _, size: _, rank: _, cards: _, points: _, .. } = it {}; }
    { use mansfield_games::piquet::ContestResult as It; let _ = |it| if let It { contest: _, winner: _, points: _, combinations: _, .. } = it {}; }
    { use mansfield_games::piquet::Holdings as It; let _ = (It::of, It::of_suits, It::against,); }
    { use mansfield_games::piquet::Options as It; let _ = |it| if let It { variant: _, .. } = it {}; }
    { use mansfield_games::piquet::Piquet as It; let _ = (It::rival_hands, It::points,); }
    { use mansfield_games::piquet::Sight as It; let _ = |it| if let It { elder: _, hand: _, most_discards: _, led: _, unseen: _, known: _, won: _, .. } = it {}; }
    { use mansfield_games::piquet::Summary as It; let _ = |it| if let It { carte_blanche: _, contests: _, awards: _, points: _, tricks: _, last_trick: _, winner: _, lurch: _, rubiconed: _, value: _, .. } = it {}; }
    { use mansfield_games::piquet::View as It; let _ = |it| if let It { tricks: _, variant: _, target: _, deals: _, phase: _, stock: _, exchanged: _, most_discards: _, discards: _, drawn: _, left: _, combinations: _, carte_blanche: _, contests: _, awards: _, legal_cut: _, .. } = it {}; }
    { use mansfield_games::quadrille::Bid as It; let _ = |it| if let It { seat: _, contract: _, .. } = it {}; }
    { use mansfield_games::quadrille::Options as It; let _ = |it| if let It { deals: _, .. } = it {}; }
    { use mansfield_games::quadrille::Quadrille as It; }
    { use mansfield_games::quadrille::Reckoning as It; let _ = |it| if let It { ombre: _, friend: _, contract: _, forced: _, side_tricks: _, ombre_tricks: _, matadors: _, vole_tried: _, .. } = it {}; let _ = (It::outcome, It::rate, It::beast,); }
    { use mansfield_games::quadrille::Sight as It; let _ = |it| if let It { tricks: _, phase: _, bid: _, trumps: _, call: _, friend: _, .. } = it {}; }
    { use mansfield_games::quadrille::Summary as It; let _ = |it| if let It { ombre: _, friend: _, contract: _, forced: _, trumps: _, call: _, last_trick: _, tricks: _, side_tricks: _, vole_tried: _, outcome: _, matadors: _, rate: _, pool: _, beast: _, .. } = it {}; }
    { use mansfield_games::quadrille::Trumps as It; let _ = |it| if let It { 0: _, .. } = it {}; let _ = (It::manille, It::fourth, It::matadors, It::plain, It::in_order,); }
    { use mansfield_games::quadrille::View as It; let _ = |it| if let It { tricks: _, deals: _, phase: _, bid: _, passed: _, ombre: _, forced: _, trumps: _, trump_order: _, call: _, friend: _, friend_known: _, vole_tried: _, .. } = it {}; }
    { use mansfield_games::speculation::Options as It; let _ = |it| if let It { deals: _, variant: _, .. } = it {}; }
    { use mansfield_games::speculation::Price as It; let _ = |it| if let It { seat: _, amount: _, .. } = it {}; }
    { use mansfield_games::speculation::Range as It; let _ = |it| if let It { min: _, max: _, .. } = it {}; }
    { use mansfield_games::speculation::Sight as It; let _ = |it| if let It { seat: _, variant: _, phase: _, best_trump: _, holder: _, pot: _, price: _, amount: _, bids_left: _, hand: _, unseen: _, face_down: _, .. } = it {}; }
    { use mansfield_games::speculation::Speculation as It; }
    { use mansfield_games::speculation::Stack as It; let _ = |it| if let It { face_down: _, turned: _, .. } = it {}; }
    { use mansfield_games::speculation::Summary as It; let _ = |it| if let It { turn_up: _, stacks: _, winner: _, card: _, pot: _, .. } = it {}; }
    { use mansfield_games::speculation::View as It; let _ = |it| if let It { variant: _, deals: _, phase: _, turn_up: _, trumps: _, best_trump: _, holder: _, holder_skipped: _, stacks: _, hand: _, price: _, passed: _, bids_left: _, amount: _, .. } = it {}; }
    { use mansfield_games::trick::PlayedCard as It; let _ = |it| if let It { seat: _, card: _, .. } = it {}; }
    { use mansfield_games::trick::TakenTrick as It; let _ = |it| if let It { cards: _, winner: _, .. } = it {}; }
    { use mansfield_games::trick::Trick as It; let _ = |it| if let It { leader: _, .. } = it {}; let _ = (It::cards, It::led,); }
    { use mansfield_games::trick::TricksSight as It; let _ = |it| if let It { seat: _, hand: _, trick: _, unseen: _, lacks: _, won: _, .. } = it {}; }
    { use mansfield_games::trick::TricksView as It; let _ = |it| if let It { hand: _, hand_sizes: _, trick: _, last_trick: _, tricks: _, .. } = it {}; }
    { use mansfield_games::vingt_un::Contest as It; let _ = |it| if let It { seat: _, hand: _, total: _, dealer_hand: _, dealer_total: _, stakes: _, .. } = it {}; }
    { use mansfield_games::vingt_un::HandView as It; let _ = |it| if let It { cards: _, hidden: _, shown: _, total: _, standing: _, .. } = it {}; }
    { use mansfield_games::vingt_un::Options as It; let _ = |it| if let It { deals: _, ties_pay_dealer: _, .. } = it {}; }
    { use mansfield_games::vingt_un::Sight as It; let _ = |it| if let It { dealing: _, ties_pay_dealer: _, hand: _, unseen: _, .. } = it {}; }
    { use mansfield_games::vingt_un::Summary as It; let _ = |it| if let It { hands: _, naturals: _, contests: _, next_dealer: _, .. } = it {}; }
    { use mansfield_games::vingt_un::View as It; let _ = |it| if let It { deals: _, ties_pay_dealer: _, hands: _, active_hand: _, stock: _, .. } = it {}; }
    { use mansfield_games::vingt_un::VingtUn as It; }
    { use mansfield_games::whist::GameWon as It; let _ = |it| if let It { side: _, worth: _, .. } = it {}; }
    { use mansfield_games::whist::Options as It; let _ = |it| if let It { variant: _, rubber: _, .. } = it {}; }
    { use mansfield_games::whist::SideResult as It; let _ = |it| if let It { seats: _, tricks: _, trick_points: _, honours: _, honour_points: _, score: _, .. } = it {}; }
    { use mansfield_games::whist::Sight as It; let _ = |it| if let It { tricks: _, trumps: _, .. } = it {}; }
    { use mansfield_games::whist::Summary as It; let _ = |it| if let It { trumps: _, last_trick: _, sides: _, caller: _, game: _, games: _, stakes: _, .. } = it {}; }
    { use mansfield_games::whist::Trumps as It; let _ = |it| if let It { 0: _, .. } = it {}; let _ = (It::honours,); }
    { use mansfield_games::whist::View as It; let _ = |it| if let It { tricks: _, variant: _, rubber: _, target: _, trumps: _, turn_up: _, turned: _, games: _, called: _, deals: _, .. } = it {}; }
    { use mansfield_games::whist::Whist as It; let _ = (It::games, It::results,); }
    { use mansfield_games::Audience as It; use It::{Everyone as _, Only as _}; let _ = (It::includes,); }
    { use mansfield_games::DailyRanking as It; use It::{Margin as _, Score as _}; }
    { use mansfield_games::Failure as It; use It::{Invalid as _, Fault as _}; }
    { use mansfield_games::OptionRange as It; use It::{Integer as _, Choice as _, Boolean as _}; }
    { use mansfield_games::Party as It; use It::{Seat as _, Pot as _}; }
    { use mansfield_games::Status as It; use It::{Playing as _, NeedsPack as _, Finished as _}; }
    { use mansfield_games::Suit as It; use It::{Spades as _, Hearts as _, Diamonds as _, Clubs as _}; let _ = (It::ALL, It::is_red, It::name,); }
    { use mansfield_games::TableEvent as It; use It::{DealBegan as _, Paid as _, MatchEnded as _}; }
    { use mansfield_games::Told as It; use It::{Table as _, Game as _}; }
    { use mansfield_games::cassino::Event as It; use It::{Dealt as _, Hand as _, TableLaid as _, Trailed as _, Captured as _, TableCleared as _}; }
    { use mansfield_games::cassino::Move as It; use It::{Trail as _, Capture as _}; }
    { use mansfield_games::cassino::Refused as It; use It::{NotInHand as _, NothingTaken as _, NotOnTable as _, CourtMismatch as _, BadSum as _}; }
    { use mansfield_games::commerce::Event as It; use It::{Hand as _, Bought as _, Offered as _, OfferedCard as _, Gave as _, Exchanged as _, Passed as _, Stood as _, Shown as _}; }
    { use mansfield_games::commerce::Kind as It; use It::{Nothing as _, Point as _, Sequence as _, Tricon as _}; }
    { use mansfield_games::commerce::Move as It; use It::{Buy as _, Barter as _, Give as _, Stand as _, Pass as _}; }
    { use mansfield_games::commerce::Phase as It; use It::{Trade as _, Give as _, Decide as _, Over as _}; }
    { use mansfield_games::commerce::Refused as It; use It::{WrongPhase as _, NotInHand as _}; }
    { use mansfield_games::cribbage::Event as It; use It::{Hand as _, Discarded as _, LaidAway as _, Starter as _, Played as _, Go as _, NewCount as _, Pegged as _, Counted as _}; }
    { use mansfield_games::cribbage::Kind as It; use It::{ThreeForLast as _, Heels as _, Fifteen as _, ThirtyOne as _, Pair as _, PairRoyal as _, DoublePairRoyal as _, Run as _, LastCard as _, Flush as _, Nob as _}; }
    { use mansfield_games::cribbage::Move as It; use It::{Discard as _, Play as _}; }
    { use mansfield_games::cribbage::Phase as It; use It::{Discard as _, Play as _, Over as _}; }
    { use mansfield_games::cribbage::Refused as It; use It::{WrongPhase as _, NotTwo as _, NotOne as _, NotInHand as _, PastThirtyOne as _}; }
    { use mansfield_games::cribbage::Variant as It; use It::{FiveCard as _, SixCard as _}; let _ = (It::target,); }
    { use mansfield_games::loo::Duty as It; use It::{LeadTopTrump as _, LeadHighestTrump as _, LeadTrump as _, Head as _, Follow as _, Trump as _, Free as _}; }
    { use mansfield_games::loo::Event as It; use It::{TurnUp as _, Hand as _, Passed as _, Stayed as _, Drew as _, Unopposed as _, FlushShown as _, PamShown as _, Played as _, TrickWon as _, Looed as _}; }
    { use mansfield_games::loo::Move as It; use It::{Pass as _, Stay as _, Play as _}; }
    { use mansfield_games::loo::Outcome as It; use It::{Unopposed as _, Flush as _, Tricks as _}; }
    { use mansfield_games::loo::Phase as It; use It::{Draw as _, Play as _, Over as _}; }
    { use mansfield_games::loo::Refused as It; use It::{WrongPhase as _, NotInHand as _, BadDiscard as _, MustLead as _, MustFollow as _, MustHead as _, PamBeCivil as _}; }
    { use mansfield_games::modern_casino::Event as It; use It::{Dealt as _, Hand as _, TableLaid as _, Trailed as _, Captured as _, Built as _, TableCleared as _}; let _ = (It::as_move,); }
    { use mansfield_games::modern_casino::Move as It; use It::{Trail as _, Capture as _, Build as _}; let _ = (It::card,); }
    { use mansfield_games::modern_casino::Refused as It; use It::{NotInHand as _, NothingTaken as _, NotOnTable as _, CourtMismatch as _, BadSum as _, BuildSplit as _, BadValue as _, WrongBuild as _, TwoBuilds as _, CannotRaise as _, OwnsBuild as _, NoCardForBuild as _}; }
    { use mansfield_games::modern_casino::Variant as It; use It::{Classic as _, Royal as _}; let _ = (It::numbers, It::values, It::highest_value, It::unanswered,); }
    { use mansfield_games::piquet::Cause as It; use It::{CarteBlanche as _, Point as _, Sequence as _, Set as _, Repique as _, Lead as _, Trick as _, LastTrick as _, Pique as _, Cards as _, Capot as _}; let _ = (It::ALL,); }
    { use mansfield_games::piquet::Contest as It; use It::{Point as _, Sequence as _, Set as _}; let _ = (It::ALL, It::name, It::cards, It::combinations,); }
    { use mansfield_games::piquet::Event as It; use It::{Hand as _, Discarded as _, Drew as _, BlancheShown as _, Contested as _, Shown as _, Scored as _, Played as _, TrickWon as _}; }
    { use mansfield_games::piquet::Move as It; use It::{Discard as _, Play as _}; }
    { use mansfield_games::piquet::Phase as It; use It::{Exchange as _, Play as _, Over as _}; }
    { use mansfield_games::piquet::Refused as It; use It::{WrongPhase as _, BadDiscard as _, NotInHand as _, MustFollow as _}; }
    { use mansfield_games::piquet::Variant as It; use It::{Hundred as _, Rubicon as _}; let _ = (It::target,); }
    { use mansfield_games::quadrille::Contract as It; use It::{AskLeave as _, SansPrendre as _, Vole as _}; }
    { use mansfield_games::quadrille::Event as It; use It::{Hand as _, Bid as _, Passed as _, Ombre as _, Named as _, Played as _, FriendKnown as _, TrickWon as _, FirstSix as _, Stopped as _, VoleTried as _}; }
    { use mansfield_games::quadrille::Move as It; use It::{Bid as _, Pass as _, Name as _, Play as _, Stop as _, Vole as _}; }
    { use mansfield_games::quadrille::Outcome as It; use It::{Won as _, Remise as _, Codille as _}; }
    { use mansfield_games::quadrille::Phase as It; use It::{Auction as _, Naming as _, Play as _, Choice as _, Over as _}; }
    { use mansfield_games::quadrille::Refused as It; use It::{WrongPhase as _, BidTooLow as _, CallNeeded as _, NoCall as _, BadCall as _, NotInHand as _, MustFollow as _}; }
    { use mansfield_games::speculation::Event as It; use It::{TurnUp as _, Looked as _, AuctionOpened as _, Bid as _, Passed as _, Offered as _, Sold as _, Kept as _, Turned as _, Shown as _}; }
    { use mansfield_games::speculation::Move as It; use It::{Bid as _, Pass as _, Sell as _, Keep as _, Turn as _, Offer as _}; }
    { use mansfield_games::speculation::Phase as It; use It::{Auction as _, Sale as _, Turning as _, Over as _}; }
    { use mansfield_games::speculation::Refused as It; use It::{WrongPhase as _, TooLow as _, TooHigh as _, NoBidsLeft as _, NoOffers as _, OfferMade as _}; }
    { use mansfield_games::speculation::Variant as It; use It::{Standard as _, Austen as _}; }
    { use mansfield_games::vingt_un::Event as It; use It::{Dealt as _, Hand as _, Split as _, Drew as _, Stood as _, Overdrew as _, Shown as _}; }
    { use mansfield_games::vingt_un::Move as It; use It::{Draw as _, Stand as _, Split as _}; }
    { use mansfield_games::vingt_un::Refused as It; use It::{CannotSplit as _, PackSpent as _}; }
    { use mansfield_games::vingt_un::Standing as It; use It::{Open as _, Stood as _, TwentyOne as _, Overdrawn as _, Natural as _}; }
    { use mansfield_games::whist::Event as It; use It::{TurnUp as _, TrumpsNamed as _, Hand as _, Called as _, Played as _, TrickWon as _}; }
    { use mansfield_games::whist::Move as It; use It::{Play as _, Call as _}; }
    { use mansfield_games::whist::Refused as It; use It::{NotInHand as _, MustFollow as _, CannotCall as _}; }
    { use mansfield_games::whist::Variant as It; use It::{Long as _, Short as _, Tricks as _}; let _ = (It::deals, It::named_trumps, It::target, It::game_worth,); }
    { use mansfield_games::Game as It; }
    { use mansfield_games::Illegal as It; }
    { use mansfield_games::Match as It; }
    { use mansfield_games::Rules as It; }
    { use mansfield_games::Sink as It; }
    { use mansfield_games::trick::Ranking as It; }
    { use mansfield_games::all as It; }
    { use mansfield_games::cassino::card_points as It; }
    { use mansfield_games::cassino::largest_capture as It; }
    { use mansfield_games::catalogue as It; }
    { use mansfield_games::commerce::value as It; }
    { use mansfield_games::commitment as It; }
    { use mansfield_games::cribbage::combinations as It; }
    { use mansfield_games::cribbage::show_items as It; }
    { use mansfield_games::cribbage::show_points as It; }
    { use mansfield_games::find as It; }
    { use mansfield_games::find_among as It; }
    { use mansfield_games::find_version as It; }
    { use mansfield_games::json::game_components as It; }
    { use mansfield_games::json::written as It; }
    { use mansfield_games::modern_casino::makes as It; }
    { use mansfield_games::piquet::cards_of as It; }
    { use mansfield_games::piquet::ranks_by_suit as It; }
    { use mansfield_games::refusal_codes as It; }
    { use mansfield_games::vingt_un::stakes_won as It; }
    { use mansfield_games::vingt_un::total as It; }
    { use mansfield_games::whist::match_worth as It; }
    { use mansfield_games::whist::partner as It; }
    { use mansfield_games::Catalogue as It; }
    { use mansfield_games::MAX_LEGAL as It; }
    { use mansfield_games::MAX_RECORD_BYTES as It; }
    { use mansfield_games::MAX_SEATS as It; }
    { use mansfield_games::MAX_STAKE as It; }
    { use mansfield_games::MAX_STEPS_BYTES as It; }
    { use mansfield_games::cassino::GREAT_CASSINO as It; }
    { use mansfield_games::cassino::LITTLE_CASSINO as It; }
    { use mansfield_games::code::BAD_DEALER as It; }
    { use mansfield_games::code::BAD_MOVE as It; }
    { use mansfield_games::code::BAD_OPTIONS as It; }
    { use mansfield_games::code::BAD_PACK as It; }
    { use mansfield_games::code::BAD_SEATS as It; }
    { use mansfield_games::code::BAD_STAKE as It; }
    { use mansfield_games::code::MATCH_OVER as It; }
    { use mansfield_games::code::NEEDS_PACK as It; }
    { use mansfield_games::code::NOT_YOUR_TURN as It; }
    { use mansfield_games::code::NO_PACK_DUE as It; }
    { use mansfield_games::code::UNKNOWN_GAME as It; }
    { use mansfield_games::loo::HAND as It; }
    { use mansfield_games::loo::LOO_STAKES as It; }
    { use mansfield_games::loo::PAM as It; }
    { use mansfield_games::quadrille::BASTO as It; }
    { use mansfield_games::quadrille::SPADILLE as It; }
    { use mansfield_games::vingt_un::VINGT_UN as It; }
}

#[rustfmt::skip]
fn mansfield_gateway() {
    { use mansfield_gateway::Settings as It; let _ = |it| if let It { redis_url: _, public_url: _, admin_token: _, site_name: _, site_folder: _, frame_ancestors: _, registration: _, welcome: _, top_up: _, top_up_below: _, partner_daily_fish: _, highest_stake: _, table_talk: _, idle_guest_days: _, idle_session_days: _, rate_limits: _, rate_limit: _, trusted_proxies: _, proxy_idle_seconds: _, cors_origins: _, most_connections: _, streams_per_player: _, lame_duck_ms: _, oidc_issuers: _, oidc_providers: _, oidc_client_secrets: _, webhook_url: _, webhook_secret: _, webhook_private_addresses: _, smtp_url: _, mail_from: _, web_folder: _, .. } = it {}; }
    { use mansfield_gateway::Registration as It; use It::{Open as _, Accounts as _, Closed as _}; }
    { use mansfield_gateway::Switch as It; use It::{On as _, Off as _}; let _ = (It::is_on,); }
    { use mansfield_gateway::serve as It; }
}

#[rustfmt::skip]
fn mansfield_ledger() {
    { use mansfield_ledger::Settings as It; let _ = |it| if let It { house_daily_cap: _, .. } = it {}; }
    { use mansfield_ledger::audit as It; }
    { use mansfield_ledger::serve as It; }
}

#[rustfmt::skip]
fn mansfield_load() {
    { use mansfield_load::Arguments as It; let _ = |it| if let It { url: _, transport: _, matches: _, seconds: _, warmup: _, rate: _, idle: _, no_streams: _, turn_seconds: _, json: _, .. } = it {}; }
    { use mansfield_load::Report as It; let _ = |it| if let It { matches: _, seconds: _, moves: _, moves_per_s: _, p50_ms: _, p99_ms: _, max_ms: _, matches_finished: _, errors: _, first_error: _, .. } = it {}; }
    { use mansfield_load::Transport as It; use It::{Sse as _, Socket as _}; }
    { use mansfield_load::run as It; }
}

#[rustfmt::skip]
fn mansfield_local() {
    { use mansfield_local::DataFolder as It; let _ = (It::lock, It::path, It::secret, It::write_note,); }
    { use mansfield_local::InUse as It; }
    { use mansfield_local::Note as It; let _ = |it| if let It { database_url: _, redis_url: _, .. } = it {}; let _ = (It::read,); }
    { use mansfield_local::Server as It; let _ = (It::url, It::port, It::is_running, It::start, It::stop, It::restart, It::kill,); }
    { use mansfield_local::Standby as It; let _ = |it| if let It { server: _, .. } = it {}; }
    { use mansfield_local::Stores as It; let _ = |it| if let It { postgres: _, redis: _, .. } = it {}; let _ = (It::temporary, It::standby, It::replace_postgres, It::shared, It::empty_database,); }
    { use mansfield_local::Watchdog as It; }
    { use mansfield_local::postgres::Successor as It; }
    { use mansfield_local::context as It; }
    { use mansfield_local::flags as It; }
    { use mansfield_local::fresh_database as It; }
    { use mansfield_local::postgres::client_programs as It; }
    { use mansfield_local::postgres::is_at as It; }
    { use mansfield_local::postgres::is_in as It; }
    { use mansfield_local::postgres::start as It; }
    { use mansfield_local::redis::start as It; }
}

#[rustfmt::skip]
fn mansfield_matchmaking() {
    { use mansfield_matchmaking::Settings as It; let _ = |it| if let It { ticket_expiry_seconds: _, tickets_per_player: _, leaderboard_opponents: _, .. } = it {}; }
    { use mansfield_matchmaking::pairing::Candidate as It; let _ = |it| if let It { ticket: _, player: _, strength: _, waited: _, partner: _, bots_after: _, .. } = it {}; }
    { use mansfield_matchmaking::pairing::Place as It; let _ = |it| if let It { ticket: _, seat: _, .. } = it {}; }
    { use mansfield_matchmaking::rating::Rating as It; let _ = |it| if let It { mean: _, uncertainty: _, matches: _, wins: _, .. } = it {}; let _ = (It::figure, It::strength,); }
    { use mansfield_matchmaking::rating::Side as It; let _ = |it| if let It { ratings: _, net: _, .. } = it {}; }
    { use mansfield_matchmaking::list_purses as It; }
    { use mansfield_matchmaking::pairing::pair as It; }
    { use mansfield_matchmaking::pairing::pair_apart as It; }
    { use mansfield_matchmaking::pairing::partnerships as It; }
    { use mansfield_matchmaking::rating::rate as It; }
    { use mansfield_matchmaking::serve as It; }
    { use mansfield_matchmaking::pairing::Avoided as It; }
    { use mansfield_matchmaking::pairing::Table as It; }
}

#[rustfmt::skip]
fn mansfield_room() {
    { use mansfield_room::Awaited as It; let _ = |it| if let It { player: _, seat: _, turn: _, .. } = it {}; }
    { use mansfield_room::Charter as It; let _ = |it| if let It { game: _, rules_version: _, seats: _, stake: _, buy_in: _, options: _, turn_seconds: _, talk: _, tournament: _, club: _, .. } = it {}; let _ = (It::terms, It::is_private, It::is_daily, It::is_slow,); }
    { use mansfield_room::Day as It; let _ = |it| if let It { name: _, ends_at: _, secret: _, .. } = it {}; }
    { use mansfield_room::Entry as It; let _ = |it| if let It { at: _, did: _, deadline: _, net: _, finished: _, .. } = it {}; let _ = (It::read_all, It::people_named, It::is_last,); }
    { use mansfield_room::Hosting as It; }
    { use mansfield_room::Invitee as It; let _ = |it| if let It { id: _, name: _, kind: _, .. } = it {}; }
    { use mansfield_room::Luck as It; }
    { use mansfield_room::Opening as It; let _ = |it| if let It { players: _, .. } = it {}; let _ = (It::organised, It::buy_in, It::has_purses, It::into_room,); }
    { use mansfield_room::Player as It; let _ = |it| if let It { sitter: _, seat: _, played_by_house: _, no_show: _, .. } = it {}; let _ = (It::is_house_bot, It::left_most_to_house, It::turn,); }
    { use mansfield_room::PursePayment as It; let _ = |it| if let It { from: _, to: _, amount: _, reason: _, .. } = it {}; }
    { use mansfield_room::Request as It; let _ = |it| if let It { game: _, seats: _, stake: _, options: _, turn_seconds: _, talk: _, terms: _, invite: _, host: _, host_sits: _, guests: _, invited: _, bots: _, bot_level: _, at: _, wait_seconds: _, usual_wait_seconds: _, .. } = it {}; }
    { use mansfield_room::Room as It; let _ = (It::check_admitted, It::may_watch, It::check_reopening, It::has_left, It::deadline, It::renew_clock, It::move_deadline, It::awaited, It::pausing, It::unpausing, It::next_due, It::note_time, It::daily_seed, It::daily_result, It::buy_in, It::purses_by_seat, It::debt, It::kept_for, It::host, It::unseated_host, It::inviting, It::withdrawing, It::declining, It::locate_turn, It::last_mover, It::moving, It::check_repeat, It::resuming, It::voiding, It::seen_by, It::seen_for_advice, It::check_recorded, It::seat_for_review, It::record, It::left_alone, It::is_broken, It::sitting, It::seeding, It::leaving, It::removing, It::reinviting, It::starting_short, It::snapshot, It::update, It::summary, It::changes_lists, It::lingers_until, It::talk, It::id, It::seq, It::charter, It::status, It::has_started, It::ended_at, It::void_reason, It::is_over, It::is_rated, It::player, It::side_of, It::to_act, It::net, It::scores, It::rename,); }
    { use mansfield_room::Sitter as It; let _ = |it| if let It { id: _, name: _, kind: _, level: _, bot_account: _, purse: _, chosen_seat: _, seed: _, .. } = it {}; }
    { use mansfield_room::Step as It; let _ = |it| if let It { started: _, ended: _, left: _, invited: _, declined: _, .. } = it {}; }
    { use mansfield_room::Terms as It; let _ = |it| if let It { for_fish: _, rated: _, advised: _, watchable: _, listed: _, origin: _, .. } = it {}; let _ = (It::usual,); }
    { use mansfield_room::Debt as It; use It::{Release as _, Settle as _}; }
    { use mansfield_room::Deed as It; use It::{Opened as _, OpenedNeeding as _, Sat as _, Left as _, Seeded as _, Reinvited as _, Invited as _, Declined as _, Withdrawn as _, Started as _, Moved as _, Retired as _, Resumed as _, Paused as _, Unpaused as _, Voided as _}; }
    { use mansfield_room::Due as It; use It::{Deed as _, Move as _}; }
    { use mansfield_room::Failure as It; use It::{Refused as _, Spoilt as _}; }
    { use mansfield_room::Mover as It; use It::{Player as _, Clock as _, House as _}; }
    { use mansfield_room::Origin as It; use It::{Player as _, Ticket as _, Tournament as _, Partner as _}; }
    { use mansfield_room::Refusal as It; use It::{Rules as _, NotForThisRelease as _, NoSuchRoom as _, NotSeated as _, NotHost as _, NoSuchPlayer as _, AlreadyOpen as _, BadTurnSeconds as _, BadWaitSeconds as _, TooManyInvited as _, InvitedTwice as _, BadPlayerCount as _, TooManyBots as _, GuestsClash as _, NoSuchSeat as _, SeatTaken as _, Full as _, SeatKept as _, Declined as _, NobodySeated as _, RemovingOneself as _, BuyInWouldRise as _, TooManyChanges as _, TooManyOwnChanges as _, Started as _, NotStarted as _, Paused as _, Over as _, NotOver as _, NoDailyDeal as _, DayNotOver as _, DayOver as _, NoAdviceDaily as _, EarlyTurn as _, OtherMoveMade as _, PlayedByHouse as _, TooManyResumes as _, PauseTooLong as _, PausesUsed as _, NotAdvised as _, TalkOff as _, EmptyText as _, LongText as _, ControlInText as _}; let _ = (It::code,); }
    { use mansfield_room::RoomStatus as It; use It::{Waiting as _, Playing as _, Finished as _, Void as _}; let _ = (It::as_str,); }
    { use mansfield_room::Turn as It; use It::{Current as _, Past as _}; }
    { use mansfield_room::Unsupported as It; use It::{Entry as _, Rules as _, Feature as _, Refused as _}; }
    { use mansfield_room::limits::ALL_PAUSES_SECONDS as It; }
    { use mansfield_room::limits::DAY_SECONDS as It; }
    { use mansfield_room::limits::FIRST_TURN_SECONDS as It; }
    { use mansfield_room::limits::LINGERING_MS as It; }
    { use mansfield_room::limits::LONGEST_PAUSE_SECONDS as It; }
    { use mansfield_room::limits::MOST_CHANGES_BY_A_PLAYER as It; }
    { use mansfield_room::limits::MOST_ENTRIES_BEFORE_START as It; }
    { use mansfield_room::limits::READING_MS as It; }
    { use mansfield_room::limits::REASON_CHARACTERS as It; }
    { use mansfield_room::limits::SEED_CHARACTERS as It; }
    { use mansfield_room::limits::SLOW_TURN_SECONDS as It; }
    { use mansfield_room::limits::SLOW_WAIT_SECONDS as It; }
    { use mansfield_room::limits::SPARE_RESUMES as It; }
    { use mansfield_room::limits::TALK_CHARACTERS as It; }
    { use mansfield_room::limits::TIMEOUTS_TO_LOSE_SEAT as It; }
    { use mansfield_room::limits::TURN_SECONDS as It; }
    { use mansfield_room::limits::USUAL_TURN_SECONDS as It; }
    { use mansfield_room::limits::WAIT_SECONDS as It; }
}

#[rustfmt::skip]
fn mansfield_runtime() {
    { use mansfield_runtime::Context as It; let _ = |it| if let It { role: _, settings: _, database: _, pool: _, security: _, shutdown: _, readiness: _, .. } = it {}; let _ = (It::new, It::peers, It::pause,); }
    { use mansfield_runtime::Dedicated as It; let _ = (It::new, It::take, It::rest,); }
    { use mansfield_runtime::Readiness as It; let _ = |it| if let It { role: _, .. } = it {}; let _ = (It::set_serving, It::database_answers, It::can_write, It::is_ready,); }
    { use mansfield_runtime::Settings as It; let _ = |it| if let It { database_url: _, own_databases: _, database_connections: _, service_secret: _, other_service_secret: _, ledger_url: _, engine_url: _, matchmaking_url: _, tls_certificate: _, tls_key: _, tls_authority: _, tls_name: _, .. } = it {}; }
    { use mansfield_runtime::audit::Purses as It; let _ = |it| if let It { problems: _, overdue: _, pending_settlements: _, open: _, .. } = it {}; }
    { use mansfield_runtime::audit::Report as It; let _ = |it| if let It { ok: _, minted: _, in_wallets: _, held: _, pending_settlements: _, problems: _, .. } = it {}; }
    { use mansfield_runtime::audit::Services as It; }
    { use mansfield_runtime::batch::Batcher as It; }
    { use mansfield_runtime::clients::Owner as It; let _ = |it| if let It { url: _, epoch: _, wire: _, .. } = it {}; }
    { use mansfield_runtime::clients::ShardMap as It; let _ = (It::owner,); }
    { use mansfield_runtime::clients::engines::Engines as It; let _ = |it| if let It { any: _, .. } = it {}; let _ = (It::new, It::owner, It::map, It::is_whole, It::doubt, It::act, It::shard_map, It::list_rooms, It::summaries, It::list_records, It::seats, It::mentions, It::day, It::unsent, It::claim_facts, It::acknowledge_facts,); }
    { use mansfield_runtime::clients::engines::Owner as It; let _ = |it| if let It { url: _, epoch: _, wire: _, .. } = it {}; }
    { use mansfield_runtime::clients::engines::ShardMap as It; let _ = (It::owner,); }
    { use mansfield_runtime::clients::ledger::Ledger as It; let _ = (It::new, It::apply, It::findings, It::purses, It::wallet, It::statement,); }
    { use mansfield_runtime::clients::matchmaking::Matchmaking as It; let _ = (It::new, It::create_ticket, It::ticket, It::cancel_ticket, It::tickets, It::see, It::queues, It::ratings, It::leaders, It::set_listed, It::set_avoided, It::act_on_tournament, It::versions, It::act_on_club, It::update_player, It::export_player, It::claim_bulletins, It::acknowledge_bulletins, It::unlisted, It::forget,); }
    { use mansfield_runtime::database::Connection as It; }
    { use mansfield_runtime::database::OwnDatabases as It; let _ = |it| if let It { gateway_database_url: _, matchmaking_database_url: _, engine_database_url: _, ledger_database_url: _, .. } = it {}; let _ = (It::has,); }
    { use mansfield_runtime::database::Pool as It; let _ = (It::new, It::for_reading, It::dedicated, It::with_patience, It::acquire, It::begin, It::begin_with,); }
    { use mansfield_runtime::database::Transaction as It; let _ = (It::allow, It::commit, It::rollback,); }
    { use mansfield_runtime::grpc::Security as It; let _ = (It::serves_tls, It::wire, It::channel,); }
    { use mansfield_runtime::jobs::Due as It; let _ = |it| if let It { table: _, key: _, filter: _, returning: _, lease: _, .. } = it {}; }
    { use mansfield_runtime::jobs::Job as It; }
    { use mansfield_runtime::peers::Peers as It; let _ = (It::new,); }
    { use mansfield_runtime::telemetry::Telemetry as It; let _ = |it| if let It { registry: _, .. } = it {}; }
    { use mansfield_runtime::Role as It; use It::{Gateway as _, Matchmaking as _, Engine as _, Ledger as _}; let _ = (It::ALL, It::name,); }
    { use mansfield_runtime::audit::WaitsFor as It; use It::{Ticket as _, Settlement as _, Operator as _}; let _ = (It::as_str,); }
    { use mansfield_runtime::batch::Unanswered as It; use It::{Full as _, Dropped as _}; }
    { use mansfield_runtime::telemetry::LogFormat as It; use It::{Text as _, Json as _}; }
    { use mansfield_runtime::audit::Sources as It; }
    { use mansfield_runtime::audit::audit as It; }
    { use mansfield_runtime::audit::purses as It; }
    { use mansfield_runtime::batch::receive_batch as It; }
    { use mansfield_runtime::batch::receive_weighed as It; }
    { use mansfield_runtime::clients::engines::client as It; }
    { use mansfield_runtime::clients::many::read as It; }
    { use mansfield_runtime::clock::from_ms as It; }
    { use mansfield_runtime::clock::now_ms as It; }
    { use mansfield_runtime::clock::to_ms as It; }
    { use mansfield_runtime::database::array_text as It; }
    { use mansfield_runtime::database::is_refusal as It; }
    { use mansfield_runtime::database::migrate as It; }
    { use mansfield_runtime::database::migrate_role as It; }
    { use mansfield_runtime::database::pool as It; }
    { use mansfield_runtime::database::unavailable as It; }
    { use mansfield_runtime::grpc::choose_tls_provider as It; }
    { use mansfield_runtime::grpc::serve as It; }
    { use mansfield_runtime::monitor::serve as It; }
    { use mansfield_runtime::paging::cut_page as It; }
    { use mansfield_runtime::paging::page_size as It; }
    { use mansfield_runtime::refuse as It; }
    { use mansfield_runtime::telemetry::child_span as It; }
    { use mansfield_runtime::telemetry::meter as It; }
    { use mansfield_runtime::telemetry::seconds_histogram as It; }
    { use mansfield_runtime::telemetry::size_histogram as It; }
    { use mansfield_runtime::telemetry::span as It; }
    { use mansfield_runtime::telemetry::start as It; }
    { use mansfield_runtime::telemetry::traceparent as It; }
    { use mansfield_runtime::grpc::Channel as It; }
    { use mansfield_runtime::grpc::Wire as It; }
    { use mansfield_runtime::audit::PATIENCE as It; }
    { use mansfield_runtime::clients::engines::FOLLOW_FOR as It; }
    { use mansfield_runtime::clients::engines::RETRY_PAUSE as It; }
    { use mansfield_runtime::clients::many::MOST_PLAYERS as It; }
    { use mansfield_runtime::grpc::LARGEST_MESSAGE_BYTES as It; }
    { use mansfield_runtime::paging::LARGEST_PAGE as It; }
    { use mansfield_runtime::peers::PATIENCE as It; }
}

#[rustfmt::skip]
fn mansfield_tournament() {
    { use mansfield_tournament::Entry as It; let _ = |it| if let It { player: _, fee: _, .. } = it {}; let _ = (It::counts, It::is_expected,); }
    { use mansfield_tournament::Heading as It; let _ = |it| if let It { id: _, organiser: _, club: _, created_at: _, terms: _, progress: _, .. } = it {}; let _ = (It::is_over, It::is_settled, It::is_entry_open, It::is_past_first_round, It::room_invite, It::summary,); }
    { use mansfield_tournament::Labels as It; }
    { use mansfield_tournament::News as It; let _ = |it| if let It { notices: _, webhooks: _, next: _, .. } = it {}; }
    { use mansfield_tournament::Notice as It; let _ = |it| if let It { player: _, kind: _, cause: _, about: _, .. } = it {}; }
    { use mansfield_tournament::Opening as It; let _ = |it| if let It { room: _, fixture: _, players: _, .. } = it {}; }
    { use mansfield_tournament::Progress as It; let _ = |it| if let It { status: _, round: _, rounds: _, entrants: _, ended_at: _, .. } = it {}; }
    { use mansfield_tournament::Table as It; let _ = |it| if let It { round: _, number: _, players: _, rooms: _, .. } = it {}; let _ = (It::is_live, It::room,); }
    { use mansfield_tournament::Terms as It; let _ = |it| if let It { game: _, format: _, sides: _, options: _, rounds: _, entry_fee: _, turn_seconds: _, break_seconds: _, starts_at: _, series: _, by_spread: _, skunk: _, .. } = it {}; let _ = (It::STAKE, It::check, It::options_for, It::has_pairs,); }
    { use mansfield_tournament::Tournament as It; let _ = (It::enter, It::withdraw, It::expel, It::start, It::cancel, It::remove, It::check_may_cancel, It::report, It::advance, It::may_pair, It::due_at, It::show, It::steps, It::hear, It::new, It::of, It::heading, It::entries, It::tables, It::take_news,); }
    { use mansfield_tournament::calendar::Series as It; let _ = |it| if let It { repeats: _, time_zone: _, first_at: _, .. } = it {}; let _ = (It::new, It::next_after,); }
    { use mansfield_tournament::scoring::SeatResult as It; let _ = |it| if let It { net: _, score: _, no_show: _, away: _, .. } = it {}; }
    { use mansfield_tournament::swiss::Contender as It; let _ = |it| if let It { points: _, byes: _, met: _, .. } = it {}; }
    { use mansfield_tournament::swiss::Pairing as It; let _ = |it| if let It { pairs: _, bye: _, .. } = it {}; }
    { use mansfield_tournament::Answer as It; use It::{Done as _, Refused as _, Ended as _}; }
    { use mansfield_tournament::Fee as It; use It::{Nothing as _, Holding as _, Held as _, Releasing as _}; }
    { use mansfield_tournament::Refusal as It; use It::{Rules as _, BadTerms as _, BadFee as _, BadTurnSeconds as _, BadTimeZone as _, BadDate as _, OwnPartner as _, NoPairs as _, EntryClosed as _, Full as _, Removed as _, BeingRepaid as _, NotEntered as _, Over as _, TooFew as _, OrganiserEntered as _}; let _ = (It::code,); }
    { use mansfield_tournament::Step as It; use It::{Hold as _, Release as _, Open as _, Void as _, Pay as _}; let _ = (It::is_for,); }
    { use mansfield_tournament::calendar::span as It; }
    { use mansfield_tournament::drive::admit as It; }
    { use mansfield_tournament::drive::first_round as It; }
    { use mansfield_tournament::drive::movement as It; }
    { use mansfield_tournament::drive::moves_up as It; }
    { use mansfield_tournament::drive::partner_of as It; }
    { use mansfield_tournament::knockout::first_round as It; }
    { use mansfield_tournament::knockout::rounds as It; }
    { use mansfield_tournament::prizes::share as It; }
    { use mansfield_tournament::prizes::split as It; }
    { use mansfield_tournament::round_robin::pairs as It; }
    { use mansfield_tournament::round_robin::rounds as It; }
    { use mansfield_tournament::scoring::by_seat as It; }
    { use mansfield_tournament::swiss::pair as It; }
    { use mansfield_tournament::drive::Four as It; }
    { use mansfield_tournament::drive::TRICKS_FOR_NO_DEAL as It; }
    { use mansfield_tournament::limits::FURTHEST_START_MS as It; }
    { use mansfield_tournament::limits::LARGEST_FEE as It; }
    { use mansfield_tournament::limits::LATEST_START_MS as It; }
    { use mansfield_tournament::limits::LONGEST_BREAK_SECONDS as It; }
    { use mansfield_tournament::limits::MOST_EMPTY_DATES as It; }
    { use mansfield_tournament::limits::MOST_ENTRANTS as It; }
    { use mansfield_tournament::limits::MOST_ENTRIES as It; }
    { use mansfield_tournament::limits::MOST_IN_A_ROUND_ROBIN as It; }
    { use mansfield_tournament::limits::MOST_ROOMS_FOR_A_TIE as It; }
    { use mansfield_tournament::limits::ROUNDS as It; }
    { use mansfield_tournament::limits::SILENCE_MS as It; }
    { use mansfield_tournament::limits::START_JUST_PAST_MS as It; }
    { use mansfield_tournament::limits::USUAL_BREAK_SECONDS as It; }
    { use mansfield_tournament::limits::USUAL_DRIVE_ROUNDS as It; }
    { use mansfield_tournament::limits::USUAL_SWISS_ROUNDS as It; }
    { use mansfield_tournament::limits::WAIT_FOR_ORGANISER_MS as It; }
    { use mansfield_tournament::scoring::DRAW as It; }
    { use mansfield_tournament::scoring::WIN as It; }
}
