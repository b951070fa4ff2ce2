"""The .deb and the .tar.xz in build/packages, installed and removed as docs/installing.md says."""

import unittest
from pathlib import Path

import usage
from clean_root import CHECKOUT, HOME, CleanRoot
from displays import wayland


def download(root: CleanRoot, pattern: str) -> None:
    package = next((CHECKOUT / "build/packages").glob(pattern), None)
    if not package:
        raise FileNotFoundError(f"build/packages has no {pattern}. Run scripts/package first.")
    root.give(f"{HOME}/{package.name}", package.read_bytes())


class Package(usage.Usage):
    files_before: set[Path]

    @classmethod
    def uninstall(cls) -> None:
        raise NotImplementedError

    @classmethod
    def installable_files(cls) -> set[Path]:
        return cls.root.files("/etc", "/opt", "/usr", f"{HOME}/.local/bin", f"{HOME}/.local/opt")

    @classmethod
    def tearDownClass(cls) -> None:
        cls.uninstall()
        if changed := cls.installable_files() ^ cls.files_before:
            raise AssertionError(f"Uninstalling left or took {sorted(changed)}")

    def test_explorer_on_wayland(self) -> None:
        with wayland(self.root) as display:
            self.assert_draws(display)

    def test_names_no_folder_of_the_build(self) -> None:
        folders = [bytes(CHECKOUT) + b"/", b"/ontoscope-build/"]
        files = [file for file in self.root.path(f"{self.prefix}/lib/ontoscope").rglob("*") if file.is_file()]
        self.assertGreater(len(files), 10)
        self.assertEqual([file.name for file in files if any(name in file.read_bytes() for name in folders)], [])


class Deb(Package):
    prefix = "/usr"

    @classmethod
    def install(cls) -> None:
        cls.files_before = cls.installable_files()
        download(cls.root, "*.deb")
        cls.root.administer(f"cd {HOME}; apt-get install --yes ./ontoscope_*.deb")

    @classmethod
    def uninstall(cls) -> None:
        cls.root.administer("apt-get remove --yes ontoscope")


class Archive(Package):
    prefix = f"{HOME}/.local/opt/ontoscope"

    @classmethod
    def install(cls) -> None:
        cls.files_before = cls.installable_files()
        download(cls.root, "*.tar.xz")
        cls.root.run("""
            mkdir -p ~/.local/opt/ontoscope ~/.local/bin
            tar -xf ontoscope-*.tar.xz -C ~/.local/opt/ontoscope --strip-components=1
            ln -s ~/.local/opt/ontoscope/bin/ontoscope ~/.local/bin""")

    @classmethod
    def uninstall(cls) -> None:
        cls.root.run("rm -r ~/.local/opt/ontoscope ~/.local/bin/ontoscope")


def load_tests(loader: unittest.TestLoader, _found: unittest.TestSuite, _pattern: str) -> unittest.TestSuite:
    return unittest.TestSuite(
        loader.loadTestsFromTestCase(
            type(f"{package.__name__}On{suite.title()}", (package,), {"suite": suite, "__module__": __name__})
        )
        for suite in ("bookworm", "trixie")
        for package in (Deb, Archive)
    )
