name: wiki-verifier
description: Reject a change that invents a quote, overwrites a cited claim or leaves a dispute half recorded.
branding:
  icon: check-square
  color: blue

inputs:
  root:
    description: The wiki's folder, if the repository has several.
    default: ""
  args:
    description: More arguments for `verify`, such as `--select quotes`.
    default: ""
  approval-label:
    description: >-
      When a person with the maintain or admin role adds this label to a pull request, that commit is judged by its
      own configuration and overrides. The workflow must run on the `labeled` activity. For the approval to hold in
      later runs on that commit, it needs `pull-requests: read` and `actions: read`.
    default: wiki-policy-approved
  comment:
    description: >-
      `true` keeps the review in one comment on the pull request. That needs `pull-requests: write`. With a read-only
      token, the review is in the step summary only.
    default: "false"
  fold:
    description: >-
      `true` checks nothing. On the trunk, it folds the entries that branches left waiting into the index, the overview
      and the log, and pushes that commit. If the token may not push there, they go on waiting.
    default: "false"
  token:
    description: >-
      Checks an approval, writes the comment, pushes the folding, and fetches what the checkout lacks if it kept no
      credentials.
    default: ${{ github.token }}
  judge:
    description: >-
      `true` also asks a model what new and changed claims mean, and `false` never does. By default it is asked when
      `judge-model` or `judge-url` is given.
    default: ""
  judge-model:
    description: A Hugging Face model or a folder for the local judge, or the endpoint's name for its model.
    default: ""
  judge-url:
    description: >-
      An OpenAI-compatible chat endpoint to ask instead of a local model. Put its key in the step's `env`, as
      WIKI_JUDGE_KEY.
    default: ""

outputs:
  verdict:
    description: commit, revise or reject. Empty when the check could not run.
    value: ${{ steps.verify.outputs.verdict }}
  errors:
    description: The number of errors.
    value: ${{ steps.verify.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.verify.outputs.warnings }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.13"
        update-environment: false
    # Restoring a cache can write any file, and a run looks first in a cache that its own pull request or branch can
    # fill. So only runs on the default branch use one.
    - id: wheels
      if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
      shell: bash
      run: |
        echo "lock=$(git hash-object --stdin <"$GITHUB_ACTION_PATH/hooks/lock.txt")" >>"$GITHUB_OUTPUT"
        echo "path=$RUNNER_TOOL_CACHE/wiki-verifier-wheels" >>"$GITHUB_OUTPUT"
    - if: steps.wheels.outputs.lock
      uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        key: wiki-verifier-${{ runner.os }}-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ steps.wheels.outputs.lock }}
        path: ${{ steps.wheels.outputs.path }}
    - id: verify
      shell: bash
      # In a container the tool cache has another path, where setup-python's build does not find its own library.
      run: |
        if [ -n "$PYTHON" ] && compgen -G "${PYTHON%/bin/*}/lib/libpython*.so*" >/dev/null; then
          export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        fi
        "${PYTHON:-python3}" -I "$GITHUB_ACTION_PATH/hooks/action.py"
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_ROOT: ${{ inputs.root }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_APPROVAL_LABEL: ${{ inputs.approval-label }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_FOLD: ${{ inputs.fold }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_JUDGE: ${{ inputs.judge }}
        INPUT_JUDGE_MODEL: ${{ inputs.judge-model }}
        INPUT_JUDGE_URL: ${{ inputs.judge-url }}
