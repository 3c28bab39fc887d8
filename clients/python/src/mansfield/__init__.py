"""Play Jane Austen's card games on a Mansfield server."""

from mansfield.async_client import AsyncClient
from mansfield.client import Client
from mansfield.errors import BadSignature, MansfieldError, Refused, Unreachable
from mansfield.following import Frame, News
from mansfield.models import Room
from mansfield.playing import Turn
from mansfield.webhooks import verify_webhook

__all__ = [
    "AsyncClient",
    "BadSignature",
    "Client",
    "Frame",
    "MansfieldError",
    "News",
    "Refused",
    "Room",
    "Turn",
    "Unreachable",
    "verify_webhook",
]
