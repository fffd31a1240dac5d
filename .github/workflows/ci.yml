name: Test, build and release
on: [push, pull_request]
permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          # The last becomes python3.
          python-version: |
            3.14
            3.11
      - run: bash .ci/run

  linux:
    runs-on: ubuntu-24.04
    # A package needs at least the glibc that it was built with, so it is built on the oldest system that it supports.
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - run: |
          apt-get update
          xargs apt-get install -y --no-install-recommends python3-venv libpython3.11 binutils \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 <packaging/linux-libraries.txt
      - run: python3 tasks.py build --check-size
      - run: apt-get install -y --no-install-recommends ./dist/*.deb xvfb xdotool openbox pulseaudio poppler-utils
      - run: python3 packaging/smoke_test.py /usr/bin/coin-games
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/coin-games?[0-9]*
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        # macos-15 has Apple silicon.
        os: [windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python tasks.py test
      - run: python tasks.py build
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/coin-games?[0-9]*
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && startsWith(github.ref, 'refs/tags/v')
    needs: [checks, linux, others]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: bash packaging/release.sh "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
