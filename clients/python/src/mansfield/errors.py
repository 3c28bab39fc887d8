"""What can go wrong."""

from typing import Self

from mansfield.models import Problem


class MansfieldError(Exception):
    """Any of this library's errors."""


class Refused(MansfieldError):
    """The server said no. Branch on `code`, and show `detail`."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        self.code = problem.code
        self.status = problem.status
        self.detail = problem.detail

    @classmethod
    def locally(cls, status: int, code: str, detail: str) -> Self:
        """For a problem that the server has not put into words."""
        return cls(Problem(type="about:blank", title="", status=status, code=code, detail=detail))

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class Unreachable(MansfieldError):
    """The server did not answer for as long as the client's patience lasted. What was asked may have been done."""


class BadSignature(MansfieldError):
    """A webhook was not signed with the secret, or not within the last five minutes."""
