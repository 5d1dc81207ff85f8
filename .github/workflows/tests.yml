# The README's two commands, as a learner runs them, on each system.
name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        working-directory: José Pérez
    steps:
      - uses: actions/checkout@v4
        with:
          path: José Pérez
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      # With no argument it would open JupyterLab and wait. `doctor` installs the same, and checks it.
      - run: python start.py doctor
      - run: python start.py test
