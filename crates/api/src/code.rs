//! Every error code, with its HTTP status and its meaning.

use std::borrow::Cow;

macro_rules! codes {
    (for_clients { $($variant:ident = $word:literal, $status:literal, $meaning:literal;)* } between_services { $($inner:tt)* }) => {
        const FOR_CLIENTS: &[Code] = &[$(Code::$variant),*];
        codes! { $($variant = $word, $status, $meaning;)* $($inner)* }
    };
    ($($variant:ident = $word:literal, $status:literal, $meaning:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $(#[doc = $meaning] $variant,)*
            /// One of [`mansfield_games::refusal_codes`], which each game declares with its rules.
            Rules(&'static str),
        }

        impl Code {
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                    Self::Rules(word) => word,
                }
            }

            pub const fn status(self) -> u16 {
                match self {
                    $(Self::$variant => $status,)*
                    Self::Rules(_) => 422,
                }
            }

            pub fn meaning(self) -> Cow<'static, str> {
                match self {
                    $(Self::$variant => $meaning.into(),)*
                    Self::Rules(word) => meaning_in_games(word).into(),
                }
            }
        }
    };
}

codes! {
    for_clients {
        MalformedJson = "malformed_json", 400, "The body is not JSON.";
        InvalidQuery = "invalid_query", 400, "A query parameter is unknown, missing or of the wrong type.";
        InvalidIdempotencyKey = "invalid_idempotency_key", 400, "An Idempotency-Key is 1 to 255 characters.";
        NotAWebsocket = "not_a_websocket", 400, "This path takes only the opening of a WebSocket. A proxy must pass on `Upgrade` and `Connection`.";
        Unauthenticated = "unauthenticated", 401, "Send a token, as `Authorization: Bearer TOKEN`.";
        InvalidToken = "invalid_token", 401, "The token is unknown, has expired or has been revoked. Sign in again.";
        WrongPassword = "wrong_password", 401, "No account has that name and password.";
        WrongCode = "wrong_code", 401, "The sign-in link or the recovery code is wrong, used, expired or replaced.";
        InvalidIdToken = "invalid_id_token", 401, "The OpenID Connect ID token did not pass its checks.";
        WrongState = "wrong_state", 401, "`state` does not belong to this `verifier` and provider. Begin the sign-in again.";
        ProviderRefused = "provider_refused", 401, "The provider would not take the code. Begin the sign-in again.";
        TooFewFish = "too_few_fish", 402, "The wallet holds less than the buy-in.";
        Banned = "banned", 403, "The operator has banned this player.";
        InsufficientScope = "insufficient_scope", 403, "This API key may only read. Use one with the `play` scope.";
        SessionRequired = "session_required", 403, "An API key cannot manage its account. Sign in, and use that token.";
        AdminOnly = "admin_only", 403, "This route takes the admin token, or a member of staff's session or `admin` key.";
        WrongRole = "wrong_role", 403, "The caller's role may not do that.";
        Outranked = "outranked", 403, "That player has power that the caller lacks, or is the caller.";
        NotYourPlayer = "not_your_player", 403, "A partner may act only for players that it made.";
        Silenced = "silenced", 403, "A moderator has silenced this player.";
        OriginRefused = "origin_refused", 403, "Pages from that origin may not open a socket here. The operator lists origins in MANSFIELD_CORS_ORIGINS.";
        RegistrationClosed = "registration_closed", 403, "The operator is not taking new players of this kind.";
        PasswordMismatch = "password_mismatch", 403, "That is not the account's present password.";
        InvalidLink = "invalid_link", 403, "That link is for another account, or has been used, has expired or has been replaced.";
        NotSeated = "not_seated", 403, "Only a player with a seat in the room may do that.";
        NotHost = "not_host", 403, "Only the host of a private room may do that.";
        NotOrganiser = "not_organiser", 403, "Only an organiser of the tournament or the club may do that.";
        NotMember = "not_member", 403, "Only a member of the club may do that.";
        RemovedByOrganiser = "removed_by_organiser", 403, "An organiser has removed the player from the tournament or the club.";
        OrganiserEntered = "organiser_entered", 403, "An organiser who has entered can neither cancel nor remove anyone once round 1 is over.";
        TalkOff = "talk_off", 403, "Table talk is off, in this room or everywhere.";
        NotPractice = "not_practice", 403, "Advice is given only in practice rooms.";
        NotFound = "not_found", 404, "There is nothing at this path.";
        PlayerNotFound = "player_not_found", 404, "There is no such player.";
        ProviderNotFound = "provider_not_found", 404, "No provider has that id. GET /v1/settings lists them.";
        KeyNotFound = "key_not_found", 404, "You have no API key with that id.";
        WebhookNotFound = "webhook_not_found", 404, "No undelivered webhook has that id.";
        ReportNotFound = "report_not_found", 404, "There is no such report.";
        TicketNotFound = "ticket_not_found", 404, "You have no ticket with that id.";
        RoomNotFound = "room_not_found", 404, "There is no such room, or it is private and the invite is missing or wrong.";
        TournamentNotFound = "tournament_not_found", 404, "There is no such tournament, or its club is not open and the invite is missing or wrong.";
        ClubNotFound = "club_not_found", 404, "There is no such club, or it is not open and the invite is missing or wrong.";
        NoDailyDeal = "no_daily_deal", 404, "That game has no daily deal. Those that have one give `daily` in GET /v1/games.";
        MethodNotAllowed = "method_not_allowed", 405, "This path does not take that method. The Allow header lists those that it does.";
        BodyTimedOut = "body_timed_out", 408, "The body did not arrive in time.";
        NameTaken = "name_taken", 409, "An account has that name already. Choose another.";
        NotAGuest = "not_a_guest", 409, "Only a guest can become an account.";
        AccountRequired = "account_required", 409, "This needs an account with a password. POST /v1/me/account makes a guest into one.";
        MailOff = "mail_off", 409, "The operator has not set up mail.";
        NoAddress = "no_address", 409, "The account has no e-mail address. Give one first.";
        BotForGood = "bot_for_good", 409, "An account that has been marked as a bot stays one.";
        StillPlaying = "still_playing", 409, "The player has a ticket, an unfinished room or fish held; `detail` says which.";
        KeyRevoked = "key_revoked", 409, "The API key of this Idempotency-Key has been revoked, or was never made. Send a new Idempotency-Key to make another.";
        TooManyKeys = "too_many_keys", 409, "The player has as many API keys as are allowed.";
        TooManyMutes = "too_many_mutes", 409, "The player has muted as many others as is allowed.";
        TooManyFriends = "too_many_friends", 409, "One of the two has as many friends as are allowed.";
        TooManyFriendRequests = "too_many_friend_requests", 409, "The player is waiting for as many answers as is allowed.";
        TooManyBlocks = "too_many_blocks", 409, "The player has blocked as many others as is allowed.";
        TooManyReports = "too_many_reports", 409, "The player has as many open reports as are allowed.";
        CapReached = "cap_reached", 409, "The partner's welcomes and grants would pass its daily cap of fish.";
        CannotHoldRole = "cannot_hold_role", 409, "Guests and partners' players hold no role.";
        PlayerBanned = "player_banned", 409, "That player is banned.";
        PlayerBlocked = "player_blocked", 409, "You have blocked that player. Unblock them first.";
        TopUpNotNeeded = "top_up_not_needed", 409, "A top-up is for a player who has run out of fish.";
        TopUpTooSoon = "top_up_too_soon", 409, "A player may have one top-up in 24 hours.";
        TopUpOff = "top_up_off", 409, "The operator gives no top-ups.";
        RequestInProgress = "request_in_progress", 409, "A request with this Idempotency-Key is still under way. Send it again shortly.";
        TicketMatched = "ticket_matched", 409, "The ticket has been matched, and `detail` names its room.";
        TooManyTickets = "too_many_tickets", 409, "The player has as many waiting tickets as are allowed.";
        PurseNotAstray = "purse_not_astray", 409, "The purse is not open, or a room or a ticket has it.";
        WalletFull = "wallet_full", 409, "The wallet can hold no more.";
        RoomExists = "room_exists", 409, "Someone else has opened a room with that id.";
        RoomFull = "room_full", 409, "Every seat is taken.";
        SeatTaken = "seat_taken", 409, "Another player has chosen that seat.";
        SeatKept = "seat_kept", 409, "The empty seats are kept for those who are invited.";
        InvitationDeclined = "invitation_declined", 409, "That player has declined an invitation to this room.";
        NobodySeated = "nobody_seated", 409, "A match needs at least one person.";
        RoomStarted = "room_started", 409, "That can be done only before the start.";
        RoomNotStarted = "room_not_started", 409, "That can be done only after the start.";
        RoomPaused = "room_paused", 409, "The host has paused the match.";
        RoomOver = "room_over", 409, "The room has finished, or is void.";
        RoomNotOver = "room_not_over", 409, "That waits until the room is over.";
        DayNotOver = "day_not_over", 409, "A daily deal's cards are withheld until its day is over.";
        WrongTurn = "wrong_turn", 409, "`turn` is early, or another move was made at it.";
        PlayedByHouse = "played_by_house", 409, "The house played that turn first. The seat is the player's again.";
        PausesUsed = "pauses_used", 409, "The room has had all the pause that it may.";
        TooManyRooms = "too_many_rooms", 409, "The player sits in as many unfinished rooms as are allowed.";
        TooManyWatchers = "too_many_watchers", 409, "The room has as many spectators as it may.";
        TooManyChanges = "too_many_changes", 409, "The room has been sat in, left or resumed very many times without play.";
        NoReplay = "no_replay", 409, "The match never started, or is too long to show step by step.";
        EntryClosed = "entry_closed", 409, "It is too late to enter the tournament.";
        TournamentFull = "tournament_full", 409, "The tournament has as many entrants as it may.";
        TournamentOver = "tournament_over", 409, "The tournament has finished, or has been cancelled.";
        TooFewEntrants = "too_few_entrants", 409, "A tournament needs two entrants, or two pairs, to start.";
        TooManyTournaments = "too_many_tournaments", 409, "The player organises, or has entered, as many unfinished tournaments as are allowed.";
        TooManyClubs = "too_many_clubs", 409, "The player belongs to as many clubs as are allowed.";
        ClubFull = "club_full", 409, "The club has as many members as it may.";
        ClubBusy = "club_busy", 409, "The club has a tournament that is not over.";
        LastOrganiser = "last_organiser", 409, "A club's last organiser must name another first.";
        BodyTooLarge = "body_too_large", 413, "The body is larger than any request needs.";
        UnsupportedMediaType = "unsupported_media_type", 415, "Send the body as application/json.";
        UnknownMember = "unknown_member", 422, "The body has a member that the request does not take.";
        InvalidMember = "invalid_member", 422, "A member of the body is missing, of the wrong type or out of range.";
        InvalidName = "invalid_name", 422, "The name is empty, too long or reserved, or holds characters that cannot be seen.";
        InvalidPassword = "invalid_password", 422, "The password is too short or too long.";
        InvalidAddress = "invalid_address", 422, "That is not an e-mail address.";
        StakeTooHigh = "stake_too_high", 422, "The stake is above the operator's limit.";
        IdempotencyKeyReused = "idempotency_key_reused", 422, "This Idempotency-Key was used for a different request. Make a new key.";
        BadPartner = "bad_partner", 422, "`partner` is the caller, or the game has no partnerships at that table.";
        BadTurnSeconds = "bad_turn_seconds", 422, "`turn_seconds` is out of range.";
        BadWaitSeconds = "bad_wait_seconds", 422, "`wait_seconds` is out of range.";
        BadInvited = "bad_invited", 422, "`invited` names the host, names someone twice, or is longer than the free seats.";
        BadTournament = "bad_tournament", 422, "A tournament on those terms could not be played; `detail` says why.";
        BadDate = "bad_date", 422, "`from` or `to` is neither a day such as 2026-10-01 nor an RFC 3339 time.";
        BadTimeZone = "bad_time_zone", 422, "`time_zone` is not a name such as Europe/London.";
        BadFriend = "bad_friend", 422, "Players cannot befriend or block themselves.";
        BadReport = "bad_report", 422, "Players cannot report themselves.";
        BadBots = "bad_bots", 422, "There are more bots than free seats.";
        BadSeat = "bad_seat", 422, "The room has no such seat.";
        BadPause = "bad_pause", 422, "The pause is too long.";
        BadText = "bad_text", 422, "A seed, a reason or talk is empty, too long, or holds a control character.";
        BadCursor = "bad_cursor", 422, "`after` is not the `next` of an earlier page.";
        BadLimit = "bad_limit", 422, "`limit` is too large.";
        RateLimited = "rate_limited", 429, "A budget is spent: `policy` names it, and `retry_after` gives the wait.";
        TooManyStreams = "too_many_streams", 429, "The player has as many streams open as are allowed.";
        Internal = "internal", 500, "A fault in the server.";
        Unavailable = "unavailable", 503, "Something that the request needs is away. The request may or may not have been done: send it again.";
        Overloaded = "overloaded", 503, "Too much work is waiting. Send the request again shortly.";
    }
    between_services {
        Forbidden = "forbidden", 403, "Only the operator may do that.";
        NoSuchPurse = "no_such_purse", 404, "The purse was never held.";
        IdReused = "id_reused", 409, "The id was used for another request.";
        PurseExists = "purse_exists", 409, "The purse is held already.";
        PurseClosed = "purse_closed", 409, "The purse has been released.";
        PurseElsewhere = "purse_elsewhere", 409, "The purse belongs to another room.";
        BadCommand = "bad_command", 422, "The engine does not know the command, or cannot take it this way.";
        BadId = "bad_id", 422, "An id is not a UUID.";
        InvalidInstruction = "invalid_instruction", 422, "The ledger cannot read the instruction.";
    }
}

impl Code {
    /// Those that a client can meet, by status and then by name.
    pub fn all() -> Vec<Self> {
        let of_games = mansfield_games::refusal_codes().into_iter().map(Self::Rules);
        let mut codes: Vec<_> = FOR_CLIENTS.iter().copied().chain(of_games).collect();
        codes.sort_by_key(|code| (code.status(), code.as_str()));
        codes
    }
}

fn meaning_in_games(word: &str) -> String {
    let games = mansfield_games::all().iter().filter(|game| game.refusal_codes().contains(&word));
    match games.map(|game| game.describe().about.name).collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => "The rules refuse the request; `detail` says why.".to_owned(),
        names => format!("A move that breaks a rule of {names}; `detail` says which."),
    }
}
