"""Gathers the licences of the conda packages that own some files: licences.py PREFIX FOLDER FILE..."""

import json
import shutil
import sys
from pathlib import Path

prefix, folder, files = Path(sys.argv[1]), Path(sys.argv[2]), set(sys.argv[3:])
lines = ["conda-forge package, version, build and licence. Each package's recipe names its source."]
for record in sorted((prefix / "conda-meta").glob("*.json")):
    package = json.loads(record.read_text())
    if files.isdisjoint(package["files"]):
        continue
    files -= set(package["files"])
    lines.append("{name:28} {version:12} {build:24} {license}".format(**package))
    texts = Path(package["extracted_package_dir"], "info", "licenses")
    if texts.is_dir():
        shutil.copytree(texts, folder / package["name"])
(folder / "SOURCES.txt").write_text("\n".join(lines) + "\n")
if files:
    sys.exit(f"No package owns {sorted(files)}")
