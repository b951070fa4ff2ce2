name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      # Debian 12 makes the scripts use the pinned toolchain. The clean roots of scripts/test-install need mounts.
      image: node:22-bookworm
      options: --privileged
    env:
      ONTOSCOPE_BUILD_CACHE: /var/cache/ontoscope-build
      ONTOSCOPE_WERROR: "ON"
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: |
            /var/cache/ontoscope-build/ccache
            /var/cache/ontoscope-build/lint
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: |
          git config --global --add safe.directory "$PWD"
          apt-get update
          apt-get install --yes --no-install-recommends debootstrap weston xdotool xvfb
      - run: .ci/run
      - run: scripts/package
      - run: scripts/test-install
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages

  macos:
    runs-on: macos-26
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: brew bundle --file installer/macos/Brewfile
      - name: Fetch KSyntaxHighlighting, which Homebrew lacks
        uses: actions/checkout@v4
        with:
          repository: KDE/syntax-highlighting
          ref: v6.13.0
          path: build/highlighting
      - name: Build it
        run: |
          cd build/highlighting
          cmake -G Ninja -B build -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
            -DCMAKE_INSTALL_PREFIX="$(brew --prefix)" -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF
          cmake --build build --target install
          echo "ONTOSCOPE_HIGHLIGHTING_SOURCE=$PWD" >>"$GITHUB_ENV"
      - run: scripts/test
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg

  windows:
    runs-on: windows-2025
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit # For the runner's npm and git.
      - run: xargs pacman --sync --noconfirm --needed <installer/windows/packages.txt
      - run: scripts/test
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/*.exe
