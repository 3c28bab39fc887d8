"""The Python library against a real server. The plain client runs the async one, so each test tries both."""

import asyncio
import socket
import threading
import unittest

from cluster import eventually, for_libraries
from proxy import BadLine

from mansfield import AsyncClient, Client, Refused, Room, Unreachable

SHORT = {"game": "cassino", "seats": 2, "stake": 1, "options": {"target": 1}}
AGAINST_HOUSE = {**SHORT, "bots": 1, "bot_level": "novice"}


def first(room):
    return room.legal[0]


class Plain(unittest.TestCase):
    def setUp(self):
        self.url = for_libraries().url

    def guest(self, url=None):
        return self.enterContext(Client.guest(url or self.url))

    def refusal(self, call, *args, **more):
        with self.assertRaises(Refused) as raised:
            call(*args, **more)
        return raised.exception

    def test_on_a_bad_line_each_request_is_done_once_and_each_event_is_heard_once(self):
        line, turns = self.enterContext(BadLine(self.url)), []
        client = self.guest(line.url)
        room = client.open_room(**AGAINST_HOUSE)
        self.assertEqual(client.me().rooms, [room.id])
        ended = client.play(room.id, lambda room: turns.append(room) or first(room))
        self.assertEqual([room.turn for room in turns], list(range(ended.turn)))
        told = [
            it.data for it in Client(self.url, client.token).follow(room.id, after=0) if it.event == "update"
        ]
        self.assertEqual(
            [event for room in turns for event in room.events],
            [event for update in told if update["seq"] <= turns[-1].seq for event in update["events"]],
        )
        self.assertGreater(line.lost_answers, 3)
        self.assertGreater(line.cut_sockets, 1)

    def test_it_waits_for_as_long_as_retry_after_says_unless_that_is_beyond_its_patience(self):
        line = self.enterContext(BadLine(self.url, is_faulty=False))
        client = self.guest(line.url)
        impatient = Client(self.url, client.token, patience=0)
        room = client.open_room(**SHORT)
        client.talk(room.id, "Once.")
        client.talk(room.id, "Twice.")
        refusal = self.refusal(lambda: [impatient.talk(room.id, "Again.") for _ in range(20)])
        self.assertEqual((refusal.code, refusal.problem.policy), ("rate_limited", "talk"))
        self.assertLessEqual(line.posts.count(f"/v1/rooms/{room.id}/talk"), 3)

    def test_an_accounts_key_hears_of_invitations_and_pages_through_its_notices(self):
        Client.register(self.url, "Pug the Second", "on the sofa all day", bot=True).close()
        key = Client.sign_in(self.url, "Pug the Second", "on the sofa all day").create_key("mine")
        bot, host, rooms = Client(f" {self.url}/#/lobby", f"{key.token}\n"), self.guest(), []
        for news in bot.follow_me():
            if news.event == "standing":
                rooms += [host.open_room(**SHORT, invited=[bot.me().id]).id for _ in range(3)]
            elif news.event == "notice" and news.data["room"] == rooms[2]:
                break
        self.assertCountEqual([it["room"] for it in bot.items("/v1/me/notices", limit=2)], rooms)
        self.assertEqual({notice.type for notice in bot.notices()}, {"invited"})
        bot.decline(rooms[0])
        self.assertEqual(bot.join(rooms[1]).status, "playing")
        self.assertEqual(bot.me().invitations, rooms[2:])
        self.assertEqual([line.reason for line in bot.statement()][-1], "welcome")

    def test_a_turn_that_was_taken_meanwhile_is_passed_over_but_a_wrong_move_is_an_error(self):
        client = self.guest()
        room = client.open_room(**AGAINST_HOUSE)

        def late(room):
            self.assertIs(threading.current_thread(), threading.main_thread())
            if room.turn == 0:
                client.move(room.id, 0, first(room))
            return first(room) if room.turn == 1 else {"type": "trail", "card": "no card"}

        self.assertEqual(self.refusal(client.play, room.id, late).status, 422)
        self.assertEqual(client.room(room.id).turn, 2)
        self.assertEqual(self.refusal(self.guest().play, room.id, first).code, "not_seated")
        self.assertRaisesRegex(TypeError, "A move is a dict", client.play, room.id, lambda _: None)
        self.assertRaises(ZeroDivisionError, client.play, room.id, lambda _: 1 / 0)

    def test_on_a_bad_line_each_record_is_read_once(self):
        client, line = self.guest(), self.enterContext(BadLine(self.url))
        rooms = [client.play(client.open_room(**AGAINST_HOUSE).id, first).id for _ in range(3)]
        played = [client.record(room) for room in rooms]
        since = played[0]["ended_at"]

        def ours(records):
            return [record for record in records if record["room"] in rooms]

        eventually(lambda: len(ours(client.records(since=since))) == 3)
        self.assertEqual(ours(Client(line.url, client.token).records("cassino", since=since)), played)
        self.assertGreater(line.askings_for_records, 1)
        self.assertEqual(ours(client.records(after=rooms[0])), played[1:])
        self.assertEqual(self.refusal(next, client.records(since="Tuesday")).code, "invalid_query")

    def test_an_account_joins_a_club_and_is_placed_in_the_daily_deal(self):
        client = self.enterContext(Client.register(self.url, "Pug the Third", "on the sofa all day"))
        club = self.guest().create_club(name="The sofa")
        client.join_club(club.id, invite=club.invite)
        self.assertEqual([(it.id, it.members) for it in client.clubs(mine=True)], [(club.id, 2)])
        client.leave_club(club.id)
        self.assertEqual(list(client.clubs(mine=True)), [])
        ended = client.play(client.open_daily("cassino").id, first)
        places = eventually(
            lambda: [
                it
                for it in client.daily_standings("cassino", ended.daily.day)
                if it.player.name == "Pug the Third"
            ]
        )
        self.assertEqual([it.result for it in places], [ended.daily.result])

    def test_play_waits_out_a_pause(self):
        host, asked = self.guest(), []
        room = host.open_room(**AGAINST_HOUSE, private=True)

        def pausing(turn):
            if not asked:
                host.request("PUT", f"/v1/rooms/{room.id}/pause", {"seconds": 1})
            asked.append(turn.turn)
            return first(turn)

        self.assertEqual(host.play(room.id, pausing).status, "finished")
        self.assertEqual(asked[-1] + 1, len(set(asked)))

    def test_it_reads_every_game_and_what_a_later_server_may_add(self):
        client = self.guest()
        for game in client.games():
            seats = game.default_seats
            room = client.open_room(game=game.id, seats=seats, stake=1, bots=seats - 1, bot_level="novice")
            self.assertIs(type(room.view), dict)
        waiting = client.open_room(**SHORT)
        self.assertIn(waiting.id, [it.id for it in client.rooms("cassino", "waiting")])
        later = {"status": "adjourned", "view": {"snap": True}, "legal": [{"type": "snap"}], "gallery": 3}
        room = Room.model_validate(client.request("GET", f"/v1/rooms/{room.id}") | later)
        self.assertEqual(room.model_dump(include=set(later)), later)

    def test_errors_name_their_cause(self):
        stranger = Client(self.url, "no token at all")
        self.assertEqual(self.refusal(stranger.me).code, "invalid_token")
        self.assertEqual(self.refusal(next, stranger.follow_me()).code, "invalid_token")
        self.assertIn("`stakes`", self.refusal(self.guest().open_room, **SHORT, stakes=1).detail)
        self.assertEqual(self.refusal(self.guest().room, "../me").status, 404)
        self.assertRaisesRegex(ValueError, "not a server's address", Client, "localhost:8080")
        self.assertRaisesRegex(ValueError, "Copy it again", Client, self.url, "“token”")
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            away = Client(f"http://127.0.0.1:{deaf.getsockname()[1]}", patience=0.2)
            self.assertRaisesRegex(Unreachable, "does not answer", away.me)
            self.assertRaises(Unreachable, next, away.follow_me())
        away.close()
        self.assertRaisesRegex(RuntimeError, "closed", away.me)


