# Hooks for the pre-commit framework; docs/adopting.md shows how to use them.
# The first three build w3dlint from this repository. Those that end in -system use the one on PATH, as Windows must.

- id: w3dlint
  name: w3dlint
  description: Check the models, textures and game INI files that changed, and what that breaks in other files.
  language: script
  entry: ci/hooks/build-and-run --quiet --group cause --staged
  files: &art-and-game-data (?i)\.(w3d|ms3d|dds|tga|ini|inc|ddb|dep)$
  always_run: true # a hook is never handed a file that was deleted
  require_serial: true # w3dlint spreads the files over the cores itself
  verbose: true # or the warnings of a hook that passes are hidden
  # Without these a hook also runs for commit messages and checkouts. pre-commit before 3.2 refuses their newer names.
  stages: &stages [commit, merge-commit, push, manual]

- id: w3dlint-fix
  name: w3dlint --fix
  description: Make the safe repairs in the models that changed, and report what remains. Use it beside w3dlint.
  language: script
  entry: ci/hooks/build-and-run --quiet --group cause --fix
  files: &models-and-game-data (?i)\.(w3d|ms3d|ini|inc)$
  require_serial: true
  verbose: true
  stages: *stages

- id: w3dlint-all
  name: w3dlint (whole repository)
  description: Check the whole repository as staged, with the findings of the files that did not change.
  language: script
  entry: ci/hooks/build-and-run --quiet --group cause --staged --allow-empty .
  pass_filenames: false
  always_run: true
  verbose: true
  stages: *stages

- id: w3dlint-system
  name: w3dlint
  description: Like w3dlint, with the program on PATH. End any args of your own with --.
  language: system
  entry: w3dlint --quiet --group cause --staged
  args: [--]
  files: *art-and-game-data
  always_run: true
  require_serial: true
  verbose: true
  stages: *stages

- id: w3dlint-fix-system
  name: w3dlint --fix
  description: Like w3dlint-fix, with the program on PATH. End any args of your own with --.
  language: system
  entry: w3dlint --quiet --group cause --fix
  args: [--]
  files: *models-and-game-data
  require_serial: true
  verbose: true
  stages: *stages

- id: w3dlint-all-system
  name: w3dlint (whole repository)
  description: Like w3dlint-all, with the program on PATH.
  language: system
  entry: w3dlint --quiet --group cause --staged --allow-empty .
  pass_filenames: false
  always_run: true
  verbose: true
  stages: *stages
