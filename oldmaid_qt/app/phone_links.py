"""Prints each phone's link, for a script to read."""

import sys

from oldmaid_qt.language.phrases import Language
from oldmaid_qt.phones.group import PhoneGroup
from oldmaid_qt.widgets.grown_ups.phone_words import cannot_listen


def print_links_of(phones: PhoneGroup, language: Language) -> None:
    printed: set[str] = set()

    def print_new_lines() -> None:
        trouble = f"oldmaid: {cannot_listen(phones.wanted)(language).shown}"
        for line in map(phones.link_of, phones.phones) if phones.place else [trouble]:
            if line not in printed:
                printed.add(line)
                print(line, file=sys.stdout if phones.place else sys.stderr, flush=True)

    phones.changed.connect(print_new_lines)
