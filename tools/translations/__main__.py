"""`python -m tools.translations update LANGUAGE | compile | stamp PAGE ... | check`"""

import argparse
import sys
from pathlib import Path

from tools.translations import catalogues, pages
from tools.translations.extract import english_texts


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.translations")
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("update", help="add new texts to the .po files").add_argument("language")
    actions.add_parser("compile", help="compile the .po files")
    stamp = actions.add_parser("stamp", help="mark translated pages as up to date")
    stamp.add_argument("pages", nargs="+", type=Path)
    actions.add_parser("check", help="list what is missing, outdated or unlike the English")
    args = parser.parse_args()
    match args.action:
        case "update":
            catalogues.update(args.language, english_texts())
        case "compile":
            for language in catalogues.translated_languages():
                catalogues.compile_catalogues(language)
        case "stamp":
            for page in args.pages:
                pages.stamp(page)
        case "check":
            return check()
    return 0


def check() -> int:
    texts, faults = english_texts(), []
    for language in catalogues.translated_languages():
        faults += [*catalogues.catalogue_faults(language, texts), *pages.page_faults(language)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
