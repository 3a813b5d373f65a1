name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The .deb needs libraries at least as new as those it was built with, so it is built on an old system.
        system: [ubuntu-22.04, windows-2022, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup-toolchain
      - run: installers/build
      - name: Try the package and the archive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xdotool
          sudo xvfb-run -a installers/check deb portable
      - name: Run a sample from the bundle
        if: runner.os == 'macOS'
        run: |
          installers/target/Dimsmith.app/Contents/app/bin/dimsmith init sample
          installers/target/Dimsmith.app/Contents/app/bin/dimsmith run sample/retail.yaml
      - name: Run a sample from the folder
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          call installers\target\Dimsmith\app\bin\dimsmith.cmd init sample
          call installers\target\Dimsmith\app\bin\dimsmith.cmd run sample\retail.yaml
      - uses: actions/upload-artifact@v7
        with:
          name: dimsmith-${{ runner.os }}
          path: installers/target/*imsmith[-_]*
          if-no-files-found: error
