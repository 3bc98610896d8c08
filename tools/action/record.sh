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

# A cancelled job signals only this process, and bash passes no signal on to the command that it is
# waiting for. So the run gets a process group of its own, which is signalled as by Ctrl-C.
cancel() {
  local members leavers
  # A command such as `timeout` leaves the group, and is found by its parent.
  members=$(pgrep -g "$group" 2>/dev/null) || true
  leavers=$(pgrep -P "${members//$'\n'/,}" 2>/dev/null | grep -vxF "$members") || true
  # shellcheck disable=SC2086
  kill -s "$1" -- "-$group" $leavers 2>/dev/null || true
}

# With these, bash lets the agent finish its own ending, and then starts no further command.
script="trap 'exit 129' HUP; trap 'exit 130' INT; trap 'exit 143' TERM; $TIDEPET_RUN"
set -m
tidepet run --out "$TIDEPET_OUT/run" --report "$TIDEPET_OUT/report.html" "${limits[@]}" \
  -- bash -eo pipefail -c "$script" &
group=$!
set +m
trap 'cancel HUP' HUP
trap 'cancel INT' INT
trap 'cancel TERM' TERM

# A signal cuts a wait short. The last one gives the run's exit code.
while kill -0 "$group" 2>/dev/null; do wait "$group" || true; done
wait "$group"
