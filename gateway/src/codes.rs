//! The error codes that the gateway itself gives.

/// A code, its HTTP status and its meaning.
pub type Entry = (&'static str, u16, &'static str);

macro_rules! codes {
    ($($name:ident = $entry:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($name),* }

        impl Code {
            pub const ALL: &[Entry] = &[$($entry),*];

            pub fn entry(self) -> Entry {
                Self::ALL[self as usize]
            }
        }
    };
}

codes! {
    MalformedJson = ("malformed_json", 400, "The body is not JSON."),
    InvalidQuery = ("invalid_query", 400, "A query parameter is unknown, missing or of the wrong type."),
    InvalidIdempotencyKey = ("invalid_idempotency_key", 400, "An Idempotency-Key is 1 to 255 characters."),
    Unauthenticated = ("unauthenticated", 401, "Send a token, as `Authorization: Bearer TOKEN`."),
    InvalidToken = ("invalid_token", 401, "The token is unknown, or has been revoked. Sign in again."),
    WrongPassword = ("wrong_password", 401, "No account has that name and password."),
    InvalidIdToken = ("invalid_id_token", 401, "The OpenID Connect ID token did not pass its checks."),
    Banned = ("banned", 403, "The operator has banned this player."),
    InsufficientScope = ("insufficient_scope", 403, "This API key may only read. Use one with the `play` scope."),
    SessionRequired = ("session_required", 403, "An API key cannot manage its account. Sign in, and use that token."),
    AdminOnly = ("admin_only", 403, "This route takes the admin token, not a player's."),
    RegistrationClosed = ("registration_closed", 403, "The operator is not taking new players of this kind."),
    PasswordMismatch = ("password_mismatch", 403, "That is not the account's present password."),
    NotFound = ("not_found", 404, "There is nothing at this path."),
    PlayerNotFound = ("player_not_found", 404, "There is no such player."),
    KeyNotFound = ("key_not_found", 404, "You have no API key with that id."),
    WebhookNotFound = ("webhook_not_found", 404, "No undelivered webhook has that id."),
    MethodNotAllowed = ("method_not_allowed", 405, "This path does not take that method. The Allow header lists those that it does."),
    BodyTimedOut = ("body_timed_out", 408, "The body did not arrive in time."),
    NameTaken = ("name_taken", 409, "An account has that name already. Choose another."),
    NotAGuest = ("not_a_guest", 409, "Only a guest can become an account."),
    AccountRequired = ("account_required", 409, "This needs an account with a password. POST /v1/me/account makes a guest into one."),
    BotForGood = ("bot_for_good", 409, "An account that has been marked as a bot stays one."),
    StillPlaying = ("still_playing", 409, "Finish or leave your rooms and cancel your tickets first."),
    TooManyKeys = ("too_many_keys", 409, "The player has as many API keys as are allowed."),
    TooManyMutes = ("too_many_mutes", 409, "The player has muted as many others as is allowed."),
    TopUpNotNeeded = ("top_up_not_needed", 409, "A top-up is for a player who has run out of fish."),
    TopUpTooSoon = ("top_up_too_soon", 409, "A player may have one top-up in 24 hours."),
    TopUpOff = ("top_up_off", 409, "The operator gives no top-ups."),
    RequestInProgress = ("request_in_progress", 409, "A request with this Idempotency-Key is still under way. Send it again shortly."),
    BodyTooLarge = ("body_too_large", 413, "The body is larger than any request needs."),
    UnsupportedMediaType = ("unsupported_media_type", 415, "Send the body as application/json."),
    UnknownMember = ("unknown_member", 422, "The body has a member that the request does not take."),
    InvalidMember = ("invalid_member", 422, "A member of the body is missing, of the wrong type or out of range."),
    InvalidName = ("invalid_name", 422, "The name is empty or too long, or holds characters that cannot be seen."),
    InvalidPassword = ("invalid_password", 422, "The password is too short or too long."),
    StakeTooHigh = ("stake_too_high", 422, "The stake is above the operator's limit."),
    IdempotencyKeyReused = ("idempotency_key_reused", 422, "This Idempotency-Key was used for a different request. Make a new key."),
    RateLimited = ("rate_limited", 429, "A budget is spent: `policy` names it, and `retry_after` gives the wait."),
    TooManyStreams = ("too_many_streams", 429, "The player has as many streams open as are allowed."),
    Internal = ("internal", 500, "A fault in the server."),
    Unavailable = ("unavailable", 503, "Something that the request needs is away. The request may or may not have been done: send it again."),
    Overloaded = ("overloaded", 503, "Too much work is waiting. Send the request again shortly."),
}

/// What the ledger and matchmaking say that reaches a client.
pub const PASSED_ON: &[Entry] = &[
    ("ticket_not_found", 404, "You have no ticket with that id."),
    ("ticket_matched", 409, "The ticket has been matched, and `detail` names its room."),
    ("too_many_tickets", 409, "The player has as many waiting tickets as are allowed."),
    ("wallet_full", 409, "The wallet can hold no more."),
    ("bad_partner", 422, "`partner` is the caller, or the game has no partnerships at that table."),
];
