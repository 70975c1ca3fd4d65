"""`python -m tools.translations update LANGUAGE | stamp PAGE ... | check`"""

import argparse
import sys
from pathlib import Path

from tools.translations import catalogues, pages
from tools.translations.extract import english_texts


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.translations")
    actions = parser.add_subparsers(dest="action", required=True)
    update = actions.add_parser("update", help="add new texts to the .po files")
    update.add_argument("language")
    stamp = actions.add_parser("stamp", help="mark translated pages as up to date")
    stamp.add_argument("pages", nargs="+", type=Path)
    checker = actions.add_parser(
        "check", help="list what is missing, outdated or unlike the English"
    )
    for action in (update, checker):
        action.add_argument("--course", type=Path, metavar="DIR", help="only this private course")
    args = parser.parse_args()
    match args.action:
        case "update":
            catalogues.update(args.language, english_texts(args.course))
        case "stamp":
            for page in args.pages:
                pages.stamp(page)
        case "check":
            return check(args.course)
    return 0


def check(private: Path | None) -> int:
    texts = english_texts(private)
    faults: list[str] = []
    for language in catalogues.translated_languages():
        faults += catalogues.catalogue_faults(language, texts)
        if private is None:
            faults += pages.page_faults(language)
    print(*faults, f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
