name: Tidepet
description: Record a coding agent's run, stop a runaway, and report what it did, and its cost.

inputs:
  run:
    description: A bash command that starts the agent, and makes it print JSON lines.
  execution-file:
    description: In place of `run`, the `execution_file` output of claude-code-action.
  wrap-claude:
    description: With true, make a program for claude-code-action that runs `claude` under the limits.
    default: 'false'
  log:
    description: In place of `run`, the `log` output of an earlier step with `wrap-claude`.
  labels:
    description: Labels for the log, one KEY=VALUE on each line, as to tell a matrix's jobs apart.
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
    description: Gates that fail the step, such as `outcome,tests`.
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
  api-error:
    description: After an API error, auth, quota, rate-limit, overloaded, context, bad-request or other.
    value: ${{ steps.result.outputs.api-error }}
  tests:
    description: passed, failed, declined, unknown, not-run, or stale if an edit followed a pass.
    value: ${{ steps.result.outputs.tests }}
  tokens:
    description: All the tokens, cached ones too.
    value: ${{ steps.result.outputs.tokens }}
  turns:
    description: The prompts that the main agent was given.
    value: ${{ steps.result.outputs.turns }}
  markdown:
    description: A few lines on the run, for a comment.
    value: ${{ steps.result.outputs.markdown }}
  claude-wrapper:
    description: With `wrap-claude`, the value for `path_to_claude_code_executable`.
    value: ${{ steps.record.outputs.claude-wrapper }}
  cost-usd:
    description: The cost in US dollars. It is empty if that is not known.
    value: ${{ steps.result.outputs.cost-usd }}
  log:
    description: The log's folder. It is empty if nothing was recorded.
    value: ${{ steps.result.outputs.log || steps.record.outputs.log }}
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

    - id: record
      name: Run the agent
      if: inputs.run != '' || inputs.execution-file != '' || inputs.wrap-claude == 'true'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        TIDEPET_OUT: ${{ steps.install.outputs.folder }}
        TIDEPET_RUN: ${{ inputs.run }}
        TIDEPET_EXECUTION_FILE: ${{ inputs.execution-file }}
        TIDEPET_WRAP_CLAUDE: ${{ inputs.wrap-claude }}
        TIDEPET_LABELS: ${{ inputs.labels }}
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
        TIDEPET_WRAPPED_LOG: ${{ inputs.log }}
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
