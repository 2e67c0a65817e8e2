"""Who sat where, which format 1 kept only in its results."""

from sqlite3 import Connection

from bot.storage.format1.lines import Json

_SOMEONE_ELSE = "Earlier player"


def names_in(table: Json) -> dict[int, str]:
    players = [player for group in reversed(table["groups"]) for player in group["players"]]
    players += [*(each["player"] for each in table["away"]), *table["players"]]
    return {player["account"]: player["name"] for player in players if player["account"] and not player["guest"]}


def who_played(seated: list[Json], held: dict[int, int], names: dict[int, str]) -> list[Json]:
    """For a scored hand. `held` is by seat, the account that has a result in it."""

    def holder(seat: int, now: Json) -> Json:
        is_person = now["account"] and not now["guest"]
        if (account := held.get(seat)) is None:
            return {"name": _SOMEONE_ELSE, "account": None, "gone": True} if is_person else now
        if is_person and now["account"] == account:
            return now
        return {"name": names.get(account, _SOMEONE_ELSE), "account": account}

    return [holder(seat, player) for seat, player in enumerate(seated)]


def true_claims(db: Connection, table: Json) -> list[Json]:
    """Of the seats kept for someone, those kept for their owner. Format 1 also kept them for stand-ins."""
    query = "SELECT account FROM results WHERE table_id = ? AND seat = ? ORDER BY number"
    kept = []
    for seat, seated in enumerate(table["players"]):
        claims = [each for each in table["away"] if each["seat"] == seat]
        if not claims:
            continue
        by_account = {each["player"]["account"]: [each] for each in reversed(claims)}
        if seated["account"]:
            by_account[seated["account"]] = []
        earliest_first = [
            table["host"],
            *(account for (account,) in db.execute(query, (table["id"], seat))),
            *(account for account, place in table["seen"] if place == seat),
        ]
        in_doubt = [] if seated["account"] else claims[:1]  # a wrong claim would show a person's hand
        kept += next((by_account[account] for account in earliest_first if account in by_account), in_doubt)
    return kept