class Async(unittest.TestCase):
    def test_two_meet_in_a_queue_and_play_while_a_third_follows(self):
        async def greedy(room):
            return max(room.legal, key=lambda move: len(move.get("take", [])))

        async def story(watcher, one, other):
            async def watch():
                return [frame async for frame in watcher.follow(room.id)]

            room, same = await asyncio.gather(*(it.queue(**SHORT | {"stake": 5}) for it in (one, other)))
            self.assertEqual(room.id, same.id)
            frames, ended, _ = await asyncio.gather(
                watch(), one.play(room.id, greedy), other.play(room.id, first)
            )
            self.assertEqual(frames[0].event, "snapshot")
            self.assertEqual((frames[-1].room.status, frames[-1].room.net), ("finished", ended.net))
            self.assertEqual([it.id async for it in watcher.matches(ended.players[0].id)], [room.id])

        asyncio.run(self.among(3, story))

    def test_whoever_gives_up_waiting_leaves_the_queue(self):
        async def story(client):
            queueing = asyncio.create_task(client.queue(**SHORT | {"stake": 6}))
            while not (await client.me()).tickets:
                pass
            queueing.cancel()
            await asyncio.wait([queueing])
            self.assertEqual((await client.me()).tickets, [])

        asyncio.run(self.among(1, story))

    async def among(self, count, story):
        clients = [await AsyncClient.guest(for_libraries().url) for _ in range(count)]
        await asyncio.wait_for(story(*clients), 240)
        for client in clients:
            await client.close()
