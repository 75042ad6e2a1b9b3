# Tests every push and pull request. A tag such as v1.2.3 then publishes the landing page with the studio, and a
# release with the scripts, the studio, the command and the npm tarball.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # The scripts install Debian 12's packages. Browsers need more shared memory than a container has by default.
    container:
      image: node:22-bookworm
      options: --init --shm-size=2g
    defaults:
      run:
        shell: bash
    env:
      # The job runs as root, and Firefox will not start under the runner's HOME, which another user owns.
      HOME: /root
      GARDENLING_CACHE: /opt/gardenling
      CCACHE_DIR: /opt/ccache
      CCACHE_MAXSIZE: 1G
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Cache the toolchain
        uses: actions/cache@v6
        with:
          path: |
            /opt/gardenling/*
            !/opt/gardenling/results
          key: toolchain-${{ hashFiles('ci/versions') }}
      - name: Cache compiled objects, links and clang-tidy's verdicts
        uses: actions/cache@v6
        with:
          path: |
            /opt/ccache
            /opt/gardenling/results
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: ci/test
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

      - name: Gather the release
        if: github.ref_type == 'tag'
        run: |
          version=$(node -p 'require("./package.json").version')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "The tag is $GITHUB_REF_NAME, but package.json says $version." >&2
            exit 1
          fi
          ci/release --check
          mkdir build/release
          cp web/release/{gardenling.js,gardenling-page.js,gardenling-studio.html,gardenling-extension.zip,cli.mjs,integrity.txt} build/release
          npm pack --pack-destination build/release
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
