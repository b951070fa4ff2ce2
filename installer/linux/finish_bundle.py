"""Cuts a Linux bundle's last ties to the machine that built it, and adds the licence of all that went into it."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    terms: str
    texts: Path


def conda_prefix_of(file: Path) -> Path | None:
    return next((folder for folder in file.parents if (folder / "conda-meta").is_dir()), None)


def conda_packages(prefix: Path, files: set[Path]) -> set[Package]:
    wanted = {str(file.relative_to(prefix)) for file in files if file.is_relative_to(prefix)}
    packages = set()
    for path in (prefix / "conda-meta").glob("*.json"):
        record = json.loads(path.read_text(encoding="utf-8"))
        if wanted.isdisjoint(record["files"]):
            continue
        info = Path(record["extracted_package_dir"]) / "info"
        if not info.is_dir():
            sys.exit(
                f"The licence of {record['name']} has left micromamba's cache. Delete {prefix} and run this again."
            )
        packages.add(Package(record["name"], record["version"], record["license"], info / "licenses"))
    return packages


def debian_packages(files: set[Path]) -> set[Package]:
    """The installed packages that hold the files, and those that were only unpacked into a folder of their own."""
    installed = {file for file in files if file.is_relative_to("/usr")}
    roots = {next(folder for folder in file.parents if folder.name == "usr") for file in files - installed}
    texts = [text for root in roots for text in root.glob("share/doc/*/copyright")]
    # dpkg knows a file by the path in its package, which may lead through the link /lib.
    patterns = [f"*{str(file).removeprefix('/usr')}" for file in installed]
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True) if patterns else ""
    texts += [Path("/usr/share/doc", name, "copyright") for name in re.findall(r"^([^:, ]+)[:,]", owners, re.MULTILINE)]
    return {Package(text.parent.name, "Debian's", "see its file", text) for text in texts}


def included_headers(build: Path) -> set[Path]:
    """Libraries' headers, since some libraries are nothing else. CMake installs the licences of the grammars."""
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    names = {line.strip() for line in set(listing.splitlines()) if line.startswith(" ") and "/include/" in line}
    headers = {(build / name).resolve() for name in names if not re.search("/(node_modules|sysroot|gcc)/", name)}
    return {header for header in headers if header.is_relative_to("/usr") or conda_prefix_of(header)}


def write_licences(packages: set[Package], folder: Path) -> None:
    lines = [
        "The libraries in lib/ontoscope are dynamically linked, and may be replaced. Their source code is published"
    ]
    lines += ["by conda-forge or Debian, under these names. Each folder here holds the texts that came with one.", ""]
    for package in sorted(packages, key=lambda package: (package.name, package.version)):
        line = f"{package.name} ({package.version}): {package.terms}"
        lines += [] if line in lines else [line]
        if package.texts.is_dir():
            shutil.copytree(package.texts, folder / package.name, dirs_exist_ok=True, copy_function=shutil.copyfile)
        elif package.texts.is_file():
            (folder / package.name).mkdir(exist_ok=True)
            shutil.copyfile(package.texts, folder / package.name / package.texts.name)
    (folder / "README").write_text("\n".join(lines) + "\n", encoding="utf-8")


def use_system_folders(library: Path, prefix: Path) -> None:
    """conda writes its prefix into libraries that look for fonts, keymaps or settings. This writes the system's."""

    def replace(string: re.Match[bytes]) -> bytes:
        text = re.sub(re.escape(bytes(prefix)) + rb"(?=/etc|/var)", b"", string[0]).replace(bytes(prefix), b"/usr")
        return text.ljust(len(string[0]), b"\0")

    library.write_bytes(re.sub(re.escape(bytes(prefix)) + rb"[^\0]*", replace, library.read_bytes()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("bundle", type=Path)
    options = parser.parse_args()

    listed = (options.build / "bundled_files.txt").read_text(encoding="utf-8").splitlines()
    files = {Path(line) for line in listed} | included_headers(options.build)
    prefixes = {file: conda_prefix_of(file) for file in files}
    packages = debian_packages({file for file in files if not prefixes[file]})
    for prefix in filter(None, set(prefixes.values())):
        packages |= conda_packages(prefix, files)
        for library in options.bundle.glob("lib/ontoscope/**/*.so*"):
            use_system_folders(library, prefix)
    write_licences(packages, options.bundle / "share/doc/ontoscope/licenses")


if __name__ == "__main__":
    main()
