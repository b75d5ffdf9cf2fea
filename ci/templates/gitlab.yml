# Add to .gitlab-ci.yml in the art repository.
w3dlint:
  image: debian:12-slim
  variables:
    W3DLINT_ARCHIVE: "" # SET THIS to the URL of a release's linux-x64.tar.gz, and the job compiles nothing
    W3DLINT_SHA256: "" # with its checksum from SHA256SUMS
    W3DLINT_URL: "" # OR THIS to the git URL that you got w3dlint from
    W3DLINT_REF: main # a tag keeps new rules from arriving unannounced
    GIT_DEPTH: "0"
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  before_script:
    - apt-get update -q
    - apt-get install -q -y --no-install-recommends ca-certificates curl git git-lfs
  script:
    # Outside the work tree, where its broken sample models would be checked too.
    - tool=$(mktemp -d)
    - |
      if [ -n "${W3DLINT_ARCHIVE:-}" ]; then
        mkdir -p "$tool/ci"
        curl --fail --silent --show-error --location --output "$tool/archive" --url "$W3DLINT_ARCHIVE"
        echo "${W3DLINT_SHA256:?set it in this job}  $tool/archive" | sha256sum --check
        tar -xzf "$tool/archive" -C "$tool/ci" --strip-components=1
      else
        git clone --depth 1 --branch "$W3DLINT_REF" -- "${W3DLINT_URL:?set it in this job}" "$tool"
        sh "$tool/ci/project/install-packages" build
        make -s -j"$(nproc)" -C "$tool"
      fi
    - >
      sh "$tool/ci/templates/gate" "${CI_MERGE_REQUEST_DIFF_BASE_SHA:-${CI_COMMIT_BEFORE_SHA:-}}"
      --report junit=w3dlint.xml --report gitlab=w3dlint-quality.json
      --report markdown=w3dlint.md --report html=w3dlint.html
  artifacts:
    when: always
    # GitLab has no job summaries; this links both files from the merge request.
    expose_as: w3dlint
    paths:
      - w3dlint.md
      - w3dlint.html
    reports:
      junit: w3dlint.xml
      codequality: w3dlint-quality.json
