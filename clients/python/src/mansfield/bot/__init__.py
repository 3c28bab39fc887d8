"""Keeps a bot at play: it answers invitations, queues, and sits in several rooms at once."""

from mansfield.bot.players import Program, ProgramFailed
from mansfield.bot.runner import Runner

__all__ = ["Program", "ProgramFailed", "Runner"]
