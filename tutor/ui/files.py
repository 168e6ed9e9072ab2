"""Which screen opens a file."""

from pathlib import Path

from tutor.activities import routes
from tutor.errors import TutorError
from tutor.i18n import _


def route_for(path: Path) -> routes.Route:
    """Reads the file, so call it in a job. Whatever is not YAML is tried as games."""
    from tutor.content.yamlfile import is_yaml, read_document

    if path.is_dir():
        raise TutorError(_("{path} is a folder. Open one of the files in it.").format(path=path))
    if not path.exists():
        raise TutorError(_("There is no file called {path}.").format(path=path))
    if not is_yaml(path):
        return routes.Study(file=path)
    try:
        is_pack = read_document(path).is_puzzle_pack
    except TutorError:
        is_pack = False  # the Learn screen shows the fault, and reloads the file once it is mended
    return routes.Puzzles(mode="pack", file=path) if is_pack else routes.Learn(file=path)
