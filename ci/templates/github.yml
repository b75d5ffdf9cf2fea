# Save as .github/workflows/w3dlint.yml in the art repository.
name: w3dlint

on:
  pull_request:
  push:

env:
  W3DLINT_ARCHIVE: "" # SET THIS to the URL of a release's linux-x64.tar.gz, and the job compiles nothing
  W3DLINT_SHA256: "" # with its checksum from SHA256SUMS
  W3DLINT_URL: "" # OR THIS to the git URL that you got w3dlint from
  W3DLINT_REF: main # a tag keeps new rules from arriving unannounced

permissions:
  actions: read # the upload to code scanning needs it in a private repository
  contents: read
  security-events: write

jobs:
  w3dlint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          lfs: true

      # Outside the work tree, where its broken sample models would be checked too.
      - name: Get w3dlint
        run: |
          tool=$RUNNER_TEMP/w3dlint
          if [ -n "${W3DLINT_ARCHIVE:-}" ]; then
            mkdir -p "$tool/ci"
            curl --fail --silent --show-error --location --output "$tool/archive" --url "$W3DLINT_ARCHIVE"
            echo "${W3DLINT_SHA256:?set it in this workflow}  $tool/archive" | sha256sum --check
            tar -xzf "$tool/archive" -C "$tool/ci" --strip-components=1
          else
            git clone --depth 1 --branch "$W3DLINT_REF" -- "${W3DLINT_URL:?set it in this workflow}" "$tool"
            sh "$tool/ci/project/install-packages" build
            make -s -j"$(nproc)" -C "$tool"
          fi

      - name: Check the models
        env:
          TARGET: ${{ github.base_ref || github.event.before }}
        run: |
          sh "$RUNNER_TEMP/w3dlint/ci/templates/gate" "$TARGET" --format github \
            --report text=w3dlint.txt --report sarif=w3dlint.sarif --report markdown=w3dlint.md --report html=w3dlint.html

      - name: Publish the summary
        if: ${{ !cancelled() && hashFiles('w3dlint.md') != '' }}
        run: cat w3dlint.md >>"$GITHUB_STEP_SUMMARY"

      - name: Keep the whole report
        if: ${{ !cancelled() && hashFiles('w3dlint.txt') != '' }}
        uses: actions/upload-artifact@v4
        with:
          name: w3dlint
          path: |
            w3dlint.html
            w3dlint.txt
            w3dlint.sarif

      # A private repository has code scanning only on a paid plan. With one, drop the last condition.
      # Dependabot's token is read-only, which allows the upload for a pull request but not for a push.
      - name: Publish to code scanning
        if: >-
          !cancelled() && hashFiles('w3dlint.sarif') != ''
          && (github.event_name == 'pull_request' || github.actor != 'dependabot[bot]')
          && !github.event.repository.private
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: w3dlint.sarif
          category: w3dlint
