name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  site:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: ~/.cache/turnwise
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/setup.sh') }}
      - run: rustup update stable && rustup default stable
      - name: Check that the tag is the version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: scripts/build
      - name: Pack the site and the single file
        run: |
          mkdir release
          (cd dist && zip --quiet --recurse-paths ../release/turnwise-site.zip .)
          cp dist/turnwise.html release/
      - uses: actions/upload-artifact@v6
        with:
          name: release-site
          path: release

  command-line:
    needs: test
    strategy:
      matrix:
        include:
          # An older system's build also runs on the newer ones.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-latest, name: macos-arm64 }
          - { runner: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - run: cargo install --locked --path crates/cli --root installed
      - name: Prove and check a small case
        run: |
          installed/bin/turnwise prove --n 13 --k 4 --out n13.proof
          installed/bin/turnwise check n13.proof
      - name: Pack the program
        run: |
          mkdir release
          cp LICENSE-APACHE LICENSE-MIT installed/bin/
          tar -czf "release/turnwise-${{ matrix.name }}.tar.gz" -C installed/bin .
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.name }}
          path: release

  publish:
    needs: [site, command-line]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: release
      - name: Publish, with this version's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { wanted = ($2 == version); next } wanted' CHANGELOG.md > notes.md
          test -s notes.md
          gh release create "$GITHUB_REF_NAME" release/* --title "Turnwise ${GITHUB_REF_NAME#v}" --notes-file notes.md
