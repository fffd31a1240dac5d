name: Test and build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    # The oldest runner that is not being retired, since a package needs at least the glibc that it was built with.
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
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*.tar.xz
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python tasks.py test
      - run: python tasks.py build
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error
