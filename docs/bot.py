"""A small Defilade bot for either game. It takes its best odds, and otherwise picks any legal order.

python3 docs/bot.py http://127.0.0.1:7700 --against regular --scenario the-ford
python3 docs/bot.py http://127.0.0.1:7700 --join 'AN-INVITATION'
"""

import argparse
import json
import random
import re
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def call(url: str, token: str | None = None, body: Json | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers), timeout=30) as answer:
        return json.load(answer)


def merit(option: Json) -> float:
    """The hits to expect, from odds such as "+3, 60%" on hexes or "5d6, 4+" in a battle."""
    odds = option.get("odds", "")
    if dice := re.search(r"(\d+)d6, (\d)\+", odds):
        return int(dice[1]) * (7 - int(dice[2])) / 6
    percent = re.search(r"(\d+)%", odds)
    return int(percent[1]) / 100 if percent else 0


def choose(options: list[Json]) -> Json:
    best = max(options, key=merit)
    return best if merit(best) > 0 else random.choice(options)


def play(match: str, token: str) -> Json:
    """Answers every prompt, and gives the result."""
    while not (view := call(f"{match}/view", token))["result"]:
        if view["prompt"] and (options := call(f"{match}/options", token)):
            order = {"key": str(uuid.uuid4()), "prompt": view["prompt"]["id"], "order": choose(options)["order"]}
            call(f"{match}/orders", token, order)
        else:
            time.sleep(0.2)
    result: Json = view["result"]
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("server")
    parser.add_argument("--join", metavar="INVITATION")
    parser.add_argument("--against", default="regular", metavar="LEVEL")
    parser.add_argument("--scenario", default="first-contact")
    arguments = parser.parse_args()
    api = f"{arguments.server.rstrip('/')}/api/v1"
    try:
        if arguments.join:
            seat = call(f"{api}/join", body={"invite": arguments.join})
        else:
            seat = call(f"{api}/matches", body={"scenario": arguments.scenario, "bot": arguments.against})
        print(f"Playing the {seat['side']} in match {seat['id']}.")
        print(play(f"{api}/matches/{seat['id']}", seat["token"])["text"])
    except HTTPError as refusal:
        sys.exit(f"The server refused: {refusal.read().decode()}")
    except URLError as failure:
        sys.exit(f"Cannot reach the server: {failure.reason}")


if __name__ == "__main__":
    main()
