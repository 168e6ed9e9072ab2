"""One module a command, named after it. Each has a function `command`."""

import pkgutil


def command_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]
