# Judges every solution in a repository. Set the repository variable GRIDFUZZ_URL to gridfuzz's git URL.
name: solutions
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/gridfuzz
          key: gridfuzz-1 # Raise the number to upgrade.
      - run: cargo install --locked --git "$GRIDFUZZ_URL" gridfuzz
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          GRIDFUZZ_URL: ${{ vars.GRIDFUZZ_URL }}
      - run: gridfuzz check . --html report.html --junit report.xml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.*
