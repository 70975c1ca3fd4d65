name: Autograding Tests

on: [push, repository_dispatch, workflow_dispatch]

permissions:
  contents: read

jobs:
  run-autograding-tests:
    # The template holds only stubs.
    if: ${{ !github.event.repository.is_template }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Grade the katas
        id: katas
        run: python kata.py check --format github
      # The step above decides whether the job passes. This one only repeats the points.
      - name: Report the points
        if: ${{ !cancelled() && steps.katas.outputs.result }}
        continue-on-error: true
        uses: classroom-resources/autograding-grading-reporter@v1
        env:
          KATAS_RESULTS: ${{ steps.katas.outputs.result }}
        with:
          runners: katas
