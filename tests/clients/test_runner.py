"""`mansfield-bot`, as it is installed."""

import shlex
import signal
import subprocess
import sys
import unittest

from cluster import ROOT, eventually, for_libraries
from installs import OUTSIDE, folder, python_programs, run

from mansfield import Client

SHORT = {"game": "cassino", "seats": 2, "stake": 1, "options": {"target": 1}}
PROGRAM = "exec:" + shlex.join([sys.executable, str(ROOT / "examples/program.py")])


class Bot:
    """A new bot account, and a run of the command with its key."""

    def __init__(self, test, name, *flags, key=None):
        url, self.log = for_libraries().url, folder() / "log"
        command = python_programs("package") / "mansfield-bot"
        key = key or run(command, "register", name, "--url", url, input="a bot's password\n")
        self.client, env = Client(url, key), OUTSIDE | {"MANSFIELD_KEY": key}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [command, "play", *flags, "--url", url], cwd=ROOT, env=env, stderr=log
            )
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)

    def says(self, words):
        eventually(lambda: self.process.poll() is not None or words in self.log.read_text())
        assert words in self.log.read_text(), self.log.read_text()

    def ends(self, status):
        assert self.process.wait(240) == status, self.log.read_text()
        return self.log.read_text()


class Runner(unittest.TestCase):
    def setUp(self):
        self.cluster = for_libraries()
        self.host = self.enterContext(Client.guest(self.cluster.url))

    def invite(self, bot, **terms):
        return self.host.open_room(**SHORT | terms, invited=[bot.client.me().id]).id

    def has_status(self, room, status):
        return self.host.room(room).status == status

    def test_a_function_takes_invitations_as_it_has_room_and_finishes_them_through_a_restart_and_a_stop(self):
        bot = Bot(self, "Mr Yates", "examples/bot.py:choose", "--rooms", "2", "--game", "cassino")
        unwanted = [{"stake": 11}, {"turn_seconds": 3600}, {"game": "cribbage", "options": {}}]
        for room in [self.invite(bot, **terms) for terms in unwanted]:
            bot.says(f"in room {room}")
            self.assertEqual((len(self.host.room(room).players), self.host.room(room).invited), (1, []))
        rooms = [self.invite(bot), self.invite(bot)]
        eventually(lambda: all(self.has_status(room, "playing") for room in rooms))
        self.assertEqual({it.bot_account for it in self.host.room(rooms[0]).players}, {True, False})
        third = self.invite(bot)
        with self.cluster.away():
            bot.says("Trying again")
        self.assertTrue(self.has_status(third, "waiting"))

        self.host.play(rooms.pop(), lambda room: room.legal[0])
        bot.says(f"Sitting in room {third}")
        bot.process.send_signal(signal.SIGINT)
        bot.says("Stopping after")
        for room in third, *rooms:
            self.host.play(room, lambda room: room.legal[0])
            self.assertEqual(set(self.host.record(room)["made_by"]), {"player"})
        self.assertEqual(bot.ends(0).count("Finished cassino"), 3)

    def test_the_arenas_program_queues_and_plays_as_many_matches_as_it_is_told(self):
        flags = "--queue commerce --queue cribbage --stake 2 --bots-after-seconds 0 --matches 2"
        bot = Bot(self, "Mrs Grant", PROGRAM, *flags.split())
        self.assertNotIn("The house plays on", bot.ends(0))
        me = bot.client.me()
        self.assertEqual((me.rooms, me.tickets), ([], []))
        self.assertCountEqual([it.game for it in bot.client.matches(me.id)], ["commerce", "cribbage"])

    def test_the_arenas_program_plays_a_tournament_to_the_end(self):
        terms = {"game": "cassino", "format": "swiss", "rounds": 2, "options": {"target": 1}, "entry_fee": 10}
        swiss = self.host.create_tournament(name="Theatricals", break_seconds=0, **terms).id
        bot = Bot(self, "Tom Bertram", PROGRAM, "--tournament", swiss)
        self.host.enter_tournament(swiss)
        self.assertEqual([it.id for it in self.host.tournaments(mine=True)], [swiss])
        bot.says("Entered")
        self.host.start_tournament(swiss)
        ended = self.host.play_tournament(swiss, lambda room: room.legal[0])
        self.assertEqual((ended.status, len(ended.tables)), ("finished", 2))
        self.assertEqual(sum(it.prize for it in ended.standings), 20)
        for table in ended.tables:
            self.assertEqual(set(self.host.record(table.room)["made_by"]), {"player"})
        [place] = [it.place for it in ended.standings if it.player.name == "Tom Bertram"]
        bot.says(f"is over: place {place}.")
        bot.process.terminate()
        bot.ends(0)
        Bot(self, None, PROGRAM, "--tournament", swiss, key=bot.client.token).says(f"{swiss} is over.")

    def test_a_program_that_fails_is_reported_and_its_seat_left_to_the_house(self):
        failures = {
            "exit 3": "ended, with status 3",
            "echo hello; cat >/dev/null": "wrote 'hello', which is no JSON object",
            "yes | tr -d '\\n'": "a line of over 16384 bytes",
            "sleep 600": "Does it flush",
            """yes '{"type": "trail", "card": "no card"}'""": "(bad_",
        }
        key = None
        for command, report in failures.items():
            with self.subTest(command):
                bot = Bot(self, "Mr Rushworth", f"exec:{command}", key=key)
                key, room = bot.client.token, self.invite(bot, turn_seconds=5)
                self.assertEqual(self.host.play(room, lambda room: room.legal[0]).status, "finished")
                bot.says(report)
                bot.process.terminate()
                self.assertNotIn("Traceback", bot.ends(0))

    def test_a_bot_that_always_fails_stops(self):
        bot = Bot(
            self,
            "Mrs Norris",
            "json:loads",
            "--queue",
            "cassino",
            "--bots-after-seconds",
            "0",
            "--rooms",
            "1",
        )
        said = bot.ends(1)
        self.assertIn("TypeError", said)
        self.assertIn("failed in 3 matches running", said)

    def test_it_leaves_a_room_that_never_starts_and_the_queue_when_stopped(self):
        bot = Bot(self, "Dr Grant", PROGRAM, "--queue", "whist", "--stake", "7")
        bot.says(f"Sitting in room {self.invite(bot, seats=3)}")
        eventually(lambda: bot.client.me().tickets)
        bot.process.terminate()
        bot.ends(0)
        me = bot.client.me()
        self.assertEqual((me.rooms, me.tickets), ([], []))

    def test_it_says_what_is_wrong_with_its_key_or_its_arguments(self):
        for key, flags, expected in [
            (self.host.token, [PROGRAM], "is not marked as a bot"),
            (" ", [PROGRAM], "Set MANSFIELD_KEY"),
            ("no key", [PROGRAM], "(invalid_token)"),
            ("no key", ["examples/bot.py"], "names no player"),
            ("no key", ["examples/bot.py:chose"], "has no function chose"),
            (self.host.token, [PROGRAM, "--queue", "snap"], "There is no game 'snap'"),
        ]:
            with self.subTest(expected):
                said = Bot(self, None, *flags, key=key).ends(1)
                self.assertIn(expected, said)
                self.assertNotIn("Traceback", said)
