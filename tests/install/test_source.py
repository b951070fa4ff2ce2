"""A clone of HEAD, built and installed with plain CMake and the packages that docs/building.md names."""

import os
import re
import shutil
import subprocess

import usage
from clean_root import CHECKOUT, HOME


def documented_packages() -> str:
    page = (CHECKOUT / "docs/building.md").read_text(encoding="utf-8")
    table = page.split("| Debian 13 packages |")[1].split("\n\n")[0]
    return " ".join(re.findall(r"`([^`]+)` \|$", table, re.MULTILINE))


class FromSource(usage.Usage):
    suite = "trixie"
    prefix = f"{HOME}/.local"

    @classmethod
    def install(cls) -> None:
        root = cls.root
        root.administer(f"apt-get update; apt-get install --yes --no-install-recommends git {documented_packages()}")
        # npm reaches its registry as this machine does.
        certificates = "/etc/ssl/certs/ca-certificates.crt"
        for file in ("/etc/hosts", "/etc/resolv.conf", certificates):
            shutil.copyfile(file, root.path(file))

        origin = root.path(f"{HOME}/origin.git")
        subprocess.run(["git", "clone", "--quiet", "--bare", "--no-local", CHECKOUT, origin], check=True)
        root.administer(f"chown -R reader {HOME}/origin.git")
        root.run(
            f"""git clone file://{HOME}/origin.git ontoscope
            cd ontoscope
            cmake --preset release -DBUILD_TESTING=OFF {os.environ.get("ONTOSCOPE_CMAKE_ARGUMENTS", "")}
            cmake --build --preset release --parallel $(nproc)
            cmake --install build/release --prefix ~/.local
            cd .. && rm -rf ontoscope""",
            {"NODE_EXTRA_CA_CERTS": certificates},
            quiet=False,
        )
