# A job for .gitlab-ci.yml. OWNER and COMMIT stand for where this project is hosted and the commit that you pin.
verify:
  image: python:3.13
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GIT_DEPTH: "0"
  script:
    - pip install git+https://github.com/OWNER/wiki-verifier@COMMIT
    - |
      target="${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"
      if [ -n "$target" ]; then
        set -- --trust base --base "$target"
      else
        # After a force push, no branch leads to the commit before.
        git cat-file -e "$CI_COMMIT_BEFORE_SHA" || git fetch origin "$CI_COMMIT_BEFORE_SHA" || true
        set -- --since "$CI_COMMIT_BEFORE_SHA"
      fi
      wiki-verifier "$@" --head "$CI_COMMIT_SHA" --output gitlab=code-quality.json --output html=review.html
  artifacts:
    when: always
    expose_as: Wiki review
    paths: [review.html]
    reports:
      codequality: code-quality.json
