#!/usr/bin/env bash
# Records the action's command or its execution file into $TIDEPET_OUT, or makes a program that will.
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

labels=()
while read -r label; do
  [[ -z $label ]] || labels+=("--label=$label")
done <<<"$TIDEPET_LABELS"

if [[ $TIDEPET_WRAP_CLAUDE == true ]]; then
  [[ -z $TIDEPET_RUN$TIDEPET_EXECUTION_FILE ]] || refuse 'wrap-claude takes no run or execution-file.'
  claude=$(command -v claude) || refuse 'Install Claude Code before a step with wrap-claude.'
  # A bad limit or label is refused now, since the Agent SDK would hide the message.
  tidepet run "${limits[@]}" "${labels[@]}" --help >/dev/null
  wrapper=$TIDEPET_OUT/claude-under-tidepet
  recorder=$(printf '%q ' "$(command -v tidepet)" run --out "$TIDEPET_OUT/run" "${limits[@]}" "${labels[@]}")
  # Other uses, such as to install a plugin, are no runs. The step that reads the log writes the summary.
  cat >"$wrapper" <<SCRIPT
#!/usr/bin/env bash
[[ " \$* " == *stream-json* ]] || exec $(printf %q "$claude") "\$@"
GITHUB_STEP_SUMMARY= exec $recorder-- env "GITHUB_STEP_SUMMARY=\$GITHUB_STEP_SUMMARY" $(printf %q "$claude") "\$@"
SCRIPT
  chmod +x "$wrapper"
  printf 'claude-wrapper=%s\nlog=%s\n' "$wrapper" "$TIDEPET_OUT/run" >>"$GITHUB_OUTPUT"
  exit
fi

if [[ -n $TIDEPET_EXECUTION_FILE ]]; then
  [[ -z $TIDEPET_RUN ]] || refuse 'Give either run or execution-file, and not both.'
  ((${#limits[@]} == 0)) || refuse 'A limit cannot stop an agent that has ended. Use wrap-claude.'
  exec tidepet import --out "$TIDEPET_OUT/run" --ci-labels "${labels[@]}" -- "$TIDEPET_EXECUTION_FILE"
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
tidepet run --out "$TIDEPET_OUT/run" --report "$TIDEPET_OUT/report.html" --progress \
  "${limits[@]}" "${labels[@]}" -- bash -eo pipefail -c "$script" &
group=$!
set +m
trap 'cancel HUP' HUP
trap 'cancel INT' INT
trap 'cancel TERM' TERM

# A signal cuts a wait short. The last one gives the run's exit code.
while kill -0 "$group" 2>/dev/null; do wait "$group" || true; done
wait "$group"
