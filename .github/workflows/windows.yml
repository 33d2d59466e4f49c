# Builds, tests and packages with Qt's official Windows build, as a release would be made.
name: Windows

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The layout and its tests are made with Debian's copies of two fonts, and the Windows runner has neither.
  fonts:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 10
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends fonts-roboto-unhinted fonts-wqy-microhei
      - uses: actions/upload-artifact@v4
        with:
          name: fonts
          path: /usr/share/fonts/truetype
          if-no-files-found: error
          retention-days: 7

  windows:
    needs: fonts
    runs-on: windows-2022
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: fonts
          path: ${{ runner.temp }}/fonts
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          arch: win64_mingw
          modules: qtcharts
          tools: tools_mingw1310 tools_ninja
          cache: true
      - name: Install Boost, Eigen, libzip and NSIS
        run: |
          vcpkg install boost-odeint eigen3 --triplet x64-windows
          PATH="$(cygpath "$IQTA_TOOLS")/mingw1310_64/bin:$PATH" vcpkg install "libzip[core]" --triplet x64-mingw-dynamic
          choco install nsis --no-progress
      - name: Point the build at them
        run: |
          installed=$(cygpath -m "$VCPKG_INSTALLATION_ROOT")/installed
          {
            echo "SPRINGLAB_WINDOWS_QT=$(cygpath -m "$QT_ROOT_DIR")"
            echo "SPRINGLAB_FONT_FOLDER=$(cygpath -m "$RUNNER_TEMP")/fonts"
            echo "CMAKE_PREFIX_PATH=$installed/x64-windows;$installed/x64-mingw-dynamic"
            echo "CXX=$(cygpath -m "$IQTA_TOOLS")/mingw1310_64/bin/g++.exe"
          } >>"$GITHUB_ENV"
          cygpath -w "$IQTA_TOOLS/mingw1310_64/bin" "$IQTA_TOOLS/Ninja" "$installed/x64-mingw-dynamic/bin" >>"$GITHUB_PATH"
      - name: Package
        run: scripts/package.sh windows
      - name: Test
        run: |
          cmake --build build/windows
          ctest --test-dir build/windows --output-on-failure --no-tests=error --parallel 2
      - uses: actions/upload-artifact@v4
        with:
          name: springlab-windows
          path: build/dist/springlab-*
          if-no-files-found: error
