name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup-toolchain
      - run: mvn -B -ntp -Pchecks verify
      - name: Run a sample through the shell launcher
        if: runner.os != 'Windows'
        run: |
          ./dimsmith init "$RUNNER_TEMP/sample"
          ./dimsmith run "$RUNNER_TEMP/sample/retail.yaml"
      - name: Run a sample through the Windows launcher
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          call dimsmith.cmd init "%RUNNER_TEMP%\sample" || exit /b 1
          call dimsmith.cmd run "%RUNNER_TEMP%\sample\retail.yaml"
