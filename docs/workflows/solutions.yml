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
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: ~/.cargo/bin/gridfuzz
          key: gridfuzz-${{ runner.os }}-${{ runner.arch }}-1 # Raise the number to upgrade.
      - run: cargo install --locked --git "$GRIDFUZZ_URL" gridfuzz
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          GRIDFUZZ_URL: ${{ vars.GRIDFUZZ_URL }}
      # Saved at once: actions/cache would save only if every solution passed.
      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.cargo/bin/gridfuzz
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - uses: actions/cache/restore@v4
        id: verdicts
        with:
          path: ~/.cache/gridfuzz/verdicts
          key: verdicts-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: verdicts-
      # It also writes the job's summary.
      - run: gridfuzz check . --strict --reuse --baseline .gridfuzz-baseline.json --html report.html --junit report.xml
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: ~/.cache/gridfuzz/verdicts
          key: ${{ steps.verdicts.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.*
