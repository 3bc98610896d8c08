#!/usr/bin/env bash
# Records the action's command, or reads its execution file, into $TIDEPET_OUT.
set -eo pipefail

refuse() {
  echo "::error title=Tidepet::$1"
  exit 2
}

limits=()
[[ -z $TIDEPET_MAX_TIME ]] || limits+=("--max-time=$TIDEPET_MAX_TIME")
[[ -z $TIDEPET_MAX_SILENCE ]] || limits+=("--max-silence=$TIDEPET_MAX_SILENCE")
[[ -z $TIDEPET_MAX_COST ]] || limits+=("--max-cost=$TIDEPET_MAX_COST")
[[ -z $TIDEPET_MAX_TOKENS ]] || limits+=("--max-tokens=$TIDEPET_MAX_TOKENS")
case $TIDEPET_STOP_ON_LOOP in
  true) limits+=(--stop-on-loop) ;;
  false | '') ;;
  *) refuse 'stop-on-loop must be true or false.' ;;
esac

if [[ -n $TIDEPET_EXECUTION_FILE ]]; then
  [[ -z $TIDEPET_RUN ]] || refuse 'Give either run or execution-file, and not both.'
  ((${#limits[@]} == 0)) || refuse 'A limit cannot stop an agent that has ended. Use run, or fail-on.'
  labels=(
    --label "job=$GITHUB_WORKFLOW / $GITHUB_JOB"
    --label "jobUrl=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
    --label "commit=$GITHUB_SHA"
  )
  [[ $GITHUB_REF_TYPE == tag ]] || labels+=(--label "branch=${GITHUB_HEAD_REF:-$GITHUB_REF_NAME}")
  exec tidepet import --out "$TIDEPET_OUT/run" "${labels[@]}" -- "$TIDEPET_EXECUTION_FILE"
fi

[[ $TIDEPET_SHOW_OUTPUT == true ]] || exec >/dev/null
exec tidepet run --out "$TIDEPET_OUT/run" --report "$TIDEPET_OUT/report.html" "${limits[@]}" \
  -- bash -eo pipefail -c "$TIDEPET_RUN"
