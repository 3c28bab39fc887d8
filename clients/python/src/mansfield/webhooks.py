"""Checking what a webhook's receiver is sent."""

from collections.abc import Mapping

from standardwebhooks import Webhook, WebhookVerificationError

from mansfield.errors import BadSignature
from mansfield.models import TournamentMessage, WebhookMessage


def verify_webhook(
    secret: str, body: bytes | str, headers: Mapping[str, str]
) -> WebhookMessage | TournamentMessage:
    """The message, if it is the server's. `body` must be exactly as it arrived."""
    webhook = Webhook(secret.strip())
    try:
        message = webhook.verify(body, dict(headers.items()))
    except (WebhookVerificationError, ValueError) as error:
        raise BadSignature(str(error)) from None
    kind = TournamentMessage if message["type"].startswith("tournament.") else WebhookMessage
    return kind.model_validate(message)
