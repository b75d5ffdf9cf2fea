# Save as .github/workflows/release.yml in w3dlint's own repository. Under Settings, set the source of Pages to "GitHub
# Actions", and let tags deploy to the environment github-pages. A tag such as v1.0.0 then publishes a release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:22-bookworm # Debian 12, with npm
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba

      - name: Build
        run: |
          sh ci/project/install-packages build test sanitize web windows dist release
          make -j"$(nproc)"

      - name: Check that the tag names this version
        run: test "$(build/w3dlint --version)" = "w3dlint ${GITHUB_REF_NAME#v}"

      - name: Fuzz, then build and run the programs
        run: |
          ci/project/check-release
          ci/project/check-windows

      - name: Pack the release
        run: make -j"$(nproc)" release

      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  programs:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Publish the programs
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./*

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
