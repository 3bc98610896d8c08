name: Tidepet
description: Record a coding agent's run, stop a runaway, and report the outcome, time and cost.

inputs:
  run:
    description: A bash command that starts the agent, and makes it print JSON lines.
  execution-file:
    description: In place of `run`, the `execution_file` output of claude-code-action.
  working-directory:
    description: Where `run` runs.
    default: .
  max-time:
    description: Stop the agent after this long, such as 30m.
  max-silence:
    description: Stop the agent after this long with no sign of life.
  max-cost:
    description: Stop the agent past this cost, in US dollars.
  max-tokens:
    description: Stop the agent past this many tokens, cached ones too.
  stop-on-loop:
    description: With true, stop the agent when the same calls repeat in a loop.
    default: 'false'
  fail-on:
    description: Gates that fail the step, such as `outcome,empty`.
  show-output:
    description: With true, show the agent's own output, which holds prompts and code.
    default: 'false'
  artifact-name:
    description: The name of the upload. By default it is a new one each time.
  upload:
    description: With false, the log and the report are not uploaded.
    default: 'true'

outputs:
  outcome:
    description: succeeded, failed, interrupted, stopped or unknown.
    value: ${{ steps.result.outputs.outcome }}
  outcome-reason:
    description: Such as api-error or max-cost. It may be empty.
    value: ${{ steps.result.outputs.outcome-reason }}
  cost-usd:
    description: The cost in US dollars. It is empty if that is not known.
    value: ${{ steps.result.outputs.cost-usd }}
  log:
    description: The log's folder. It is empty if nothing was recorded.
    value: ${{ steps.result.outputs.log }}
  report:
    description: The HTML report's file.
    value: ${{ steps.result.outputs.report }}

# Inputs reach the scripts only as variables, so that none is ever read as a part of a script.
runs:
  using: composite
  steps:
    - id: install
      name: Install Tidepet
      shell: bash
      run: node "$GITHUB_ACTION_PATH/install.js"

    - name: Run the agent
      if: inputs.run != '' || inputs.execution-file != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        TIDEPET_OUT: ${{ steps.install.outputs.folder }}
        TIDEPET_RUN: ${{ inputs.run }}
        TIDEPET_EXECUTION_FILE: ${{ inputs.execution-file }}
        TIDEPET_MAX_TIME: ${{ inputs.max-time }}
        TIDEPET_MAX_SILENCE: ${{ inputs.max-silence }}
        TIDEPET_MAX_COST: ${{ inputs.max-cost }}
        TIDEPET_MAX_TOKENS: ${{ inputs.max-tokens }}
        TIDEPET_STOP_ON_LOOP: ${{ inputs.stop-on-loop }}
        TIDEPET_SHOW_OUTPUT: ${{ inputs.show-output }}
      # A cancelled job signals only the step's own process, so exec lets the log be finished.
      run: exec bash "$GITHUB_ACTION_PATH/record.sh"

    - id: result
      name: Read the result
      if: always() && steps.install.outputs.folder != ''
      shell: bash
      env:
        TIDEPET_OUT: ${{ steps.install.outputs.folder }}
      run: node "$GITHUB_ACTION_PATH/result.js"

    - name: Upload the log and the report
      if: always() && inputs.upload == 'true' && steps.result.outputs.log != ''
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact-name || steps.install.outputs.artifact-name }}
        path: ${{ steps.install.outputs.folder }}

    - name: Check the gates
      if: inputs.fail-on != ''
      shell: bash
      env:
        TIDEPET_LOG: ${{ steps.result.outputs.log }}
        TIDEPET_FAIL_ON: ${{ inputs.fail-on }}
      run: tidepet info "${TIDEPET_LOG:?Nothing was recorded, so no gate can pass.}" --fail-on "$TIDEPET_FAIL_ON"
