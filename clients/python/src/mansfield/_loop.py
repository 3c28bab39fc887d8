"""An event loop on a thread of its own, on which the plain client runs the async one."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


class Loop:
    def __init__(self, clean_up: Callable[[], Awaitable[None]]) -> None:
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._serve, args=[clean_up], name="mansfield", daemon=True)
        self._is_stopped = False
        self._thread.start()

    def run(self, work: Callable[[], Awaitable[Result]]) -> Result:
        future = self.start(work)
        try:
            return future.result()
        finally:
            # After Ctrl-C.
            future.cancel()

    def start(self, work: Callable[[], Awaitable[Result]]) -> Future[Result]:
        async def do() -> Result:
            return await work()

        if self._is_stopped or not self._thread.is_alive():
            raise RuntimeError("The client is closed, or was made before a fork.")
        return asyncio.run_coroutine_threadsafe(do(), self._loop)

    def stop(self) -> None:
        self._is_stopped = True
        self._loop.call_soon_threadsafe(self._stopping.set)
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def _serve(self, clean_up: Callable[[], Awaitable[None]]) -> None:
        async def until_stopped() -> None:
            await self._stopping.wait()
            # What is interrupted may have a last request to make.
            if interrupted := [task for task in asyncio.all_tasks() if task.cancelling()]:
                await asyncio.wait(interrupted)
            await clean_up()

        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(until_stopped())
