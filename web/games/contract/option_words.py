"""Contracts in a player's words: "ssr" is "2 sets + 1 run"."""

from web.i18n import ngettext


def sets_words(count: int) -> str:
    return ngettext("{count} set", "{count} sets", count).format(count=count)


def runs_words(count: int) -> str:
    return ngettext("{count} run", "{count} runs", count).format(count=count)


def contract_words(contract: str) -> str:
    parts = ((sets_words, contract.count("s")), (runs_words, contract.count("r")))
    return " + ".join(words(count) for words, count in parts if count)


def list_words(contracts: str) -> str:
    return ", ".join(map(contract_words, contracts.split(",")))


WORDS = {"contracts": list_words}
