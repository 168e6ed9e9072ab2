"""Translation of interface strings, by gettext, into the system's language."""

import gettext
from functools import cache

from tutor.paths import shipped


@cache
def translation() -> gettext.NullTranslations:
    return gettext.translation("checkers-tutor", shipped("resources") / "locale", fallback=True)


def _(message: str) -> str:
    return translation().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return translation().ngettext(singular, plural, count)
